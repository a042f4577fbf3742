"""The board in one integer, and a resolver fast enough to search with.

A cell is seven bits, one for each kind of gem and one for the bomb, so shifting and masking finds the
lines of all kinds at once. Rows run from the floor up, each with an empty seventh cell that keeps lines
from wrapping round. Columns count from 1, as in the rules, to which a property test holds this equal.
"""

from functools import cache

from gem_columns.rules import scoring
from gem_columns.rules.board import BOMB, COLUMNS, ENTRY_COLUMN, GEMS, MAGIC, ROWS, Board, Piece

Bits = int
"""A board, a set of its cells, or a piece standing on the floor of column 1. The empty board is 0."""

Outcome = tuple[Bits, int, int, int, bool]
"""Settled board, chain, the steps' points at multiplier 1, attack, burst. A plain tuple, for speed."""

KINDS = GEMS + BOMB
CELL = len(KINDS)
ROW = CELL * (COLUMNS + 1)
TALLEST = ROWS + 3
MAGIC_BITS = 0

ALL_COLUMNS = range(1, COLUMNS + 1)
_CELL_MASK = (1 << CELL) - 1
_FIRST_COLUMN = sum(_CELL_MASK << ROW * row for row in range(TALLEST))
COLUMN_MASKS = (0, *(_FIRST_COLUMN << CELL * index for index in range(COLUMNS)))
_EVERY_CELL = sum(COLUMN_MASKS) // _CELL_MASK
KIND_MASKS = tuple(_EVERY_CELL << kind for kind in range(CELL))
BOMBS = KIND_MASKS[KINDS.index(BOMB)]
_BOMB_ON_FLOOR = BOMBS & ((1 << ROW) - 1)

# Across, up, and the two diagonals, each with its double.
_DIRECTIONS = tuple((step, 2 * step) for step in (CELL, ROW, ROW - CELL, ROW + CELL))
_LINE_POINTS = scoring.line_points(gems=1, chain=1, level=1)
_MAGIC_POINTS = scoring.magic_points(gems=1, level=1)


def _removal(start: int) -> tuple[Bits, Bits, Bits]:
    """For the cell at bit `start`: the cells that stay put, those that fall, and all bits before it."""
    column = _FIRST_COLUMN << start % ROW
    return (
        sum(COLUMN_MASKS) & ~(column >> start << start),
        column >> start + CELL << start + CELL,
        (1 << start) - 1,
    )


# Indexed by `bit_length()`, which counts from 1.
_REMOVALS = [(0, 0, 0)] + [masks for masks in map(_removal, range(0, ROW * TALLEST, CELL)) for _ in KINDS]


def pack(board: Board) -> Bits:
    return sum(_stack(stack) << CELL * index for index, stack in enumerate(board))


def _stack(gems: str) -> Bits:
    return sum(1 << ROW * row + KINDS.index(gem) for row, gem in enumerate(gems))


@cache
def pack_piece(piece: Piece) -> Bits:
    return MAGIC_BITS if piece == MAGIC else _stack(piece[::-1])


def unpack(board: Bits) -> Board:
    return tuple(
        "".join(KINDS[kind_at(board, column, row)] for row in range(1, height(board, column) + 1))
        for column in ALL_COLUMNS
    )


def kind_at(board: Bits, column: int, row: int) -> int:
    """The index in `KINDS` of what a cell holds; -1 if it is empty."""
    return (board >> ROW * (row - 1) + CELL * (column - 1) & _CELL_MASK).bit_length() - 1


def height(board: Bits, column: int) -> int:
    return ((board & COLUMN_MASKS[column]).bit_length() + ROW - 1) // ROW


def heights(board: Bits) -> list[int]:
    """Every column's height, with column 1 at index 0."""
    return [((board & mask).bit_length() + ROW - 1) // ROW for mask in COLUMN_MASKS[1:]]


def under_bomb(board: Bits) -> int | None:
    bomb = board & BOMBS
    return (bomb.bit_length() - 1) // ROW if bomb else None


def topped_out(board: Bits, rows: int = ROWS) -> bool:
    """Whether a settled board ends the game in a well that is `rows` deep."""
    return board.bit_length() > ROW * rows or height(board, ENTRY_COLUMN) >= rows


def place(board: Bits, piece: Bits, column: int) -> Outcome:
    """Land a packed piece in `column`, and clear lines until none is left or the bomb goes off."""
    top = (board & COLUMN_MASKS[column]).bit_length()
    if piece:
        return cascade(board | piece << (top + ROW - 1) // ROW * ROW + CELL * (column - 1))
    if not top:
        return cascade(board)
    gone = board & KIND_MASKS[(top - 1) % CELL]
    if gone & BOMBS:
        return board, 0, 0, 0, True
    gems = gone.bit_count()
    return cascade(without(board, gone), 1, gems * _MAGIC_POINTS, gems)


def cascade(board: Bits, chain: int = 0, points: int = 0, attack: int = 0) -> Outcome:
    """Clear lines, carrying on from the totals of the steps so far."""
    while not board & _BOMB_ON_FLOOR:
        gone = 0
        for one, two in _DIRECTIONS:
            if starts := board & board >> one & board >> two:
                gone |= starts | starts << one | starts << two
        if not gone:
            return board, chain, points, attack, False
        chain += 1
        power = gone.bit_count() * chain
        attack += power
        points += power * chain * _LINE_POINTS
        board = without(board, gone)
    return board, chain, points, attack, True


def without(board: Bits, gone: Bits) -> Bits:
    """Remove gems, the highest first so that the others keep their places, and let the rest settle."""
    while gone:
        staying, falling, earlier = _REMOVALS[gone.bit_length()]
        board = board & staying | (board & falling) >> ROW
        gone &= earlier
    return board
