"""Records every timbre and envelope from a pyglet `SynthesisSource`, and keeps it while it is in use."""

import math
import random
from collections.abc import Generator, Iterator
from itertools import accumulate, repeat
from operator import mul
from threading import Lock

import numpy as np
from pyglet.media.synthesis import Envelope, SynthesisSource, composite_operator, sine_operator

from assets_gen.sound.instruments import Overtone
from assets_gen.sound.samples import FULL_SCALE, RATE, Samples
from assets_gen.sound.weak_cache import weak_cache

Signal = Generator[float, None, None]

_LONGEST = 30.0  # seconds; a source must have an end, though only the part in use is ever made
_SLICE_FRAMES = 256  # about a third of a millisecond of pyglet's plain Python
# Frames to a cycle of the highest overtone. Low notes come cheap, and transposing stays clean.
_FRAMES_PER_CYCLE = 5
_ENVELOPE_RATE = 4000


class Timbre:
    """A pyglet source, and as much of its output as has been needed so far. Any thread may use it."""

    def __init__(self, signal: Signal, rate: int, gain: float = 1.0) -> None:
        self.rate = rate
        self._source = SynthesisSource(signal, _LONGEST, rate)
        self._gain = gain
        self._pcm = bytearray()
        self._lock = Lock()

    def prepare(self, frames: int) -> Iterator[None]:
        """Synthesize up to `frames`, yielding after each slice."""
        while len(self._pcm) < 2 * frames:
            with self._lock:
                audio = self._source.get_audio_data(2 * _SLICE_FRAMES)
                if audio is None:
                    raise ValueError(f"a sound may last {_LONGEST:g} s, not {frames / self.rate:g}")
                self._pcm += audio.data
            yield

    def samples(self, frames: int) -> Samples:
        """Return the first `frames` samples. Whatever has not been prepared is synthesized now."""
        for _ in self.prepare(frames):
            pass
        return np.frombuffer(self._pcm[: 2 * frames], np.int16) * np.float32(self._gain / FULL_SCALE)


@weak_cache
def tone(overtones: tuple[Overtone, ...], hertz: float) -> Timbre:
    """Return a pitched timbre: a sine operator for each overtone, each dying away at its own rate."""
    rate = math.ceil(_FRAMES_PER_CYCLE * hertz * max(overtone.ratio for overtone in overtones))
    # The sampler's spline dulls each overtone by a known amount, which is made up for here.
    levels = [level / float(np.sinc(hertz * ratio / rate)) ** 4 for ratio, level, _ in overtones]
    operators = []
    for (ratio, _, damping), level in zip(overtones, levels, strict=True):
        # pyglet averages the operators. This scale fills its 16 bits, and the timbre's gain undoes it.
        decay = _decay(level * len(levels) / sum(levels), math.exp(-damping / rate))
        operators.append(sine_operator(rate, hertz * ratio, envelope=decay))  # type: ignore[arg-type]
    return Timbre(composite_operator(*operators), rate, gain=sum(levels))


@weak_cache
def noise(low: float, high: float) -> Timbre:
    """Return a timbre of noise that falls away by 24 dB an octave below `low` and above `high` hertz."""
    signal = _white_noise()
    for _ in range(2):
        signal = _filtered(_filtered(signal, low, high_pass=True), high, high_pass=False)
    return Timbre(signal, RATE)


@weak_cache
def loudness(envelope: Envelope, duration: float) -> Timbre:
    """Record an envelope alone, so that a note keeps its attack and length however it is transposed."""
    return Timbre(envelope.get_generator(_ENVELOPE_RATE, duration), _ENVELOPE_RATE)


def _decay(level: float, factor: float) -> Iterator[float]:
    """Return an operator's envelope. It is read for every sample, so it runs no Python of its own."""
    return repeat(level) if factor == 1 else accumulate(repeat(factor), mul, initial=level)


def _white_noise() -> Signal:
    """Yield seeded noise, which pyglet's cannot be. It is quiet enough that no filter can push it past ±1."""
    rng = random.Random(1).random
    while True:
        yield (rng() - 0.5) * 0.6


def _filtered(signal: Signal, hertz: float, *, high_pass: bool) -> Signal:
    """Apply a two-pole Butterworth filter, matched to the analogue one at both ends of the spectrum.

    The usual bilinear design falls to nothing at the top, which takes the air out of the noise.
    """
    angle = math.sqrt(2) * math.pi * hertz / RATE
    a1, a2 = -2 * math.exp(-angle) * math.cos(angle), math.exp(-2 * angle)
    at_top = (1 - a1 + a2) / math.hypot(1, (RATE / 2 / hertz) ** (-2 if high_pass else 2))
    at_zero = 1 + a1 + a2
    if high_pass:
        b0, b1, b2 = at_top / 4, -at_top / 2, at_top / 4
    else:
        b0, b1, b2 = (at_zero + at_top) / 2, (at_zero - at_top) / 2, 0.0
    first = second = 0.0
    for sample in signal:
        output = b0 * sample + first
        first, second = b1 * sample - a1 * output + second, b2 * sample - a2 * output
        yield output
