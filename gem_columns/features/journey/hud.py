"""Shows the progress towards a stage's stars during play, the wait for its first move, and its undo."""

from collections.abc import Hashable
from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.features.journey.assists import awaits_first_move
from gem_columns.features.journey.stages import JourneyStage
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import CAPTION, GOLD, IVORY, SMALL
from gem_columns.rules.board import ROWS
from gem_columns.rules.match import tally_of
from gem_columns.session.session import Session
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.wells.arrangement import WellDesign
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import banner
from gem_columns.ui.wells.reading_panel import Paragraph, Row, Section, reading_panel
from gem_columns.ui.widgets import goal_progress
from gem_columns.ui.widgets.game_buttons import corner_action

_HIGH_ROW, _LOW_ROW, _PROMPT_ROWS = ROWS - 1.3, 3.4, 3


class StageStarsHud(Hud):
    """The HUD panel for a stage's second and third stars.

    A star is lit if the player already has it, or if a win is sure to earn it.
    """

    design = WellDesign(has_words=True)

    def __init__(
        self, app: AppContext, session: Session, stage: JourneyStage, earned: tuple[bool, ...]
    ) -> None:
        super().__init__(app, session)
        self._stage, self._earned = stage, earned

    def redraw_key(self) -> Hashable:
        game = self.session.game
        return tuple(
            game.tally.get(target.measure) for target in self._stage.targets
        ), self.session.match.results

    def compose(self, page: WellPage) -> None:
        tr, tally = self.app.tr, tally_of(self.session.match)
        sections: list[Section] = []
        for target, earned in zip(self._stage.targets, self._earned[1:], strict=True):
            star = partial(_draw_star, page, earned or (target.met_by(tally) and not target.at_most))
            words = Paragraph(goal_progress.target_text(tr, target), SMALL, IVORY, bullet=star)
            sections.append([words, Row(24, partial(goal_progress.target_bar, page, target, tally))])
        reading_panel(page, page.left, "", sections, 249)


def _draw_star(page: WellPage, lit: bool, box: Box) -> None:
    page.star(box.x, box.y, box.width, lit)


class FirstMovePrompt(Hud):
    """The HUD piece that asks for a first move. It keeps clear of the top of the pile."""

    @property
    def _asks(self) -> bool:
        return awaits_first_move(self.session) and self.session.live

    def redraw_key(self) -> Hashable:
        return self._asks

    def compose(self, page: WellPage) -> None:
        if self._asks:
            game, words = self.session.game, self.app.tr("journey.first_move")
            has_room = max(map(len, game.board)) + game.mode.floor < _HIGH_ROW - _PROMPT_ROWS
            banner(page, 0, _HIGH_ROW if has_room else _LOW_ROW, [Paragraph(words, CAPTION, GOLD)])


class UndoButton(Hud):
    """The HUD piece with a button for the page's undo shortcut, where other games have their hint."""

    def compose(self, page: WellPage) -> None:
        corner_action(page, self.app, self.session, Action.UNDO, 0)
