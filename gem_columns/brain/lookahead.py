"""The search for a good move: the falling piece, then the next, within a counted budget."""

from collections.abc import Generator
from typing import NamedTuple

from gem_columns.brain import bits
from gem_columns.brain.bits import Outcome
from gem_columns.brain.judge import Judge, Taste
from gem_columns.brain.position import Position
from gem_columns.brain.reach import Hands
from gem_columns.rules.game import NEVER
from gem_columns.rules.setup import Move

UNLIMITED = NEVER

_DECISIVE = 1e9  # beyond the worth of any board
# Of two ways to the same end, the one that scores first is safer.
_LATER = 0.98


class Plan(NamedTuple):
    value: float
    moves: tuple[Move, ...]  # for the falling piece, and for the next if the search got that far

    @property
    def survives(self) -> bool:
        return self.value > -_DECISIVE / 2


Search = Generator[None, None, Plan]


def search(position: Position, taste: Taste, hands: Hands, next_hands: Hands, budget: int) -> Search:
    """Find the best plan, yielding after each board that is judged.

    Every move of the falling piece is judged by itself. Then, best first and while the budget of work
    lasts, each is judged again by the best that the next piece can make of it.
    """
    judge = Judge(taste, rows_lost=(next_hands.wait_ms + next_hands.tap_ms) / position.flight.row_ms)
    firsts: list[tuple[Plan, Outcome]] = []
    for move, outcome in position.placements(hands):
        firsts.append((Plan(_value(position, judge, outcome), (move,)), outcome))
        yield
    firsts.sort(key=lambda first: -first[0].value)
    if position.next is None or position.won_by(firsts[0][1]):
        return firsts[0][0]

    plans: list[Plan] = []
    for plan, first in firsts:
        if judge.work >= budget or not plan.survives:
            break
        gain = judge.gain(first)
        follow_ups: list[tuple[float, Move]] = []
        for move, second in position.follow_ups(first, next_hands):
            follow_ups.append((_value(position, judge, second, earlier_attack=first[3]), move))
            yield
        value, move = max(follow_ups, key=lambda follow_up: follow_up[0])
        plans.append(Plan(gain + _LATER * value, (*plan.moves, move)))
    return max(plans, key=lambda plan: plan.value, default=firsts[0][0])


def _value(position: Position, judge: Judge, outcome: Outcome, earlier_attack: int = 0) -> float:
    settled, _, _, attack, _ = outcome
    gain = judge.gain(outcome)
    if position.won_by(outcome):
        return gain + _DECISIVE
    rows = position.rows_after(earlier_attack + attack)
    if bits.topped_out(settled, rows):
        # Rows that are expected may yet be late, so the lowest pile is still the best hope.
        return -_DECISIVE - max(bits.heights(settled))
    return gain + judge.worth(settled, rows)
