"""Draws the frame of a well that is in no hall: two turned and jewelled gold pillars on a beaded plinth."""

import numpy as np

from ..gem_cuts import RAMPS, GemCut, cut_geometry
from ..gems import cut_stone, gem
from ..metal_shading import GOLD, LIGHT_X, LIGHT_Y, cabochon, embossed, facing, gilded, polish, rounded
from ..pen import MaskPen
from ..pixels import (
    SHADOW,
    Field,
    Pixels,
    box_depth,
    coverage,
    flat,
    grid,
    length,
    saturate,
    shade,
    stack,
    stamp,
    stamp_centred,
)

# Lengths are in cells.
_AXIS = 0.28
"""From the opening to the middle of a pillar."""
_SHAFT = 0.135
_BASE = 0.37


def _turned(x: Field, radius: Field, cell: int) -> tuple[Field, Field]:
    """How far a lathe-turned surface faces the light, and its alpha. `radius` is a column, in cells."""
    flare = np.gradient(radius, axis=0) * cell
    slant = np.sqrt(1 + flare * flare)
    across = (x / np.maximum(radius, 0.01)).clip(-1, 1)
    lit = (LIGHT_X * 1.5 * across - LIGHT_Y * flare) / slant
    return lit, coverage((radius - np.abs(x)) * cell / np.minimum(slant, 2)) * (radius > 0)


def _moulding(cell: int, beads: list[tuple[float, float, float]]) -> Pixels:
    """A stack of turned beads, each (place, half height, radius). Place 0 is the picture's middle."""
    width, height = round(cell * 0.6), round(cell * 1.2)
    x, y = grid(width, height, cell, (width / 2, height / 2))
    radius = np.zeros_like(y)
    for place, half_height, reach in beads:
        along = (y - place) / half_height
        swell = reach - min(half_height, reach) * (1 - np.sqrt(saturate(1 - along * along)))
        radius = np.maximum(radius, swell * (np.abs(along) < 1))
    lit, alpha = _turned(x, radius, cell)
    under = flat(SHADOW, 0.6 * np.roll(alpha, max(1, cell // 22), axis=0))
    return stack(under, shade(GOLD, polish(lit) + 0.04, alpha))


def _shaft(cell: int, height: int) -> Pixels:
    """A rope-twist pillar, repeated from one turn of the rope."""
    width, pitch = round(cell * 0.6), max(5, round(cell * 0.24))
    x, y = grid(width, pitch, cell, (width / 2, 0))
    strand = np.pi * (y * cell / pitch + x * 3.6)
    lit, alpha = _turned(x, np.full_like(y, _SHAFT), cell)
    crease = np.abs(np.sin(strand))
    tone = polish(lit * 0.8 + 0.36 * np.sin(2 * strand)) * (0.55 + 0.5 * np.sqrt(crease))
    return np.tile(shade(GOLD, tone, alpha), (height // pitch + 1, 1, 1))[:height]


def _finial(cell: int, size: int) -> Pixels:
    """A ruby brilliant in a beaded setting."""
    x, y = grid(size, size, cell, (size / 2, size / 2))
    radius, turn = length(x, y), np.arctan2(x, y) * 6 / np.pi
    to_bead = length(radius - 0.222, (turn - np.round(turn)) * radius * np.pi / 6)
    setting = stack(
        flat(GOLD[1], coverage((0.25 - radius) * cell)),
        gilded((0.055 - to_bead) * cell, cell * 0.055, 0.12),
        gilded((0.2 - radius) * cell, cell * 0.03, 0.1),
    )
    stone_size = size - 2 * round(cell * 0.09)
    stone = cut_stone(cut_geometry(GemCut.ROUND), RAMPS[GemCut.HEART], stone_size)
    stamp_centred(setting, stone, size / 2, size / 2)
    return setting


def _pillar(cell: int, rows: int) -> Pixels:
    """One pillar, as high as the whole picture."""
    width = round(cell * 0.6)
    picture = flat(SHADOW, np.zeros(((rows + 2) * cell, width), dtype=np.float32))
    picture[cell : (rows + 1) * cell] = _shaft(cell, rows * cell)

    def place(layer: Pixels, below_top: float) -> None:
        stamp_centred(picture, layer, width / 2, (1 + below_top) * cell)

    collar = _moulding(cell, [(-0.25, 0.05, 0.19), (0, 0.21, 0.21), (0.25, 0.05, 0.19)])
    stud = cabochon(RAMPS[GemCut.ROUND], width - 2 * round(cell * 0.1))
    spans = max(1, round(rows / 4.5))
    for span in range(1, spans):
        place(collar, rows * span / spans)
        place(stud, rows * span / spans)
    place(_moulding(cell, [(-0.26, 0.05, 0.18), (-0.1, 0.12, 0.22), (0.06, 0.06, 0.27)]), rows - 0.18)
    capital = [
        (-0.3, 0.06, 0.17),
        (-0.19, 0.07, 0.1),
        (-0.06, 0.07, 0.27),
        (0.12, 0.13, 0.22),
        (0.3, 0.05, 0.18),
    ]
    place(_moulding(cell, capital), 0)

    place(_moulding(cell, [(0, 0.06, 0.06)]), -0.88)
    place(_finial(cell, width), -0.58)
    return picture


def _base(cell: int, columns: int) -> Pixels:
    """A beaded plinth with a jewelled block at each end and a scrolled clasp in the middle."""
    width, height = (columns + 2) * cell, int(cell * 0.42)
    x, y = grid(width, height, 1, (width / 2, 0))
    thickness = int(cell * _BASE)
    across = y - thickness / 2
    depth = box_depth(x, across, (columns / 2 + 0.3) * cell, thickness / 2, 0)
    rails = np.minimum(depth, np.abs(across) - thickness * 0.24)
    pitch = cell * 0.2
    beads = cell * 0.075 - length(x - np.round(x / pitch) * pitch, across)
    picture = stack(
        flat(GOLD[0], coverage(depth + 1)),
        gilded(np.minimum(beads, depth), cell * 0.075, 0.05),
        shade(GOLD, polish(facing(rounded(rails, cell * 0.05))) + 0.12 - 0.2 * y / height, coverage(rails)),
    )

    block_width = round(cell * 0.58)
    x, y = grid(block_width, height, 1, (block_width / 2, thickness / 2))
    block = gilded(box_depth(x, y, cell * 0.275, thickness / 2, cell * 0.04), cell * 0.14)
    stamp_centred(block, cabochon(RAMPS[GemCut.OCTAGON], thickness - 2), block_width / 2, thickness / 2)
    for side in (-1, 1):
        stamp_centred(picture, block, width / 2 + side * (columns / 2 + _AXIS) * cell, height / 2)

    clasp_width = 2 * round(cell * 0.9)
    x, y = grid(clasp_width, height, 1, (clasp_width / 2, thickness / 2))
    pen = MaskPen(clasp_width, height, cell, (clasp_width / 2, thickness / 2))
    pen.fill("-.88 0, -.6 -.04 -.45 -.2 -.2 -.17, 0 -.17, 0 .17, -.2 .17, -.45 .2 -.6 .04 -.88 0")
    pen.mirror()
    enamel = flat(RAMPS[GemCut.HEART][0], pen.mask())
    pen.stroke("-.6 0, -.45 0 -.3 0", 0.02, 0.11, erase=True)
    pen.disc((0, 0), 0.19, erase=True)
    pen.mirror()
    clasp = stack(enamel, embossed(pen.mask(), cell * 0.05))
    stamp_centred(clasp, gem(GemCut.HEART, thickness), clasp_width / 2, thickness / 2)
    stamp_centred(picture, clasp, width / 2, height / 2)
    return picture


def add_plain_frame(picture: Pixels, cell: int, columns: int, rows: int) -> None:
    """Draw the frame onto a well's picture, in place."""
    pillar = _pillar(cell, rows)
    left = round(cell * (1 - _AXIS) - pillar.shape[1] / 2)
    stamp(picture, pillar, left, 0)
    stamp(picture, pillar, picture.shape[1] - left - pillar.shape[1], 0)
    stamp(picture, _base(cell, columns), 0, (rows + 1) * cell)
