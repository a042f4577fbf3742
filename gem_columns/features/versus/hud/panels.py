"""Shows the panels round the two wells of a versus match."""

from collections.abc import Hashable
from functools import partial
from math import ceil

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import CAPTION, GOLD, IVORY, MUTED, SEAT_TINTS
from gem_columns.rules.match import ROUNDS_TO_WIN
from gem_columns.rules.modes import ATTACK_PER_ROW
from gem_columns.rules.versus_mode import ms_to_bedrock
from gem_columns.session.session import Session
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud, HudHeading
from gem_columns.ui.labels import identities
from gem_columns.ui.layout import figure
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import COUNTER_HEIGHT, banner, captioned, counter, heading, next_pieces
from gem_columns.ui.wells.reading_panel import Paragraph
from gem_columns.ui.widgets.side_panels import TWO_WELLS, name_plate, score_panel, seat_x

_SOON_SECONDS = 5


class VersusPanels(Hud):
    """The HUD panels with the round, and each player's name, crowns, score and attack meter."""

    design = TWO_WELLS

    def __init__(self, app: AppContext, session: Session, heading: HudHeading) -> None:
        super().__init__(app, session)
        self._heading = heading

    @property
    def _seconds_to_bedrock(self) -> int:
        return ceil(ms_to_bedrock(self.session.game.elapsed) / 1000)

    def _figures(self, seat: int) -> tuple[int, int, int, int]:
        """Return a seat's score, best chain, level and charge.

        During the countdown to a round, they are already that round's.
        """
        game = self.session.match.games[seat]
        if self.session.match.next_round_at is not None and self.session.covered:
            return 0, 0, game.start_level, 0
        return game.score, game.best_chain, game.level, game.charge

    def redraw_key(self) -> Hashable:
        match = self.session.match
        sides = tuple(
            (game.score, game.level, game.best_chain, game.next, game.charge, game.mode.incoming)
            for game in match.games
        )
        return sides, match.results, match.next_round_at, self._seconds_to_bedrock, self.session.ranked

    def compose(self, page: WellPage) -> None:
        tr, match, seconds = self.app.tr, self.session.match, self._seconds_to_bedrock
        covered = self.session.covered
        between = match.over or (match.next_round_at is not None and not covered)
        title = tr("versus.round", n=len(match.results) + (not between))
        heading(page, page.middle, title, self._heading.badge_text(tr, self.session))
        next_pieces(page, page.middle, tr("play.next"), *(None if covered else g.next for g in match.games))
        running = not (match.over or match.next_round_at)
        tint = theme.RED if running and seconds <= _SOON_SECONDS else IVORY
        counter(
            page,
            page.middle,
            tr("versus.floor_in"),
            layout.format_duration(seconds) if running else "–",
            tint,
        )
        if not self.session.has_gauges:  # which have a panel of their own
            captioned(page, page.middle, 249, tr("versus.attack"), partial(self._draw_meters, page))
        for seat in range(len(match.games)):
            self._side(page, seat)
            if between and match.results[-1] in (None, seat):
                verdict = tr("versus.draw" if match.results[-1] is None else "versus.winner")
                banner(page, seat, 9, [Paragraph(verdict, theme.TITLE)])

    def _draw_meters(self, page: WellPage, area: Box) -> None:
        for seat in range(len(self.session.match.games)):
            page.meters[seat] = Box.at(seat_x(area, seat), area.y, 34, 8.2 * ATTACK_PER_ROW)
            self._meter(page, seat, seat_x(area, seat), area.bottom)

    def _meter(self, page: WellPage, seat: int, x: float, bottom: float) -> None:
        rows, charge = divmod(self._figures(seat)[-1], ATTACK_PER_ROW)
        for notch in range(ATTACK_PER_ROW):
            tint = SEAT_TINTS[seat] if notch < charge else theme.AMBER if rows else theme.GROOVE
            page.fill(Box.at(x, bottom - 46 - 8.2 * notch, 34, 6), tint)
        text, tint = (f"×{rows}", GOLD) if rows else (f"{charge}/{ATTACK_PER_ROW}", MUTED)
        page.text(text, x, bottom - 22, CAPTION, tint, per_glyph=True)

    def _side(self, page: WellPage, seat: int) -> None:
        tr, match, column = self.app.tr, self.session.match, page.sides[seat]
        game = match.games[seat]
        name = identities(self.app, self.session, self._heading.people)[seat].name
        plate = name_plate(page, seat, name, 76)
        for win in range(ROUNDS_TO_WIN):
            tint = GOLD if win < match.wins[seat] else theme.DIM
            page.icon("crown", plate.x - 18 + 36 * win, plate.bottom - 21, 26, tint)
        score, chain, level, _ = self._figures(seat)
        score_panel(page, tr, seat, score, {"play.best_chain": str(chain)})
        if game.mode.incoming:
            column.add(COUNTER_HEIGHT, partial(self._incoming, page, game.mode.incoming))
        else:
            counter(page, column, tr("play.level"), str(level))

    def _incoming(self, page: WellPage, rows: int, area: Box) -> None:
        """Warn of rows that have landed. It takes the level's place."""
        page.plate(PlateStyle.FOCUS, area)
        page.text(self.app.tr("versus.incoming"), area.x, area.top + 22, CAPTION, max_width=area.width - 16)
        page.icon("up", area.x - 22, area.top + 56, 24, GOLD)
        figure(page, str(rows), area._replace(left=area.left + 14))
