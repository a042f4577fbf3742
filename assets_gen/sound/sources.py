"""pyglet synthesis sources that compute with numpy instead of a sample at a time."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from pyglet.media.codecs.base import AudioData
from pyglet.media.synthesis import SynthesisSource, silence_generator

from assets_gen.sound.envelopes import ArrayEnvelope, Swell
from assets_gen.sound.instruments import Instrument
from assets_gen.sound.room import reverberate
from assets_gen.sound.samples import (
    RATE,
    STEREO,
    Samples,
    add_panned,
    band_noise,
    frames_in,
    timeline,
    to_pcm,
)

_HIGHEST_OVERTONE = 12_000  # hertz; higher ones only tire the ear
_INAUDIBLE_DECAY = 9  # e to the minus this is -78 dB
_ROOM_TAIL = 0.3  # seconds


class ArraySource(SynthesisSource):
    """A source whose `waveform` is made in one piece, the first time it is read."""

    def __init__(self, duration: float, envelope: ArrayEnvelope) -> None:
        super().__init__(silence_generator(0, RATE), duration, RATE, envelope)
        self.envelope = envelope
        self.frames = frames_in(duration)
        self._frame = 0

    def waveform(self) -> Samples:
        raise NotImplementedError

    def render(self) -> Samples:
        samples = self.waveform()
        samples *= self.envelope.curve(self.frames)
        return samples

    @cached_property
    def pcm(self) -> bytes:
        return to_pcm(self.render())

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        frame_size = len(self.pcm) // self.frames
        count = min(num_bytes // frame_size, self.frames - self._frame)
        if count <= 0:
            return None
        start, self._frame = self._frame, self._frame + count
        data = self.pcm[start * frame_size : self._frame * frame_size]
        return AudioData(data, len(data), start / RATE, count / RATE)

    def seek(self, timestamp: float) -> None:
        self._frame = min(max(frames_in(timestamp), 0), self.frames)


class Tone(ArraySource):
    """One note. `pitch` is a MIDI number, and `bend` the semitones it slides by over its length."""

    def __init__(self, instrument: Instrument, pitch: float, duration: float, bend: float = 0.0) -> None:
        super().__init__(duration, instrument.envelope)
        self._overtones = instrument.overtones
        self._hertz = 440 * 2 ** ((pitch - 69) / 12)
        self._growth = math.log(2) * bend / 12 / duration

    def waveform(self) -> Samples:
        time = timeline(self.frames)
        # Phase is the integral of frequency, which grows exponentially in a bend.
        bent_time = np.expm1(time * self._growth) / self._growth if self._growth else time
        wave = np.zeros(self.frames, np.float32)
        for ratio, level, damping in self._overtones:
            if self._hertz * ratio > _HIGHEST_OVERTONE:
                continue
            audible = slice(frames_in(_INAUDIBLE_DECAY / damping) if damping else None)
            overtone = np.sin(bent_time[audible] * (math.tau * self._hertz * ratio))
            overtone *= np.exp(math.log(level) - damping * time[audible]) if damping else level
            wave[audible] += overtone
        return wave


class Hiss(ArraySource):
    """A band of noise: air, grit or breaking glass."""

    def __init__(self, low: float, high: float, duration: float, envelope: ArrayEnvelope) -> None:
        super().__init__(duration, envelope)
        self._band = (low, high)

    def waveform(self) -> Samples:
        return band_noise(self.frames, *self._band, seed=self.frames) * np.float32(0.25)


class Layer(NamedTuple):
    source: ArraySource
    start: float = 0.0  # seconds
    level: float = 1.0
    pan: float = 0.0


class Effect(ArraySource):
    """Layers mixed in stereo, optionally in the room, and scaled to a known `peak`."""

    def __init__(self, layers: Sequence[Layer], peak: float, wetness: float = 0.0) -> None:
        frames = max(frames_in(layer.start) + layer.source.frames for layer in layers)
        tail = frames_in(_ROOM_TAIL) if wetness else 0
        super().__init__((frames + tail) / RATE, Swell(rise=0, fall=tail / (frames + tail)))
        self.audio_format = STEREO  # type: ignore[assignment]  # pyglet types it as None
        self._peak = peak
        self._mix = np.zeros((2, self.frames), np.float32)
        self.steps = _mix_in_steps(self._mix, layers, wetness)
        """The work still to do, in steps of about a millisecond, for a caller that must not hog the GIL."""

    def waveform(self) -> Samples:
        for _ in self.steps:
            pass
        return self._mix * np.float32(self._peak / max(self._mix.max(), -self._mix.min()))


def _mix_in_steps(mix: Samples, layers: Sequence[Layer], wetness: float) -> Iterator[None]:
    for source, start, level, pan in layers:
        add_panned(mix, frames_in(start), source.render(), level, pan)
        yield
    if wetness:
        yield from reverberate(mix, wetness)
