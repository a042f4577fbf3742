"""Counting the ways to solve a puzzle, for somebody who is making one."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from gem_columns.brain.solver import Search
from gem_columns.rules.board import Board, Piece
from gem_columns.rules.setup import Goal

MOST_WAYS = 100
MOST_POSITIONS = 2_500_000  # every way to play five pieces is about 2,000,000


class Ways(NamedTuple):
    found: int = 0
    shortest: int = 0  # moves; 0 if none was found
    complete: bool = False  # there are no others


def count_ways(
    board: Board, pieces: Sequence[Piece], goal: Goal, most: int = MOST_WAYS, limit: int = MOST_POSITIONS
) -> Generator[Ways, None, Ways]:
    """Stop at `most` ways, or at `limit` positions. Yields the count so far between short slices."""
    search, ways = Search(goal, limit), Ways()
    for moves in search.solutions(board, pieces):
        if moves is None:
            yield ways
            continue
        ways = Ways(ways.found + 1, ways.shortest or len(moves))
        if ways.found == most:
            return ways
    return ways._replace(complete=not search.cut_short)
