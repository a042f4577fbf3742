"""Falling Light, the tune of the plain backdrop."""

from assets_gen.sound.arrangement import InstrumentPreset, Part, Section, Tune
from assets_gen.sound.instruments import (
    BASS,
    HARP,
    HORN,
    LOW_DRUM,
    MUSIC_BOX,
    PAD,
    SHAKER,
    SLAP,
    STONE,
    STRINGS,
    WOOD,
)
from assets_gen.sound.tunes import presets

_BASS = InstrumentPreset(BASS, level=0.145, pan=0, ring=0.9)
# A pad outlasts its bar a little, so that each chord melts into the next.
_PAD = InstrumentPreset(PAD, level=0.022, pan=0.3, ring=2.6)
_PULSE = InstrumentPreset(HARP, level=0.075, pan=0.5, ring=0.16)
_DRUM = InstrumentPreset(STONE, level=0.115, pan=0, ring=0.2)
_CLOCK = InstrumentPreset(WOOD, level=0.045, pan=-0.6, ring=0.05)
_SHAKER = InstrumentPreset(SHAKER, level=0.13, pan=0.4, ring=0.07)
_SPARKLE = InstrumentPreset(MUSIC_BOX, level=0.105, pan=-0.5, ring=0.4)
_KICK = InstrumentPreset(LOW_DRUM, level=0.16, pan=0, ring=0.25)
_SNARE = InstrumentPreset(SLAP, level=0.23, pan=-0.2, ring=0.12)
_STRINGS = InstrumentPreset(STRINGS, level=0.065, pan=-0.3, ring=0.05, holds=True)
_HORNS = InstrumentPreset(HORN, level=0.085, pan=0.4, ring=0.3)


def compose() -> Tune:
    """Return the tune, in B minor: A A' B C A'.

    The motif is a column: three notes falling through a chord, in a 3+3+2 rhythm that the bass
    shares. B climbs instead, round the circle of fifths, and C rests the ear with the motif slowed.
    """
    opening_chords = "B2 B3 D4 F#4 | G2 B3 D4 F#4 | A2 A3 C#4 E4 | F#2 A3 C#4 E4 | G2 B3 D4 G4 |"
    opening = """
        F#5:1.5 D5:1.5 B4 | -:.5 B4:.5 D5:.5 E5:.5 F#5 G5:.5 F#5:.5 |
        E5:1.5 C#5:1.5 A4 | -:.5 A4:.5 C#5:.5 D5:.5 E5 F#5:.5 E5:.5 |"""
    question_chords = opening_chords + "F#2 A3 D4 F#4 | E2 B3 D4 G4 | F#2 B3 C#4 F#4"
    question = opening + "D5:1.5 B4:1.5 G5 | A5:1.5 F#5:1.5 D5 | G5 F#5:.5 E5:.5 D5 E5 | C#5:3 -"
    answer_chords = opening_chords + "E2 B3 E4 G4 | F#2 A#3 C#4 E4 | B2 B3 D4 F#4"
    answer = opening + "D5:1.5 G5:1.5 B5 | B5:.5 A5:.5 G5 E5 G5 | F#5:1.5 E5:.5 C#5 A#4 | B4:3 -"
    descant = """
        -:2 F#6 D6 | B5:4 | -:2 E6 C#6 | A5:4 |
        B5:2 D6:2 | E6:3 D6 | C#6:4 | D6:1.5 B5:1.5 F#5"""
    climb_chords = """
        E2 B3 D4 G4 | A2 A3 C#4 G4 | D2 A3 C#4 F#4 | G2 B3 D4 F#4 |
        C#3 B3 E4 G4 | F#2 A#3 E4 F#4 | B2 B3 D4 F#4 | A2 A3 C#4 E4"""
    climb = """
        G5:1.5 A5:.5 B5:2 | C#6 B5:.5 A5:.5 E5:2 | F#5:1.5 G5:.5 A5:2 | B5 A5:.5 G5:.5 D5:2 |
        E5:1.5 F#5:.5 G5:2 | A#5 F#5:.5 E5:.5 C#5:2 | D5 F#5 B5 C#6 | D6 C#6 A5:2"""
    rest_chords = """
        G2 G3 B3 D4 | F#2 A3 D4 F#4 | E2 G3 B3 E4 | D2 F#3 B3 D4 |
        G2 G3 B3 D4 | E2 G3 B3 D4 | F#2 F#3 B3 C#4 | F#2 F#3 A#3 E4"""
    rest = """
        D5:2 B4:2 | A4:3 D5 | B4:2 G4:2 | F#4:3 A4 |
        B4:2 D5:2 | G5:2 E5 D5 | C#5:3 B4 | A#4 C#5 E5 G5"""
    echo = "-:4 | - A5:.5 F#5:.5 D5:2 | -:4 | - F#5:.5 D5:.5 B4:2 | -:4 | -:4 | - F#5:.5 B5:.5 C#6:2 | -:4"

    pad = Part(_PAD, "1+2+3:4")
    lilt = Part(_BASS, "0:1.5 0:1.5 0' | 0:1.5 0':1.5 0")
    offbeats = Part(presets.HARP, "-:.5 1:.5 2 3:.5 2 1:.5")
    ripple = Part(presets.HARP, "1:.5 2:.5 3:.5 1:.5 2:.5 3:.5 1':.5 3:.5")
    waves = Part(presets.HARP, "0':.5 1:.5 2:.5 3:.5 1':.5 3:.5 2:.5 1:.5")
    drone = Part(presets.LONG_BASS, "0:4")
    sections = [
        Section(question_chords, [Part(presets.CELESTA, question), offbeats, lilt, pad]),
        Section(answer_chords, [Part(presets.CELESTA, answer), ripple, lilt, pad]),
        Section(climb_chords, [Part(presets.MUSIC_BOX, climb), waves, Part(_BASS, "0:1.5 0:.5 0' 0"), pad]),
        Section(rest_chords, [Part(presets.SOLO_HARP, rest), Part(presets.DESCANT, echo), drone, pad]),
        Section(
            answer_chords, [Part(presets.CELESTA, answer), Part(presets.DESCANT, descant), ripple, lilt, pad]
        ),
    ]
    layers = [
        [Part(_SHAKER, "x:.5 " * 8), Part(_SPARKLE, "-:.5 1'':1 2'':1 3'':1 2'':.5")],
        [Part(_KICK, "B1:1.5 B1:1.5 B1"), Part(_SNARE, "- x - x"), Part(_STRINGS, "1+3:1.5 1+3:1.5 1+3")],
        [Part(_HORNS, "-:.5 2+1':1.5 2+1':.5 2+1':1.5"), Part(_SPARKLE, "3':.75 1':.25 2':.75 3':.25 " * 2)],
    ]
    urgency = [
        Part(_PULSE, "3':.25 1':.25 2':.25 1':.25 " * 4),
        Part(_DRUM, "0' 0' 0' 0':.75 0':.25"),
        Part(_CLOCK, "-:.5 F#6:.5 -:.5 B5:.5 " * 2),
    ]
    return Tune(
        sections, metre=(1, 1, 1, 1), tempo=108, urgent_tempo=126, layers=layers, urgent_parts=urgency
    )
