"""Lists the puzzles that come with the game, from the files in `chapters/`."""

from collections.abc import Set
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gem_columns.rules.setup import Setup
from gem_columns.storage import gamefile

LESSON = "lesson"  # its progress is saved with the puzzles', as is that of the course, under "lesson/…"
_ROOT = Path(__file__).with_name("chapters")


class BuiltinPuzzle(NamedTuple):
    """A puzzle that comes with the game: its chapter, its number and its file."""

    chapter: str
    number: int
    path: Path

    @property
    def id(self) -> str:
        """The key that progress is saved under, so a released puzzle is never renamed."""
        return f"{self.chapter}/{self.number}"

    def setup(self) -> Setup:
        """Read the puzzle's setup from its file."""
        return gamefile.read(self.path).recording.setup


@cache
def chapters() -> dict[str, list[BuiltinPuzzle]]:
    """Return each chapter's puzzles in order, by the chapter's name."""
    found: dict[str, list[BuiltinPuzzle]] = {}
    for path in sorted(_ROOT.glob("*/*.json")):
        chapter = path.parent.name.partition("-")[2]
        found.setdefault(chapter, []).append(BuiltinPuzzle(chapter, int(path.stem), path))
    return found


def all_puzzles() -> list[BuiltinPuzzle]:
    return [puzzle for puzzles in chapters().values() for puzzle in puzzles]


def count_solved(solved: Set[str]) -> int:
    """Count the puzzles among all that a player has solved, which includes lessons."""
    return sum(name.partition("/")[0] != LESSON for name in solved)


def after(puzzle: BuiltinPuzzle) -> BuiltinPuzzle | None:
    """Return the next puzzle, across chapters, or None after the last."""
    puzzles = all_puzzles()
    return next(iter(puzzles[puzzles.index(puzzle) + 1 :]), None)
