"""Shows an exam: the grade so far, the marks of the next, the pieces left, and when to fire."""

from collections.abc import Hashable
from functools import partial

from gem_columns.features.school.exam.grades import Grade, grade_for, next_grade
from gem_columns.features.school.exam.terms import LAST_PIECES, PIECES, pieces_left
from gem_columns.features.school.exam.widgets import grade_seal, mark_bars
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import AMBER, CAPTION, IVORY, SMALL
from gem_columns.session.session import Session
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.layout import pair
from gem_columns.ui.wells.arrangement import WellDesign
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import captioned, counter, heading, next_pieces
from gem_columns.ui.wells.reading_panel import Paragraph, Row, reading_panel

SEAL_SIZE = 124


class ExamPanels(Hud):
    """The HUD panels of the exam. `badge` is the catalogue key of the words under its title."""

    design = WellDesign(layout.PANEL_WIDTH, has_words=True)

    def __init__(self, app: AppContext, session: Session, badge: str = "exam.no_clock") -> None:
        super().__init__(app, session)
        self._badge = badge

    def redraw_key(self) -> Hashable:
        game = self.session.game
        return game.score, game.best_chain, game.placed, game.next

    def compose(self, page: WellPage) -> None:
        tr, game = self.app.tr, self.session.game
        heading(page, page.left, tr("mode.exam"), tr(self._badge))
        grade, left = grade_for(game.best_chain, game.score), pieces_left(game)
        goal = next_grade(grade) or grade
        assert goal
        captioned(page, page.left, 204, tr("exam.so_far"), partial(self._draw_grade, page, grade), snug=150)
        next_pieces(page, page.right, tr("play.next"), game.next)
        last = left <= LAST_PIECES
        counter(page, page.right, tr("challenge.pieces_left"), str(left), AMBER if last else IVORY)
        counter(page, page.right, tr("play.score"), f"{game.score:,}")
        marks = Row(72 * page.word_scale, partial(self._draw_marks, page, goal))
        column = page.left if page.word_scale == 1 else page.right  # where the legend gives way
        reading_panel(page, column, tr("exam.needs", grade=goal.name(tr)), [marks], 134)
        advice = (
            Paragraph(tr("exam.fire"), CAPTION, AMBER)
            if last
            else Paragraph(tr("exam.advice", n=PIECES), SMALL)
        )
        reading_panel(page, page.left, "", [advice], 171)

    def _draw_grade(self, page: WellPage, grade: Grade | None, area: Box) -> None:
        tr, size = self.app.tr, min(SEAL_SIZE, area.height - 74)
        grade_seal(page, tr, grade, area.x, area.y, size)
        pair(page, area, area.bottom - 22, tr("play.best_chain"), str(self.session.game.best_chain))

    def _draw_marks(self, page: WellPage, goal: Grade, row: Box) -> None:
        game = self.session.game
        with page.zoomed(row) as area:
            bars = Box.at(area.x, area.y + 4, area.width + 24, area.height)
            mark_bars(page, self.app.tr, goal, game.best_chain, game.score, bars)
