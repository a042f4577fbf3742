"""Long Shadows, the tune of the topaz desert."""

from assets_gen.sound.arrangement import InstrumentPreset, Part, Section, Tune
from assets_gen.sound.instruments import (
    BASS,
    HAND_DRUM,
    ICICLE,
    LOW_DRUM,
    LUTE,
    PAD,
    PIPE,
    SHAKER,
    SLAP,
    STRINGS,
)

_LUTE = InstrumentPreset(LUTE, level=0.24, pan=0.1, ring=0.8)
_SECOND_LUTE = InstrumentPreset(LUTE, level=0.09, pan=-0.5, ring=0.6)
_PIPE = InstrumentPreset(PIPE, level=0.12, pan=0.25, ring=0.04, holds=True)
_FAR_PIPE = InstrumentPreset(PIPE, level=0.043, pan=0.55, ring=0.04, holds=True)
_BASS = InstrumentPreset(BASS, level=0.13, pan=0, ring=1.2)
_HAZE = InstrumentPreset(PAD, level=0.032, pan=0.3, ring=2.4)
_DRUM_CENTRE = InstrumentPreset(HAND_DRUM, level=0.18, pan=-0.1, ring=0.3)
_DRUM_RIM = InstrumentPreset(HAND_DRUM, level=0.135, pan=0.4, ring=0.07)
_SLAP = InstrumentPreset(SLAP, level=0.21, pan=0.4, ring=0.05)
_JINGLES = InstrumentPreset(SHAKER, level=0.11, pan=-0.55, ring=0.08)
_FINGER_CYMBALS = InstrumentPreset(ICICLE, level=0.1, pan=0.6, ring=0.5)
_ZITHER = InstrumentPreset(LUTE, level=0.115, pan=0.55, ring=0.25)
_CLAPS = InstrumentPreset(SLAP, level=0.195, pan=-0.35, ring=0.1)
_FRAME_DRUM = InstrumentPreset(LOW_DRUM, level=0.15, pan=0.1, ring=0.3)
_FIDDLES = InstrumentPreset(STRINGS, level=0.055, pan=-0.3, ring=0.03, holds=True)
_DREAD = InstrumentPreset(STRINGS, level=0.105, pan=-0.2, ring=0.2)


def compose() -> Tune:
    """Return the tune, in F♯ Phrygian, in a limping seven-eight (3+2+2): A A' B C A'.

    The lute's motif turns about one note, and sinks a step each bar. A reed pipe sings B, and in C the
    lute wanders low over a drone.
    """
    opening_chords = """
        F#2 A3 C#4 F#4 | G2 B3 D4 G4 | F#2 A3 C#4 F#4 | E2 G3 B3 E4 |
        B2 F#3 B3 D4 | G2 G3 B3 D4 | E2 G3 B3 E4 | F#2 F#3 A3 C#4"""
    opening = """
        C#5:2 D5:.5 C#5:.5 B4 A4 C#5:2 | B4:2 C#5:.5 B4:.5 A4 G4 B4:2 |
        A4:2 B4:.5 A4:.5 G4 F#4 G4 A4 | B4:3 G4:2 E4:2 | F#4 B4 C#5 D5:2 F#5:2 | E5 D5 C#5 D5:2 B4:2 |"""
    question = opening + "E5 D5 C#5 B4:2 G4:2 | C#5:.5 C#5:.5 C#5:.5 C#5:.5 C#5 C#5:2 A4 B4"
    answer = opening + "G4 A4 B4 A4:.5 G4:.5 F#4 E4 G4 | F#4:3 F#4:2 F#3:2"
    descant = "F#5:7 | D5:5 E5:2 | F#5:3 A5:4 | G5:7 | D5:3 B4:4 | G5:7 | E5:3 B4:4 | C#5:3 A4:3 -"
    song_chords = """
        D2 A3 D4 F#4 | A2 A3 C#4 E4 | B2 B3 D4 F#4 | F#2 A3 C#4 F#4 |
        G2 B3 D4 G4 | D2 A3 D4 F#4 | E2 B3 E4 G4 | G2 G3 B3 D4"""
    song = """
        F#5:5 E5 D5 | E5:3 C#5:4 | D5:5 C#5 B4 | C#5:3 A4:3 - |
        B4:3 D5:2 G5:2 | F#5:3 A5:2 F#5:2 | G5:2 F#5 E5:2 F#5 E5 | D5:3 B4:3 -"""
    drone_chords = "F#2 F#3 A3 C#4 | F#2 G3 B3 D4 |" * 3 + "E2 G3 B3 E4 | G2 G3 B3 D4"
    wander = """
        F#3 F#3 A3 C#4:2 B3 A3 | B3:.5 B3:.5 B3:.5 B3:.5 B3 D4:2 B3 G3 |
        A3 A3 C#4 F#4:2 E4 C#4 | D4:.5 D4:.5 D4:.5 D4:.5 D4 G4:2 D4 B3 |
        C#4 F#4 G4 A4:2 G4 F#4 | B4:.5 B4:.5 B4:.5 B4:.5 B4 D5:2 B4 A4 |
        G4:.5 A4:.5 B4:.5 C#5:.5 D5 E5:2 B4 G4 | D4:.5 E4:.5 F#4:.5 G4:.5 A4 B4:4"""

    caravan = [
        Part(_BASS, "0:3 0':2 0:2 | 0:5 0':2"),
        Part(_HAZE, "1+2+3:7"),
        Part(_DRUM_CENTRE, "F#2:3 B2:4 | F#2:2 F#2 B2:4"),
        Part(_DRUM_RIM, "- F#4 F#4:2 F#4 C#5 F#4 | - F#4:3 F#4:.5 F#4:.5 C#5 F#4:.5 F#4:.5"),
        Part(_SLAP, "-:2 x:3 x:2"),
    ]
    picking = Part(_SECOND_LUTE, "1 2 3 1 3 2 3")
    sections = [
        Section(opening_chords, [Part(_LUTE, question), *caravan]),
        Section(opening_chords, [Part(_LUTE, answer), picking, *caravan]),
        Section(song_chords, [Part(_PIPE, song), picking, *caravan]),
        Section(drone_chords, [Part(_LUTE, wander), *caravan]),
        Section(opening_chords, [Part(_LUTE, answer), Part(_FAR_PIPE, descant), picking, *caravan]),
    ]
    layers = [
        [
            Part(_JINGLES, "x x:.5 x:.5 x " + "x x:.5 x:.5 " * 2),
            Part(_FINGER_CYMBALS, "3'' 2'':2 3'':2 2'':2"),
        ],
        [
            Part(_ZITHER, "3':.5 2':.5 1':.5 " * 2 + "3':.5 2':.5 1':.5 2':.5 " * 2),
            Part(_CLAPS, "-:3 x:2 x:2"),
        ],
        [Part(_FIDDLES, "1'+3':2 2' 1'+3':2 2'+3':2"), Part(_FRAME_DRUM, "- B1 B1:2 F#2:2 B1:.5 B1:.5")],
    ]
    urgency = [Part(_DREAD, "0':.5 " * 14), Part(_FRAME_DRUM, "F#1:3 F#1:2 F#1:2")]
    return Tune(sections, (3, 2, 2), tempo=208, urgent_tempo=244, layers=layers, urgent_parts=urgency)
