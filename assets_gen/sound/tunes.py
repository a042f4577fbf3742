"""The tunes. `score.Part` explains the notation."""

from assets_gen.sound.instruments import BASS, CELESTA, HARP, MUSIC_BOX, PAD, STONE, WOOD
from assets_gen.sound.score import Musician, Part, Section, Tune

_MUSIC_BOX = Musician(MUSIC_BOX, level=0.195, pan=0.1, ring=1.7)
_CELESTA = Musician(CELESTA, level=0.18, pan=0.1, ring=1.3)
_DESCANT = Musician(MUSIC_BOX, level=0.065, pan=0.55, ring=1.7)
_SOLO_HARP = Musician(HARP, level=0.205, pan=-0.15, ring=1.7)
_HARP = Musician(HARP, level=0.085, pan=-0.45, ring=1.0)
_LONG_BASS = Musician(BASS, level=0.15, pan=0, ring=2.1)
_BASS = Musician(BASS, level=0.16, pan=0, ring=0.9)
# A pad outlasts its bar a little, so that each chord melts into the next.
_PAD = Musician(PAD, level=0.025, pan=0.3, ring=2.6)
_PULSE = Musician(HARP, level=0.085, pan=0.5, ring=0.16)
_DRUM = Musician(STONE, level=0.13, pan=0, ring=0.2)
_CLOCK = Musician(WOOD, level=0.05, pan=-0.6, ring=0.05)


def shop_window() -> Tune:
    """The menu's music-box waltz in D major: A A' B A' and a coda.

    The motif leaps a sixth and steps back, over a bass that walks down the scale.
    The middle section turns it upside down, in B minor.
    """
    descent = "D3 A3 D4 F#4 | C#3 A3 C#4 F#4 | B2 B3 D4 G4 | A2 A3 D4 F#4 | G2 B3 E4 G4 | F#2 A3 D4 A4"
    question_chords = descent + "| E2 B3 D4 G4 | A2 A3 C#4 E4"
    question = """
        A4 F#5:1.5 E5:.5 | D5 C#5 A4 | B4 G5:1.5 F#5:.5 | E5 D5:2 |
        E5 B5:1.5 A5:.5 | A5 F#5 D5 | G5 F#5:.5 E5:.5 D5 | E5:2 -"""
    answer_chords = descent + "| A2 G3 C#4 E4 | D2 F#3 A3 D4"
    answer = """
        A4 F#5:1.5 E5:.5 | D5:.5 E5:.5 C#5 A4 | B4 G5:1.5 A5:.5 | G5 F#5:2 |
        E5 B5:1.5 C#6:.5 | D6:1.5 A5:.5 F#5 | G5 E5 C#5 | D5:3"""
    descant = "-:2 A5 | A5:2 C#6 | D6:3 | -:1.5 A5:.5 D6 | E6:3 | F#6:2 D6 | E6:2 A5 | F#5 A5 D6"
    middle_chords = """
        B2 B3 D4 F#4 | F#2 A3 C#4 F#4 | G2 B3 D4 G4 | D2 A3 D4 F#4 |
        E2 B3 E4 G4 | F#2 A3 D4 F#4 | G#2 B3 D4 E4 | A2 G3 C#4 E4"""
    middle = """
        D6 F#5:1.5 G5:.5 | A5:2 C#6 | B5 D5:1.5 E5:.5 | F#5:2 A5 |
        G5 B4:1.5 D5:.5 | F#5 A5 D6 | D6:1.5 B5:.5 G#5 | A5:2 G5:.5 E5:.5"""
    coda_chords = "D2 G3 B3 D4 | D2 G3 Bb3 E4 | D2 F#3 A3 D4 | A2 G3 C#4 E4"
    coda = "D4 B4:1.5 A4:.5 | G4 Bb4 E5 | F#5:2 D5 | E5 C#5:2"

    ground = [Part(_LONG_BASS, "0:3"), Part(_PAD, "1+2+3:3")]
    waltz = Part(_HARP, "- 1+2 2+3 | - 1+3 2")
    ripple = Part(_HARP, "-:.5 1:.5 2:.5 3:.5 2:.5 1:.5 | -:.5 1:.5 2:.5 3:.5 1'")
    sections = [
        Section(question_chords, [Part(_MUSIC_BOX, question), waltz, *ground]),
        Section(answer_chords, [Part(_MUSIC_BOX, answer), ripple, *ground]),
        Section(middle_chords, [Part(_CELESTA, middle), Part(_HARP, "0':.5 1:.5 2:.5 3:1.5"), *ground]),
        Section(answer_chords, [Part(_MUSIC_BOX, answer), Part(_DESCANT, descant), ripple, *ground]),
        Section(coda_chords, [Part(_SOLO_HARP, coda), *ground]),
    ]
    return Tune(sections, beats_per_bar=3, tempo=88, urgent_tempo=88)


def falling_light() -> Tune:
    """The play theme in B minor: A A' B C A'.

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
    offbeats = Part(_HARP, "-:.5 1:.5 2 3:.5 2 1:.5")
    ripple = Part(_HARP, "1:.5 2:.5 3:.5 1:.5 2:.5 3:.5 1':.5 3:.5")
    waves = Part(_HARP, "0':.5 1:.5 2:.5 3:.5 1':.5 3:.5 2:.5 1:.5")
    sections = [
        Section(question_chords, [Part(_CELESTA, question), offbeats, lilt, pad]),
        Section(answer_chords, [Part(_CELESTA, answer), ripple, lilt, pad]),
        Section(climb_chords, [Part(_MUSIC_BOX, climb), waves, Part(_BASS, "0:1.5 0:.5 0' 0"), pad]),
        Section(rest_chords, [Part(_SOLO_HARP, rest), Part(_DESCANT, echo), Part(_LONG_BASS, "0:4"), pad]),
        Section(answer_chords, [Part(_CELESTA, answer), Part(_DESCANT, descant), ripple, lilt, pad]),
    ]
    urgency = [
        Part(_PULSE, "3':.25 1':.25 2':.25 1':.25 " * 4),
        Part(_DRUM, "0' 0' 0' 0':.75 0':.25"),
        Part(_CLOCK, "-:.5 F#6:.5 -:.5 B5:.5 " * 2),
    ]
    return Tune(sections, beats_per_bar=4, tempo=108, urgent_tempo=126, urgent_parts=urgency)
