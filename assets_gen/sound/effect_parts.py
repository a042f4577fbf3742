"""The building blocks of sound effects: single notes, runs of notes and splinters of glass."""

import random

from assets_gen.sound.instruments import GLASS, Instrument
from assets_gen.sound.mixing import TimedSound
from assets_gen.sound.notation import pitch, pitches
from assets_gen.sound.sampler import Tone

_SHARD_PITCHES = pitches("A7 B7 D8 E8 F#8")


def note(
    instrument: Instrument, name: str, length: float, start: float = 0, level: float = 1, bend: float = 0
) -> TimedSound:
    """Return one note, given by a name such as "F#5"."""
    return TimedSound(Tone(instrument, pitch(name), length, bend), start, level)


def note_run(
    instrument: Instrument, names: str, gap: float, length: float, start: float = 0, level: float = 1
) -> list[TimedSound]:
    """Return notes `gap` seconds apart, panned from left to right."""
    tones = pitches(names)
    return [
        TimedSound(Tone(instrument, tone, length), start + index * gap, level, index / (len(tones) - 1) - 0.5)
        for index, tone in enumerate(tones)
    ]


def shards(count: int, spread: float, level: float, seed: int) -> list[TimedSound]:
    """Return the sounds of splintering glass, thinning out over `spread` seconds."""
    rng = random.Random(seed)
    sounds = []
    for index in range(count):
        progress = (index + rng.random()) / count
        splinter = Tone(GLASS, rng.choice(_SHARD_PITCHES) + rng.uniform(-0.2, 0.2), 0.07)
        pan = rng.uniform(-0.8, 0.8)
        sounds.append(TimedSound(splinter, spread * progress**1.5, level * (1 - 0.7 * progress), pan))
    return sounds


def delayed(seconds: float, sounds: list[TimedSound]) -> list[TimedSound]:
    return [sound._replace(start=sound.start + seconds) for sound in sounds]
