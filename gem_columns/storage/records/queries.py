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
from gem_columns.storage.records.favourites import FavouriteChange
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
BEST_FIRST = f"score DESC, {_OLDEST_FIRST}"
# A deleted game's row stays, since all that was earned is worked out from the rows. Lists and bests skip it.
KEPT = "id NOT IN (SELECT game FROM deleted)"
_LISTED = "(SELECT value FROM json_each(?))"
_REPLAY = "score_table || '-' || id || '.json'"
_STAGE_WON = f"score_table GLOB '{JOURNEY}-*' AND won"
_MEASURES = [f"CAST(ifnull(json_extract(tally, '$.{measure}'), 0) AS INTEGER)" for measure in Statistic]


class LifetimeTotals(NamedTuple):
    """The totals over every recorded game, with the longest chain of `RecordsSummary.longest_chain`."""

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
    """All that the screens show of the records, read at once so that no frame waits for it.

    Deleted games are in no list of games and hold no best figure, but count for everything that is earned.
    """

    top: Mapping[str, list[GameResult]] = field(
        default_factory=lambda: {table: [] for table in TOP_TEN_TABLES}
    )
    recent_scores: Mapping[str, list[int]] = field(default_factory=dict)  # oldest first
    replays: list[GameResult] = field(default_factory=list)  # newest first
    daily: Mapping[str, GameResult] = field(default_factory=dict)  # each day's best, newest first
    daily_peaks: Mapping[str, GameResult] = field(default_factory=dict)  # the same, even if since deleted
    daily_tries: Mapping[str, int] = field(default_factory=dict)  # each day's ranked games that scored
    peak_scores: Mapping[str, int] = field(default_factory=dict)  # each table's best, even if since deleted
    longest_chain: GameResult | None = None  # in any mode but Chain Rush, which deals its chains
    latest_wins: Mapping[str, GameResult] = field(default_factory=dict)  # with a replay, by a stage's table
    tables: frozenset[str] = frozenset()  # those that have a game to list
    favourites: Mapping[str, FavouriteChange] = field(default_factory=dict)  # the latest, by a game's id
    deleted: frozenset[str] = frozenset()  # ids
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

    def medal_score(self, table: str, day: date | None = None) -> int:
        """Return the score by which a table's medal is judged. Unlike `best`, it outlasts its game."""
        if table == DAILY:
            return result.score if (result := self.daily_peaks.get(str(day))) else 0
        return self.peak_scores.get(table, 0)

    def is_favourite(self, result: GameResult) -> bool:
        return result.id in self.favourites and self.favourites[result.id].favourite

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
        if self.results("id = ?", result.id) == [result]:
            return False
        latest = "max(?, ifnull((SELECT max(filed_at) FROM games), ''))"
        self.db.execute(f"INSERT OR REPLACE {_INTO_GAMES}{latest})", (*result, result.ended_at))
        return True

    def restore(self, results: Iterable[GameResult]) -> bool:
        """Record games that ended some time ago, or correct their rows. Return whether anything changed."""
        rows = [
            (*each, each.id, each.ended_at) for each in results if self.results("id = ?", each.id) != [each]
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

    def change_favourites(self, changes: Iterable[FavouriteChange]) -> bool:
        """Record each change that is later than its game's last. Return whether there were any."""
        update = """INSERT OR IGNORE INTO favourites VALUES (?, ?, ?) ON CONFLICT (game) DO UPDATE
            SET at = excluded.at, favourite = excluded.favourite
            WHERE (excluded.at, excluded.favourite) > (at, favourite)"""
        return self.db.executemany(update, changes).rowcount > 0

    def favourites(self) -> dict[str, FavouriteChange]:
        """Return the latest change for each game that has ever been a favourite, by its id."""
        rows = self.db.execute("SELECT game, at, favourite FROM favourites")
        return {game: FavouriteChange(game, at, bool(favourite)) for game, at, favourite in rows}

    def mark_deleted(self, ids: Iterable[str]) -> bool:
        """Record games as deleted, for good, and forget their names. Return whether any was not already."""
        rows = [(game,) for game in set(ids) - self.deleted()]
        self.db.executemany("INSERT OR IGNORE INTO deleted VALUES (?)", rows)
        self.db.executemany("UPDATE games SET name = '', rival_name = '', has_replay = 0 WHERE id = ?", rows)
        return bool(rows)

    def restore_deleted(self, results: Iterable[GameResult]) -> bool:
        """Record games from their tombstones, but none that makes no sense. Return whether any was new."""
        rows = [(*each, each.ended_at) for each in results]
        added = self.db.executemany(f"INSERT OR IGNORE {_INTO_GAMES}?)", rows).rowcount > 0
        known = self._values(f"SELECT id FROM games WHERE id IN {_LISTED}", json.dumps([r[0] for r in rows]))
        return self.mark_deleted(known) or added

    def deleted(self) -> frozenset[str]:
        """Return the ids of the deleted games."""
        return frozenset(self._values("SELECT game FROM deleted"))

    def deleted_games(self) -> list[GameResult]:
        return self.results("id IN (SELECT game FROM deleted)")

    def is_empty(self) -> bool:
        tables = "games", "solved", "favourites", "deleted"
        return not any(self._values(f"SELECT 1 FROM {table} LIMIT 1") for table in tables)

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
        played = self._values(f"SELECT DISTINCT score_table FROM games WHERE {KEPT}")
        recent = f"""SELECT score FROM games WHERE +score_table = ? AND {KEPT}
            ORDER BY {_NEWEST_FIRST} LIMIT {CHARTED}"""
        days = "SELECT DISTINCT day FROM games WHERE score_table = ? AND day NOT NULL"
        versus = (
            "SELECT rival, total(won), count(*) FROM games WHERE rival NOT NULL AND ranked GROUP BY rival"
        )
        totals = self.db.execute("SELECT count(*), total(duration), total(placed), total(cleared) FROM games")
        games, duration, placed, cleared = map(int, totals.fetchone())
        longest, deleted, daily = self._longest_chain(), self.deleted(), self._daily(KEPT)
        peak_scores = "SELECT score_table, max(score) FROM games WHERE ranked GROUP BY score_table"
        tries = f"""SELECT day, count(*) FROM games
            WHERE score_table = ? AND ranked = 1 AND score > 0 AND day NOT NULL AND {KEPT} GROUP BY day"""
        return RecordsSummary(
            top=self._top(),
            recent_scores={
                table: self._values(recent, table)[::-1] for table in _CHARTED_TABLES if table in played
            },
            replays=self.results(f"has_replay AND {KEPT} ORDER BY {_NEWEST_FIRST} LIMIT {RECENT_REPLAYS}"),
            daily=daily,
            daily_peaks=self._daily("TRUE") if deleted else daily,
            daily_tries=dict(self.db.execute(tries, (DAILY,))),
            peak_scores=dict(self.db.execute(peak_scores)),
            longest_chain=longest,
            latest_wins=self._latest_wins(),
            tables=frozenset(played),
            favourites=self.favourites(),
            deleted=deleted,
            days_played=frozenset(self._values(days, DAILY)),
            versus={rival: (int(won), played) for rival, won, played in self.db.execute(versus)},
            ladder_place=self._ladder_place(earlier),
            totals=LifetimeTotals(games, duration, placed, cleared, longest.best_chain if longest else 0),
            chain_counts=(chain_counts := self._chain_counts(earlier)),
            chain_power=_periods(chain_counts),
            exams=self.results(f"score_table = ? ORDER BY {_OLDEST_FIRST}", EXAM),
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
        best = f"score_table = ? AND ranked = 1 AND score > 0 AND {KEPT} ORDER BY {BEST_FIRST} LIMIT {TOP}"
        return {table: self.results(best, table) for table in TOP_TEN_TABLES}

    def _longest_chain(self) -> GameResult | None:
        """Return the game with the longest chain that the player built. Of several, one with a replay."""
        first = f"""SELECT rowid FROM games WHERE mode != '{ModeName.RUSH}' AND best_chain AND {KEPT}
            ORDER BY best_chain DESC, has_replay DESC, {BEST_FIRST} LIMIT 1"""
        return next(iter(self.results(f"rowid = ({first})")), None)

    def _latest_wins(self) -> dict[str, GameResult]:
        # Beside a `max`, SQLite takes a bare column from the row that has the maximum.
        latest = f"""SELECT rowid AS game, max(printf('%s %10d', filed_at, rowid)) FROM games
            WHERE {_STAGE_WON} AND has_replay AND {KEPT} GROUP BY score_table"""
        return {win.table: win for win in self.results(f"rowid IN (SELECT game FROM ({latest}))")}

    def _daily(self, among: str) -> dict[str, GameResult]:
        """Return the best ranked game of each day's challenge that meets a condition, newest first."""
        best: dict[str, GameResult] = {}
        by_day = (
            f"score_table = ? AND ranked = 1 AND day NOT NULL AND {among} ORDER BY day DESC, {BEST_FIRST}"
        )
        for result in self.results(by_day, DAILY):
            best.setdefault(str(result.day), result)
        return best

    def results(self, where: str, *values: object) -> list[GameResult]:
        """Return the games that a WHERE clause picks."""
        rows = map(GameResult._make, self.db.execute(f"SELECT {_COLUMNS} FROM games WHERE {where}", values))
        # The file may have been edited.
        return [
            row._replace(name=clean_name(row.name), rival_name=clean_name(row.rival_name)) for row in rows
        ]

    def _values(self, query: str, *values: object) -> list[Any]:
        """Run a query, and return its first column."""
        return [row[0] for row in self.db.execute(query, values)]
