"""The screen that awards an exam's grade."""

from collections.abc import Hashable
from functools import partial

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import Action
from gem_columns.features.school.exam.grades import (
    Grade,
    best_grade,
    grade_for,
    grade_name,
    next_grade,
    rank_of,
)
from gem_columns.features.school.exam.widgets import grade_seal, mark_bars, seal_texture
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import BODY, BUTTON, CAPTION, FIGURE, GOLD, HEADING, MUTED, SMALL
from gem_columns.rules.setup import LOSSES
from gem_columns.rules.tally import chain_power
from gem_columns.session.session import Session
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.labels import ending_text
from gem_columns.ui.page import NavLink, Page
from gem_columns.ui.result_screen import ResultScreen
from gem_columns.ui.widgets.button_row import Button, after_game_buttons, result_buttons
from gem_columns.world.effects.menu_effects import flare, shower

SEAL = Box.at(-255, 262, 260, 260)
_AWARD_AFTER_SECONDS = 0.7
_FORMS_LISTED = 3
_X, _WIDTH = 160, 488  # of the right-hand column


class ExamResultView(ResultScreen):
    """The screen with an exam's grade and figures, what the next grade needs, and the lesson for it.

    The seal is blank for a moment, and then the grade is stamped on it.
    """

    def __init__(self, app: AppContext, session: Session, leave: NavLink) -> None:
        super().__init__(app, session.recorder.recording(), session.seating, leave.callback)
        self.session = session
        self._leave = leave
        self.earned = grade_for(session.game.best_chain, session.game.score)
        self._age = 0.0
        self._awarded = False

    @property
    def _held(self) -> Grade | None:
        """The grade that the player's other exams have earned."""
        assert self.session.save_info
        own = self.session.save_info.id
        return best_grade(exam for exam in self.app.history.summary.exams if exam.id != own)

    @property
    def _is_new(self) -> bool:
        return rank_of(self.earned) > rank_of(self._held)

    def redraw_key(self) -> Hashable:
        return super().redraw_key(), self._awarded

    def update(self, dt: float) -> None:
        if not self._age:
            self.app.scene.prepare([seal_texture(self.app.tr, self.earned, self.page.px(SEAL.width))])
        self._age += dt
        if self._awarded or self._age < _AWARD_AFTER_SECONDS:
            return
        self._awarded, world = True, self.app.scene.world
        if self.earned:
            self.app.audio.play(SoundCue.RECORD if self._is_new else SoundCue.MEDAL)
            flare(world, self.page, SEAL.x - SEAL.width / 4, SEAL.y - SEAL.height / 4)
        if self._is_new:
            shower(world, self.page)

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        self.card(page, tr("exam.result"))
        grade_seal(page, tr, self.earned if self._awarded else None, SEAL.x, SEAL.y, SEAL.width)
        if self._awarded:
            self._draw_verdict(page)
        self._draw_figures(page)
        goal = next_grade(self.earned if self._is_new else self._held)
        if goal:
            self._draw_goal(page, goal)
        else:
            page.panel(area := Box.at(_X, 390, _WIDTH, 252), PlateStyle.BOX)
            page.paragraph(tr("exam.top"), Box.at(area.x, area.y, _WIDTH - 60, area.height), BUTTON, GOLD)
        self._draw_buttons(page)
        if goal:
            page.first_focus = "lesson"

    def _draw_verdict(self, page: Page) -> None:
        tr, held = self.app.tr, self._held
        if self._is_new:
            assert self.earned
            heading = tr(f"exam.new_{self.earned.unit}", grade=self.earned.name(tr))
            remark = tr("exam.up_from", grade=held.name(tr)) if held else tr("exam.first")
        else:
            heading = tr("exam.this_time", grade=self.earned.name(tr)) if self.earned else tr("exam.missed")
            remark = tr("exam.kept", grade=grade_name(tr, held)) if held else tr("exam.any_time")
        page.text(heading, SEAL.x, 424, HEADING, max_width=320)
        page.paragraph(remark, Box(SEAL.x - 150, 452, 300, 0), BODY, theme.GREEN if self._is_new else MUTED)

    def _draw_figures(self, page: Page) -> None:
        tr, game = self.app.tr, self.session.game
        figures = {
            "play.best_chain": str(game.best_chain),
            "play.score": f"{game.score:,}",
            "records.power": f"{chain_power(game.tally):.2f}",
        }
        for index, (label, value) in enumerate(figures.items()):
            x = _X + _WIDTH / 3 * (index - 1)
            page.text(tr(label), x, 138, BODY, MUTED, max_width=_WIDTH / 3 - 8)
            page.text(value, x, 176, FIGURE, max_width=_WIDTH / 3 - 8, per_glyph=True)
        lost, forms = game.over in LOSSES, "  ·  ".join(self.form_labels(_FORMS_LISTED))
        page.text(forms, _X, 220 if lost else 230, CAPTION, GOLD, max_width=_WIDTH)
        if lost:
            page.text(ending_text(tr, game), _X, 245, SMALL, theme.ROSE, max_width=_WIDTH)

    def _draw_goal(self, page: Page, goal: Grade) -> None:
        tr, game = self.app.tr, self.session.game
        area = layout.captioned_panel(page, _X, 264, 252, tr("exam.needs", grade=goal.name(tr)), _WIDTH)
        grade_seal(page, tr, goal, area.left + 68, area.top + 90, 96)
        bars = Box(area.left + 120, area.top + 48, area.width - 130, 88)
        mark_bars(page, tr, goal, game.best_chain, game.score, bars)
        page.text(tr("exam.lesson_leads"), area.x, area.top + 162, SMALL, MUTED, max_width=area.width - 28)
        lesson = partial(self.nav.school_lesson, goal.lesson)
        box = Box.at(area.x, area.bottom - 44, 340, 52)
        page.button("lesson", tr(f"course.{goal.lesson}"), box, lesson, "hint")

    def _draw_buttons(self, page: Page) -> None:
        tr = self.app.tr
        retry = page.shortcuts[Action.RESTART] = partial(self.nav.exam_flow.start, self._leave)
        onward: list[Button] = [
            ("retry", tr("exam.retry"), retry, "restart"),
            ("leave", tr(self._leave.label), self.back, ""),
        ]
        result_buttons(page, onward, after_game_buttons(self.app, self.recording))
