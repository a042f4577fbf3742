"""The recipes for the big plays: chains, magic and the burst. They keep to the same notes as `effects`."""

import random

from assets_gen.sound.effect_parts import delayed, note, note_run, shards
from assets_gen.sound.envelopes import PluckEnvelope, SwellEnvelope
from assets_gen.sound.instruments import (
    BASS,
    BELL,
    BOWED_GLASS,
    CELESTA,
    GLASS,
    HARP,
    HORN,
    LOW_DRUM,
    MUSIC_BOX,
    STONE,
    WOOD,
)
from assets_gen.sound.mixing import SoundEffect, TimedSound
from assets_gen.sound.notation import pitches
from assets_gen.sound.sampler import Noise, Tone

CHAIN_PITCHES = pitches("B4 D5 E5 F#5 A5 B5 D6 E6 F#6 A6 B6 D7 E7 F#7")
MILESTONES = _DRUM_STEP, _HORN_STEP, _BELL_STEP = 4, 7, 10


def _cymbal(length: float, start: float = 0, level: float = 1) -> TimedSound:
    return TimedSound(Noise(3500, 9000, length, PluckEnvelope(0.002)), start, level)


def clear(step: int) -> SoundEffect:
    """Return the sound of one chain step, a chime over breaking glass.

    A drum joins it at step 4, horns at 7, and a bell and a cymbal at 10.
    """
    chime = CHAIN_PITCHES[step - 1]
    sounds = [
        TimedSound(Tone(GLASS, chime, 0.6)),
        # The lower octave grows as the chime climbs, so that a long chain gains weight, not shrillness.
        TimedSound(Tone(CELESTA, chime - 12, 0.45), level=0.17 + 0.03 * step),
        note(BASS, "B2", 0.4, start=0.02, level=0.04 * step),
        _cymbal(0.11, level=0.35),
        *shards(6 + step // 2, spread=0.26, level=0.2, seed=step),
    ]
    if step >= _DRUM_STEP:
        sounds.append(note(LOW_DRUM, "F#2", 0.4, start=0.008, level=0.3 + 0.04 * step))
    if step >= _HORN_STEP:
        sounds += note_run(HORN, "F#3 B3 F#4", gap=0, length=0.5, start=0.03, level=0.035 * step - 0.05)
    if step >= _BELL_STEP:
        sounds += [note(BELL, "B3", 0.9, start=0.05, level=0.6), _cymbal(0.8, start=0.03, level=0.5)]
    # A peak says little about loudness, so it is the energy that is made to climb.
    decibels = 0.5 * step + 0.6 * sum(step >= milestone for milestone in MILESTONES)
    return SoundEffect(sounds, peak=0.48, wetness=0.2, energy=0.0005 * 10 ** (decibels / 10))


def chain_end(length: int) -> SoundEffect:
    """Return the rise to D that ends a chain, grander and longer as the chain passes each milestone."""
    if length < _DRUM_STEP:
        return SoundEffect(note_run(CELESTA, "F#5 A5 D6", gap=0.07, length=0.4), peak=0.15, wetness=0.3)
    if length < _HORN_STEP:
        rise = note_run(HARP, "D4 A4 D5 E5 F#5 A5", gap=0.05, length=0.35, level=0.7)
        arrival = [*note_run(CELESTA, "F#5 A5 D6", 0.012, 0.7, level=0.6), note(BASS, "D3", 0.7, level=0.6)]
        return SoundEffect([*rise, *delayed(0.32, arrival)], peak=0.23, wetness=0.3)
    arrival = [
        *note_run(HORN, "D3 A3 F#4 D5", gap=0, length=0.9, level=0.5),
        *note_run(GLASS, "D6 F#6 A6", gap=0.04, length=0.7, level=0.4),
        note(LOW_DRUM, "D2", 0.6),
    ]
    if length < _BELL_STEP:
        call = note_run(HORN, "D4 F#4 A4", gap=0.11, length=0.14)
        return SoundEffect([*call, *delayed(0.33, arrival)], peak=0.27, wetness=0.35)
    call = [
        *note_run(HORN, "A3 D4 E4", 0.09, 0.12),
        *note_run(HORN, "D4 F#4", 0, 0.28, start=0.27, level=0.7),
    ]
    call += [
        *note_run(HORN, "E4 A4 B4", 0.09, 0.12, start=0.54),
        *note_run(LOW_DRUM, "A1 " * 9, 0.09, 0.2, level=0.4),
    ]
    crown = [note(BELL, "D4", 1.3, level=0.6), _cymbal(1.2, level=0.7)]
    crown += note_run(MUSIC_BOX, "D6 E6 F#6 A6 B6 D7", gap=0.08, length=0.6, start=0.3, level=0.5)
    return SoundEffect([*call, *delayed(0.81, arrival + crown)], peak=0.38, wetness=0.35)


def all_clear() -> SoundEffect:
    """Return the sound of an emptied well: a sweep upwards, and a peal of bells."""
    sweep = note_run(HARP, "A3 B3 D4 E4 F#4 A4 B4 D5 E5 F#5 A5 B5", gap=0.03, length=0.35, level=0.5)
    peal = [*note_run(BELL, "D5 A4 B4 D5", gap=0.16, length=0.9, level=0.7), _cymbal(0.8, level=0.4)]
    peal += note_run(MUSIC_BOX, "D7 A6 B6 D7", gap=0.16, length=0.6, level=0.4)
    halo = note_run(BOWED_GLASS, "F#5 A5 E6", gap=0, length=1.3, level=0.2)
    return SoundEffect([*sweep, *delayed(0.38, peal + halo)], peak=0.32, wetness=0.45)


def fanfare() -> SoundEffect:
    """Return the fanfare for the Journey's end.

    The horns call twice, each time higher, and climb over a drum roll to a chord with all the bells.
    """
    sounds = []
    for start, pickup, chord in ((0, "A3 A3 A3", "D3 A3 D4 F#4"), (0.84, "D4 D4 D4", "B2 F#3 D4 B4")):
        sounds += note_run(HORN, pickup, gap=0.12, length=0.11, start=start)
        sounds += delayed(
            start + 0.36, [*note_run(HORN, chord, 0, 0.44, level=0.55), note(LOW_DRUM, "D2", 0.4)]
        )
    for line, level in (("A4 B4 D5 E5", 0.8), ("E4 F#4 A4 A4", 0.5), ("A2 A2 A2 A2", 0.5)):
        sounds += note_run(HORN, line, gap=0.18, length=0.18, start=1.68, level=level)
    sounds += note_run(LOW_DRUM, "A1 " * 8, gap=0.09, length=0.2, start=1.68, level=0.4)
    sounds += note_run(HARP, "D4 E4 F#4 A4 B4 D5 E5 F#5 A5 B5", gap=0.04, length=0.35, start=2, level=0.4)
    arrival = [*note_run(HORN, "D3 A3 F#4 D5 F#5", gap=0, length=1.5, level=0.5), note(LOW_DRUM, "D2", 0.6)]
    arrival += [*note_run(BELL, "D4 A4 D5", gap=0.24, length=1.3, level=0.55), _cymbal(1.2, level=0.7)]
    arrival += note_run(MUSIC_BOX, "D6 F#6 A6 D7 A6 B6 D7 F#7", gap=0.12, length=0.6, start=0.25, level=0.4)
    return SoundEffect([*sounds, *delayed(2.4, arrival)], peak=0.38, wetness=0.4)


def magic() -> SoundEffect:
    """Return the sound of a magic piece, which rises for 0.3 s and comes down in a wave."""
    reach = [note(BOWED_GLASS, name, 0.31, level=0.35, bend=12) for name in ("B4", "F#5")]
    reach.append(TimedSound(Noise(3000, 7000, 0.3, SwellEnvelope(0.8, 0.2)), level=0.25))
    wave = note_run(GLASS, "B6 A6 F#6 E6 D6 B5 A5 F#5 E5 D5 B4", gap=0.04, length=0.45, level=0.7)
    wave += [note(BASS, "B2", 0.6, level=0.6), *shards(10, 0.5, 0.15, seed=20)]
    return SoundEffect([*reach, *delayed(0.3, wave)], peak=0.26, wetness=0.4)


def fuse() -> SoundEffect:
    """Return the fizz of the bomb's fuse."""
    rng = random.Random(24)
    fizz = TimedSound(Noise(2500, 8000, 0.45, SwellEnvelope(0.5, 0.08)))
    sparks = [_cymbal(0.015, rng.uniform(0, 0.42), rng.uniform(1, 2.5)) for _ in range(18)]
    whistle = note(BOWED_GLASS, "B5", 0.45, level=0.15, bend=12)
    return SoundEffect([fizz, whistle, *sparks], peak=0.17)


def burst() -> SoundEffect:
    """Return the bomb's explosion: a crack, a boom and a rumble, and then the gems fly."""
    blast = [
        TimedSound(Noise(300, 2500, 0.3, PluckEnvelope(0.003)), level=4),
        TimedSound(Noise(70, 500, 1.1, PluckEnvelope(0.008)), level=3.5),
        _cymbal(0.5, level=1.2),
        note(LOW_DRUM, "B1", 0.9, level=1.8, bend=-5),
        note(STONE, "B2", 0.7, level=1.5, bend=-9),
    ]
    scale = "B3 D4 E4 F#4 A4 B4 D5 E5 F#5 A5 B5 D6 E6 F#6 A6 B6"
    flight = [*note_run(GLASS, scale, gap=0.06, length=0.42, level=0.6), *shards(26, 1.2, 0.3, seed=21)]
    return SoundEffect([*blast, *delayed(0.2, flight)], peak=0.39, wetness=0.3)


def pile() -> SoundEffect:
    """Return the sound of a new pile: knocks that sink in pitch as it settles."""
    rng = random.Random(25)
    sounds = [note(STONE, "B2", 0.12, start=0.28, level=0.9)]
    for index, knock in enumerate(pitches("A5 E5 F#5 D5 E5 B4 D5 A4 B4 F#4 A4 E4")):
        start, pan = index * 0.027 + rng.uniform(0, 0.015), rng.uniform(-0.7, 0.7)
        sounds.append(TimedSound(Tone(WOOD, knock, 0.06), start, rng.uniform(0.6, 1), pan))
        sounds.append(TimedSound(Tone(GLASS, knock + 24, 0.07), start, 0.25, pan))
    return SoundEffect(sounds, peak=0.18)
