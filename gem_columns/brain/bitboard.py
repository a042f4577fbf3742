"""The board as a bitboard in one integer, and a resolver on it that is fast enough to search with.

A cell is seven bits, one for each kind of gem and one for the bomb, so shifting and masking finds the
lines of all kinds at once. Rows run from the floor up, each with an empty seventh cell that keeps lines
from wrapping round. Columns count from 1, as in the rules, to which a property test holds this equal.
"""

from functools import cache, lru_cache

from gem_columns.gems import BOARD_LETTERS, BOMB
from gem_columns.rules import scoring
from gem_columns.rules.board import COLUMNS, ENTRY_COLUMN, MAGIC, ROWS, Board, Piece

Bitboard = int
"""A board, a set of its cells, or a piece standing on the floor of column 1. The empty board is 0."""

Outcome = tuple[Bitboard, int, int, int, bool]
"""A move's (settled board, chain, points at multiplier 1, attack, burst), in a plain tuple for speed."""

KINDS = BOARD_LETTERS
CELL = len(KINDS)
ROW = CELL * (COLUMNS + 1)
TALLEST = ROWS + 3
MAGIC_BITS = 0

ALL_COLUMNS = range(1, COLUMNS + 1)
_CELL_MASK = (1 << CELL) - 1
_FIRST_COLUMN = sum(_CELL_MASK << ROW * row for row in range(TALLEST))
COLUMN_MASKS = (0, *(_FIRST_COLUMN << CELL * index for index in range(COLUMNS)))
_WHOLE_BOARD = sum(COLUMN_MASKS)
_EVERY_CELL = _WHOLE_BOARD // _CELL_MASK
KIND_MASKS = tuple(_EVERY_CELL << kind for kind in range(CELL))
BOMBS = KIND_MASKS[KINDS.index(BOMB)]
_BOMB_ON_FLOOR = BOMBS & ((1 << ROW) - 1)

_UP_LEFT, _UP_RIGHT = ROW - CELL, ROW + CELL
# Directions, each as the shift from one cell of a line to the next.
STRAIGHT, DIAGONAL = (CELL, ROW), (_UP_LEFT, _UP_RIGHT)
_LINE_POINTS = scoring.line_points(gems=1, chain=1, level=1)
_MAGIC_POINTS = scoring.magic_points(gems=1, level=1)


def pack(board: Board) -> Bitboard:
    """Convert a board to a bitboard."""
    return sum(_stack(stack) << CELL * index for index, stack in enumerate(board))


def _stack(gems: str) -> Bitboard:
    return sum(1 << ROW * row + KINDS.index(gem) for row, gem in enumerate(gems))


@cache
def pack_piece(piece: Piece) -> Bitboard:
    """Convert a piece to a bitboard on which it stands on the floor of column 1."""
    return MAGIC_BITS if piece == MAGIC else _stack(piece[::-1])


def height(board: Bitboard, column: int) -> int:
    return ((board & COLUMN_MASKS[column]).bit_length() + ROW - 1) // ROW


def heights(board: Bitboard) -> list[int]:
    """Return every column's height, with column 1 at index 0."""
    return [((board & mask).bit_length() + ROW - 1) // ROW for mask in COLUMN_MASKS[1:]]


def topped_out(board: Bitboard, rows: int = ROWS) -> bool:
    """Whether a settled board ends the game in a well that is `rows` deep."""
    return board.bit_length() > ROW * rows or height(board, ENTRY_COLUMN) >= rows


def place(board: Bitboard, piece: Bitboard, column: int) -> Outcome:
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


def place_one_step(board: Bitboard, piece: Bitboard, column: int, directions: tuple[int, ...]) -> Outcome:
    """Approximate `place` for a player who sees one step only, and only lines in these directions."""
    board |= piece << height(board, column) * ROW + CELL * (column - 1)
    gone = 0
    for step in directions:
        start = board & board >> step & board >> 2 * step
        gone |= start | start << step | start << 2 * step
    if not gone:
        return board, 0, 0, 0, False
    settled, gems = without(board, gone), gone.bit_count()
    return settled, 1, gems * _LINE_POINTS, gems, bool(settled & _BOMB_ON_FLOOR)


def cascade(board: Bitboard, chain: int = 0, points: int = 0, attack: int = 0) -> Outcome:
    """Clear lines, carrying on from the totals of the steps so far."""
    # Nearly all of a search is spent here, so the four directions are written out.
    while not board & _BOMB_ON_FLOOR:
        across = (pairs := board & board >> CELL) & pairs >> CELL
        up = (pairs := board & board >> ROW) & pairs >> ROW
        up_left = (pairs := board & board >> _UP_LEFT) & pairs >> _UP_LEFT
        up_right = (pairs := board & board >> _UP_RIGHT) & pairs >> _UP_RIGHT
        if not (across or up or up_left or up_right):
            return board, chain, points, attack, False
        gems, staying, falls = _line_removal(across, up, up_left, up_right)
        chain += 1
        attack += gems * chain
        points += gems * chain * chain * _LINE_POINTS
        settled = board & staying
        for falling, distance in falls:
            settled |= (board & falling) >> distance
        board = settled
    return board, chain, points, attack, True


def without(board: Bitboard, gone: Bitboard) -> Bitboard:
    """Remove gems, and let those above them settle."""
    return sum((board & cells) >> ROW * rows for rows, cells in enumerate(_cells_by_fall(gone)))


# A search meets the same few lines again and again.
@lru_cache(maxsize=2048)
def _line_removal(*starts: Bitboard) -> tuple[int, Bitboard, tuple[tuple[Bitboard, int], ...]]:
    """Given where lines start, return their count of gems, the cells that stay, and those that fall."""
    gone = 0
    for start, step in zip(starts, (CELL, ROW, _UP_LEFT, _UP_RIGHT), strict=True):
        if start:
            gone |= start | start << step | start << 2 * step
    staying, *falling = _cells_by_fall(gone)
    return (
        gone.bit_count(),
        staying,
        tuple((cells, ROW * rows) for rows, cells in enumerate(falling, 1) if cells),
    )


def _cells_by_fall(gone: Bitboard) -> list[Bitboard]:
    """Return the cells that remain when gems are removed, listed by how many rows they fall."""
    by_fall = [_WHOLE_BOARD]
    for mask in COLUMN_MASKS:
        holes, rows = gone & mask, 0
        while holes:
            start = ((holes & -holes).bit_length() - 1) // CELL * CELL
            holes &= holes - 1
            by_fall[rows] ^= mask >> start << start
            rows += 1
            if rows == len(by_fall):
                by_fall.append(0)
            by_fall[rows] |= mask >> start + CELL << start + CELL
    return by_fall
