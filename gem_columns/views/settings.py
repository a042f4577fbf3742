"""The settings screen. Every change applies at once."""

from collections.abc import Collection, Hashable

from gem_columns.controls.actions import Control
from gem_columns.graphics.theme import MUTED, SMALL
from gem_columns.views import halls
from gem_columns.views.screen import TABS, Screen
from gem_columns.views.ui import AppContext
from gem_columns.views.widgets.page import Callback, Page
from gem_columns.views.widgets.rebinding import BindingsTable
from gem_columns.views.widgets.setting_row import setting_row
from gem_columns.views.widgets.stepping import stepped

TOPICS = ("general", "picture", "handling", "controls")
_OPTIONS = {
    "general": ("language", "music", "effects", "muted"),
    "picture": ("fullscreen", "backdrop", "detail", "reduced_motion", "high_contrast"),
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
    hall = None

    def __init__(self, app: AppContext, halls_won: Collection[str], back: Callback) -> None:
        super().__init__(app, back)
        self._withheld = set(halls.IN_ORDER) - {app.settings.backdrop, *halls_won}
        self.tab = TOPICS[0]
        self.rebinding = BindingsTable(app)

    def redraw_key(self) -> Hashable:
        return self.rebinding.listening

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        self.card(page, tr("menu.settings"))
        tab = f"{tr(f'settings.{self.tab}')}  {TOPICS.index(self.tab) + 1}/{len(TOPICS)}"
        page.pager("tab", tab, TABS, self._turn_tab)
        if names := _OPTIONS.get(self.tab):
            for index, name in enumerate(names):
                setting_row(page, self.app, name, tr(f"settings.{name}"), 202 + 54 * index, self._withheld)
            if self.menu.focus in names:
                page.text(tr(f"explain.{self.menu.focus}"), 0, 580, SMALL, MUTED, max_width=800)
        else:
            self.rebinding.compose(page)
        if self.rebinding.listening:
            page.footer_y = None  # its buttons would be bound, not obeyed
        self.back_button(page)

    def _turn_tab(self, step: int) -> None:
        self.tab = stepped(TOPICS, self.tab, step)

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
