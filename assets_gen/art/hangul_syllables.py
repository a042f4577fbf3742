"""Composes any Hangul syllable, 100 high, from its initial consonant, its vowel and its final."""

from .hangul_consonants import JamoBox, bar, consonant, upright_stroke
from .logo_letters import GlyphOutline, block, level

# In Unicode's order.
_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")

_MIXED = {"ㅘ": "ㅗㅏ", "ㅙ": "ㅗㅐ", "ㅚ": "ㅗㅣ", "ㅝ": "ㅜㅓ", "ㅞ": "ㅜㅔ", "ㅟ": "ㅜㅣ", "ㅢ": "ㅡㅣ"}
_UPRIGHT = {
    "ㅣ": ((73,), (0, 0), 0, 56),
    "ㅏ": ((66,), (72, 99), 1, 52),
    "ㅑ": ((66,), (72, 99), 2, 52),
    "ㅓ": ((75,), (52, 80), 1, 53),
    "ㅕ": ((75,), (50, 80), 2, 53),
    "ㅐ": ((54, 80), (60, 84), 1, 42),
    "ㅒ": ((54, 80), (60, 84), 2, 42),
    "ㅔ": ((57, 80), (41, 62), 1, 41),
    "ㅖ": ((57, 80), (39, 62), 2, 41),
}
"""Each upright vowel's stems, the ends and number of its ticks, and where the initial must stop."""
_LEVEL = {"ㅡ": (0, False), "ㅗ": (1, True), "ㅛ": (2, True), "ㅜ": (1, False), "ㅠ": (2, False)}
"""Each level vowel's number of ticks, and whether they point up."""
_ADVANCE = 98


def _upright_vowel(vowel: str, bottom: float, ticks_at: float, spread: float) -> list[str]:
    stems, (left, right), ticks, _ = _UPRIGHT[vowel]
    if len(stems) == 1:
        shapes = [upright_stroke(stems[0], -2, bottom, 15.5)]
    else:
        shapes = [
            upright_stroke(stems[0], 1, bottom - bottom / 16, 12.5),
            upright_stroke(stems[1], -2, bottom, 13.5),
        ]
    for tick in range(ticks):
        top = ticks_at + (tick - (ticks - 1) / 2) * spread - 5
        shapes.append(bar(left, right, top, 10.5, entry=False, stop=right > stems[-1] + 15))
    return shapes


def _level_vowel(
    vowel: str, initial: str, above: JamoBox, top: float, right: float, bottom: float
) -> list[str]:
    """A bar at `top`, with ticks that reach up to the initial or down to `bottom`."""
    ticks, up = _LEVEL[vowel]
    shapes = [level(0, right, top, 11 if top > 55 else 10)]
    middle, stem = above.left + above.width / 2, above.stem
    for tick in range(ticks):
        left = middle + (tick - (ticks - 1) / 2) * 32 - stem / 2
        if not up:
            shapes.append(upright_stroke(left, top + 2, bottom, stem, head=False, foot=bottom - top > 30))
        elif initial in "ㄱㄲㅋ":
            shapes.append(
                upright_stroke(left - 8, above.bottom - above.height * 0.3, top + 2, stem, foot=False)
            )
        else:
            shapes.append(block(left, above.bottom - 4, left + stem, top + 2))
    return shapes


def _beside(initial: str, vowel: str, final: str) -> list[str]:
    top, bottom, foot = (5, 56, 73) if final == "ㄴ" else (4, 52, 59) if final else (13, 80, 104)
    box = JamoBox(4, top, _UPRIGHT[vowel][3], bottom, leaning=True)
    ticks_at = top + box.height * (0.42 if initial in "ㅅㅆㄴ" and vowel in "ㅓㅔ" else 0.5)
    return [*consonant(initial, box), *_upright_vowel(vowel, foot, ticks_at, box.height * 0.44)]


def _stacked(initial: str, vowel: str, final: str) -> list[str]:
    ticks, up = _LEVEL[vowel]
    if final:
        top, bottom, bar_at = (1, 34, 47) if up else (1, 34, 42) if ticks else (1, 37, 46)
        if final == "ㄴ":
            bottom, bar_at = bottom + 4, bar_at + 5
    else:
        top, bottom, bar_at = (7, 59, 82) if up else (3, 45, 56) if ticks else (10, 62, 81)
    box = JamoBox(16, top, 80, bottom)
    foot = 79 if final == "ㄴ" else 68 if final else 104
    return [*consonant(initial, box), *_level_vowel(vowel, initial, box, bar_at, 96, foot)]


def _mixed(initial: str, vowel: str, final: str) -> list[str]:
    flat, upright = tuple(_MIXED[vowel])
    stems, _, _, right = _UPRIGHT[upright]
    hanging = flat == "ㅜ"
    if final:
        top, bottom, bar_at, foot = (1, 30, 37, 66) if hanging else (1, 35, 47, 63)
    else:
        top, bottom, bar_at, foot = (5, 45, 56, 104) if hanging else (9, 56, 75, 104)
    foot += 12 * (final == "ㄴ")
    box = JamoBox(8, top, right + 1, bottom)
    ticks_at = (55 if final else 79) if hanging else foot * 0.46
    return [
        *consonant(initial, box),
        *_level_vowel(flat, initial, box, bar_at, stems[0] - 1, min(foot - 4, 67 if final else 100)),
        *_upright_vowel(upright, foot, ticks_at, 0),
    ]


def _final(final: str, vowel: str) -> list[str]:
    left, right = (16, 80) if vowel in _LEVEL else (19, 82) if vowel in "ㅏㅑㅘ" else (23, 90)
    top = 67 if final == "ㄴ" else 65 if final in "ㄹㅌㅇㅅㅆㅈ" else 68
    return consonant(final, JamoBox(left, top, right, 100 if final == "ㄴ" else 102))


def syllable(character: str) -> GlyphOutline | None:
    """Return the outline of a syllable, or of the lone consonant that shows while one is being typed.

    Any other character gives None.
    """
    if character in _INITIALS:
        return GlyphOutline(_ADVANCE, tuple(consonant(character, JamoBox(16, 22, 80, 78))))
    if not "가" <= character <= "힣":
        return None
    rest, last = divmod(ord(character) - ord("가"), len(_FINALS))
    first, middle = divmod(rest, len(_VOWELS))
    initial, vowel, final = _INITIALS[first], _VOWELS[middle], _FINALS[last]
    compose = _beside if vowel in _UPRIGHT else _stacked if vowel in _LEVEL else _mixed
    return GlyphOutline(_ADVANCE, (*compose(initial, vowel, final), *(_final(final, vowel) if final else ())))
