"""Whatever becomes of the records, no progress is lost, and the player is told."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict
from datetime import date

import pytest

from gem_columns.storage.profile import Profile
from gem_columns.storage.records import queries, sqlite_file
from tests.storage.helpers import finish, put_replays, rename, scores, sql, told

PAGE = 4096
SET_ASIDE = [("damaged", "records.sqlite3.damaged-1")]
RESTORED = [("records_restored",)]


@pytest.fixture
def path(start, home):
    """Records of three games and a puzzle, and beside them `older`, from after the first game."""
    profile = start(name="Ruby")
    finish(profile, 0)
    shutil.copy(home / "records.sqlite3", home / "older")
    profile.history.mark_solved("lines/1")
    for magic in (1, 2):
        finish(profile, magic)
    profile.close()
    return home / "records.sqlite3"


def progress(profile):
    return asdict(profile.history.summary) | {"last_row": 0}


LOSSES = {
    "deleted": (lambda path: path.unlink(), RESTORED),
    "emptied": (lambda path: path.write_bytes(b""), RESTORED),
    "rows deleted": (
        lambda path: [sql(path.parent, f"DELETE FROM {t}") for t in ("games", "solved")],
        RESTORED,
    ),
    "rolled back": (lambda path: shutil.copy(path.with_name("older"), path), RESTORED),
    "plausible values": (lambda path: sql(path.parent, "UPDATE games SET score = 7, tally = '{}'"), RESTORED),
    "overwritten": (lambda path: path.write_bytes(b"garbage" * 99), SET_ASIDE),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[: 2 * PAGE + 9]), SET_ASIDE),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_the_backup_restores_even_games_that_have_no_replay(start, home, path, loss):
    shutil.rmtree(home / "replays")
    (home / "solved.txt").unlink()
    before, (spoil, notices) = progress(start()), LOSSES[loss]
    (home / "solved.txt").unlink()
    spoil(path)
    assert (progress(profile := start()), told(profile)) == (before, notices)
    assert (scores(profile), sql(home, "SELECT count(*) FROM games")) == ([308, 184, 60], [(3,)])
    assert told(start()) == []


@pytest.mark.parametrize("name", ["records.sqlite3", "records.backup.sqlite3"])
def test_where_the_two_files_disagree_the_replay_decides(start, home, path, name):
    before = progress(start())
    with closing(sqlite3.connect(home / name)) as db, db:
        db.execute("UPDATE games SET score = score + 1")
    assert (progress(profile := start()), told(profile)) == (before, RESTORED)
    assert (progress(profile := start()), told(profile)) == (before, [])


def test_records_with_another_page_size_open(start, home, path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA page_size = 8192; VACUUM")
    finish(start(), magic=3)
    assert (scores(profile := start()), told(profile)) == ([432, 308, 184, 60], [])


@pytest.mark.parametrize("loss", sorted(LOSSES.keys() - {"plausible values"}))
def test_with_no_backup_the_replays_and_the_solved_list_restore_everything(start, home, path, loss):
    before, (spoil, notices) = progress(start()), LOSSES[loss]
    (home / "records.backup.sqlite3").unlink()
    spoil(path)
    profile = start()
    after = progress(profile)
    for summary in (before, after):  # the three ended in one second, so their order is not known
        summary["replays"].sort()
        summary["recent_scores"]["endless"].sort()
    # Records that are merely behind the replays are what a kill leaves, which is no news.
    assert (after, told(profile)) == (before, [] if loss == "rolled back" else notices)
    assert profile.history.summary.solved == {"lines/1"}


def test_a_damaged_file_is_kept_as_it_was(start, home, path):
    path.write_bytes(damaged := path.read_bytes()[:PAGE] + bytes(PAGE) + path.read_bytes()[2 * PAGE :])
    start()
    assert [kept.read_bytes() for kept in home.glob("*.damaged-*")] == [damaged]


def test_a_damaged_backup_is_made_again(start, home, path):
    (home / "records.backup.sqlite3").write_bytes(b"garbage" * 99)
    assert told(start()) == [("damaged", "records.backup.sqlite3.damaged-1")]
    shutil.rmtree(home / "replays")
    path.unlink()
    assert scores(start()) == [308, 184, 60]


def test_whichever_page_is_zeroed_nothing_is_lost(start, home, path):
    shutil.rmtree(home / "replays")
    before, data = progress(start()), path.read_bytes()
    for at in range(0, len(data), PAGE):
        path.write_bytes(data[:at] + bytes(PAGE) + data[at + PAGE :])
        with closing(Profile(home)) as profile:
            assert ([notice.key for notice in profile.folder.notices], progress(profile)) == (
                ["damaged"],
                before,
            )


def test_a_rollback_does_not_take_back_a_new_name(start, home, path):
    profile = start()
    game = finish(profile, magic=3)
    shutil.copy(path, home / "older")
    rename(profile, game, "Opal")
    profile.close()
    shutil.copy(home / "older", path)
    assert start().history.summary.top["endless"][0].name == "Opal"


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
        "UPDATE games SET day = '0000-01-01' WHERE rowid = 2",
        "UPDATE games SET tally = '{' WHERE rowid = 2",
        "INSERT INTO solved VALUES (x'00')",
        "ALTER TABLE games DROP COLUMN won",
        "PRAGMA user_version = 2",
    ],
)
def test_nonsense_in_sound_pages_is_damage(start, path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA ignore_check_constraints = ON; {statement}")
    profile = start()
    assert (told(profile), scores(profile)) == (SET_ASIDE, [308, 184, 60])
    assert (told(start()), profile.history.summary.solved) == ([], {"lines/1"})


def test_a_row_that_disagrees_with_its_index_is_damage(start, home, path):
    path.write_bytes(path.read_bytes().replace(b"lines/1", b"lines/2", 1))
    assert sql(home, "PRAGMA quick_check") == [("ok",)]
    assert (told(profile := start()), profile.history.summary.solved) == (SET_ASIDE, {"lines/1"})


def test_a_header_that_forbids_writing_is_damage(start, path):
    path.write_bytes(path.read_bytes()[:18] + b"\x09" + path.read_bytes()[19:])
    profile = start()
    finish(profile, magic=3)
    assert (told(profile), scores(profile)) == (SET_ASIDE, [432, 308, 184, 60])


def test_damage_during_a_run_is_mended_in_that_run(start, home, path):
    profile = start()
    path.write_bytes(b"garbage" * 999)
    finish(profile, magic=3)
    assert (told(profile), sql(home, "SELECT count(*) FROM games")) == (SET_ASIDE, [(4,)])


@pytest.mark.parametrize(
    ("module", "name", "value"),
    [
        (queries, "_INTO_GAMES", "INTO nowhere VALUES ("),
        (sqlite_file.legacy, "RECORDS_STEPS", ("nonsense;",)),
    ],
    ids=["a query", "a migration"],
)
def test_a_mistake_in_our_own_sql_raises_and_sets_nothing_aside(home, path, monkeypatch, module, name, value):
    monkeypatch.setattr(module, name, value)
    with pytest.raises(sqlite3.OperationalError):
        finish(Profile(home))
    assert list(home.glob("*.damaged-*")) == []


def test_a_replay_that_is_deleted_keeps_its_record_and_counts_again_when_it_is_put_back(start, home, path):
    def have_replays():
        return [result.has_replay for result in start().history.summary.top["endless"]]

    history = start().history
    best = history.replay_path(history.summary.top["endless"][0])
    best.rename(home / "aside")
    assert have_replays() == [False, True, True]
    (home / "aside").rename(best)
    assert have_replays() == [True, True, True]


def test_a_line_of_the_solved_list_that_was_cut_short_spoils_no_other(start, home):
    (home / "solved.txt").write_bytes(b"lines/1\r\n\0\0\xff")
    start().history.mark_solved("lines/2")
    start().close()
    for path in home.glob("records*"):
        path.unlink()
    assert start().history.summary.solved == {"lines/1", "lines/2"}


def test_a_streak_outlasts_the_loss_of_both_files(start, home):
    profile = start()
    for day in range(1, 8):
        finish(profile, day=date(2026, 3, day))
    profile.close()
    for path in home.glob("records*"):
        path.unlink()
    assert start().streak(date(2026, 3, 7)) == 7


def test_text_from_a_row_is_cleaned(start, home, path):
    (home / "records.backup.sqlite3").unlink()
    sql(home, "UPDATE games SET name = ?", "A\n\x1b" + "W" * 2000)
    assert start().history.summary.replays[0].name == "A ?WWWWWWWWW"


@pytest.mark.parametrize(("name", "shown"), [("a\ud800", "a?"), ("W" * 2000, "W" * 12), ([[1]], "")], ids=len)
def test_a_name_from_a_replay_is_cleaned(start, home, name, shown):
    put_replays(home, 1, name=name)
    assert [result.name for result in start().history.summary.replays] == [shown]
