"""What the records database is asked and told, and the summary of it that the screens show."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, NamedTuple

from gem_columns.rules.tally import Measure, Tally
from gem_columns.storage.results import DAILY, JOURNEY, TOP_TEN_TABLES, Result, clean_moment
from gem_columns.storage.settings import clean_name

TOP = 10
RECENT_REPLAYS, RECENT_TRIES = 50, 10
CHARTED = 30

_CHARTED_TABLES = (*TOP_TEN_TABLES, DAILY)
_COLUMNS = ", ".join("score_table" if name == "table" else name for name in Result._fields)
_INTO_GAMES = f"INTO games ({_COLUMNS}, filed_at) VALUES ({'?, ' * len(Result._fields)}"
# `filed_at` is `ended_at`, but never goes back with the clock. A restored game takes its place by it.
_OLDEST_FIRST = "filed_at, rowid"
_NEWEST_FIRST = "filed_at DESC, rowid DESC"
_STAGE_WON = f"score_table GLOB '{JOURNEY}-*' AND won"
_MEASURES = [f"CAST(ifnull(json_extract(tally, '$.{measure}'), 0) AS INTEGER)" for measure in Measure]


class Totals(NamedTuple):
    games: int = 0
    duration: int = 0
    placed: int = 0
    cleared: int = 0
    best_chain: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Summary:
    """Everything that the screens show of the records, read in one go so that no frame waits on the disk."""

    top: Mapping[str, list[Result]] = field(default_factory=lambda: {table: [] for table in TOP_TEN_TABLES})
    top_by_level: Mapping[tuple[str, int], list[Result]] = field(default_factory=dict)  # table, start level
    recent_scores: Mapping[str, list[int]] = field(default_factory=dict)  # oldest first
    replays: list[Result] = field(default_factory=list)  # newest first
    daily: Mapping[str, Result] = field(default_factory=dict)  # each day's best, newest first
    days_played: frozenset[str] = frozenset()
    versus: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # rival → won, played
    totals: Totals = field(default_factory=Totals)
    solved: frozenset[str] = frozenset()
    peaks: Mapping[str, Tally] = field(default_factory=dict)  # table → the most of each in one ranked game
    stage_wins: Mapping[str, list[Tally]] = field(default_factory=dict)  # by table
    loaded: bool = False
    last_row: int = 0  # the highest row number that it takes in

    def best(self, table: str, day: date | None = None) -> int:
        results = [self.daily.get(str(day))] if table == DAILY else self.top.get(table, [])
        return results[0].score if results and results[0] else 0

    def streak(self, today: date, unfinished: Iterable[date] = ()) -> int:
        """Days in a row with a challenge played or begun. It stays alive until today is over."""
        played = self.days_played.union(map(str, unfinished))
        last = today if str(today) in played else today - timedelta(1)
        days = 0
        while str(last - timedelta(days)) in played:
            days += 1
        return days


class Records:
    """Works inside its caller's transaction, on a database in the newest format."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def add(self, result: Result) -> None:
        """A game that has just ended. It replaces an earlier ending of the same game."""
        latest = "max(?, ifnull((SELECT max(filed_at) FROM games), ''))"
        self._db.execute(f"INSERT OR REPLACE {_INTO_GAMES}{latest})", (*result, result.ended_at))

    def restore(self, results: Iterable[Result]) -> None:
        """Games that ended some time ago, unless they are here already."""
        self._db.executemany(f"INSERT OR IGNORE {_INTO_GAMES}?)", ((*r, r.ended_at) for r in results))

    def amend(self, game_id: str, **values: object) -> None:
        columns = ", ".join(f"{column} = ?" for column in values)
        self._db.execute(f"UPDATE games SET {columns} WHERE id = ?", (*values.values(), game_id))

    def mark_solved(self, puzzles: Iterable[str]) -> None:
        self._db.executemany("INSERT OR IGNORE INTO solved VALUES (?)", ((puzzle,) for puzzle in puzzles))

    def find(self, game_id: str) -> Result | None:
        return next(iter(self._results("id = ?", game_id)), None)

    def replay_names(self) -> set[str]:
        """Of every game here, whether or not its replay is still kept."""
        return set(self._values("SELECT score_table || '-' || id || '.json' FROM games"))

    def surplus_replays(self) -> list[Result]:
        """Games whose replays the game wrote, but for records, stages won, and the latest others."""
        kept = {
            result.id for results in (*self._top().values(), self._daily().values()) for result in results
        }
        written = self._results(
            f"has_replay AND replay_time IS NOT NULL AND ({_STAGE_WON}) IS NOT 1 ORDER BY {_NEWEST_FIRST}"
        )
        others = [result for result in written if result.id not in kept]
        # Counted apart, so that an evening of tries at one stage pushes out no other game.
        tries = [result for result in others if result.table.startswith(JOURNEY)]
        games = [result for result in others if not result.table.startswith(JOURNEY)]
        return games[RECENT_REPLAYS:] + tries[RECENT_TRIES:]

    def summary(self, earlier: Summary | None = None) -> Summary:
        """Given an `earlier` one of the same database, the slow parts look only at the games added since."""
        if earlier is None or not self._still_holds(earlier):
            earlier = Summary()
        played = self._values("SELECT DISTINCT score_table FROM games")
        recent = f"SELECT score FROM games WHERE +score_table = ? ORDER BY {_NEWEST_FIRST} LIMIT {CHARTED}"
        days = "SELECT DISTINCT day FROM games WHERE score_table = ? AND day NOT NULL"
        versus = (
            "SELECT rival, total(won), count(*) FROM games WHERE rival NOT NULL AND ranked GROUP BY rival"
        )
        totals = "SELECT count(*), total(duration), total(placed), total(cleared), max(best_chain) FROM games"
        return Summary(
            top=self._top(),
            top_by_level=self._top_by_level(earlier),
            recent_scores={
                table: self._values(recent, table)[::-1] for table in _CHARTED_TABLES if table in played
            },
            replays=self._results(f"has_replay ORDER BY {_NEWEST_FIRST} LIMIT {RECENT_REPLAYS}"),
            daily=self._daily(),
            days_played=frozenset(self._values(days, DAILY)),
            versus={rival: (int(won), played) for rival, won, played in self._db.execute(versus)},
            totals=Totals(*(int(value or 0) for value in self._db.execute(totals).fetchone())),
            solved=frozenset(self._values("SELECT puzzle FROM solved")),
            peaks=self._peaks(earlier),
            stage_wins=self._stage_wins(),
            loaded=True,
            last_row=self._values("SELECT ifnull(max(rowid), 0) FROM games")[0],
        )

    def _still_holds(self, earlier: Summary) -> bool:
        """Whether none of its games has been replaced by a later ending."""
        left: int = self._values("SELECT count(*) FROM games WHERE rowid <= ?", earlier.last_row)[0]
        return left == earlier.totals.games

    def _peaks(self, earlier: Summary) -> dict[str, Tally]:
        most = ", ".join(f"max({measure})" for measure in _MEASURES)
        query = f"SELECT score_table, {most} FROM games WHERE rowid > ? AND ranked GROUP BY +score_table"
        peaks = dict(earlier.peaks)
        for table, *values in self._db.execute(query, (earlier.last_row,)):
            before = peaks.get(table, {})
            peaks[table] = {m: max(n, before.get(m, 0)) for m, n in zip(Measure, values, strict=True)}
        return peaks

    def _stage_wins(self) -> dict[str, list[Tally]]:
        wins: dict[str, list[Tally]] = {}
        query = f"SELECT score_table, {', '.join(_MEASURES)} FROM games WHERE {_STAGE_WON}"
        for table, *values in self._db.execute(query):
            wins.setdefault(table, []).append(dict(zip(Measure, values, strict=True)))
        return wins

    def _top(self) -> dict[str, list[Result]]:
        best = (
            f"score_table = ? AND ranked = 1 AND score > 0 ORDER BY score DESC, {_OLDEST_FIRST} LIMIT {TOP}"
        )
        return {table: self._results(best, table) for table in TOP_TEN_TABLES}

    def _top_by_level(self, earlier: Summary) -> dict[tuple[str, int], list[Result]]:
        holders = json.dumps([result.id for results in earlier.top_by_level.values() for result in results])
        contenders = """SELECT rowid FROM games WHERE rowid > ?
            UNION ALL SELECT rowid FROM games WHERE id IN (SELECT value FROM json_each(?))"""
        places = f"""SELECT rowid AS game, row_number() OVER (
            PARTITION BY score_table, start_level ORDER BY score DESC, {_OLDEST_FIRST}
        ) AS place FROM games WHERE rowid IN ({contenders}) AND ranked = 1 AND score > 0"""
        best = f"rowid IN (SELECT game FROM ({places}) WHERE place <= {TOP})"
        tops: dict[tuple[str, int], list[Result]] = {}
        for result in self._results(
            f"{best} ORDER BY score DESC, {_OLDEST_FIRST}", earlier.last_row, holders
        ):
            tops.setdefault((result.table, result.start_level), []).append(result)
        return tops

    def _daily(self) -> dict[str, Result]:
        best: dict[str, Result] = {}
        by_day = (
            f"score_table = ? AND ranked = 1 AND day NOT NULL ORDER BY day DESC, score DESC, {_OLDEST_FIRST}"
        )
        for result in self._results(by_day, DAILY):
            best.setdefault(str(result.day), result)
        return best

    def _results(self, where: str, *values: object) -> list[Result]:
        rows = map(Result._make, self._db.execute(f"SELECT {_COLUMNS} FROM games WHERE {where}", values))
        # Release 1 copied these two from replays unchecked.
        return [row._replace(name=clean_name(row.name), ended_at=clean_moment(row.ended_at)) for row in rows]

    def _values(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self._db.execute(query, values)]
