"""What a network match adds to the versus panels: the ping, and why the game stands still."""

from collections.abc import Hashable
from math import ceil

from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.marks import Layer
from gem_columns.graphics.theme import BODY, BUTTON, SMALL
from gem_columns.session.bout import Bout
from gem_columns.session.room import Room
from gem_columns.views.huds.hud import Hud
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import layout, remote
from gem_columns.views.widgets.page import Page


class NetworkStatus(Hud):
    design = layout.VERSUS_DESIGN

    def __init__(self, ui: Ui, room: Room, bout: Bout) -> None:
        super().__init__(ui, bout.session)
        self._room, self._bout = room, bout

    def watch(self) -> Hashable:
        return self._banner(), remote.connection(self.ui.words, self._room.link)

    def compose(self, page: Page) -> None:
        area = Box.at(layout.SIDE_X, 590, layout.SIDE_WIDTH, 44)
        page.panel(area, PlateStyle.BOX)
        text, tint = remote.connection(self.ui.words, self._room.link)
        page.text(text, area.x, area.y, SMALL, tint, room=area.width - 16, changing=True)
        if banner := self._banner():
            self._hang(page, *banner)

    def _hang(self, page: Page, title: str, text: str) -> None:
        """Over the rival's well, falling piece and all, so that the player's own stays in view."""
        area, first = Box.at(layout.well_positions(2)[1], 300, 236, 190), len(page.marks)
        page.plate(PlateStyle.BOX, area)
        page.text(title, area.x, area.top + 40, BUTTON, room=area.width - 20)
        page.paragraph(text, Box(area.left + 12, area.top + 64, area.width - 24, 110), BODY)
        page.marks[first:] = [mark._replace(layer=Layer.FRONT) for mark in page.marks[first:]]

    def _banner(self) -> tuple[str, str] | None:
        words, bout, left = self.ui.words, self._bout, self._room.link.seconds_left
        if left is not None and (bout.halted or bout.over) and not self._room.trouble:
            return words("network.interrupted"), words("network.interrupted_about", n=ceil(left))
        if bout.halted and bout.rival_paused:
            return words("pause.title"), words("network.paused", name=remote.name_of(words, self._room.rival))
        if bout.late:
            return words("network.late"), words("network.late_about")
        return None
