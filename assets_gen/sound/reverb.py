"""A short, warm reverb: convolution with a synthetic impulse response, a block at a time."""

import random
from collections.abc import Generator, Iterator

import numpy as np

from assets_gen.sound.samples import RATE, Samples, frames_in, ramp

BLOCK = 4096
ECHO_BLOCKS = 8  # about a second
_ONSET = frames_in(0.03)

# The spectrum of each block of the impulse response, shaped (channel, block, bin), which `prepare` fills in.
_impulse_spectra = np.zeros((2, ECHO_BLOCKS, BLOCK + 1), np.complex64)
_channels_to_make = {0, 1}


def prepare() -> Iterator[None]:
    """Make the impulse response if it is not made, yielding after each slice.

    Any thread may call this, since all make the same.
    """
    for channel in _channels_to_make.copy():
        time = np.arange(BLOCK * ECHO_BLOCKS, dtype=np.float32) / RATE
        impulse = (yield from _band_noise(len(time), 220, 2400, seed=1 + channel)) * np.exp(-5.5 * time)
        impulse += (
            0.6 * (yield from _band_noise(len(time), 2400, 7000, seed=3 + channel)) * np.exp(-11 * time)
        )
        impulse[:_ONSET] *= ramp(_ONSET)
        # A gain of one across the middle of the range, where the notes are.
        impulse /= np.abs(np.fft.rfft(impulse)[400:2000]).mean()
        yield
        _impulse_spectra[channel] = np.fft.rfft(impulse.reshape(ECHO_BLOCKS, BLOCK), 2 * BLOCK)
        _channels_to_make.discard(channel)
        yield


def _band_noise(frames: int, low: float, high: float, seed: int) -> Generator[None, None, Samples]:
    """Make repeatable noise of unit power, falling away gently below `low` and above `high` hertz."""
    # Importing numpy.random would cost more time and memory than all the noise it would make.
    white = np.frombuffer(random.Random(seed).randbytes(2 * frames), dtype="<i2").astype(np.float32)
    hertz = np.linspace(1, RATE / 2, frames // 2 + 1, dtype=np.float32)
    response = 1 / ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    yield
    spectrum = np.fft.rfft(white) * response
    yield
    noise = np.fft.irfft(spectrum)
    yield
    return np.asarray(noise / noise.std(), dtype=np.float32)


class Reverb:
    """Adds reverberation to consecutive stereo blocks of `BLOCK` frames."""

    def __init__(self, wetness: float) -> None:
        self._wetness = wetness
        self._recent = np.zeros((ECHO_BLOCKS, BLOCK + 1), np.complex64)
        self._overlap: Samples = np.zeros((2, BLOCK), np.float32)

    def process(self, dry: Samples) -> Samples:
        for _ in prepare():  # nothing, if it was made ahead
            pass
        self._recent[1:] = self._recent[:-1]
        self._recent[0] = np.fft.rfft((dry[0] + dry[1]) * (self._wetness / 2), 2 * BLOCK)
        wet = np.fft.irfft((_impulse_spectra * self._recent).sum(axis=1)).astype(np.float32, copy=False)
        mixed: Samples = dry + wet[:, :BLOCK] + self._overlap
        self._overlap = wet[:, BLOCK:]
        return mixed


def reverberate(samples: Samples, wetness: float) -> Iterator[None]:
    """Add reverb to stereo `samples` in place, as far as their own end, yielding after each block."""
    yield from prepare()
    reverb = Reverb(wetness)
    for start in range(0, samples.shape[1], BLOCK):
        block = samples[:, start : start + BLOCK]
        frames = block.shape[1]
        block[:] = reverb.process(np.pad(block, ((0, 0), (0, BLOCK - frames))))[:, :frames]
        yield
