"""Shows a network match's ping, and why the game is halted."""

from collections.abc import Hashable
from math import ceil

from gem_columns.features.online import labels
from gem_columns.features.online.match import OnlineMatch
from gem_columns.features.online.room import OnlineRoom
from gem_columns.graphics.canvas import PlateStyle
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.theme import BUTTON, SMALL
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import banner
from gem_columns.ui.wells.reading_panel import Paragraph
from gem_columns.ui.widgets.side_panels import TWO_WELLS, foot_corner


class NetworkStatusHud(Hud):
    """The HUD piece that shows the ping, and a banner during a pause, a lag or a reconnection."""

    design = TWO_WELLS

    def __init__(self, app: AppContext, room: OnlineRoom, online_match: OnlineMatch) -> None:
        super().__init__(app, online_match.session)
        self._room, self._online_match = room, online_match

    def redraw_key(self) -> Hashable:
        return self._banner(), labels.connection(self.app.tr, self._room.link)

    def compose(self, page: WellPage) -> None:
        area = foot_corner(page, 0, TWO_WELLS.side)
        page.panel(area, PlateStyle.BOX)
        text, tint = labels.connection(self.app.tr, self._room.link)
        page.text(text, area.x, area.y, SMALL, tint, max_width=area.width - 16, per_glyph=True)
        if words := self._banner():
            self._draw_banner(page, *words)

    def _draw_banner(self, page: WellPage, title: str, text: str) -> None:
        """Draw a banner over the rival's well and falling piece, so that the player's own stays in view."""
        first = len(page.sprites)
        banner(page, 1, 10, [Paragraph(title, BUTTON), Paragraph(text)])
        page.sprites[first:] = [sprite._replace(layer=Layer.FRONT) for sprite in page.sprites[first:]]

    def _banner(self) -> tuple[str, str] | None:
        """Return the title and text that explain a halt, or None if there is nothing to explain."""
        tr, online_match, seconds_left = self.app.tr, self._online_match, self._room.link.seconds_left
        if (
            seconds_left is not None
            and (online_match.halted or online_match.over)
            and not self._room.error_code
        ):
            return tr("network.interrupted"), tr("network.interrupted_about", n=ceil(seconds_left))
        if online_match.halted and online_match.rival_paused:
            who = tr("network.paused", name=labels.players(tr, self._room)[1].name)
            return tr("pause.title"), f"{who}\n{labels.pause_left(tr, online_match.rival_pause)}"
        if online_match.late:
            return tr("network.late"), tr("network.late_about")
        return None
