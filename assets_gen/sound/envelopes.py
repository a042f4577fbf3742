"""Amplitude envelopes for pyglet.

Each starts and ends at zero with no corner, which would be heard as a click.
"""

import math
from collections.abc import Generator
from dataclasses import dataclass
from itertools import count

from pyglet.media.synthesis import Envelope


@dataclass(frozen=True)
class PluckEnvelope(Envelope):
    """The envelope of a struck or plucked body: a quick attack, then a 26 dB decay, damped at the end."""

    attack: float  # seconds

    def get_generator(self, sample_rate: float, duration: float) -> Generator[float, None, None]:
        for frame in count():
            time = frame / sample_rate
            share = time / duration
            yield _ease(time / self.attack) * math.exp(-3 * share) * _ease(3 * (1 - share))


@dataclass(frozen=True)
class SwellEnvelope(Envelope):
    """The envelope of a bowed or breathed sound. `rise` and `fall` are shares of its length."""

    rise: float
    fall: float

    def get_generator(self, sample_rate: float, duration: float) -> Generator[float, None, None]:
        for frame in count():
            share = frame / sample_rate / duration
            yield _ease(share / self.rise) * _ease((1 - share) / self.fall)


@dataclass(frozen=True)
class HeldEnvelope(Envelope):
    """The envelope of a blown note: the same attack however long it is, and a slow fade as it is held."""

    attack: float  # seconds
    release: float

    def get_generator(self, sample_rate: float, duration: float) -> Generator[float, None, None]:
        for frame in count():
            time = frame / sample_rate
            yield _ease(time / self.attack) * math.exp(-0.3 * time) * _ease((duration - time) / self.release)


def _ease(share: float) -> float:
    return 1.0 if share >= 1 else math.sin(share * math.pi / 2) ** 2 if share > 0 else 0.0
