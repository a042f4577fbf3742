"""Plays pyglet's timbres as a sampler does: at any pitch, for any length."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from pyglet.media.synthesis import Envelope

from assets_gen.sound import synthesis
from assets_gen.sound.instruments import Instrument
from assets_gen.sound.samples import RATE, Samples, frames_in

_HIGHEST_OVERTONE = 12_000  # hertz; higher ones only tire the ear, or alias
# Semitones between an instrument's timbres. Transposing also speeds up or slows down the decay of the
# overtones, and half of this keeps that within a fifth.
_TIMBRE_SPACING = 6
_NOISE_LEVEL = 0.25
_SEMITONE = math.log(2) / 12  # as a share of the speed, for small changes
_SCOOP_FRAMES = frames_in(0.03)
_VIBRATO_ONSET = frames_in(0.5)
_VIBRATO_SPEED = 2 * math.pi * 4.8 / RATE  # radians a frame


class Sound:
    """The base class of mono sounds, each a timbre under an envelope."""

    _block_frames = 8192

    def __init__(self, timbre: synthesis.Timbre, envelope: Envelope, duration: float) -> None:
        self.frames = frames_in(duration)
        self._timbre = timbre
        self._timbre_frames = self.frames
        self._loudness = synthesis.loudness(envelope, duration)
        self._loudness_frames = math.ceil(duration * self._loudness.rate) + 1

    def prepare(self) -> Iterator[None]:
        """Do the slow part of `blocks` ahead, in slices."""
        yield from self._timbre.prepare(self._timbre_frames)
        yield from self._loudness.prepare(self._loudness_frames)

    def blocks(self) -> Iterator[Samples]:
        """Yield the samples, in blocks that are quick to make and small enough for the processor's cache."""
        timbre = self._timbre.samples(self._timbre_frames)
        loudness = self._loudness.samples(self._loudness_frames).astype(np.float64)
        loudness_at = np.arange(len(loudness)) * (RATE / self._loudness.rate)
        for start in range(0, self.frames, self._block_frames):
            frames = np.arange(start, min(start + self._block_frames, self.frames), dtype=np.float64)
            yield self._read(timbre, frames) * np.interp(frames, loudness_at, loudness).astype(np.float32)

    def render(self) -> Samples:
        return np.concatenate(list(self.blocks()))

    def _read(self, timbre: Samples, frames: NDArray[np.float64]) -> Samples:
        raise NotImplementedError


class Tone(Sound):
    """One note. `pitch` is a MIDI number, and `bend` the semitones it slides by over its length."""

    def __init__(self, instrument: Instrument, pitch: float, duration: float, bend: float = 0.0) -> None:
        highest_ratio = _HIGHEST_OVERTONE / _hertz(pitch + max(bend, 0))
        overtones = tuple(overtone for overtone in instrument.overtones if overtone.ratio <= highest_ratio)
        if not overtones:
            raise ValueError(f"pitch {pitch:g} is above {_HIGHEST_OVERTONE} Hz")
        nearest = round(pitch / _TIMBRE_SPACING) * _TIMBRE_SPACING
        timbre = synthesis.tone(overtones, _hertz(nearest))
        super().__init__(timbre, instrument.envelope, duration)
        self._speed = _hertz(pitch) / _hertz(nearest) * timbre.rate / RATE
        self._growth = _SEMITONE * bend / self.frames
        self._scoop = _SEMITONE * instrument.scoop
        self._vibrato = _SEMITONE * instrument.vibrato
        self._timbre_frames = int(self._positions(np.array([self.frames]))[0]) + 3

    def _positions(self, frames: NDArray[np.float64]) -> NDArray[np.float64]:
        """Return each frame's place in the timbre: the integral of a speed with bend, scoop and vibrato."""
        positions = np.expm1(frames * self._growth) / self._growth if self._growth else frames
        if self._scoop:
            positions = positions - self._scoop * _SCOOP_FRAMES * np.expm1(-frames / _SCOOP_FRAMES)
        if self._vibrato:
            depth = np.minimum(frames / _VIBRATO_ONSET, 1) * (self._vibrato / _VIBRATO_SPEED)
            positions = positions + depth * np.sin((frames * _VIBRATO_SPEED).astype(np.float32))
        return self._speed * positions

    def _read(self, timbre: Samples, frames: NDArray[np.float64]) -> Samples:
        """Resample by a cubic B-spline, since linear interpolation would add audible false overtones."""
        positions = self._positions(frames)
        index = positions.astype(np.intp)
        t = (positions - index).astype(np.float32)
        a, b, c, d = (timbre.take(index + offset, mode="clip") for offset in (-1, 0, 1, 2))
        cubic = 3 * (a + c) - 6 * b + t * (d - a + 3 * (b - c))
        return np.asarray((a + 4 * b + c + t * (3 * (c - a) + t * cubic)) / 6, np.float32)


class Noise(Sound):
    """A band of noise, from `low` to `high` hertz: air, grit or breaking glass."""

    def __init__(self, low: float, high: float, duration: float, envelope: Envelope) -> None:
        super().__init__(synthesis.noise(low, high), envelope, duration)

    def _read(self, timbre: Samples, frames: NDArray[np.float64]) -> Samples:
        return timbre[frames.astype(np.intp)] * np.float32(_NOISE_LEVEL / timbre.std())


def _hertz(pitch: float) -> float:
    return 440 * math.pow(2, (pitch - 69) / 12)
