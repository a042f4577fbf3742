"""Shows a run of Chain Rush: the length to make, the pieces, the clock and how the run stands."""

from collections.abc import Hashable

from gem_columns.features.school.rush.answer import answer, pieces_left
from gem_columns.features.school.rush.dealer import rush_of
from gem_columns.features.school.rush.lengths import LENGTHS
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.theme import BUTTON, GOLD, HUGE, IVORY, SMALL
from gem_columns.session.session import Session
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud, HudHeading
from gem_columns.ui.layout import CELL, LEFT_X, PANEL_WIDTH, RIGHT_X, TOP_Y, captioned_panel, figure, pair
from gem_columns.ui.page import Page
from gem_columns.ui.widgets.clock import clock_panel, seconds_shown
from gem_columns.world.effects.rush_boards import verdict_textures
from gem_columns.world.grid import Grid


class RushPanels(Hud):
    """The HUD panels of Chain Rush. On a board's second try, they also put the answer in the well."""

    def __init__(self, app: AppContext, session: Session, heading: HudHeading) -> None:
        super().__init__(app, session)
        self._heading, self._rush_seconds = heading, session.match.setup.rush_seconds
        self._grid: Grid | None = None
        self._prepared_grid: Grid | None = None
        self._answered: Hashable = None  # the turn that the session's hint is for

    @property
    def _best(self) -> int | None:
        return self._heading.best() if self._heading.best else None

    def update(self) -> None:
        session, game = self.session, self.session.game
        if session.people:  # a replay has its own switch
            session.shows_chain = not game.mode.counts
        if self._grid and self._grid != self._prepared_grid:
            self._prepared_grid = self._grid
            self.app.scene.prepare(verdict_textures(self._grid, self.app.tr, LENGTHS))
        turn = game.entered_at if game.falling and not game.mode.counts else None
        if turn != self._answered:
            self._answered, session.hint = turn, None if turn is None else answer(game)

    def redraw_key(self) -> Hashable:
        session, game, rush = self.session, self.session.game, rush_of(self.session.game)
        run = rush.index, rush.counts, len(rush.attempts), game.score, game.best_chain
        return run, pieces_left(game), seconds_shown(game), session.ranked, self._best

    def compose(self, page: Page) -> None:
        tr, game = self.app.tr, self.session.game
        (self._grid,) = layout.grids(page, 1)
        badge = self._heading.badge_text(tr, self.session)
        if not self._rush_seconds and self.session.save_info:
            badge = tr("rush.untimed")
        layout.heading(page, tr(self._heading.title), badge, LEFT_X, PANEL_WIDTH + 10)
        self._draw_goal(page)
        self._draw_advice(page)
        self._draw_run(page)
        self._draw_pieces(page)
        clock_panel(page, tr, game, RIGHT_X, PANEL_WIDTH)
        figure(page, str(rush_of(game).solved), captioned_panel(page, RIGHT_X, 381, 84, tr("rush.solved")))

    def _draw_goal(self, page: Page) -> None:
        """Draw the length to make, over a rising bar for each length that there is."""
        tr, length = self.app.tr, rush_of(self.session.game).current.chain
        area = captioned_panel(page, LEFT_X, TOP_Y, 222, tr("puzzle.goal"))
        page.text(str(length), area.x, area.top + 82, HUGE, per_glyph=True)
        page.text(tr("rush.chain_word"), area.x, area.top + 138, BUTTON, GOLD, max_width=area.width - 20)
        pitch = (area.width - 32) / len(LENGTHS)
        for index, each in enumerate(LENGTHS):
            bar = Box(area.left + 17 + pitch * index, area.bottom - 16 - 3 * each, pitch - 3, 3 * each)
            page.fill(bar, GOLD if each <= length else theme.GROOVE)

    def _draw_advice(self, page: Page) -> None:
        tr, rush = self.app.tr, rush_of(self.session.game)
        page.panel(area := Box(LEFT_X - PANEL_WIDTH / 2, 331, PANEL_WIDTH, 134), PlateStyle.BOX)
        if not rush.counts:
            text, tint = tr("rush.second_try"), theme.ICE
        elif rush.index < len(rush.attempts) and not (attempt := rush.attempts[-1]).solved:
            key = "rush.stopped" if attempt.made else "rush.no_line"
            text, tint = tr(key, n=attempt.made, goal=attempt.board.chain), theme.ROSE
        elif len(rush.current.pieces) > 1:
            text, tint = tr("rush.link" if len(pieces_left(self.session.game)) > 1 else "rush.fire"), IVORY
        else:
            text, tint = tr("rush.trigger"), IVORY
        page.paragraph(text, Box.at(area.x, area.y, area.width - 22, area.height), SMALL, tint)

    def _draw_run(self, page: Page) -> None:
        """Draw the score of a timed run, or only the longest chain of an untimed one."""
        tr, game, best = self.app.tr, self.session.game, self._best
        if not self._rush_seconds:
            figure(page, str(game.best_chain), captioned_panel(page, LEFT_X, 477, 84, tr("play.best_chain")))
            return
        if best is not None and self.session.ranked:
            best = max(best, game.score)
        area = captioned_panel(page, LEFT_X, 477, 153, tr("play.score"))
        figure(page, f"{game.score:,}", area, GOLD if best and game.score >= best else IVORY)
        if best is not None:
            pair(page, area, area.top + 102, tr("play.best"), f"{best:,}")
        pair(
            page, area, area.top + (114 if best is None else 128), tr("play.best_chain"), str(game.best_chain)
        )

    def _draw_pieces(self, page: Page) -> None:
        """Draw the board's pieces side by side, with those that have been played faded."""
        game = self.session.game
        area = captioned_panel(page, RIGHT_X, TOP_Y, 176, self.app.tr("play.pieces"))
        pieces = () if self.session.covered else rush_of(game).current.pieces
        played = len(pieces) - len(pieces_left(game))
        for index, piece in enumerate(pieces):
            x, tint = area.x + 86 * (index - (len(pieces) - 1) / 2), 0.2 if index < played else 1
            page.piece(piece, x, TOP_Y + 103, CELL, theme.faded(theme.WHITE, tint), Layer.FRONT)
        if len(pieces) > 1:
            page.icon("right", area.x, TOP_Y + 103, 16, theme.MUTED)
