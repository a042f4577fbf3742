"""Builds a candidate puzzle backwards from its solved board: lines are pushed back in, and pieces lifted out.

Chains too long to turn up by chance come easily this way, and every candidate has a solution.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import TypeVar

from gem_columns.gems import BOMB, GEMS
from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS, EMPTY_BOARD, MAGIC, Board, Cell, Piece
from gem_columns.rules.seeded_generation import StableRandom
from gem_columns.rules.setup import GoalKind, Move, PuzzleGoal
from tools.puzzles.puzzle import Puzzle

T = TypeVar("T")

_DIRECTIONS = {"-": [(1, 0)], "|": [(0, 1)], "/": [(1, 1), (1, -1)]}
_LINE_LENGTHS = (3, 3, 3, 3, 3, 4)
_ALL_COLUMNS = range(1, COLUMNS + 1)
_ONE_CROSS_IN = 8
_TRIES = 40


@dataclass(frozen=True, slots=True)
class PuzzleRecipe:
    """The specification of one generated puzzle: its goal, the chain of each move, and its clutter."""

    goal: GoalKind
    # Each move's chain, with a star for a magic piece. "0 *2" is a quiet move, then magic and one line.
    moves: str
    spare: int = 0  # gems that are left at the end
    kinds: int = 4
    lines: str = "---|//"  # the directions to draw from
    traps: int = 0  # at least this many; 0 asks for none
    cycled: bool = True  # False deals each piece the right way up


class _DeadEndError(Exception):
    pass


def candidates(recipe: PuzzleRecipe, seed: int) -> Iterator[Puzzle | None]:
    """Yield candidate puzzles without end, and None for each attempt that failed."""
    rng = StableRandom(seed)
    while True:
        try:
            yield _Builder(recipe, rng).build()
        except _DeadEndError:
            yield None


class _Builder:
    def __init__(self, recipe: PuzzleRecipe, rng: StableRandom) -> None:
        self.recipe, self.rng = recipe, rng
        self.kinds = rng.shuffled(GEMS)[: recipe.kinds]
        self.board = EMPTY_BOARD

    def build(self) -> Puzzle:
        plan = self.recipe.moves.split()
        self._lay_solved_board(magic_on_bomb=plan[-1] == "*0")
        undone = [self._undo(move) for move in reversed(plan)]
        pieces, moves = zip(*reversed(undone), strict=True)
        chain = int(plan[-1].lstrip("*")) if self.recipe.goal is GoalKind.CHAIN else 0
        return _centred(Puzzle(self.board, pieces, PuzzleGoal(self.recipe.goal, chain), moves))

    def _lay_solved_board(self, magic_on_bomb: bool) -> None:
        if self.recipe.goal is GoalKind.BOMB and not magic_on_bomb:
            self.board = boards.with_piece(self.board, self.rng.pick(_ALL_COLUMNS), BOMB)
        column = self.rng.pick(_ALL_COLUMNS)
        for _ in range(self.recipe.spare):
            # Wandering makes one heap, where independent draws would scatter the gems.
            column = self.rng.pick([c for c in _ALL_COLUMNS if abs(c - column) <= 2])
            grown = (boards.with_piece(self.board, column, kind) for kind in self.rng.shuffled(self.kinds))
            self.board = _first(board for board in grown if not boards.triples(board))
        if magic_on_bomb:
            self.board = boards.with_piece(self.board, column, BOMB)

    def _undo(self, move: str) -> tuple[Piece, Move]:
        """Take one move of the recipe back off the board, and return its piece and placement."""
        chain = int(move.lstrip("*"))
        if move == "*0":
            return MAGIC, Move(next(c for c in _ALL_COLUMNS if BOMB in self.board[c - 1]), 0)
        if move.startswith("*"):
            for _ in range(chain - 1):
                self.board = _first(self._with_a_line())
            return MAGIC, Move(self._undo_magic(), 0)
        for step in range(chain - 1):
            self.board = _first(self._with_a_line(digging=step == 0))
        # A piece that empties the board in one step is one line, so the gems already there need another.
        crossed = self.board == EMPTY_BOARD
        locked = self._with_a_line(digging=chain == 1, crossed=crossed) if chain else [self.board]
        self.board, piece, column = _first(lifted for board in locked for lifted in self._lifts(board))
        cycles = self.rng.pick(range(3)) if self.recipe.cycled and len(set(piece)) > 1 else 0
        return boards.cycled(piece, -cycles), Move(column, cycles)

    def _with_a_line(self, digging: bool = False, crossed: bool = False) -> Iterator[Board]:
        """Yield boards that one step turns into the present board.

        If `digging`, the step has to lower any bomb.
        """
        shape = self._line()
        if crossed or self.rng.pick(range(_ONE_CROSS_IN)) == 0:
            (x, y), other = self.rng.pick(shape), self._line()
            other_x, other_y = self.rng.pick(other)
            shape += [(across + x - other_x, up + y - other_y) for across, up in other]
        depth = boards.under_bomb(self.board)
        must_dig = depth is not None and (depth == 0 or (digging and "*0" not in self.recipe.moves))
        starts = [(c, row) for c in _ALL_COLUMNS for row in range(1, boards.height(self.board, c) + 2)]
        for (column, row), kind in self.rng.shuffled(list(product(starts, self.kinds))):
            cells = {(column + across, row + up) for across, up in shape}
            board = _with_gems(self.board, cells, kind)
            if board and not (must_dig and boards.under_bomb(board) == depth) and _lined(board) == cells:
                yield board

    def _line(self) -> list[Cell]:
        across, up = self.rng.pick(_DIRECTIONS[self.rng.pick(self.recipe.lines)])
        return [(across * i, up * i) for i in range(self.rng.pick(_LINE_LENGTHS) if across else 3)]

    def _lifts(self, board: Board) -> Iterator[tuple[Board, Piece, int]]:
        """Yield the ways to take a piece off the top that leave no line."""
        for column in self.rng.shuffled(_ALL_COLUMNS):
            stack = board[column - 1]
            before = (*board[: column - 1], stack[:-3], *board[column:])
            if len(stack) >= 3 and BOMB not in stack[-3:] and not boards.triples(before):
                yield before, stack[-3:][::-1], column

    def _undo_magic(self) -> int:
        """Scatter a new kind so that it breaks every line, and return the one column that it tops."""
        kind = _first(kind for kind in self.rng.shuffled(GEMS) if kind not in "".join(self.board))
        self.kinds.append(kind)
        for _ in range(_TRIES):
            column = self.rng.pick(_ALL_COLUMNS)
            board = boards.with_piece(self.board, column, kind)
            for _ in range(self.rng.pick(range(1, 5))):
                cell, _ = self.rng.pick(list(boards.cells(board)))
                board = _with_gems(board, {cell}, kind) or board
            if boards.under_bomb(board) != 0 and not boards.triples(board):
                self.board = board
                return column
        raise _DeadEndError


def _first(options: Iterator[T]) -> T:
    for option in options:
        return option
    raise _DeadEndError


def _with_gems(board: Board, cells: set[Cell], kind: str) -> Board | None:
    """Push gems in, lifting those above. Return None if one would float or be off the board."""
    stacks = list(board)
    for column, row in sorted(cells):
        if column not in _ALL_COLUMNS or not 1 <= row <= len(stack := stacks[column - 1]) + 1:
            return None
        stacks[column - 1] = stack[: row - 1] + kind + stack[row - 1 :]
    return tuple(stacks)


def _lined(board: Board) -> set[Cell]:
    return {cell for triple in boards.triples(board) for cell in triple}


def _centred(puzzle: Puzzle) -> Puzzle:
    used = [c for c in _ALL_COLUMNS if puzzle.board[c - 1]] + [move.column for move in puzzle.moves]
    shift = (COLUMNS + 1 - min(used) - max(used)) // 2
    board = puzzle.board[-shift:] + puzzle.board[:-shift]
    moves = tuple(Move(column + shift, cycles) for column, cycles in puzzle.moves)
    return puzzle._replace(board=board, moves=moves)
