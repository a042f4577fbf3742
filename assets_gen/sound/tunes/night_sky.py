"""Far Lights, the tune of the amethyst night sky."""

from assets_gen.sound.arrangement import InstrumentPreset, Part, Section, Tune
from assets_gen.sound.instruments import (
    BASS,
    CELESTA,
    GLASS,
    HARP,
    LOW_DRUM,
    MUSIC_BOX,
    PAD,
    SHAKER,
    STRINGS,
    VOICE,
)

_VOICE = InstrumentPreset(VOICE, level=0.125, pan=0, ring=0.3, holds=True)
_LOW_VOICE = InstrumentPreset(VOICE, level=0.06, pan=-0.35, ring=0.3, holds=True)
_CELESTA = InstrumentPreset(CELESTA, level=0.16, pan=0.15, ring=2.2)
_LEFT_STARS = InstrumentPreset(GLASS, level=0.07, pan=-0.85, ring=1.3)
_RIGHT_STARS = InstrumentPreset(GLASS, level=0.05, pan=0.85, ring=1.3)
_LEFT_SKY = InstrumentPreset(PAD, level=0.042, pan=-0.7, ring=4.4)
_RIGHT_SKY = InstrumentPreset(PAD, level=0.042, pan=0.7, ring=4.4)
_BASS = InstrumentPreset(BASS, level=0.155, pan=0, ring=3.9)
_HARP = InstrumentPreset(HARP, level=0.13, pan=-0.4, ring=0.6)
_PULSE = InstrumentPreset(BASS, level=0.215, pan=0.1, ring=0.35)
_DUST = InstrumentPreset(SHAKER, level=0.145, pan=0.5, ring=0.1)
_METEORS = InstrumentPreset(MUSIC_BOX, level=0.085, pan=0.5, ring=0.4)
_STRINGS = InstrumentPreset(STRINGS, level=0.065, pan=0.3, ring=0.1, holds=True)
_DRUM = InstrumentPreset(LOW_DRUM, level=0.19, pan=0, ring=0.35)
_DREAD = InstrumentPreset(STRINGS, level=0.13, pan=-0.2, ring=0.2)


def compose() -> Tune:
    """Return the tune, in G Lydian, in a floating five: A B A'.

    The motif climbs two fifths and drifts down to the mode's raised fourth, while the chords rock
    over one bass note. In B the bass climbs at last, under the celesta.
    """
    opening_chords = "G2 D3 B3 A4 | G2 E3 C#4 A4 |" * 2 + "B2 F#3 E4 A4 | F#2 E3 C#4 A4 |"
    opening = "G4 D5 A5:3 | F#5 E5 C#5:3 | G4 D5 B5:3 | A5 F#5 E5:3 | B4 F#5 C#6:2 D6 | C#6:2 A5 E5:2 |"
    question_chords = opening_chords + "E2 G3 D4 B4 | A2 E3 C#4 A4"
    question = opening + "G5 F#5 D5:2 B4 | C#5:2 E5:2 -"
    answer_chords = opening_chords + "G2 E3 C#4 A4 | G2 D3 B3 F#4"
    answer = opening + "E5 F#5 A5:2 C#5 | D5:4 -"
    shadow = (
        "-:2 D4 B4:2 | A4:3 E4:2 | -:2 G4 D5:2 | C#5:3 A4:2 | F#4:2 D5:3 | E5:2 C#5:3 | A4:3 E4:2 | B4:4 -"
    )
    climb_chords = """
        E2 G3 D4 B4 | F#2 A3 D4 A4 | G2 B3 D4 F#4 | A2 A3 C#4 E4 |
        B2 F#3 D4 B4 | F#2 E3 C#4 A4 | E2 G3 D4 B4 | A2 E3 C#4 A4"""
    climb = """
        B5:3 G5 E5 | A5:3 F#5 D5 | B5 D6 F#6:3 | E6:3 C#6 A5 |
        D6:3 B5 F#5 | C#6:3 A5 E5 | G5 B5 D6:2 F#6 | E6:3 C#6:2"""

    sky = [
        Part(_BASS, "0:5"),
        Part(_LEFT_SKY, "1+3:5"),
        Part(_RIGHT_SKY, "0'+2:5"),
        Part(_LEFT_STARS, "-:.5 2':2 3'':1.5 1'' | -:1.5 1'':2 2'':1.5"),
        Part(_RIGHT_STARS, "-:1.25 2':2 3'':1.5 1'':.25 | -:2.25 1'':2 2'':.75"),
    ]
    sections = [
        Section(question_chords, [Part(_VOICE, question), *sky]),
        Section(climb_chords, [Part(_CELESTA, climb), Part(_LOW_VOICE, "3:3 2:2"), *sky]),
        Section(answer_chords, [Part(_VOICE, answer), Part(_LOW_VOICE, shadow), *sky]),
    ]
    layers = [
        [Part(_HARP, "1:.25 2:.25 1':.25 3:.25 2':.5 3:.5 1':.5 " * 2)],
        [Part(_PULSE, "-:.5 0':.5 0:.5 0':.5 0':.5 " * 2), Part(_DUST, "x:.5 x:.25 x:.25 " * 5)],
        [
            Part(_METEORS, "2'':.25 3':.25 1'':.25 2':.25 3':.25 " * 4),
            Part(_STRINGS, "2+3:1.5 2+3:1.5 2+3 2'+3"),
            Part(_DRUM, "G1:1.5 D2:1.5 G1 D2"),
        ],
    ]
    urgency = [Part(_DRUM, "D2:.25 G1:.75 " * 5), Part(_DREAD, "0':.25 " * 20)]
    return Tune(sections, (3, 2), tempo=80, urgent_tempo=96, layers=layers, urgent_parts=urgency)
