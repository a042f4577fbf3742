"""Mixes a few sounds into one sound effect."""

import math
from collections.abc import Generator, Sequence
from typing import NamedTuple

import numpy as np

from assets_gen.sound.reverb import reverberate
from assets_gen.sound.sampler import Sound
from assets_gen.sound.samples import RATE, Samples, add_panned, frames_in, ramp

_REVERB_TAIL = 0.3  # seconds


class TimedSound(NamedTuple):
    """A sound with its start time, level and pan within an effect."""

    sound: Sound
    start: float = 0.0  # seconds
    level: float = 1.0
    pan: float = 0.0


class SoundEffect(NamedTuple):
    """A recipe for sounds mixed in stereo, optionally with reverb, and scaled to a known `peak`."""

    sounds: Sequence[TimedSound]
    peak: float
    wetness: float = 0.0
    energy: float = math.inf  # mean square times seconds; a sound that has more is turned down to it

    def mix(self) -> Generator[None, None, Samples]:
        """Make the samples, yielding after each slice of the work."""
        end = max(frames_in(timed.start) + timed.sound.frames for timed in self.sounds)
        tail = frames_in(_REVERB_TAIL) if self.wetness else 0
        mix = np.zeros((2, end + tail), np.float32)
        for sound, start, level, pan in self.sounds:
            yield from sound.prepare()
            frame = frames_in(start)
            for block in sound.blocks():
                add_panned(mix, frame, block, level, pan)
                frame += len(block)
                yield
        if self.wetness:
            yield from reverberate(mix, self.wetness)
            mix[:, end:] *= ramp(tail)[::-1]
        energy = float(np.square(mix).sum()) / 2 / RATE
        mix *= min(self.peak / max(mix.max(), -mix.min()), math.sqrt(self.energy / energy))
        return mix
