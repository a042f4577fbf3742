"""Shows the progress towards a stage's stars during play."""

from collections.abc import Hashable

from gem_columns.features.journey.stages import JourneyStage
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import IVORY, SMALL
from gem_columns.rules.match import tally_of
from gem_columns.session.session import Session
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.huds.challenge import GOAL_WIDTH, GOAL_X
from gem_columns.ui.layout import SIDE_X
from gem_columns.ui.page import Page
from gem_columns.ui.widgets import goal_progress


class StageStarsHud(Hud):
    """The HUD panel for a stage's second and third stars.

    A star is lit if the player already has it, or if a win is sure to earn it.
    """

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

    def compose(self, page: Page) -> None:
        tr, tally = self.app.tr, tally_of(self.session.match)
        area = (
            Box.at(-SIDE_X, 577, layout.SIDE_WIDTH, 200)
            if self._stage.rival
            else Box.at(GOAL_X, 505, GOAL_WIDTH, 250)
        )
        page.panel(area, PlateStyle.BOX)
        step = (area.height - 16) / len(self._stage.targets)
        for index, target in enumerate(self._stage.targets):
            row = Box(area.left + 12, area.top + 8 + index * step, area.width - 24, step - 12)
            on_course = target.met_by(tally) and not target.at_most
            page.star(row.left + 14, row.y - 12, 28, on_course or self._earned[index + 1])
            text_box = Box(row.left + 34, row.top, row.width - 30, row.height - 24)
            page.paragraph(goal_progress.target_text(tr, target), text_box, SMALL, IVORY, Align.LEFT)
            goal_progress.target_bar(page, target, tally, Box(row.left, row.bottom - 22, row.width, 20))
