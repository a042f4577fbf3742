"""The records of every earlier format come forward whole, whatever happens on the way."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gem_columns.storage import migrations
from tests.storage.games import finish, sql, told

ROOT = Path(__file__).parents[2]
NEWEST = len(migrations.STEPS)

KILLED = """
import os, sqlite3, sys
from gem_columns.storage import migrations

db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 0")
db.set_trace_callback(lambda statement: statement.startswith(sys.argv[2]) and os._exit(9))
migrations.migrate(db)
"""


@pytest.fixture
def old_rows(home):
    shutil.copytree(ROOT / "tests/fixtures/format-1/home", home, dirs_exist_ok=True)
    return sql(home, "SELECT * FROM games")


def rows(home):
    """The columns that format 1 had."""
    return [row[:18] for row in sql(home, "SELECT * FROM games")]


def test_format_1_comes_forward_row_for_row(start, home, old_rows):
    profile = start()
    assert (sql(home, "PRAGMA user_version"), rows(home), told(profile)) == ([(NEWEST,)], old_rows, [])
    assert [result.table for result in profile.archive.summary.replays] == [row[1] for row in old_rows[::-1]]


def test_games_keep_their_order_though_the_clock_was_set_back(start, home, old_rows):
    sql(home, "UPDATE games SET ended_at = '2999-01-01T00:00:00' WHERE rowid = 1")
    profile = start()
    latest = finish(profile).filing.id
    assert [result.id for result in profile.archive.summary.replays] == [
        latest,
        *(r[0] for r in old_rows[::-1]),
    ]


@pytest.mark.parametrize("statement", ["UPDATE games SET filed_at", "PRAGMA user_version =", "COMMIT"])
def test_killed_half_way_it_is_done_again(start, home, old_rows, statement):
    killed = subprocess.run([sys.executable, "-c", KILLED, home / "records.sqlite3", statement], cwd=ROOT)
    assert killed.returncode == 9
    assert (told(start()), rows(home), sql(home, "PRAGMA user_version")) == ([], old_rows, [(NEWEST,)])


def test_a_copy_that_waited_for_its_turn_does_not_take_the_step_again(home, old_rows):
    path = home / "records.sqlite3"
    with closing(sqlite3.connect(path)) as slow, closing(sqlite3.connect(path)) as quick:
        slow.set_trace_callback(lambda statement: "BEGIN" in statement and migrations.migrate(quick))
        migrations.migrate(slow)
        assert quick.total_changes and not slow.total_changes
    assert rows(home) == old_rows


def test_each_step_stands_or_falls_by_itself(home, old_rows, monkeypatch):
    steps = [*migrations.STEPS, ["CREATE TABLE medals (name TEXT)"], ["DELETE FROM games", "nonsense"]]
    monkeypatch.setattr(migrations, "STEPS", steps)
    with closing(sqlite3.connect(home / "records.sqlite3")) as db, pytest.raises(sqlite3.Error):
        migrations.migrate(db)
    assert (sql(home, "PRAGMA user_version"), rows(home)) == ([(NEWEST + 1,)], old_rows)


@pytest.mark.parametrize(("page", "claimed"), [(1, 1), (3, 1), (4, 1), (4, 0), (4, NEWEST)])
def test_a_damaged_file_of_format_1_is_salvaged(start, home, old_rows, page, claimed):
    shutil.rmtree(home / "replays")
    sql(home, f"PRAGMA user_version = {claimed}")
    data = (home / "records.sqlite3").read_bytes()
    (home / "records.sqlite3").write_bytes(
        damaged := data[: (page - 1) * 4096] + bytes(4096) + data[page * 4096 :]
    )
    assert (start().archive.summary.solved, rows(home)) == ({"lesson", "lines/1"}, old_rows)
    assert (home / "records.sqlite3.damaged-1").read_bytes() == damaged
