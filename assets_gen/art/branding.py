"""The title in chiselled gold, and the application's icon."""

import numpy as np
from PIL import Image

from .cuts import Cut
from .effects import sparkle
from .gems import gem
from .letters import LETTERS
from .metal import GOLD, embossed, facing, gilded
from .pen import Pen, path
from .pixels import (
    SHADOW,
    Field,
    Pixels,
    bell,
    blur,
    box_depth,
    coverage,
    flat,
    grid,
    length,
    saturate,
    shade,
    shift,
    smoothstep,
    stack,
    stamp_centred,
    to_field,
)

# The logo is laid out on a sheet 100 high, with x counted from its middle.
_ASPECT = 3.2

_LINES = {False: (("GEM", 6, 44), ("COLUMNS", 55, 35)), True: (("보석 기둥", 7, 60),)}
"""Each line's text, top and height, by whether the logo is Korean."""

_STONES = {
    False: (
        (Cut.HEART, -88, 29, 29),
        (Cut.OCTAGON, -113, 33, 21),
        (Cut.DIAMOND, -132, 36, 15),
        (Cut.ROUND, 88, 29, 29),
        (Cut.HEXAGON, 113, 33, 21),
        (Cut.TRIANGLE, 132, 35, 15),
    ),
    True: (
        (Cut.OCTAGON, -43, 85, 16),
        (Cut.ROUND, -23, 85, 18),
        (Cut.HEART, 0, 85, 24),
        (Cut.HEXAGON, 23, 85, 18),
        (Cut.TRIANGLE, 42, 84, 16),
    ),
}
"""Each stone's cut, x, y and size."""

_SCROLLS = {
    False: (
        "-74 47, -100 48 -120 50 -138 47, -156 44 -156 28 -147 28, -141 28 -141 36 -146 36",
        "-124 78, -134 78 -150 72 -150 61, -150 52 -136 52 -136 61, -136 66 -143 66 -143 62",
    ),
    True: (
        "-54 85, -66 85 -70 93 -82 93, -94 93 -94 80 -85 80, -79 80 -79 87 -84 87",
        "-92 87, -104 82 -116 85 -140 85",
    ),
}

_SPARKLES = {False: ((-38, 8, 20), (64, 7, 13), (108, 57, 15)), True: ((-112, 10, 20), (62, 8, 15))}


def _write(pen: Pen, text: str, top: float, height: float) -> None:
    scale = height / 100
    left = -sum(LETTERS[character].advance for character in text) / 2 + 2
    for character in text:
        letter = LETTERS[character]
        for shapes, erase in ((letter.shapes, False), (letter.holes, True)):
            for shape in shapes:
                pen.fill([((left + x) * scale, top + y * scale) for x, y in path(shape)], erase)
        left += letter.advance


def _sheen(y: Field, korean: bool) -> Field:
    """Each line mirrors a bright sky, a dark horizon and a warm ground."""
    sheen = np.zeros_like(y)
    for _, top, height in _LINES[korean]:
        down = (y - top) / height
        band = 0.86 - 0.3 * saturate(down) - 0.13 * bell(down, 0.58, 0.16) + 0.1 * bell(down, 0.95, 0.15)
        sheen = np.where(down > -0.06, band, sheen)
    return sheen


def _soft(mask: Field, radius: float) -> Field:
    """A wide blur, done at a quarter of the size."""
    height, width = mask.shape
    small = blur(np.asarray(Image.fromarray(mask).reduce(4)), radius / 4)
    image = Image.fromarray((small * 255).astype(np.uint8))
    return to_field(image.resize((width, height), Image.Resampling.BILINEAR))


def logo(height: int, korean: bool) -> Pixels:
    """The game's name, 3.2 times as wide as it is high."""
    width, unit = 2 * round(height * _ASPECT / 2), height / 100
    samples = 4 if height < 260 else 3 if height < 420 else 2
    pen = Pen(width, height, unit, (width / 2, 0), samples)
    for text, top, size in _LINES[korean]:
        _write(pen, text, top, size)
    mask = pen.mask()
    bevel = pen.depth(unit * (2.3 if korean else 1.9))
    _, y = grid(width, height, unit)
    lit = facing(bevel * 1.1)
    face = shade(GOLD, _sheen(y, korean) + 0.5 * lit, mask)

    # The letters stand out from the cloth: their sides are the same shapes, repeated downwards.
    sides = mask.copy()
    for drop in range(1, round(unit * 2.4) + 1):
        np.maximum(sides, shift(mask, drop // 3, drop), out=sides)
    edge = smoothstep(0.03, 0.3, blur(sides, unit * 0.7))
    backing = flat(SHADOW, np.maximum(shift(_soft(sides, unit * 2.2), 0, round(unit)) * 1.1, edge))
    picture = stack(backing, shade(GOLD, 0.12 + 0.16 * shift(mask, 0, round(unit)), sides), face)

    scrolls = Pen(width, height, unit, (width / 2, 0), min(samples, 3))
    for scroll in _SCROLLS[korean]:
        scrolls.stroke(scroll, 0.8, 2.8, 1.6, 2)
    scrolls.mirror()
    picture = stack(embossed(scrolls.mask(), unit * 0.9), picture)
    for cut, across, down, size in _STONES[korean]:
        stamp_centred(picture, gem(cut, round(size * unit)), width / 2 + across * unit, down * unit)
    for across, down, size in _SPARKLES[korean]:
        stamp_centred(picture, sparkle(round(size * unit) | 1), width / 2 + across * unit, down * unit)
    return picture


def app_icon(size: int) -> Pixels:
    """A ruby on a gold-edged velvet tile."""
    x, y = grid(size, size, 1, (size / 2, size / 2))
    depth = box_depth(x, y, size * 0.48, size * 0.48, size * 0.2)
    border = max(1.0, size * 0.05)
    light = bell(length(x, y + size * 0.1), 0, size * 0.45)
    picture = stack(
        shade(((16, 6, 36), (88, 38, 128)), light, coverage(depth - 0.5)),
        gilded(np.minimum(depth, border - depth), border / 2, 0.1),
    )
    stamp_centred(picture, gem(Cut.HEART, size - 2 * round(size * 0.12)), size / 2, size * 0.52)
    return picture
