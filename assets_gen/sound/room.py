"""A small, warm room: convolution with a made-up echo, a block at a time."""

import random
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from assets_gen.sound.samples import RATE, Samples, frames_in, ramp

BLOCK = 4096
_PARTS = 8  # the echo is this many blocks long: about a second


@cache
def _echo_spectra() -> NDArray[np.complex64]:
    """The spectrum of each block of the echo, shaped (ear, block, bin)."""
    frames = BLOCK * _PARTS
    time = np.arange(frames, dtype=np.float32) / RATE
    onset = frames_in(0.03)
    ears = []
    for seed in (1, 2):
        echo = _band_noise(frames, 220, 2400, seed) * np.exp(-5.5 * time)
        echo += 0.6 * _band_noise(frames, 2400, 7000, seed + 2) * np.exp(-11 * time)
        echo[:onset] *= ramp(onset)
        # A gain of one across the middle of the range, where the notes are.
        ears.append(echo / np.abs(np.fft.rfft(echo)[400:2000]).mean())
    blocks = np.array(ears, dtype=np.float32).reshape(2, _PARTS, BLOCK)
    return np.fft.rfft(blocks, 2 * BLOCK).astype(np.complex64)


def _band_noise(frames: int, low: float, high: float, seed: int) -> Samples:
    """Repeatable noise of unit power, falling away gently below `low` and above `high` hertz."""
    # Importing numpy.random would cost more time and memory than all the noise it would make.
    white = np.frombuffer(random.Random(seed).randbytes(2 * frames), dtype="<i2").astype(np.float32)
    hertz = np.linspace(1, RATE / 2, frames // 2 + 1, dtype=np.float32)
    response = 1 / ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    noise = np.fft.irfft(np.fft.rfft(white) * response)
    return np.asarray(noise / noise.std(), dtype=np.float32)


class Room:
    """Adds reverberation to consecutive stereo blocks of `BLOCK` frames."""

    def __init__(self, wetness: float) -> None:
        self._wetness = wetness
        self._recent = np.zeros((_PARTS, BLOCK + 1), np.complex64)
        self._overlap: Samples = np.zeros((2, BLOCK), np.float32)

    def process(self, dry: Samples) -> Samples:
        self._recent[1:] = self._recent[:-1]
        self._recent[0] = np.fft.rfft((dry[0] + dry[1]) * (self._wetness / 2), 2 * BLOCK)
        wet = np.fft.irfft((_echo_spectra() * self._recent).sum(axis=1)).astype(np.float32, copy=False)
        mixed: Samples = dry + wet[:, :BLOCK] + self._overlap
        self._overlap = wet[:, BLOCK:]
        return mixed


def reverberate(samples: Samples, wetness: float) -> Iterator[None]:
    """Add the room to stereo `samples` in place, as far as their own end, yielding after each block."""
    room = Room(wetness)
    for start in range(0, samples.shape[1], BLOCK):
        block = samples[:, start : start + BLOCK]
        frames = block.shape[1]
        block[:] = room.process(np.pad(block, ((0, 0), (0, BLOCK - frames))))[:, :frames]
        yield
