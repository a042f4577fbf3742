"""Making moves at a person's speed."""

from collections import deque
from collections.abc import Callable, Iterator

from gem_columns.brain.computer import presses_for
from gem_columns.brain.reach import Pace
from gem_columns.rules.board import COLUMNS, ENTRY_COLUMN
from gem_columns.rules.game import NEVER, Game
from gem_columns.rules.recording import Input
from gem_columns.rules.setup import Command, Move

NEWCOMER, REGULAR, EXPERT = Pace(2200, 350), Pace(1000, 220), Pace(400, 150)


def moves(game: Game) -> list[Move]:
    assert game.falling
    orders = 3 if len(set(game.falling.piece)) > 1 else 1
    return [Move(column, cycles) for column in range(1, COLUMNS + 1) for cycles in range(orders)]


def attempt(start: Game, move: Move, pace: Pace) -> tuple[Game, tuple[Input, ...]]:
    """A copy of the game after trying for a move, which a fast piece may not wait for."""
    game, made, wait = start.copy(), [], pace.wait_ms
    for command in presses_for(ENTRY_COLUMN, move):
        until, wait = game.time + wait, pace.tap_ms
        while game.falling and game.time < until:
            game.advance(min(until, game.due()))
        if not game.falling:
            break
        made.append(Input(game.time, command))
        game.apply(command)
    game.settle()
    return game, tuple(made)


class Hands:
    """A pilot that makes whatever move is chosen for it."""

    def __init__(self, choose: Callable[[Game], Move], pace: Pace) -> None:
        self._choose, self._pace = choose, pace
        self._entered_at: int | None = None
        self._presses: deque[Command] = deque()
        self._due = NEVER

    def act(self, game: Game) -> Iterator[Command]:
        if game.falling is None:
            return
        if self._entered_at != game.entered_at:
            self._entered_at, self._due = game.entered_at, game.time + self._pace.wait_ms
            self._presses = deque(presses_for(ENTRY_COLUMN, self._choose(game)))
        if game.time >= self._due:
            self._due = game.time + self._pace.tap_ms
            yield self._presses.popleft()

    def due(self, game: Game) -> int:
        return self._due if game.falling else NEVER
