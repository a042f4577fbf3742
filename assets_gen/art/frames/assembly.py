"""Puts a hall's frame together from its design: two pillars and a base, then their ornaments."""

import numpy as np
from PIL import Image

from ..gems import gem
from ..pixels import Pixels, stamp
from .design import FrameDesign
from .ornament import Ornament, OrnamentCanvas

# Lengths are in cells.
_AXIS = 0.33
"""From the opening to the middle of a pillar."""
_BASE = 0.42
_GEM = 0.39
_COLLAR_SPACING = 4.5


def _repeated(tile: Pixels, length: int) -> Pixels:
    """A run of `tile` down `length` pixels, with the same amount cut off at both ends."""
    return tile.take(np.arange(length) - length // 2 + len(tile) // 2, axis=0, mode="wrap")


def add_hall_frame(picture: Pixels, design: FrameDesign, cell: int, columns: int, rows: int) -> None:
    """Draw the frame onto a well's picture, in place."""
    stone = gem(design.gem, round(cell * _GEM))
    half, thickness = round(cell * 0.48), int(cell * _BASE)
    floor, width = (rows + 1) * cell, picture.shape[1]
    axis = round(cell * (1 - _AXIS))

    def on_both_pillars(ornament: Ornament, above: float, below: float, heights: list[int]) -> None:
        top = round(above * cell)
        canvas = OrnamentCanvas(cell, 2 * half, top + round(below * cell), (half, top))
        left, right = canvas.pair(ornament, stone)
        for y in heights:
            stamp(picture, left, axis - half, y - top)
            stamp(picture, right, width - axis - half, y - top)

    # The pattern is built with some to spare at both ends, where its bevels would show a seam.
    period, spare = round(cell * design.period / 100), cell // 3
    canvas = OrnamentCanvas(cell, 2 * half, period + 2 * spare, (half, spare))
    tiles = [tile[spare:-spare] for tile in canvas.pair(design.shaft, stone)]
    for tile, x in zip(tiles, (axis, width - axis), strict=True):
        stamp(picture, _repeated(tile, rows * cell), x - half, cell)
    # The base is a pillar laid on its side, a little slimmer.
    lying = Image.fromarray(tiles[0]).resize((2 * thickness, period), Image.Resampling.BICUBIC)
    base = _repeated(np.asarray(lying), width - 2 * axis).swapaxes(0, 1)[thickness // 2 :][:thickness]
    stamp(picture, np.ascontiguousarray(base), axis, floor)

    spans = max(1, round(rows / _COLLAR_SPACING))
    collars = [cell + round(rows * cell * span / spans) for span in range(1, spans)]
    on_both_pillars(design.collar, 0.7, 0.75, collars)
    on_both_pillars(design.finial, 1, 0.8, [cell])
    picture[:cell, cell:-cell, 3] = 0  # not even a shadow falls where the pieces enter
    on_both_pillars(design.foot, 0.7, _BASE, [floor])
    clasp = OrnamentCanvas(cell, 2 * cell + 4, thickness, (cell + 2, thickness / 2)).build(
        design.clasp, stone
    )
    stamp(picture, clasp, width // 2 - cell - 2, floor)
