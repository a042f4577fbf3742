"""The recipes for the everyday sound effects. Those for the big plays are in `highlight_effects`.

Tuned sounds keep to D E F♯ A B, the notes that every tune's key has.
The more often an effect is heard, the shorter, duller and quieter it is.
"""

from assets_gen.sound.effect_parts import note, note_run, shards
from assets_gen.sound.envelopes import PluckEnvelope, SwellEnvelope
from assets_gen.sound.instruments import (
    ANVIL,
    BASS,
    BELL,
    BOWED_GLASS,
    CELESTA,
    GLASS,
    HARP,
    HORN,
    LOW_DRUM,
    MUSIC_BOX,
    PAD,
    REED,
    STONE,
    WOOD,
)
from assets_gen.sound.mixing import SoundEffect, TimedSound
from assets_gen.sound.notation import pitch, pitches
from assets_gen.sound.sampler import Noise, Tone


def move(variant: int) -> SoundEffect:
    """Return the tap of a sideways move.

    Variants differ slightly, because an exact repeat sounds like a machine.
    """
    tap = Tone(WOOD, pitch("A5") + (0, 0.15, -0.12)[variant], 0.05)
    glint = Tone(GLASS, pitches("A6 E6 B6")[variant], 0.04)
    return SoundEffect([TimedSound(tap), TimedSound(glint, level=0.14)], peak=(0.085, 0.075, 0.08)[variant])


def bump() -> SoundEffect:
    """Return the knock of a move that is blocked."""
    return SoundEffect([note(WOOD, "E4", 0.07, bend=-2), note(STONE, "E3", 0.08, level=0.5)], peak=0.09)


def cycle() -> SoundEffect:
    return SoundEffect(note_run(GLASS, "B5 E6", gap=0.035, length=0.1), peak=0.1)


def cycle_back() -> SoundEffect:
    return SoundEffect(note_run(GLASS, "D6 A5", gap=0.035, length=0.1), peak=0.1)


def soft() -> SoundEffect:
    """Return the tick of one row of soft drop."""
    return SoundEffect(
        [note(WOOD, "D5", 0.03), TimedSound(Noise(900, 2500, 0.03, PluckEnvelope(0.006)), 0, 0.4)], peak=0.03
    )


def land() -> SoundEffect:
    return SoundEffect([note(STONE, "B3", 0.11, bend=-1), note(GLASS, "F#5", 0.07, level=0.15)], peak=0.12)


def lock() -> SoundEffect:
    return SoundEffect([note(WOOD, "F#4", 0.06), note(GLASS, "B5", 0.14, start=0.022, level=0.4)], peak=0.11)


def drop() -> SoundEffect:
    air = TimedSound(Noise(700, 3200, 0.09, PluckEnvelope(0.012)), level=0.5)
    thud = note(STONE, "D3", 0.2, start=0.015, bend=-6)
    return SoundEffect([air, thud, note(GLASS, "D5", 0.15, start=0.015, level=0.25)], peak=0.2)


def glow() -> SoundEffect:
    """Return a swell that lasts as long as a line is lit, and so leads into `clear`."""
    air = TimedSound(Noise(3000, 7000, 0.3, SwellEnvelope(0.8, 0.2)), level=0.2)
    return SoundEffect([*note_run(BOWED_GLASS, "F#5 B5", gap=0, length=0.31), air], peak=0.07)


def magic_earned() -> SoundEffect:
    return SoundEffect(
        note_run(MUSIC_BOX, "E6 B6 F#6 D7 A6 E7", gap=0.06, length=0.35), peak=0.16, wetness=0.4
    )


def fizzle() -> SoundEffect:
    """Return the hiss of a magic piece that vanishes on the floor."""
    steam = TimedSound(Noise(1800, 5000, 0.35, PluckEnvelope(0.02)), level=0.6)
    return SoundEffect([note(GLASS, "F#5", 0.4, bend=-10), steam], peak=0.14)


def stage() -> SoundEffect:
    """Return the jingle for a new Sparkle Bomb stage, or a solved board of Chain Rush."""
    call = note_run(CELESTA, "A4 D5 E5", gap=0.11, length=0.3)
    answer = note_run(GLASS, "D5 F#5 A5", gap=0.015, length=0.7, start=0.35, level=0.7)
    return SoundEffect([*call, *answer, note(BASS, "D3", 0.7, start=0.35, level=0.6)], peak=0.24, wetness=0.3)


def miss() -> SoundEffect:
    """Return the sound of a missed board: two soft notes that fall, with no reproach in them."""
    falling = [note(HARP, "A4", 0.2), note(HARP, "F#4", 0.4, start=0.16, bend=-1)]
    return SoundEffect([*falling, note(BASS, "B2", 0.35, start=0.16, level=0.5)], peak=0.18, wetness=0.2)


def level() -> SoundEffect:
    """Return the flourish for a new level."""
    flourish = note_run(HARP, "D4 A4 D5 F#5 A5", gap=0.05, length=0.4, level=0.8)
    crown = note_run(MUSIC_BOX, "D6 A6", gap=0.09, length=0.6, start=0.25)
    return SoundEffect([*flourish, *crown], peak=0.22, wetness=0.3)


def tick() -> SoundEffect:
    """Return the tick of a clock that is running out."""
    return SoundEffect([note(WOOD, "F#6", 0.05), note(WOOD, "B4", 0.08, level=0.6)], peak=0.17)


def danger() -> SoundEffect:
    """Return the heartbeat that warns of a high pile."""
    beats = [note(STONE, "B2", 0.22, start, strength) for start, strength in ((0, 1), (0.2, 0.75))]
    return SoundEffect([*beats, *note_run(REED, "E4 F#4", gap=0, length=0.45, level=0.25)], peak=0.2)


def count() -> SoundEffect:
    """Return the chime for each number of the countdown."""
    return SoundEffect([note(CELESTA, "F#5", 0.3)], peak=0.18, wetness=0.2)


def go() -> SoundEffect:
    """Return the chord that ends the countdown."""
    chord = note_run(CELESTA, "B4 F#5 B5", gap=0.012, length=0.55)
    return SoundEffect([*chord, note(GLASS, "B6", 0.4, start=0.03, level=0.3)], peak=0.24, wetness=0.25)


def game_over() -> SoundEffect:
    """Return the lament for a lost game: the play theme's three falling notes, falling on to the floor."""
    lament = note_run(CELESTA, "F#5 D5 B4 F#4 E4 D4", gap=0.17, length=0.6)
    floor = [note(BASS, "B2", 1.1, start=1.05), *note_run(HARP, "F#3 B3", gap=0.03, length=1.1, start=1.05)]
    return SoundEffect([*lament, *floor, *shards(12, 0.9, 0.1, seed=22)], peak=0.26, wetness=0.35)


def win() -> SoundEffect:
    call = note_run(CELESTA, "A4 D5 F#5 A5", gap=0.1, length=0.35)
    turn = note_run(CELESTA, "B5 A5", gap=0.13, length=0.3, start=0.53)
    chord = note_run(GLASS, "D5 F#5 A5 D6", gap=0.02, length=1, start=0.82, level=0.65)
    bed = note_run(PAD, "D3 A3 F#4", gap=0, length=1.5, start=0.3, level=0.3)
    return SoundEffect([*call, *turn, *chord, *bed], peak=0.28, wetness=0.35)


def record() -> SoundEffect:
    """Return the peal for a new best score."""
    peal = note_run(MUSIC_BOX, "D6 A5 D6 F#6 E6 A6", gap=0.09, length=0.4)
    crown = note_run(GLASS, "D6 F#6 D7", gap=0.03, length=0.7, start=0.58, level=0.7)
    return SoundEffect([*peal, *crown], peak=0.22, wetness=0.4)


def star(step: int) -> SoundEffect:
    """Return the chime of the first, second or third star.

    The three make a rising chord, and the last one showers sparks.
    """
    names = ("A5 D6", "D6 F#6", "F#6 A6")[step - 1]
    sounds = [*note_run(GLASS, names, gap=0.05, length=0.45), note(HARP, ("D4", "F#4", "A4")[step - 1], 0.35)]
    if step == 3:
        sounds += note_run(MUSIC_BOX, "B6 D7 E7 F#7", gap=0.06, length=0.4, start=0.14, level=0.4)
    return SoundEffect(sounds, peak=0.16 + 0.025 * step, wetness=0.35)


def medal() -> SoundEffect:
    """Return the sound of a medal: a coin is struck, and rings."""
    ring = note_run(MUSIC_BOX, "F#6 B6 F#7", gap=0.07, length=0.3, start=0.03, level=0.8)
    return SoundEffect([note(ANVIL, "B5", 0.2, level=0.7), *ring], peak=0.14, wetness=0.3)


def attack() -> SoundEffect:
    air = TimedSound(Noise(1200, 5000, 0.24, SwellEnvelope(0.5, 0.5)), level=0.6)
    dart = note(REED, "B4", 0.2, bend=12, level=0.6)
    return SoundEffect([air, dart, note(GLASS, "B6", 0.2, start=0.17, level=0.6)], peak=0.17)


def warning() -> SoundEffect:
    """Return the alarm before the floor rises."""
    return SoundEffect(note_run(REED, "B4 F#4 B4 F#4", gap=0.1, length=0.11), peak=0.14)


def rise() -> SoundEffect:
    """Return the grinding of the stone floor."""
    grind = TimedSound(Noise(90, 650, 0.36, SwellEnvelope(0.25, 0.4)), level=1.2)
    knocks = note_run(STONE, "B2 D3 E3 F#3", gap=0.08, length=0.16, level=0.8)
    return SoundEffect([grind, *knocks], peak=0.24)


def hint() -> SoundEffect:
    return SoundEffect(note_run(MUSIC_BOX, "A5 E6", gap=0.12, length=0.35), peak=0.11, wetness=0.35)


def pause() -> SoundEffect:
    return SoundEffect(note_run(HARP, "A4 E4 A3", gap=0.06, length=0.3), peak=0.15, wetness=0.2)


def menu_move() -> SoundEffect:
    return SoundEffect([note(CELESTA, "D6", 0.08)], peak=0.08)


def menu_select() -> SoundEffect:
    return SoundEffect(note_run(CELESTA, "D5 A5 D6", gap=0.045, length=0.25), peak=0.16, wetness=0.2)


def menu_back() -> SoundEffect:
    return SoundEffect(note_run(CELESTA, "A5 D5", gap=0.06, length=0.18), peak=0.12)


def tally(variant: int) -> SoundEffect:
    """Return one tick of a bonus that counts up.

    Two notes take turns, so that a fast count rings like coins instead of buzzing.
    """
    return SoundEffect([note(MUSIC_BOX, ("B6", "E7")[variant], 0.04)], peak=0.055)


def meter() -> SoundEffect:
    """Return the sound of the attack meter gaining charge."""
    charge = note(HORN, "E4", 0.1, bend=5, level=0.7)
    return SoundEffect([charge, note(GLASS, "A5", 0.09, start=0.07)], peak=0.1)


def charge(step: int) -> SoundEffect:
    """Return the ring of a gauge gaining a charge: higher for a second, and with horns for the last."""
    names = ("D5 A5", "F#5 D6", "A5 F#6")[step - 1]
    sounds = [note(ANVIL, names[: names.index(" ")], 0.12, level=0.5), *note_run(GLASS, names, 0.05, 0.25)]
    if step == 3:
        sounds += note_run(HORN, "D4 A4 D5", gap=0.04, length=0.35, start=0.05, level=0.5)
    return SoundEffect(sounds, peak=0.12 + 0.02 * step, wetness=0.2)


def spill() -> SoundEffect:
    """Return the sound of a charge that a full gauge loses: drops that run down, and a hiss."""
    steam = TimedSound(Noise(1500, 4000, 0.3, PluckEnvelope(0.02)), level=0.35)
    return SoundEffect([*note_run(WOOD, "B5 F#5 D5 A4", gap=0.055, length=0.1), steam], peak=0.15)


def strike() -> SoundEffect:
    """Return the sound of a gauge spent on attack: a drum and a blade, and horns that leap upwards."""
    blow = [note(LOW_DRUM, "A2", 0.25), note(ANVIL, "E5", 0.2, level=0.6)]
    air = TimedSound(Noise(1200, 6000, 0.34, SwellEnvelope(0.7, 0.3)), level=0.45)
    call = note_run(HORN, "B3 F#4 B4", gap=0.07, length=0.18, start=0.03, level=0.7)
    return SoundEffect([*blow, air, *call, note(REED, "B4", 0.2, 0.16, 0.5, bend=12)], peak=0.26, wetness=0.2)


def shield() -> SoundEffect:
    """Return the sound of a gauge spent on defence: a deep bell, and a harp that settles downwards."""
    hum = note_run(BOWED_GLASS, "D5 A5", gap=0, length=0.5, level=0.3)
    settling = note_run(HARP, "A5 F#5 D5 A4 D4", gap=0.06, length=0.35, level=0.55)
    return SoundEffect([note(BELL, "D4", 0.7), *hum, *settling], peak=0.24, wetness=0.35)


def cancel() -> SoundEffect:
    """Return the sound of two attacks cancelling: two blades meet, and slide apart."""
    clash = [
        *note_run(ANVIL, "E6 A5", gap=0.012, length=0.4),
        TimedSound(Noise(3500, 9000, 0.11, PluckEnvelope(0.002))),
    ]
    apart = [TimedSound(Tone(GLASS, pitch("E6"), 0.3, bend), 0.05, 0.4, bend / 9) for bend in (-7, 7)]
    return SoundEffect([*clash, *apart], peak=0.24, wetness=0.3)


def hit() -> SoundEffect:
    """Return the crunch of an attack that arrives."""
    crunch = TimedSound(Noise(300, 2500, 0.2, PluckEnvelope(0.003)), level=1.3)
    blow = [note(LOW_DRUM, "E2", 0.4), note(STONE, "A3", 0.2, bend=-7, level=0.8)]
    return SoundEffect([crunch, *blow, *shards(5, 0.2, 0.15, seed=23)], peak=0.28, wetness=0.15)


def new_hall() -> SoundEffect:
    """Return the sound of a change of hall, like a great door opening.

    Its bare fourths and fifths suit both the tune that goes and the one that comes.
    """
    air = TimedSound(Noise(1200, 5000, 1.2, SwellEnvelope(0.45, 0.55)), level=0.25)
    sweep = note_run(HARP, "E3 A3 B3 E4 A4 B4 E5 A5", gap=0.06, length=0.5, level=0.55)
    beyond = [
        note(BELL, "E4", 1.3, start=0.5, level=0.7),
        *note_run(GLASS, "B5 E6", 0.04, 0.9, start=0.5, level=0.5),
    ]
    return SoundEffect([air, *sweep, *beyond], peak=0.24, wetness=0.5)


def defeat() -> SoundEffect:
    """Return the sound of a lost match: the winner's horns, sinking."""
    calls = [
        *note_run(HORN, "A4 F#4 E4", gap=0.26, length=0.3),
        *note_run(HORN, "D4 B3 A3", 0.26, 0.3, level=0.6),
    ]
    last = [note(HORN, name, 1, start=0.8, level=0.7, bend=-0.7) for name in ("B2", "F#3", "D4")]
    return SoundEffect([*calls, *last, note(LOW_DRUM, "B1", 0.8, start=0.8)], peak=0.24, wetness=0.35)
