"""Draws plates, the nine-slice backgrounds of cards, boxes and buttons, and the divider under headings."""

from dataclasses import dataclass
from enum import IntEnum, auto

import numpy as np

from .gem_cuts import RAMPS, GemCut
from .metal_shading import GOLD, cabochon, embossed, facing, polish, rounded
from .pen import MaskPen, path
from .pixels import (
    SHADOW,
    Pixels,
    Ramp,
    box_depth,
    coverage,
    flat,
    grid,
    saturate,
    shade,
    smoothstep,
    stack,
    stamp_centred,
)


class PlateStyle(IntEnum):
    """The kinds of nine-slice background that the interface uses."""

    PANEL = auto()
    BOX = auto()
    BUTTON = auto()
    FOCUS = auto()
    KEY = auto()
    PLAQUE = auto()  # a box that nothing shows through


@dataclass(frozen=True)
class _Appearance:
    """The colours and measures of one style of plate. Lengths are fractions of the corner."""

    fill: Ramp
    opacity: float
    metal: Ramp
    border: float
    radius: float
    gloss: float


_DARK: Ramp = ((7, 3, 17), (23, 13, 44), (52, 32, 84))
_PLUM: Ramp = ((13, 6, 28), (33, 18, 58), (68, 44, 104))
_WINE: Ramp = ((52, 3, 26), (128, 14, 52), (214, 62, 92))
_SLATE: Ramp = ((14, 10, 28), (46, 36, 72), (88, 76, 122))
_DIM_GOLD: Ramp = ((50, 32, 30), (116, 84, 52), (176, 138, 80))
_PEWTER: Ramp = ((64, 54, 88), (152, 140, 176), (236, 228, 244))

_APPEARANCES = {
    PlateStyle.PANEL: _Appearance(_DARK, 0.97, GOLD, border=0.16, radius=0.36, gloss=0),
    PlateStyle.BOX: _Appearance(_DARK, 0.92, GOLD, border=0.17, radius=0.6, gloss=0),
    PlateStyle.PLAQUE: _Appearance(_DARK, 1, GOLD, border=0.17, radius=0.6, gloss=0),
    PlateStyle.BUTTON: _Appearance(_PLUM, 0.9, _DIM_GOLD, border=0.08, radius=0.7, gloss=0.25),
    PlateStyle.FOCUS: _Appearance(_WINE, 1, GOLD, border=0.22, radius=0.7, gloss=0.55),
    PlateStyle.KEY: _Appearance(_SLATE, 1, _PEWTER, border=0.13, radius=0.65, gloss=0.4),
}


def _corner_ornaments(corner: int) -> Pixels:
    """A fan of leaves in each corner, and the hairline that joins them."""
    pen = MaskPen(corner, corner, corner)
    for line, widths in (
        (".36 .36, .56 .56 .8 .8", (0.04, 0.15, 0.01)),
        (".4 .34, .58 .22 .82 .26 .8 .42, .78 .54 .64 .5 .67 .42", (0.07, 0.05, 0.06)),
        (".34 .4, .22 .58 .26 .82 .42 .8, .54 .78 .5 .64 .42 .67", (0.07, 0.05, 0.06)),
    ):
        pen.stroke(line, *widths)
    mask = np.zeros((3 * corner, 3 * corner), dtype=np.float32)
    mask[:corner, :corner] = pen.mask()
    hairline = slice(round(corner * 0.27), round(corner * 0.27) + max(1, round(corner * 0.03)))
    start = round(corner * 0.68)
    mask[hairline, start:] = np.maximum(mask[hairline, start:], 0.55)
    mask = np.maximum(mask, mask.T)
    mask = np.maximum(mask, mask[::-1])
    picture = embossed(np.maximum(mask, mask[:, ::-1]), corner * 0.04)
    stud = cabochon(RAMPS[GemCut.HEART], round(corner * 0.46))
    for x in (0.27, 2.73):
        for y in (0.27, 2.73):
            stamp_centred(picture, stud, x * corner, y * corner)
    return picture


def plate(style: PlateStyle, corner: int) -> Pixels:
    """Draw a square three corners wide, whose middle third can be stretched either way."""
    appearance, size = _APPEARANCES[style], 3 * corner
    # A margin of one pixel lets the bevel's slope be measured at the very edge.
    x, y = grid(size + 2, size + 2, 1, (size / 2 + 1, size / 2 + 1))
    depth = box_depth(x, y, size / 2, size / 2, corner * appearance.radius)
    border = max(1, round(corner * appearance.border))
    band = np.minimum(depth, border - depth)
    lit = facing(rounded(band, border / 2) + 0.35 * np.minimum(depth, border))

    vertical = smoothstep(-0.55, -1.4, y / corner) - 0.6 * smoothstep(0.55, 1.4, y / corner)
    inner_shadow = smoothstep(border + corner * 0.45, border - 1, depth)
    fill = 0.5 + appearance.gloss * vertical - (0.2 if appearance.gloss else 0.4) * inner_shadow
    picture = stack(
        flat(SHADOW, depth * 0),
        shade(appearance.fill, fill, coverage(depth - 0.5) * appearance.opacity),
        shade(appearance.metal, polish(lit) + 0.06, coverage(band)),
    )[1:-1, 1:-1]
    if style is PlateStyle.PANEL:
        picture = stack(picture, _corner_ornaments(corner))
    # At small sizes blurs reach out of the corners, and stretching would smear them.
    kept = np.arange(size)
    kept[corner : 2 * corner] = size // 2
    return picture.take(kept, axis=0).take(kept, axis=1)


def flourish(width: int, height: int) -> Pixels:
    """Draw a divider: a gold rule that tapers away from scrolls and a ruby."""
    pen = MaskPen(width, height, height, (width / 2, height / 2))
    scroll = path("-2.2 0, -1.7 0 -1.4 .36 -.95 .36, -.62 .36 -.6 .1 -.86 .12")
    for side in (-1, 1):
        pen.stroke([(x, y * side) for x, y in scroll], 0.08, 0.17, 0.1)
    pen.fill("-2.85 0, -2.5 -.24, -2.15 0, -2.5 .24")
    pen.fill("-.72 0, 0 -.42, 0 .42")
    pen.mirror()
    # So gentle a taper would show as steps if the pen drew it.
    x, y = grid(width, height, 1, (width / 2, height / 2))
    remaining = saturate(1 - np.abs(x) / (width / 2))
    rule = coverage(height * (0.02 + 0.1 * remaining) - np.abs(y)) * saturate(remaining * 5)
    rule *= np.abs(x) > 2.2 * height
    picture = stack(
        shade(GOLD, 0.5 + 0.3 * remaining - 1.6 * y / height, rule), embossed(pen.mask(), height * 0.07)
    )
    stamp_centred(picture, cabochon(RAMPS[GemCut.HEART], height), width / 2, height / 2)
    return picture
