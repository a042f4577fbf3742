"""The title screen is the game's main menu."""

from collections.abc import Hashable
from functools import partial

from gem_columns.controls.actions import Control
from gem_columns.features.profiles.flow import RESTORING
from gem_columns.features.profiles.widgets import profile_button
from gem_columns.features.school.first_lesson.newcomer import needs_the_lesson
from gem_columns.gems import GEMS
from gem_columns.graphics import texture_specs, theme
from gem_columns.graphics.canvas import Box, Canvas
from gem_columns.graphics.sprite_spec import SpriteSpec
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.storage.save_info import mode_of
from gem_columns.ui import hall_selection, prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.page import Callback, Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.widgets.setting_row import setting_stepper
from gem_columns.world.effects.menu_effects import twinkle
from gem_columns.world.spawning import well_textures

DEMO_AFTER_SECONDS = 25
_LOGO_Y, _LOGO_HEIGHT = 150, 210
_TWINKLE_SECONDS = 0.5


def draw_logo_and_gems(canvas: Canvas, korean: bool) -> list[SpriteSpec]:
    """Draw the logo and a piece on each side of the menu, sized to the window, and return the sprites."""
    canvas.image(texture_specs.logo(canvas.px(_LOGO_HEIGHT), korean), 0, _LOGO_Y)
    size = max(40, min(76, canvas.window_width / 2 - 340))
    x = min(346, (canvas.window_width / 2 + 305) / 2)
    for index, kind in enumerate(GEMS):
        side, down = divmod(index, 3)
        texture = texture_specs.gem(kind, canvas.px(size), canvas.high_contrast)
        canvas.image(texture, (2 * side - 1) * x, 450 + (down - 1) * size * 1.06, bob=canvas.px(4))
    return list(canvas.sprites)


def title_textures(pixels: tuple[int, int], high_contrast: bool, korean: bool) -> list[TextureSpec]:
    """Return the title screen's textures that are slow to paint, so that they can be started early."""
    return [
        sprite.texture
        for sprite in draw_logo_and_gems(Canvas(pixels, TitleView.design_size, high_contrast), korean)
    ]


class TitleView(Screen):
    """The main menu, which shows the logo and offers the latest suspended game, or the first lesson.

    While the player is idle it prepares the first game's textures and music, so that play starts without a
    wait. After `DEMO_AFTER_SECONDS` without input it starts the demo. Back only moves the focus to Quit.
    """

    design_size = (800, 720)

    def __init__(self, app: AppContext) -> None:
        super().__init__(app, self._focus_quit)
        self._idle_seconds = 0.0
        self._preloaded = self._has_pressed = False
        self._offered = self._first_choice
        self._twinkle_targets: list[SpriteSpec] = []

    def redraw_key(self) -> Hashable:
        app, restored = self.app, self.nav.profile_flow.percent(RESTORING)
        return (
            app.history.summary,
            tuple(app.saves.games),
            self._rebuilt_percent,
            app.profiles.others,
            restored,
        )

    @property
    def _first_choice(self) -> str:
        """The name of the top button, which starts with the focus. A newcomer's is the lesson."""
        summary = self.app.history.summary
        if self.app.saves.games:
            return "continue"
        return "lesson" if needs_the_lesson(summary) and not summary.totals.games else "play"

    @property
    def _rebuilt_percent(self) -> int | None:
        progress = self.app.history.rebuild_progress
        return None if progress is None else int(100 * progress)

    def compose(self, page: Page) -> None:
        tr, nav = self.app.tr, self.nav
        self._twinkle_targets = draw_logo_and_gems(page, korean=tr.language == "ko")

        saved_slot = next(reversed(self.app.saves.games), None)
        first = self._first_choice
        y = 356 if first == "play" else 338
        if saved_slot:
            label = tr("title.continue", mode=tr(f"mode.{mode_of(saved_slot)}"))
            page.button(
                "continue", label, Box.at(0, y, 380, 54), partial(nav.game_flow.resume, saved_slot), "play"
            )
        elif first == "lesson":
            page.text(tr("title.new_here"), 0, y - 46, theme.CAPTION, theme.ICE, max_width=380)
            page.button("lesson", tr("title.lesson"), Box.at(0, y, 380, 54), nav.lesson, "hint")
        y += 0 if first == "play" else 64
        page.button(
            "play",
            tr("title.play"),
            Box.at(0, y, 380, 54),
            nav.mode_select,
            "play" if first == "play" else "",
        )
        # It is also beside the modes, but the original game has it on the first screen.
        setting_stepper(page, self.app, "start_level", tr("title.start_level"), Box.at(0, y + 62, 380, 48))

        small_buttons: tuple[tuple[str, str, Callback, str], ...] = (
            ("help", tr("menu.help"), nav.help, ""),
            ("school", tr("school.title"), nav.school, "hint"),
            ("records", tr("menu.records"), nav.records, ""),
            ("settings", tr("menu.settings"), nav.settings, ""),
            ("language", self.app.other_language_name(), self.app.switch_language, "globe"),
            ("quit", tr("menu.quit"), nav.quit, ""),
        )
        for index, (name, label, callback, icon) in enumerate(small_buttons):
            row, column = divmod(index, 3)
            page.button(
                name, label, Box.at((column - 1) * 200, 556 + 56 * row, 190, 46), callback, icon, theme.BODY
            )
        margin = 48 if page.text_scale > 1 else 10  # large text may bring a scroll bar
        profile_button(page, self.app, Box(min(page.window_width / 2, 640) - margin - 210, 8, 210, 44))
        self._draw_progress(page)
        page.footer_y = 684

    def _draw_progress(self, page: Page) -> None:
        """Show how far a backup has been restored, or the records rebuilt, if either is under way."""
        for key, percent in (
            ("profiles.restoring", self.nav.profile_flow.percent(RESTORING)),
            ("title.rebuilding", self._rebuilt_percent),
        ):
            if percent is not None:
                page.text(self.app.tr(key, percent=percent), 0, 22, theme.CAPTION, theme.ICE, max_width=280)
                page.bar(Box.at(0, 42, 260, 6), percent / 100, theme.ICE)
                return

    def button_hints(self, page: Page) -> prompts.ButtonHints:
        return prompts.menu_hints(self.app.tr, self.app.device.kind, back=False)

    def update(self, dt: float) -> None:
        scene, world = self.app.scene, self.app.scene.world
        self._idle_seconds += dt
        # The records and a long game take a moment to load.
        if not self._has_pressed and self._first_choice != self._offered:
            self.menu.focus = self._offered = self._first_choice
        if self._idle_seconds > DEMO_AFTER_SECONDS:
            self.nav.game_flow.demo()
        elif (
            self._twinkle_targets and not world.reduced_motion and world.rng.random() < dt / _TWINKLE_SECONDS
        ):
            twinkle(world, world.rng.choice(self._twinkle_targets), self.page.px(52))
        if not self._preloaded and self._idle_seconds > 0.2 and scene.backdrop.shown == scene.backdrop.wanted:
            self._preloaded = True
            (grid,) = WellPage(scene.size, Hud.design, self.app.settings.high_contrast).grids
            frame = grid.frame(
                hall_selection.frame(
                    hall_selection.backdrop(hall_selection.HALL_ORDER[0], self.app.settings),
                    self.app.settings,
                )
            )
            self.app.audio.prepare_music(hall_selection.tune(hall_selection.HALL_ORDER[0], self.app.settings))
            scene.prepare([frame.texture, *well_textures(world, grid)])

    def _focus_quit(self) -> None:
        self.menu.focus = "quit"

    def on_show_view(self) -> None:
        super().on_show_view()
        self._idle_seconds, self._preloaded = 0, False

    def intercepts(self, control: Control) -> bool:
        self._idle_seconds, self._has_pressed = 0, True
        return False

    def pointer_moved(self, x: float, y: float) -> None:
        self._idle_seconds = 0
        super().pointer_moved(x, y)
