"""The chains that were there to be made, as far as a person could see and reach."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from gem_columns.brain import bits
from gem_columns.brain.bits import Outcome
from gem_columns.brain.position import Position
from gem_columns.brain.reach import PERSON_PACE
from gem_columns.brain.turns import Turn
from gem_columns.rules.setup import Move

SHORTEST_CHAIN = 2  # one step is only a line


class Chance(NamedTuple):
    chain: int = 0
    moves: tuple[Move, ...] = ()


def longest_chain(position: Position, *, both_pieces: bool) -> Generator[None, None, Chance]:
    """The longest that can be made and survived, in the fewest moves."""
    best = Chance()
    for option in _options(position, both_pieces):
        if option is None:
            yield
        elif (option.chain, -len(option.moves)) > (best.chain, -len(best.moves)):
            best = option
    return best


def count_chains(turns: Sequence[Turn]) -> Generator[None, None, tuple[int, int]]:
    """How many pieces could have set off a chain at once, and how many of those did."""
    taken = missed = 0
    for turn in turns:
        if turn.chain >= SHORTEST_CHAIN:
            taken += 1
        else:
            best = yield from longest_chain(Position.of(turn.game), both_pieces=False)
            missed += best.chain >= SHORTEST_CHAIN
    return taken + missed, taken


def _options(position: Position, both_pieces: bool) -> Iterator[Chance | None]:
    """None marks a place to pause."""

    def survived(outcome: Outcome, earlier_attack: int = 0) -> bool:
        return outcome[4] or not bits.topped_out(outcome[0], position.rows_after(earlier_attack + outcome[3]))

    for move, first in position.placements(PERSON_PACE):
        if survived(first):
            yield Chance(first[1], (move,))
            if both_pieces and position.next and not position.won_by(first):
                for follow_up, second in position.follow_ups(first[0], first[3], position.next, PERSON_PACE):
                    if second[1] > first[1] and survived(second, first[3]):
                        yield Chance(second[1], (move, follow_up))
        yield None
