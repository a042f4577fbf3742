"""The records database. SQLite gives whole writes, and lets two copies of the game share it."""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from gem_columns.rules.setup import SOLO_MODES
from gem_columns.storage.fields import NewerFileError
from gem_columns.storage.results import DAILY, Result

FORMAT = 1
TOP = 10
RECENT_REPLAYS = 50
CHARTED = 30

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, slot TEXT NOT NULL, ranked INTEGER NOT NULL, finished INTEGER NOT NULL,
    name TEXT NOT NULL, ended_at TEXT NOT NULL, day TEXT, score INTEGER NOT NULL,
    start_level INTEGER NOT NULL, level INTEGER NOT NULL, stage INTEGER NOT NULL,
    best_chain INTEGER NOT NULL, placed INTEGER NOT NULL, cleared INTEGER NOT NULL,
    duration INTEGER NOT NULL, rival TEXT, won INTEGER, has_replay INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS games_by_score ON games (slot, ranked, score DESC);
CREATE TABLE IF NOT EXISTS solved (puzzle TEXT PRIMARY KEY);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_COLUMNS = ", ".join(Result._fields)
_INSERT = f"INSERT OR REPLACE INTO games ({_COLUMNS}) VALUES ({', '.join('?' * len(Result._fields))})"


class Totals(NamedTuple):
    games: int
    duration: int
    placed: int
    cleared: int
    best_chain: int


@dataclass(frozen=True, slots=True, eq=False)
class Summary:
    """Everything that the screens show of the records, read in one go so that no frame waits on the disk."""

    top: Mapping[str, list[Result]]
    recent_scores: Mapping[str, list[int]]  # oldest first
    replays: list[Result]  # newest first
    daily: Mapping[str, Result]  # each day's best, newest first
    days_played: frozenset[str]
    versus: Mapping[str, tuple[int, int]]  # rival → won, played
    totals: Totals
    solved: frozenset[str]

    def best(self, slot: str, day: date | None = None) -> int:
        results = [self.daily.get(str(day))] if slot == DAILY else self.top.get(slot, [])
        return results[0].score if results and results[0] else 0

    def streak(self, today: date) -> int:
        """Days in a row with a challenge played. It stays alive until today is over."""
        last = today if str(today) in self.days_played else today - timedelta(1)
        days = 0
        while str(last - timedelta(days)) in self.days_played:
            days += 1
        return days


class Records:
    def __init__(self, path: Path | None) -> None:
        """Open the database, or with no path one that lasts for this run only."""
        self._db = sqlite3.connect(path or ":memory:", timeout=10, check_same_thread=False)
        try:
            version = self._db.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise NewerFileError(version)
            if version < FORMAT:
                self._db.executescript(_SCHEMA)
        except (sqlite3.Error, NewerFileError):
            self._db.close()
            raise

    def close(self) -> None:
        self._db.close()

    def sound(self) -> bool:
        return bool(self._db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")

    def salvage(self, path: Path) -> None:
        """Copy in every row that can still be read from another database."""
        uri = f"{path.resolve().as_uri()}?immutable=1"
        with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True)) as source, self._db:
            with suppress(sqlite3.Error):
                source.execute("PRAGMA writable_schema = ON")  # lets a truncated file be read
            for select, insert in (
                (f"SELECT {_COLUMNS} FROM games", _INSERT),
                ("SELECT puzzle FROM solved", "INSERT OR IGNORE INTO solved VALUES (?)"),
            ):
                with suppress(sqlite3.Error, UnicodeError):
                    for row in source.execute(select):
                        self._db.execute(insert, row)

    def find(self, game_id: str) -> Result | None:
        return next(iter(self._results("id = ?", game_id)), None)

    def add(self, results: Iterable[Result]) -> None:
        with self._db:
            self._db.executemany(_INSERT, results)

    def mark_solved(self, puzzle: str) -> None:
        with self._db:
            self._db.execute("INSERT OR IGNORE INTO solved VALUES (?)", (puzzle,))

    def surplus_replays(self) -> list[Result]:
        """Games whose replays are neither in the records nor among the latest of the rest."""
        kept = {
            result.id for results in (*self._top().values(), self._daily().values()) for result in results
        }
        others = [
            result for result in self._results("has_replay ORDER BY rowid DESC") if result.id not in kept
        ]
        return others[RECENT_REPLAYS:]

    def amend(self, game_id: str, column: str, value: object) -> None:
        with self._db:
            self._db.execute(f"UPDATE games SET {column} = ? WHERE id = ?", (value, game_id))

    def summary(self) -> Summary:
        recent = f"SELECT score FROM games WHERE +slot = ? ORDER BY rowid DESC LIMIT {CHARTED}"
        versus = (
            "SELECT rival, total(won), count(*) FROM games WHERE slot = 'versus' AND ranked GROUP BY rival"
        )
        totals = "SELECT count(*), total(duration), total(placed), total(cleared), max(best_chain) FROM games"
        return Summary(
            top=self._top(),
            recent_scores={slot: self._values(recent, slot)[::-1] for slot in (*SOLO_MODES, DAILY)},
            replays=self._results(f"has_replay ORDER BY rowid DESC LIMIT {RECENT_REPLAYS}"),
            daily=self._daily(),
            days_played=frozenset(self._values("SELECT DISTINCT day FROM games WHERE slot = ?", DAILY)),
            versus={rival: (int(won), played) for rival, won, played in self._db.execute(versus)},
            totals=Totals(*(int(value or 0) for value in self._db.execute(totals).fetchone())),
            solved=frozenset(self._values("SELECT puzzle FROM solved")),
        )

    def _top(self) -> dict[str, list[Result]]:
        best_first = f"slot = ? AND ranked = 1 AND score > 0 ORDER BY score DESC, rowid LIMIT {TOP}"
        return {mode: self._results(best_first, mode) for mode in SOLO_MODES}

    def _daily(self) -> dict[str, Result]:
        best: dict[str, Result] = {}
        for result in self._results("slot = ? AND ranked = 1 ORDER BY day DESC, score DESC, rowid", DAILY):
            best.setdefault(str(result.day), result)
        return best

    def _results(self, where: str, *values: object) -> list[Result]:
        return [
            Result(*row) for row in self._db.execute(f"SELECT {_COLUMNS} FROM games WHERE {where}", values)
        ]

    def _values(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self._db.execute(query, values)]
