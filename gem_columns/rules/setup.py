"""The words of the rules: what a game starts from, what can be done in it, and how it ends."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from gem_columns.rules.board import Board, Piece

MAX_SEED = 2**63 - 1
MAX_GAME_MS = 24 * 60 * 60 * 1000
MAX_INPUTS = 600_000  # so many always fit in a game file
MAX_PUZZLE_PIECES = 12


class ModeName(StrEnum):
    ENDLESS = auto()
    TIMED = auto()
    BOMB = auto()
    PUZZLE = auto()
    VERSUS = auto()


SOLO_MODES = (ModeName.ENDLESS, ModeName.TIMED, ModeName.BOMB)


class Command(StrEnum):
    LEFT = auto()
    RIGHT = auto()
    CYCLE = auto()
    CYCLE_BACK = auto()
    SOFT_ON = auto()
    SOFT_OFF = auto()
    DROP = auto()


class Ending(StrEnum):
    OVERFLOW = auto()
    BLOCKED = auto()
    TIME = auto()
    SOLVED = auto()
    UNSOLVED = auto()


LOSSES = (Ending.OVERFLOW, Ending.BLOCKED)


class Skill(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()
    MASTER = auto()


class GoalKind(StrEnum):
    EMPTY = auto()
    BOMB = auto()
    CHAIN = auto()


class Goal(NamedTuple):
    kind: GoalKind
    chain: int = 0

    def met_by(self, chain: int, burst: bool, emptied: bool) -> bool:
        """Whether a move with this outcome solves the puzzle."""
        if self.kind is GoalKind.CHAIN:
            return chain >= self.chain
        return burst if self.kind is GoalKind.BOMB else emptied

    def __str__(self) -> str:
        return f"chain:{self.chain}" if self.kind is GoalKind.CHAIN else str(self.kind)


class Move(NamedTuple):
    column: int
    cycles: int


class Seat(NamedTuple):
    level: int = 1
    skill: Skill | None = None  # None for a person


@dataclass(frozen=True, slots=True)
class Setup:
    mode: ModeName
    seed: int = 0
    seats: tuple[Seat, ...] = (Seat(),)  # two in versus
    board: Board | None = None
    pieces: tuple[Piece, ...] = ()
    cleared: int = 0
    stage: int = 1
    goal: Goal | None = None

    @property
    def level(self) -> int:
        return self.seats[0].level
