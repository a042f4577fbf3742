"""Hangul's consonants, written to fit any box with the brush strokes of the Korean logo."""

from dataclasses import dataclass, replace
from typing import Self

from .letters import block, oval

_DOUBLES = {"ㄲ": "ㄱㄱ", "ㄸ": "ㄷㄷ", "ㅃ": "ㅂㅂ", "ㅆ": "ㅅㅅ", "ㅉ": "ㅈㅈ"}
_AFTER_RIEUL = {"ㄺ": "ㄱ", "ㄻ": "ㅁ", "ㄼ": "ㅂ", "ㄽ": "ㅅ", "ㄾ": "ㅌ", "ㄿ": "ㅍ", "ㅀ": "ㅎ"}
_PAIRS = _DOUBLES | {"ㄳ": "ㄱㅅ", "ㄵ": "ㄴㅈ", "ㄶ": "ㄴㅎ", "ㅄ": "ㅂㅅ"}
_PAIRS |= {name: "ㄹ" + second for name, second in _AFTER_RIEUL.items()}


@dataclass(frozen=True)
class Space:
    """Where a consonant goes, in a syllable 100 high."""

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
        return min(15, 5 + self.width * 0.18, self.width * 0.34)

    def bar(self, count: float = 2) -> float:
        """How thick level strokes can be, when `count` of them must leave light between."""
        return min(11, self.height / (1.72 * count - 0.72))

    def below(self, drop: float) -> Self:
        return replace(self, top=self.top + drop)


def bar(left: float, right: float, top: float, thick: float, entry: bool = True, stop: bool = True) -> str:
    """A level stroke. The brush leaves a point at its entry and a swelling at its stop."""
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


def post(left: float, top: float, bottom: float, thick: float, head: bool = True, foot: bool = True) -> str:
    """An upright stroke, with the brush's entry at its head and a tapered foot."""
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


def _roof(space: Space, thick: float, entry: bool = True) -> list[str]:
    """A bar along the top, and the shoulder where the brush turns down."""
    right, top, stem = space.right, space.top, space.stem
    k = thick / 11
    shoulder = (
        f"{right - stem - 3} {top}, {right - stem * 0.65} {top - 2.5 * k},"
        f"{right - 2} {top - k} {right + 2} {top + 4 * k}, {right} {top + 7 * k} {right} {top + thick},"
        f"{right - stem} {top + thick}"
    )
    return [bar(space.left + (0 if entry else 2), right - 3, top, thick, entry, stop=False), shoulder]


def _floor(space: Space, thick: float, head: bool) -> list[str]:
    """Down the left side, round the corner and along the bottom."""
    left, right, bottom, stem = space.left + 3, space.right, space.bottom, space.stem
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
        post(left, space.top, top, stem, head, foot=False),
        corner,
        rising if space.leaning else bar(left + stem, right + 2, top, thick, entry=False),
    ]


def _giyeok(space: Space) -> list[str]:
    thick, stem, right = space.bar(), space.stem, space.right
    neck = space.top + thick - 1
    if not space.leaning:
        return [*_roof(space, thick), post(right - stem, neck, space.bottom + 1, stem, head=False)]
    bend, bottom = space.width * 0.1, space.bottom + 3
    sweep = (
        f"{right} {neck}, {right - bend} {bottom - space.height * 0.26} {space.left + 2} {bottom},"
        f"{space.left - 1} {bottom - 5},"
        f"{right - stem - bend} {bottom - space.height * 0.38} {right - stem - 1} {neck}"
    )
    return [*_roof(space, thick), sweep]


def _kieuk(space: Space) -> list[str]:
    reach = space.right - (space.width * 0.25 if space.leaning else 4)
    middle = space.top + space.height * (0.4 if space.leaning else 0.48)
    return [*_giyeok(space), bar(space.left - 1, reach, middle, space.bar(3), stop=False)]


def _nieun(space: Space) -> list[str]:
    return _floor(space, space.bar(), head=True)


def _digeut(space: Space, bars: int = 2) -> list[str]:
    thick = space.bar(bars)
    return [bar(space.left - 2, space.right, space.top, thick), *_floor(space.below(2), thick, head=False)]


def _tieut(space: Space) -> list[str]:
    thick = space.bar(3)
    middle = space.top + (space.height - thick) / 2
    return [*_digeut(space, 3), bar(space.left + 5, space.right - 2, middle, thick, entry=False)]


def _rieul(space: Space) -> list[str]:
    thick = space.bar(3)
    drop, right = (space.height - thick) / 2, space.right - 2 * space.leaning
    middle = space.top + drop
    return [
        *_roof(replace(space, right=right), thick),
        block(right - space.stem, space.top + 2, right, middle + thick),
        bar(space.left - 1, right, middle, thick, stop=False),
        *_floor(space.below(drop + 1), thick, head=False),
    ]


def _cup(space: Space, thick: float, right_head: bool) -> list[str]:
    left, right, bottom, stem = space.left + 2, space.right, space.bottom, space.stem
    return [
        post(left, space.top - 1, bottom + 3, stem),
        post(right - stem, space.top + (-2 if right_head else 2), bottom + 2, stem, right_head),
        block(left + 2, bottom - thick - 1, right - 2, bottom - 1),
    ]


def _mieum(space: Space) -> list[str]:
    return [*_cup(space, space.bar(), False), *_roof(space.below(1), space.bar(), entry=False)]


def _bieup(space: Space) -> list[str]:
    thick = space.bar(3)
    middle = space.top + (space.height - thick) * 0.42
    return [*_cup(space, thick, True), block(space.left + 4, middle, space.right - 2, middle + thick)]


def _legs(space: Space, apex: float) -> list[str]:
    """A sweep to the left from `apex`, a fraction of the way across, and a pressed stroke to the right."""
    stem, top, bottom, height = max(space.stem, 10.5), space.top, space.bottom, space.height
    x, left, right = space.left + space.width * apex, space.left - 3, space.right + 2
    fork_x, fork_y = x - space.width * (apex - 0.42), top + height * 0.36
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


def _siot(space: Space) -> list[str]:
    x, top, half = space.left + space.width * 0.52, space.top - 2, space.stem / 2
    head = (
        f"{x - half - 5} {top + 3}, {x - half - 3} {top}, {x + half - 3} {top} {x + half + 3} {top + 5},"
        f"{x + half} {top + 8} {x + half - 1} {top + 12}, {x - half - 1} {top + 11},"
        f"{x - half} {top + 6} {x - half - 5} {top + 3}"
    )
    return [head, *_legs(space.below(3), 0.52)]


def _jieut(space: Space) -> list[str]:
    thick = space.bar(2.5)  # the legs need room too
    return [bar(space.left, space.right, space.top, thick), *_legs(space.below(thick / 2), 0.54)]


def _cap(space: Space, drop: float) -> str:
    """The short stroke on top of ㅊ and ㅎ."""
    middle = space.left + space.width / 2
    return post(middle - space.stem / 2, space.top - 4, space.top + drop + 2, space.stem, foot=False)


def _chieut(space: Space) -> list[str]:
    drop = space.height * 0.17
    return [_cap(space, drop), *_jieut(space.below(drop))]


def _pieup(space: Space) -> list[str]:
    thick, stem = space.bar(), space.stem * 0.9
    lefts = (space.left + space.width * across - stem / 2 for across in (0.29, 0.71))
    return [
        bar(space.left - 1, space.right + 1, space.top, thick),
        *(block(left, space.top + 2, left + stem, space.bottom - 2) for left in lefts),
        bar(space.left - 3, space.right + 3, space.bottom - thick, thick),
    ]


def _ieung(space: Space) -> list[str]:
    x, y = space.left + space.width / 2, space.top + space.height / 2
    wide = min(space.width / 2, space.height * 0.8)
    high = min(space.height / 2 + 1.5, wide * 1.3)
    side, rim = min(space.stem, wide * 0.52), min(10.5, high * 0.54)
    # One outline, round the outside and then the inside, so that no hole cuts into a neighbouring stroke.
    return [f"{oval(x, y, wide, high)}, {oval(x, y, wide - side, high - rim)}"]


def _hieut(space: Space) -> list[str]:
    drop, thick = space.height * 0.13, space.bar(3.2)
    ring = replace(space.below(drop + thick + space.height * 0.1), left=space.left + 3, right=space.right - 3)
    return [_cap(space, drop), bar(space.left - 3, space.right + 3, space.top + drop, thick), *_ieung(ring)]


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


def consonant(name: str, space: Space) -> list[str]:
    """The outlines of a consonant, or of a pair side by side."""
    if name in _CONSONANTS:
        return _CONSONANTS[name](space)
    first, second = tuple(_PAIRS[name])
    middle, spread = space.left + space.width / 2, 3 if space.leaning else 7
    return [
        *consonant(first, replace(space, left=space.left - spread, right=middle - 2)),
        *consonant(second, replace(space, left=middle + 2, right=space.right + spread)),
    ]
