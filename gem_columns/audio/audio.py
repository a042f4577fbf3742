"""The game's side of the sound: calls that only note a wish and wake the sound thread."""

import atexit
import math
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from gem_columns.audio import output
from gem_columns.audio.cues import Cue, Request, Track, Wishes

if TYPE_CHECKING:
    from gem_columns.audio.engine import Engine

_CLOSE_TIMEOUT = 1.0  # seconds


class Audio:
    """Effects and music. No call raises or, `close` apart, waits, whatever becomes of the device.

    Sound starts once `update` has seen a frame go by. With no device, nothing is ever synthesized.
    `start_channel` replaces the device, for tests.
    """

    def __init__(self, start_channel: output.StartChannel | None = None) -> None:
        self._start_channel = start_channel or output.DeviceChannel
        self._enabled = start_channel is not None or output.has_device()
        self._wishes = Wishes()
        self._wake_ups: SimpleQueue[None] = SimpleQueue()
        self._first_frame_seen = False
        self._thread: threading.Thread | None = None
        self._engine: Engine | None = None

    @property
    def players(self) -> int:
        """How many pyglet players are alive."""
        return len(self._engine.channels) if self._engine else 0

    def play(self, cue: Cue, step: int = 1) -> None:
        """Sound a cue. `step` is the place of a CLEAR in its chain, from 1."""
        if self._enabled and self._wishes.effects_gain:
            self._wishes.requests.append(Request(cue, step, time.monotonic()))
            self._wake()

    def set_music(self, track: Track | None) -> None:
        """Fade to a track, which carries on from where it last stopped, or to silence."""
        if track is not self._wishes.track:
            self._wishes.track = track
            self._wake()

    def set_urgent(self, urgent: bool) -> None:
        if urgent != self._wishes.urgent:
            self._wishes.urgent = urgent
            self._wake()

    def set_volumes(self, music: float, effects: float) -> None:
        """Each runs from 0 to 1, in steps that sound about even."""
        self._wishes.music_gain = _gain(music)
        self._wishes.effects_gain = _gain(effects)
        self._wake()

    def update(self, dt: float) -> None:
        """Call before each frame. The device keeps its own time, so `dt` is not needed."""
        if self._thread is None and self._enabled and self._first_frame_seen:
            self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
            self._thread.start()
            # Runs before pyglet's own handler, which frees the driver that the thread is using.
            atexit.register(self.close)
        self._first_frame_seen = True

    def close(self) -> None:
        self._enabled = False
        thread, self._thread = self._thread, None
        if thread is not None:
            atexit.unregister(self.close)
            self._wake_ups.put(None)
            thread.join(_CLOSE_TIMEOUT)
            if thread.is_alive():
                output.abandon_device()

    def _wake(self) -> None:
        if self._wake_ups.empty():
            self._wake_ups.put(None)

    def _run(self) -> None:
        # Imported here to keep the synthesizer and the scores out of the launch time.
        from gem_columns.audio.engine import Engine

        engine = self._engine = Engine(self._wishes, self._start_channel)
        try:
            while self._enabled:
                due = engine.step(time.monotonic())
                with suppress(Empty):
                    self._wake_ups.get(timeout=None if due == math.inf else max(due - time.monotonic(), 0))
        finally:
            engine.stop()


def _gain(volume: float) -> float:
    """Half volume is 12 dB down, which sounds about half as loud."""
    return min(volume, 1.0) ** 2 if volume > 0 else 0.0
