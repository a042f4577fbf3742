"""The game options make play gentler, with fewer kinds of gem, a slower clock, or no falling."""

from gem_columns.gems import GEMS
from gem_columns.graphics import theme
from gem_columns.graphics.theme import MUTED, SMALL
from gem_columns.ui.page import Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets.setting_row import setting_row


class GameOptionsView(Screen):
    """The screen that sets the number of gem kinds, the speed, and whether pieces fall by themselves."""

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        self.card(page, tr("options.title"))
        for index, kind in enumerate(GEMS):
            tint = theme.faded(theme.WHITE, 1 if index < self.app.settings.kinds else 0.15)
            page.gem(kind, (index - 2.5) * 70, 176, 60, tint)
        for index, name in enumerate(("kinds", "speed", "calm")):
            y = 268 + 112 * index
            setting_row(page, self.app, name, tr(f"options.{name}"), y)
            page.text(tr(f"options.{name}_about"), 0, y + 44, SMALL, MUTED, max_width=800)
        self.back_button(page)
