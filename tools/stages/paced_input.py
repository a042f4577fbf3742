"""Plays chosen moves with key presses at a person's speed."""

from collections import deque
from collections.abc import Callable, Iterator

from gem_columns.brain.computer import presses_for
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.reachability import InputSpeed, spare_ms
from gem_columns.rules.board import COLUMNS, ENTRY_COLUMN
from gem_columns.rules.game import NEVER, Game
from gem_columns.rules.recording import TimedCommand
from gem_columns.rules.setup import Command, Move

NEWCOMER, REGULAR, EXPERT = InputSpeed(2200, 350), InputSpeed(1000, 220), InputSpeed(400, 150)


def in_game_time(speed: InputSpeed, game_speed: float) -> InputSpeed:
    """Return how quick a player's hands are by the clock of a game that is slowed down."""
    return InputSpeed(round(speed.wait_ms * game_speed), round(speed.tap_ms * game_speed))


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

    def __init__(
        self, choose: Callable[[Game, InputSpeed], Move], speed: InputSpeed, hurry_ms: int | None = None
    ) -> None:
        """With `hurry_ms`, the wait shrinks as far as that whenever waiting would cost a column."""
        self._choose, self._speed, self._hurry_ms = choose, speed, hurry_ms or speed.wait_ms
        self._entered_at: int | None = None
        self._presses: deque[Command] = deque()
        self._due = NEVER

    def act(self, game: Game) -> Iterator[Command]:
        if game.falling is None:
            return
        if self._entered_at != game.entered_at:
            heights, fall_state = list(map(len, game.board)), SearchPosition.of(game).fall_state
            wait = min(self._speed.wait_ms, spare_ms(heights, fall_state, self._speed.tap_ms))
            speed = self._speed._replace(wait_ms=max(self._hurry_ms, wait))
            self._entered_at, self._due = game.entered_at, game.time + speed.wait_ms
            self._presses = deque(presses_for(ENTRY_COLUMN, self._choose(game, speed)))
        if game.time >= self._due:
            self._due = game.time + self._speed.tap_ms
            yield self._presses.popleft()

    def due(self, game: Game) -> int:
        return self._due if game.falling else NEVER
