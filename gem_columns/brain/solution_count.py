"""Counts a puzzle's solutions, for the puzzle editor."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from gem_columns.brain.solver import SolutionSearch
from gem_columns.rules.board import Board, Piece
from gem_columns.rules.setup import PuzzleGoal

MAX_SOLUTIONS = 100
MAX_POSITIONS = 2_500_000  # every way to play five pieces is about 2,000,000


class SolutionCount(NamedTuple):
    """The number of solutions found for a puzzle, and the length of the shortest."""

    found: int = 0
    shortest: int = 0  # moves; 0 if none was found
    complete: bool = False  # there are no others


def count_solutions(
    board: Board,
    pieces: Sequence[Piece],
    goal: PuzzleGoal,
    most: int = MAX_SOLUTIONS,
    limit: int = MAX_POSITIONS,
) -> Generator[SolutionCount, None, SolutionCount]:
    """Count solutions up to `most`, searching at most `limit` positions.

    Yields the count so far between short slices.
    """
    search, count = SolutionSearch(goal, limit), SolutionCount()
    for moves in search.solutions(board, pieces):
        if moves is None:
            yield count
            continue
        count = SolutionCount(count.found + 1, count.shortest or len(moves))
        if count.found == most:
            return count
    return count._replace(complete=not search.cut_short)
