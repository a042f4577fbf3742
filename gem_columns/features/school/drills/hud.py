"""Shows, beside a drill's puzzle, where it is from and when it comes back."""

from collections.abc import Hashable

from gem_columns.features.puzzles.hud import NOTE_HEIGHT
from gem_columns.features.school.drills import labels
from gem_columns.features.school.drills.daily_set import DailyDrillSet, DrillGrader
from gem_columns.features.school.drills.schedule import DailyDrill
from gem_columns.graphics.theme import BODY, GOLD
from gem_columns.rules.setup import EndReason
from gem_columns.session.hints import HintProvider
from gem_columns.session.session import Session
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.reading_panel import Paragraph, reading_panel


class DrillInfoPanel(Hud):
    """The HUD panel that describes a drill, in the space where a built-in puzzle has its chapter's text."""

    def __init__(
        self,
        app: AppContext,
        session: Session,
        today: DailyDrillSet,
        drill: DailyDrill,
        grader: DrillGrader,
        hints: HintProvider,
    ) -> None:
        super().__init__(app, session)
        self._today, self.drill, self._grader, self._hints = today, drill, grader, hints

    def redraw_key(self) -> Hashable:
        return self._grader.grade, self._hints.remark, self.session.game.over

    def compose(self, page: WellPage) -> None:
        tr, today, drill, grade = self.app.tr, self._today, self.drill, self._grader.grade
        if self._hints.remark:
            return
        if grade and self.session.game.over is EndReason.SOLVED:
            lines = tr(f"drills.{grade.name.lower()}"), labels.next_showing(tr, today, drill, grade)
            words = Paragraph("\n".join(lines), BODY, GOLD)
        else:
            words = Paragraph(labels.about(tr, today, drill))
        reading_panel(page, page.left, labels.source(tr, today, drill), [words], NOTE_HEIGHT)
