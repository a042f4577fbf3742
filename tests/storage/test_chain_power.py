"""Chain power in the records: of new games, of earlier releases' games, and over a long history."""

import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from gem_columns.features.achievements.definitions import achieved
from gem_columns.rules.events import GemsCleared
from gem_columns.rules.playback import Playback
from gem_columns.storage import gamefile
from gem_columns.storage.records import sqlite_file
from gem_columns.storage.records.queries import CHAIN_POWER_PERIODS, RecordQueries
from tests.storage.helpers import finish, sql, told

FIXTURES = Path(__file__).parents[1] / "fixtures"


def steps_in(path):
    """Counted from the events, and not by the tally."""
    playback = Playback(recording := gamefile.read(path).recording)
    events = playback.advance(recording.duration)
    return sum(len(e.step.cells) * e.step.chain for n, e in events if n == 0 and isinstance(e, GemsCleared))


def stored_steps(home):
    return dict(sql(home, "SELECT score_table || '-' || id, json_extract(tally, '$.gem_steps') FROM games"))


@pytest.mark.parametrize("fixture", ["format-1/home", "records-3", "records-4"])
def test_an_earlier_releases_games_get_their_figure_from_their_replays(start, home, fixture):
    shutil.copytree(FIXTURES / fixture, home, dirs_exist_ok=True)
    profile = start()
    expected = {path.stem: steps_in(path) or None for path in (home / "replays").iterdir()}
    assert (stored_steps(home), told(profile)) == (expected, [])
    assert len(profile.history.summary.chain_power) == sum(map(bool, expected.values())) > 0


def test_a_row_with_no_replay_has_no_figure_and_nothing_else_depends_on_it(start, home):
    def everything_else():
        profile = start()
        profile.close()
        rest = "json_remove(tally, '$.gems', '$.gem_steps')"
        rows = sql(home, f"SELECT id, name, score, cleared, ranked, won, {rest} FROM games")
        return rows, achieved(profile.history.summary)

    shutil.copytree(FIXTURES / "format-1/home", home, dirs_exist_ok=True)
    (home / "replays").rename(home / "elsewhere")
    before = everything_else()
    assert not any(stored_steps(home).values())
    (home / "elsewhere").rename(home / "replays")
    assert everything_else() == before
    assert any(stored_steps(home).values())


@pytest.mark.parametrize("earlier", ["records.sqlite3", "records.backup.sqlite3"])
def test_a_copy_that_has_yet_to_get_the_figure_is_no_dispute(start, home, earlier):
    shutil.copytree(FIXTURES / "records-4", home, dirs_exist_ok=True)
    start().close()
    completed = stored_steps(home)
    shutil.copy(FIXTURES / "records-4" / earlier, home)
    shutil.rmtree(home / "replays")
    start().close()
    assert stored_steps(home) == completed
    (home / "records.sqlite3").unlink()
    start().close()
    assert stored_steps(home) == completed


def test_a_long_history_is_charted_whole_and_every_gem_counts_alike(start):
    finish(profile := start())
    (row,), games, first = profile.history.summary.replays, 100 * CHAIN_POWER_PERIODS, date(2020, 1, 1)

    def game(n):
        gems, steps = (90, 90 * (1 + n // 100)) if n % 2 else (10, 10)
        tally = json.dumps({"gems": gems, "gem_steps": steps})
        return row._replace(id=str(n), cleared=gems, tally=tally, ended_at=f"{first + timedelta(n)}T12:00:00")

    records = RecordQueries(sqlite_file.create())
    records.restore([*map(game, reversed(range(games))), game(9999)._replace(mode="puzzle")])
    periods = records.summary().chain_power
    assert [period.power for period in periods] == [round(1 + 0.9 * n, 2) for n in range(CHAIN_POWER_PERIODS)]
    assert {period.games for period in periods} == {100}
    assert (periods[0].first_day, periods[-1].last_day) == (str(first), str(first + timedelta(games - 1)))
