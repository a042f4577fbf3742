"""`drills.jsonl`, which holds the notebook. Any number of copies of the game may be using it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Lock

from gem_columns.storage import disk, notebook
from gem_columns.storage.fields import NewerFileError
from gem_columns.storage.folder import Folder
from gem_columns.storage.notebook import Notebook

_LOCK_WAIT_SECONDS = 2.0


class NotebookFile:
    """Nothing is read until `refresh` or `add` is called, and neither waits for the disk."""

    def __init__(self, folder: Folder) -> None:
        self._folder, self._path = folder, folder.path / "drills.jsonl"
        self._added = Notebook()  # in this run
        self._stored: Notebook | None = None  # only the storage thread sets this
        self._pooled: tuple[Notebook, Notebook, Notebook] | None = None  # those two, and their sum
        self._adding = Lock()
        self._stamp: disk.Stamp | None = None
        self._damaged = self._newer = False

    @property
    def notebook(self) -> Notebook | None:
        """None until the file has been read, and a new object after every change."""
        stored, added = self._stored, self._added
        if stored is None:
            return None
        if not (self._pooled and self._pooled[0] is stored and self._pooled[1] is added):
            self._pooled = stored, added, stored | added
        return self._pooled[2]

    def add(self, facts: Notebook) -> None:
        with self._adding:
            self._added |= facts
        self.refresh()

    def refresh(self) -> None:
        """Have the file and this copy of the game tell each other what they know, shortly."""
        self._folder.later(lambda: self._folder.insist(self._path.name, self._exchange))

    def _exchange(self) -> None:
        try:
            stored = self._read()
        except OSError:
            self._stored = self._stored or Notebook()
            self._folder.tell("cannot_read", self._path.name)
            if self._added == Notebook():
                return
            raise  # so that saving is tried again
        if not self._newer and (self._damaged or stored | self._added != stored):
            with self._alone():
                self._write(self._read() | self._added)

    def _read(self) -> Notebook:
        stamp = disk.stamp(self._path)
        if self._stored is None or stamp != self._stamp:
            found, intact, newer = Notebook(), True, False
            try:
                if stamp:
                    found, intact = self._folder.work(notebook.loads(self._path.read_bytes()))
            except NewerFileError:
                newer = True
                self._folder.tell("newer", self._path.name)
            self._stored, self._stamp, self._damaged, self._newer = found, stamp, not intact, newer
        return self._stored

    def _write(self, facts: Notebook) -> None:
        if self._newer:
            return
        text = self._folder.work(notebook.dumps(facts))
        if self._damaged:
            with self._folder.mending(self._path):
                disk.write_atomically(self._path, text)
        else:
            disk.write_atomically(self._path, text)
        self._stored, self._stamp, self._damaged = facts, disk.stamp(self._path), False

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Keep other copies from writing. SQLite's lock works everywhere, and dies with its holder."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path.with_suffix(".lock"), _LOCK_WAIT_SECONDS)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
