"""Demonstrates moves slowly on a copy of a game, for the review."""

from collections import deque
from collections.abc import Sequence

from gem_columns.brain.hint_reasons import explain
from gem_columns.brain.hints import PlacementHint
from gem_columns.rules import events as ev
from gem_columns.rules.board import cycled
from gem_columns.rules.game import Game, GamePhase
from gem_columns.rules.recording import commands_for
from gem_columns.rules.setup import Command, Move

_FIRST_LOOK_MS, _LOOK_MS, _TAP_MS = 2500, 1500, 220  # the first is long enough to follow the numbers


class MoveDemonstration:
    """A copy of a game in which given moves are made one key press at a time.

    Game time passes only while a move resolves.
    """

    def __init__(self, game: Game, moves: Sequence[Move]) -> None:
        self.game = game.copy()
        self.game.soft = False
        self.idle_ms = 0  # ms since the last move ended
        self._commands = deque(command for move in moves for command in commands_for(move))
        self._moves, self._first = moves, game.placed
        self._wait = _FIRST_LOOK_MS
        self.aim = self._aim()  # where the falling piece is heading, and why

    def _aim(self) -> PlacementHint | None:
        """Return the placement of a piece that has just entered, or None if there is none to make."""
        game, moves = self.game, tuple(self._moves[self.game.placed - self._first :])
        if not (game.falling and moves):
            return None
        return PlacementHint(
            moves[0].column, cycled(game.falling.piece, moves[0].cycles), explain(game, moves)
        )

    def advance(self, ms: int) -> list[ev.Event]:
        """Let `ms` of real time pass, and return the game's events."""
        game = self.game
        if game.phase not in (GamePhase.FALLING, GamePhase.STOPPED):
            if self._commands or game.phase is not GamePhase.WAITING:
                events = game.advance(min(game.time + ms, game.due()))
                self.aim = self._aim()
                return events
        elif self._commands and game.falling:
            self._wait -= ms
            if self._wait > 0:
                return []
            command = self._commands.popleft()
            self._wait = _LOOK_MS if command is Command.DROP else _TAP_MS
            return game.apply(command)
        self.idle_ms += ms
        return []
