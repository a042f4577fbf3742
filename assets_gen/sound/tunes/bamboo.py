"""Wind in the Leaves, the tune of the emerald bamboo grove."""

from assets_gen.sound.arrangement import InstrumentPreset, Part, Section, Tune
from assets_gen.sound.instruments import (
    ANVIL,
    BASS,
    BELL,
    BREATH,
    DAEGEUM,
    GAYAGEUM,
    HAND_DRUM,
    LOW_DRUM,
    PIPE,
    SHAKER,
    SLAP,
    STRINGS,
    WOOD,
)

_DAEGEUM = InstrumentPreset(DAEGEUM, level=0.12, pan=0.15, ring=0.06, holds=True)
_SOLO_GAYAGEUM = InstrumentPreset(GAYAGEUM, level=0.24, pan=-0.2, ring=1.1)
_GAYAGEUM = InstrumentPreset(GAYAGEUM, level=0.13, pan=-0.45, ring=1.1)
_GEOMUNGO = InstrumentPreset(BASS, level=0.13, pan=0, ring=2.6)
# The 장구 has a deep head for the left hand, and a tight one for the stick.
_JANGGU_HAND = InstrumentPreset(HAND_DRUM, level=0.18, pan=-0.1, ring=0.35)
_JANGGU_STICK = InstrumentPreset(SLAP, level=0.27, pan=0.35, ring=0.07)
_JANGGU_ROLL = InstrumentPreset(SLAP, level=0.17, pan=0.35, ring=0.05)
_WIND = InstrumentPreset(BREATH, level=0.021, pan=0.5, ring=1.6)
_CANES = InstrumentPreset(WOOD, level=0.115, pan=0.6, ring=0.14)
_LEAVES = InstrumentPreset(SHAKER, level=0.105, pan=-0.5, ring=0.09)
_BUK = InstrumentPreset(LOW_DRUM, level=0.165, pan=0.1, ring=0.3)
_HIGH_GAYAGEUM = InstrumentPreset(GAYAGEUM, level=0.12, pan=0.45, ring=0.35)
_KKWAENGGWARI = InstrumentPreset(ANVIL, level=0.125, pan=-0.55, ring=0.2)
_PIRI = InstrumentPreset(PIPE, level=0.08, pan=-0.3, ring=0.03, holds=True)
_JING = InstrumentPreset(BELL, level=0.135, pan=0.2, ring=2.8)
_AJAENG = InstrumentPreset(STRINGS, level=0.115, pan=-0.2, ring=0.22)

# The mode has no triads to speak of, so each bar rests on open fourths and fifths.
_ON_A, _ON_B, _ON_D, _ON_E = "A2 E3 A3 E4", "B2 F#3 B3 F#4", "D3 A3 D4 E4", "E2 E3 B3 E4"


def compose() -> Tune:
    """Return the tune, in 평조 on A (A B D E F♯), to the twelve lilting beats of 굿거리: A B C A'.

    The 대금's motif rises a fourth and sways back down. B is the 가야금's, in C they call to each other,
    and at the end they play the melody together, each in its own way.
    """
    song_chords = "|".join([_ON_A, _ON_A, _ON_D, _ON_E, _ON_A, _ON_D, _ON_B, _ON_A])
    song = """
        E5:3 A5:2 F#5 E5:2 D5 E5:3 | B4:2 D5 E5 F#5 E5 A4:5 - |
        D5:3 F#5:2 A5 B5:2 A5 F#5:3 | E5:2 F#5 D5:2 B4 E5:5 - |
        E5:3 A5:2 F#5 E5:2 D5 E5:3 | F#5:2 A5 B5 A5 F#5 D6:3 B5:2 - |
        A5:2 F#5 E5:2 F#5 D5:2 E5 B4:3 | D5 E5 D5 B4:2 A4:.5 B4:.5 A4:5 -"""
    shadow = """
        E3 E4:2 A4 A3 F#4 E4:2 D4 E4 E3 E4 | B3:2 D4 E4:3 A3:2 E4 A4 E4 B3 |
        D4 A3 D4 F#4:2 A4 B4:2 A4 F#4 A4 F#4 | E4:3 D4:2 B3 E3:2 B3 E4 F#4 D4 |
        E3 E4:2 A4 A3 F#4 E4:2 D4 E4 E3 E4 | F#4 D4 A4 B4:3 D4 F#4 A4 B4:3 |
        A4:2 F#4 E4:3 D4 B3 E4 B3:3 | D4:3 B3:3 A3:2 E4 A4:3"""
    solo_chords = "|".join([_ON_B, _ON_B, _ON_D, _ON_E])
    solo = """
        B3 D4 E4 F#4:2 F#4 A4 F#4 E4 F#4:3 | B4:2 A4 F#4 A4 F#4 E4:2 D4 B3:3 |
        D4 E4 F#4 A4:2 A4 B4 A4 F#4 A4:3 | D5:2 B4 A4 B4 A4 F#4:2 D4 E4:3"""
    call_chords = "|".join([_ON_B, _ON_A, _ON_D, _ON_E])
    call = "B5:5 A5 B5 D6 B5 A5:3 | F#5:2 A5 E5:3 -:6 | A5:5 F#5 A5 B5 A5 F#5:3 | E5:2 D5 B4:3 -:6"
    response = "B3:6 F#4:6 | A3:6 F#4 A4 F#4 E4:3 | D4:6 A3:6 | E3:6 D4 E4 F#4 E4:2 B3"

    # 덩 기덕 쿵 더러러러, 쿵 기덕 쿵 더러러러
    gutgeori = [
        Part(_JANGGU_HAND, "A2:3 " * 4),
        Part(_JANGGU_STICK, "x:2 x:6 x:4"),
        Part(_JANGGU_ROLL, "-:1.75 x:2.25 x:.5 x:.5 x:.5 x:.5 " * 2),
        Part(_GEOMUNGO, "0:6 0:6"),
        Part(_WIND, "x:12 | -:6 x:6"),
    ]
    sway = Part(_GAYAGEUM, "1:2 2 3:3 2:2 1 2:3 | 1:2 2 3:2 2 1 2 3 2':3")
    sections = [
        Section(song_chords, [Part(_DAEGEUM, song), sway, *gutgeori]),
        Section(solo_chords, [Part(_SOLO_GAYAGEUM, solo), *gutgeori]),
        Section(call_chords, [Part(_DAEGEUM, call), Part(_SOLO_GAYAGEUM, response), *gutgeori]),
        Section(song_chords, [Part(_DAEGEUM, song), Part(_GAYAGEUM, shadow), *gutgeori]),
    ]
    layers = [
        [Part(_CANES, "2'' 3' 2' 3':2 2'' " * 2), Part(_LEAVES, "x " * 12)],
        [
            Part(_BUK, "-:2 A1 D2:2 A1 " * 2),
            Part(_HIGH_GAYAGEUM, "1':.5 2':.5 3' 2' 1'':.5 2':.5 1' 2' " * 2),
        ],
        [Part(_KKWAENGGWARI, "E6:2 A5 E6 A5 A5 " * 2), Part(_PIRI, "2':3 3:2 2' " * 2)],
    ]
    urgency = [Part(_JING, "0:12"), Part(_AJAENG, "0 0 1 " * 4)]
    return Tune(sections, (3, 3, 3, 3), tempo=216, urgent_tempo=258, layers=layers, urgent_parts=urgency)
