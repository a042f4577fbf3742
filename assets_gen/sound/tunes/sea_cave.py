"""Slow Water, the tune of the sapphire sea cave."""

from assets_gen.sound.arrangement import InstrumentPreset, Part, Section, Tune
from assets_gen.sound.instruments import (
    BASS,
    BELL,
    DROP,
    GLASS,
    HAND_DRUM,
    HARP,
    LOW_DRUM,
    PAD,
    STALACTITE,
    STRINGS,
    SURF,
)

_STALACTITE = InstrumentPreset(STALACTITE, level=0.205, pan=0.15, ring=2)
_ECHO = InstrumentPreset(STALACTITE, level=0.065, pan=-0.7, ring=2)
_SOLO_BELL = InstrumentPreset(BELL, level=0.245, pan=0.1, ring=2.8)
_DEEP_BELL = InstrumentPreset(BELL, level=0.19, pan=-0.1, ring=3.6)
_NEAR_DROP = InstrumentPreset(DROP, level=0.17, pan=-0.55, ring=0.25)
_FAR_DROP = InstrumentPreset(DROP, level=0.1, pan=0.7, ring=0.25)
_WATER = InstrumentPreset(PAD, level=0.04, pan=-0.25, ring=3.6)
_SURF = InstrumentPreset(SURF, level=0.07, pan=0.4, ring=2.8)
_RIPPLE = InstrumentPreset(HARP, level=0.115, pan=0.45, ring=0.7)
_POT = InstrumentPreset(HAND_DRUM, level=0.18, pan=-0.3, ring=0.25)
_BASS = InstrumentPreset(BASS, level=0.17, pan=0, ring=0.8)
_GLINT = InstrumentPreset(GLASS, level=0.09, pan=-0.5, ring=0.4)
_SWELL = InstrumentPreset(STRINGS, level=0.06, pan=0.3, ring=0.1, holds=True)
_HEART = InstrumentPreset(LOW_DRUM, level=0.205, pan=0, ring=0.35)
_DREAD = InstrumentPreset(STRINGS, level=0.115, pan=-0.2, ring=0.22)


def compose() -> Tune:
    """Return the tune, in D Mixolydian, in a slow six-eight: A B A' and a coda.

    The motif drips: it falls a fourth, and rises a step. In B the bells sing, and in the coda the cave
    echoes the motif over one held bass note.
    """
    opening_chords = "D2 A3 D4 F#4 | D2 G3 C4 E4 | D2 A3 D4 F#4 | A2 A3 C4 E4 | G2 B3 D4 G4 | E2 B3 E4 G4 |"
    opening = "A5:2 E5 F#5:3 | G5:2 D5 E5:3 | F#5:2 A5 D6:2 B5 | C6:2 G5 A5:3 | B5:2 F#5 G5:3 |"
    question_chords = opening_chords + "C2 G3 C4 E4 | A2 A3 C4 E4"
    question = opening + "G5:2 D5 E5:3 | E5:2 G5 D5:2 C5 | E5:5 -"
    answer_chords = opening_chords + "C2 G3 C4 E4 | D2 F#3 A3 D4"
    answer = opening + "G5:2 B5 E5:3 | G5:2 E5 C5:2 E5 | D5:5 -"
    echo = "-:4 A4:2 | -:4 G4:2 | -:3 F#5:3 | -:4 E5:2 | -:4 D5:2 | -:3 G5:3 | -:3 G4:3 | -:2 A5 E5 F#5:2"
    bell_chords = """
        B2 B3 D4 F#4 | G2 B3 D4 G4 | E2 B3 E4 G4 | A2 A3 C4 E4 |
        B2 B3 D4 F#4 | G2 B3 D4 G4 | C3 C4 E4 G4 | A2 C4 E4 A4"""
    bells = "D5:3 B4:3 | D5:4 B4:2 | G4:3 B4:3 | C5:4 A4:2 | F#4:3 D5:3 | B4:3 G5:3 | E5:4 G4:2 | C5:3 E5:3"
    coda_chords = "D2 A3 D4 F#4 | D2 G3 C4 E4 | D2 G3 B3 D4 | D2 A3 C4 E4"
    coda = "A4:2 E4 F#4:3 | G4:2 D4 E4:3 | D5:2 A4 B4:3 | C5:3 E5:3"
    coda_echo = "-:3 A5:2 E5 | -:3 G5:2 D5 | -:3 D6:2 A5 | -:2 A5:2 C6:2"

    cave = [
        Part(_DEEP_BELL, "0':6"),
        Part(_WATER, "1+2+3:6"),
        Part(_SURF, "- x:5 | -:6"),
        Part(_NEAR_DROP, "- 2'':3.5 1'':1.5 | -:4 3'':2 | -:1.5 1'':3.5 2'' | - 3'':3 2'':.5 1'':1.5"),
        Part(_FAR_DROP, "-:1.5 2'':3.5 1'' | -:4.5 3'':1.5 | -:2 1'':3.5 2'':.5 | -:1.5 3'':4 1'':.5"),
    ]
    sections = [
        Section(question_chords, [Part(_STALACTITE, question), *cave]),
        Section(bell_chords, [Part(_SOLO_BELL, bells), *cave]),
        Section(answer_chords, [Part(_STALACTITE, answer), Part(_ECHO, echo), *cave]),
        Section(coda_chords, [Part(_STALACTITE, coda), Part(_ECHO, coda_echo), *cave]),
    ]
    layers = [
        [Part(_RIPPLE, "1:.5 2:.5 3:.5 1':.5 2':.5 1':.5 3:.5 2:.5 3:.5 1':.5 3:.5 2:.5")],
        [Part(_POT, "D3 A3:.5 A3:.5 D4 D3 A3 D4:.5 A3:.5"), Part(_BASS, "-:2 0' 0:2 0'")],
        [Part(_GLINT, "3'':.5 2'':.5 1'':.5 " * 4), Part(_SWELL, "1'+3:2 1'+3 2'+3:2 2'+3")],
    ]
    urgency = [Part(_HEART, "D2:.5 A1:2.5 D2:.5 A1:2.5"), Part(_DREAD, "0':.5 " * 12)]
    return Tune(sections, (3, 3), tempo=126, urgent_tempo=152, layers=layers, urgent_parts=urgency)
