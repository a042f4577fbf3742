"""A game as data: its setup and its timed commands."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from gem_columns.rules.board import ENTRY_COLUMN
from gem_columns.rules.game import PHASE_MS, Game, GamePhase
from gem_columns.rules.setup import MAX_GAME_MS, Command, Move, Setup


class TimedCommand(NamedTuple):
    """A command, with the match time at which it was given and the seat that gave it."""

    time: int
    command: Command
    seat: int = 0


@dataclass(frozen=True, slots=True)
class Recording:
    """Everything needed to replay a game: its setup, its timed commands and its length in ms."""

    setup: Setup
    inputs: tuple[TimedCommand, ...] = ()
    duration: int = 0

    def continues(self, earlier: "Recording") -> bool:
        """Return whether this is the same game as `earlier`, with all of its commands and perhaps more."""
        return self.setup.extends(earlier.setup) and self.inputs[: len(earlier.inputs)] == earlier.inputs

    def before(self, time: int) -> "Recording":
        """Return the same game cut short at `time`, without the commands stamped then."""
        kept = bisect_left(self.inputs, time, key=lambda entry: entry.time)
        return Recording(self.setup, self.inputs[:kept], time)


class IllegalMoveReason(StrEnum):
    """The reason why a move in a list of moves cannot be played."""

    ENDED = auto()
    UNREACHABLE = auto()
    TOO_LONG = auto()


class IllegalMoveError(ValueError):
    """The move at `index` in a list of moves cannot be played."""

    def __init__(self, index: int, obstacle: IllegalMoveReason) -> None:
        super().__init__(f"move {index + 1}: {obstacle}")
        self.index, self.obstacle = index, obstacle


def commands_for(move: Move) -> list[Command]:
    """Return the commands that make `move` with a piece that has just entered."""
    distance = move.column - ENTRY_COLUMN
    slide = Command.RIGHT if distance > 0 else Command.LEFT
    return [Command.CYCLE] * move.cycles + [slide] * abs(distance) + [Command.DROP]


def surely_too_long(setup: Setup, moves: int) -> bool:
    """Whether this many moves must exceed `MAX_GAME_MS`, judged without playing them."""
    clearing = sum(piece[0] == piece[1] == piece[2] for piece in setup.pieces[:moves])  # magic, or a line
    clear_ms = PHASE_MS[GamePhase.GLOWING] + PHASE_MS[GamePhase.SETTLING]
    return (moves - 1) * PHASE_MS[GamePhase.WAITING] + clearing * clear_ms > MAX_GAME_MS


def make_moves(game: Game, moves: Sequence[Move]) -> Iterator[TimedCommand]:
    """Make each placement at the instant its piece enters, and give the timed commands that did it."""
    for index, move in enumerate(moves):
        if game.over:
            raise IllegalMoveError(index, IllegalMoveReason.ENDED)
        for command in commands_for(move):
            yield TimedCommand(game.time, command)
            game.apply(command)
        if game.locked is None or game.locked.column != move.column:
            raise IllegalMoveError(index, IllegalMoveReason.UNREACHABLE)
        game.settle()
        if game.time > MAX_GAME_MS:
            raise IllegalMoveError(index, IllegalMoveReason.TOO_LONG)
