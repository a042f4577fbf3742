"""The exam through the real views: what is seen and heard, and what is kept."""

import json
from dataclasses import replace

import pytest

from gem_columns.audio import SoundCue
from gem_columns.cli import main
from gem_columns.features.school.exam import flow, grades
from gem_columns.features.school.exam.grades import GRADES, grade_for, grade_of
from gem_columns.features.school.exam.hud import SEAL_SIZE
from gem_columns.features.school.exam.terms import LAST_PIECES, PIECES
from gem_columns.features.school.exam.view import SEAL
from gem_columns.features.school.exam.widgets import seal_texture
from gem_columns.rules.board import cycled
from gem_columns.rules.playback import final_state
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.storage.settings import GhostMode
from tests.views.frame_reader import Frame
from tests.views.steps import buttons, catch_up, heard, texts
from tools.exam_players import take_exam
from tools.tour.exam import finish_exam, resume_exam


@pytest.fixture(scope="module")
def exam():
    return take_exam("normal", 1)


def earned_by(recording):
    game = final_state(recording).games[0]
    return grade_for(game.best_chain, game.score)


def seal_seen(driver, size):
    """Returns a function that says whether a grade's seal is in the frame."""
    driver.wait(0.3, dt=0.1)
    catch_up(driver)
    frame, pixels = Frame(driver), driver.view.page.px(size)
    return lambda grade: bool(frame.find(seal_texture(driver.app.tr, grade, pixels), likeness=0.93))


def play_by_keys(driver, locks):
    for _, lock in locks:
        driver.until(lambda: driver.game.falling, dt=0.1)
        driver.wait(0.2, dt=0.1)  # an instant drop would be taken for one meant for the last piece
        orders = [cycled(driver.game.falling.piece, times) for times in range(3)]
        driver.place(lock.column, orders.index(lock.piece))


def test_a_new_folder_takes_an_exam_by_keys_across_a_restart_and_keeps_its_grade(
    launch, tmp_path, exam, monkeypatch, capsys
):
    monkeypatch.setattr(flow, "with_new_seed", lambda setup: replace(setup, seed=exam.setup.seed))
    locks, grade = MatchRecorder(exam).locks, earned_by(exam)
    driver = launch()
    assert grade_of(driver.app.history.summary) is None
    driver.nav.school()
    driver.click("exam")
    assert seal_seen(driver, SEAL_SIZE)(None)
    play_by_keys(driver, locks[:15])

    driver = launch()
    assert "Continue: Grade exam" in texts(driver)
    driver.click("continue")
    play_by_keys(driver, locks[15 : PIECES - LAST_PIECES])
    assert SoundCue.TICK not in heard(driver)
    play_by_keys(driver, locks[PIECES - LAST_PIECES :])
    assert heard(driver).count(SoundCue.TICK) == LAST_PIECES
    driver.until(lambda: driver.showing == "ExamResult", dt=0.1)
    driver.wait(1, dt=0.1)
    seen = seal_seen(driver, SEAL.width)
    assert seen(grade) and not seen(GRADES[grade.rank + 2]) and not seen(None)
    assert f"You are {grade.name(driver.app.tr)}!" in texts(driver) and SoundCue.RECORD in heard(driver)
    driver.click("lesson")
    assert driver.showing != "ExamResult"
    assert driver.app.tr(f"course.{GRADES[grade.rank].lesson}") in texts(driver)
    driver.nav.school()
    assert grade.name(driver.app.tr) in texts(driver)

    driver.close()
    for records in tmp_path.glob("records*.sqlite3"):
        records.unlink()  # the replay is enough
    monkeypatch.setenv("GEM_COLUMNS_HOME", str(tmp_path))
    assert main(["records", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["grade"] == grade.name(driver.app.tr)


def test_a_worse_exam_loses_nothing_and_is_not_celebrated(driver, exam):
    finish_exam(driver, exam)
    driver.click("leave")
    driver.speaker.heard.clear()
    finish_exam(driver, take_exam("easy", 2))
    assert grade_of(driver.app.history.summary) == earned_by(exam)
    assert SoundCue.MEDAL in heard(driver) and SoundCue.RECORD not in heard(driver)


@pytest.mark.parametrize(("grades_left", "main"), [(True, "lesson"), (False, "retry")])
def test_the_main_action_is_the_next_grades_lesson_if_there_is_one(
    driver, exam, monkeypatch, grades_left, main
):
    if not grades_left:
        monkeypatch.setattr(grades, "GRADES", GRADES[:1])
    finish_exam(driver, exam)
    assert driver.view.page.focused().name == main


def test_an_eased_mark_raises_the_grade_of_an_exam_already_taken(driver, exam, monkeypatch):
    finish_exam(driver, exam)
    before = grade_of(driver.app.history.summary)
    eased = [grade._replace(chain=grade.chain // 2, score=grade.score // 2) for grade in GRADES]
    monkeypatch.setattr(grades, "GRADES", eased)
    assert grade_of(driver.app.history.summary).rank > before.rank


def test_time_costs_nothing_and_no_help_is_to_be_had(launch):
    driver = launch(ghost=GhostMode.CHAINS, speed=50)
    driver.nav.exam()
    driver.place(1, 0)
    driver.until(lambda: driver.game.falling, dt=0.1)
    session, falling = driver.session, driver.game.falling
    driver.tap("h", "backspace", "u")
    driver.view.update(3600)
    catch_up(driver)
    assert (driver.showing, driver.game.falling, driver.game.placed) == ("Play", falling, 1)
    assert not (session.hint or session.shows_chain or session.chain_preview or "hint" in buttons(driver))


def test_the_route_offers_to_resume_and_an_exam_given_up_keeps_what_it_had_earned(driver, exam):
    driver.click("records")
    opener, part = driver.view, exam.before(MatchRecorder(exam).locks[30][1].entered_at + 1)
    resume_exam(driver, part)
    driver.tap("escape")
    driver.click("leave")
    assert driver.view is opener
    driver.nav.exam()
    driver.click("resume")
    assert driver.game.placed == 30
    driver.tap("r")
    driver.click("restart")
    catch_up(driver)
    assert driver.game.placed == 0 and driver.session.match.setup.seed != exam.setup.seed
    assert grade_of(driver.app.history.summary) == earned_by(part) is not None
    driver.tap("escape")
    driver.click("leave")
    assert driver.view is opener


def test_playing_known_pieces_again_from_a_replay_earns_no_grade(driver, exam):
    driver.nav.take_over(exam.before(exam.inputs[-1].time + 1))
    driver.until(lambda: driver.showing == "GameOver", dt=0.1)
    catch_up(driver)
    assert grade_of(driver.app.history.summary) is None


def test_the_result_leads_to_the_review_and_to_a_replay_with_the_exams_panels(driver, exam):
    finish_exam(driver, exam)
    driver.click("review")
    catch_up(driver)
    assert driver.showing == "Review"
    driver.tap("escape")
    driver.click("replay")
    assert {"Grade exam", "Replay", "Grade so far"} <= texts(driver)
