"""The evaluation function: what a move and a board are worth, in points.

A board's worth is mostly its potential: the best chain that one more gem would set off.
Only sums and products of floats are used, on which every machine agrees.
"""

from dataclasses import dataclass
from itertools import pairwise

from gem_columns.brain import bitboard
from gem_columns.brain.bitboard import CELL, ROW, Bitboard, Outcome
from gem_columns.gems import GEMS
from gem_columns.rules.board import COLUMNS, ROWS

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
class Weights:
    """The weights of the evaluation function, which make up a style of play."""

    points: float = 1  # for each point scored
    attack: float = 0  # for each unit of attack
    chaining: float = 0  # for each step after the first
    potential: float = 0  # share of the best chain in waiting
    gem: float = 0  # for each gem kept as material for chains
    pair: float = 0  # for two of a kind that touch across or on a diagonal
    slant: float = 0  # more for two that touch on a diagonal
    unevenness: float = 0  # against each row between the tops of neighbouring columns
    crowding: float = 0  # times the square of the cells by which `free_cells` is lacking
    free_cells: float = 30
    towering: float = 0  # times the square of the rows by which a column lacks `headroom`
    headroom: float = 5
    caution: float = 0.5  # rows given up for each that a piece falls before it can be steered clear
    digging: float = 0  # against each gem under the bomb
    burying: float = 0  # against each gem over it


class Evaluator:
    """Scores moves and boards by a set of weights.

    It counts its work in chain steps, which each take about equal time.
    """

    def __init__(self, weights: Weights, rows_lost: float) -> None:
        self.weights = weights
        self.work = 0
        self._rows_lost = rows_lost * weights.caution

    def move_value(self, outcome: Outcome) -> float:
        """Return the value of what a move clears."""
        _, chain, points, attack, _ = outcome
        self.work += 1 + chain
        if not chain:
            return 0
        weights = self.weights
        return weights.points * points + weights.attack * attack + weights.chaining * (chain - 1)

    def board_value(self, board: Bitboard, rows: int) -> float:
        """Return the value of a settled board that fits a well `rows` deep."""
        self.work += _WORK_PER_BOARD
        weights = self.weights
        usable = rows - self._rows_lost
        comfortable = usable - weights.headroom
        heights = bitboard.heights(board)
        landings = 0
        towers = 0.0
        for height, cells, weight in zip(heights, _LANDINGS, _IN_THE_WAY, strict=True):
            landings |= cells[height]
            if height > comfortable:
                towers += weight * (height - comfortable) * (height - comfortable)
        gems = sum(heights)
        crowd = max(0, gems + weights.free_cells - COLUMNS * usable)
        value = weights.gem * gems - weights.towering * towers - weights.crowding * crowd * crowd

        triggers = (board & board >> ROW) << 2 * ROW
        for one, two in _SIDEWAYS:
            pairs = board & board >> one
            value += weights.pair * pairs.bit_count()
            triggers |= pairs >> one | pairs << two | (board & board >> two) << one
        if weights.slant:
            value += weights.slant * sum((board & board >> step).bit_count() for step in bitboard.DIAGONAL)
        if weights.unevenness:
            value -= weights.unevenness * sum(abs(left - right) for left, right in pairwise(heights))
        if weights.digging:
            value -= self._bomb_cost(board)
        return value + self._potential(board, triggers & landings) if weights.potential else value

    def _potential(self, board: Bitboard, triggers: Bitboard) -> float:
        """Value the best chain that one more gem would set off.

        The gap under a gem stands for the rest of its piece.
        """
        best = 0.0
        bomb_cost = self._bomb_cost(board) if self.weights.digging else 0
        while triggers:
            gem = 1 << triggers.bit_length() - 1
            triggers ^= gem
            outcome = bitboard.cascade(board | gem)
            gain = self.move_value(outcome)
            if bomb_cost:
                gain += bomb_cost - self._bomb_cost(outcome[0])
            if gain > best:
                best = gain
        return self.weights.potential * best

    def _bomb_cost(self, board: Bitboard) -> float:
        bomb = (board & bitboard.BOMBS).bit_length()
        if not bomb:
            return 0
        under, across = divmod(bomb - 1, ROW)
        over = (board & bitboard.COLUMN_MASKS[across // CELL + 1]).bit_count() - under - 1
        return self.weights.digging * under + self.weights.burying * over
