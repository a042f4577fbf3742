"""Shows the School: the next thing to do, the course, the other ways to practise, and the player's grade."""

from collections.abc import Hashable
from functools import partial

from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.school.course.lessons import CourseLesson, LessonPart, course
from gem_columns.features.school.course.widgets import chain_diagram
from gem_columns.features.school.exam.grades import grade_name, grade_of, next_grade
from gem_columns.features.school.exam.widgets import grade_seal
from gem_columns.features.school.next_task import SchoolActivity, next_task
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BUTTON, CAPTION, GOLD, GREEN, IVORY, MUTED, SMALL
from gem_columns.storage.save_info import RUSH
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback, MenuItem, Page
from gem_columns.ui.screen import Screen

_NEXT, _EXAM = Box(-410, 116, 586, 108), Box(184, 116, 226, 108)
_ACROSS, _PITCH, _LESSON_HEIGHT = 7, 118.3, 130
_CELL = 13.5
_ICONS = {
    SchoolActivity.PUZZLES: "puzzle",
    SchoolActivity.DRILLS: "calendar",
    SchoolActivity.RUSH: "hourglass",
}


class SchoolView(Screen):
    """The screen that gathers every way to learn. Nothing on it is locked."""

    def __init__(self, app: AppContext, focus: str, back: Callback) -> None:
        super().__init__(app, back)
        self.menu.focus = focus

    def redraw_key(self) -> Hashable:
        return self.app.history.summary, self.nav.drill_flow.drills_due()

    def compose(self, page: Page) -> None:
        tr, summary = self.app.tr, self.app.history.summary
        self.card(page, tr("school.title"))
        self._next(page)
        self._exam(page)
        self._first_lesson(page)
        for index, lesson in enumerate(course().values(), 1):
            self._lesson(page, lesson, _lesson_box(index))
        due, best = self.nav.drill_flow.drills_due(), summary.best(RUSH)
        puzzles = builtin_puzzles.count_solved(summary.solved), len(builtin_puzzles.all_puzzles())
        statuses = {
            SchoolActivity.PUZZLES: tr("puzzle.progress", n=puzzles[0], all=puzzles[1]),
            SchoolActivity.DRILLS: tr("school.due", n=due) if due else tr("school.drills_done"),
            SchoolActivity.RUSH: tr("modes.best", score=best) if best else tr("school.rush_untried"),
        }
        for index, (activity, status) in enumerate(statuses.items()):
            box = Box.at((index - 1) * 276, 552, 268, 80)
            page.tile(MenuItem(activity, box, self._opener(activity)))
            page.label(tr(f"school.{activity}"), Box.at(box.x, box.top + 28, box.width, 30), _ICONS[activity])
            page.text(status, box.x, box.bottom - 21, CAPTION, GOLD, max_width=box.width - 20)
        self.back_button(page)
        if (goal := next_grade(grade_of(summary))) and grade_of(summary):
            advice = tr("school.leads_to", grade=goal.name(tr), lesson=tr(f"course.{goal.lesson}"))
            page.text(advice, 404, 632, CAPTION, theme.ICE, Align.RIGHT, 560)

    def _opener(self, task: CourseLesson | SchoolActivity) -> Callback:
        nav = self.nav
        if isinstance(task, CourseLesson):
            return partial(nav.school_lesson, task.name)
        forms = {
            "timed": partial(nav.chain_rush, True),
            "untimed": partial(nav.chain_rush, False),
            "cancel": None,
        }
        openers: dict[SchoolActivity, Callback] = {
            SchoolActivity.FIRST_LESSON: nav.lesson,
            SchoolActivity.PUZZLES: nav.chapters,
            SchoolActivity.DRILLS: nav.drills,
            SchoolActivity.RUSH: partial(nav.ask, "ask_rush", forms),
            SchoolActivity.EXAM: nav.exam,
        }
        return openers[task]

    def _next(self, page: Page) -> None:
        tr, task = self.app.tr, next_task(self.app.history.summary, self.nav.drill_flow.drills_due())
        if isinstance(task, CourseLesson):
            title = tr(
                "school.lesson_n", n=1 + list(course()).index(task.name), name=tr(f"course.{task.name}")
            )
            about = tr(f"course_{task.name}.about")
        else:
            title, about = tr(f"school.{task}"), tr(f"school.{task}_about")
        lit = page.tile(MenuItem("next", _NEXT, self._opener(task)))
        page.icon("play", _NEXT.left + 40, _NEXT.y, 34, GOLD)
        left, width = _NEXT.left + 74, _NEXT.width - 90
        page.text(tr("school.next"), left, _NEXT.top + 22, CAPTION, theme.ICE, Align.LEFT, width)
        page.text(title, left, _NEXT.top + 52, theme.HEADING, GOLD, Align.LEFT, width)
        page.text(about, left, _NEXT.top + 85, SMALL, IVORY if lit else MUTED, Align.LEFT, width)

    def _exam(self, page: Page) -> None:
        tr, grade = self.app.tr, grade_of(self.app.history.summary)
        page.tile(MenuItem(SchoolActivity.EXAM, _EXAM, self.nav.exam))
        grade_seal(page, tr, grade, _EXAM.left + 52, _EXAM.y, 84)
        x, width = _EXAM.right - 66, 116
        page.text(tr("school.exam"), x, _EXAM.y - 15, BUTTON, max_width=width)
        page.text(grade_name(tr, grade), x, _EXAM.y + 17, CAPTION, GOLD, max_width=width)

    def _first_lesson(self, page: Page) -> None:
        box = _lesson_box(0)
        page.tile(MenuItem(SchoolActivity.FIRST_LESSON, box, self.nav.lesson))
        page.piece("RSE", box.x, box.top + 50, 24)
        done = builtin_puzzles.LESSON in self.app.history.summary.solved
        _caption(page, self.app.tr("school.first_lesson"), [done], box)

    def _lesson(self, page: Page, lesson: CourseLesson, box: Box) -> None:
        page.tile(MenuItem(lesson.name, box, self._opener(lesson)))
        chain_diagram(page, lesson.example.results[-1], box.x, box.top + 88, _CELL)
        left = lesson.parts_left(self.app.history.summary.solved)
        _caption(page, self.app.tr(f"course.{lesson.name}"), [part not in left for part in LessonPart], box)


def _lesson_box(index: int) -> Box:
    row, column = divmod(index, _ACROSS)
    return Box.at(
        (column - (_ACROSS - 1) / 2) * _PITCH, 299 + (_LESSON_HEIGHT + 8) * row, _PITCH - 8, _LESSON_HEIGHT
    )


def _caption(page: Page, name: str, parts_done: list[bool], box: Box) -> None:
    """Write a lesson's name at the foot of its tile, over a mark for each part: a tick once all are done."""
    page.text(name, box.x, box.bottom - 32, CAPTION, GOLD if all(parts_done) else IVORY, max_width=box.width)
    if all(parts_done):
        page.icon("check", box.x, box.bottom - 13, 16, GREEN)
        return
    for index, done in enumerate(parts_done):
        x = box.x + 14 * (index - (len(parts_done) - 1) / 2)
        page.icon("dot", x, box.bottom - 13, 18 if done else 11, GREEN if done else theme.DIM)
