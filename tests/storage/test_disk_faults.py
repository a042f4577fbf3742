"""A disk that is slow, locked or failing holds up no screen, and loses nothing once it is well again."""

import errno
import os
import sqlite3
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from threading import Event, current_thread, main_thread

import pytest

from gem_columns.rules.playback import final_state
from gem_columns.storage import gamefile
from gem_columns.storage.data_folder import TaskQueue
from tests.storage.helpers import begun, finish, rename, scores, sql, told, until


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr("gem_columns.storage.records.sqlite_file._LOCK_WAIT_SECONDS", 0.01)
    monkeypatch.setattr("gem_columns.storage.disk.sleep", lambda _: None)


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home / "records.sqlite3")) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def full_disk():
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def connect(path, *args, real=sqlite3.connect, **options):
        if isinstance(path, Path):
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error
        return real(path, *args, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        patch.setattr(sqlite3, "connect", connect)
        yield


def test_after_a_passing_fault_everything_is_saved_unasked(start, home, monkeypatch):
    monkeypatch.setattr("gem_columns.storage.data_folder.RETRY_SECONDS", 0.02)
    profile, next_game = start(name="Ruby"), begun(pieces=3)
    finish(profile, magic=1)
    profile.saves.save(game := begun())
    profile.flush()
    with full_disk():
        profile.saves.abandon("endless")
        rename(profile, game, "Opal")
        profile.history.mark_solved("lines/1")
        profile.change(music=10)
        profile.saves.save(next_game)
        profile.flush()
        assert (scores(profile), profile.history.summary.solved) == ([184, 42], {"lines/1"})
    until(lambda: (home / "settings.toml").exists() and sql(home, "SELECT * FROM solved"))
    until(lambda: len(list(home.glob("replays/*.json"))) == 2 and (home / "solved.txt").exists())
    later = start()
    assert (later.saves.games, later.settings.music) == ({"endless": next_game}, 10)
    replays = later.history.summary.replays
    assert [gamefile.read(later.history.replay_path(result)).meta["name"] for result in replays] == [
        "Opal",
        "Ruby",
    ]
    assert [(result.name, result.score) for result in replays] == [("Opal", 42), ("Ruby", 184)]
    assert [notice.key for notice in profile.folder.notices] == ["cannot_save"]


def test_a_run_beside_a_locked_database_has_its_records_and_loses_none(start, home):
    finish(start(), magic=1)
    with locked(home):
        profile = start()
        finish(profile, magic=2)
        profile.history.mark_solved("lines/1")
        profile.close()
    later = start()
    assert scores(profile) == scores(later) == [308, 184]
    assert (later.history.summary.solved, told(profile), told(later)) == (
        {"lines/1"},
        [],
        [("records_restored",)],
    )


def test_no_screen_waits_for_the_disk(start, worker, monkeypatch):
    start().saves.save(game := begun())
    start()
    disk_answers = Event()

    def slow(real):
        def call(*args, **options):
            if args[0] != ":memory:":
                assert current_thread() is not main_thread()
                assert disk_answers.wait(30)
            return real(*args, **options)

        return call

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", slow(sqlite3.connect))
        patch.setattr(Path, "stat", slow(Path.stat))
        try:
            profile = start(worker)
            profile.saves.refresh()
            profile.saves.save(game)
            assert profile.saves.games == {"endless": game}
            profile.saves.finish(game, final_state(game.recording))
            profile.saves.abandon("timed")
            rename(profile, game, "Opal")
            profile.history.mark_solved("lines/1")
            profile.change(music=10)
            assert (profile.saves.games, scores(profile), profile.streak(date.today())) == ({}, [], 0)
        finally:
            disk_answers.set()
        profile.flush()
    assert (profile.saves.games, scores(profile)) == ({}, [42])


@pytest.mark.parametrize("operation", ["replace", "unlink"])
def test_a_file_that_a_virus_scanner_holds_for_a_moment_is_waited_for(start, home, monkeypatch, operation):
    (home / "settings.toml").write_text("]]]")
    real, tries = getattr(Path, operation), []

    def held(path, *args, **options):
        tries.append(path)
        if tries.count(path) % 3:
            error = PermissionError(errno.EACCES, "in use by another process")
            error.winerror = 32
            raise error
        return real(path, *args, **options)

    monkeypatch.setattr(Path, operation, held)
    profile = start()
    profile.saves.save(begun())
    profile.saves.abandon("endless")
    profile.flush()
    assert "cannot_save" not in [notice.key for notice in profile.folder.notices]
    assert (scores(profile), list(home.glob("suspended/*"))) == ([42], [])
    assert (home / "settings.toml.damaged-1").read_text() == "]]]"


def test_a_bug_on_the_storage_thread_is_raised_on_the_games(start):
    profile = start()
    with pytest.raises(ZeroDivisionError):
        TaskQueue(profile.folder).submit(lambda: 1 / 0)
        profile.flush()
