"""A recording that can be wound to any instant."""

from bisect import bisect_right
from collections.abc import Generator

from gem_columns.rules import events as ev
from gem_columns.rules.match import Match, SeatEvents
from gem_columns.rules.playback import Playback
from gem_columns.rules.recording import Recording

_KEYFRAME_MS = 10_000


class Timeline:
    """A scout runs ahead, noting every lock and leaving copies of the game to seek from."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.length = recording.duration
        self.locks: list[ev.Locked] = []
        self._scout = Playback(recording)
        self._keyframes = [self._scout.copy()]
        self._position = self._scout.copy()
        self.scouting = self._run_ahead()

    @property
    def match(self) -> Match:
        return self._position.match

    @property
    def finished(self) -> bool:
        return self._position.finished

    def advance(self, to: int) -> SeatEvents:
        return self._position.advance(to)

    def seek(self, time: int) -> None:
        """Go to `time`, before the commands stamped then."""
        self._scout_past(time)
        earlier = bisect_right(self._keyframes, time - 1, key=lambda keyframe: keyframe.match.time)
        self._position = self._keyframes[max(0, earlier - 1)].copy()
        self._position.advance(max(0, time), commands_at_end=time >= self.length)

    def step(self, direction: int) -> None:
        """Go to the entry of the next piece, or of the one before."""
        now = self.match.time
        if direction < 0:
            self._scout_past(now)
            self.seek(max((lock.entered_at for lock in self.locks if lock.entered_at < now), default=0))
            return
        while not (self.locks and self.locks[-1].entered_at > now) and next(self.scouting, False):
            pass
        self.seek(min((lock.entered_at for lock in self.locks if lock.entered_at > now), default=self.length))

    def _scout_past(self, time: int) -> None:
        while self._scout.match.time <= time and next(self.scouting, False):
            pass

    def _run_ahead(self) -> Generator[bool, None, None]:
        scout = self._scout
        for events in scout.stretches():
            self.locks += [event for _, event in events if isinstance(event, ev.Locked)]
            if scout.match.time >= self._keyframes[-1].match.time + _KEYFRAME_MS:
                self._keyframes.append(scout.copy())
            yield True
        self.length = scout.match.time
