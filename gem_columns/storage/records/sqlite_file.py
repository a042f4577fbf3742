"""A records database on the disk. It is read whole into memory, and replaced whole."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gem_columns.storage import disk, legacy
from gem_columns.storage.parsing.values import NewerFileError

FORMAT = 4

_LOCK_WAIT_SECONDS = 0.25
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_DISK_FAULTS = (
    *(sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM),
)


def _word(column: str) -> str:
    sound = f"length({column}) BETWEEN 1 AND 100 AND {column} NOT GLOB '*[^0-9A-Za-z_-]*'"
    return f"{column} TEXT CHECK ({sound})"


def _number(column: str, least: int = 0, most: float = 1e10) -> str:
    return f"{column} INTEGER CHECK (typeof({column}) = 'integer' AND {column} BETWEEN {least} AND {most})"


# SQLite's integrity check tests these constraints too, so a row that makes no sense counts as damage.
_TABLES = f"""
    CREATE TABLE games (
        {_word("id")} PRIMARY KEY NOT NULL, {_word("score_table")} NOT NULL,
        {_number("ranked", most=1)}, {_number("finished", most=1)},
        name TEXT CHECK (typeof(name) = 'text'),
        ended_at TEXT NOT NULL CHECK (ended_at IS strftime('%Y-%m-%dT%H:%M:%S', ended_at, '+0 days')
            AND ended_at > '0001'),
        day TEXT CHECK (day IS date(day, '+0 days') AND day > '0001'),
        {_number("score", most=1e19)}, {_number("start_level", 1)}, {_number("level", 1)},
        {_number("stage", 1)}, {_number("best_chain")}, {_number("placed")}, {_number("cleared")},
        {_number("duration")}, {_word("rival")}, won INTEGER CHECK (won IN (0, 1)),
        {_number("has_replay", most=1)},
        mode TEXT CHECK (typeof(mode) = 'text'),
        tally TEXT CHECK (typeof(tally) = 'text' AND json_valid(tally)),
        rival_name TEXT CHECK (typeof(rival_name) = 'text'),
        filed_at TEXT NOT NULL
    );
    CREATE INDEX games_by_score ON games (score_table, ranked, score DESC);
    CREATE INDEX games_in_order ON games (filed_at);
    CREATE TABLE solved (puzzle TEXT PRIMARY KEY CHECK (typeof(puzzle) = 'text'));
    PRAGMA user_version = {FORMAT};
"""
# What the player has chosen about the games. A file that lacks these tables has no such choices.
_CHOICE_TABLES = f"""
    CREATE TABLE IF NOT EXISTS deleted ({_word("game")} PRIMARY KEY NOT NULL);
    CREATE TABLE IF NOT EXISTS favourites (
        {_word("game")} PRIMARY KEY NOT NULL, {_number("at", most=2**62)}, {_number("favourite", most=1)}
    );
"""
_COLUMNS = """SELECT m.name, c.name, c.type FROM sqlite_master m, pragma_table_info(m.name) c
    WHERE m.name IN ('games', 'solved', 'deleted', 'favourites') ORDER BY 1, c.cid"""


class DamagedRecordsError(Exception):
    """A file that is not the records database that it claims to be."""


def _connect() -> sqlite3.Connection:
    # Its owner's tasks never overlap, but each may have a thread of its own.
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def create(number: int = FORMAT) -> sqlite3.Connection:
    """Return an empty database in memory, with the tables of a format and those of the player's choices."""
    db = _connect()
    db.executescript(_TABLES if number == FORMAT else "".join(legacy.RECORDS_STEPS[:number]))
    db.executescript(_CHOICE_TABLES)
    return db


def load(path: Path) -> tuple[sqlite3.Connection, int]:
    """Return a copy of a file in memory, in today's format, and the format that the file has."""
    # Made first, so that a mistake in our own SQL raises as a bug, and is never taken for damage.
    columns = [create(number).execute(_COLUMNS).fetchall() for number in range(FORMAT + 1)]
    copy = _connect()
    try:
        with disk_errors(), closing(sqlite3.connect(path, _LOCK_WAIT_SECONDS)) as file:
            file.execute("BEGIN")
            # This takes the lock, for which a backup would wait for ever.
            if (number := max(0, file.execute("PRAGMA user_version").fetchone()[0])) > FORMAT:
                raise NewerFileError(number)
            file.backup(copy)
        copy.executescript(_CHOICE_TABLES)
        if copy.execute(_COLUMNS).fetchall() != columns[number]:
            raise DamagedRecordsError("its tables are not those of its format")
        if copy.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise DamagedRecordsError("its pages, indexes or values disagree")
        copy.execute(f"PRAGMA user_version = {FORMAT}")  # fails if its header forbids writing
        if number < FORMAT:
            copy.executescript("".join(legacy.RECORDS_STEPS[number:]))
    except (sqlite3.Error, UnicodeError) as error:
        raise DamagedRecordsError(error) from error
    return (copy if number == FORMAT else _converted(copy, create())), number


def _converted(old: sqlite3.Connection, new: sqlite3.Connection) -> sqlite3.Connection:
    """Copy old rows into today's tables. One that makes no sense is left for its replay to restore."""
    games = old.execute(legacy.GAMES_AFTER_THE_STEPS)
    new.executemany(f"INSERT OR IGNORE INTO games VALUES ({', '.join('?' * len(games.description))})", games)
    new.executemany("INSERT OR IGNORE INTO solved VALUES (?)", old.execute("SELECT puzzle FROM solved"))
    return new


def save(db: sqlite3.Connection, path: Path) -> disk.FileStamp | None:
    """Replace a file with a database, and return the new file's stamp."""
    with disk.replacing(path) as temporary:
        with disk_errors(), closing(sqlite3.connect(temporary)) as file:
            file.execute("PRAGMA journal_mode = OFF")
            db.backup(file)
        return disk.stamp(temporary)


@contextmanager
def disk_errors() -> Iterator[None]:
    """Raise as `OSError` those of SQLite's errors that are about the disk or another program's lock."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (*_LOCKED, *_DISK_FAULTS):
            raise (BlockingIOError if code in _LOCKED else OSError)(str(error)) from error
        raise
