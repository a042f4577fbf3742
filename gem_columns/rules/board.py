"""Boards and pieces as immutable values, and the geometry of lines."""

import re
from collections.abc import Collection, Iterator, Sequence

from gem_columns.gems import BOMB, GEMS, MAGIC_GEM

COLUMNS = 6
ROWS = 13
ENTRY_COLUMN = 3

EMPTY = "."
MAGIC = 3 * MAGIC_GEM  # the magic piece

Board = tuple[str, ...]
"""One string for each column, from the floor up. A floating gem cannot be expressed."""

Piece = str
"""Three gems, from top to bottom."""

Cell = tuple[int, int]
"""Column and row, both from 1."""

EMPTY_BOARD: Board = ("",) * COLUMNS

# Lines are found in one string that holds the columns end to end. The stride leaves a gap above the
# tallest possible column, so that no line wraps round into the next one.
_STRIDE = ROWS + 4
_DIRECTIONS = (1, _STRIDE - 1, _STRIDE, _STRIDE + 1)
_FLAT = f"{{:{EMPTY}<{_STRIDE}}}" * COLUMNS
_TRIPLES = {d: re.compile(rf"([{GEMS}])(?=.{{{d - 1}}}\1.{{{d - 1}}}\1)") for d in _DIRECTIONS}


def from_rows(rows: Sequence[str]) -> Board:
    """Build a board from rows written top to bottom."""
    return tuple("".join(row[x] for row in reversed(rows)).replace(EMPTY, "") for x in range(COLUMNS))


def to_rows(board: Board) -> list[str]:
    """Write a board top to bottom, without empty rows."""
    height = max(map(len, board))
    return ["".join(stack[y : y + 1] or EMPTY for stack in board) for y in reversed(range(height))]


def cells(board: Board) -> Iterator[tuple[Cell, str]]:
    """Yield each occupied cell with its gem, column by column from the floor up."""
    for column, stack in enumerate(board, 1):
        for row, gem in enumerate(stack, 1):
            yield (column, row), gem


def gem_at(board: Board, cell: Cell) -> str:
    return board[cell[0] - 1][cell[1] - 1]


def height(board: Board, column: int) -> int:
    return len(board[column - 1])


def count(board: Board) -> int:
    """Count the gems on a board, the bomb included."""
    return sum(map(len, board))


def under_bomb(board: Board) -> int | None:
    """Count the gems under the bomb, or return None if there is no bomb."""
    return next((stack.index(BOMB) for stack in board if BOMB in stack), None)


def bomb_cell(board: Board) -> Cell:
    """Return the bomb's cell. The board must have a bomb."""
    return next(cell for cell, gem in cells(board) if gem == BOMB)


def cycled(piece: Piece, times: int = 1) -> Piece:
    """Send the bottom gem to the top, `times` times; -1 cycles back."""
    cut = -times % 3
    return piece[cut:] + piece[:cut]


def with_piece(board: Board, column: int, piece: Piece) -> Board:
    """Return the board with a piece stacked on a column, without clearing any line."""
    return (*board[: column - 1], board[column - 1] + piece[::-1], *board[column:])


def without(board: Board, gone: Collection[Cell]) -> Board:
    """Remove cells, and let the gems above them settle."""
    stacks = list(board)
    for column, row in sorted(gone, reverse=True):
        stack = stacks[column - 1]
        stacks[column - 1] = stack[: row - 1] + stack[row:]
    return tuple(stacks)


def triples(board: Board) -> list[tuple[Cell, ...]]:
    """Find every three of a kind in a line. A longer line shows as triples that overlap."""
    flat = _FLAT.format(*board).rstrip(EMPTY)
    return [
        tuple((i // _STRIDE + 1, i % _STRIDE + 1) for i in range(m.start(), m.start() + 3 * step, step))
        for step, pattern in _TRIPLES.items()
        for m in pattern.finditer(flat)
    ]
