"""Replays a recording through the rules."""

from collections.abc import Generator, Iterator
from copy import copy
from typing import Self

from gem_columns.rules.match import Match, SeatEvents, new_match
from gem_columns.rules.recording import Recording

_STRIDE_MS = 2000
_STRIDE_INPUTS = 40


class Playback:
    """A cursor that replays a recording into a match. It only goes forwards: to go back, keep a copy."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.match = new_match(recording.setup)
        self.applied = 0  # inputs

    @property
    def finished(self) -> bool:
        spent = self.applied == len(self.recording.inputs) and self.match.time >= self.recording.duration
        return spent or self.match.over

    def copy(self) -> Self:
        clone = copy(self)
        clone.match = self.match.copy()
        return clone

    def advance(self, to: int, *, commands_at_end: bool = True) -> SeatEvents:
        """Play until `to`, with or without the commands stamped then."""
        to = min(to, self.recording.duration)
        events = self._apply(to if commands_at_end else to - 1, len(self.recording.inputs))
        return events + self.match.advance(to)

    def play_in_slices(self) -> Iterator[SeatEvents]:
        """Play to the end a little at a time, so that a long game's events are never all held at once."""
        inputs, duration = self.recording.inputs, self.recording.duration
        while not self.finished:
            upcoming = inputs[self.applied].time if self.applied < len(inputs) else duration
            to = min(duration, min(upcoming, self.match.due()) + _STRIDE_MS)
            end = self.applied + _STRIDE_INPUTS
            crowded = end < len(inputs) and inputs[end].time <= to
            yield self._apply(to, end) if crowded else self.advance(to)

    def _apply(self, last: int, end: int) -> SeatEvents:
        """Apply the inputs stamped `last` or earlier, stopping short of the one at index `end`."""
        match, inputs = self.match, self.recording.inputs
        events: SeatEvents = []
        while self.applied < end and inputs[self.applied].time <= last:
            time, command, seat = inputs[self.applied]
            events += match.advance(time)
            if match.over:
                break
            events += match.apply(seat, command)
            self.applied += 1
        return events


def final_state_in_slices(recording: Recording) -> Generator[None, None, Match]:
    """Replay a whole recording as background work, yielding between slices, and return the match."""
    playback = Playback(recording)
    for _ in playback.play_in_slices():
        yield
    return playback.match


def final_state(recording: Recording) -> Match:
    """Replay a whole recording, and return the match as it stands at the end."""
    playback = Playback(recording)
    for _ in playback.play_in_slices():
        pass
    return playback.match
