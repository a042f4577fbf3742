"""My puzzles: the game files in the data folder's `puzzles`, which the player has made, kept or put there."""

import re
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from gem_columns.rules.setup import Setup
from gem_columns.storage import disk, gamefile
from gem_columns.storage.fields import BadFileError
from gem_columns.storage.folder import Folder


class Kept(NamedTuple):
    path: Path
    setup: Setup
    author: str = ""


class Shelf:
    """`puzzles` follows the disk, a moment after each change. A file that is no puzzle is left alone."""

    def __init__(self, folder: Folder) -> None:
        self.puzzles: tuple[Kept, ...] | None = None  # the newest first; None until they have been read
        self._folder = folder
        self._path = folder.path / "puzzles"
        self._read: dict[Path, tuple[disk.Stamp, Kept | None]] = {}
        self.refresh()

    def holds(self, setup: Setup) -> bool:
        return any(kept.setup == setup for kept in self.puzzles or ())

    def refresh(self) -> None:
        self._folder.later(self._list)

    def keep(self, setup: Setup, author: str = "") -> None:
        """Unless it is there already."""
        self._folder.later(partial(self._folder.insist, repr(setup), partial(self._write, setup, author)))

    def remove(self, kept: Kept) -> None:
        self._folder.later(partial(self._folder.insist, repr(kept.setup), partial(self._remove, kept)))

    def _write(self, setup: Setup, author: str) -> None:
        self._list()
        if not self.holds(setup):
            numbers = (re.fullmatch(r"[0-9]{1,9}", path.stem) for path in self._read)
            after = max((int(number[0]) for number in numbers if number), default=0)
            path = next(p for n in count(after + 1) if not (p := self._path / f"{n:03}.json").exists())
            disk.write_atomically(path, gamefile.dumps_puzzle(setup, author))
            self._list()

    def _remove(self, kept: Kept) -> None:
        disk.remove(kept.path)
        self._list()

    def _list(self) -> None:
        read = {}
        try:
            for path in self._path.glob("*.json"):
                if stamp := disk.stamp(path):
                    known = self._read.get(path)
                    read[path] = known if known and known[0] == stamp else (stamp, self._puzzle_in(path))
        except OSError:
            self._folder.tell("cannot_read", self._path.name)
        self._read = read
        newest = sorted(read, key=lambda path: (read[path][0].modified, path), reverse=True)
        self.puzzles = tuple(kept for path in newest if (kept := read[path][1]))

    def _puzzle_in(self, path: Path) -> Kept | None:
        try:
            file = self._folder.work(gamefile.read_in_slices(path))
            if file.recording.setup.goal is None:
                raise BadFileError("mode", "not_a_puzzle", mode=file.recording.setup.mode)
        except BadFileError as error:
            self._folder.tell("bad_file", path.name, error=error)
            return None
        return Kept(path, file.recording.setup, file.name)
