"""Stores My puzzles: the game files in the data folder's `puzzles`, however they got there."""

import re
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from gem_columns.rules.setup import Setup
from gem_columns.storage import disk, gamefile
from gem_columns.storage.data_folder import DataFolder, TaskQueue
from gem_columns.storage.parsing.values import BadFileError


class UserPuzzle(NamedTuple):
    """One of My puzzles: its file, its setup and its author's name."""

    path: Path
    setup: Setup
    author: str = ""


class UserPuzzles:
    """The collection of My puzzles, which is read and written in the background.

    `puzzles` follows the disk a moment after each change. A file that is not a puzzle is left alone.
    """

    def __init__(self, folder: DataFolder) -> None:
        self.puzzles: tuple[UserPuzzle, ...] | None = None  # the newest first; None until they have been read
        self._folder, self._reads, self._writes = folder, TaskQueue(folder, saves=False), TaskQueue(folder)
        self._path = folder.path / "puzzles"
        self._cache: dict[Path, tuple[disk.FileStamp, UserPuzzle | None]] = {}
        self.refresh()

    def contains(self, setup: Setup) -> bool:
        return any(puzzle.setup == setup for puzzle in self.puzzles or ())

    def refresh(self) -> None:
        """Rescan the folder in the background."""
        self._reads.submit(self._scan)

    def save(self, setup: Setup, author: str = "") -> None:
        """Save a puzzle under the next free number, unless it is there already."""
        if not self.contains(setup):
            self._writes.submit_with_retry(partial(self._write, setup, author), repr(setup))

    def replace(self, puzzle: UserPuzzle, setup: Setup) -> None:
        """Write an edited puzzle over its original, or as a new one if the original has gone."""
        self._writes.submit_with_retry(partial(self._overwrite, puzzle, setup), repr(setup))

    def remove(self, puzzle: UserPuzzle) -> None:
        self._writes.submit_with_retry(partial(self._remove, puzzle), repr(puzzle.setup))

    def _write(self, setup: Setup, author: str) -> None:
        text = gamefile.dumps_puzzle(setup, author)
        numbered = {int(p.stem): p for p in self._path.glob("*.json") if re.fullmatch("[0-9]{1,9}", p.stem)}
        # The list may not have been read yet. Only a file of the same size is opened to compare.
        same_size = (path for path in numbered.values() if path.lstat().st_size == len(text))
        if not any(path.read_bytes() == text.encode() for path in same_size):
            paths = (self._path / f"{number:03}.json" for number in count(max(numbered, default=0) + 1))
            disk.write_atomically(next(path for path in paths if not path.exists()), text)
        self.refresh()

    def _overwrite(self, puzzle: UserPuzzle, setup: Setup) -> None:
        if _is_on_disk(puzzle):
            disk.write_atomically(puzzle.path, gamefile.dumps_puzzle(setup))
            self.refresh()
        else:
            self._write(setup, "")

    def _remove(self, puzzle: UserPuzzle) -> None:
        if _is_on_disk(puzzle):
            disk.remove(puzzle.path)
        self.refresh()

    def _scan(self) -> None:
        """Rebuild `puzzles` from the folder, parsing only the files that have changed."""
        read = {}
        try:
            for path in self._path.glob("*.json"):
                if stamp := disk.stamp(path):
                    cached = self._cache.get(path)
                    read[path] = cached if cached and cached[0] == stamp else (stamp, self._read_puzzle(path))
        except OSError:
            self._folder.notify("cannot_read", self._path.name)
        self._cache = read
        newest = sorted(read, key=lambda path: (read[path][0].modified, path), reverse=True)
        self.puzzles = tuple(puzzle for path in newest if (puzzle := read[path][1]))

    def _read_puzzle(self, path: Path) -> UserPuzzle | None:
        """Read a puzzle's file, or notify the player and return None if it is bad."""
        self._folder.yield_to_frame()
        try:
            file = gamefile.read(path)
            if file.recording.setup.goal is None:
                raise BadFileError("mode", "not_a_puzzle", mode=file.recording.setup.mode)
        except BadFileError as error:
            self._folder.notify("bad_file", path.name, error=error)
            return None
        return UserPuzzle(path, file.recording.setup, file.name)


def _is_on_disk(puzzle: UserPuzzle) -> bool:
    """Whether a puzzle's file still holds it. Since it was listed, another may have taken its number."""
    try:
        return (
            gamefile.loads(disk.read(puzzle.path, gamefile.MAX_BYTES + 1) or b"").recording.setup
            == puzzle.setup
        )
    except BadFileError:
        return False
