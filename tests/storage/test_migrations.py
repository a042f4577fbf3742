"""The records of every earlier format come forward whole, whatever happens on the way."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gem_columns.storage.records import sqlite_file
from tests.storage.helpers import finish, sql, told

ROOT = Path(__file__).parents[2]
NEWEST = sqlite_file.FORMAT

KILLED = """
import os, pathlib, sys
from gem_columns.storage.profile import Profile

replace = pathlib.Path.replace
pathlib.Path.replace = lambda old, new: os._exit(9) if new.name == sys.argv[2] else replace(old, new)
Profile(pathlib.Path(sys.argv[1]))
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
    assert [result.table for result in profile.history.summary.replays] == [row[1] for row in old_rows[::-1]]


def test_games_keep_their_order_though_the_clock_was_set_back(start, home, old_rows):
    sql(home, "UPDATE games SET ended_at = '2999-01-01T00:00:00' WHERE rowid = 1")
    profile = start()
    latest = finish(profile).save_info.id
    assert [result.id for result in profile.history.summary.replays] == [
        latest,
        *(r[0] for r in old_rows[::-1]),
    ]


@pytest.mark.parametrize("writing", ["records.sqlite3", "records.backup.sqlite3"])
def test_killed_half_way_it_is_done_again(start, home, old_rows, writing):
    assert subprocess.run([sys.executable, "-c", KILLED, home, writing], cwd=ROOT).returncode == 9
    assert (told(start()), rows(home), sql(home, "PRAGMA user_version")) == ([], old_rows, [(NEWEST,)])


def test_once_it_has_been_opened_an_old_folder_outlasts_the_loss_of_its_records(start, home, old_rows):
    shutil.rmtree(home / "replays")  # as version 1 pruned them
    start().close()
    (home / "records.sqlite3").unlink()
    assert start().history.summary.solved == {"lesson", "lines/1"}
    assert rows(home) == [(*row[:-1], 0) for row in old_rows]


def test_an_old_row_with_a_bad_time_is_mended_and_one_of_nonsense_comes_back_from_its_replay(
    start, home, old_rows
):
    sql(home, "UPDATE games SET ended_at = 'some day' WHERE rowid = 1")
    sql(home, "UPDATE games SET score = -1 WHERE rowid = 3")
    results = {result.id: result for result in start().history.summary.replays}
    assert results[old_rows[0][0]].ended_at == "1970-01-01T00:00:00"
    assert results[old_rows[2][0]].score == old_rows[2][7]


def test_a_damaged_file_of_format_1_is_kept_and_its_games_come_back_from_the_replays(start, home, old_rows):
    data = (home / "records.sqlite3").read_bytes()
    (home / "records.sqlite3").write_bytes(damaged := data[:4096] + bytes(4096) + data[8192:])
    assert told(start()) == [("damaged", "records.sqlite3.damaged-1")]
    assert sorted(row[0] for row in rows(home)) == sorted(row[0] for row in old_rows)
    assert (home / "records.sqlite3.damaged-1").read_bytes() == damaged
