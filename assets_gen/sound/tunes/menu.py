"""Shop Window, the tune of the title and the menus."""

from assets_gen.sound.arrangement import InstrumentPreset, Part, Section, Tune
from assets_gen.sound.instruments import PAD
from assets_gen.sound.tunes import presets

# A pad outlasts its bar a little, so that each chord melts into the next.
_PAD = InstrumentPreset(PAD, level=0.023, pan=0.3, ring=2.6)


def compose() -> Tune:
    """Return the tune, a music-box waltz in D major: A A' B A' and a coda.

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

    ground = [Part(presets.LONG_BASS, "0:3"), Part(_PAD, "1+2+3:3")]
    waltz = Part(presets.HARP, "- 1+2 2+3 | - 1+3 2")
    ripple = Part(presets.HARP, "-:.5 1:.5 2:.5 3:.5 2:.5 1:.5 | -:.5 1:.5 2:.5 3:.5 1'")
    rise = Part(presets.HARP, "0':.5 1:.5 2:.5 3:1.5")
    sections = [
        Section(question_chords, [Part(presets.MUSIC_BOX, question), waltz, *ground]),
        Section(answer_chords, [Part(presets.MUSIC_BOX, answer), ripple, *ground]),
        Section(middle_chords, [Part(presets.CELESTA, middle), rise, *ground]),
        Section(
            answer_chords, [Part(presets.MUSIC_BOX, answer), Part(presets.DESCANT, descant), ripple, *ground]
        ),
        Section(coda_chords, [Part(presets.SOLO_HARP, coda), *ground]),
    ]
    return Tune(sections, metre=(1, 1, 1), tempo=88, urgent_tempo=88)
