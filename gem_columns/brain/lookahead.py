"""The search for a good move: the falling piece, the next, and guesses at the one after."""

from collections.abc import Generator
from enum import IntEnum, auto
from math import inf
from typing import NamedTuple

from gem_columns.brain import bits
from gem_columns.brain.bits import Bits
from gem_columns.brain.judge import Judge, Taste
from gem_columns.brain.position import Placements, Position
from gem_columns.brain.reach import Pace
from gem_columns.rules.board import Piece
from gem_columns.rules.setup import Move

# Stand-ins for the unseen piece, ordered so that however few are tried, the kinds are about equally common.
_GUESSES = ("ESR", "DAT", "RTR", "AAS", "DEE", "TSD", "REA", "SDS", "ETT", "ARD")
_FINALISTS = 9

_DECISIVE = 1e9  # beyond the worth of any board
_STAKE = 20_000  # the worth of winning, or of not topping out, with a piece that is only a guess
_DISCOUNT = 0.98  # for each piece: of two ways to the same end, the one that scores first is safer


class Depth(IntEnum):
    """The last piece that a search considers."""

    FALLING = auto()
    NEXT = auto()
    GUESSED = auto()


class Plan(NamedTuple):
    moves: tuple[Move, ...]
    value: float  # what the moves gain, and the worth of the board that they leave
    gain: float
    attack: int
    board: Bits

    @property
    def survives(self) -> bool:
        return self.value > -_DECISIVE / 2

    @property
    def wins(self) -> bool:
        return self.value > _DECISIVE / 2


def search(
    position: Position,
    taste: Taste,
    pace: Pace,
    later_pace: Pace,
    depth: Depth,
    budget: float = inf,
    options: Placements | None = None,
) -> Generator[None, None, Plan]:
    """Find the best plan, yielding after each board that is judged.

    The falling piece's moves are always all judged: the `options` given, or else all that are in reach.
    Deeper search stops when the budget of work is spent.
    """
    tree = _Tree(position, taste, later_pace, budget)
    firsts = yield from tree.extend(Plan((), 0, 0, 0, position.board), options or position.placements(pace))
    if depth is Depth.FALLING or position.next is None or firsts[0].wins:
        return firsts[0]

    plans: list[Plan] = []
    for first in firsts:
        if first.survives and not tree.spent:
            plans.append((yield from tree.best_after(first, position.next)))
    plans.sort(key=lambda plan: -plan.value)
    finalists = [plan for plan in plans[:_FINALISTS] if plan.survives]
    if depth is Depth.GUESSED and finalists and not finalists[0].wins:
        return (yield from tree.knock_out(finalists))
    return plans[0] if plans else firsts[0]


class _Tree:
    def __init__(self, position: Position, taste: Taste, pace: Pace, budget: float) -> None:
        self._position, self._pace, self._budget = position, pace, budget
        self._judge = Judge(taste, rows_lost=(pace.wait_ms + pace.tap_ms) / position.descent.row_ms)

    @property
    def spent(self) -> bool:
        return self._judge.work >= self._budget

    def extend(self, plan: Plan, placements: Placements) -> Generator[None, None, list[Plan]]:
        """The plan with each placement added to it, best first."""
        position, judge = self._position, self._judge
        weight = 1 - (1 - _DISCOUNT) * len(plan.moves)
        plans = []
        for move, outcome in placements:
            board, attack = outcome[0], plan.attack + outcome[3]
            gain = plan.gain + weight * judge.gain(outcome)
            rows = position.rows_after(attack)
            if position.won_by(outcome):
                value = gain + _DECISIVE
            elif bits.topped_out(board, rows):
                # Rows that are expected may yet be late, so the lowest pile is still the best hope.
                value = -_DECISIVE - max(bits.heights(board))
            else:
                value = gain + weight * judge.worth(board, rows)
            plans.append(Plan((*plan.moves, move), value, gain, attack, board))
            yield
        return sorted(plans, key=lambda plan: -plan.value)

    def best_after(self, plan: Plan, piece: Piece) -> Generator[None, None, Plan]:
        placements = self._position.follow_ups(plan.board, plan.attack, piece, self._pace)
        return (yield from self.extend(plan, placements))[0]

    def knock_out(self, finalists: list[Plan]) -> Generator[None, None, Plan]:
        """Try the plans with one guess after another, dropping the worst each time, while work lasts."""
        totals = {plan: plan.value / 2 for plan in finalists}
        for guess in _GUESSES:
            for plan in finalists:
                if self.spent or len(finalists) == 1:
                    return finalists[0]
                best = yield from self.best_after(plan, guess)
                totals[plan] += best.gain + _STAKE if best.wins else max(best.value, plan.gain - _STAKE)
            finalists = sorted(finalists, key=lambda plan: -totals[plan])[: max(2, len(finalists) - 1)]
        return finalists[0]
