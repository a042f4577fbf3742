"""Query and update the records database, and summarise it for the screens."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import reduce
from itertools import pairwise
from typing import Any, NamedTuple

from gem_columns.rules.setup import SOLO_MODES, ModeName
from gem_columns.rules.tally import Statistic, Tally, chain_power
from gem_columns.storage import legacy
from gem_columns.storage.ladder import LadderPlace, LadderResult
from gem_columns.storage.records.game_result import GameResult
from gem_columns.storage.save_info import DAILY, EXAM, JOURNEY, TOP_TEN_TABLES
from gem_columns.storage.settings import clean_name

TOP = 10
RECENT_REPLAYS = 50
CHARTED = 30
CHAIN_POWER_PERIODS = 30

_CHARTED_TABLES = (*TOP_TEN_TABLES, DAILY)
# The modes in which the player builds the chains, and is not dealt them.
_BUILDING_MODES = json.dumps([*SOLO_MODES, ModeName.VERSUS, ModeName.CHALLENGE])
_COLUMNS = ", ".join("score_table" if name == "table" else name for name in GameResult._fields)
_INTO_GAMES = f"INTO games ({_COLUMNS}, filed_at) VALUES ({'?, ' * len(GameResult._fields)}"
# `filed_at` is `ended_at`, but never goes back with the clock. A restored game takes its place by it.
_OLDEST_FIRST = "filed_at, rowid"
_NEWEST_FIRST = "filed_at DESC, rowid DESC"
_LISTED = "(SELECT value FROM json_each(?))"
_REPLAY = "score_table || '-' || id || '.json'"
_STAGE_WON = f"score_table GLOB '{JOURNEY}-*' AND won"
_MEASURES = [f"CAST(ifnull(json_extract(tally, '$.{measure}'), 0) AS INTEGER)" for measure in Statistic]


class LifetimeTotals(NamedTuple):
    """The totals over every recorded game, with the longest chain in any but Chain Rush, which deals them."""

    games: int = 0
    duration: int = 0
    placed: int = 0
    cleared: int = 0
    best_chain: int = 0


ChainCounts = tuple[str, int, int]
"""A game's day, its gems cleared, and the sum of the steps at which they went."""


class ChainPowerPeriod(NamedTuple):
    """A run of games in a player's history, and the chain power of all their gems together."""

    first_day: str  # ISO 8601
    last_day: str
    games: int
    power: float


def _periods(games: list[ChainCounts]) -> list[ChainPowerPeriod]:
    """Divide games into periods with equal numbers of games. The first few take one more if need be."""
    size, longer = divmod(len(games), CHAIN_POWER_PERIODS)
    bounds = [index * size + min(index, longer) for index in range(min(len(games), CHAIN_POWER_PERIODS) + 1)]
    periods = []
    for start, end in pairwise(bounds):
        days, gems, steps = zip(*games[start:end], strict=True)
        power = chain_power({Statistic.GEMS: sum(gems), Statistic.GEM_STEPS: sum(steps)})
        periods.append(ChainPowerPeriod(days[0], days[-1], len(days), power))
    return periods


@dataclass(frozen=True, slots=True, eq=False)
class RecordsSummary:
    """All that the screens show of the records, read at once so that no frame waits for it."""

    top: Mapping[str, list[GameResult]] = field(
        default_factory=lambda: {table: [] for table in TOP_TEN_TABLES}
    )
    top_by_level: Mapping[tuple[str, int], list[GameResult]] = field(
        default_factory=dict
    )  # table, start level
    recent_scores: Mapping[str, list[int]] = field(default_factory=dict)  # oldest first
    replays: list[GameResult] = field(default_factory=list)  # newest first
    daily: Mapping[str, GameResult] = field(default_factory=dict)  # each day's best, newest first
    days_played: frozenset[str] = frozenset()
    versus: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # rival → won, played
    ladder_place: LadderPlace = field(default_factory=LadderPlace)
    totals: LifetimeTotals = field(default_factory=LifetimeTotals)
    chain_counts: list[ChainCounts] = field(default_factory=list)  # oldest first
    chain_power: list[ChainPowerPeriod] = field(default_factory=list)  # the whole history, oldest first
    exams: list[GameResult] = field(default_factory=list)  # all of them, oldest first
    solved: frozenset[str] = frozenset()
    peaks: Mapping[str, Tally] = field(default_factory=dict)  # table → the most of each in one ranked game
    most_in_a_win: Mapping[str, Tally] = field(default_factory=dict)  # by the table of a stage
    least_in_a_win: Mapping[str, Tally] = field(default_factory=dict)
    loaded: bool = False
    last_row: int = 0  # the highest row number that it includes

    def best(self, table: str, day: date | None = None) -> int:
        """Return the best score in a table, or 0. For the daily challenge it is the best of `day`."""
        results = [self.daily.get(str(day))] if table == DAILY else self.top.get(table, [])
        return results[0].score if results and results[0] else 0

    def stage_wins(self, table: str) -> list[Tally]:
        """Return tallies that meet a target exactly if one of a stage's wins did; none if it is unwon."""
        return [wins[table] for wins in (self.least_in_a_win, self.most_in_a_win) if table in wins]

    def streak(self, today: date, unfinished: Iterable[date] = ()) -> int:
        """Count the days in a row with a daily challenge played or begun. Today is not yet missed."""
        played = self.days_played.union(map(str, unfinished))
        last = today if str(today) in played else today - timedelta(1)
        days = 0
        while str(last - timedelta(days)) in played:
            days += 1
        return days


class RecordQueries:
    """Runs the queries on a records database, which must be in the newest format."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def add(self, result: GameResult) -> bool:
        """Record a game that has just ended, over any earlier ending of it. Return whether that is new."""
        if self._results("id = ?", result.id) == [result]:
            return False
        latest = "max(?, ifnull((SELECT max(filed_at) FROM games), ''))"
        self.db.execute(f"INSERT OR REPLACE {_INTO_GAMES}{latest})", (*result, result.ended_at))
        return True

    def restore(self, results: Iterable[GameResult]) -> bool:
        """Record games that ended some time ago, or correct their rows. Return whether anything changed."""
        rows = [
            (*each, each.id, each.ended_at) for each in results if self._results("id = ?", each.id) != [each]
        ]
        same_place = "ifnull((SELECT filed_at FROM games WHERE id = ?), ?)"
        self.db.executemany(f"INSERT OR REPLACE {_INTO_GAMES}{same_place})", rows)
        return bool(rows)

    def lacking_chain_power(self) -> list[str]:
        """Return the names of the replays whose rows have no chain power, newest first."""
        lacking = f"has_replay AND {legacy.LACKS_GEM_STEPS}"
        return self._values(f"SELECT {_REPLAY} FROM games WHERE {lacking} ORDER BY {_NEWEST_FIRST}")

    def add_chain_power(self, replayed: Iterable[GameResult]) -> bool:
        """Give rows that have no chain power the two counts that make it. Return whether there were any."""
        update = f"""UPDATE games SET tally = json_set(
            tally, '$.gems', json_extract(:tally, '$.gems'),
            '$.gem_steps', json_extract(:tally, '$.gem_steps')
        ) WHERE id = :id AND {legacy.LACKS_GEM_STEPS}"""
        rows = (
            {"id": each.id, "tally": each.tally} for each in replayed if Statistic.GEM_STEPS in each.tally
        )
        return self.db.executemany(update, rows).rowcount > 0

    def mark_solved(self, puzzles: Iterable[str]) -> bool:
        """Record puzzles as solved. Return whether any was not here already."""
        rows = ((puzzle,) for puzzle in puzzles)
        return self.db.executemany("INSERT OR IGNORE INTO solved VALUES (?)", rows).rowcount > 0

    def solved(self) -> frozenset[str]:
        """Return the names of the solved puzzles."""
        return frozenset(self._values("SELECT puzzle FROM solved"))

    def is_empty(self) -> bool:
        return not self._values("SELECT 1 FROM games UNION ALL SELECT 1 FROM solved LIMIT 1")

    def games(self) -> dict[str, GameResult]:
        """Return every game, by its id."""
        return {row[0]: GameResult._make(row) for row in self.db.execute(f"SELECT {_COLUMNS} FROM games")}

    def copy_games(self, source: "RecordQueries", ids: list[str]) -> None:
        """Put in some of another database's rows, over any with the same ids."""
        query = f"SELECT {_COLUMNS}, filed_at FROM games WHERE id IN {_LISTED} ORDER BY rowid"
        self.db.executemany(
            f"INSERT OR REPLACE {_INTO_GAMES}?)", source.db.execute(query, (json.dumps(ids),))
        )

    def compare_with_replays(self, names: Iterable[str]) -> tuple[bool, list[str]]:
        """Note which games have a replay among `names`. Return whether that changed, and the other names."""
        listed = json.dumps(list(names))
        update = f"UPDATE games SET has_replay = NOT has_replay WHERE has_replay != ({_REPLAY} IN {_LISTED})"
        known = f"SELECT {_REPLAY} FROM games"
        others = f"SELECT json_group_array(value) FROM json_each(?) WHERE value NOT IN ({known})"
        return self.db.execute(update, (listed,)).rowcount > 0, json.loads(self._values(others, listed)[0])

    def summary(self, earlier: RecordsSummary | None = None) -> RecordsSummary:
        """Summarise the records. Given an `earlier` summary, the slow queries read only the newer games."""
        if earlier is None or not self._is_still_valid(earlier):
            earlier = RecordsSummary()
        played = self._values("SELECT DISTINCT score_table FROM games")
        recent = f"SELECT score FROM games WHERE +score_table = ? ORDER BY {_NEWEST_FIRST} LIMIT {CHARTED}"
        days = "SELECT DISTINCT day FROM games WHERE score_table = ? AND day NOT NULL"
        versus = (
            "SELECT rival, total(won), count(*) FROM games WHERE rival NOT NULL AND ranked GROUP BY rival"
        )
        totals = f"""SELECT count(*), total(duration), total(placed), total(cleared),
            max(best_chain * (mode != '{ModeName.RUSH}')) FROM games"""
        return RecordsSummary(
            top=self._top(),
            top_by_level=self._top_by_level(earlier),
            recent_scores={
                table: self._values(recent, table)[::-1] for table in _CHARTED_TABLES if table in played
            },
            replays=self._results(f"has_replay ORDER BY {_NEWEST_FIRST} LIMIT {RECENT_REPLAYS}"),
            daily=self._daily(),
            days_played=frozenset(self._values(days, DAILY)),
            versus={rival: (int(won), played) for rival, won, played in self.db.execute(versus)},
            ladder_place=self._ladder_place(earlier),
            totals=LifetimeTotals(*(int(value or 0) for value in self.db.execute(totals).fetchone())),
            chain_counts=(chain_counts := self._chain_counts(earlier)),
            chain_power=_periods(chain_counts),
            exams=self._results(f"score_table = ? ORDER BY {_OLDEST_FIRST}", EXAM),
            solved=self.solved(),
            peaks=self._extremes(max, "ranked", earlier.peaks, earlier.last_row),
            most_in_a_win=self._extremes(max, _STAGE_WON, earlier.most_in_a_win, earlier.last_row),
            least_in_a_win=self._extremes(min, _STAGE_WON, earlier.least_in_a_win, earlier.last_row),
            loaded=True,
            last_row=self._values("SELECT ifnull(max(rowid), 0) FROM games")[0],
        )

    def _is_still_valid(self, earlier: RecordsSummary) -> bool:
        """Return whether none of a summary's games has since been replaced by a later ending."""
        left: int = self._values("SELECT count(*) FROM games WHERE rowid <= ?", earlier.last_row)[0]
        return left == earlier.totals.games

    def _extremes(
        self, pick: Callable[[int, int], int], where: str, known: Mapping[str, Tally], after_row: int
    ) -> dict[str, Tally]:
        """Return for each table the `min` or `max` of every measure, given those that are `known` so far."""
        picked = ", ".join(f"{pick.__name__}({measure})" for measure in _MEASURES)
        query = f"SELECT score_table, {picked} FROM games WHERE rowid > ? AND {where} GROUP BY +score_table"
        found = dict(known)
        for table, *values in self.db.execute(query, (after_row,)):
            before = found.get(table, {})
            found[table] = {m: pick(n, before.get(m, n)) for m, n in zip(Statistic, values, strict=True)}
        return found

    def _chain_counts(self, earlier: RecordsSummary) -> list[ChainCounts]:
        """Return the counts of every game that has a chain power: `earlier`'s, and those added since."""
        query = f"""SELECT substr(filed_at, 1, 10),
            CAST(ifnull(json_extract(tally, '$.gems'), 0) AS INTEGER),
            CAST(json_extract(tally, '$.gem_steps') AS INTEGER) AS steps
            FROM games WHERE rowid > ? AND mode IN {_LISTED} AND steps > 0 ORDER BY +filed_at, rowid"""
        return [*earlier.chain_counts, *self.db.execute(query, (earlier.last_row, _BUILDING_MODES))]

    def _ladder_place(self, earlier: RecordsSummary) -> LadderPlace:
        """Return the player's place on the ladder: `earlier`'s, moved by each match added since."""
        query = """SELECT rival, won, finished, duration FROM games
            WHERE rowid > ? AND rival NOT NULL ORDER BY +filed_at, rowid"""
        results = map(LadderResult._make, self.db.execute(query, (earlier.last_row,)))
        return reduce(LadderPlace.after, results, earlier.ladder_place)

    def _top(self) -> dict[str, list[GameResult]]:
        """Return each table's ten best ranked games."""
        best = (
            f"score_table = ? AND ranked = 1 AND score > 0 ORDER BY score DESC, {_OLDEST_FIRST} LIMIT {TOP}"
        )
        return {table: self._results(best, table) for table in TOP_TEN_TABLES}

    def _top_by_level(self, earlier: RecordsSummary) -> dict[tuple[str, int], list[GameResult]]:
        """Return the ten best for each table and start level, from `earlier`'s and the games added since."""
        ranked_ids = json.dumps(
            [result.id for results in earlier.top_by_level.values() for result in results]
        )
        contenders = f"""SELECT rowid FROM games WHERE rowid > ?
            UNION ALL SELECT rowid FROM games WHERE id IN {_LISTED}"""
        places = f"""SELECT rowid AS game, row_number() OVER (
            PARTITION BY score_table, start_level ORDER BY score DESC, {_OLDEST_FIRST}
        ) AS place FROM games WHERE rowid IN ({contenders}) AND ranked = 1 AND score > 0"""
        best = f"rowid IN (SELECT game FROM ({places}) WHERE place <= {TOP})"
        tops: dict[tuple[str, int], list[GameResult]] = {}
        for result in self._results(
            f"{best} ORDER BY score DESC, {_OLDEST_FIRST}", earlier.last_row, ranked_ids
        ):
            tops.setdefault((result.table, result.start_level), []).append(result)
        return tops

    def _daily(self) -> dict[str, GameResult]:
        """Return the best ranked game of each day's challenge, newest first."""
        best: dict[str, GameResult] = {}
        by_day = (
            f"score_table = ? AND ranked = 1 AND day NOT NULL ORDER BY day DESC, score DESC, {_OLDEST_FIRST}"
        )
        for result in self._results(by_day, DAILY):
            best.setdefault(str(result.day), result)
        return best

    def _results(self, where: str, *values: object) -> list[GameResult]:
        rows = map(GameResult._make, self.db.execute(f"SELECT {_COLUMNS} FROM games WHERE {where}", values))
        # The file may have been edited.
        return [
            row._replace(name=clean_name(row.name), rival_name=clean_name(row.rival_name)) for row in rows
        ]

    def _values(self, query: str, *values: object) -> list[Any]:
        """Run a query, and return its first column."""
        return [row[0] for row in self.db.execute(query, values)]
