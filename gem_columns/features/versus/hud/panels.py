"""Shows the panels round the two wells of a versus match."""

from collections.abc import Hashable
from math import ceil

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.theme import CAPTION, GOLD, HEADING, IVORY, MUTED, SEAT_TINTS
from gem_columns.rules.match import ROUNDS_TO_WIN
from gem_columns.rules.modes import ATTACK_PER_ROW
from gem_columns.rules.versus_mode import ms_to_bedrock
from gem_columns.session.session import Session
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud, HudHeading
from gem_columns.ui.labels import identities
from gem_columns.ui.layout import SIDE_WIDTH, TOP_Y, captioned_panel, figure
from gem_columns.ui.page import Page
from gem_columns.ui.widgets.side_panels import MIDDLE_WIDTH, name_plate, score_panel, side_x

_SOON_SECONDS = 5


class VersusPanels(Hud):
    """The HUD panels with the round, and each player's name, crowns, score and attack meter."""

    design_size = layout.VERSUS_DESIGN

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

    def compose(self, page: Page) -> None:
        tr, match, seconds = self.app.tr, self.session.match, self._seconds_to_bedrock
        covered = self.session.covered
        between = match.over or (match.next_round_at is not None and not covered)
        page.text(
            tr("versus.round", n=len(match.results) + (not between)), 0, 36, HEADING, max_width=MIDDLE_WIDTH
        )
        page.text(
            self._heading.badge_text(tr, self.session), 0, 73, CAPTION, theme.ICE, max_width=MIDDLE_WIDTH
        )
        running = not (match.over or match.next_round_at)
        area = captioned_panel(page, 0, 285, 84, tr("versus.floor_in"), MIDDLE_WIDTH)
        figure(
            page,
            layout.format_duration(seconds) if running else "–",
            area,
            theme.RED if running and seconds <= _SOON_SECONDS else IVORY,
        )
        if not self.session.has_gauges:  # which have a panel of their own
            meters = captioned_panel(page, 0, 381, 249, tr("versus.attack"), MIDDLE_WIDTH)
            for seat in range(len(match.games)):
                self._meter(page, seat, (2 * seat - 1) * 36, meters.bottom)
        captioned_panel(page, 0, TOP_Y, 176, tr("play.next"), MIDDLE_WIDTH)

        for seat, game in enumerate(match.games):
            sign = 2 * seat - 1
            layout.next_piece(page, None if covered else game.next, sign * 36)
            self._side(page, seat)
            if between and match.results[-1] in (None, seat):
                area = Box.at(layout.well_positions(2)[seat], 300, 220, 76)
                page.plate(PlateStyle.BOX, area)
                verdict = tr("versus.draw" if match.results[-1] is None else "versus.winner")
                page.text(verdict, area.x, area.y, theme.TITLE, max_width=196)

    def _meter(self, page: Page, seat: int, x: float, bottom: float) -> None:
        rows, charge = divmod(self._figures(seat)[-1], ATTACK_PER_ROW)
        for notch in range(ATTACK_PER_ROW):
            tint = SEAT_TINTS[seat] if notch < charge else theme.AMBER if rows else theme.GROOVE
            page.fill(Box.at(x, bottom - 46 - 8.2 * notch, 34, 6), tint)
        text, tint = (f"×{rows}", GOLD) if rows else (f"{charge}/{ATTACK_PER_ROW}", MUTED)
        page.text(text, x, bottom - 22, CAPTION, tint, per_glyph=True)

    def _side(self, page: Page, seat: int) -> None:
        tr, match, x = self.app.tr, self.session.match, side_x(seat)
        game = match.games[seat]
        name = identities(self.app, self.session, self._heading.people)[seat].name
        name_plate(page, seat, name, 76)
        for win in range(ROUNDS_TO_WIN):
            page.icon("crown", x - 18 + 36 * win, 68, 26, GOLD if win < match.wins[seat] else theme.DIM)
        score, chain, level, _ = self._figures(seat)
        score_panel(page, tr, seat, score, {"play.best_chain": str(chain)})
        if game.mode.incoming:
            self._incoming(page, game.mode.incoming, Box.at(x, 327, SIDE_WIDTH, 84))
        else:
            figure(page, str(level), captioned_panel(page, x, 285, 84, tr("play.level"), SIDE_WIDTH))

    def _incoming(self, page: Page, rows: int, area: Box) -> None:
        """Warn of rows that have landed. It takes the level's place, and is in front of any plaque there."""
        first = len(page.sprites)
        page.plate(PlateStyle.FOCUS, area)
        page.text(self.app.tr("versus.incoming"), area.x, area.top + 22, CAPTION, max_width=SIDE_WIDTH - 16)
        page.icon("up", area.x - 22, area.top + 56, 24, GOLD)
        figure(page, str(rows), area._replace(left=area.left + 14))
        page.sprites[first:] = [sprite._replace(layer=Layer.FRONT) for sprite in page.sprites[first:]]
