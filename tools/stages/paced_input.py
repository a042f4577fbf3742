"""Plays chosen moves with key presses at a person's speed."""

from collections import deque
from collections.abc import Callable, Iterator

from gem_columns.brain.computer import presses_for
from gem_columns.brain.reachability import InputSpeed
from gem_columns.rules.board import COLUMNS, ENTRY_COLUMN
from gem_columns.rules.game import NEVER, Game
from gem_columns.rules.recording import TimedCommand
from gem_columns.rules.setup import Command, Move

NEWCOMER, REGULAR, EXPERT = InputSpeed(2200, 350), InputSpeed(1000, 220), InputSpeed(400, 150)


def moves(game: Game) -> list[Move]:
    """Return every placement of the falling piece, whether or not it can be reached."""
    assert game.falling
    orders = 3 if len(set(game.falling.piece)) > 1 else 1
    return [Move(column, cycles) for column in range(1, COLUMNS + 1) for cycles in range(orders)]


def attempt(start: Game, move: Move, speed: InputSpeed) -> tuple[Game, tuple[TimedCommand, ...]]:
    """Try a move on a copy of the game, and return the copy and the inputs made.

    A fast piece may lock before the move is complete.
    """
    game, made, wait = start.copy(), [], speed.wait_ms
    for command in presses_for(ENTRY_COLUMN, move):
        until, wait = game.time + wait, speed.tap_ms
        while game.falling and game.time < until:
            game.advance(min(until, game.due()))
        if not game.falling:
            break
        made.append(TimedCommand(game.time, command))
        game.apply(command)
    game.settle()
    return game, tuple(made)


class PacedInput:
    """A command source that plays the moves of a `choose` function at a given speed."""

    def __init__(self, choose: Callable[[Game], Move], speed: InputSpeed) -> None:
        self._choose, self._speed = choose, speed
        self._entered_at: int | None = None
        self._presses: deque[Command] = deque()
        self._due = NEVER

    def act(self, game: Game) -> Iterator[Command]:
        if game.falling is None:
            return
        if self._entered_at != game.entered_at:
            self._entered_at, self._due = game.entered_at, game.time + self._speed.wait_ms
            self._presses = deque(presses_for(ENTRY_COLUMN, self._choose(game)))
        if game.time >= self._due:
            self._due = game.time + self._speed.tap_ms
            yield self._presses.popleft()

    def due(self, game: Game) -> int:
        return self._due if game.falling else NEVER
