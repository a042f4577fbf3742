"""The lookahead search for a good move, over the falling piece, the next, and guesses at the one after."""

from collections.abc import Generator
from enum import IntEnum, auto
from math import inf
from typing import NamedTuple

from gem_columns.brain import bitboard
from gem_columns.brain.bitboard import Bitboard
from gem_columns.brain.evaluation import Evaluator, Weights
from gem_columns.brain.position import Placements, SearchPosition
from gem_columns.brain.reachability import InputSpeed
from gem_columns.rules.board import Piece
from gem_columns.rules.setup import Move

# Stand-ins for the unseen piece, ordered so that however few are tried, the kinds are about equally common.
_GUESSES = ("ESR", "DAT", "RTR", "AAS", "DEE", "TSD", "REA", "SDS", "ETT", "ARD")
_FINALISTS = 9

_DECISIVE = 1e9  # beyond the value of any board
# A plan that loses unless the gauge is spent on defence does not count as surviving, but beats a sure loss.
_NEEDS_DEFENCE = -0.75 * _DECISIVE
# The value of winning, or of not topping out, with a piece that is only a guess.
_GUESS_STAKE = 20_000
_DISCOUNT = 0.98  # for each piece: of two ways to the same end, the one that scores first is safer


class SearchDepth(IntEnum):
    """How far a search looks, named by the last piece that it considers."""

    FALLING = auto()
    NEXT = auto()
    GUESSED = auto()


class MovePlan(NamedTuple):
    """A sequence of moves, with its value and the board that it leaves."""

    moves: tuple[Move, ...]
    value: float  # what the moves gain, and the value of the board that they leave
    gain: float
    attack: int
    board: Bitboard

    @property
    def survives(self) -> bool:
        return self.value > -_DECISIVE / 2

    @property
    def wins(self) -> bool:
        return self.value > _DECISIVE / 2


def search(
    position: SearchPosition,
    weights: Weights,
    speed: InputSpeed,
    later_speed: InputSpeed,
    depth: SearchDepth,
    budget: float = inf,
    options: Placements | None = None,
) -> Generator[None, None, MovePlan]:
    """Find the best plan, yielding after each board that is judged.

    The falling piece's moves are always all judged: the `options` given, or else all that are in reach.
    Deeper search stops when the budget of work is spent.
    """
    tree = _SearchTree(position, weights, later_speed, budget)
    firsts = yield from tree.extend(
        MovePlan((), 0, 0, 0, position.board), options or position.placements(speed)
    )
    if depth is SearchDepth.FALLING or position.next is None or firsts[0].wins:
        return firsts[0]

    plans: list[MovePlan] = []
    for first in firsts:
        if first.survives and not tree.spent:
            plans.append((yield from tree.best_after(first, position.next)))
    plans.sort(key=lambda plan: -plan.value)
    finalists = [plan for plan in plans[:_FINALISTS] if plan.survives]
    if depth is SearchDepth.GUESSED and finalists and not finalists[0].wins:
        return (yield from tree.eliminate(finalists))
    return plans[0] if plans else firsts[0]


class _SearchTree:
    """The state of one search: its position, its evaluator and its budget of work."""

    def __init__(self, position: SearchPosition, weights: Weights, speed: InputSpeed, budget: float) -> None:
        self._position, self._speed, self._budget = position, speed, budget
        self._evaluator = Evaluator(
            weights, rows_lost=(speed.wait_ms + speed.tap_ms) / position.fall_state.row_ms
        )

    @property
    def spent(self) -> bool:
        return self._evaluator.work >= self._budget

    def extend(self, plan: MovePlan, placements: Placements) -> Generator[None, None, list[MovePlan]]:
        """Return the plan with each placement added to it, best first."""
        position, evaluator = self._position, self._evaluator
        weight = 1 - (1 - _DISCOUNT) * len(plan.moves)
        plans = []
        for move, outcome in placements:
            board, attack = outcome[0], plan.attack + outcome[3]
            gain = plan.gain + weight * evaluator.move_value(outcome)
            rows = position.rows_after(attack)
            if position.won_by(outcome):
                value = gain + _DECISIVE
            elif not bitboard.topped_out(board, rows):
                value = gain + weight * evaluator.board_value(board, rows)
            elif not bitboard.topped_out(board, defended := position.rows_if_defended(attack)):
                value = _NEEDS_DEFENCE + gain + weight * evaluator.board_value(board, defended)
            else:
                # Rows that are expected may yet be late, so the lowest pile is still the best hope.
                value = -_DECISIVE - max(bitboard.heights(board))
            plans.append(MovePlan((*plan.moves, move), value, gain, attack, board))
            yield
        return sorted(plans, key=lambda plan: -plan.value)

    def best_after(self, plan: MovePlan, piece: Piece) -> Generator[None, None, MovePlan]:
        placements = self._position.follow_ups(plan.board, plan.attack, piece, self._speed)
        return (yield from self.extend(plan, placements))[0]

    def eliminate(self, finalists: list[MovePlan]) -> Generator[None, None, MovePlan]:
        """Try the plans with one guess after another, dropping the worst each time, while work lasts."""
        totals = {plan: plan.value / 2 for plan in finalists}
        for guess in _GUESSES:
            for plan in finalists:
                if self.spent or len(finalists) == 1:
                    return finalists[0]
                best = yield from self.best_after(plan, guess)
                totals[plan] += (
                    best.gain + _GUESS_STAKE if best.wins else max(best.value, plan.gain - _GUESS_STAKE)
                )
            finalists = sorted(finalists, key=lambda plan: -totals[plan])[: max(2, len(finalists) - 1)]
        return finalists[0]
