"""The sample format, and the few operations on raw samples that every maker needs."""

import math

import numpy as np
from numpy.typing import NDArray
from pyglet.media import Source, StaticSource
from pyglet.media.codecs import AudioData, AudioFormat

# Nothing here has energy above 14 kHz, so a higher rate would only cost memory and time.
RATE = 32_000
# Always stereo: OpenAL places a mono source in space, at 0.6 of its level.
STEREO = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)
FULL_SCALE = 32_767

Samples = NDArray[np.float32]
"""Values within ±1, shaped (frames,) for mono or (2, frames) for stereo."""


def frames_in(seconds: float) -> int:
    return round(seconds * RATE)


def ramp(frames: int) -> Samples:
    """Return a rise from 0 to 1 with no corner at either end, since a corner is heard as a click."""
    return np.square(np.sin(np.linspace(0, math.pi / 2, frames, dtype=np.float32)))


def add_panned(mix: Samples, start: int, mono: Samples, level: float, pan: float) -> None:
    """Add `mono` to a stereo `mix` at constant power; `pan` runs from -1 (left) to 1 (right)."""
    angle = (pan + 1) * math.pi / 4
    span = slice(start, start + len(mono))
    mix[0, span] += mono * (level * math.cos(angle))
    mix[1, span] += mono * (level * math.sin(angle))


def to_pcm(samples: Samples) -> bytes:
    """Convert mono or stereo samples to interleaved 16-bit frames."""
    scaled = samples * FULL_SCALE
    np.clip(scaled, -FULL_SCALE, FULL_SCALE, out=scaled)
    return np.rint(scaled, out=scaled).T.astype(np.int16, order="C").tobytes()


def to_source(stereo: Samples) -> StaticSource:
    """Convert samples to a buffer that any number of pyglet players can play."""
    return StaticSource(_PcmSource(to_pcm(stereo)))


class _PcmSource(Source):
    """A pyglet source that hands out PCM bytes once, for a `StaticSource` to copy."""

    def __init__(self, pcm: bytes) -> None:
        self.audio_format = STEREO  # type: ignore[assignment]  # pyglet types it as None
        self._pcm = pcm

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data, self._pcm = self._pcm[:num_bytes], self._pcm[num_bytes:]
        return AudioData(data, len(data)) if data else None
