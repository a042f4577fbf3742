"""The way into a network match: host one, find one nearby, or take up an invitation."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Protocol

from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import BODY, ICE, MUTED, SMALL
from gem_columns.net.invitation import Invitation
from gem_columns.views.screen import ONWARD, Screen
from gem_columns.views.ui import AppContext
from gem_columns.views.widgets.page import Callback, Page

_LISTED = 4


class Exits(Protocol):
    @property
    def nearby(self) -> Sequence[tuple[str, Invitation]] | None:
        """The games found, by their hosts' names; None until the player has chosen to look."""

    def host(self) -> None: ...
    def look(self) -> None: ...
    def join(self, invitation: Invitation) -> None: ...
    def enter_invitation(self, text: str = "") -> None: ...
    def name_entry(self) -> None: ...


class OnlineMenuView(Screen):
    def __init__(self, app: AppContext, nav: Exits, back: Callback) -> None:
        super().__init__(app, back)
        self._nav = nav

    def redraw_key(self) -> Hashable:
        return self._nav.nearby

    def pasted(self, text: str) -> None:
        self._nav.enter_invitation(text)

    def compose(self, page: Page) -> None:
        tr, nav = self.app.tr, self._nav
        self.card(page, tr("network.title"))
        ways: tuple[tuple[str, Callback, str], ...] = (
            ("host", nav.host, "crown"),
            ("invited", nav.enter_invitation, "keyboard"),
        )
        for index, (name, callback, icon) in enumerate(ways):
            top = 122 + 200 * index
            page.panel(Box(-402, top, 392, 188), PlateStyle.BOX)
            page.button(name, tr(f"network.{name}"), Box.at(-206, top + 46, 352, 52), callback, icon)
            page.paragraph(tr(f"network.{name}_about"), Box(-382, top + 80, 352, 96), SMALL, MUTED)
        page.panel(Box(10, 122, 392, 388), PlateStyle.BOX)
        self._list(page, 206)
        page.paragraph(tr("network.privacy"), Box(-400, 522, 800, 70), SMALL, MUTED)
        name = self.app.settings.name
        label = tr("results.named", name=name) if name else tr("results.name")
        page.button("name", label, ONWARD, nav.name_entry, style=BODY)
        self.back_button(page)

    def _list(self, page: Page, x: float) -> None:
        tr, games = self.app.tr, self._nav.nearby
        label = tr("network.look" if games is None else "network.stop_looking")
        page.button("look", label, Box.at(x, 168, 352, 52), self._nav.look, "globe")
        about = Box(x - 176, 202, 352, 96)
        if games is None:
            page.paragraph(tr("network.look_about"), about, SMALL, MUTED)
        elif not games:
            page.paragraph(tr("network.looking"), about, BODY, ICE)
            page.paragraph(tr("network.none_yet"), Box(x - 176, 310, 352, 150), SMALL, MUTED)
        for index, (name, invitation) in enumerate((games or ())[:_LISTED]):
            box = Box.at(x, 246 + 72 * index, 352, 64)
            page.button(f"game {invitation.room}", "", box, partial(self._nav.join, invitation))
            page.label(name or tr("network.nameless"), Box.at(x, box.y - 12, 352, 30))
            page.text(invitation.host, x, box.y + 16, SMALL, max_width=330)
