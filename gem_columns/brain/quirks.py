"""The human-like quirks of a rival: what it overlooks, cannot resist, or gets wrong."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Self

from gem_columns.brain import bitboard
from gem_columns.brain.bitboard import Outcome
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.reachability import InputSpeed
from gem_columns.rules.board import MAGIC, cycled
from gem_columns.rules.game import Game
from gem_columns.rules.setup import Move

Options = list[tuple[Move, Outcome]]

_CARELESS_COLUMNS = 4  # even a careless player keeps off the tallest columns


class MistakeRolls(NamedTuple):
    """The random numbers, each from 0 to 1, that decide a rival's mistakes with one piece."""

    careless_roll: float
    miscycle_roll: float
    column_roll: float

    @classmethod
    def of(cls, game: Game) -> Self:
        """Derive the rolls from the seed, round, seat and piece count.

        So nothing needs saving, and they reveal nothing of the pieces to come.
        """
        key = 1  # which makes it longer than any key that deals pieces
        for part in (game.mode.setup.seed, game.round_index, game.seat, game.placed):
            key = key << 64 | part
        rng = Random(key)
        return cls(rng.random(), rng.random(), rng.random())


@dataclass(frozen=True, slots=True, kw_only=True)
class Quirks:
    """A rival's blind spots, compulsions and rates of error. The defaults are those of flawless play."""

    visible_directions: tuple[int, ...] = ()  # if any, the only directions in which it notices a line
    fire_at_chain: int = 0  # if any, the length of chain that it cannot resist
    hold_from_chain: int = 0  # if any, the length of chain that it keeps for later
    careless: float = 0  # share of pieces put down as they come, on any low column
    miscycle_rate: float = 0  # share of pieces cycled wrongly, so that the gem that matters is a row out

    def options(self, position: SearchPosition, speed: InputSpeed, rolls: MistakeRolls) -> Options:
        """Return the placements that the rival considers, each with the outcome that it expects."""
        options = list(position.placements(speed))
        if self.visible_directions and position.piece != MAGIC:
            options = [(move, self._expected_outcome(position, move)) for move, _ in options]
        if rolls.careless_roll < self.careless and (
            plain := _safe(position, _uncycled_and_low(position, options))
        ):
            return [plain[int(rolls.column_roll * len(plain))]]
        if any(position.won_by(outcome) for _, outcome in options):
            return options
        wanted = [(move, outcome) for move, outcome in options if self._wants(chain=outcome[1])]
        return options if len(wanted) == len(options) else _safe(position, wanted) or options

    def with_slip(self, move: Move, position: SearchPosition, speed: InputSpeed, rolls: MistakeRolls) -> Move:
        """Return `move`, or now and then the same move cycled once too often."""
        if rolls.miscycle_roll >= self.miscycle_rate:
            return move
        slip = Move(move.column, (move.cycles + 1) % 3)
        return slip if slip in dict(_safe(position, list(position.placements(speed)))) else move

    def _wants(self, chain: int) -> bool:
        return chain >= self.fire_at_chain and not 0 < self.hold_from_chain <= chain

    def _expected_outcome(self, position: SearchPosition, move: Move) -> Outcome:
        piece = bitboard.pack_piece(cycled(position.piece, move.cycles))
        return bitboard.place_one_step(position.board, piece, move.column, self.visible_directions)


NO_QUIRKS = Quirks()


def _uncycled_and_low(position: SearchPosition, options: Options) -> Options:
    uncycled = [option for option in options if not option[0].cycles]
    uncycled.sort(key=lambda option: bitboard.height(position.board, option[0].column))
    return uncycled[:_CARELESS_COLUMNS]


def _safe(position: SearchPosition, options: Options) -> Options:
    """Keep the options that do not top out, since no mistake may end the game on the spot."""
    return [
        (move, outcome)
        for move, outcome in options
        if not bitboard.topped_out(outcome[0], position.rows_after(outcome[3]))
    ]
