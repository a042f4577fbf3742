"""Searches for a way to finish an exercise, which may ask for one form of chain."""

from collections.abc import Generator, Sequence

from gem_columns.brain.chain_forms import ChainForm, chain_forms
from gem_columns.rules.board import COLUMNS, Board, Piece, cycled
from gem_columns.rules.resolver import MoveResult, resolve, topped_out
from gem_columns.rules.setup import Move


def meets_goal(result: MoveResult, chain: int, form: ChainForm | None) -> bool:
    """Whether a move sets off a chain that is long enough, and has the form if one is asked for."""
    return result.chain >= chain and (form is None or form in chain_forms(result))


def find_solution(
    board: Board, pieces: Sequence[Piece], chain: int, form: ChainForm | None
) -> Generator[None, None, tuple[Move, ...] | None]:
    """Return moves that meet the goal, or None if there are none. It tries them all, so it suits few pieces.

    Unlike the puzzle solver, it sees the lines of each step, and so the form.
    """
    moves = (
        [Move(column, cycles) for column in range(1, COLUMNS + 1) for cycles in range(3)] if pieces else []
    )
    results = [(move, resolve(board, cycled(pieces[0], move.cycles), move.column)) for move in moves]
    yield
    for move, result in results:
        if meets_goal(result, chain, form):
            return (move,)
    for move, result in results if pieces[1:] else ():
        goes_on = result.chain < chain and not topped_out(result.settled)
        if goes_on and (rest := (yield from find_solution(result.settled, pieces[1:], chain, form))):
            return move, *rest
    return None
