"""A small, warm room: convolution with a made-up echo, a block at a time."""

import random
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from assets_gen.sound.samples import RATE, Samples, frames_in, ramp

BLOCK = 4096
ECHO_BLOCKS = 8  # about a second

_made: dict[int, NDArray[np.complex64]] = {}  # for each ear, the spectrum of each block of its echo


def prepare() -> Iterator[None]:
    """Make the echo, once in a process, yielding after each slice."""
    frames, onset = BLOCK * ECHO_BLOCKS, frames_in(0.03)
    for ear in (0, 1):
        if ear in _made:
            continue
        time = np.arange(frames, dtype=np.float32) / RATE
        echo = _band_noise(frames, 220, 2400, seed=1 + ear) * np.exp(-5.5 * time)
        yield
        echo += 0.6 * _band_noise(frames, 2400, 7000, seed=3 + ear) * np.exp(-11 * time)
        yield
        echo[:onset] *= ramp(onset)
        # A gain of one across the middle of the range, where the notes are.
        echo /= np.abs(np.fft.rfft(echo)[400:2000]).mean()
        yield
        _made[ear] = np.fft.rfft(echo.reshape(ECHO_BLOCKS, BLOCK), 2 * BLOCK).astype(np.complex64)
        yield


@cache
def _echo_spectra() -> NDArray[np.complex64]:
    """Shaped (ear, block, bin). Whatever has not been prepared is made now."""
    for _ in prepare():
        pass
    return np.stack([_made[0], _made[1]])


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
        self._recent = np.zeros((ECHO_BLOCKS, BLOCK + 1), np.complex64)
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
    yield from prepare()
    room = Room(wetness)
    for start in range(0, samples.shape[1], BLOCK):
        block = samples[:, start : start + BLOCK]
        frames = block.shape[1]
        block[:] = room.process(np.pad(block, ((0, 0), (0, BLOCK - frames))))[:, :frames]
        yield
