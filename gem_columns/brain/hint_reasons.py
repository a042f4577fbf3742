"""Says why a hinted move is good, from what the rules say that it does."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from gem_columns.brain import bitboard
from gem_columns.brain.ready_chain import SHORTEST_CHAIN, ReadyChain, Trigger, ready_chain, step_numbers
from gem_columns.rules import board as boards
from gem_columns.rules.board import Board, Cell, Piece, cycled
from gem_columns.rules.game import Game
from gem_columns.rules.resolver import MoveResult, resolve
from gem_columns.rules.setup import Move


class HintReason(StrEnum):
    """What a hinted move achieves. The catalogues have its words under `hint_reason.VALUE`."""

    SETS_OFF = auto()
    BURSTS = auto()
    DIGS = auto()  # the bomb comes down
    GROWS = auto()  # the ready chain gets longer
    READIES = auto()  # a chain lies ready, where none did
    NEXT_SETS_OFF = auto()
    NEXT_READIES = auto()  # after the next piece too, a longer chain lies ready
    MAKES_ROOM = auto()
    KEEPS = auto()  # the ready chain stays as long
    NEXT_CLEARS = auto()
    PAIRS = auto()  # a gem lands by one of its kind
    WAITS = auto()  # none of these
    # Only where there is a goal.
    WINS = auto()
    LEADS_TO_CHAIN = auto()  # a later move of the solution sets one off
    LEADS_TO_SOLUTION = auto()


class HintExplanation(NamedTuple):
    """A hint's reason, and the chain to show with it, on the board with the hinted piece in place."""

    reason: HintReason
    length: int = 0  # of the chain that the reason speaks of
    was: int = 0  # the length of the chain that lies ready now
    steps: Mapping[Cell, int] = {}
    trigger: Trigger | None = None


def explain(game: Game, moves: tuple[Move, ...]) -> HintExplanation:
    """Explain the first of these moves: that of the falling piece, and perhaps then that of the next."""
    assert game.falling
    first = resolve(game.board, cycled(game.falling.piece, moves[0].cycles), moves[0].column)
    now, after = ready_chain(game.board, game.rows), ready_chain(first.settled, game.rows)
    was = _length(now)

    def showing(reason: HintReason, length: int, chain: ReadyChain | None) -> HintExplanation:
        if first.steps:  # the gems will move, so only those that go can be numbered
            return HintExplanation(reason, length, was, step_numbers(first))
        if chain is None:
            return HintExplanation(reason, length, was)
        return HintExplanation(reason, length, was, chain.steps, chain.trigger)

    if first.burst:
        return showing(HintReason.BURSTS, 0, None)
    # A chain that leaves a longer one ready goes for that one's sake.
    if first.chain >= max(SHORTEST_CHAIN, _length(after)):
        return showing(HintReason.SETS_OFF, first.chain, None)
    if boards.under_bomb(first.settled) != boards.under_bomb(game.board):
        return showing(HintReason.DIGS, 0, None)
    if _length(after) > was:
        return showing(HintReason.GROWS if now else HintReason.READIES, _length(after), after)

    second = _second_move(game, first, moves)
    if second and second.chain >= SHORTEST_CHAIN:
        explanation = showing(HintReason.NEXT_SETS_OFF, second.chain, None)
        return explanation if first.steps else explanation._replace(steps=_on(first.settled, second))
    if second and (later := _length(ready_chain(second.settled, game.rows))) > was:
        return showing(HintReason.NEXT_READIES, later, after)
    if first.steps:
        return showing(HintReason.MAKES_ROOM, 0, None)
    if now and _length(after) == was:
        return showing(HintReason.KEEPS, was, after)
    if second and second.steps:
        return showing(HintReason.NEXT_CLEARS, 0, None)._replace(steps=_on(first.settled, second))
    pairs = _pairs_across(first.settled) > _pairs_across(game.board)
    return showing(HintReason.PAIRS if pairs else HintReason.WAITS, 0, after)


def explain_solution(board: Board, pieces: Sequence[Piece], moves: Sequence[Move]) -> HintExplanation:
    """Explain the first move of a puzzle's solution. A ready chain means nothing where the pieces are set."""
    results = []
    for piece, move in zip(pieces, moves, strict=False):
        results.append(resolve(board, cycled(piece, move.cycles), move.column))
        board = results[-1].settled
    first, *later = results
    steps = step_numbers(first)
    if first.chain >= SHORTEST_CHAIN:
        return HintExplanation(HintReason.SETS_OFF, first.chain, steps=steps)
    if not later:
        return HintExplanation(HintReason.BURSTS if first.burst else HintReason.WINS, steps=steps)
    if later[0].chain >= SHORTEST_CHAIN:
        return HintExplanation(
            HintReason.NEXT_SETS_OFF, later[0].chain, steps=steps or _on(first.settled, later[0])
        )
    if (longest := max(result.chain for result in later)) >= SHORTEST_CHAIN:
        return HintExplanation(HintReason.LEADS_TO_CHAIN, longest, steps=steps)
    return HintExplanation(HintReason.LEADS_TO_SOLUTION, len(results), steps=steps)


def _length(chain: ReadyChain | None) -> int:
    return chain.length if chain else 0


def _second_move(game: Game, first: MoveResult, moves: tuple[Move, ...]) -> MoveResult | None:
    if len(moves) < 2 or game.next is None:
        return None
    return resolve(first.settled, cycled(game.next, moves[1].cycles), moves[1].column)


def _on(board: Board, move: MoveResult) -> dict[Cell, int]:
    """Return the steps at which a move takes the gems of the board that it is made on."""
    return {(x, y): step for (x, y), step in step_numbers(move).items() if y <= boards.height(board, x)}


def _pairs_across(board: Board) -> int:
    """Count the gems of a kind that touch from one column to the next."""
    packed = bitboard.pack(board)
    return sum((packed & packed >> step).bit_count() for step in (bitboard.CELL, *bitboard.DIAGONAL))
