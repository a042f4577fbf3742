"""Shows a run of Chain Rush: the length to make, the pieces, the clock and how the run stands."""

from collections.abc import Hashable
from functools import partial

from gem_columns.features.school.rush.answer import answer, pieces_left
from gem_columns.features.school.rush.dealer import rush_of
from gem_columns.features.school.rush.lengths import LENGTHS
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.theme import BUTTON, GOLD, HUGE, IVORY, SMALL
from gem_columns.session.session import Session
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud, HudHeading
from gem_columns.ui.layout import figure, pair
from gem_columns.ui.wells.arrangement import CELL, WellDesign
from gem_columns.ui.wells.blocks import BlockRank
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import captioned, counter, heading
from gem_columns.ui.wells.reading_panel import Paragraph, Row, Section, reading_panel
from gem_columns.ui.widgets.clock import clock_panel, seconds_shown
from gem_columns.world.effects.rush_boards import verdict_textures
from gem_columns.world.grid import Grid


class RushPanels(Hud):
    """The HUD panels of Chain Rush. On a board's second try, they also put the answer in the well."""

    design = WellDesign(layout.PANEL_WIDTH, has_words=True)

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

    def compose(self, page: WellPage) -> None:
        tr, game = self.app.tr, self.session.game
        (self._grid,) = page.grids
        badge = self._heading.badge_text(tr, self.session)
        if not self._rush_seconds and self.session.save_info:
            badge = tr("rush.untimed")
        heading(page, page.left, tr(self._heading.title), badge)
        reading_panel(page, page.left, tr("puzzle.goal"), self._goal(page), 222 / page.word_scale)
        reading_panel(page, page.left, "", [self._advice()], 134)
        if self._rush_seconds:
            captioned(page, page.left, 153, tr("play.score"), partial(self._draw_score, page), snug=146)
        else:
            counter(page, page.left, tr("play.best_chain"), str(game.best_chain))
        draw_pieces = partial(self._draw_pieces, page)
        captioned(page, page.right, 176, tr("play.pieces"), draw_pieces, rank=BlockRank.LEADING)
        clock_panel(page, page.right, tr, game)
        counter(page, page.right, tr("rush.solved"), str(rush_of(game).solved))

    def _goal(self, page: WellPage) -> list[Section]:
        """Return the length to make, over a rising bar for each length that there is."""
        length = rush_of(self.session.game).current.chain

        def draw_bars(row: Box) -> None:
            pitch = (row.width - 8) / len(LENGTHS)
            for index, each in enumerate(LENGTHS):
                bar = Box(row.left + 5 + pitch * index, row.bottom - 3 * each, pitch - 3, 3 * each)
                page.fill(bar, GOLD if each <= length else theme.GROOVE)

        number = Row(HUGE.size, lambda row: page.text(str(length), row.x, row.y, HUGE, per_glyph=True))
        return [
            [
                number,
                Paragraph(self.app.tr("rush.chain_word"), BUTTON, GOLD),
                Row(3 * max(LENGTHS), draw_bars),
            ]
        ]

    def _advice(self) -> Paragraph:
        tr, rush = self.app.tr, rush_of(self.session.game)
        if not rush.counts:
            text, tint = tr("rush.second_try"), theme.ICE
        elif rush.index < len(rush.attempts) and not (attempt := rush.attempts[-1]).solved:
            key = "rush.stopped" if attempt.made else "rush.no_line"
            text, tint = tr(key, n=attempt.made, goal=attempt.board.chain), theme.ROSE
        elif len(rush.current.pieces) > 1:
            text, tint = tr("rush.link" if len(pieces_left(self.session.game)) > 1 else "rush.fire"), IVORY
        else:
            text, tint = tr("rush.trigger"), IVORY
        return Paragraph(text, SMALL, tint)

    def _draw_score(self, page: WellPage, area: Box) -> None:
        tr, game, best = self.app.tr, self.session.game, self._best
        if best is not None and self.session.ranked:
            best = max(best, game.score)
        figure(page, f"{game.score:,}", area, GOLD if best and game.score >= best else IVORY)
        if best is not None:
            pair(page, area, area.top + 102, tr("play.best"), f"{best:,}")
        pair(
            page, area, area.top + (114 if best is None else 128), tr("play.best_chain"), str(game.best_chain)
        )

    def _draw_pieces(self, page: WellPage, area: Box) -> None:
        """Draw the board's pieces side by side, with those that have been played faded."""
        game = self.session.game
        pieces = () if self.session.covered else rush_of(game).current.pieces
        played = len(pieces) - len(pieces_left(game))
        for index, piece in enumerate(pieces):
            x, tint = area.x + 86 * (index - (len(pieces) - 1) / 2), 0.2 if index < played else 1
            page.piece(piece, x, area.top + 103, CELL, theme.faded(theme.WHITE, tint), Layer.FRONT)
        if len(pieces) > 1:
            page.icon("right", area.x, area.top + 103, 16, theme.MUTED)
