"""Defines the puzzle that is being edited. Unlike a game file, it need not be valid yet."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from hashlib import sha256
from typing import Self

from gem_columns.gems import BOMB, MAGIC_GEM
from gem_columns.rules import board as boards
from gem_columns.rules.board import EMPTY, EMPTY_BOARD, ENTRY_COLUMN, MAGIC, ROWS, Board, Cell, Piece
from gem_columns.rules.setup import MAX_PUZZLE_PIECES, GoalKind, ModeName, PuzzleGoal, Setup

ERASER, MAGIC_BRUSH = EMPTY, MAGIC_GEM  # with the gems and the bomb, these are the brushes
_FIRST_GOAL = PuzzleGoal(GoalKind.CHAIN, 2)


class DraftError(StrEnum):
    """The reason why a draft is not yet a valid puzzle."""

    NO_BOMB = auto()
    NEEDLESS_BOMB = auto()
    BOMB_ON_FLOOR = auto()


@dataclass(frozen=True, slots=True)
class PuzzleDraft:
    """An immutable puzzle in the making.

    An edit returns a new draft, or an equal one if it cannot be made.
    """

    board: Board = EMPTY_BOARD
    pieces: tuple[Piece, ...] = ("RSE",)
    goal: PuzzleGoal = _FIRST_GOAL

    @classmethod
    def of(cls, setup: Setup) -> Self:
        """Make a draft from a puzzle's setup."""
        assert setup.goal
        return cls(setup.board or EMPTY_BOARD, setup.pieces, setup.goal)

    @property
    def setup(self) -> Setup:
        board = None if self.board == EMPTY_BOARD else self.board
        return Setup(ModeName.PUZZLE, board=board, pieces=self.pieces, goal=self.goal)

    @property
    def fingerprint(self) -> str:
        """A short text made from the draft's contents, by which its copy in My puzzles can be found again."""
        return sha256(repr((self.board, self.pieces, str(self.goal))).encode()).hexdigest()[:12]

    @property
    def flaw(self) -> DraftError | None:
        """The reason why this is not a valid puzzle, or None if it is one."""
        under = boards.under_bomb(self.board)
        if self.goal.kind is not GoalKind.BOMB:
            return None if under is None else DraftError.NEEDLESS_BOMB
        if under is None:
            return DraftError.NO_BOMB
        return DraftError.BOMB_ON_FLOOR if under == 0 else None

    def painted(self, cell: Cell, brush: str) -> Self:
        """Return the draft with one cell painted.

        A gem painted in the air lands on its stack, and those above an erased one settle.
        """
        column, row = cell
        stack = self.board[column - 1]
        if brush == ERASER:
            return replace(self, board=boards.without(self.board, [cell]))
        stack = stack[: row - 1] + brush + stack[row:]
        if brush == MAGIC_BRUSH or len(stack) > ROWS - (column == ENTRY_COLUMN):
            return self
        board = (*self.board[: column - 1], stack, *self.board[column:])
        if brush != BOMB:
            return replace(self, board=board)
        # There is one bomb, which moves, and it brings its goal with it.
        placed = column, min(row, len(stack))
        others = [other for other, gem in boards.cells(board) if gem == BOMB and other != placed]
        return replace(self, board=boards.without(board, others), goal=PuzzleGoal(GoalKind.BOMB))

    def piece_painted(self, index: int, place: int, brush: str) -> Self:
        """Return the draft with one gem of a piece painted.

        `place` counts from the top gem, 0. Magic takes a whole piece, and so does the eraser.
        """
        pieces, piece = list(self.pieces), self.pieces[index]
        if brush == ERASER:
            del pieces[index]
        elif brush == MAGIC_BRUSH or (piece == MAGIC and brush != BOMB):
            pieces[index] = 3 * brush
        elif brush != BOMB:
            pieces[index] = piece[:place] + brush + piece[place + 1 :]
        return replace(self, pieces=tuple(pieces) or self.pieces)

    def with_another_piece(self) -> Self:
        """Return the draft with a copy of its last piece added, unless it has the most allowed."""
        return replace(self, pieces=(*self.pieces, self.pieces[-1])[:MAX_PUZZLE_PIECES])
