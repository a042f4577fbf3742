"""Stores the drill log in `drills.jsonl`, which several copies of the game may be using at once."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from threading import Lock

from gem_columns.features.school.drills import drill_log
from gem_columns.features.school.drills.drill_log import DrillLog
from gem_columns.storage import disk
from gem_columns.storage.data_folder import DataFolder, TaskQueue
from gem_columns.storage.parsing.values import NewerFileError
from gem_columns.storage.records.sqlite_file import disk_errors

_LOCK_WAIT_SECONDS = 2.0
_MAX_HEADER_BYTES = 1000


class DrillLogFile:
    """The drill log's file. New facts are appended, so saving one never waits for the rest to be read."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder, self._path = folder, folder.path / "drills.jsonl"
        self._reads, self._writes = TaskQueue(folder, saves=False), TaskQueue(folder)
        self._log, self._loaded = DrillLog(), False
        self._merge_lock = Lock()
        self._data = b""  # as much of the file as is in `_log`
        self._unsaved: list[str] = []

    @property
    def drill_log(self) -> DrillLog | None:
        """The log: None until `refresh` has read the file, and a new object after every change."""
        return self._log if self._loaded else None

    def add(self, facts: DrillLog) -> None:
        """Merge facts into the log at once, and append them to the file in the background."""
        self._merge(facts)
        self._writes.submit(partial(self._save, drill_log.to_lines(facts)))

    def refresh(self) -> None:
        """Read, in the background, whatever the file has gained."""
        self._reads.submit(self._read)

    def _merge(self, facts: DrillLog) -> None:
        with self._merge_lock:
            if (merged := self._log | facts) != self._log:
                self._log = merged

    def _save(self, lines: list[str]) -> None:
        self._unsaved += lines
        self._writes.run_with_retry(self._append)

    def _append(self) -> None:
        with self._locked():
            start = disk.read(self._path, _MAX_HEADER_BYTES) or b""
            if not self._is_newer(start):
                disk.append_lines(self._path, self._unsaved if start else [drill_log.HEADER, *self._unsaved])
        self._unsaved = []

    def _read(self) -> None:
        try:
            data = disk.read(self._path) or b""
        except OSError:
            data = b""
            self._folder.notify("cannot_read", self._path.name)
        lines = [] if self._is_newer(data) else data.removeprefix(self._data).splitlines()
        unless_closing = (line for line in lines if not self._folder.closing)
        facts, damaged = drill_log.from_lines(unless_closing, self._folder.yield_to_frame)
        self._merge(facts)
        self._loaded, self._data = True, b"" if damaged else data
        if damaged:
            self._remove_damaged(damaged)

    def _remove_damaged(self, damaged: set[bytes]) -> None:
        """Rewrite the file without its damaged lines, setting the original aside."""
        with self._locked():
            lines = self._path.read_bytes().splitlines()
            # A line that another copy was still writing is whole by now.
            if not damaged.isdisjoint(lines):
                header = drill_log.HEADER.encode()
                intact = [header, *(line for line in lines if line not in damaged and line != header), b""]
                with self._folder.replacing_damaged(self._path):
                    disk.write_atomically(self._path, b"\n".join(intact))

    def _is_newer(self, data: bytes) -> bool:
        """Whether the data is in a later version's format. If so, the player is notified."""
        try:
            drill_log.check_format(data[:_MAX_HEADER_BYTES].lstrip().partition(b"\n")[0])
        except NewerFileError:
            self._folder.notify("newer", self._path.name)
            return True
        return False

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Keep other writers out. SQLite's lock works on every system, and dies with its holder."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        path = self._path.with_suffix(".lock")
        if (stamp := disk.stamp(path)) and stamp.size:  # it is always empty, unless it has been damaged
            path.write_bytes(b"")
        with disk_errors(), closing(sqlite3.connect(path, _LOCK_WAIT_SECONDS)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
