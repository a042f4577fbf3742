"""Telling whether a records database is damaged: in its pages, or in what they say."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from gem_columns.storage import migrations

# Anything else that SQLite raises is about the disk, not about what the file holds.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
_WRITE_VERSION_AT = 18  # in the file's header


def _word(column: str) -> str:
    return f"length({column}) BETWEEN 1 AND 100 AND {column} NOT GLOB '*[^0-9A-Za-z_-]*'"


# What the game's own rows are like in the newest format, beyond having the declared types.
SENSE = {
    "games": f"""{_word("id")} AND {_word("score_table")} AND (rival IS NULL OR {_word("rival")})
        AND CASE WHEN json_valid(tally) THEN json_type(tally) = 'object' END
        AND (day IS NULL OR day IS date(day, '+0 days'))
        AND ranked IN (0, 1) AND finished IN (0, 1) AND has_replay IN (0, 1) AND ifnull(won, 0) IN (0, 1)
        AND min(score, best_chain, placed, cleared, duration) >= 0 AND min(start_level, level, stage) >= 1
        AND max(start_level, level, stage, best_chain, placed, cleared, duration) < 1e10""",
}


def is_damage(error: Exception) -> bool:
    """Python's own errors carry no code: they are about text that cannot be decoded."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE


def check(db: sqlite3.Connection, path: Path) -> None:
    """Raise an error that `is_damage` unless all is well. The database is not changed."""
    with path.open("rb") as file:
        if file.read(_WRITE_VERSION_AT + 1)[_WRITE_VERSION_AT:] > b"\2":
            raise sqlite3.DatabaseError("its header makes it read-only for ever")
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("its pages or indexes disagree")
    if migrations.format_of(db) == len(migrations.STEPS):
        _check_rows(db)
        return
    with closing(sqlite3.connect(":memory:")) as trial:
        with migrations.transaction(db, writing=False):
            migrations.format_of(db)  # takes the lock, for which a backup would wait for ever
            db.backup(trial)
        migrations.migrate(trial)
        _check_rows(trial)


def _check_rows(db: sqlite3.Connection) -> None:
    for table, columns in tables_of_format(len(migrations.STEPS)).items():
        sound = f"{typed(columns)} AND {SENSE.get(table, 1)}"
        if db.execute(f"SELECT 1 FROM {table} WHERE ({sound}) IS NOT 1").fetchone():
            raise sqlite3.DatabaseError(f"a row of {table} makes no sense")
        texts = (f"group_concat({name})" for name, kinds in columns.items() if "text" in kinds)
        db.execute(f"SELECT {', '.join(['1', *texts])} FROM {table}").fetchone()  # fails unless it is UTF-8


def tables_in(db: sqlite3.Connection) -> dict[str, dict[str, tuple[str, str]]]:
    """Table → column → the types that it may hold."""
    names = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {
        table: {
            column: (kind.lower(), kind.lower() if required or key else "null")
            for _, column, kind, required, _, key in db.execute(f"PRAGMA table_info({table})")
        }
        for table in names
    }


@cache
def tables_of_format(number: int) -> dict[str, dict[str, tuple[str, str]]]:
    with closing(sqlite3.connect(":memory:")) as empty:
        migrations.migrate(empty, to=number)
        return tables_in(empty)


def typed(columns: dict[str, tuple[str, str]]) -> str:
    return " AND ".join(f"typeof({column}) IN {kinds}" for column, kinds in columns.items())
