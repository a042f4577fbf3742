"""The puzzles that come with the game."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from gem_columns.rules.setup import Setup
from gem_columns.storage import gamefile

LESSON = "lesson"  # its progress is saved with the puzzles'
_ROOT = Path(__file__).with_name("chapters")


class BuiltinPuzzle(NamedTuple):
    chapter: str
    number: int
    path: Path

    @property
    def id(self) -> str:
        """What progress is saved under, so a shipped puzzle is never renamed."""
        return f"{self.chapter}/{self.number}"

    def setup(self) -> Setup:
        return gamefile.read(self.path).recording.setup


@cache
def chapters() -> dict[str, list[BuiltinPuzzle]]:
    found: dict[str, list[BuiltinPuzzle]] = {}
    for path in sorted(_ROOT.glob("*/*.json")):
        chapter = path.parent.name.partition("-")[2]
        found.setdefault(chapter, []).append(BuiltinPuzzle(chapter, int(path.stem), path))
    return found


def all_puzzles() -> list[BuiltinPuzzle]:
    return [puzzle for puzzles in chapters().values() for puzzle in puzzles]


def after(puzzle: BuiltinPuzzle) -> BuiltinPuzzle | None:
    puzzles = all_puzzles()
    return next(iter(puzzles[puzzles.index(puzzle) + 1 :]), None)
