"""The panels around a single well."""

from collections.abc import Hashable
from functools import partial

from gem_columns.gems import BOMB, MAGIC_GEM
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import GOLD, IVORY
from gem_columns.rules import board as boards
from gem_columns.rules import scoring
from gem_columns.session.score_notifiers import medal_score
from gem_columns.session.session import Session
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud, HudHeading
from gem_columns.ui.layout import figure, pair, progress
from gem_columns.ui.wells.arrangement import CELL
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import COUNTER_HEIGHT, captioned, counter, heading, next_pieces
from gem_columns.ui.widgets.clock import clock_panel, seconds_shown
from gem_columns.ui.widgets.medal_bar import next_medal


class ScorePanels(Hud):
    """A HUD piece that shows the heading, the score, the level and the next piece."""

    def __init__(self, app: AppContext, session: Session, heading: HudHeading) -> None:
        super().__init__(app, session)
        self._heading = heading

    @property
    def _best(self) -> int | None:
        return self._heading.best() if self._heading.best else None

    @property
    def _earned(self) -> int:
        return medal_score(self.session, self.app.history) if self.session.ranked else 0

    def redraw_key(self) -> Hashable:
        game = self.session.game
        return (
            game.score,
            game.cleared,
            game.best_chain,
            game.next,
            self.session.ranked,
            self._best,
            self._earned,
        )

    def compose(self, page: WellPage) -> None:
        tr, game = self.app.tr, self.session.game
        heading(page, page.left, tr(self._heading.title), self._heading.badge_text(tr, self.session))
        captioned(page, page.left, 176, tr("play.score"), partial(self._draw_score, page))
        captioned(page, page.left, 180, tr("play.level"), partial(self._draw_level, page))
        next_pieces(page, page.right, tr("play.next"), None if self.session.covered else game.next)

    def _draw_score(self, page: WellPage, area: Box) -> None:
        tr, game, best = self.app.tr, self.session.game, self._best
        if best is not None and self.session.ranked:
            best = max(best, game.score)
        beaten = best is not None and game.score >= best > 0
        figure(page, f"{game.score:,}", area, GOLD if beaten else IVORY, down=60)
        if (medals := self._heading.medals) and self.session.ranked:
            next_medal(
                page, medals, game.score, self._earned, Box.at(area.x, area.top + 97, area.width - 28, 24)
            )
        else:
            page.divider(area.top + 96, area.x, 150)
        if best is not None:
            pair(page, area, area.top + 124, tr("play.best"), f"{best:,}")
        pair(
            page, area, area.top + (136 if best is None else 150), tr("play.best_chain"), str(game.best_chain)
        )

    def _draw_level(self, page: WellPage, area: Box) -> None:
        tr, game = self.app.tr, self.session.game
        figure(page, str(game.level), area)
        pair(page, area, area.top + 100, tr("play.multiplier"), f"×{scoring.multiplier(game.level):g}")
        needed = scoring.GEMS_PER_LEVEL
        done = needed if game.level == scoring.MAX_LEVEL else game.cleared % needed
        progress(page, area, area.top + 136, tr("play.next_level"), done, needed, GOLD)


class ClockPanels(Hud):
    """A HUD piece that shows the time and the number of gems cleared."""

    def redraw_key(self) -> Hashable:
        return seconds_shown(self.session.game), self.session.game.cleared

    def compose(self, page: WellPage) -> None:
        tr, game = self.app.tr, self.session.game
        clock_panel(page, page.right, tr, game)
        counter(page, page.right, tr("play.cleared"), str(game.cleared))


class MagicPanel(Hud):
    """A HUD piece that shows the progress to the next magic piece, in gems and in some games in pieces."""

    def redraw_key(self) -> Hashable:
        return self.session.game.cleared, self.session.game.mode.stage_pieces

    def compose(self, page: WellPage) -> None:
        if self.session.game.mode.earns_magic:
            captioned(page, page.left, 153, self.app.tr("play.magic"), partial(self._draw, page))

    def _draw(self, page: WellPage, area: Box) -> None:
        tr, game = self.app.tr, self.session.game
        if every := game.mode.magic_every:
            done = game.mode.stage_pieces % every
            progress(page, area, area.top + 62, tr("play.pieces"), done, every, theme.ICE)
        else:
            page.gem(MAGIC_GEM, area.x, area.top + 65, CELL)
        progress(
            page, area, area.top + 110, tr("play.gems"), *scoring.magic_progress(game.cleared), theme.ICE
        )


class BombPanels(Hud):
    """A HUD piece that shows the stage and the number of gems under the bomb."""

    def redraw_key(self) -> Hashable:
        game = self.session.game
        return game.mode.stage, boards.under_bomb(game.board)

    def compose(self, page: WellPage) -> None:
        tr, game = self.app.tr, self.session.game

        def draw_count(area: Box) -> None:
            page.gem(BOMB, area.x - 24, area.top + 56, CELL)
            figure(page, str(boards.under_bomb(game.board) or 0), area._replace(left=area.left + 22), GOLD)

        counter(page, page.right, tr("play.stage"), str(game.mode.stage))
        captioned(page, page.right, COUNTER_HEIGHT, tr("play.under_bomb"), draw_count)
