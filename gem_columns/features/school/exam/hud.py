"""Shows an exam: the grade so far, the marks of the next, the pieces left, and when to fire."""

from collections.abc import Hashable

from gem_columns.features.school.exam.grades import grade_for, next_grade
from gem_columns.features.school.exam.terms import LAST_PIECES, PIECES, pieces_left
from gem_columns.features.school.exam.widgets import grade_seal, mark_bars
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import AMBER, CAPTION, IVORY, SMALL
from gem_columns.session.session import Session
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.layout import LEFT_X, PANEL_WIDTH, RIGHT_X, TOP_Y, captioned_panel, figure, pair
from gem_columns.ui.page import Page

SEAL_SIZE = 124


class ExamPanels(Hud):
    """The HUD panels of the exam. `badge` is the catalogue key of the words under its title."""

    plaques = False  # they would cover the key legend

    def __init__(self, app: AppContext, session: Session, badge: str = "exam.no_clock") -> None:
        super().__init__(app, session)
        self._badge = badge

    def redraw_key(self) -> Hashable:
        game = self.session.game
        return game.score, game.best_chain, game.placed, game.next

    def compose(self, page: Page) -> None:
        tr, game = self.app.tr, self.session.game
        layout.heading(page, tr("mode.exam"), tr(self._badge), LEFT_X, PANEL_WIDTH + 10)
        self._draw_grades(page)
        captioned_panel(page, RIGHT_X, TOP_Y, 176, tr("play.next"))
        layout.next_piece(page, game.next, RIGHT_X)
        left = pieces_left(game)
        area = captioned_panel(page, RIGHT_X, 285, 84, tr("challenge.pieces_left"))
        figure(page, str(left), area, AMBER if left <= LAST_PIECES else IVORY)
        figure(page, f"{game.score:,}", captioned_panel(page, RIGHT_X, 381, 84, tr("play.score")))
        page.panel(area := Box(LEFT_X - PANEL_WIDTH / 2, 459, PANEL_WIDTH, 171), PlateStyle.BOX)
        area = Box.at(area.x, area.y, area.width - 22, area.height)
        if left <= LAST_PIECES:
            page.paragraph(tr("exam.fire"), area, CAPTION, AMBER)
        else:
            page.paragraph(tr("exam.advice", n=PIECES), area, SMALL)

    def _draw_grades(self, page: Page) -> None:
        tr, game = self.app.tr, self.session.game
        grade = grade_for(game.best_chain, game.score)
        area = captioned_panel(page, LEFT_X, TOP_Y, 204, tr("exam.so_far"))
        grade_seal(page, tr, grade, area.x, area.top + 102, SEAL_SIZE)
        pair(page, area, area.bottom - 22, tr("play.best_chain"), str(game.best_chain))
        goal = next_grade(grade) or grade
        assert goal
        area = captioned_panel(page, LEFT_X, 313, 134, tr("exam.needs", grade=goal.name(tr)))
        mark_bars(page, tr, goal, game.best_chain, game.score, area._replace(top=area.top + 42, height=84))
