"""Reads the course from `lessons.toml`, and says how far a player has come in it."""

import tomllib
from collections.abc import Set
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self

from gem_columns.brain.chain_forms import ChainForm
from gem_columns.brain.hints import PlacementHint
from gem_columns.features.puzzles.builtin_puzzles import LESSON
from gem_columns.rules import board as boards
from gem_columns.rules.board import EMPTY_BOARD, Board, cycled
from gem_columns.rules.resolver import MoveResult, resolve
from gem_columns.rules.setup import GoalKind, ModeName, Move, PuzzleGoal, Setup


class LessonPart(StrEnum):
    """One of the four parts of a lesson, in order."""

    WATCH = auto()
    GUIDED = auto()
    UNAIDED = auto()
    FIND = auto()


@dataclass(frozen=True)
class Exercise:
    """A board, and the placements that build a chain on it and set that off."""

    board: Board
    placements: tuple[PlacementHint, ...]

    @classmethod
    def read(cls, table: dict[str, Any]) -> Self:
        board = boards.from_rows(table["board"]) if "board" in table else EMPTY_BOARD
        moves = map(str.split, table["moves"])
        return cls(board, tuple(PlacementHint(int(column), piece) for piece, column in moves))

    @cached_property
    def results(self) -> tuple[MoveResult, ...]:
        """What each placement does."""
        results: list[MoveResult] = []
        for each in self.placements:
            results.append(resolve(results[-1].settled if results else self.board, each.piece, each.column))
        return tuple(results)

    @property
    def chain(self) -> int:
        return self.results[-1].chain

    @property
    def moves(self) -> tuple[Move, ...]:
        """The placements as moves of the dealt pieces. Each needs cycling, so none is just dropped."""
        return tuple(
            Move(each.column, 1 + (index + each.column) % 2) for index, each in enumerate(self.placements)
        )

    @property
    def puzzle(self) -> Setup:
        """The exercise as a puzzle whose goal is its chain."""
        dealt = (
            cycled(each.piece, -move.cycles) for each, move in zip(self.placements, self.moves, strict=True)
        )
        goal = PuzzleGoal(GoalKind.CHAIN, self.chain)
        return Setup(ModeName.PUZZLE, board=self.board, pieces=tuple(dealt), goal=goal)


@dataclass(frozen=True)
class CourseLesson:
    """A lesson: the form that it teaches, if it is about one, and its exercises."""

    name: str
    form: ChainForm | None
    example: Exercise
    unaided: Exercise | None  # None for free play on new pieces
    find: Exercise

    def exercise(self, part: LessonPart) -> Exercise | None:
        return {LessonPart.UNAIDED: self.unaided, LessonPart.FIND: self.find}.get(part, self.example)

    def progress_key(self, part: LessonPart) -> str:
        """Return the name under which a finished part is stored among the solved puzzles."""
        return f"{LESSON}/{self.name}/{part}"

    def parts_left(self, solved: Set[str]) -> list[LessonPart]:
        return [part for part in LessonPart if self.progress_key(part) not in solved]


@cache
def course() -> dict[str, CourseLesson]:
    """Return the lessons in order, by name."""
    tables = tomllib.loads(Path(__file__).with_name("lessons.toml").read_text(encoding="utf-8"))
    return {
        name: CourseLesson(
            name,
            ChainForm(table["form"]) if "form" in table else None,
            Exercise.read(table["example"]),
            Exercise.read(table["unaided"]) if "unaided" in table else None,
            Exercise.read(table["find"]),
        )
        for name, table in tables.items()
    }


def lessons_left(solved: Set[str]) -> list[CourseLesson]:
    """Return the lessons that have a part still to do, in order."""
    return [lesson for lesson in course().values() if lesson.parts_left(solved)]
