"""Plays a match with commands from its command sources, and records them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Protocol, runtime_checkable

from gem_columns.rules import events as ev
from gem_columns.rules.game import Game
from gem_columns.rules.match import SeatEvents
from gem_columns.rules.playback import Playback
from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.setup import Command, RushBoard, VersusRules


class CommandSource(Protocol):
    """A source of commands for one seat: a person, the computer, or a replay."""

    def act(self, game: Game) -> Iterator[Command]:
        """Yield the commands for this instant. Each is applied before the next is asked for.

        Called whenever anything happens in the match, and possibly several times in one millisecond.
        """

    def due(self, game: Game) -> int:
        """Return the next time, later than now, at which `act` must be called, or `NEVER`."""


@runtime_checkable
class OpponentWatcher(Protocol):
    """A command source that looks at the other well too, as a person can, under the gauge rules."""

    def watch(self, opponent: Game) -> None:
        """Take note of the opponent's game, which is new in each round. Called before each `act`."""


class MatchRecorder:
    """A match being played, with a log of every command so that it can be saved and replayed."""

    def __init__(self, recording: Recording, at: Playback | None = None) -> None:
        """Start from the end of `recording`, which for a new game is only a setup, or `at` a place in it."""
        playback = at or Playback(recording)
        self.match = playback.match
        self.locks: list[tuple[int, ev.PieceLocked]] = []  # none from before `at`
        if at is None:
            for events in playback.play_in_slices():
                self._record_locks(events)
        self.inputs = list(recording.inputs[: playback.applied])

    def recording(self) -> Recording:
        """Return the game so far as a recording."""
        return Recording(self.match.setup, tuple(self.inputs), self.match.time)

    def send(self, seat: int, command: Command) -> SeatEvents:
        """Record a command and apply it at the current time, unless the match is over."""
        if self.match.over:
            return []
        self.inputs.append(TimedCommand(self.match.time, command, seat))
        return self._record_locks(self.match.apply(seat, command))

    def deal(self, board: RushBoard) -> None:
        """Add a board to the setup of a run of Chain Rush. It must be there before the rules need it."""
        match = self.match
        match.setup = replace(match.setup, rush_boards=(*match.setup.rush_boards, board))
        match.games[0].mode.setup = match.setup

    def play(self, to: int, sources: Mapping[int, CommandSource]) -> SeatEvents:
        """Let time pass until `to`, stopping at every instant at which a command source may want to act."""
        match = self.match
        events: SeatEvents = []
        gauges = match.setup.rules is VersusRules.GAUGE
        watchers = {
            seat: each for seat, each in sources.items() if gauges and isinstance(each, OpponentWatcher)
        }
        while not match.over:
            for seat, watcher in watchers.items():
                watcher.watch(match.games[1 - seat])
            for seat, source in sources.items():
                for command in source.act(match.games[seat]):
                    events += self.send(seat, command)
            if match.time >= to:
                break
            dues = (source.due(match.games[seat]) for seat, source in sources.items())
            events += self._record_locks(match.advance(min(to, match.due(), *dues)))
        return events

    def _record_locks(self, events: SeatEvents) -> SeatEvents:
        """Remember the locks among `events`, and pass them all on."""
        self.locks += [(seat, event) for seat, event in events if isinstance(event, ev.PieceLocked)]
        return events
