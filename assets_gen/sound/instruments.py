"""Instruments, each a handful of overtones under one envelope."""

from dataclasses import dataclass
from typing import NamedTuple

from pyglet.media.synthesis import Envelope

from assets_gen.sound.envelopes import HeldEnvelope, PluckEnvelope, SwellEnvelope


class Overtone(NamedTuple):
    """One sine component of an instrument's timbre."""

    ratio: float  # to the fundamental's frequency
    level: float
    damping: float = 0.0  # extra decay a second: high overtones die first in a real body


@dataclass(frozen=True)
class Instrument:
    """A pitched instrument: its overtones, its envelope, and how its pitch moves during a note."""

    envelope: Envelope
    overtones: tuple[Overtone, ...]
    scoop: float = 0.0  # semitones off its pitch at which a note starts, before it slides home
    vibrato: float = 0.0  # semitones either way, once a note has lasted


class NoiseInstrument(NamedTuple):
    """An instrument with no pitch: a band of noise, from `low` to `high` hertz."""

    envelope: Envelope
    low: float
    high: float


def _instrument(
    envelope: Envelope, *overtones: tuple[float, float, float], scoop: float = 0, vibrato: float = 0
) -> Instrument:
    return Instrument(envelope, tuple(Overtone(*overtone) for overtone in overtones), scoop, vibrato)


# A wine glass: stretched modes, and a split fundamental whose slow beat is the shimmer.
GLASS = _instrument(
    PluckEnvelope(0.002), (1, 0.62, 0), (1.004, 0.2, 0), (2, 0.12, 4), (2.83, 0.2, 11), (5.42, 0.09, 24)
)
BOWED_GLASS = _instrument(SwellEnvelope(0.7, 0.3), (1, 0.6, 0), (1.006, 0.25, 0), (2, 0.15, 0), (3, 0.04, 0))
# A steel tooth fixed at one end has its second mode at 6.27 times the first.
MUSIC_BOX = _instrument(PluckEnvelope(0.002), (1, 0.8, 0), (2, 0.14, 3), (3, 0.05, 6), (6.27, 0.1, 20))
CELESTA = _instrument(PluckEnvelope(0.004), (1, 0.8, 0), (2, 0.2, 2.5), (4, 0.12, 9), (7.1, 0.025, 30))
HARP = _instrument(PluckEnvelope(0.005), (1, 0.62, 0), (2, 0.3, 2), (3, 0.15, 5), (4, 0.07, 9), (5, 0.04, 14))
# The overtones carry the line on laptop speakers, which cannot play the fundamental.
BASS = _instrument(PluckEnvelope(0.01), (1, 0.6, 0), (2, 0.36, 1), (3, 0.17, 3), (4, 0.08, 6))
PAD = _instrument(
    SwellEnvelope(0.3, 0.35), (0.9985, 0.22, 0), (1.001, 0.52, 0), (2.002, 0.18, 0), (2.997, 0.06, 0)
)
WOOD = _instrument(PluckEnvelope(0.002), (1, 0.8, 0), (2.76, 0.14, 50), (3.93, 0.1, 80))
STONE = _instrument(PluckEnvelope(0.003), (1, 0.6, 0), (1.59, 0.22, 18), (2.3, 0.24, 26), (3.7, 0.14, 45))
REED = _instrument(SwellEnvelope(0.12, 0.5), (1, 0.6, 0), (2, 0.12, 0), (3, 0.22, 2), (5, 0.07, 5))
HORN = _instrument(
    HeldEnvelope(0.03, 0.09), (1, 0.4, 0), (2, 0.3, 0), (3, 0.2, 0.4), (5, 0.09, 1), scoop=-0.5
)
# A steel bar's modes are far from harmonic, and ring on.
ANVIL = _instrument(PluckEnvelope(0.0015), (1, 0.45, 0), (2.42, 0.3, 3), (2.76, 0.25, 5), (4.18, 0.16, 12))
# A temple bell: a hum an octave down, and a split note that throbs.
BELL = _instrument(
    PluckEnvelope(0.004), (0.5, 0.25, 0), (1, 0.42, 0), (1.007, 0.16, 0), (2, 0.16, 1), (3.01, 0.1, 2.5)
)
LOW_DRUM = _instrument(
    PluckEnvelope(0.003), (1, 0.6, 2), (1.5, 0.26, 9), (2, 0.24, 10), (2.9, 0.18, 22), scoop=4
)
HAND_DRUM = _instrument(PluckEnvelope(0.002), (1, 0.6, 4), (2.14, 0.25, 25), (3.16, 0.2, 40), scoop=2)
# A drop's bubble shrinks, so its note rises.
DROP = _instrument(PluckEnvelope(0.003), (1, 0.9, 4), scoop=-7)
STALACTITE = _instrument(PluckEnvelope(0.006), (1, 0.62, 0), (1.003, 0.2, 0), (3, 0.09, 3), (4, 0.1, 6))
# 가야금: silk strings, pressed behind the bridge to shake the note.
GAYAGEUM = _instrument(
    PluckEnvelope(0.003), (1, 0.5, 0), (2, 0.34, 2), (3, 0.22, 4), (4, 0.1, 9), scoop=-0.4, vibrato=0.45
)
# 대금: a bamboo flute, whose reed membrane adds a buzz high above the note.
DAEGEUM = _instrument(
    HeldEnvelope(0.06, 0.12), (1, 0.66, 0), (2, 0.16, 0), (3, 0.13, 0), (5, 0.04, 0), scoop=-1.2, vibrato=0.35
)
# Each note of a lute is a pair of strings, never quite in tune.
LUTE = _instrument(
    PluckEnvelope(0.002), (1, 0.42, 0), (2.005, 0.3, 2), (2.996, 0.24, 4), (4.01, 0.14, 7), (6, 0.08, 14)
)
PIPE = _instrument(
    HeldEnvelope(0.05, 0.1), (1, 0.5, 0), (2, 0.08, 0), (3, 0.26, 0), (4, 0.08, 0), vibrato=0.18
)
VOICE = _instrument(HeldEnvelope(0.2, 0.45), (1, 0.7, 0), (2, 0.17, 0), (3, 0.04, 0), vibrato=0.14)
STRINGS = _instrument(
    HeldEnvelope(0.05, 0.15), (1, 0.45, 0), (2.003, 0.27, 0), (2.996, 0.17, 0), (4, 0.1, 0), vibrato=0.1
)
ICICLE = _instrument(PluckEnvelope(0.0015), (1, 0.66, 0), (2, 0.1, 3), (2.76, 0.16, 9), (4, 0.12, 12))

SHAKER = NoiseInstrument(PluckEnvelope(0.008), 3000, 7000)
SLAP = NoiseInstrument(PluckEnvelope(0.002), 900, 3500)
BREATH = NoiseInstrument(SwellEnvelope(0.4, 0.6), 1200, 4000)
SURF = NoiseInstrument(SwellEnvelope(0.45, 0.55), 250, 1100)
