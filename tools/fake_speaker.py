"""Simulate a sound device, with no hardware, no thread and a clock of its own.

speaker = FakeSpeaker()
audio = Audio(worker, speaker)
audio.start()
audio.play(SoundCue.CLEAR, 3)
assert speaker.listen(audio, 1 / 60) == [(SoundCue.CLEAR, 3)]
audio.speak("pig", CallKind.HURT)
assert speaker.listen(audio) == [PlayedCue(AnimalCall("pig", CallKind.HURT))]
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from pyglet.media import Source

from assets_gen.sound.music_stream import MusicStream
from assets_gen.sound.sampler import Sound
from assets_gen.sound.samples import FULL_SCALE, STEREO, Samples, frames_in
from gem_columns.audio import AnimalCall, Audio, CallKind, MusicTrack, SoundCue
from gem_columns.audio.clips import FIRST_STEPS, RECIPES, Clip, call_job, clip_job, make_clips
from gem_columns.audio.tune_cache import TUNES, tune_job
from gem_columns.background import Job

_TICK = 0.02  # seconds


class PlayedCue(NamedTuple):
    """A sound effect that the fake speaker was asked to start."""

    cue: SoundCue | AnimalCall
    step: int = 1  # of a chain: the first one that has this sound


@cache
def _make_cues() -> dict[Source, PlayedCue]:
    """Make every cue now, so that no test waits for a worker, and say which cue each source is."""
    make_clips().result()
    return {
        clip_job(cue, variant).result().source: PlayedCue(cue, step)
        for cue, variants in RECIPES.items()
        for variant, step in enumerate(FIRST_STEPS.get(cue, [1] * len(variants)))
    }


@cache
def _make_tune(track: MusicTrack) -> Job[int, list[Sound]]:
    """Make a tune when a test first asks for it, and hold it for the tests that follow."""
    job = tune_job(track)
    job.result()
    return job


@cache
def _make_call(call: AnimalCall) -> Job[None, Clip]:
    """Make an animal's call when a test first asks for it, and add it to the known sources."""
    job = call_job(call)
    _make_cues()[job.result().source] = PlayedCue(call)
    return job


def _catch_up(audio: Audio) -> float:
    for animal in audio.animals:
        for voice in CallKind:
            _make_call(AnimalCall(animal, voice))
    if audio.track:
        _make_tune(audio.track)
    return audio.catch_up()


class FakeChannel:
    """A sound playing on the fake speaker, whose samples a test can read."""

    def __init__(self, source: Source, gain: float) -> None:
        self.source = source
        self.gain = gain
        self.failed = self.stopped = False
        self._reader = source.get_queue_source()

    def set_gain(self, gain: float) -> None:
        self.gain = gain

    def stop(self) -> None:
        self.stopped = True

    def read(self, seconds: float) -> Samples:
        """Return the next samples, shaped (frames, 2)."""
        size = frames_in(seconds) * STEREO.bytes_per_frame
        audio = self._reader.get_audio_data(size)
        pcm = (bytes(audio.data) if audio else b"").ljust(size, b"\0")
        return np.frombuffer(pcm, np.int16).reshape(-1, 2) * np.float32(self.gain / FULL_SCALE)


class FakeSpeaker:
    """An audio output for tests, which lists the sounds that were started and can mix them into samples."""

    needs_thread = False

    def __init__(self) -> None:
        self.now = 0.0
        self.connected = True
        self.heard: list[PlayedCue] = []  # every cue that was started, in order
        self.reconnections = 0
        self._channels: list[FakeChannel] = []
        self._cues = _make_cues()

    # For tests

    @property
    def channels(self) -> list[FakeChannel]:
        """The channels that have not been stopped."""
        return [channel for channel in self._channels if not channel.stopped]

    @property
    def track(self) -> MusicTrack | None:
        """The music that is playing or fading in."""
        for channel in self.channels:
            if isinstance(channel.source, MusicStream) and (playing := channel.source.wanted):
                return next(track for track, tune in TUNES.items() if tune is playing.tune)
        return None

    def listen(self, audio: Audio, seconds: float = 0.0) -> list[PlayedCue]:
        """Let `audio` catch up, then let time pass. Returns the cues that it started.

        Time must pass between two of the same cue, or the second is dropped, as it is in play.
        """
        before = len(self.heard)
        _catch_up(audio)
        self.now += seconds
        return self.heard[before:]

    def record(self, audio: Audio, seconds: float) -> Samples:
        """Return what a loudspeaker would play.

        Like the sound thread, it catches up at once and then when due.
        """
        due = self.now
        mix = np.zeros((round(seconds / _TICK), frames_in(_TICK), 2), np.float32)
        for tick in mix:
            if self.now >= due:
                due = self.now + _catch_up(audio)
            for channel in self.channels:
                tick += channel.read(_TICK)
            self.now += _TICK
        return mix.reshape(-1, 2)

    # For `Audio`

    def time(self) -> float:
        return self.now

    def start(self, source: Source, gain: float) -> FakeChannel:
        if source in self._cues:
            self.heard.append(self._cues[source])
        self._channels = [*self.channels, FakeChannel(source, gain)]
        return self._channels[-1]

    def reconnect(self) -> None:
        self.reconnections += 1

    def abandon(self) -> None:
        raise AssertionError("nothing here can hang")
