"""Recorded commands can drive a seat, in place of a person or the computer."""

from collections.abc import Iterator, Sequence

from gem_columns.rules.game import NEVER, Game
from gem_columns.rules.match import Match
from gem_columns.rules.recording import TimedCommand
from gem_columns.rules.setup import Command


class RecordedCommands:
    """A command source that repeats one seat's recorded commands, from input number `first` on."""

    def __init__(self, match: Match, seat: int, inputs: Sequence[TimedCommand], first: int = 0) -> None:
        # A game's own clock stops between rounds, and the match's does not.
        self._match, self._seat, self._inputs, self._next = match, seat, inputs, first

    def act(self, game: Game) -> Iterator[Command]:
        while self.due(game) <= self._match.time:
            _, command, seat = self._inputs[self._next]
            self._next += 1
            if seat == self._seat:
                yield command

    def due(self, game: Game) -> int:
        return self._inputs[self._next].time if self._next < len(self._inputs) else NEVER
