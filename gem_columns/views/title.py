"""The title screen."""

from collections.abc import Hashable
from functools import partial
from typing import Protocol

from gem_columns.controls.actions import Control
from gem_columns.graphics import pictures, theme
from gem_columns.graphics.canvas import Box, Canvas
from gem_columns.graphics.marks import Mark
from gem_columns.graphics.pictures import Picture
from gem_columns.progress.newcomer import needs_the_lesson
from gem_columns.rules.board import GEMS
from gem_columns.storage.archive import Archive
from gem_columns.storage.results import mode_of
from gem_columns.storage.suspended import SaveSlots
from gem_columns.views import halls
from gem_columns.views.screen import Screen
from gem_columns.views.starter import Starts
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import layout, prompts
from gem_columns.views.widgets.page import Choice, Page
from gem_columns.views.widgets.stepping import START_LEVELS, stepped
from gem_columns.world.effects.ornaments import twinkle
from gem_columns.world.spawning import well_pictures

DEMO_AFTER_SECONDS = 25
_LOGO_Y, _LOGO_HEIGHT = 150, 210
_TWINKLE_EVERY = 0.5


class Exits(Starts, Protocol):
    def modes(self) -> None: ...
    def lesson(self) -> None: ...
    def help(self) -> None: ...
    def records(self) -> None: ...
    def settings(self) -> None: ...
    def demo(self) -> None: ...
    def quit(self) -> None: ...


def showpiece(canvas: Canvas, korean: bool) -> list[Mark]:
    """Draw the logo, and two pieces that hang beside the menu, as large as the window has room for."""
    canvas.picture(pictures.logo(canvas.px(_LOGO_HEIGHT), korean), 0, _LOGO_Y)
    size = max(40, min(76, canvas.span / 2 - 340))
    x = min(346, (canvas.span / 2 + 305) / 2)
    for index, kind in enumerate(GEMS):
        side, down = divmod(index, 3)
        picture = pictures.gem(kind, canvas.px(size), canvas.high_contrast)
        canvas.picture(picture, (2 * side - 1) * x, 450 + (down - 1) * size * 1.06, bob=canvas.px(4))
    return list(canvas.marks)


def opening_pictures(pixels: tuple[int, int], high_contrast: bool, korean: bool) -> list[Picture]:
    """The title screen's slow pictures."""
    return [mark.picture for mark in showpiece(Canvas(pixels, TitleView.design, high_contrast), korean)]


class TitleView(Screen):
    design = (800, 720)

    def __init__(self, ui: Ui, go: Exits, archive: Archive, saves: SaveSlots) -> None:
        super().__init__(ui, self._offer_to_quit)
        self._go, self._archive, self._saves = go, archive, saves
        self._idle = 0.0
        self._prepared = self._focus_settled = False
        self._shining: list[Mark] = []

    def watch(self) -> Hashable:
        return self._archive.summary, tuple(self._saves.games), self._rebuilt_percent

    @property
    def _rebuilt_percent(self) -> int | None:
        progress = self._archive.rebuild_progress
        return None if progress is None else int(100 * progress)

    def compose(self, page: Page) -> None:
        words, go = self.ui.words, self._go
        self._shining = showpiece(page, korean=words.language == "ko")

        waiting = next(reversed(self._saves.games), None)
        y = 326 if waiting else 356
        if waiting:
            label = words("title.continue", mode=words(f"mode.{mode_of(waiting)}"))
            page.button("continue", label, Box.at(0, y, 380, 54), partial(go.playing.resume, waiting), "play")
            y += 64
        page.button("play", words("title.play"), Box.at(0, y, 380, 54), go.modes, "" if waiting else "play")
        level = str(self.ui.settings.start_level)
        page.stepper(
            "level", words("title.start_level"), level, Box.at(0, y + 62, 380, 48), self._step_level, 0.42
        )

        small: tuple[tuple[str, str, Choice, str], ...] = (
            ("help", words("menu.help"), go.help, ""),
            ("lesson", words("title.lesson"), go.lesson, "hint"),
            ("records", words("menu.records"), go.records, ""),
            ("settings", words("menu.settings"), go.settings, ""),
            ("language", self.ui.other_language_name(), self.ui.switch_language, "globe"),
            ("quit", words("menu.quit"), go.quit, ""),
        )
        for index, (name, label, choose, icon) in enumerate(small):
            row, column = divmod(index, 3)
            page.button(
                name, label, Box.at((column - 1) * 200, 556 + 56 * row, 190, 46), choose, icon, theme.BODY
            )
        if needs_the_lesson(self._archive.summary):
            page.text(words("title.new_here"), 0, 504, theme.CAPTION, theme.ICE, room=380)
            page.icon("down", 0, 523, 13, theme.ICE)
        if (percent := self._rebuilt_percent) is not None:
            page.text(words("title.rebuilding", percent=percent), 0, 22, theme.CAPTION, theme.ICE)
            page.bar(Box.at(0, 42, 260, 6), percent / 100, theme.ICE)
        page.footer_y = 684

    def jobs(self, page: Page) -> prompts.Jobs:
        return prompts.menu_jobs(self.ui.words, self.ui.device.kind, back=False)

    def update(self, dt: float) -> None:
        scene, world = self.ui.scene, self.ui.scene.world
        self._idle += dt
        if self._saves.games and not self._focus_settled:
            self._focus_settled, self.menu.focus = True, "continue"  # a long game takes a moment to load
        if self._idle > DEMO_AFTER_SECONDS:
            self._go.demo()
        elif self._shining and not world.reduced_motion and world.chance.random() < dt / _TWINKLE_EVERY:
            twinkle(world, world.chance.choice(self._shining), self.page.px(52))
        if not self._prepared and self._idle > 0.2 and scene.backdrop.shown == scene.backdrop.wanted:
            self._prepared = True
            (grid,) = layout.grids(Canvas(scene.size, layout.SOLO_DESIGN, self.ui.settings.high_contrast), 1)
            frame = grid.frame(halls.frame(halls.seen(halls.IN_ORDER[0], self.ui.settings), self.ui.settings))
            self.ui.audio.prepare_music(halls.tune(halls.IN_ORDER[0], self.ui.settings))
            scene.prepare([frame.picture, *well_pictures(world, grid)])

    def _step_level(self, step: int) -> None:
        self.ui.change(start_level=stepped(START_LEVELS, self.ui.settings.start_level, step))

    def _offer_to_quit(self) -> None:
        self.menu.focus = "quit"

    def on_show_view(self) -> None:
        super().on_show_view()
        self._idle, self._prepared = 0, False

    def intercepts(self, control: Control) -> bool:
        self._idle, self._focus_settled = 0, True
        return False

    def pointer_moved(self, x: float, y: float) -> None:
        self._idle = 0
        super().pointer_moved(x, y)
