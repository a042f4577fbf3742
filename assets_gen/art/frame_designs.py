"""Each hall's variation on the gold frame, in hundredths of a cell. Negative x is away from the well."""

from typing import NamedTuple

from .cuts import RAMPS, Cut
from .letters import block, oval
from .metal import GOLD
from .ornament import Material, Ornament, Setting, cast, wire
from .pen import arc, polar, star
from .pixels import Colour


class FrameDesign(NamedTuple):
    gem: Cut
    period: int
    shaft: Ornament
    """One period of the pillars' pattern, from y = 0. The base is the same, laid on its side."""
    finial: Ornament
    """y = 0 is the top of the opening."""
    collar: Ornament
    foot: Ornament
    """y = 0 is the bottom of the opening."""
    clasp: Ornament
    """In the middle of the base."""


def _enamel(red: int, green: int, blue: int) -> Material:
    dark: Colour = (red // 2, green // 2, blue // 2)
    return Material((dark, (red, green, blue), (red, green, blue)), 1.2)


def _ball(x: float, y: float, radius: float) -> str:
    return oval(x, y, radius, radius)


def _band(half_width: float, top: float, bottom: float) -> str:
    return block(-half_width, top, half_width, bottom)


def _post(half_width: float) -> str:
    """An unbroken length of pillar."""
    return _band(half_width, -50, 250)


def _leaf(x: float, y: float, degrees: float, length: float) -> str:
    tip = polar(length, degrees, (x, y))
    left, right = (polar(length * 0.42, degrees + turn, (x, y)) for turn in (-32, 32))
    return f"{x} {y}, {left[0]} {left[1]} {tip[0]} {tip[1]}, {right[0]} {right[1]} {x} {y}"


def _wave(y: float) -> str:
    """A breaker 64 long, which curls over as it runs down the pillar."""
    return (
        f"16 {y}, 10 {y}, 7 {y + 16} -14 {y + 14} -14 {y + 37}, -14 {y + 54} 1 {y + 58} 2 {y + 48},"
        f"-5 {y + 50} -8 {y + 42} -3 {y + 36}, 5 {y + 29} 13 {y + 44} 10 {y + 64}, 16 {y + 64}"
    )


def _chevron(y: float, rise: float) -> str:
    return f"-16 {y}, 0 {y + rise}, 16 {y}, 16 {y + 8}, 0 {y + 8 + rise}, -16 {y + 8}"


_GOLD = Material(GOLD, brightness=0.13)
_ROUND_GOLD = Material(GOLD, 8, 0.1)
_IRON = Material(((8, 6, 10), (30, 27, 34), (62, 57, 66), (150, 140, 146)), 3, 0, 0.04)
_EMBER = Material(((130, 8, 6), (230, 50, 10), (255, 132, 20), (255, 226, 110)), 4, 0)
_NACRE = Material(
    ((40, 60, 120), (120, 120, 220), (70, 210, 220), (190, 250, 232), (250, 206, 240), (255, 255, 255)),
    2,
    0.1,
    0.16,
)
_PEARL = Material(((70, 70, 120), (170, 176, 214), (240, 236, 246), (255, 255, 255)), 4)
_JADE = Material(RAMPS[Cut.OCTAGON], 3, -0.08)
_SANDSTONE = Material(((56, 20, 10), (132, 62, 30), (190, 112, 60), (244, 196, 136)), 2.4, -0.02, 0.06)
_WHITE_GOLD = Material(((56, 40, 36), (146, 112, 62), (224, 192, 118), (252, 236, 186), (255, 255, 255)))
_ICE = Material(((26, 66, 150), (76, 150, 220), (160, 220, 250), (255, 255, 255)), 3.4)
_LACQUER, _NAVY, _FROST = _enamel(18, 10, 30), _enamel(8, 22, 70), _enamel(26, 72, 140)
_RED, _GREEN, _BLUE, _TURQUOISE = (
    _enamel(214, 48, 40),
    _enamel(24, 158, 116),
    _enamel(52, 84, 206),
    _enamel(24, 170, 170),
)

_FORGE = FrameDesign(
    Cut.HEART,
    108,
    shaft=(
        cast(_GOLD, _post(22)),
        cast(_IRON, _post(16)),
        cast(_EMBER, "0 30, 7 54, 0 78"),
        cast(_GOLD, _band(24, -6, 6), _band(24, 102, 114), _ball(8, 19, 4.6), _ball(8, 89, 4.6)),
    ),
    finial=(
        cast(
            _GOLD,
            "-16 -18, -36 -30 -34 -52 -27 -70, -25 -60 -20 -57 -17 -56, -20 -74 -2 -80 -3 -96,"
            "12 -84 16 -70 14 -58, 20 -60 23 -66 24 -74, 35 -52 34 -30 16 -18",
            paired=False,
        ),
        cast(
            _EMBER,
            "-13 -18, -27 -28 -28 -42 -25 -54, -21 -48 -15 -46 -12 -46, -14 -66 -1 -70 1 -83,"
            "10 -72 9 -58 8 -47, 16 -48 21 -52 24 -58, 28 -42 26 -28 13 -18",
            paired=False,
        ),
        cast(_IRON, "0 -18, 28 -18, 26 0 16 6, 24 14, 24 44, 0 44"),
        cast(
            _GOLD, _band(31, -24, -15), _band(26, 4, 11), _band(26, 42, 50), _ball(15, -6, 4), _ball(0, -5, 4)
        ),
        Setting(27),
    ),
    collar=(
        cast(_GOLD, "0 -42, 30 -24, 30 24, 0 42"),
        cast(_IRON, "0 -34, 24 -20, 24 20, 0 34"),
        Setting(1),
    ),
    foot=(
        cast(_GOLD, "0 -34, 26 -34, 26 -24, 22 -14 32 -4, 32 40, 0 40"),
        cast(_IRON, _band(26, 2, 35), "0 -24, 16 -24, 16 -14 22 -6, 0 -6"),
        cast(_GOLD, _ball(17, 10, 4.4), _ball(17, 27, 4.4)),
        cast(_EMBER, "0 6, 9 19, 0 32"),
    ),
    clasp=(
        cast(
            _GOLD,
            "0 -20, 40 -20, 62 -20 84 -16, 72 -10 66 -6, 84 -6 98 0, 84 6 66 6, 72 10 84 16, 62 20 40 20, 0 20",
        ),
        cast(_EMBER, "20 -13, 46 -15 64 -14, 52 -6, 78 0, 52 6, 64 14, 46 15 20 13"),
        cast(_IRON, _band(24, -17, 17)),
        Setting(0),
    ),
)

_SEA_CAVE = FrameDesign(
    Cut.ROUND,
    64,
    shaft=(
        cast(_GOLD, _post(23)),
        cast(_NAVY, _post(16)),
        cast(_NACRE, _wave(-64), _wave(0), _wave(64), paired=False),
    ),
    finial=(
        cast(
            _GOLD,
            "0 -12, 13 -14, 31 -46, 0 -60",
            *(_ball(*polar(25, turn, (0, -53)), 10.5) for turn in (0, 34, 68)),
        ),
        cast(
            _NACRE,
            "0 -16, 9 -18, 27 -48, 0 -60",
            *(_ball(*polar(24, turn, (0, -53)), 7.5) for turn in (0, 34, 68)),
        ),
        wire(_GOLD, (2, 3.4), "1 -18, 8 -78", "4 -18, 21 -68", "7 -18, 27 -50"),
        cast(_GOLD, _band(28, -6, 4), _band(24, 4, 14)),
        cast(_PEARL, _ball(0, 22, 8), _ball(17, 20, 7)),
        cast(_GOLD, _ball(0, -20, 21)),
        Setting(-20),
    ),
    collar=(
        cast(_GOLD, oval(0, 0, 27, 33)),
        cast(_PEARL, *(_ball(*polar(24, turn), 7.4) for turn in range(0, 181, 45))),
        Setting(0),
    ),
    foot=(
        cast(_GOLD, _band(26, -12, -2), _band(31, -2, 40)),
        cast(_NAVY, _band(26, 3, 35)),
        cast(_NACRE, "0 34, 8 34, 24 18, 22 4 0 4"),
        wire(_GOLD, (2, 3), "1 33, 6 6", "4 33, 17 10"),
        cast(_PEARL, _ball(0, -20, 8), _ball(17, -18, 7)),
    ),
    clasp=(
        cast(_GOLD, "0 -20, 70 -20, 92 -16 98 0, 92 16 70 20, 0 20"),
        cast(_NAVY, "0 -15, 68 -15, 86 -12 91 0, 86 12 68 15, 0 15"),
        cast(_PEARL, _ball(32, 0, 12), _ball(55, 0, 9.5), _ball(74, 0, 7)),
        Setting(0),
    ),
)

_BAMBOO = FrameDesign(
    Cut.OCTAGON,
    108,
    shaft=(
        cast(_ROUND_GOLD, "0 -50, 17 -50, 17 -14 22 0, 16 14 16 54, 16 94 22 108, 17 122 17 160, 0 160"),
        cast(_JADE, _band(21, -5, 5), _band(21, 103, 113)),
        wire(_GOLD, (5,), "0 -6, 21 -6", "0 6, 21 6", "0 102, 21 102", "0 114, 21 114"),
    ),
    finial=(
        cast(
            _GOLD,
            *(_leaf(0, -20, turn, reach) for turn, reach in ((-8, 76), (-38, 68), (24, 68), (-78, 46))),
            paired=False,
        ),
        cast(
            _JADE,
            *(_leaf(0, -24, turn, reach) for turn, reach in ((-8, 60), (-40, 52), (25, 52))),
            paired=False,
        ),
        cast(_GOLD, _band(18, -22, 6)),
        wire(_GOLD, (7,), "0 2, 23 2"),
        cast(_GOLD, oval(0, -24, 20, 22)),
        Setting(-24),
    ),
    collar=(
        cast(
            _GOLD,
            _leaf(-8, -4, -28, 66),
            _leaf(-8, 0, -148, 62),
            _leaf(0, 0, 160, 66),
            _leaf(0, 0, 20, 62),
            paired=False,
        ),
        cast(
            _JADE,
            _leaf(-11, -10, -28, 52),
            _leaf(-11, 5, -148, 48),
            _leaf(2, 6, 160, 52),
            _leaf(2, -6, 20, 48),
            paired=False,
        ),
        cast(_GOLD, oval(0, 0, 21, 23)),
        Setting(0),
    ),
    foot=(
        cast(_GOLD, _leaf(-8, 8, -26, 76), _leaf(0, 8, 14, 66), paired=False),
        cast(_JADE, _leaf(-11, 1, -26, 58), _leaf(1, 2, 14, 50), paired=False),
        cast(_ROUND_GOLD, _band(28, 0, 39)),
        wire(_JADE, (7,), "-22 5, 22 34"),
    ),
    clasp=(
        cast(_GOLD, _leaf(10, 0, 78, 80), _leaf(10, 0, 102, 80)),
        cast(_JADE, _leaf(16, -2, 78, 64), _leaf(16, 2, 102, 64)),
        cast(_GOLD, _ball(0, 0, 21)),
        Setting(0),
    ),
)

_DESERT = FrameDesign(
    Cut.HEXAGON,
    92,
    shaft=(
        cast(_GOLD, _post(22)),
        cast(_SANDSTONE, _band(16, 9, 83)),
        cast(_GOLD._replace(brightness=0.22), _band(4, 19, 73), _band(8.5, 28, 64), _band(13, 37, 55)),
        cast(_TURQUOISE, _band(20, -3.5, 3.5), _band(20, 88.5, 95.5), _band(5, 40, 52)),
    ),
    finial=(
        cast(_GOLD, star((0, -58), 34, 22, 12)),
        cast(_RED, _ball(0, -58, 20)),
        cast(_SANDSTONE, _band(14, -30, -18), _band(23, -19, -7), _band(31, -8, 4), _band(27, 12, 24)),
        cast(
            _GOLD,
            _band(16, -32, -27),
            _band(24, -20, -16),
            _band(32, -9, -5),
            _band(31, 4, 12),
            _band(25, 24, 30),
        ),
        Setting(-58),
    ),
    collar=(
        cast(_GOLD, star((0, 0), 34, 23, 12)),
        cast(_RED, _ball(0, 0, 20)),
        Setting(0),
    ),
    foot=(
        cast(_SANDSTONE, _band(24, -34, -16), _band(28, -17, 2), _band(32, 1, 40)),
        cast(
            _GOLD,
            _band(25, -38, -32),
            _band(29, -19, -13),
            _band(33, 0, 6),
            _band(33, 35, 40),
            _ball(0, 20, 12),
        ),
        cast(_TURQUOISE, _ball(0, 20, 7)),
    ),
    clasp=(
        cast(_GOLD, "0 -20, 100 -20, 98 -6, 82 -6, 80 7, 62 7, 60 20, 0 20"),
        cast(_TURQUOISE, _band(92, -16, -10), _band(74, -3, 3), _band(54, 10, 16)),
        cast(_RED, _ball(0, 0, 21)),
        Setting(0),
    ),
)

_NIGHT_SKY = FrameDesign(
    Cut.TRIANGLE,
    162,
    shaft=(
        cast(_GOLD, _post(22)),
        cast(_LACQUER, _post(16)),
        cast(_RED, _band(16, 0, 14), _band(16, 148, 162), "0 23, 16 14, -16 14", "0 139, 16 148, -16 148"),
        cast(_enamel(246, 226, 200), _chevron(12, 9), _chevron(142, -9)),
        cast(_GREEN, _chevron(17, 9), _chevron(137, -9)),
        cast(_BLUE, _chevron(26, 9), _chevron(128, -9)),
        cast(_GOLD, _band(24, -4, 4), _band(24, 158, 166)),
        cast(
            _GOLD._replace(brightness=0.25), star((0, 81), 15, 4.8, 4), _ball(0, 56, 2.8), _ball(0, 106, 2.8)
        ),
    ),
    finial=(
        cast(
            _GOLD._replace(bevel=4, brightness=0.2),
            [*arc((0, -56), 33, 35, 325), *arc((0, -66), 25, 312, 48)],
        ),
        cast(_GOLD, _ball(0, -9, 15), _ball(18, -2, 13), _band(25, 0, 18)),
        wire(_BLUE, (4, 3), "0 -14, 6 4 26 8 25 -3, 24 -10 15 -8 17 -2"),
        cast(_RED, _band(22, 9, 15)),
        Setting(-66),
    ),
    collar=(
        cast(_GOLD, _ball(0, -24, 14), _ball(0, 24, 14), _ball(17, -12, 14), _ball(17, 12, 14)),
        cast(_GREEN, _ball(0, -24, 9), _ball(0, 24, 9), _ball(17, -12, 9), _ball(17, 12, 9)),
        cast(_LACQUER, _ball(0, 0, 21)),
        Setting(-2),
    ),
    foot=(
        cast(_GOLD, _band(31, -2, 40), _ball(0, -14, 15), _ball(17, -7, 12)),
        wire(_BLUE, (4, 3), "0 -19, 6 -1 25 2 24 -8, 23 -15 14 -13 16 -7"),
        cast(_RED, _band(26, 5, 35)),
        cast(_GOLD, star((0, 20), 14, 5, 4)),
    ),
    clasp=(
        cast(_GOLD, "0 -20, 64 -20, 86 -20 84 -4 100 0, 84 4 86 20 64 20, 0 20"),
        cast(_LACQUER, "0 -15, 64 -15, 80 -15 80 -4 88 0, 80 4 80 15 64 15, 0 15"),
        wire(_GOLD, (3, 6, 4), "78 2, 62 -4 58 10 40 10, 22 10 22 -10 36 -10, 48 -10 46 3 37 1"),
        Setting(-1),
    ),
)

_ICICLES = ("-7 8, 7 8, 0 74", "8 8, 20 8, 15 50", "21 8, 31 8, 28 36")
_ICE_PALACE = FrameDesign(
    Cut.DIAMOND,
    56,
    shaft=(
        cast(_WHITE_GOLD, _post(22)),
        cast(_FROST, _post(16)),
        wire(
            _WHITE_GOLD._replace(brightness=0.2),
            (4.4,),
            "0 14, 8 14, 8 42, 0 42",
            "0 -9, 0 14",
            "0 42, 0 65",
            "8 28, 16 28",
            "0 0, 16 0",
            "0 56, 16 56",
        ),
    ),
    finial=(
        cast(_ICE, "6 -6, 14 -48, 28 -66, 31 -42, 22 -6", *_ICICLES),
        cast(_ICE, "0 -96, 13 -70, 10 -6, 0 -6"),
        cast(_WHITE_GOLD, "0 -8, 20 -6 33 -14, 31 4, 26 11, 0 11", "0 -56, 25 -28, 0 0"),
        cast(_FROST, "0 -50, 20 -28, 0 -6"),
        Setting(-28),
    ),
    collar=(
        cast(_ICE, "-7 20, 7 20, 0 68", "10 8, 21 8, 16 52", "22 0, 31 0, 28 32"),
        cast(_WHITE_GOLD, "0 -36, 32 0, 0 36"),
        cast(_FROST, "0 -28, 25 0, 0 28"),
        Setting(0),
    ),
    foot=(
        cast(_ICE, "8 2, 16 -26, 28 -40, 31 -18, 26 2"),
        cast(_ICE, "0 -60, 12 -38, 10 2, 0 2"),
        cast(_WHITE_GOLD, _band(31, -2, 40)),
        cast(_FROST, _band(25, 4, 34)),
        wire(_WHITE_GOLD, (4,), "0 6, 0 32", "-12 12, 12 26"),
    ),
    clasp=(
        cast(_WHITE_GOLD, "0 -20, 56 -20, 96 0, 56 20, 0 20"),
        cast(_FROST, "0 -15, 54 -15, 84 0, 54 15, 0 15"),
        cast(_ICE, "20 0, 38 -10, 78 0, 38 10"),
        Setting(0),
    ),
)

FRAME_DESIGNS = {
    "forge": _FORGE,
    "sea_cave": _SEA_CAVE,
    "bamboo": _BAMBOO,
    "desert": _DESERT,
    "night_sky": _NIGHT_SKY,
    "ice_palace": _ICE_PALACE,
}
