"""The formats of the records database, as the steps that lead from each to the next.

To change the tables, add a step to the end of `STEPS`. A released step is never edited.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from gem_columns.storage.fields import NewerFileError

_FIRST_TABLES = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, slot TEXT NOT NULL, ranked INTEGER NOT NULL, finished INTEGER NOT NULL,
        name TEXT NOT NULL, ended_at TEXT NOT NULL, day TEXT, score INTEGER NOT NULL,
        start_level INTEGER NOT NULL, level INTEGER NOT NULL, stage INTEGER NOT NULL,
        best_chain INTEGER NOT NULL, placed INTEGER NOT NULL, cleared INTEGER NOT NULL,
        duration INTEGER NOT NULL, rival TEXT, won INTEGER, has_replay INTEGER NOT NULL
    )""",
    "CREATE INDEX games_by_score ON games (slot, ranked, score DESC)",
    "CREATE TABLE solved (puzzle TEXT PRIMARY KEY)",
)

_SCORE_TABLES_AND_ORDER = (
    "ALTER TABLE games RENAME COLUMN slot TO score_table",
    "ALTER TABLE games ADD COLUMN replay_time INTEGER",
    "UPDATE games SET replay_time = 0 WHERE has_replay",
    "ALTER TABLE games ADD COLUMN filed_at TEXT NOT NULL DEFAULT ''",
    # The latest time so far, so that games keep their order even if the clock was once set back.
    "CREATE TEMP TABLE filed (game INTEGER PRIMARY KEY, at TEXT)",
    "INSERT INTO filed SELECT rowid, max(ended_at) OVER (ORDER BY rowid) FROM games",
    "UPDATE games SET filed_at = (SELECT at FROM filed WHERE game = games.rowid)",
    "DROP TABLE filed",
    "CREATE INDEX games_in_order ON games (filed_at)",
)

# Stars and achievements are worked out from tallies. An earlier game's holds what its row proves.
_MODES_AND_TALLIES = (
    "ALTER TABLE games ADD COLUMN mode TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE games ADD COLUMN tally TEXT NOT NULL DEFAULT '{}'",
    """UPDATE games SET mode = replace(score_table, 'daily', 'timed'), tally = json_object(
        'score', score, 'pieces', placed, 'seconds', duration / 1000, 'level', level, 'gems', cleared,
        'chain', best_chain, 'bursts', stage - 1
    )""",
)

STEPS = [_FIRST_TABLES, _SCORE_TABLES_AND_ORDER, _MODES_AND_TALLIES]  # the nth makes format n


@contextmanager
def transaction(db: sqlite3.Connection, *, writing: bool = True) -> Iterator[None]:
    """All of a block or none of it. While one copy of the game is `writing`, no other can."""
    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    with db:
        yield


def format_of(db: sqlite3.Connection) -> int:
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > len(STEPS):
        raise NewerFileError(found)
    return max(0, found)


def migrate(db: sqlite3.Connection, to: int | None = None) -> None:
    """Bring a database up to a format, by default the newest. Cut off, it is left whole at an earlier one."""
    target = len(STEPS) if to is None else to
    while format_of(db) < target:
        with transaction(db):
            # Another copy may have taken this step while we waited for our turn.
            if (found := format_of(db)) < target:
                for statement in STEPS[found]:
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {found + 1}")
