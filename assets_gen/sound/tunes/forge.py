"""Three Blows, the tune of the ruby forge."""

from assets_gen.sound.arrangement import InstrumentPreset, Part, Section, Tune
from assets_gen.sound.instruments import (
    ANVIL,
    BASS,
    BREATH,
    HORN,
    LOW_DRUM,
    LUTE,
    PAD,
    SHAKER,
    SLAP,
    STONE,
    STRINGS,
)

_HORN = InstrumentPreset(HORN, level=0.16, pan=0.1, ring=0.02, holds=True)
_SECOND_HORN = InstrumentPreset(HORN, level=0.075, pan=-0.4, ring=0.02, holds=True)
_SOLO_ANVIL = InstrumentPreset(ANVIL, level=0.21, pan=0.2, ring=0.8)
_ANVIL = InstrumentPreset(ANVIL, level=0.145, pan=0.5, ring=0.35)
_SMALL_ANVIL = InstrumentPreset(ANVIL, level=0.165, pan=-0.6, ring=0.13)
_BASS = InstrumentPreset(BASS, level=0.16, pan=0, ring=0.3)
_DRUM = InstrumentPreset(LOW_DRUM, level=0.21, pan=0, ring=0.35)
_GLOW = InstrumentPreset(PAD, level=0.031, pan=-0.3, ring=2.1)
_BELLOWS = InstrumentPreset(BREATH, level=0.044, pan=-0.5, ring=0.9)
_SPARKS = InstrumentPreset(SHAKER, level=0.145, pan=0.3, ring=0.06)
_SNARE = InstrumentPreset(SLAP, level=0.205, pan=-0.1, ring=0.13)
_TOMS = InstrumentPreset(STONE, level=0.18, pan=0.3, ring=0.16)
_RIFF = InstrumentPreset(LUTE, level=0.155, pan=-0.5, ring=0.2)
_TRUMPETS = InstrumentPreset(HORN, level=0.12, pan=0.5, ring=0.16)
_DREAD = InstrumentPreset(STRINGS, level=0.1, pan=-0.2, ring=0.18)


def compose() -> Tune:
    """Return the tune, in E minor, in a driving four: A A' B C A'.

    The motif is three blows on one note and a leap, which is wider each time. B draws breath in long
    notes, and in C the anvil takes the motif while the horn answers.
    """
    opening_chords = "E2 G3 B3 E4 | E2 G3 B3 E4 | C2 G3 C4 E4 | D2 F#3 A3 D4 |"
    opening = """
        E4:.75 E4:.75 E4:.5 B4:2 | A4:.5 G4:.5 F#4:.5 G4:.5 E4:2 |
        E4:.75 E4:.75 E4:.5 C5:2 | B4:.5 A4:.5 G4:.5 A4:.5 F#4:2 | G4:.75 G4:.75 G4:.5 E5:2 |"""
    question_chords = opening_chords + "E2 G3 B3 E4 | G2 G3 B3 D4 | A2 A3 C4 E4 | B1 F#3 B3 D4"
    question = opening + "D5:.5 C5:.5 B4:.5 A4:.5 B4 D5 | C5:1.5 B4:.5 A4 E4 | F#4:3 -"
    answer_chords = opening_chords + "C2 G3 C4 E4 | A1 A3 C4 E4 | B1 F#3 B3 D4 | E2 G3 B3 E4"
    answer = opening + "E5:.5 D5:.5 C5:.5 B4:.5 A4 C5 | B4:1.5 A4:.5 F#4 D4 | E4:3 -"
    second = """
        B3:.75 B3:.75 B3:.5 G4:2 | -:2 G3:.75 A3:.75 B3:.5 | C4:.75 C4:.75 C4:.5 E4:2 | D4:2 A3:2 |
        E4:.75 E4:.75 E4:.5 G4:2 | A4 E4 C4 E4 | D4:2 B3:2 | G3:.75 G3:.75 G3:.5 B3:2"""
    breath_chords = """
        C2 G3 C4 E4 | B1 G3 B3 D4 | A1 A3 C4 E4 | E2 G3 B3 E4 |
        C2 G3 C4 E4 | D2 F#3 A3 D4 | G2 G3 B3 D4 | B1 F#3 B3 D4"""
    breath = """
        E5:3 G5 | D5:3 B4 | C5:1.5 D5:.5 E5 A4 | B4:3 G4 |
        E5:3 G5 | F#5:1.5 E5:.5 D5 A4 | B4 D5 G5:2 | F#5:3 -"""
    smith_chords = opening_chords + "E2 G3 B3 E4 | G2 G3 B3 D4 | C2 G3 C4 E4 | D2 F#3 A3 D4"
    smith = """
        E5:.75 E5:.75 E5:.5 B5:2 | -:4 | E5:.75 E5:.75 E5:.5 C6:2 | -:4 |
        G5:.75 G5:.75 G5:.5 E6:2 | -:4 |
        E6:.75 C6:.75 G5:.5 E6:.75 C6:.75 G5:.5 | F#5:.75 F#5:.75 F#5:.5 D6:2"""
    reply = """
        -:2 G4:2 | B4:.5 A4:.5 G4:.5 A4:.5 B4:2 | -:2 G4:2 | A4:.5 G4:.5 F#4:.5 G4:.5 A4:2 |
        -:2 B4:2 | D5:.5 C5:.5 B4:.5 C5:.5 D5:2 | E5:2 G4:2 | F#4:2 A4 F#4"""

    blows = Part(_ANVIL, "- B5 - B5 | - B5 - B5:.5 E6:.5")
    glow = Part(_GLOW, "1+2+3:4")
    bass = Part(_BASS, "0:.5 0':.5 0:.5 0:.5 0':.5 0:.5 0:.5 0':.5")
    engine = [bass, glow, Part(_DRUM, "E2:.75 E2:.75 E2:.5 B1:2 | E2:1.5 E2:.5 B1 B1:.5 B1:.5")]
    half_time = [bass, glow, Part(_DRUM, "E2:3.5 B1:.5"), Part(_ANVIL, "-:2 B5:2"), Part(_BELLOWS, "-:2 x:2")]
    sections = [
        Section(question_chords, [Part(_HORN, question), blows, *engine]),
        Section(answer_chords, [Part(_HORN, answer), blows, Part(_BELLOWS, "-:4 | -:2 x:2"), *engine]),
        Section(breath_chords, [Part(_HORN, breath), *half_time]),
        Section(smith_chords, [Part(_SOLO_ANVIL, smith), Part(_HORN, reply), *engine]),
        Section(answer_chords, [Part(_HORN, answer), Part(_SECOND_HORN, second), blows, *engine]),
    ]
    layers = [
        [Part(_SPARKS, "x:.5 x:.25 x:.25 " * 4), Part(_SMALL_ANVIL, "-:.5 3'':.5 -:.5 2'':.25 2'':.25 " * 2)],
        [
            Part(_SNARE, "- x - x | - x -:.5 x:.5 x:.5 x:.5"),
            Part(_RIFF, "1':.5 2':.25 1':.25 3':.5 2':.5 " * 2),
        ],
        [
            Part(_TRUMPETS, "-:.5 1'+3':.75 1'+3':.75 -:.5 2'+3':.75 2'+3':.75"),
            Part(_TOMS, "-:.5 B3:.25 B3:.25 G3:.5 G3:.5 -:.5 E3:.25 E3:.25 B2:.5 B2:.5"),
        ],
    ]
    urgency = [Part(_DREAD, "0':.25 " * 16), Part(_TOMS, "-:.5 E2:.5 " * 4)]
    return Tune(sections, (1, 1, 1, 1), tempo=132, urgent_tempo=150, layers=layers, urgent_parts=urgency)
