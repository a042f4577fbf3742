"""The title screen."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from gem_columns.controls.actions import Control
from gem_columns.rules.board import GEMS
from gem_columns.rules.scoring import MAX_START_LEVEL
from gem_columns.scene import pictures, theme
from gem_columns.scene.canvas import Box, Canvas
from gem_columns.scene.components import Flight, Layer, centred
from gem_columns.scene.effects import lettering_kit
from gem_columns.scene.pictures import Picture
from gem_columns.scene.well import kit
from gem_columns.storage.library import LESSON
from gem_columns.views.parts import hud, prompts
from gem_columns.views.parts.menu import Choice, Page
from gem_columns.views.parts.screen import Screen

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

DEMO_AFTER_SECONDS = 25
_LOGO_Y, _LOGO_HEIGHT = 150, 210
_GLINT_EVERY = 0.5


def showpiece(canvas: Canvas, korean: bool) -> None:
    """The logo, and two pieces that hang beside the menu, as large as the window has room for."""
    canvas.picture(pictures.logo(canvas.px(_LOGO_HEIGHT), korean), 0, _LOGO_Y)
    size = max(40, min(120, canvas.span / 2 - 340))
    x = min(470, (canvas.span / 2 + 305) / 2)
    for index, kind in enumerate(GEMS):
        side, down = divmod(index, 3)
        picture = pictures.gem(kind, canvas.px(size), canvas.high_contrast)
        canvas.picture(picture, (2 * side - 1) * x, 450 + (down - 1) * size * 1.06, bob=canvas.px(4))


def opening_pictures(pixels: tuple[int, int], high_contrast: bool, korean: bool) -> list[Picture]:
    """The title screen's slow pictures."""
    canvas = Canvas(pixels, TitleView.design, high_contrast)
    showpiece(canvas, korean)
    return [mark.picture for mark in canvas.marks]


class TitleView(Screen):
    design = (800, 720)

    def __init__(self, app: GameWindow) -> None:
        super().__init__(app)
        self._idle = 0.0
        self._prepared = False

    def watch(self) -> Hashable:
        return self.app.profile.archive.summary

    def compose(self, page: Page) -> None:
        words, go = self.words, self.app.go
        showpiece(page, korean=words.language == "ko")

        waiting = next(reversed(self.app.profile.saves.games), None)
        y = 326 if waiting else 356
        if waiting:
            label = words("title.continue", mode=words(f"mode.{waiting}"))
            page.button("continue", label, Box.at(0, y, 380, 54), partial(go.resume, waiting), "play")
            y += 64
        page.button("play", words("title.play"), Box.at(0, y, 380, 54), go.modes, "" if waiting else "play")
        level = str(self.settings.start_level)
        page.stepper(
            "level", words("title.start_level"), level, Box.at(0, y + 62, 380, 48), self._step_level, 0.42
        )

        small: tuple[tuple[str, str, Choice, str], ...] = (
            ("lesson", words("title.lesson"), go.lesson, "hint"),
            ("help", words("menu.help"), partial(go.help, self), ""),
            ("records", words("menu.records"), go.records, ""),
            ("settings", words("menu.settings"), partial(go.settings, self), ""),
            ("language", self.app.other_language_name(), self.app.switch_language, "globe"),
            ("quit", words("menu.quit"), self.app.quit, ""),
        )
        for index, (name, label, choose, icon) in enumerate(small):
            row, column = divmod(index, 3)
            page.button(
                name, label, Box.at((column - 1) * 200, 556 + 56 * row, 190, 46), choose, icon, theme.BODY
            )
        if LESSON not in self.app.profile.archive.summary.solved:
            page.text(words("title.new_here"), -200, 504, theme.CAPTION, theme.ICE, room=230)
            page.icon("down", -200, 523, 13, theme.ICE)
        prompts.footer(page, words, self.app.device.kind, 684, back=False)

    def tick(self, dt: float) -> None:
        stage = self.app.stage
        self._idle += dt
        if self._idle > DEMO_AFTER_SECONDS:
            self.app.go.demo()
        elif not stage.calm and stage.chance.random() < dt / _GLINT_EVERY:
            self._glint()
        if not self._prepared and self._idle > 0.2:
            self._prepared = True
            grid = hud.grids(Canvas(stage.size, hud.SOLO_DESIGN, stage.high_contrast), 1)[0]
            stage.gallery.order(kit(grid) + lettering_kit(grid, self.words))

    def _glint(self) -> None:
        stage, page = self.app.stage, self.page
        shining = [mark for mark in page.marks if mark.picture.slow and mark.height > page.px(50)]
        if shining:
            mark = stage.chance.choice(shining)
            x = mark.left + mark.width * stage.chance.uniform(0.28, 0.7)
            y = mark.top + mark.height * stage.chance.uniform(0.28, 0.6)
            star = centred(pictures.sparkle(page.px(52) | 1), x, y)._replace(layer=Layer.LIGHT)
            stage.launch(star, Flight(0.8, spin=70, scale=(0.2, 1), rise=0.4, fall=0.6))

    def _step_level(self, step: int) -> None:
        self.app.change(start_level=(self.settings.start_level - 1 + step) % MAX_START_LEVEL + 1)

    def back(self) -> None:
        self.focus = "quit"

    def on_show_view(self) -> None:
        super().on_show_view()
        self._idle, self._prepared = 0, False

    def on_control(self, control: Control, down: bool) -> None:
        self._idle = 0
        super().on_control(control, down)

    def pointer_moved(self, x: float, y: float) -> None:
        self._idle = 0
        super().pointer_moved(x, y)
