"""Draws the stars, medals and seals that a player wins."""

import numpy as np

from .gem_cuts import RAMPS, GemCut, star_geometry
from .gems import cut_stone
from .light_effects import twinkle
from .metal_shading import GOLD, facing, polish
from .pen import MaskPen, Point, arc, polar
from .pen import star as star_outline
from .pixels import (
    SHADOW,
    WHITE,
    Pixels,
    Ramp,
    bell,
    blur,
    centred_grid,
    coverage,
    flat,
    length,
    shade,
    shift,
    soften,
    stack,
)

_CITRINE: Ramp = ((120, 48, 0), (214, 120, 0), (255, 184, 16), (255, 218, 60), (255, 243, 150), WHITE)
_BRONZE: Ramp = ((36, 12, 8), (92, 36, 18), (150, 70, 34), (198, 110, 60), (236, 160, 108), (255, 226, 196))
_SILVER: Ramp = ((24, 26, 44), (76, 84, 112), (136, 148, 176), (192, 204, 224), (232, 240, 250), WHITE)
_PEWTER: Ramp = ((20, 14, 36), (46, 36, 72), (76, 64, 108), (108, 96, 142), (146, 134, 178), (196, 186, 220))
# By tier: the metal, the enamel, the number of points, and whether they are sharp.
_SEALS = (
    (_PEWTER, _PEWTER, 0, False),
    (_BRONZE, RAMPS[GemCut.OCTAGON], 10, False),
    (_SILVER, RAMPS[GemCut.OCTAGON], 12, False),
    (_SILVER, RAMPS[GemCut.ROUND], 16, False),
    (GOLD, RAMPS[GemCut.ROUND], 12, True),
    (GOLD, RAMPS[GemCut.TRIANGLE], 16, True),
    (GOLD, RAMPS[GemCut.HEART], 24, True),
)
_CENTRE = (0, 0.11)
_PIP = ((0, -0.29), (0.23, 0.11), (0, 0.51), (-0.23, 0.11))


def star(size: int) -> Pixels:
    """Draw a five-pointed star, cut from a golden stone."""
    return cut_stone(star_geometry(0.94, 0.47), _CITRINE, size)


def _pen(size: int, samples: int = 4) -> MaskPen:
    return MaskPen(size, size, size / 2, (size / 2, size / 2), samples)


def _ribbon(size: int, ramp: Ramp) -> Pixels:
    """Two straps that meet behind the medal, each with a pale stripe."""
    x, y = centred_grid(size)
    straps = _pen(size)
    straps.fill("-.66 -.96, -.12 -.96, .3 -.2, -.24 -.2")
    straps.mirror()
    across = np.abs(x) + 0.553 * (y + 0.96) - 0.39
    return shade(
        ramp, 0.3 - 0.08 * np.sign(x) - 0.3 * (y + 0.6) + 0.42 * bell(across, 0, 0.07), straps.mask()
    )


def medal(tier: int, size: int) -> Pixels:
    """Draw a medal.

    Tier 1 is round bronze with one pip, 2 eight-sided silver with two, and 3 a golden sun with a star.
    """
    if tier not in (1, 2, 3):
        raise ValueError(f"a medal's tier is 1, 2 or 3, not {tier}")
    outlines: list[list[Point]] = [
        arc(_CENTRE, 0.76),
        [polar(0.86, 22.5 + 45 * corner, _CENTRE) for corner in range(8)],
        star_outline(_CENTRE, 0.86, 0.7, 12),
    ]
    metal, ribbon = ((_BRONZE, GemCut.OCTAGON), (_SILVER, GemCut.ROUND), (GOLD, GemCut.HEART))[tier - 1]
    blank, emblem = _pen(size), _pen(size)
    blank.fill(outlines[tier - 1])
    mask = blank.mask()
    blank.disc(_CENTRE, 0.58, erase=True)
    if tier == 3:
        emblem.fill(star_outline(_CENTRE, 0.53, 0.24, 5))
    for pip in ((0,), (-0.24, 0.24), ())[tier - 1]:
        emblem.fill([(pip + x, y) for x, y in _PIP])

    x, y = centred_grid(size)
    raised = np.maximum(blank.mask(), emblem.mask())
    relief = soften(blank.depth(max(1, size * 0.035)) + emblem.depth(size * 0.1))
    # The field is sunk, and brushed in circles, so that the rim and the emblem stand out from it.
    brushed = 0.2 + 0.1 * np.cos(2 * np.arctan2(x, y - _CENTRE[1]) - 1.2) + 0.1 * length(x + 0.4, y + 0.2)
    tone = raised * (polish(facing(relief * 1.3)) + 0.2 - 0.1 * (x + y)) + (1 - raised) * brushed
    return stack(
        _ribbon(size, RAMPS[ribbon]),
        flat(SHADOW, shift(blur(mask, size * 0.015), 0, size // 60) * 0.9),
        shade(metal, tone, mask),
        flat(WHITE, twinkle((x + 0.46) / 0.3, (y + 0.38) / 0.3, size * 0.15) * (0.4 + 0.2 * tier)),
    )


def seal(tier: int, size: int) -> Pixels:
    """Draw a seal: a metal rosette round a field of enamel, which is left empty for a number.

    Tier 0 is a plain ring of pewter. From 1 to 6 the metal is finer, and the rim has more points.
    """
    if not 0 <= tier < len(_SEALS):
        raise ValueError(f"a seal's tier is 0 to {len(_SEALS) - 1}, not {tier}")
    metal, enamel, points, pointed = _SEALS[tier]
    rim, ring, beads = (_pen(size, samples=4 if size < 300 else 2) for _ in range(3))
    if pointed:
        rim.fill(star_outline((0, 0), 0.97, 0.8, points))
    else:
        rim.disc((0, 0), 0.84)
    for index in range(points):
        if not pointed:
            rim.disc(polar(0.94 - 2.2 / points, 360 * index / points), 2.2 / points)
        beads.disc(polar(0.815, 360 * index / points), 0.034)
    ring.disc((0, 0), 0.75)
    ring.disc((0, 0), 0.65, erase=True)

    x, y = centred_grid(size)
    radius, mask = length(x, y), rim.mask()
    bevel = max(1, size * 0.03)

    def polished(pen: MaskPen, brightness: float) -> Pixels:
        tone = polish(facing(soften(pen.depth(bevel)) * 1.3)) + brightness - 0.1 * (x + y)
        return shade(metal, tone, pen.mask())

    # The enamel is engraved with rays, and is darkest in the middle, where the number must stand out.
    rays = 0.05 * np.cos(24 * np.arctan2(x, y)) * radius
    field = shade(enamel, 0.1 + 0.3 * radius**2 + rays + 0.06 * (x + y), coverage((0.7 - radius) * size / 2))
    return stack(
        flat(SHADOW, shift(blur(mask, size * 0.012), 0, size // 80) * 0.9),
        polished(rim, -0.02),
        polished(beads, 0.26),
        field,
        flat(SHADOW, blur(ring.mask(), size * 0.015) * 0.8),
        polished(ring, 0.16),
        flat(WHITE, twinkle((x + 0.5) / 0.3, (y + 0.5) / 0.3, size * 0.15) * tier / 6),
    )
