"""Counting the ways to solve a puzzle, for somebody who is making one.

A way is a list of moves whose last is the first to meet the goal. Cycles that give the same piece count as
one. Short ways are counted before long ones, so the first that is found is a shortest.
"""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from gem_columns.brain import bits
from gem_columns.brain.bits import Bits
from gem_columns.brain.solver import Supply, enough_gems, placements
from gem_columns.rules.board import Board, Piece
from gem_columns.rules.setup import Goal

MOST_WAYS = 100
MOST_POSITIONS = 2_500_000  # every way to play five pieces is about 2,000,000

_SLICE_WORK = 120  # in quiet placements
_STEP_WORK = 3
_MOST_DEAD_ENDS = 15_000


class Ways(NamedTuple):
    found: int = 0
    shortest: int = 0  # moves; 0 if none was found
    complete: bool = False  # there are no others


def count_ways(
    board: Board, pieces: Sequence[Piece], goal: Goal, most: int = MOST_WAYS, limit: int = MOST_POSITIONS
) -> Generator[Ways, None, Ways]:
    """Stop at `most` ways, or soon after `limit` positions. Yields the count so far between short slices."""
    start, count = bits.pack(board), _Count(goal, most, limit)
    for length in () if bits.topped_out(start) else range(1, len(pieces) + 1):
        yield from count.of_length(start, pieces[:length])
    return count.ways._replace(complete=not count.spent)


class _Count:
    def __init__(self, goal: Goal, most: int, limit: int) -> None:
        self.ways = Ways()
        self._goal, self._most, self._positions_left = goal, most, limit
        self._work = 0
        self._turns: list[tuple[Piece, Supply]] = []
        self._dead_ends: set[tuple[int, Bits]] = set()

    @property
    def spent(self) -> bool:
        return self.ways.found >= self._most or self._positions_left < 0

    def of_length(self, board: Bits, pieces: Sequence[Piece]) -> Generator[Ways, None, None]:
        self._turns = [(piece, Supply.of(pieces[turn:])) for turn, piece in enumerate(pieces)]
        self._dead_ends.clear()
        return self._explore(board, 0)

    def _explore(self, board: Bits, turn: int) -> Generator[Ways, None, None]:
        (piece, supply), found = self._turns[turn], self.ways.found
        self._work += _STEP_WORK
        if (turn, board) in self._dead_ends or not enough_gems(self._goal, board, supply):
            return
        last = turn + 1 == len(self._turns)
        for move, packed in placements(board, piece):
            if self.spent:
                return
            settled, chain, _, _, burst = bits.place(board, packed, move.column)
            self._positions_left -= 1
            self._work += 1 + _STEP_WORK * chain
            if self._work >= _SLICE_WORK:
                self._work = 0
                yield self.ways
            if self._goal.met_by(chain, burst, not settled):
                if last:  # if not, it was counted among the shorter ways
                    self.ways = Ways(self.ways.found + 1, self.ways.shortest or turn + 1)
            elif not last and not bits.topped_out(settled):
                yield from self._explore(settled, turn + 1)
        if self.ways.found == found:
            if len(self._dead_ends) == _MOST_DEAD_ENDS:
                self._dead_ends.clear()
            self._dead_ends.add((turn, board))
