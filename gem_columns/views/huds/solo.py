"""The panels round a single well."""

from collections.abc import Hashable

from gem_columns.graphics import pictures, theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.marks import Layer
from gem_columns.graphics.theme import CAPTION, GOLD, HEADING, IVORY
from gem_columns.rules import board as boards
from gem_columns.rules import scoring
from gem_columns.session.alarms import LAST_SECONDS
from gem_columns.session.session import Session
from gem_columns.views.huds.hud import Heading, Hud
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.layout import (
    CELL,
    LEFT_X,
    PANEL_WIDTH,
    RIGHT_X,
    TOP_Y,
    box,
    clock,
    figure,
    pair,
    progress,
)
from gem_columns.views.widgets.marks import next_mark
from gem_columns.views.widgets.page import Page


class ScorePanels(Hud):
    """The heading, the score, the level and the next piece."""

    def __init__(self, ui: Ui, session: Session, heading: Heading) -> None:
        super().__init__(ui, session)
        self._heading = heading

    def watch(self) -> Hashable:
        game = self.session.game
        return game.score, game.cleared, game.best_chain, game.next, self.session.ranked

    def compose(self, page: Page) -> None:
        words, game = self.ui.words, self.session.game
        badge = self._heading.badge_text(words, self.session)
        page.text(words(self._heading.title), LEFT_X, 36 if badge else 56, HEADING, room=PANEL_WIDTH + 10)
        page.text(badge, LEFT_X, 73, CAPTION, theme.ICE, room=PANEL_WIDTH)
        self._score(page)
        self._level(page)
        area = box(page, RIGHT_X, TOP_Y, 176, words("play.next"))
        if game.next and not self.session.covered:
            page.piece(game.next, RIGHT_X, area.top + 103, CELL, layer=Layer.FRONT)

    def _score(self, page: Page) -> None:
        words, game, best = self.ui.words, self.session.game, self._heading.best
        if best is not None and self.session.ranked:
            best = max(best, game.score)
        area = box(page, LEFT_X, TOP_Y, 176, words("play.score"))
        beaten = best is not None and game.score >= best > 0
        figure(page, f"{game.score:,}", area, GOLD if beaten else IVORY, down=60)
        if (marks := self._heading.marks) and self.session.ranked:
            next_mark(page, marks, game.score, best or 0, Box.at(LEFT_X, area.top + 97, area.width - 28, 24))
        else:
            page.flourish(area.top + 96, LEFT_X, 150)
        if best is not None:
            pair(page, area, area.top + 124, words("play.best"), f"{best:,}")
        pair(
            page,
            area,
            area.top + (136 if best is None else 150),
            words("play.best_chain"),
            str(game.best_chain),
        )

    def _level(self, page: Page) -> None:
        words, game = self.ui.words, self.session.game
        area = box(page, LEFT_X, 285, 180, words("play.level"))
        figure(page, str(game.level), area)
        pair(page, area, area.top + 100, words("play.multiplier"), f"×{scoring.multiplier(game.level):g}")
        needed = scoring.GEMS_PER_LEVEL
        done = needed if game.level == scoring.MAX_LEVEL else game.cleared % needed
        progress(page, area, area.top + 136, words("play.next_level"), done, needed, GOLD)


class ClockPanels(Hud):
    """The time, and the gems cleared."""

    @property
    def _seconds(self) -> int:
        game = self.session.game
        return game.elapsed // 1000 if game.seconds_left is None else game.seconds_left

    def watch(self) -> Hashable:
        return self._seconds, self.session.game.cleared

    def compose(self, page: Page) -> None:
        words, game = self.ui.words, self.session.game
        timed = game.seconds_left is not None
        area = box(page, RIGHT_X, 285, 84, words("play.time_left" if timed else "play.time"))
        figure(
            page, clock(self._seconds), area, theme.RED if timed and self._seconds <= LAST_SECONDS else IVORY
        )
        figure(page, str(game.cleared), box(page, RIGHT_X, 381, 84, words("play.cleared")))


class MagicPanel(Hud):
    """The way to the next magic piece: by gems, and where a game has that too, by pieces."""

    def watch(self) -> Hashable:
        return self.session.game.cleared, self.session.game.mode.stage_pieces

    def compose(self, page: Page) -> None:
        words, game = self.ui.words, self.session.game
        if not game.mode.earns_magic:
            return
        area = box(page, LEFT_X, 477, 153, words("play.magic"))
        if every := game.mode.magic_every:
            progress(
                page,
                area,
                area.top + 62,
                words("play.pieces"),
                game.mode.stage_pieces % every,
                every,
                theme.ICE,
            )
        else:
            page.gem(pictures.MAGIC, area.x, area.top + 65, CELL)
        progress(
            page, area, area.top + 110, words("play.gems"), *scoring.magic_progress(game.cleared), theme.ICE
        )


class BombPanels(Hud):
    """The stage, and the gems under the bomb."""

    def watch(self) -> Hashable:
        game = self.session.game
        return game.mode.stage, boards.under_bomb(game.board)

    def compose(self, page: Page) -> None:
        words, game = self.ui.words, self.session.game
        figure(page, str(game.mode.stage), box(page, RIGHT_X, 285, 84, words("play.stage")))
        area = box(page, RIGHT_X, 381, 84, words("play.under_bomb"))
        page.gem(boards.BOMB, area.x - 24, area.top + 56, CELL)
        figure(page, str(boards.under_bomb(game.board) or 0), area._replace(left=area.left + 22), GOLD)
