"""Tour the exam: its start and its last pieces, each kind of result, and a grade's drills."""

from collections.abc import Iterator
from datetime import date, timedelta

from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.storage.records.replay_files import EndedGame
from gem_columns.storage.save_info import EXAM, SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from tools.driver import Driver
from tools.exam_players import take_exam
from tools.tour.steps import shown


def resume_exam(driver: Driver, recording: Recording) -> None:
    """Play on from the end of an exam's recording, as Continue does."""
    game = SuspendedGame(recording, SaveInfo(EXAM, EXAM, ranked=False))
    driver.nav.exam_flow.play(game, driver.nav.stack.link_back())
    driver.step()


def finish_exam(driver: Driver, recording: Recording) -> None:
    """Let the last move of a whole exam resolve, and wait for its grade to be awarded."""
    resume_exam(driver, recording.before(recording.inputs[-1].time + 1))
    driver.until(lambda: driver.showing == "ExamResult", dt=0.1)
    driver.settle()
    driver.wait(1.2, dt=0.1)


def store_exam(driver: Driver, recording: Recording, day: date) -> None:
    """Put an exam into the records, as if it had been taken on that day."""
    save_info = SaveInfo(EXAM, EXAM, ranked=False)
    driver.app.history.add(EndedGame(recording, save_info, "", ended_at=f"{day}T12:00:00"))
    driver.settle()


def _graded_drills(driver: Driver, exam: Recording) -> Iterator[str]:
    store_exam(driver, exam, date.today() - timedelta(1))
    driver.nav.drills()
    yield shown(driver, "exam-drills")
    driver.click("drill 4")
    yield shown(driver, "exam-drill")
    driver.nav.title()


def visit(driver: Driver) -> Iterator[str]:
    driver.nav.exam()
    yield shown(driver, "exam-start")
    driver.place(1, 0)
    driver.nav.title()
    driver.nav.exam()
    yield shown(driver, "exam-unfinished")
    driver.nav.title()
    driver.app.saves.abandon(EXAM)
    strong = take_exam("hard", 1)
    for name, exam in (("none", take_exam("random", 1)), ("new", strong), ("lower", take_exam("easy", 1))):
        finish_exam(driver, exam)
        yield shown(driver, f"exam-result-{name}")
        driver.click("leave")
    yield from _graded_drills(driver, strong)
    resume_exam(driver, strong.before(MatchRecorder(strong).locks[-3][1].entered_at))
    yield shown(driver, "exam-last-pieces")
    driver.nav.replay(strong)
    yield shown(driver, "exam-replay")
