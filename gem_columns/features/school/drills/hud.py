"""Shows, beside a drill's puzzle, its place in the set, where it is from, and when it comes back."""

from collections.abc import Hashable

from gem_columns.features.school.drills import labels
from gem_columns.features.school.drills.daily_set import DailyDrillSet, DrillGrader
from gem_columns.features.school.drills.schedule import DailyDrill
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY
from gem_columns.rules.setup import EndReason
from gem_columns.session.hints import HintProvider
from gem_columns.session.session import Session
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.page import Page

_X, _WIDTH = -285, 230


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

    def compose(self, page: Page) -> None:
        tr, today, drill, grade = self.app.tr, self._today, self.drill, self._grader.grade
        place = tr("drills.place", n=today.drills.index(drill) + 1, all=len(today.drills))
        page.text(place, _X, 73, CAPTION, theme.ICE, max_width=_WIDTH)
        if self._hints.remark:
            return
        area = layout.captioned_panel(page, _X, 239, 226, labels.source(tr, today, drill), _WIDTH)
        inside = Box(area.left + 14, area.top + 40, _WIDTH - 28, 172)
        if grade and self.session.game.over is EndReason.SOLVED:
            lines = tr(f"drills.{grade.name.lower()}"), labels.next_showing(tr, today, drill, grade)
            page.paragraph("\n".join(lines), inside, BODY, GOLD)
        else:
            page.paragraph(labels.about(tr, today, drill), inside, BODY, IVORY)
