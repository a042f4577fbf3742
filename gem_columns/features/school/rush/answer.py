"""Finds the answer to the board in play, which a second try shows."""

from gem_columns.background import Job
from gem_columns.brain.hint_reasons import HintExplanation, HintReason
from gem_columns.brain.hints import PlacementHint
from gem_columns.brain.ready_chain import step_numbers
from gem_columns.brain.solver import solve
from gem_columns.features.school.rush.dealer import rush_of
from gem_columns.rules import board as boards
from gem_columns.rules.board import Piece, cycled
from gem_columns.rules.game import Game, GamePhase
from gem_columns.rules.resolver import resolve
from gem_columns.rules.setup import GoalKind, PuzzleGoal


def pieces_left(game: Game) -> tuple[Piece, ...]:
    """Return the pieces still to be played on the board in the well, with the falling one as it entered."""
    pieces = rush_of(game).current.pieces
    left = len(pieces) if game.phase is GamePhase.DEALING else bool(game.falling) + bool(game.next)
    return pieces[len(pieces) - left :]


def answer(game: Game) -> PlacementHint | None:
    """Return the next move that solves the board, if one does, with the steps of the whole chain.

    An ordinary hint would number the chain that lies ready, which may be shorter: every gem of the last piece
    can take part in the answer. There are at most two pieces, so the search takes a millisecond or two.
    """
    pieces, goal = pieces_left(game), PuzzleGoal(GoalKind.CHAIN, game.mode.chain_to_make)
    if not (moves := Job(solve(game.board, pieces, goal)).result().moves):
        return None
    piece = cycled(pieces[0], moves[0].cycles)
    first = last = resolve(game.board, piece, moves[0].column)
    if len(moves) > 1:
        if first.steps:  # which would end the board
            return None
        last = resolve(first.settled, cycled(pieces[1], moves[1].cycles), moves[1].column)
    in_view = dict(boards.cells(first.placed))
    steps = {cell: step for cell, step in step_numbers(last).items() if cell in in_view}
    reason = HintReason.SETS_OFF if last is first else HintReason.NEXT_SETS_OFF
    return PlacementHint(moves[0].column, piece, HintExplanation(reason, last.chain, steps=steps))
