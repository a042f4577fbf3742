"""The School and its course, through the real views."""

from contextlib import closing

import pytest

from gem_columns.audio import SoundCue
from gem_columns.cli.records import _progress
from gem_columns.features.achievements.definitions import ACHIEVEMENTS
from gem_columns.features.school.course.hud import AttemptPanels
from gem_columns.features.school.course.lessons import LessonPart, course
from gem_columns.features.school.next_task import SchoolActivity, next_task
from gem_columns.graphics.theme import BODY, HEADING
from gem_columns.rules.board import cycled
from gem_columns.rules.setup import Move
from gem_columns.storage.profile import Profile
from gem_columns.storage.records.queries import RecordsSummary
from tests.views.frame_reader import Frame
from tests.views.steps import buttons
from tools.exam_players import take_exam
from tools.tour.exam import finish_exam
from tools.tour.school import play_exercise, watch_move


def texts(driver):
    return " ".join(text for text, _ in driver.view.page.texts)


def open_part(driver, name, part):
    for earlier in list(LessonPart)[: list(LessonPart).index(part)]:
        driver.app.history.mark_solved(course()[name].progress_key(earlier))
    driver.settle()
    driver.nav.school_lesson(name)
    driver.step()


def play(driver, move):
    """Make a move, and wait until it has been judged, and taken back if it was a slip."""
    driver.place(*move)
    driver.until(lambda: driver.game.falling or driver.game.over, dt=0.1)
    driver.settle()
    driver.wait(1, dt=0.1)


def follow_hints(driver):
    while driver.view.steering:
        driver.tap("h")
        driver.settle()
        hint, piece = driver.session.hint, driver.game.falling.piece
        play(driver, Move(hint.column, next(n for n in range(3) if cycled(piece, n) == hint.piece)))


def go_on(driver):
    driver.wait(1, dt=0.1)
    driver.tap("enter")


def words_fit(driver):
    """Whether the words end above the diagram or the foot of their panel."""
    lowest = max(box.bottom for _, box in driver.view.page.texts if box.x < -170)
    return lowest < (620 if driver.view.steering else 490)


@pytest.mark.parametrize("language", ["en", pytest.param("ko", marks=pytest.mark.slow)])
def test_a_new_folder_goes_through_every_lesson_by_following_what_is_offered(driver, language, monkeypatch):
    monkeypatch.setattr("gem_columns.features.school.course.attempt.with_new_seed", lambda setup: setup)
    driver.app.change(language=language)
    driver.click("school", "elevator")
    for number, lesson in enumerate(course().values(), 1):
        for _ in lesson.example.moves:
            assert driver.showing == "Demonstration" and words_fit(driver), lesson.name
            watch_move(driver)
        assert words_fit(driver), lesson.name
        for part in list(LessonPart)[1:]:
            go_on(driver)
            assert driver.hud(AttemptPanels).links[:2] == (lesson, part) and words_fit(driver)
            exercise = lesson.exercise(part)
            play_exercise(driver, exercise) if exercise else follow_hints(driver)
        driver.settle()
        go_on(driver)
        if number == 3:  # an exam is offered, but can wait
            assert next_task(driver.app.history.summary, 0) is SchoolActivity.EXAM
            driver.click("seesaw")
        else:
            driver.tap("enter")
    assert driver.session.save_info.table == "exam"
    driver.settle()
    with closing(Profile(driver.profile.folder.path)) as reopened:
        summary = reopened.history.summary
        assert not any(lesson.parts_left(summary.solved) for lesson in course().values())


def test_lessons_are_not_counted_as_puzzles(driver):
    for lesson in course().values():
        for part in LessonPart:
            driver.app.history.mark_solved(lesson.progress_key(part))
    driver.settle()
    assert _progress(driver.profile, None)["puzzles"] == 0
    assert not any(each.count(driver.app.history.summary) for each in ACHIEVEMENTS if "puzzles" in each.name)


def test_a_demonstration_waits_for_the_player_numbers_its_chain_and_can_step_back(driver):
    open_part(driver, "stairs", LessonPart.WATCH)
    driver.wait(5, dt=0.1)
    assert (driver.game.placed, driver.game.falling.column) == (0, 1)
    for _ in range(3):
        watch_move(driver)
    driver.wait(1.5, dt=0.1)
    assert Frame(driver).steps() == {(1, 3): 2, (2, 3): 2, (3, 2): 2, (2, 1): 1, (3, 1): 1, (4, 1): 1}
    driver.click("previous")
    assert driver.game.placed == 2 and "The last stair" in texts(driver)


@pytest.mark.parametrize(
    ("name", "part", "sound_moves", "slip", "says"),
    [
        ("stairs", LessonPart.GUIDED, 2, Move(6, 0), "Not there."),
        ("stairs", LessonPart.UNAIDED, 2, Move(1, 0), "could not be finished"),
        ("stairs", LessonPart.FIND, 0, Move(1, 0), "That set nothing off."),
        ("behind", LessonPart.UNAIDED, 0, Move(3, 0), "too soon"),
    ],
)
def test_a_slip_costs_one_undo_is_explained_and_twice_brings_a_hint(
    driver, name, part, sound_moves, slip, says
):
    open_part(driver, name, part)
    exercise = course()[name].exercise(part)
    for move in exercise.moves[:sound_moves]:
        play(driver, move)
    before = driver.game.board
    for hinted in (False, True):
        play(driver, slip)
        assert (driver.game.board, driver.game.placed, bool(driver.session.hint)) == (
            before,
            sound_moves,
            hinted,
        )
    assert says in texts(driver) and [each.cue for each in driver.speaker.heard].count(SoundCue.MISS) == 2
    play_exercise(driver, exercise)
    driver.wait(3, dt=0.1)
    assert Frame(driver).says("Lesson done!" if part is LessonPart.FIND else "Well done!", HEADING)


def test_undo_shows_the_hint_of_the_earlier_piece(driver):
    open_part(driver, "stairs", LessonPart.GUIDED)
    example = course()["stairs"].example
    for move in (*example.moves[:-2], Move(6, 0), Move(6, 0), example.moves[-2]):
        play(driver, move)
    driver.click("undo")
    hint, wanted = driver.session.hint, example.placements[-2]
    assert (hint.column, hint.piece) == (wanted.column, wanted.piece)


def test_another_way_to_the_same_form_is_accepted(driver):
    open_part(driver, "stairs", LessonPart.UNAIDED)
    for column, cycles in course()["stairs"].unaided.moves:
        play(driver, Move(7 - column, cycles))
    assert "Well done!" in texts(driver) and SoundCue.MISS not in [each.cue for each in driver.speaker.heard]


def test_a_form_that_is_to_be_found_is_not_numbered(driver):
    open_part(driver, "stairs", LessonPart.FIND)
    driver.wait(0.5)
    assert Frame(driver).steps() == {}


def test_filling_the_well_in_free_play_goes_back_to_where_there_was_room(driver):
    open_part(driver, "four", LessonPart.UNAIDED)
    while not driver.hud(AttemptPanels).attempt.slip:
        play(driver, Move(3, 0))
    driver.wait(3, dt=0.1)
    assert (9 <= len(driver.game.board[2]) < 12, driver.game.over) == (True, None)
    assert Frame(driver).says("That filled the well. Clear", BODY)


def test_the_school_leads_to_everything_and_back_to_where_it_was_entered(driver):
    driver.click("play")
    assert len(buttons(driver) - {"back", "start_level", "speed", "kinds", "calm"}) <= 9
    driver.click("school")
    for name, view in (("puzzles", "PuzzleChapters"), ("drills", "Drills"), ("rush", "Dialog")):
        driver.click(name)
        assert driver.showing == view
        driver.tap("escape")
    driver.tap("escape")
    assert (driver.showing, driver.view.menu.focus) == ("ModeSelect", "school")
    driver.tap("escape")
    driver.click("school", "back")
    assert driver.showing == "Title"


def test_an_earlier_visit_does_not_decide_where_the_school_leads_back(driver):
    driver.click("play", "school", "back", "back")
    driver.nav.lesson()  # as a game's result suggests
    driver.tap("escape")
    driver.click("leave", "back")
    assert driver.showing == "Title"


def test_an_exam_that_earns_no_grade_does_not_hold_up_the_course(driver):
    lessons = list(course().values())
    for lesson in lessons[:3]:
        for part in LessonPart:
            driver.app.history.mark_solved(lesson.progress_key(part))
    finish_exam(driver, take_exam("random", 1))
    driver.settle()
    assert driver.view.earned is None and next_task(driver.app.history.summary, 0) is lessons[3]


def test_there_is_always_one_next_thing():
    newcomer = RecordsSummary(loaded=True)
    assert next_task(newcomer, 5) is SchoolActivity.FIRST_LESSON
    assert next_task(RecordsSummary(solved=frozenset({"lesson"}), loaded=True), 5) is course()["elevator"]
