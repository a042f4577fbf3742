"""The settings screen applies every change at once."""

from collections.abc import Hashable

from gem_columns.controls.actions import Control
from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.profiles.widgets import profile_tab, profile_tab_key
from gem_columns.graphics.theme import MUTED, SMALL
from gem_columns.ui import hall_selection
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets.bindings_table import BindingsTable
from gem_columns.ui.widgets.setting_row import setting_row
from gem_columns.ui.widgets.tab_bar import tab_bar

TOPICS = ("general", "picture", "accessibility", "profile", "handling", "controls")
_SETTINGS_BY_TAB = {
    "general": ("language", "music", "effects", "muted", "mute_unfocused"),
    "picture": ("fullscreen", "backdrop", "detail"),
    "accessibility": (
        "text_size",
        "reduced_motion",
        "high_contrast",
        "notices_wait",
        "one_switch",
        "scan_time",
    ),
    "handling": (
        "repeat_delay",
        "repeat_rate",
        "soft_drop_carries",
        "ghost",
        "mouse",
        "screen_buttons",
        "rumble",
    ),
}


class SettingsView(Screen):
    """The screen with a tab for each group of settings, and one for the key and button bindings."""

    hall = None

    def __init__(self, app: AppContext, tab: str) -> None:
        super().__init__(app)
        halls_won = JourneyProgress(app.history.summary).halls()
        self._locked_halls = set(hall_selection.HALL_ORDER) - {app.settings.backdrop, *halls_won}
        self.tab = tab
        self.rebinding = BindingsTable(app)

    def redraw_key(self) -> Hashable:
        return self.rebinding.listening, profile_tab_key(self.app)

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        self.card(page, tr("menu.settings"))
        tab_bar(page, {tab: tr(f"settings.{tab}") for tab in TOPICS}, self.tab, self._open_tab)
        if names := _SETTINGS_BY_TAB.get(self.tab):
            for index, name in enumerate(names):
                setting_row(
                    page, self.app, name, tr(f"settings.{name}"), 202 + 54 * index, self._locked_halls
                )
            if self.menu.focus in names:
                page.text(tr(f"explain.{self.menu.focus}"), 0, 580, SMALL, MUTED, max_width=800)
        elif self.tab == "profile":
            profile_tab(page, self.app)
            page.text(tr.or_else(f"explain.{self.menu.focus}", ""), 0, 570, SMALL, MUTED, max_width=800)
        else:
            self.rebinding.compose(page)
        if self.rebinding.listening:
            page.footer_y = None  # hide the hints, since pressing their keys now would only bind them
        self.back_button(page)

    def _open_tab(self, tab: str) -> None:
        self.tab = tab

    @property
    def takes_all_keys(self) -> bool:
        return self.rebinding.listening is not None

    def update(self, dt: float) -> None:
        self.rebinding.update(dt)

    def intercepts(self, control: Control) -> bool:
        return self.rebinding.intercepts(control)

    def pointer_pressed(self, x: float, y: float) -> None:
        self.rebinding.listen(None)
        super().pointer_pressed(x, y)
