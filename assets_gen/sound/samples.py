"""The sample format, and the few operations on raw samples that every maker needs."""

import math
import random

import numpy as np
from numpy.typing import NDArray
from pyglet.media.codecs.base import AudioFormat

# Nothing here has energy above 14 kHz, so a higher rate would only cost memory and time.
RATE = 32_000
# Always stereo: OpenAL places a mono source in space, at 0.6 of its level.
STEREO = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)
FULL_SCALE = 32_767

Samples = NDArray[np.float32]
"""Values within ±1, shaped (frames,) for mono or (2, frames) for stereo."""


def frames_in(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(frames: int) -> Samples:
    """The time of each frame, in seconds."""
    return np.arange(frames, dtype=np.float32) * np.float32(1 / RATE)


def ramp(frames: int) -> Samples:
    """A rise from 0 to 1 with no corner at either end, since a corner is heard as a click."""
    return np.square(np.sin(np.linspace(0, math.pi / 2, frames, dtype=np.float32)))


def band_noise(frames: int, low: float, high: float, seed: int) -> Samples:
    """Repeatable noise of unit power, falling away gently below `low` and above `high` hertz."""
    size = 1 << (frames - 1).bit_length()
    # Importing numpy.random would cost more time and memory than all the noise it would make.
    white = np.frombuffer(random.Random(seed).randbytes(2 * size), dtype="<i2").astype(np.float32)
    hertz = np.linspace(1, RATE / 2, size // 2 + 1, dtype=np.float32)
    response = 1 / ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    noise = np.fft.irfft(np.fft.rfft(white) * response)[:frames]
    return np.asarray(noise / noise.std(), dtype=np.float32)


def add_panned(mix: Samples, start: int, mono: Samples, level: float, pan: float) -> None:
    """Add `mono` to a stereo `mix` at constant power; `pan` runs from -1 (left) to 1 (right)."""
    angle = (pan + 1) * math.pi / 4
    span = slice(start, start + len(mono))
    mix[0, span] += mono * (level * math.cos(angle))
    mix[1, span] += mono * (level * math.sin(angle))


def to_pcm(samples: Samples) -> bytes:
    """Mono or stereo samples as interleaved 16-bit frames."""
    scaled = samples * FULL_SCALE
    np.clip(scaled, -FULL_SCALE, FULL_SCALE, out=scaled)
    return np.rint(scaled, out=scaled).T.astype(np.int16, order="C").tobytes()
