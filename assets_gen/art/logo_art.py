"""Draws the game's logo in bevelled gold, and the application's icon."""

import numpy as np

from .bevelled_text import SIDES, extruded, sheen
from .gem_cuts import GemCut
from .gems import gem
from .light_effects import sparkle
from .logo_letters import LETTERS
from .metal_shading import GOLD, embossed, facing, gilded
from .pen import MaskPen, path
from .pixels import (
    Field,
    Pixels,
    bell,
    blur,
    box_depth,
    coverage,
    grid,
    length,
    shade,
    shift,
    soften,
    stack,
    stamp,
    stamp_centred,
)

# The logo is laid out on a sheet 100 high, with x counted from its middle.
_ASPECT = 3.2

_LINES = {False: (("GEM", 7, 42), ("COLUMNS", 56, 35)), True: (("보석 기둥", 8, 60),)}
"""Each line's text, top and height, by whether the logo is Korean."""

_STONES = {
    False: (
        (GemCut.HEART, -86, 30, 30),
        (GemCut.OCTAGON, -112, 32, 22),
        (GemCut.DIAMOND, -131, 33, 17),
        (GemCut.ROUND, 86, 29, 29),
        (GemCut.HEXAGON, 112, 32, 22),
        (GemCut.TRIANGLE, 131, 32, 17),
    ),
    True: (
        (GemCut.OCTAGON, -42, 86, 17),
        (GemCut.ROUND, -23, 86, 19),
        (GemCut.HEART, 0, 86, 24),
        (GemCut.HEXAGON, 23, 86, 19),
        (GemCut.TRIANGLE, 42, 85, 17),
        (GemCut.DIAMOND, -141, 42, 22),
        (GemCut.DIAMOND, 141, 42, 22),
    ),
}
"""Each stone's cut, x, y and size."""

_SCROLLS = {
    False: (
        "-72 49, -96 46 -116 51 -136 49, -158 47 -158 26 -148 26, -141 26 -141 36 -147 35",
        "-123 89, -138 92 -153 82 -153 68, -153 53 -131 53 -131 66, -131 75 -143 75 -143 67",
    ),
    True: (
        "-54 87, -72 78 -88 93 -116 93, -140 93 -152 82 -152 70,"
        "-152 55 -131 55 -131 67, -131 76 -142 76 -142 68",
        "-54 87, -64 94 -74 94 -82 91",
        "-112 93, -96 93 -92 79 -102 79, -109 79 -109 86 -104 86",
        "-124 9, -134 4 -152 6 -152 18, -152 30 -134 30 -134 20, -134 14 -143 14 -143 19",
    ),
}
"""The left half of the scrollwork."""

_SPARKLES = {False: ((-49, 11, 20), (58, 8, 13), (108, 58, 15)), True: ((-113, 11, 20), (60, 9, 15))}
"""Each sparkle's x, y and size."""


def _write(pen: MaskPen, text: str, top: float, height: float) -> None:
    scale = height / 100
    left = -sum(LETTERS[character].advance for character in text) / 2 + 2
    for character in text:
        letter = LETTERS[character]
        for shapes, erase in ((letter.shapes, False), (letter.holes, True)):
            for shape in shapes:
                pen.fill([((left + x) * scale, top + y * scale) for x, y in path(shape)], erase)
        left += letter.advance


def _sheen(y: Field, korean: bool) -> Field:
    tone = np.zeros_like(y)
    for _, top, height in _LINES[korean]:
        down = (y - top) / height
        tone = np.where(down > -0.06, sheen(down), tone)
    return tone


def _lettering(width: int, height: int, korean: bool) -> Pixels:
    unit = height / 100
    pen = MaskPen(width, height, unit, (width / 2, 0), samples=3 if height < 420 else 2)
    for text, top, size in _LINES[korean]:
        _write(pen, text, top, size)
    mask = pen.mask()
    _, y = grid(width, height, unit)
    depth = pen.depth(unit * 2.2)
    relief = soften(depth)
    # On a large logo the distance transform's rounding shows as streaks along the curves.
    for _ in range(min(int(unit / 2) * 2, 4)):
        relief = soften(relief)
    lit = facing(relief * 1.5)
    face = shade(GOLD, _sheen(y, korean) + 0.55 * lit + 0.3 * bell(depth, 0, unit * 0.5), mask)

    sides = extruded(mask, round(unit * 2.2))
    shadow = np.maximum(shift(blur(sides, unit * 2), 0, round(unit)) * 1.2, soften(sides) * 3)
    return stack(shade(SIDES, sides * 0.7 + 0.3 * shift(mask, 0, round(unit)), shadow), face)


def _scrollwork(width: int, height: int, korean: bool) -> Pixels:
    unit, half = height / 100, width // 2
    pen = MaskPen(half, height, unit, (half, 0), samples=3)
    for scroll in _SCROLLS[korean]:
        pen.stroke(scroll, *((1, 3.4, 2.6, 1.6, 2.4) if scroll.count(",") > 1 else (1, 3, 0.6)))
    left = embossed(pen.mask(), unit * 1.1)
    return np.hstack([left, left[:, ::-1]])


def logo(height: int, korean: bool) -> Pixels:
    """Draw the game's name, 3.2 times as wide as it is high."""
    width, unit = 2 * round(height * _ASPECT / 2), height / 100
    picture = _scrollwork(width, height, korean)
    margin = round(unit * 30)
    stamp(picture, _lettering(width - 2 * margin, height, korean), margin, 0)
    for cut, across, down, size in _STONES[korean]:
        stamp_centred(picture, gem(cut, round(size * unit)), width / 2 + across * unit, down * unit)
    for across, down, size in _SPARKLES[korean]:
        stamp_centred(picture, sparkle(round(size * unit) | 1), width / 2 + across * unit, down * unit)
    return picture


def app_icon(size: int) -> Pixels:
    """Draw a ruby on a gold-edged velvet tile."""
    x, y = grid(size, size, 1, (size / 2, size / 2))
    depth = box_depth(x, y, size * 0.48, size * 0.48, size * 0.2)
    border = max(1.0, size * 0.05)
    light = bell(length(x, y + size * 0.1), 0, size * 0.45)
    picture = stack(
        shade(((16, 6, 36), (88, 38, 128)), light, coverage(depth - 0.5)),
        gilded(np.minimum(depth, border - depth), border / 2, 0.1),
    )
    stamp_centred(picture, gem(GemCut.HEART, size - 2 * round(size * 0.12)), size / 2, size * 0.52)
    return picture
