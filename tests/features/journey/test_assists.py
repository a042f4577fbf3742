"""What a stage does for somebody who is reading, thinking, or stuck."""

import pytest

from gem_columns.features.journey.stages import all_stages
from gem_columns.features.school.course.lessons import course
from gem_columns.graphics import theme
from gem_columns.rules.recording import Recording
from gem_columns.storage.save_slots import SuspendedGame
from tests.views.frame_reader import Frame
from tests.views.steps import buttons, texts, win_unseen
from tools.sample_games import play_until_lost

STAGES = all_stages()
PYRAMID, WISHES, SLAG_HEAP = STAGES[7], STAGES[9], STAGES[22]
PROMPT = "Your first move starts it."


def finish(driver):
    """Drop every piece where it enters, and wait for the result."""
    while driver.showing == "Play":
        driver.tap("space")
        driver.wait(0.3, dt=0.1)
    driver.wait(0.8, dt=0.1)
    driver.settle()


def lose(driver, stage):
    lost = play_until_lost(Recording(stage.setup)).recording()
    driver.nav.journey_flow.resume(SuspendedGame(lost, stage.save_info()))
    finish(driver)


def test_no_stage_is_lost_or_even_begun_by_somebody_who_is_still_reading(driver):
    for stage in STAGES:
        driver.nav.journey_flow.retry(stage)
        for _ in range(3):
            driver.session.update(60)
        session = driver.session
        assert not (session.over or session.recorder.locks), stage.name
        assert stage.setup.calm or session.match.time == 0, stage.name


def test_the_first_move_is_asked_for_and_is_made_and_starts_the_clock(driver):
    driver.nav.stage_briefing(SLAG_HEAP)
    driver.click("start")
    driver.wait(0.3)
    assert Frame(driver).says(PROMPT, theme.CAPTION, 0.9)
    driver.tap("p", "p")
    driver.wait(5, dt=0.1)
    assert (driver.game.time, PROMPT in texts(driver)) == (0, True)
    driver.tap("left")
    driver.wait(0.5)
    assert (driver.game.falling.column, PROMPT in texts(driver)) == (2, False)
    assert driver.game.time == pytest.approx(500, abs=20)


def test_a_stage_in_which_nothing_falls_has_an_undo_that_is_saved_and_leaves_no_record(launch):
    driver = launch()
    driver.nav.journey_flow.retry(PYRAMID)
    driver.place(1, 0)
    driver.until(lambda: driver.game.falling)
    board = driver.game.board
    for undo in (lambda: driver.tap("u"), lambda: driver.click("undo")):
        driver.wait(0.3)
        driver.place(6, 0)
        driver.settle()
        undo()
        assert (driver.game.placed, driver.game.board) == (1, board)
    driver.settle()
    driver = launch()
    driver.settle()
    assert driver.app.history.summary.totals.games == 0
    driver.click("continue")
    assert (driver.game.placed, driver.game.board) == (1, board)


def test_a_stage_with_a_clock_has_no_undo(driver):
    driver.nav.journey_flow.retry(WISHES)
    driver.tap("space", "u")
    assert (driver.game.placed, "undo" in buttons(driver)) == (1, False)


def test_help_comes_with_the_second_loss_in_a_row_at_the_same_stage(driver):
    offered = []
    for stage in (WISHES, PYRAMID, WISHES, PYRAMID, None, WISHES):
        lose(driver, stage) if stage else win_unseen(driver, [WISHES])
        offered += [buttons(driver) & {"lesson", "slower"}] if stage else []
    assert offered == [set(), set(), {"lesson", "slower"}, {"lesson"}, set()]


def test_every_stage_names_a_lesson_of_the_school():
    assert {stage.lesson for stage in STAGES} <= {"first_lesson", *course()}


@pytest.mark.parametrize(
    ("stage", "label", "shown"),
    [(WISHES, "Lesson: Stairs", "Demonstration"), (STAGES[0], "First lesson", "Lesson")],
)
def test_the_lesson_is_the_stages_own_and_the_school_leads_back_to_the_stage(driver, stage, label, shown):
    for _ in range(2):
        lose(driver, stage)
    assert label in texts(driver)
    driver.click("lesson")
    assert driver.showing == shown
    driver.view.back()
    driver.tap("escape")
    assert (driver.showing, driver.view.stage) == ("StageBriefing", stage)


def test_a_slower_try_stays_slow_for_that_stage_and_changes_no_setting(launch):
    driver = launch()

    def pace():
        driver.until_live()
        driver.tap("left")
        driver.wait(0.1)
        began = driver.game.time
        driver.wait(1, dt=0.1)
        return round((driver.game.time - began) / 1000, 1)

    for _ in range(2):
        lose(driver, WISHES)
    assert "Try at 70% speed" in texts(driver)
    driver.click("slower")
    assert (pace(), driver.session.ranked) == (0.7, False)
    driver.tap("r")
    assert pace() == 0.7
    driver = launch()
    driver.click("continue")
    assert (pace(), driver.session.ranked) == (0.7, False)
    finish(driver)
    driver.click("retry")
    assert pace() == 0.7
    finish(driver)
    driver.click("slower")
    assert pace() == 0.5
    finish(driver)
    assert buttons(driver) & {"lesson", "slower"} == {"lesson"}
    driver.nav.journey_flow.start(WISHES)
    assert (pace(), driver.session.ranked, driver.app.settings.speed) == (1, True, 100)
