"""Indexes a recording so that a replay can seek to any instant."""

from bisect import bisect_right
from collections.abc import Generator

from gem_columns.background import Job
from gem_columns.brain.ready_chain import SHORTEST_CHAIN
from gem_columns.rules import events as ev
from gem_columns.rules.game import PHASE_MS, GamePhase
from gem_columns.rules.playback import Playback
from gem_columns.rules.recording import Recording

_KEYFRAME_MS = 10_000
_STEP_MS = PHASE_MS[GamePhase.GLOWING] + PHASE_MS[GamePhase.SETTLING]
_NEARBY = 8  # chains; more than one seat can make during the other's longest


class ReplayTimeline:
    """An index of a recording's locks and keyframes.

    The `reading` job builds it by playing through the game once.
    """

    def __init__(self, recording: Recording) -> None:
        self.length = recording.duration  # until the reading finds that the game ends sooner
        self.read_to = 0  # a place up to this time is found at once
        self.locks: list[ev.PieceLocked] = []
        self.chains: list[tuple[int, ev.PieceLocked]] = []  # the locks that set one off, with their seats
        self._keyframes = [Playback(recording)]
        self.reading = Job(self._read(Playback(recording)))

    def at(self, time: int) -> Playback:
        """Return the game at `time`, before the commands stamped then."""
        while self.read_to < time and self.reading.step():
            pass
        earlier = bisect_right(self._keyframes, time - 1, key=lambda keyframe: keyframe.match.time)
        playback = self._keyframes[max(0, earlier - 1)].copy()
        playback.advance(max(0, time), commands_at_end=time >= self.length)
        return playback

    def entry_before(self, time: int) -> int:
        """Return the last time before `time` at which a piece entered, or 0."""
        return max((lock.entered_at for lock in self.locks if lock.entered_at < time), default=0)

    def entry_after(self, time: int) -> int:
        """Return the first time after `time` at which a piece entered, or the game's length."""
        while not (self.locks and self.locks[-1].entered_at > time) and self.reading.step():
            pass
        return min((lock.entered_at for lock in self.locks if lock.entered_at > time), default=self.length)

    def chain_at(self, time: int) -> tuple[int, ev.PieceLocked] | None:
        """Return the seat and the lock of the chain that a viewer at `time` is looking at, if there is any.

        That is the latest one under way, or else the one whose piece is falling, the last one, or the first.
        """
        locked = bisect_right(self.chains, time, key=lambda chain: chain[1].time)
        past, coming = self.chains[max(0, locked - _NEARBY) : locked], self.chains[locked : locked + _NEARBY]
        running = [chain for chain in past if time < chain[1].time + chain[1].chain * _STEP_MS]
        falling = [chain for chain in coming if chain[1].entered_at <= time]
        return next(iter(running[-1:] + falling + past[-1:] + coming), None)

    def _read(self, playback: Playback) -> Generator[None, None, None]:
        for events in playback.play_in_slices():
            locks = [(seat, event) for seat, event in events if isinstance(event, ev.PieceLocked)]
            self.locks += [lock for _, lock in locks]
            self.chains += [(seat, lock) for seat, lock in locks if lock.chain >= SHORTEST_CHAIN]
            if playback.match.time >= self._keyframes[-1].match.time + _KEYFRAME_MS:
                self._keyframes.append(playback.copy())
            self.read_to = playback.match.time
            yield
        self.length = playback.match.time
