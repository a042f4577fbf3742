"""Finds the chains that a player could have made, as far as a person can see and reach."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from gem_columns.brain import bitboard
from gem_columns.brain.bitboard import Outcome
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.reachability import HUMAN_SPEED
from gem_columns.rules.setup import Move


class AvailableChain(NamedTuple):
    """A chain that can be made from a position: its length, and the moves that set it off."""

    chain: int = 0
    moves: tuple[Move, ...] = ()


def longest_chain(position: SearchPosition, *, both_pieces: bool) -> Generator[None, None, AvailableChain]:
    """Find the longest chain that can be made and survived, in the fewest moves."""
    best = AvailableChain()
    for option in _options(position, both_pieces):
        if option is None:
            yield
        elif (option.chain, -len(option.moves)) > (best.chain, -len(best.moves)):
            best = option
    return best


def _options(position: SearchPosition, both_pieces: bool) -> Iterator[AvailableChain | None]:
    """Yield every survivable placement with its chain, and None wherever the search may pause."""

    def survived(outcome: Outcome, earlier_attack: int = 0) -> bool:
        settled, _, _, attack, burst = outcome
        return burst or not bitboard.topped_out(settled, position.rows_after(earlier_attack + attack))

    for move, first in position.placements(HUMAN_SPEED):
        settled, chain, _, attack, _ = first
        if survived(first):
            yield AvailableChain(chain, (move,))
            if both_pieces and position.next and not position.won_by(first):
                for follow_up, second in position.follow_ups(settled, attack, position.next, HUMAN_SPEED):
                    if (longer := second[1]) > chain and survived(second, attack):
                        yield AvailableChain(longer, (move, follow_up))
        yield None
