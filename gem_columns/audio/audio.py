"""The game thread's interface to sound, whose calls only note a request and wake the sound thread."""

import atexit
import math
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue

from assets_gen.sound.animal_calls import ANIMALS, CallKind
from gem_columns.audio.cues import AnimalCall, AudioRequests, CueRequest, MusicTrack, SoundCue
from gem_columns.audio.device import AudioDevice
from gem_columns.audio.engine import AudioEngine
from gem_columns.background import Worker

_CLOSE_TIMEOUT = 1.0  # seconds
_ANIMALS_KEPT = 3  # the player's own, a rival and the next


class Audio:
    """Plays effects, animal calls and music.

    Whatever happens to the device, no call raises, and only `close` waits.

    Nothing is synthesized or heard before `start`, while the device has no output, or ever if it is None.
    """

    def __init__(self, worker: Worker, device: AudioDevice | None) -> None:
        self._worker = worker
        self._device = device
        self._requests = AudioRequests()
        self._wake_ups: SimpleQueue[None] = SimpleQueue()
        self._engine: AudioEngine | None = None
        self._thread: threading.Thread | None = None

    @property
    def players(self) -> int:
        """The number of sounds that are holding a channel of the device."""
        return len(self._engine.channels) if self._engine else 0

    @property
    def track(self) -> MusicTrack | None:
        """The music that was last asked for."""
        return self._requests.track

    @property
    def animals(self) -> tuple[str, ...]:
        """The animals whose calls are kept ready."""
        return self._requests.animals

    def start(self) -> None:
        """Start the engine and its thread. Call it after the first frame, which it would delay."""
        if self._device is None or self._engine:
            return
        self._engine = AudioEngine(self._requests, self._worker, self._device)
        if self._device.needs_thread:
            self._thread = threading.Thread(target=self._run, args=[self._engine], name="sound", daemon=True)
            self._thread.start()
            # Runs before pyglet's own handler, which frees the driver that the thread is using.
            atexit.register(self.close)

    def play(self, cue: SoundCue, step: int = 1) -> None:
        """Sound a cue. `step` is the place of a CLEAR in its chain, a CHAIN_END's length, or which STAR."""
        if not self._requests.alerts_only:
            self._request(cue, step)

    def alert(self, cue: SoundCue) -> None:
        """Sound a cue that calls the player back to the window, even if `mute_unfocused` is in force.

        The effects' volume, and so mute, still applies.
        """
        self._request(cue, 1)

    def speak(self, animal: str, voice: CallKind) -> None:
        """Sound an animal's call. Without `prepare_voice`, the first may come late or not at all."""
        self.prepare_voice(animal)
        if not self._requests.alerts_only:
            self._request(AnimalCall(animal, voice), 1)

    def prepare_voice(self, animal: str) -> None:
        """Have an animal's calls made ahead of `speak`. Only the latest few animals are kept ready."""
        if animal not in ANIMALS:
            raise ValueError(f"no animal is called {animal!r}: choose from {', '.join(ANIMALS)}")
        others = [other for other in self._requests.animals if other != animal]
        self._requests.animals = (*others, animal)[-_ANIMALS_KEPT:]
        self._wake()

    def set_music(self, track: MusicTrack | None) -> None:
        """Fade to a track, which carries on from where it last stopped, or to silence."""
        if track is not self._requests.track:
            self._requests.track = track
            self._wake()

    def prepare_music(self, track: MusicTrack) -> None:
        """Have a track made ahead of `set_music`. Only the latest one is kept ready."""
        if track is not self._requests.next_track:
            self._requests.next_track = track
            self._wake()

    def set_intensity(self, level: int) -> None:
        """Add parts to the music: 0 at rest, 1 after a clear, 2 and 3 as a chain grows. More counts as 3."""
        if level != self._requests.intensity:
            self._requests.intensity = level
            self._wake()

    def set_urgent(self, urgent: bool) -> None:
        """Hurry and darken the music."""
        if urgent != self._requests.urgent:
            self._requests.urgent = urgent
            self._wake()

    def set_volumes(self, music: float, effects: float, *, mute_unfocused: bool = False) -> None:
        """Set the two volumes. Each runs from 0 to 1, in steps that sound about even.

        With `mute_unfocused`, only alerts are heard while the window lacks the focus.
        """
        self._requests.music_gain = _gain(music)
        self._requests.effects_gain = _gain(effects)
        self._requests.mute_unfocused = mute_unfocused
        self._wake()

    def set_focused(self, focused: bool) -> None:
        """Note whether the window has the focus."""
        if focused != self._requests.focused:
            self._requests.focused = focused
            self._wake()

    def catch_up(self) -> float:
        """Act on the requests, and return the seconds until there is more to do.

        The sound thread calls this.
        """
        engine = self._engine
        return engine.step() if engine else math.inf

    def close(self) -> None:
        device, engine = self._device, self._engine
        self._device = self._engine = None
        if device and self._thread:
            atexit.unregister(self.close)
            self._wake_ups.put(None)
            self._thread.join(_CLOSE_TIMEOUT)
            if self._thread.is_alive():
                device.abandon()
        elif engine:
            engine.stop()

    def _request(self, cue: SoundCue | AnimalCall, step: int) -> None:
        if self._device and self._requests.effects_gain:
            self._requests.cues.append(CueRequest(cue, step, self._device.time()))
            self._wake()

    def _wake(self) -> None:
        if self._wake_ups.empty():
            self._wake_ups.put(None)

    def _run(self, engine: AudioEngine) -> None:
        try:
            while self._engine:
                wait = self.catch_up()
                with suppress(Empty):
                    self._wake_ups.get(timeout=None if wait == math.inf else wait)
        finally:
            engine.stop()


def _gain(volume: float) -> float:
    """Convert a volume to a gain. Half volume is 12 dB down, which sounds about half as loud."""
    return min(volume, 1.0) ** 2 if volume > 0 else 0.0
