"""The recipe for every sound effect.

Tuned sounds keep to D E F♯ A B, the notes that fit both the menu's D major and play's B minor.
The more often an effect is heard, the shorter, duller and quieter it is.
"""

import random

from assets_gen.sound.envelopes import PluckEnvelope, SwellEnvelope
from assets_gen.sound.instruments import (
    BASS,
    BOWED_GLASS,
    CELESTA,
    GLASS,
    HARP,
    MUSIC_BOX,
    PAD,
    REED,
    STONE,
    WOOD,
    Instrument,
)
from assets_gen.sound.mixing import SoundEffect, TimedSound
from assets_gen.sound.notation import pitch, pitches
from assets_gen.sound.sampler import Noise, Tone

CHAIN_PITCHES = pitches("B4 D5 E5 F#5 A5 B5 D6 E6 F#6 A6 B6 D7 E7 F#7")
_SHARD_PITCHES = pitches("A7 B7 D8 E8 F#8")


def _note(
    instrument: Instrument, name: str, length: float, start: float = 0, level: float = 1, bend: float = 0
) -> TimedSound:
    return TimedSound(Tone(instrument, pitch(name), length, bend), start, level)


def _run(
    instrument: Instrument, names: str, gap: float, length: float, start: float = 0, level: float = 1
) -> list[TimedSound]:
    """Notes `gap` seconds apart, crossing from left to right."""
    notes = pitches(names)
    return [
        TimedSound(Tone(instrument, note, length), start + index * gap, level, index / (len(notes) - 1) - 0.5)
        for index, note in enumerate(notes)
    ]


def _shards(count: int, spread: float, level: float, seed: int) -> list[TimedSound]:
    """Splinters of glass, thinning out over `spread` seconds."""
    chance = random.Random(seed)
    sounds = []
    for index in range(count):
        progress = (index + chance.random()) / count
        splinter = Tone(GLASS, chance.choice(_SHARD_PITCHES) + chance.uniform(-0.2, 0.2), 0.07)
        pan = chance.uniform(-0.8, 0.8)
        sounds.append(TimedSound(splinter, spread * progress**1.5, level * (1 - 0.7 * progress), pan))
    return sounds


def move(variant: int) -> SoundEffect:
    """Variants differ slightly, because an exact repeat sounds like a machine."""
    tap = Tone(WOOD, pitch("A5") + (0, 0.15, -0.12)[variant], 0.05)
    glint = Tone(GLASS, pitches("A6 E6 B6")[variant], 0.04)
    return SoundEffect([TimedSound(tap), TimedSound(glint, level=0.14)], peak=(0.085, 0.075, 0.08)[variant])


def bump() -> SoundEffect:
    return SoundEffect([_note(WOOD, "E4", 0.07, bend=-2), _note(STONE, "E3", 0.08, level=0.5)], peak=0.09)


def cycle() -> SoundEffect:
    return SoundEffect(_run(GLASS, "B5 E6", gap=0.035, length=0.1), peak=0.1)


def cycle_back() -> SoundEffect:
    return SoundEffect(_run(GLASS, "D6 A5", gap=0.035, length=0.1), peak=0.1)


def soft() -> SoundEffect:
    return SoundEffect(
        [_note(WOOD, "D5", 0.03), TimedSound(Noise(900, 2500, 0.03, PluckEnvelope(0.006)), 0, 0.4)], peak=0.03
    )


def land() -> SoundEffect:
    return SoundEffect([_note(STONE, "B3", 0.11, bend=-1), _note(GLASS, "F#5", 0.07, level=0.15)], peak=0.12)


def lock() -> SoundEffect:
    return SoundEffect(
        [_note(WOOD, "F#4", 0.06), _note(GLASS, "B5", 0.14, start=0.022, level=0.4)], peak=0.11
    )


def drop() -> SoundEffect:
    air = TimedSound(Noise(700, 3200, 0.09, PluckEnvelope(0.012)), level=0.5)
    thud = _note(STONE, "D3", 0.2, start=0.015, bend=-6)
    return SoundEffect([air, thud, _note(GLASS, "D5", 0.15, start=0.015, level=0.25)], peak=0.2)


def glow() -> SoundEffect:
    """Swells for as long as a line is lit, and so leads into `clear`."""
    air = TimedSound(Noise(3000, 7000, 0.3, SwellEnvelope(0.8, 0.2)), level=0.2)
    return SoundEffect([*_run(BOWED_GLASS, "F#5 B5", gap=0, length=0.31), air], peak=0.07)


def clear(link: int) -> SoundEffect:
    """A chime over breaking glass; `link` counts from 0 up `CHAIN_PITCHES`."""
    note = CHAIN_PITCHES[link]
    sounds = [
        TimedSound(Tone(GLASS, note, 0.6)),
        # The lower octave grows as the chime climbs, so that a long chain gains weight, not shrillness.
        TimedSound(Tone(CELESTA, note - 12, 0.45), level=0.2 + 0.03 * link),
        TimedSound(Noise(3500, 9000, 0.11, PluckEnvelope(0.002)), level=0.35),
        *_shards(7 + link // 2, spread=0.26, level=0.2, seed=link),
    ]
    return SoundEffect(sounds, peak=0.3, wetness=0.2)


def magic() -> SoundEffect:
    cascade = _run(GLASS, "B6 A6 F#6 E6 D6 B5 A5 F#5", gap=0.04, length=0.45, level=0.6)
    halo = _run(BOWED_GLASS, "B4 F#5", gap=0, length=0.5, level=0.4)
    return SoundEffect([*cascade, *halo, *_shards(8, 0.5, 0.15, seed=20)], peak=0.24, wetness=0.4)


def magic_earned() -> SoundEffect:
    return SoundEffect(_run(MUSIC_BOX, "E6 B6 F#6 D7 A6 E7", gap=0.06, length=0.35), peak=0.16, wetness=0.4)


def fizzle() -> SoundEffect:
    steam = TimedSound(Noise(1800, 5000, 0.35, PluckEnvelope(0.02)), level=0.6)
    return SoundEffect([_note(GLASS, "F#5", 0.4, bend=-10), steam], peak=0.14)


def burst() -> SoundEffect:
    boom = [
        _note(STONE, "B2", 0.7, bend=-9, level=1.5),
        TimedSound(Noise(70, 500, 0.7, PluckEnvelope(0.008))),
    ]
    scale = "B3 D4 E4 F#4 A4 B4 D5 E5 F#5 A5 B5 D6 E6 F#6 A6 B6"
    sweep = _run(GLASS, scale, gap=0.075, length=0.42, start=0.04, level=0.6)
    air = TimedSound(Noise(2500, 8000, 1.5, SwellEnvelope(0.45, 0.55)), level=0.2)
    return SoundEffect([*boom, *sweep, air, *_shards(26, 1.4, 0.22, seed=21)], peak=0.34, wetness=0.3)


def stage() -> SoundEffect:
    call = _run(CELESTA, "A4 D5 E5", gap=0.11, length=0.3)
    answer = _run(GLASS, "D5 F#5 A5", gap=0.015, length=0.7, start=0.35, level=0.7)
    return SoundEffect(
        [*call, *answer, _note(BASS, "D3", 0.7, start=0.35, level=0.6)], peak=0.24, wetness=0.3
    )


def level() -> SoundEffect:
    flourish = _run(HARP, "D4 A4 D5 F#5 A5", gap=0.05, length=0.4, level=0.8)
    crown = _run(MUSIC_BOX, "D6 A6", gap=0.09, length=0.6, start=0.25)
    return SoundEffect([*flourish, *crown], peak=0.22, wetness=0.3)


def tick() -> SoundEffect:
    return SoundEffect([_note(WOOD, "F#6", 0.05), _note(WOOD, "B4", 0.08, level=0.6)], peak=0.17)


def danger() -> SoundEffect:
    """A heartbeat."""
    beats = [_note(STONE, "B2", 0.22, start, strength) for start, strength in ((0, 1), (0.2, 0.75))]
    return SoundEffect([*beats, *_run(REED, "E4 F#4", gap=0, length=0.45, level=0.25)], peak=0.2)


def count() -> SoundEffect:
    return SoundEffect([_note(CELESTA, "F#5", 0.3)], peak=0.18, wetness=0.2)


def go() -> SoundEffect:
    chord = _run(CELESTA, "B4 F#5 B5", gap=0.012, length=0.55)
    return SoundEffect([*chord, _note(GLASS, "B6", 0.4, start=0.03, level=0.3)], peak=0.24, wetness=0.25)


def game_over() -> SoundEffect:
    """The play theme's three falling notes, falling on to the floor."""
    lament = _run(CELESTA, "F#5 D5 B4 F#4 E4 D4", gap=0.17, length=0.6)
    floor = [_note(BASS, "B2", 1.1, start=1.05), *_run(HARP, "F#3 B3", gap=0.03, length=1.1, start=1.05)]
    return SoundEffect([*lament, *floor, *_shards(12, 0.9, 0.1, seed=22)], peak=0.26, wetness=0.35)


def win() -> SoundEffect:
    call = _run(CELESTA, "A4 D5 F#5 A5", gap=0.1, length=0.35)
    turn = _run(CELESTA, "B5 A5", gap=0.13, length=0.3, start=0.53)
    chord = _run(GLASS, "D5 F#5 A5 D6", gap=0.02, length=1, start=0.82, level=0.65)
    bed = _run(PAD, "D3 A3 F#4", gap=0, length=1.5, start=0.3, level=0.3)
    return SoundEffect([*call, *turn, *chord, *bed], peak=0.28, wetness=0.35)


def record() -> SoundEffect:
    peal = _run(MUSIC_BOX, "D6 A5 D6 F#6 E6 A6", gap=0.09, length=0.4)
    crown = _run(GLASS, "D6 F#6 D7", gap=0.03, length=0.7, start=0.58, level=0.7)
    return SoundEffect([*peal, *crown], peak=0.22, wetness=0.4)


def attack() -> SoundEffect:
    air = TimedSound(Noise(1200, 5000, 0.24, SwellEnvelope(0.5, 0.5)), level=0.6)
    dart = _note(REED, "B4", 0.2, bend=12, level=0.6)
    return SoundEffect([air, dart, _note(GLASS, "B6", 0.2, start=0.17, level=0.6)], peak=0.17)


def warning() -> SoundEffect:
    return SoundEffect(_run(REED, "B4 F#4 B4 F#4", gap=0.1, length=0.11), peak=0.14)


def rise() -> SoundEffect:
    grind = TimedSound(Noise(90, 650, 0.36, SwellEnvelope(0.25, 0.4)), level=1.2)
    knocks = _run(STONE, "B2 D3 E3 F#3", gap=0.08, length=0.16, level=0.8)
    return SoundEffect([grind, *knocks], peak=0.24)


def hint() -> SoundEffect:
    return SoundEffect(_run(MUSIC_BOX, "A5 E6", gap=0.12, length=0.35), peak=0.11, wetness=0.35)


def pause() -> SoundEffect:
    return SoundEffect(_run(HARP, "A4 E4 A3", gap=0.06, length=0.3), peak=0.15, wetness=0.2)


def menu_move() -> SoundEffect:
    return SoundEffect([_note(CELESTA, "D6", 0.08)], peak=0.08)


def menu_select() -> SoundEffect:
    return SoundEffect(_run(CELESTA, "D5 A5 D6", gap=0.045, length=0.25), peak=0.16, wetness=0.2)


def menu_back() -> SoundEffect:
    return SoundEffect(_run(CELESTA, "A5 D5", gap=0.06, length=0.18), peak=0.12)
