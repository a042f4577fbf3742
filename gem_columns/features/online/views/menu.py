"""Shows the menu of online play."""

from collections.abc import Hashable
from functools import partial

from gem_columns.features.online import labels
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import BODY, ICE, MUTED, SMALL
from gem_columns.ui.page import Callback, Page
from gem_columns.ui.screen import NEXT_BUTTON, Screen

_MAX_LISTED = 4


class OnlineMenuView(Screen):
    """The screen that offers to host a match, find one nearby, or enter an invitation."""

    def redraw_key(self) -> Hashable:
        return self.nav.online_flow.nearby

    def pasted(self, text: str) -> None:
        self.nav.invitation_entry(text)

    def compose(self, page: Page) -> None:
        tr, nav = self.app.tr, self.nav
        self.card(page, tr("network.title"))
        options: tuple[tuple[str, Callback, str], ...] = (
            ("host", nav.online_flow.host, "crown"),
            ("invited", nav.invitation_entry, "keyboard"),
        )
        for index, (name, callback, icon) in enumerate(options):
            top = 122 + 200 * index
            page.panel(Box(-402, top, 392, 188), PlateStyle.BOX)
            page.button(name, tr(f"network.{name}"), Box.at(-206, top + 46, 352, 52), callback, icon)
            page.paragraph(tr(f"network.{name}_about"), Box(-382, top + 80, 352, 96), SMALL, MUTED)
        page.panel(Box(10, 122, 392, 388), PlateStyle.BOX)
        self._nearby_games(page, 206)
        page.paragraph(tr("network.privacy"), Box(-400, 522, 800, 70), SMALL, MUTED)
        page.button("name", tr("network.name_and_figurine"), NEXT_BUTTON, nav.figurine_select, style=BODY)
        self.back_button(page)

    def _nearby_games(self, page: Page, x: float) -> None:
        tr, games = self.app.tr, self.nav.online_flow.nearby
        label = tr("network.look" if games is None else "network.stop_looking")
        page.button("look", label, Box.at(x, 168, 352, 52), self.nav.online_flow.toggle_search, "globe")
        about = Box(x - 176, 202, 352, 96)
        if games is None:
            page.paragraph(tr("network.look_about"), about, SMALL, MUTED)
        elif not games:
            page.paragraph(tr("network.looking"), about, BODY, ICE)
            page.paragraph(
                labels.with_permission_advice(tr, "network.none_yet"),
                Box(x - 176, 310, 352, 150),
                SMALL,
                MUTED,
            )
        for index, game in enumerate((games or ())[:_MAX_LISTED]):
            box = Box.at(x, 246 + 72 * index, 352, 64)
            page.button(f"game {game.listing}", "", box, partial(self.nav.online_flow.ask_to_join, game))
            page.label(game.name or tr("network.nameless"), Box.at(x, box.y - 12, 352, 30))
            page.text(game.host, x, box.y + 16, SMALL, max_width=330)
