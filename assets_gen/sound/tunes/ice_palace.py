"""Hall of Mirrors, the tune of the diamond ice palace."""

from assets_gen.sound.arrangement import InstrumentPreset, Part, Section, Tune
from assets_gen.sound.instruments import (
    BASS,
    CELESTA,
    GLASS,
    HARP,
    HORN,
    ICICLE,
    LOW_DRUM,
    PAD,
    SHAKER,
    SLAP,
    STRINGS,
)

_ICICLE = InstrumentPreset(ICICLE, level=0.145, pan=0.15, ring=0.8)
_VIOLINS = InstrumentPreset(STRINGS, level=0.115, pan=0.1, ring=0.08, holds=True)
_CELLOS = InstrumentPreset(STRINGS, level=0.046, pan=-0.3, ring=0.08, holds=True)
_RUNNING = InstrumentPreset(CELESTA, level=0.065, pan=-0.5, ring=0.3)
_GLITTER = InstrumentPreset(GLASS, level=0.037, pan=0.65, ring=0.3)
_BASS = InstrumentPreset(BASS, level=0.135, pan=0, ring=0.45)
_FROST = InstrumentPreset(PAD, level=0.02, pan=0.3, ring=1.6)
_SLEET = InstrumentPreset(SHAKER, level=0.13, pan=-0.4, ring=0.06)
_DRUM = InstrumentPreset(LOW_DRUM, level=0.155, pan=0, ring=0.25)
_CRACK = InstrumentPreset(SLAP, level=0.19, pan=0.25, ring=0.1)
_HARP = InstrumentPreset(HARP, level=0.095, pan=0.45, ring=0.25)
_HORNS = InstrumentPreset(HORN, level=0.09, pan=-0.35, ring=0.2)
_SPLINTERS = InstrumentPreset(ICICLE, level=0.08, pan=-0.7, ring=0.14)
_DREAD = InstrumentPreset(STRINGS, level=0.115, pan=-0.2, ring=0.2)


def compose() -> Tune:
    """Return the tune, in B Dorian, in a racing nine-eight: A A' B A' C B A'.

    The motif skips up to the third, and slips down through the mode's bright sixth. In B the violins
    glide over the running quavers, and C is all falling icicles.
    """
    opening_chords = "B2 B3 D4 F#4 | B2 B3 E4 G#4 |" * 2 + "D3 A3 D4 F#4 | C#3 A3 E4 A4 |"
    opening = """
        B5:2 F#5 B5:2 C#6 D6:3 | E6 D6 B5 G#5:3 E5:3 | B5:2 F#5 B5:2 C#6 D6:2 F#6 | G#6 F#6 E6 B5:6 |
        A6:2 F#6 D6:2 E6 F#6:3 | E6:2 C#6 A5:2 B5 C#6:3 |"""
    question_chords = opening_chords + "G#2 B3 E4 G#4 | F#2 A3 C#4 F#4"
    question = opening + "B5:2 G#5 E5:2 G#5 B5:3 | C#6:6 A5:3"
    answer_chords = opening_chords + "F#2 A3 C#4 F#4 | B2 B3 D4 F#4"
    answer = opening + "A5 C#6 E6 F#6:3 C#6:3 | B5:9"
    under = (
        "D5:6 B4:3 | G#4:6 B4:3 | D5:6 B4:3 | E5:6 G#4:3 | F#4:3 A4:3 D5:3 | A4:6 E5:3 | C#5:6 A4:3 | D5:9"
    )
    glide_chords = """
        D2 A3 D4 F#4 | E2 G#3 B3 E4 | F#2 A3 C#4 F#4 | A2 A3 C#4 E4 |
        D2 A3 D4 F#4 | E2 B3 E4 G#4 | C#2 C#4 E4 G#4 | F#2 A3 C#4 F#4"""
    glide = """
        F#5:6 A5:3 | G#5:6 B5:3 | A5:3 C#6:3 A5:3 | E5:9 |
        F#5:6 A5:3 | G#5:3 B5:6 | E6:3 C#6:3 G#5:3 | A5:3 C#6:6"""
    fall_chords = """
        B2 B3 D4 F#4 | A2 A3 C#4 E4 | G#2 B3 E4 G#4 | F#2 A3 C#4 F#4 |
        D2 A3 D4 F#4 | E2 G#3 B3 E4 | F#2 A3 C#4 F#4 | A2 A3 C#4 E4"""
    fall = """
        D6 B5 F#5 D6 B5 F#5 D5:3 | C#6 A5 E5 C#6 A5 E5 C#5:3 |
        B5 G#5 E5 B5 G#5 E5 B4:3 | A5 F#5 C#5 F#5 A5 C#6 F#6:3 |
        F#6 D6 A5 F#6 D6 A5 F#5:3 | G#6 E6 B5 G#6 E6 B5 G#5:3 |
        A6 F#6 C#6 A6 F#6 C#6 A5:3 | C#6 E6 A6 E6 C#6 A5 E5:3"""

    floor = [Part(_BASS, "0:2 0 0':2 0 0:2 0'"), Part(_FROST, "1+2+3:9")]
    running = [Part(_RUNNING, "1 3 1' 2 3 1' 3 2' 1'"), *floor]
    glitter = Part(_GLITTER, "-:6 3'' 2'' 1'' | -:3 1'' 2'' 3'' 1''' 3'' 2''")
    bridge = Section(glide_chords, [Part(_VIOLINS, glide), glitter, *running])
    reprise = Section(answer_chords, [Part(_ICICLE, answer), Part(_CELLOS, under), *running])
    sections = [
        Section(question_chords, [Part(_ICICLE, question), *running]),
        Section(answer_chords, [Part(_ICICLE, answer), glitter, *running]),
        bridge,
        reprise,
        Section(fall_chords, [Part(_ICICLE, fall), Part(_CELLOS, "3:9"), *floor]),
        bridge,
        reprise,
    ]
    layers = [
        [Part(_SLEET, "x " * 9), Part(_HARP, "3' 2' 1' " * 3)],
        [Part(_DRUM, "B1:3 B1:3 B1:2 F#2"), Part(_CRACK, "-:3 x:3 x:3 | -:3 x:3 x x x")],
        [Part(_HORNS, "1+3:2 1+3:2 2+3:2 1+3:3"), Part(_SPLINTERS, "1'':.5 2'':.5 3'':.5 " * 6)],
    ]
    urgency = [Part(_DREAD, "0 0' 0 " * 3), Part(_DRUM, "- F#1:2 " * 3)]
    return Tune(sections, (3, 3, 3), tempo=402, urgent_tempo=456, layers=layers, urgent_parts=urgency)
