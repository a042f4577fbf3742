"""The way into a network match: host one, find one nearby, or take up an invitation."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Protocol

from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import BODY, ICE, MUTED, SMALL
from gem_columns.net.invitation import Invitation
from gem_columns.views.screen import ONWARD, Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Choice, Page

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


class NearbyView(Screen):
    def __init__(self, ui: Ui, go: Exits, back: Choice) -> None:
        super().__init__(ui, back)
        self._go = go

    def watch(self) -> Hashable:
        return self._go.nearby

    def pasted(self, text: str) -> None:
        self._go.enter_invitation(text)

    def compose(self, page: Page) -> None:
        words, go = self.ui.words, self._go
        self.card(page, words("network.title"))
        ways: tuple[tuple[str, Choice, str], ...] = (
            ("host", go.host, "crown"),
            ("invited", go.enter_invitation, "keyboard"),
        )
        for index, (name, choose, icon) in enumerate(ways):
            top = 122 + 200 * index
            page.panel(Box(-402, top, 392, 188), PlateStyle.BOX)
            page.button(name, words(f"network.{name}"), Box.at(-206, top + 46, 352, 52), choose, icon)
            page.paragraph(words(f"network.{name}_about"), Box(-382, top + 80, 352, 96), SMALL, MUTED)
        page.panel(Box(10, 122, 392, 388), PlateStyle.BOX)
        self._list(page, 206)
        page.paragraph(words("network.privacy"), Box(-400, 522, 800, 70), SMALL, MUTED)
        name = self.ui.settings.name
        label = words("results.named", name=name) if name else words("results.name")
        page.button("name", label, ONWARD, go.name_entry, style=BODY)
        self.back_button(page)

    def _list(self, page: Page, x: float) -> None:
        words, games = self.ui.words, self._go.nearby
        label = words("network.look" if games is None else "network.stop_looking")
        page.button("look", label, Box.at(x, 168, 352, 52), self._go.look, "globe")
        about = Box(x - 176, 202, 352, 96)
        if games is None:
            page.paragraph(words("network.look_about"), about, SMALL, MUTED)
        elif not games:
            page.paragraph(words("network.looking"), about, BODY, ICE)
            page.paragraph(words("network.none_yet"), Box(x - 176, 310, 352, 150), SMALL, MUTED)
        for index, (name, invitation) in enumerate((games or ())[:_LISTED]):
            box = Box.at(x, 246 + 72 * index, 352, 64)
            page.button(f"game {invitation.room}", "", box, partial(self._go.join, invitation))
            page.label(name or words("network.nameless"), Box.at(x, box.y - 12, 352, 30))
            page.text(invitation.host, x, box.y + 16, SMALL, room=330)
