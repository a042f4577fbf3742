"""Outlines Hangul's consonants to fit any box, with the brush strokes of the Korean logo."""

from dataclasses import dataclass, replace
from typing import Self

from .logo_letters import block, oval

_DOUBLES = {"ㄲ": "ㄱㄱ", "ㄸ": "ㄷㄷ", "ㅃ": "ㅂㅂ", "ㅆ": "ㅅㅅ", "ㅉ": "ㅈㅈ"}
_AFTER_RIEUL = {"ㄺ": "ㄱ", "ㄻ": "ㅁ", "ㄼ": "ㅂ", "ㄽ": "ㅅ", "ㄾ": "ㅌ", "ㄿ": "ㅍ", "ㅀ": "ㅎ"}
_PAIRS = _DOUBLES | {"ㄳ": "ㄱㅅ", "ㄵ": "ㄴㅈ", "ㄶ": "ㄴㅎ", "ㅄ": "ㅂㅅ"}
_PAIRS |= {name: "ㄹ" + second for name, second in _AFTER_RIEUL.items()}


@dataclass(frozen=True)
class JamoBox:
    """The rectangle that a consonant must fill, in a syllable 100 high."""

    left: float
    top: float
    right: float
    bottom: float
    leaning: bool = False
    """Beside an upright vowel, strokes sweep down to the left and rise towards the vowel."""

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def stem(self) -> float:
        """How thick an upright stroke can be."""
        return min(15, 5 + self.width * 0.18, self.width * 0.34)

    def bar(self, count: float = 2) -> float:
        """Return how thick level strokes can be, when `count` of them must leave light between."""
        return min(11, self.height / (1.72 * count - 0.72))

    def below(self, drop: float) -> Self:
        """Return the box with its top lowered by `drop`."""
        return replace(self, top=self.top + drop)


def bar(left: float, right: float, top: float, thick: float, entry: bool = True, stop: bool = True) -> str:
    """Outline a level stroke. The brush leaves a point at its entry and a swelling at its stop."""
    bottom, k = top + thick, min(thick / 11, (right - left) / 32)
    start = (
        f"{left + 13 * k} {bottom}, {left + 8 * k} {bottom + 1.5 * k},"
        f"{left + 2 * k} {bottom - 3 * k} {left} {top - k}, {left + 12 * k} {top}"
        if entry
        else f"{left} {bottom}, {left} {top}"
    )
    end = (
        f"{right - 19 * k} {top}, {right - 13 * k} {top} {right - 10 * k} {top - 2.5 * k},"
        f"{right - k} {top} {right} {bottom - 2 * k}, {right - 2 * k} {bottom}"
        if stop
        else f"{right} {top}, {right} {bottom}"
    )
    return f"{start}, {end}"


def upright_stroke(
    left: float, top: float, bottom: float, thick: float, head: bool = True, foot: bool = True
) -> str:
    """Outline an upright stroke, with the brush's entry at its head and a tapered foot."""
    right, k = left + thick, min(thick / 15, (bottom - top) / 32)
    start = (
        f"{left} {top + 14 * k}, {left} {top + 6 * k} {left - 6 * k} {top + 3 * k}, {left - 4 * k} {top},"
        f"{right - 4 * k} {top} {right + 2 * k} {top + 5 * k}, {right} {top + 8 * k} {right} {top + 16 * k}"
        if head
        else f"{left} {top}, {right} {top}"
    )
    end = (
        f"{right} {bottom - 13 * k}, {right} {bottom - 3 * k} {left + 3 * k} {bottom},"
        f"{left} {bottom - 2 * k} {left} {bottom - 13 * k}"
        if foot
        else f"{right} {bottom}, {left} {bottom}"
    )
    return f"{start}, {end}"


def _roof(box: JamoBox, thick: float, entry: bool = True) -> list[str]:
    """A bar along the top, and the shoulder where the brush turns down."""
    right, top, stem = box.right, box.top, box.stem
    k = thick / 11
    shoulder = (
        f"{right - stem - 3} {top}, {right - stem * 0.65} {top - 2.5 * k},"
        f"{right - 2} {top - k} {right + 2} {top + 4 * k}, {right} {top + 7 * k} {right} {top + thick},"
        f"{right - stem} {top + thick}"
    )
    return [bar(box.left + (0 if entry else 2), right - 3, top, thick, entry, stop=False), shoulder]


def _floor(box: JamoBox, thick: float, head: bool) -> list[str]:
    """Down the left side, round the corner and along the bottom."""
    left, right, bottom, stem = box.left + 3, box.right, box.bottom, box.stem
    top = bottom - thick
    corner = (
        f"{left} {top - 2}, {left + stem} {top - 2}, {left + stem} {top} {left + stem + 3} {top},"
        f"{left + stem + 3} {bottom}, {left + 8} {bottom}, {left} {bottom} {left} {top + 2}"
    )
    rising = (
        f"{left + stem} {top}, {right - 10} {top} {right + 6} {top - 4}, {right + 7} {top + 1},"
        f"{right - 10} {bottom} {left + stem} {bottom}"
    )
    return [
        upright_stroke(left, box.top, top, stem, head, foot=False),
        corner,
        rising if box.leaning else bar(left + stem, right + 2, top, thick, entry=False),
    ]


def _giyeok(box: JamoBox) -> list[str]:
    thick, stem, right = box.bar(), box.stem, box.right
    neck = box.top + thick - 1
    if not box.leaning:
        return [*_roof(box, thick), upright_stroke(right - stem, neck, box.bottom + 1, stem, head=False)]
    bend, bottom = box.width * 0.1, box.bottom + 3
    sweep = (
        f"{right} {neck}, {right - bend} {bottom - box.height * 0.26} {box.left + 2} {bottom},"
        f"{box.left - 1} {bottom - 5},"
        f"{right - stem - bend} {bottom - box.height * 0.38} {right - stem - 1} {neck}"
    )
    return [*_roof(box, thick), sweep]


def _kieuk(box: JamoBox) -> list[str]:
    reach = box.right - (box.width * 0.25 if box.leaning else 4)
    middle = box.top + box.height * (0.4 if box.leaning else 0.48)
    return [*_giyeok(box), bar(box.left - 1, reach, middle, box.bar(3), stop=False)]


def _nieun(box: JamoBox) -> list[str]:
    return _floor(box, box.bar(), head=True)


def _digeut(box: JamoBox, bars: int = 2) -> list[str]:
    thick = box.bar(bars)
    return [bar(box.left - 2, box.right, box.top, thick), *_floor(box.below(2), thick, head=False)]


def _tieut(box: JamoBox) -> list[str]:
    thick = box.bar(3)
    middle = box.top + (box.height - thick) / 2
    return [*_digeut(box, 3), bar(box.left + 5, box.right - 2, middle, thick, entry=False)]


def _rieul(box: JamoBox) -> list[str]:
    thick = box.bar(3)
    drop, right = (box.height - thick) / 2, box.right - 2 * box.leaning
    middle = box.top + drop
    return [
        *_roof(replace(box, right=right), thick),
        block(right - box.stem, box.top + 2, right, middle + thick),
        bar(box.left - 1, right, middle, thick, stop=False),
        *_floor(box.below(drop + 1), thick, head=False),
    ]


def _cup(box: JamoBox, thick: float, right_head: bool) -> list[str]:
    left, right, bottom, stem = box.left + 2, box.right, box.bottom, box.stem
    return [
        upright_stroke(left, box.top - 1, bottom + 3, stem),
        upright_stroke(right - stem, box.top + (-2 if right_head else 2), bottom + 2, stem, right_head),
        block(left + 2, bottom - thick - 1, right - 2, bottom - 1),
    ]


def _mieum(box: JamoBox) -> list[str]:
    return [*_cup(box, box.bar(), False), *_roof(box.below(1), box.bar(), entry=False)]


def _bieup(box: JamoBox) -> list[str]:
    thick = box.bar(3)
    middle = box.top + (box.height - thick) * 0.42
    return [*_cup(box, thick, True), block(box.left + 4, middle, box.right - 2, middle + thick)]


def _legs(box: JamoBox, apex: float) -> list[str]:
    """A sweep to the left from `apex`, a fraction of the way across, and a pressed stroke to the right."""
    stem, top, bottom, height = max(box.stem, 10.5), box.top, box.bottom, box.height
    x, left, right = box.left + box.width * apex, box.left - 3, box.right + 2
    fork_x, fork_y = x - box.width * (apex - 0.42), top + height * 0.36
    press = stem * min(1, 0.65 + height / 100)
    # A squat sweep is nearly level, so its weight must come from its height.
    outer, inner = bottom - height * 0.22, bottom - height * 0.22 - max(height * 0.2, 10)
    return [
        f"{x + stem / 2} {top}, {x + stem * 0.1} {outer} {left + 2} {bottom + 2},"
        f"{left} {bottom - 3.5}, {x - stem * 0.7} {inner} {x - stem * 0.55} {top}",
        f"{fork_x + 4} {fork_y - 1}, {right - 7} {fork_y + height * 0.2} {right} {bottom - press * 0.7},"
        f"{right + 1} {bottom} {right - 6} {bottom},"
        f"{right - press * 0.8} {bottom - 1} {right - press} {bottom - press * 0.45},"
        f"{(fork_x + right - press) / 2 + 2} {fork_y + max(height * 0.28, 11)} "
        f"{fork_x} {fork_y + press * 0.6}",
    ]


def _siot(box: JamoBox) -> list[str]:
    x, top, half = box.left + box.width * 0.52, box.top - 2, box.stem / 2
    head = (
        f"{x - half - 5} {top + 3}, {x - half - 3} {top}, {x + half - 3} {top} {x + half + 3} {top + 5},"
        f"{x + half} {top + 8} {x + half - 1} {top + 12}, {x - half - 1} {top + 11},"
        f"{x - half} {top + 6} {x - half - 5} {top + 3}"
    )
    return [head, *_legs(box.below(3), 0.52)]


def _jieut(box: JamoBox) -> list[str]:
    thick = box.bar(2.5)  # the legs need space too
    return [bar(box.left, box.right, box.top, thick), *_legs(box.below(thick / 2), 0.54)]


def _cap(box: JamoBox, drop: float) -> str:
    """The short stroke on top of ㅊ and ㅎ."""
    middle = box.left + box.width / 2
    return upright_stroke(middle - box.stem / 2, box.top - 4, box.top + drop + 2, box.stem, foot=False)


def _chieut(box: JamoBox) -> list[str]:
    drop = box.height * 0.17
    return [_cap(box, drop), *_jieut(box.below(drop))]


def _pieup(box: JamoBox) -> list[str]:
    thick, stem = box.bar(), box.stem * 0.9
    lefts = (box.left + box.width * across - stem / 2 for across in (0.29, 0.71))
    return [
        bar(box.left - 1, box.right + 1, box.top, thick),
        *(block(left, box.top + 2, left + stem, box.bottom - 2) for left in lefts),
        bar(box.left - 3, box.right + 3, box.bottom - thick, thick),
    ]


def _ieung(box: JamoBox) -> list[str]:
    x, y = box.left + box.width / 2, box.top + box.height / 2
    wide = min(box.width / 2, box.height * 0.8)
    high = min(box.height / 2 + 1.5, wide * 1.3)
    side, rim = min(box.stem, wide * 0.52), min(10.5, high * 0.54)
    # One outline, round the outside and then the inside, so that no hole cuts into a neighbouring stroke.
    return [f"{oval(x, y, wide, high)}, {oval(x, y, wide - side, high - rim)}"]


def _hieut(box: JamoBox) -> list[str]:
    drop, thick = box.height * 0.13, box.bar(3.2)
    ring = replace(box.below(drop + thick + box.height * 0.1), left=box.left + 3, right=box.right - 3)
    return [_cap(box, drop), bar(box.left - 3, box.right + 3, box.top + drop, thick), *_ieung(ring)]


_CONSONANTS = {
    "ㄱ": _giyeok,
    "ㄴ": _nieun,
    "ㄷ": _digeut,
    "ㄹ": _rieul,
    "ㅁ": _mieum,
    "ㅂ": _bieup,
    "ㅅ": _siot,
    "ㅇ": _ieung,
    "ㅈ": _jieut,
    "ㅊ": _chieut,
    "ㅋ": _kieuk,
    "ㅌ": _tieut,
    "ㅍ": _pieup,
    "ㅎ": _hieut,
}


def consonant(name: str, box: JamoBox) -> list[str]:
    """Return the outlines of a consonant, or of a pair side by side."""
    if name in _CONSONANTS:
        return _CONSONANTS[name](box)
    first, second = tuple(_PAIRS[name])
    middle, spread = box.left + box.width / 2, 3 if box.leaning else 7
    return [
        *consonant(first, replace(box, left=box.left - spread, right=middle - 2)),
        *consonant(second, replace(box, left=middle + 2, right=box.right + spread)),
    ]
