"""The file `records.sqlite3`: opened for each use, mended if it is damaged, and stood in for while it fails.

SQLite gives whole writes, and lets two copies of the game share the file. For the storage thread only.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from typing import TypeVar

from gem_columns.storage import damage, disk, migrations
from gem_columns.storage.backlog import Backlog
from gem_columns.storage.fields import NewerFileError
from gem_columns.storage.folder import Folder
from gem_columns.storage.records import Records, Summary
from gem_columns.storage.salvage import salvage

T = TypeVar("T")
Change = Callable[[Records], object]

_LOCK_WAIT_SECONDS = 0.25  # saves queue behind this wait, and a longer lock is simply tried again later


class Database:
    def __init__(self, folder: Folder, backlog: Backlog, on_saved: Callable[[], None]) -> None:
        """`on_saved` is called whenever the file is found in order, and up to date."""
        self.summary = Summary()
        self._folder = folder
        self._backlog = backlog
        self._on_saved = on_saved
        self._path = folder.path / "records.sqlite3"
        self._seen: disk.Stamp | None = None  # the file as it was last known to be sound
        self._unsaved: list[Change] = []
        self._stand_in: sqlite3.Connection | None = None  # in memory, with the unsaved changes made

    @property
    def on_disk(self) -> bool:
        return self._stand_in is None

    def refresh(self) -> None:
        """Open the file, if it has not been opened or another copy has changed it."""
        with suppress(OSError):
            if not self.on_disk or (self._seen and disk.stamp(self._path) == self._seen):
                return
        self._folder.insist("records", self._save)

    def change(self, change: Change) -> None:
        self._unsaved.append(change)
        if self._stand_in:
            self._show_in_memory(self._stand_in, [change])
        self._folder.insist("records", self._save)

    def ask(self, question: Callable[[Records], T]) -> T:
        if self._stand_in:
            return question(Records(self._stand_in))
        with suppress(OSError, sqlite3.Error, NewerFileError):
            return self._use(question, writing=False)
        with closing(salvage(self._path)) as copy:
            return question(Records(copy))

    def _save(self) -> None:
        def apply(records: Records) -> Summary:
            untouched = self.on_disk and disk.stamp(self._path) == self._seen
            for change in self._unsaved:
                change(records)
            return records.summary(self.summary if untouched else None)

        try:
            self.summary = self._use(apply, writing=bool(self._unsaved))
        except NewerFileError:
            self._folder.tell("newer", self._path.name)
            self._go_on_in_memory()
        except (OSError, sqlite3.Error):
            self._go_on_in_memory()
            raise
        else:
            if self._stand_in:
                self._stand_in.close()
            self._stand_in, self._unsaved, self._seen = None, [], disk.stamp(self._path)
            self._on_saved()

    def _go_on_in_memory(self) -> None:
        if not self._stand_in:
            self._stand_in = salvage(self._path)
            with suppress(OSError):
                Records(self._stand_in).mark_solved(self._backlog.solved())
            self._show_in_memory(self._stand_in, self._unsaved)
        if self._unsaved:
            with suppress(OSError):
                self._backlog.note(self.summary.solved)

    def _show_in_memory(self, db: sqlite3.Connection, changes: list[Change]) -> None:
        with db:
            for change in changes:
                change(Records(db))
        self.summary = Records(db).summary()

    def _use(self, action: Callable[[Records], T], *, writing: bool) -> T:
        found = disk.stamp(self._path)
        if not found or not found.size:
            self._backlog.note()  # first, so that new records are never taken for complete ones
        try:
            return self._transact(action, writing)
        except (sqlite3.Error, UnicodeError) as error:
            if not damage.is_damage(error):
                raise
        self._mend(found)
        return self._transact(action, writing)

    def _transact(self, action: Callable[[Records], T], writing: bool) -> T:
        with closing(sqlite3.connect(self._path, timeout=_LOCK_WAIT_SECONDS)) as db:
            migrations.format_of(db)  # a newer file is not ours to judge
            if disk.stamp(self._path) != self._seen:
                damage.check(db, self._path)
            migrations.migrate(db)
            with migrations.transaction(db, writing=writing):
                migrations.format_of(db)  # nor one that a newer copy has this moment migrated
                return action(Records(db))

    def _mend(self, damaged: disk.Stamp | None) -> None:
        """Put what can be read in the file's place, in one step."""
        self._backlog.note()
        with disk.temporary_beside(self._path) as mended:
            with (
                closing(salvage(self._path, thorough=True)) as rescued,
                closing(sqlite3.connect(mended)) as db,
            ):
                rescued.backup(db)
            if disk.stamp(self._path) == damaged:  # or else another copy has mended it first
                with self._folder.mending(self._path):
                    disk.move(mended, self._path)
