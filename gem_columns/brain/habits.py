"""A person's habits and mistakes: what a rival overlooks, cannot resist, or gets wrong."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Self

from gem_columns.brain import bits
from gem_columns.brain.bits import Outcome
from gem_columns.brain.position import Position
from gem_columns.brain.reach import Pace
from gem_columns.rules.board import MAGIC, cycled
from gem_columns.rules.game import Game
from gem_columns.rules.setup import Move

Options = list[tuple[Move, Outcome]]

_CARELESS_COLUMNS = 4  # even a careless player keeps off the tallest columns


class Luck(NamedTuple):
    """The dice for one piece, each from 0 to 1."""

    care: float
    aim: float
    whim: float

    @classmethod
    def of(cls, game: Game) -> Self:
        """The same however the game got here, so nothing needs saving. It tells nothing of the deck."""
        key = 1  # which makes it longer than any key that deals pieces
        for part in (game.mode.setup.seed, game.round_index, game.seat, game.placed):
            key = key << 64 | part
        chance = Random(key)
        return cls(chance.random(), chance.random(), chance.random())


@dataclass(frozen=True, slots=True, kw_only=True)
class Habits:
    sees: tuple[int, ...] = ()  # if any, the only directions in which it notices a line
    fires_at: int = 0  # if any, the length of chain that it cannot resist
    keeps_from: int = 0  # if any, the length of chain that it keeps for later
    careless: float = 0  # share of pieces put down as they come, on any low column
    misjudging: float = 0  # share of pieces cycled wrongly, so that the gem that matters is a row out

    def options(self, position: Position, pace: Pace, luck: Luck) -> Options:
        """The placements that it weighs, with what it expects of each."""
        options = list(position.placements(pace))
        if self.sees and position.piece != MAGIC:
            options = [(move, self._glance(position, move)) for move, _ in options]
        if luck.care < self.careless and (plain := _safe(position, _uncycled_and_low(position, options))):
            return [plain[int(luck.whim * len(plain))]]
        if any(position.won_by(outcome) for _, outcome in options):
            return options
        wanted = [(move, outcome) for move, outcome in options if self._wants(chain=outcome[1])]
        return options if len(wanted) == len(options) else _safe(position, wanted) or options

    def fumbled(self, move: Move, position: Position, pace: Pace, luck: Luck) -> Move:
        """The move that its hands make of the one that it chose."""
        if luck.aim >= self.misjudging:
            return move
        slip = Move(move.column, (move.cycles + 1) % 3)
        return slip if slip in dict(_safe(position, list(position.placements(pace)))) else move

    def _wants(self, chain: int) -> bool:
        return chain >= self.fires_at and not 0 < self.keeps_from <= chain

    def _glance(self, position: Position, move: Move) -> Outcome:
        piece = bits.pack_piece(cycled(position.piece, move.cycles))
        return bits.glance(position.board, piece, move.column, self.sees)


NO_HABITS = Habits()


def _uncycled_and_low(position: Position, options: Options) -> Options:
    uncycled = [option for option in options if not option[0].cycles]
    uncycled.sort(key=lambda option: bits.height(position.board, option[0].column))
    return uncycled[:_CARELESS_COLUMNS]


def _safe(position: Position, options: Options) -> Options:
    """No mistake is so silly as to end the game on the spot."""
    return [
        (move, outcome)
        for move, outcome in options
        if not bits.topped_out(outcome[0], position.rows_after(outcome[3]))
    ]
