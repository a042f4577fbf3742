"""A game as data: its setup and its timed commands."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from gem_columns.rules.board import ENTRY_COLUMN
from gem_columns.rules.game import Game
from gem_columns.rules.setup import Command, Move, Setup


class Input(NamedTuple):
    time: int
    command: Command
    seat: int = 0


@dataclass(frozen=True, slots=True)
class Recording:
    setup: Setup
    inputs: tuple[Input, ...] = ()
    duration: int = 0

    def before(self, time: int) -> "Recording":
        """The same game, stopped at `time` before the commands stamped then."""
        kept = bisect_left(self.inputs, time, key=lambda entry: entry.time)
        return Recording(self.setup, self.inputs[:kept], time)


class IllegalMoveError(ValueError):
    def __init__(self, index: int, cause: str) -> None:
        super().__init__(cause)
        self.index = index


def commands_for(move: Move) -> list[Command]:
    """The commands that make `move` with a piece that has just entered."""
    distance = move.column - ENTRY_COLUMN
    slide = Command.RIGHT if distance > 0 else Command.LEFT
    return [Command.CYCLE] * move.cycles + [slide] * abs(distance) + [Command.DROP]


def record_moves(setup: Setup, moves: Iterable[Move]) -> Recording:
    """Turn placements into timed commands: each is made at the instant its piece enters."""
    game = Game(setup)
    inputs: list[Input] = []
    for index, move in enumerate(moves):
        if game.over:
            raise IllegalMoveError(index, f"the game has already ended ({game.over})")
        for command in commands_for(move):
            inputs.append(Input(game.time, command))
            game.apply(command)
        if game.locked is None or game.locked.column != move.column:
            raise IllegalMoveError(index, f"column {move.column} cannot be reached")
        game.settle()
    return Recording(setup, tuple(inputs), game.time)
