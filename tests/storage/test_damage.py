"""Damaged records give up every row that can be read, and damage of any kind is noticed."""

import shutil
from contextlib import closing

import pytest

from gem_columns.storage.profile import Profile
from tests.storage.games import finish, put_replays, scores, sql, told

PAGE = 4096
SET_ASIDE = [("damaged", "records.sqlite3.damaged-1")]


@pytest.fixture
def path(start, home):
    """Records of three games and a puzzle."""
    profile = start(name="Ruby")
    profile.archive.mark_solved("lines/1")
    for magic in range(3):
        finish(profile, magic)
    profile.close()
    return home / "records.sqlite3"


def test_whichever_page_is_zeroed_only_its_own_rows_are_lost(start, home, path):
    rest = ", ".join(column[1] for column in sql(home, "PRAGMA table_info(games)")[1:])
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1000 UNION SELECT i + 1 FROM n WHERE i < 1199)"
    sql(home, f"INSERT INTO games {numbers} SELECT 'copy-' || i, {rest} FROM games, n WHERE games.rowid = 1")
    sql(home, "DELETE FROM games WHERE rowid <= 3")
    sql(home, "VACUUM")
    shutil.rmtree(home / "replays")
    data, rows = path.read_bytes(), sql(home, "SELECT * FROM games")
    for at in range(0, len(data), PAGE):
        page = data[at : at + PAGE]
        path.write_bytes(data[:at] + bytes(PAGE) + data[at + PAGE :])
        with closing(Profile(home)) as profile:
            assert [notice.key for notice in profile.folder.notices] == ["damaged"]
        holds_rows = page[0] == 13
        assert sql(home, "SELECT * FROM games") == [
            r for r in rows if not (holds_rows and r[0].encode() in page)
        ]
        assert profile.archive.summary.solved == (set() if holds_rows and b"lines/1" in page else {"lines/1"})


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games SET score = 'many' WHERE rowid = 2",
        "UPDATE games SET duration = -5 WHERE rowid = 2",
        "UPDATE games SET name = x'00ff' WHERE rowid = 2",
        "UPDATE games SET ended_at = CAST(x'ff' AS TEXT) WHERE rowid = 2",
        "UPDATE games SET id = '../settings' WHERE rowid = 2",
        "UPDATE games SET day = 'Monday' WHERE rowid = 2",
        "UPDATE games SET day = '2026-11-31' WHERE rowid = 2",
        "INSERT INTO solved VALUES (x'00')",
        "ALTER TABLE games DROP COLUMN won",
    ],
)
def test_nonsense_in_sound_pages_is_damage(start, home, path, statement):
    sql(home, statement)
    assert sql(home, "PRAGMA quick_check") == [("ok",)]
    profile = start()
    assert (told(profile), scores(profile)) == (SET_ASIDE, [308, 184, 60])
    assert (told(start()), profile.archive.summary.solved) == ([], {"lines/1"})


def test_a_row_that_disagrees_with_its_index_is_damage(start, home, path):
    path.write_bytes(path.read_bytes().replace(b"lines/1", b"lines/2", 1))
    assert sql(home, "PRAGMA quick_check") == [("ok",)]
    assert told(start()) == SET_ASIDE


def test_a_header_that_forbids_writing_is_damage(start, path):
    path.write_bytes(path.read_bytes()[:18] + b"\x09" + path.read_bytes()[19:])
    profile = start()
    finish(profile, magic=3)
    assert (told(profile), scores(profile)) == (SET_ASIDE, [432, 308, 184, 60])


def test_damage_during_a_run_is_mended_in_that_run(start, path):
    profile = start()
    path.write_bytes(b"garbage" * 999)
    finish(profile, magic=3)
    assert (told(profile), scores(profile)) == (SET_ASIDE, [432, 308, 184, 60])


def test_text_from_a_row_is_cleaned(start, home, path):
    sql(home, "UPDATE games SET name = ?, ended_at = ?", "A\n\x1b" + "W" * 2000, "x" * 2000)
    result = start().archive.summary.replays[0]
    assert (result.name, result.ended_at) == ("A ?WWWWWWWWW", "1970-01-01T00:00:00")


@pytest.mark.parametrize(("name", "shown"), [("a\ud800", "a?"), ("W" * 2000, "W" * 12), ([[1]], "")], ids=len)
def test_a_name_from_a_replay_is_cleaned(start, home, name, shown):
    put_replays(home, 1, name=name)
    assert [result.name for result in start().archive.summary.replays] == [shown]
