"""Getting out of a records database all that can be read, without changing it."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from gem_columns.storage import migrations, pages
from gem_columns.storage.damage import SENSE, tables_in, tables_of_format, typed

_SMALLEST_ROW_BYTES = 16
_LONGEST_GAP = 10_000  # in the rows' numbers, where rows were replaced or a file was cut short


def salvage(path: Path, *, thorough: bool = False) -> sqlite3.Connection:
    """A database in memory, in the newest format, with every sound row that `path` has in any format.

    If `thorough`, that includes rows which SQLite itself can no longer find.
    """
    rescued = sqlite3.connect(":memory:")
    with suppress(OSError, UnicodeError, sqlite3.Error):
        _copy_rows(path, rescued)
    if thorough:
        _copy_stray_rows(path, rescued)
    with rescued:
        for table, columns in tables_in(rescued).items():
            rescued.execute(f"DELETE FROM {table} WHERE NOT ({typed(columns)})")
    migrations.migrate(rescued)
    with rescued:
        for table, sense in SENSE.items():
            rescued.execute(f"DELETE FROM {table} WHERE ({sense}) IS NOT 1")
    return rescued


def _copy_rows(path: Path, rescued: sqlite3.Connection) -> None:
    # An immutable file is read without a lock, and never written to.
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as source:
        source.text_factory = lambda data: data.decode(errors="replace")
        source.execute("PRAGMA writable_schema = ON")  # lets a truncated file be read
        if number := _format_by_columns(source):
            migrations.migrate(rescued, to=number)
            most = path.stat().st_size // _SMALLEST_ROW_BYTES + _LONGEST_GAP
            for table, columns in tables_in(rescued).items():
                _insert(rescued, table, _readable_rows(source, table, ", ".join(columns), most))


def _copy_stray_rows(path: Path, rescued: sqlite3.Connection) -> None:
    """A row's width tells its table, if only one is so wide, and the format, if that has been lost."""
    by_width = defaultdict(list)
    for number, row in pages.rows_in(path):
        by_width[len(row)].append((number, *row))

    def rows_that_fit(number: int) -> int:
        return sum(len(by_width[len(columns)]) for columns in tables_of_format(number).values())

    if not migrations.format_of(rescued):
        migrations.migrate(rescued, to=max(_formats(), key=rows_that_fit))
    widths = {table: len(columns) for table, columns in tables_in(rescued).items()}
    for table, width in widths.items():
        if list(widths.values()).count(width) == 1:
            _insert(rescued, table, by_width[width])


def _insert(db: sqlite3.Connection, table: str, numbered_rows: Iterable[Any]) -> None:
    columns = ["rowid", *tables_in(db)[table]]
    names, blanks = ", ".join(columns), ", ".join("?" * len(columns))
    with db:
        db.executemany(f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({blanks})", numbered_rows)


def _formats() -> list[int]:
    return list(range(len(migrations.STEPS), 0, -1))


def _format_by_columns(source: sqlite3.Connection) -> int | None:
    """The number in the header may be damaged too, so it only decides between formats that look alike."""
    found, claimed = tables_in(source), source.execute("PRAGMA user_version").fetchone()[0]
    alike = [number for number in _formats() if tables_of_format(number) == found] or _formats()
    return claimed if claimed in alike else alike[0] if len(alike) == 1 else None


def _readable_rows(source: sqlite3.Connection, table: str, names: str, most: int) -> Iterator[Any]:
    """Each row is asked for by its number, since a scan would stop for good at the first bad page."""
    with suppress(sqlite3.Error):
        most = min(most, source.execute(f"SELECT max(rowid) FROM {table}").fetchone()[0] or 0)
    for number in range(1, most + 1):
        with suppress(sqlite3.Error):
            yield from source.execute(
                f"SELECT rowid, {names} FROM {table} WHERE rowid = ?", (number,)
            ).fetchall()
