"""A match being played: it takes commands from its pilots, and writes them down."""

from collections.abc import Iterator, Mapping
from typing import Protocol

from gem_columns.rules import events as ev
from gem_columns.rules.game import Game
from gem_columns.rules.match import SeatEvents
from gem_columns.rules.playback import Playback
from gem_columns.rules.recording import Input, Recording
from gem_columns.rules.setup import Command


class Pilot(Protocol):
    """A source of commands for one seat: a person, the computer, or a replay."""

    def act(self, game: Game) -> Iterator[Command]:
        """The commands for this instant, each applied before the next is asked for.

        Called whenever anything happens in the match, and possibly several times in one millisecond.
        """

    def due(self, game: Game) -> int:
        """The next time, later than now, at which `act` must be called; `NEVER` if there is none."""


class Run:
    def __init__(self, recording: Recording, at: Playback | None = None) -> None:
        """Start from the end of `recording`, which for a new game is only a setup, or `at` a place in it."""
        playback = at or Playback(recording)
        self.match = playback.match
        self.locks: list[tuple[int, ev.Locked]] = []  # none from before `at`
        if at is None:
            for events in playback.stretches():
                self._note(events)
        self.inputs = list(recording.inputs[: playback.applied])

    def recording(self) -> Recording:
        return Recording(self.match.setup, tuple(self.inputs), self.match.time)

    def send(self, seat: int, command: Command) -> SeatEvents:
        if self.match.over:
            return []
        self.inputs.append(Input(self.match.time, command, seat))
        return self._note(self.match.apply(seat, command))

    def play(self, to: int, pilots: Mapping[int, Pilot]) -> SeatEvents:
        """Let time pass until `to`, stopping at every instant at which a pilot may want to act."""
        match = self.match
        events: SeatEvents = []
        while not match.over:
            for seat, pilot in pilots.items():
                for command in pilot.act(match.games[seat]):
                    events += self.send(seat, command)
            if match.time >= to:
                break
            dues = (pilot.due(match.games[seat]) for seat, pilot in pilots.items())
            events += self._note(match.advance(min(to, match.due(), *dues)))
        return events

    def _note(self, events: SeatEvents) -> SeatEvents:
        self.locks += [(seat, event) for seat, event in events if isinstance(event, ev.Locked)]
        return events
