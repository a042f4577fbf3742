"""Formant synthesis of animal cries: a buzz that glides in pitch, shaped into vowels by three resonances."""

import math
import random
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assets_gen.sound import synthesis
from assets_gen.sound.envelopes import SwellEnvelope
from assets_gen.sound.sampler import Sound
from assets_gen.sound.samples import RATE, Samples

# The three lowest resonances of a person's mouth, in hertz. "m" is a closed one.
_VOWELS = {
    "a": (800, 1250, 2600),
    "e": (560, 1850, 2600),
    "i": (320, 2300, 3000),
    "o": (500, 850, 2500),
    "u": (340, 720, 2400),
    "m": (230, 420, 1400),
}
_RESONANCES = ((1.0, 110), (0.7, 150), (0.25, 220))  # each one's level, and its half width in hertz
_HIGHEST_OVERTONE = 7000  # hertz
_MOST_OVERTONES = 32
_STEP = 32  # frames between the points at which a cry's contours are worked out
_LEVEL = 0.25
_CORNERS = 9  # steps over which a contour's corners are rounded


class VoiceQuality(NamedTuple):
    """The qualities of an animal's voice: its size, breathiness, roughness and tremor."""

    formant_scale: float = 1.0  # scales the resonances: above 1 for a small animal
    breath: float = 0.05  # noise, beside a buzz of 1
    rasp: float = 0.0  # 0 to 1: how unevenly the folds beat
    tremor: float = 0.0  # 0 to 1: how deeply the cry shakes, in pitch and in loudness
    tremor_hertz: float = 10.0
    attack: float = 0.15  # shares of a cry's length
    release: float = 0.4


class _Contours(NamedTuple):
    """A syllable's phase, loudness and overtones at each of its control steps."""

    phase: NDArray[np.float64]
    loudness: NDArray[np.float64]
    overtones: Samples  # shaped (overtone, step)


class VoicedSyllable(Sound):
    """One syllable of an animal's cry.

    Its pitches, in hertz, and its vowels are each spread evenly over its length.
    """

    _block_frames = 4096  # each frame sums up to 32 overtones

    def __init__(self, quality: VoiceQuality, duration: float, hertz: tuple[float, ...], vowels: str) -> None:
        breath = synthesis.noise(400, 2600)
        super().__init__(breath, SwellEnvelope(quality.attack, quality.release), duration)
        self._quality, self._hertz, self._vowels = quality, hertz, vowels
        self._steps = np.arange(0, self.frames + _STEP, _STEP)

    def prepare(self) -> Iterator[None]:
        yield from super().prepare()
        _ = self._contours
        yield

    @cached_property
    def _contours(self) -> _Contours:
        quality, steps = self._quality, self._steps
        rng = random.Random(1)  # no voice holds a pitch exactly
        unsteadiness = np.interp(steps, steps[::6], [rng.gauss() for _ in steps[::6]])
        shake = quality.tremor * np.sin(steps * (2 * math.pi * quality.tremor_hertz / RATE))
        hertz = _contour(self._hertz, len(steps))
        hertz *= 1 + 0.1 * shake + (0.004 + 0.04 * quality.rasp) * unsteadiness
        loudness = _LEVEL * (1 + 0.8 * shake) * (1 + 0.2 * quality.rasp * unsteadiness)
        return _Contours(np.cumsum(hertz) * (2 * math.pi * _STEP / RATE), loudness, self._overtones(hertz))

    def _read(self, timbre: Samples, frames: NDArray[np.float64]) -> Samples:
        quality, contours = self._quality, self._contours
        turn = (np.interp(frames, self._steps, contours.phase) % (4 * math.pi)).astype(np.float32)
        step, between = (frames // _STEP).astype(np.intp), (frames % _STEP / _STEP).astype(np.float32)
        buzz = np.zeros(len(frames), np.float32)
        for number, levels in enumerate(contours.overtones, 1):
            buzz += (levels.take(step) + np.diff(levels).take(step) * between) * np.sin(number * turn)
        # Every second beat of a rasping voice is weaker, which is heard as a growl an octave down.
        buzz *= 1 + 0.7 * quality.rasp * np.sin(turn / 2)
        breath = timbre[frames.astype(np.intp)] * (quality.breath / timbre.std()) * (1 + 0.7 * np.cos(turn))
        return np.asarray((buzz + breath) * np.interp(frames, self._steps, contours.loudness), np.float32)

    def _overtones(self, hertz: NDArray[np.float64]) -> Samples:
        """Return the level of each overtone at each step."""
        count = min(int(_HIGHEST_OVERTONE / max(self._hertz)), _MOST_OVERTONES)
        numbers = np.arange(1, count + 1)[:, None]
        levels = np.full((count, len(hertz)), 0.03) / numbers
        for which, (level, width) in enumerate(_RESONANCES):
            centre = _contour(tuple(_VOWELS[vowel][which] for vowel in self._vowels), len(hertz))
            away = (numbers * hertz - centre * self._quality.formant_scale) / (
                width * self._quality.formant_scale + hertz / 8
            )
            levels += level / (1 + away * away)
        # The envelope says how loud a cry is, not whether an overtone happens to sit on a resonance.
        opening = _contour(tuple(0.45 if vowel == "m" else 1 for vowel in self._vowels), len(hertz))
        return np.asarray(levels * opening / np.sqrt(np.square(levels).sum(axis=0) / 2), np.float32)


def _contour(points: tuple[float, ...], count: int) -> NDArray[np.float64]:
    """Return `count` values along a smooth line through `points`."""
    line = np.interp(np.linspace(0, len(points) - 1, count), range(len(points)), points)
    window = np.hanning(2 * _CORNERS + 1)
    return np.convolve(np.pad(line, _CORNERS, "edge"), window / window.sum(), "valid")
