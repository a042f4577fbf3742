"""pyglet envelopes that also give their whole curve as an array."""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np
from pyglet.media.synthesis import Envelope

from assets_gen.sound.samples import RATE, Samples, frames_in, ramp, timeline


class ArrayEnvelope(Envelope):
    """An envelope that starts and ends at exactly zero, so that no sound can click."""

    def curve(self, frames: int) -> Samples:
        raise NotImplementedError

    def get_generator(self, sample_rate: float, duration: float) -> Generator[float, None, None]:
        """The same curve a value at a time, for pyglet's own sources at any sample rate."""
        curve = self.curve(frames_in(duration))
        positions = np.arange(int(duration * sample_rate)) * (RATE / sample_rate)
        yield from np.interp(positions, np.arange(len(curve)), curve).tolist()
        while True:
            yield 0.0


@dataclass(frozen=True)
class Strike(ArrayEnvelope):
    """A struck or plucked body: a quick attack, then a decay of 26 dB that is damped at the end."""

    attack: float = 0.003

    def curve(self, frames: int) -> Samples:
        curve = np.exp(timeline(frames) * np.float32(-3 * RATE / frames))
        return _taper(curve, min(frames_in(self.attack), frames // 2), frames // 3)


@dataclass(frozen=True)
class Swell(ArrayEnvelope):
    """A bowed or breathed sound; `rise` and `fall` are shares of its length."""

    rise: float
    fall: float

    def curve(self, frames: int) -> Samples:
        return _taper(np.ones(frames, np.float32), int(frames * self.rise), int(frames * self.fall))


def _taper(curve: Samples, rise: int, fall: int) -> Samples:
    curve[:rise] *= ramp(rise)
    curve[len(curve) - fall :] *= ramp(fall)[::-1]
    return curve
