"""Assembles the game of the first lesson."""

from functools import partial

from gem_columns.features.school.first_lesson.hud import LessonPanels
from gem_columns.features.school.first_lesson.tasks import Lesson
from gem_columns.ui.context import AppContext
from gem_columns.ui.hall_selection import STUDY_HALL
from gem_columns.ui.page import NavLink
from gem_columns.ui.session_observers import RumbleFeedback


def start_lesson(app: AppContext) -> None:
    nav, lesson = app.nav, Lesson(app.history)
    lesson.session.observers.append(RumbleFeedback(lesson.session, app))
    leave = NavLink("school.title", nav.school)
    pause = partial(nav.pause, nav.lesson, leave)
    nav.play(lesson.session, [LessonPanels(app, lesson, pause)], leave, pause=pause, hall=STUDY_HALL)
