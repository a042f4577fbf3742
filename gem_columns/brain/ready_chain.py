"""Finds the chain that lies ready on a board: the longest that the right gem in the right place sets off.

A trigger is what a player would wait for: one gem in any of the three cells that a piece would fill, or a
pair on top of a gem of its kind. A piece must be able to slide there, and the game must go on afterwards.
The piece's other gems are taken to match nothing.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gem_columns.brain import bitboard
from gem_columns.brain.bitboard import CELL, COLUMN_MASKS, KINDS, ROW, Bitboard
from gem_columns.gems import GEMS
from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS, ENTRY_COLUMN, ROWS, Board, Cell, Piece
from gem_columns.rules.resolver import MoveResult, resolve

SHORTEST_CHAIN = 2  # one step is only a line
ANY_GEM = "?"  # stands for a gem of the piece that takes no part; the rules find no line of these

_PIECE_CELLS = sum(((1 << len(GEMS)) - 1) << ROW * row for row in range(3))
_DIRECTIONS = (*bitboard.STRAIGHT, *bitboard.DIAGONAL)


@dataclass(frozen=True, slots=True)
class Trigger:
    """What sets off a ready chain: a kind of gem, and the one or two empty cells that need it."""

    gem: str
    cells: tuple[Cell, ...]  # in one column, from the bottom up

    @property
    def column(self) -> int:
        return self.cells[0][0]

    def piece(self, board: Board) -> Piece:
        """Return the piece that supplies this trigger on `board`, with `ANY_GEM` for its other gems."""
        top = boards.height(board, self.column)
        return "".join(self.gem if (self.column, top + up) in self.cells else ANY_GEM for up in (3, 2, 1))


@dataclass(frozen=True, slots=True)
class ReadyChain:
    """A chain that one piece would set off, with the step at which each gem of the board would go."""

    trigger: Trigger
    steps: Mapping[Cell, int]  # by where the gems lie now; those that stay are left out
    result: MoveResult  # of dropping `trigger.piece`

    @property
    def length(self) -> int:
        return self.result.chain


def ready_chain(board: Board, rows: int = ROWS) -> ReadyChain | None:
    """Find the longest chain that lies ready on a settled board in a well `rows` deep, if there is one.

    Of equally long chains it takes the one that needs a single gem, and then the one that scores most.
    """
    options = list(_ready_chains(bitboard.pack(board), rows))
    if not options:
        return None
    *_, gems = max(options, key=lambda option: (option[0], -option[2].bit_count(), option[1]))
    bits = [bit for bit in range(gems.bit_length()) if gems >> bit & 1]
    trigger = Trigger(KINDS[bits[0] % CELL], tuple((bit % ROW // CELL + 1, bit // ROW + 1) for bit in bits))
    result = resolve(board, trigger.piece(board), trigger.column)
    steps = {cell: step for cell, step in step_numbers(result).items() if cell not in trigger.cells}
    return ReadyChain(trigger, steps, result)


def ready_length(board: Bitboard, rows: int = ROWS) -> int:
    """Return the length of `ready_chain`, or 0 if there is none, quickly enough for a search."""
    return max(_ready_chains(board, rows), default=(0,))[0]


def step_numbers(result: MoveResult) -> dict[Cell, int]:
    """Map each gem that a move clears, by its cell in `result.placed`, to the step at which it goes."""
    origins = [list(range(1, len(stack) + 1)) for stack in result.placed]
    numbers = {}
    for step in result.steps:
        for column, row in sorted(step.cells, reverse=True):
            numbers[column, origins[column - 1].pop(row - 1)] = step.chain
    return numbers


def _ready_chains(board: Bitboard, rows: int) -> Iterator[tuple[int, int, Bitboard]]:
    """Yield the length, the points and the trigger's gems of every chain that lies ready."""
    completing = 0
    for step in _DIRECTIONS:
        pairs = board & board >> step
        completing |= pairs >> step | pairs << 2 * step | (board & board >> 2 * step) << step
    heights = bitboard.heights(board)
    for column in _open_columns(heights, rows):
        landing = _PIECE_CELLS << ROW * heights[column - 1] + CELL * (column - 1)
        singles, triggers = completing & landing, []
        while singles:
            triggers.append(singles & -singles)
            singles &= singles - 1
        if on_top := board << ROW & landing:
            triggers.append(on_top | on_top << ROW)
        for gems in triggers:
            # A gem that is not the piece's lowest hangs in the air here, but it goes in the first step.
            settled, chain, points, _, burst = bitboard.cascade(board | gems)
            if chain >= SHORTEST_CHAIN and (burst or _fits(settled, column, 3 - gems.bit_count(), rows)):
                yield chain, points, gems


def _open_columns(heights: list[int], rows: int) -> Iterator[int]:
    """Yield the columns that no full column shuts off from the entry."""
    if heights[ENTRY_COLUMN - 1] >= rows:
        return
    for side in (range(ENTRY_COLUMN, 0, -1), range(ENTRY_COLUMN + 1, COLUMNS + 1)):
        for column in side:
            if heights[column - 1] >= rows:
                break
            yield column


def _fits(settled: Bitboard, column: int, spare_gems: int, rows: int) -> bool:
    """Whether the game goes on, with the gems of the piece that took no part left on top of `column`."""
    height = (settled & COLUMN_MASKS[column]).bit_count() + spare_gems
    return height + (column == ENTRY_COLUMN) <= rows and not bitboard.topped_out(settled, rows)
