"""What a move and a board are worth, in points.

A board's worth is mostly its potential: the best chain that one more gem would set off.
Only sums and products of floats are used, on which every machine agrees.
"""

from dataclasses import dataclass
from itertools import pairwise

from gem_columns.brain import bits
from gem_columns.brain.bits import CELL, ROW, Bits, Outcome
from gem_columns.rules.board import COLUMNS, GEMS, ROWS

_GEM_MASK = (1 << len(GEMS)) - 1
_SIDEWAYS = tuple((step, 2 * step) for step in (CELL, ROW - CELL, ROW + CELL))
# For each column and height, the three cells that a piece would fill.
_LANDINGS = [
    [sum(_GEM_MASK << CELL * x + ROW * y for y in range(height, height + 3)) for height in range(ROWS + 1)]
    for x in range(COLUMNS)
]
# A tall column does harm as far as it stands in the way of the others.
_IN_THE_WAY = (0.15, 0.55, 1.5, 1.0, 0.45, 0.15)

_WORK_PER_BOARD = 4


@dataclass(frozen=True, slots=True)
class Taste:
    """The weights of a style of play."""

    points: float = 1  # for each point scored
    attack: float = 0  # for each unit of attack
    chaining: float = 0  # for each step after the first
    potential: float = 0  # share of the best chain in waiting
    gem: float = 0  # for each gem kept as material for chains
    pair: float = 0  # for two of a kind that touch across or on a diagonal
    slant: float = 0  # more for two that touch on a diagonal
    unevenness: float = 0  # against each row between the tops of neighbouring columns
    crowding: float = 0  # times the square of the cells by which `room` is lacking
    room: float = 30
    towering: float = 0  # times the square of the rows by which a column lacks `headroom`
    headroom: float = 5
    caution: float = 0.5  # rows given up for each that a piece falls before it can be steered clear
    digging: float = 0  # against each gem under the bomb
    burying: float = 0  # against each gem over it


class Judge:
    """Applies a taste, and counts its work in clear steps, which take about equal time."""

    def __init__(self, taste: Taste, rows_lost: float) -> None:
        self.taste = taste
        self.work = 0
        self._rows_lost = rows_lost * taste.caution

    def gain(self, outcome: Outcome) -> float:
        _, chain, points, attack, _ = outcome
        self.work += 1 + chain
        if not chain:
            return 0
        taste = self.taste
        return taste.points * points + taste.attack * attack + taste.chaining * (chain - 1)

    def worth(self, board: Bits, rows: int) -> float:
        """The worth of a settled board that fits a well `rows` deep."""
        self.work += _WORK_PER_BOARD
        taste = self.taste
        usable = rows - self._rows_lost
        comfortable = usable - taste.headroom
        heights = bits.heights(board)
        landings = 0
        towers = 0.0
        for height, cells, weight in zip(heights, _LANDINGS, _IN_THE_WAY, strict=True):
            landings |= cells[height]
            if height > comfortable:
                towers += weight * (height - comfortable) * (height - comfortable)
        gems = sum(heights)
        crowd = max(0, gems + taste.room - COLUMNS * usable)
        worth = taste.gem * gems - taste.towering * towers - taste.crowding * crowd * crowd

        triggers = (board & board >> ROW) << 2 * ROW
        for one, two in _SIDEWAYS:
            pairs = board & board >> one
            worth += taste.pair * pairs.bit_count()
            triggers |= pairs >> one | pairs << two | (board & board >> two) << one
        if taste.slant:
            worth += taste.slant * sum((board & board >> step).bit_count() for step in bits.DIAGONAL)
        if taste.unevenness:
            worth -= taste.unevenness * sum(abs(left - right) for left, right in pairwise(heights))
        if taste.digging:
            worth -= self._bomb_cost(board)
        return worth + self._potential(board, triggers & landings) if taste.potential else worth

    def _potential(self, board: Bits, triggers: Bits) -> float:
        """Try each gem that completes a line. The gap under one stands for the rest of its piece."""
        best = 0.0
        bomb_cost = self._bomb_cost(board) if self.taste.digging else 0
        while triggers:
            gem = 1 << triggers.bit_length() - 1
            triggers ^= gem
            outcome = bits.cascade(board | gem)
            gain = self.gain(outcome)
            if bomb_cost:
                gain += bomb_cost - self._bomb_cost(outcome[0])
            if gain > best:
                best = gain
        return self.taste.potential * best

    def _bomb_cost(self, board: Bits) -> float:
        bomb = (board & bits.BOMBS).bit_length()
        if not bomb:
            return 0
        under, across = divmod(bomb - 1, ROW)
        over = (board & bits.COLUMN_MASKS[across // CELL + 1]).bit_count() - under - 1
        return self.taste.digging * under + self.taste.burying * over
