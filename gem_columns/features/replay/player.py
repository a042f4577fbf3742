"""Plays back a recorded game, in a session whose commands come from the recording."""

from gem_columns.background import Worker
from gem_columns.features.replay.timeline import ReplayTimeline
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.session.recorded_commands import RecordedCommands
from gem_columns.session.session import Session, SessionObserver

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_NEAR_MS = 60_000  # a seek this far past what has been read need not wait for the worker


class ReplayPlayer(SessionObserver):
    """The playback state of a replay, which can be paused, stepped, sought and changed in speed."""

    def __init__(self, recording: Recording, worker: Worker) -> None:
        self.recording, self._worker = recording, worker
        self.timeline = ReplayTimeline(recording)
        self.session = Session(Recording(recording.setup), {})
        self.session.stops_at = recording.duration
        self.session.shows_chain = True
        self.session.observers.append(self)
        self.paused = False
        self.held = False  # by the pointer, on the timeline
        self._seek_target: int | None = None
        self._go_to(0)

    @property
    def time(self) -> int:
        """The playback position in ms, or the target of a seek that is still pending."""
        return self.session.match.time if self._seek_target is None else self._seek_target

    @property
    def finished(self) -> bool:
        run, recording = self.session.recorder, self.recording
        return self.session.over or (run.match.time, len(run.inputs)) == (
            recording.duration,
            len(recording.inputs),
        )

    def toggle(self) -> None:
        """Pause or resume, or start again if the replay has finished."""
        if self.finished:
            self.seek(0)
            self.pause(False)
        else:
            self.pause(not self.paused)

    def pause(self, paused: bool = True) -> None:
        self.paused = paused
        self._sync_paused()

    def hold(self, held: bool) -> None:
        """Suspend playback while the pointer drags the timeline, or release it."""
        self.held = held
        self._sync_paused()

    def toggle_chain(self) -> None:
        """Show or hide the numbers of the chain that lies ready."""
        self.session.shows_chain = not self.session.shows_chain

    def change_speed(self, step: int) -> None:
        self.session.speed = SPEEDS[min(len(SPEEDS) - 1, max(0, SPEEDS.index(self.session.speed) + step))]

    def step(self, direction: int) -> None:
        """Pause at the entry of the next piece, or of the one before."""
        now, timeline = self.session.match.time, self.timeline
        self.pause()
        self.seek(timeline.entry_after(now) if direction > 0 else timeline.entry_before(now))

    def seek(self, time: int) -> None:
        """Jump to a time. Far into a long game, the picture waits until the worker has read that far."""
        self._seek_target = min(max(0, time), self.timeline.length)
        self.on_update()

    def moment(self) -> Recording:
        """Return the recording up to the playback position, or up to its last piece if the game has ended."""
        if self.session.match.over:
            self.step(-1)
        return self.recording.before(self.session.match.time)

    def on_update(self) -> None:
        timeline = self.timeline
        if not timeline.reading.done:
            self._worker.start(timeline.reading)
        if self._seek_target is not None and (
            timeline.reading.done or self._seek_target < timeline.read_to + _NEAR_MS
        ):
            target, self._seek_target = self._seek_target, None
            self._go_to(target)
        self._sync_paused()

    def on_suspend(self) -> None:
        self._worker.stop(self.timeline.reading)

    def _sync_paused(self) -> None:
        self.session.paused = self.paused or self.held or self._seek_target is not None

    def _go_to(self, time: int) -> None:
        playback = self.timeline.at(time)
        self.session.sources = {
            seat: RecordedCommands(playback.match, seat, self.recording.inputs, playback.applied)
            for seat in range(len(playback.match.games))
        }
        self.session.jump(MatchRecorder(self.recording, at=playback))
