"""The settings screen applies every change at once."""

from collections.abc import Hashable, Sequence

from gem_columns.controls.actions import Control
from gem_columns.features.profiles.widgets import profile_tab, profile_tab_key
from gem_columns.gems import GEMS
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.texture_specs import Feeling
from gem_columns.graphics.theme import BODY, GOLD, IVORY, MUTED, SMALL, VALUE
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets.bindings_table import BindingsTable
from gem_columns.ui.widgets.setting_row import VALUE_SHARE, setting_row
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
_LEFT, _TOP, _ROW_PITCH = -404, 176, 56


class SettingsView(Screen):
    """The screen with a tab for each group of settings, and one for the key and button bindings."""

    hall = None

    def __init__(self, app: AppContext, tab: str) -> None:
        super().__init__(app)
        self.tab = tab
        self.rebinding = BindingsTable(app)

    def redraw_key(self) -> Hashable:
        return self.rebinding.listening, profile_tab_key(self.app)

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        self.card(page, tr("menu.settings"))
        tab_bar(page, {tab: tr(f"settings.{tab}") for tab in TOPICS}, self.tab, self._open_tab)
        if names := _SETTINGS_BY_TAB.get(self.tab):
            self._draw_rows(page, names)
        elif self.tab == "profile":
            profile_tab(page, self.app)
            page.text(tr.or_else(f"explain.{self.menu.focus}", ""), 0, 570, SMALL, MUTED, max_width=800)
        else:
            self.rebinding.compose(page)
        if self.rebinding.listening:
            page.footer_y = None  # hide the hints, since pressing their keys now would only bind them
        self.back_button(page)

    def _draw_rows(self, page: Page, names: Sequence[str]) -> None:
        """Draw a tab's settings, and the player's figurine explaining the one that has the focus."""
        is_large = page.text_scale > 1  # then the rows need the whole width, and the figurine goes below
        for index, name in enumerate(names):
            box = Box(_LEFT, _TOP + _ROW_PITCH * index, 808 if is_large else 528, 50)
            if name == "backdrop":
                self._draw_hall_button(page, box)
            else:
                setting_row(page, self.app, name, box, gem=GEMS[TOPICS.index(self.tab)])
        topic = self.menu.focus if self.menu.focus in names else self.tab
        text, below = self.app.tr(f"explain.{topic}"), _TOP + _ROW_PITCH * len(names)
        if is_large:
            bubble = Box(-310, below, 714, 38)
        else:
            bubble = Box(140, 374, 264, 36 + 27 * len(page.wrap(text, BODY, 232)))
        portrait = Box.at(-360, bubble.y, 56, 56) if is_large else Box.at(bubble.x, 268, 184, 184)
        page.figurine(self.app.settings.figurine, Feeling.CONFIDENT, portrait.x, portrait.y, portrait.width)
        page.panel(bubble, PlateStyle.BOX)
        if not is_large:
            page.icon("up", bubble.x, bubble.top - 8, 20, GOLD)
        words = Box(bubble.left + 16, bubble.top, bubble.width - 32, bubble.height)
        page.paragraph(text, words, SMALL if is_large else BODY)

    def _draw_hall_button(self, page: Page, box: Box) -> None:
        """Draw the row that names the hall, and leads to the Treasury, where it is chosen."""
        tr, width = self.app.tr, box.width * VALUE_SHARE
        page.tile(MenuItem("backdrop", box, self.nav.treasury))
        page.text(
            tr("settings.backdrop"), box.left + 16, box.y, BODY, IVORY, Align.LEFT, width, max_height=38
        )
        hall = tr(f"settings.{self.app.settings.backdrop}")
        page.text(hall, box.right - width / 2, box.y, VALUE, GOLD, max_width=width - 76, max_height=38)
        page.icon("chest", box.right - 24, box.y, 22, GOLD)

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
