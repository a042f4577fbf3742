"""Assembles the game of each part of a lesson, and leads from one part to the next."""

from functools import partial

from gem_columns.audio import SoundCue
from gem_columns.features.school.course.attempt import ExerciseAttempt, FreeBuild, LessonAttempt
from gem_columns.features.school.course.demonstration import LessonDemonstration
from gem_columns.features.school.course.hud import AttemptPanels, DemonstrationPanels, LessonLinks
from gem_columns.features.school.course.lessons import CourseLesson, LessonPart, course
from gem_columns.ui.context import AppContext
from gem_columns.ui.hall_selection import STUDY_HALL
from gem_columns.ui.page import NavLink
from gem_columns.ui.session_observers import RumbleFeedback


def start_course_lesson(app: AppContext, name: str) -> None:
    """Open a lesson at its first part that is not done, or if all are, at the beginning."""
    lesson = course()[name]
    _start_part(app, lesson, next(iter(lesson.parts_left(app.history.summary.solved)), LessonPart.WATCH))


def _start_part(app: AppContext, lesson: CourseLesson, part: LessonPart) -> None:
    nav, leave = app.nav, NavLink("school.title", partial(app.nav.school, lesson.name))
    links = LessonLinks(lesson, part, _link_onward(app, lesson, part), leave)

    def finish() -> None:
        app.history.mark_solved(lesson.progress_key(part))
        if part is LessonPart.FIND:
            app.audio.play(SoundCue.STAR)

    pause = partial(nav.pause, partial(_start_part, app, lesson, part), leave)
    if part is LessonPart.WATCH:
        demonstration = LessonDemonstration(lesson.example, finish)
        hud = DemonstrationPanels(app, demonstration, links)
        nav.play(demonstration.session, [hud], leave, pause=lambda: None, hall=STUDY_HALL)
        return
    attempt: LessonAttempt
    if exercise := lesson.exercise(part):
        attempt = ExerciseAttempt(lesson, part, exercise, app.worker, finish)
    else:
        attempt = FreeBuild(lesson.example.chain, app.worker, finish)
    attempt.session.observers.append(RumbleFeedback(attempt.session, app))
    nav.play(
        attempt.session, [AttemptPanels(app, attempt, links, pause)], leave, pause=pause, hall=STUDY_HALL
    )


def _link_onward(app: AppContext, lesson: CourseLesson, part: LessonPart) -> NavLink:
    """Return the link to a lesson's next part, or after its last, to the School's next thing to do."""
    later = list(LessonPart)[list(LessonPart).index(part) + 1 :]
    if later:
        return NavLink(f"course.on_to_{later[0]}", partial(_start_part, app, lesson, later[0]))
    return NavLink("course.finish", app.nav.school)
