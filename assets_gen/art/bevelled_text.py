"""Shades a letter in relief, from a pen whose unit is the em and whose origin is on the baseline.

Each finish gives two layers, so that in a word one letter's dark edge never covers its neighbour's face.
"""

import numpy as np

from .metal_shading import GOLD, facing
from .pen import MaskPen
from .pixels import SHADOW, WHITE, Field, Pixels, Ramp, bell, blur, flat, grid, saturate, shade, shift, soften

SIDES: Ramp = (SHADOW, SHADOW, (70, 32, 14), (124, 70, 20))

_SILVER: Ramp = ((60, 56, 72), (170, 168, 178), WHITE)
_BEVEL = 0.04
"""In ems."""


def sheen(down: Field) -> Field:
    """Return the tone of polished metal at `down`, which runs from 0 at a letter's top to 1 at its foot.

    The metal mirrors a bright sky, a dark horizon and a warm ground.
    """
    tone: Field = 0.86 - 0.3 * saturate(down) - 0.13 * bell(down, 0.58, 0.16) + 0.1 * bell(down, 0.95, 0.15)
    return tone


def extruded(mask: Field, thickness: int) -> Field:
    """Return the mask of a letter with its sides: the same shape, repeated downwards."""
    sides = mask.copy()
    for drop in range(1, thickness + 1):
        np.maximum(sides, shift(mask, drop // 3, drop), out=sides)
    return sides


def _surface(pen: MaskPen) -> tuple[Field, Field, Field, Field]:
    """Return the mask, the depth inside it, how far its bevel faces the light, and the sheen."""
    mask, depth = pen.mask(), pen.depth(max(1, pen.unit * _BEVEL))
    relief = depth
    for _ in range(1 + min(int(pen.unit / 70), 4)):
        relief = soften(relief)
    _, y = grid(1, len(mask), pen.unit, pen.origin)
    return mask, depth, facing(relief * 1.5), sheen((y + 0.74) / 0.78)


def gilt(pen: MaskPen) -> tuple[Pixels, Pixels]:
    """Shade a letter in the logo's gold, and return its sides and shadow, then its face."""
    mask, depth, lit, tone = _surface(pen)
    drop = max(1, round(pen.unit * 0.017))
    sides = extruded(mask, max(1, round(pen.unit * 0.032)))
    shadow = np.maximum(shift(blur(sides, pen.unit * 0.03), 0, drop) * 1.4, soften(sides) * 3)
    return (
        shade(SIDES, sides * 0.7 + 0.3 * shift(mask, 0, drop), shadow),
        shade(GOLD, tone + 0.03 + 0.55 * lit + 0.3 * bell(depth, 0, pen.unit * 0.009), mask),
    )


def outlined(pen: MaskPen) -> tuple[Pixels, Pixels]:
    """Shade a letter in bevelled white, to be tinted, and return its dark edge, then its face."""
    mask, _, lit, tone = _surface(pen)
    reach = max(1.0, pen.unit * 0.034)
    # A blurred shape, cut off low down its slope, is the shape grown on every side.
    edge = (blur(extruded(mask, round(pen.unit * 0.03)), reach) - 0.035) * max(7, reach * 4)
    return flat(SHADOW, edge), shade(_SILVER, 0.68 + 0.4 * tone + 0.55 * lit, mask)
