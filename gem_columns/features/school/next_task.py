"""Chooses the one thing that the School offers a player next."""

from enum import StrEnum, auto

from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.school.course.lessons import CourseLesson, course, lessons_left
from gem_columns.features.school.first_lesson.newcomer import needs_the_lesson
from gem_columns.storage.records.queries import RecordsSummary
from gem_columns.storage.save_info import RUSH

_LESSONS_BEFORE_AN_EXAM = 3  # so that a first grade comes in the first evening


class SchoolActivity(StrEnum):
    """Something to do in the School, other than a lesson of the course."""

    FIRST_LESSON = auto()
    PUZZLES = auto()
    DRILLS = auto()
    RUSH = auto()
    EXAM = auto()


def next_task(summary: RecordsSummary, drills_due: int) -> CourseLesson | SchoolActivity:
    """Return the first that applies: the controls, the course, today's drills, and then what is untried."""
    left = lessons_left(summary.solved)
    if needs_the_lesson(summary) and len(left) == len(course()):
        return SchoolActivity.FIRST_LESSON
    if not summary.exams and len(course()) - len(left) == _LESSONS_BEFORE_AN_EXAM:
        return SchoolActivity.EXAM
    if left:
        return left[0]
    if not summary.exams:
        return SchoolActivity.EXAM
    if drills_due:
        return SchoolActivity.DRILLS
    if not summary.best(RUSH):
        return SchoolActivity.RUSH
    if any(puzzle.id not in summary.solved for puzzle in builtin_puzzles.all_puzzles()):
        return SchoolActivity.PUZZLES
    return SchoolActivity.EXAM
