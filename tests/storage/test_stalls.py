"""A save waits for no read and for no worker, and neither does the exit."""

import os
from contextlib import closing, contextmanager, suppress
from datetime import date
from threading import Event

import pytest

from gem_columns.background import in_one_slice
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.puzzles.user_puzzles import UserPuzzles
from gem_columns.features.school.drills import drill_log
from gem_columns.features.school.drills.drill_log import DrillGrade, DrillLog
from gem_columns.features.school.drills.drill_log_file import DrillLogFile
from gem_columns.storage import gamefile
from gem_columns.storage.data_folder import TaskQueue
from gem_columns.storage.profile import Profile
from tests.storage.helpers import begun, scores, until


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr("gem_columns.storage.data_folder.READ_TIMEOUT_SECONDS", 0.05)
    monkeypatch.setattr("gem_columns.background._CLOSE_TIMEOUT_SECONDS", 0.05)


@contextmanager
def never_answering(path):
    """A named pipe, which holds up whoever opens it as a dead network drive would."""
    path.parent.mkdir(exist_ok=True)
    os.mkfifo(path)
    try:
        yield
    finally:
        with suppress(OSError):
            os.close(os.open(path, os.O_WRONLY | os.O_NONBLOCK))


def saves_everything(profile, home):
    profile.saves.finish(ended := begun(pieces=1))
    profile.saves.save(begun(pieces=3))
    profile.change(music=10)
    profile.history.mark_solved("lines/1")
    UserPuzzles(profile.folder).save(builtin_puzzles.all_puzzles()[0].setup())
    files = ("suspended/endless.json", "settings.toml", "solved.txt", "puzzles/001.json")
    until(lambda: all((home / name).exists() for name in (*files, f"replays/{ended.save_info.replay_name}")))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
@pytest.mark.parametrize("name", ["drills.jsonl", "replays/endless-a.json", "puzzles/a.json", "dropped.json"])
def test_one_file_that_never_answers_holds_up_no_save_and_no_exit(home, worker, name):
    with never_answering(home / name), closing(Profile(home, worker)) as profile:
        DrillLogFile(profile.folder).refresh()
        profile.folder.read_async(lambda: gamefile.read(home / "dropped.json"))
        saves_everything(profile, home)
        until(lambda: scores(profile) == [24])
    assert profile.folder.closed


def test_a_worker_that_is_stuck_holds_up_no_save_and_no_exit(start, home, worker):
    stuck, freed = Event(), Event()
    worker.start(in_one_slice(lambda: (stuck.set(), freed.wait(60))))
    assert stuck.wait(30)
    with closing(worker), worker.paused(), closing(Profile(home, worker)) as profile:
        saves_everything(profile, home)
    assert not freed.is_set()
    freed.set()
    assert scores(start()) == [24]


def test_a_grade_is_saved_while_the_drills_are_still_being_read(start, home, monkeypatch):
    drills, read = DrillLogFile(start().folder), Event()
    monkeypatch.setattr(drill_log, "from_lines", lambda *_: (read.wait(30), (DrillLog(), set()))[1])
    drills.refresh()
    drills.add(DrillLog(grades={("lines/1", date(2027, 1, 4)): DrillGrade.SOLVED}))
    until(lambda: (home / "drills.jsonl").exists() and "lines/1" in (home / "drills.jsonl").read_text())
    assert drills.drill_log is None
    read.set()


def test_after_a_bug_in_a_task_closing_still_saves_everything(start, home):
    profile = Profile(home)
    TaskQueue(profile.folder).submit(lambda: 1 / 0)
    until(lambda: not any(queue.busy for queue in list(profile.folder.queues)))
    profile.saves.save(game := begun())
    profile.change(music=10)
    with pytest.raises(ZeroDivisionError):
        profile.close()
    assert gamefile.read(home / "suspended" / "endless.json").recording == game.recording
    assert start().settings.music == 10
