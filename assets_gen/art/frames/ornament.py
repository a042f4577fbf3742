"""Draws a frame's ornaments from filled and stroked parts.

Lengths are in hundredths of a cell; y runs down.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..metal_shading import facing, polish
from ..pen import MaskPen, Point, path
from ..pixels import SHADOW, Pixels, Ramp, blur, flat, grid, shade, shift, soften, stack, stamp_centred

Outline = str | Sequence[Point]


class Material(NamedTuple):
    """Says how a part of an ornament is coloured and shaded."""

    ramp: Ramp
    bevel: float = 2.4
    """How far in from its edge a part is rounded."""
    brightness: float = 0.1
    shimmer: float = 0
    """How much the tone wanders, as in shell or stone."""


class OrnamentPart(NamedTuple):
    """Some outlines that are drawn and bevelled together, in one material."""

    material: Material
    outlines: tuple[Outline, ...]
    widths: tuple[float, ...] = ()
    """With these the outlines are drawn as wire, and not filled."""
    paired: bool = True
    """Whether it is repeated in mirror image."""


class GemSlot(NamedTuple):
    """A place on the ornament's middle line for the frame's gem."""

    y: float


Ornament = tuple[OrnamentPart | GemSlot, ...]


def filled(material: Material, *outlines: Outline, paired: bool = True) -> OrnamentPart:
    """Return a part whose outlines are filled."""
    return OrnamentPart(material, outlines, (), paired)


def stroked(
    material: Material, widths: tuple[float, ...], *lines: Outline, paired: bool = True
) -> OrnamentPart:
    """Return a part whose lines are drawn as wire of these widths."""
    return OrnamentPart(material, lines, widths, paired)


class OrnamentCanvas(NamedTuple):
    """The size of image to draw an ornament on, and where the ornament's origin lies in it."""

    cell: int
    width: int
    height: int
    origin: Point

    def pair(self, ornament: Ornament, gem: Pixels) -> tuple[Pixels, Pixels]:
        """Draw an ornament and its mirror image, both lit from the upper left."""
        left = self.build(ornament, gem)
        lopsided = any(isinstance(part, OrnamentPart) and not part.paired for part in ornament)
        return left, self.build(ornament, gem, -1) if lopsided else left

    def build(self, ornament: Ornament, gem: Pixels, side: int = 1) -> Pixels:
        """Draw an ornament, mirrored if `side` is -1."""
        picture = flat(SHADOW, np.zeros((self.height, self.width), np.float32))
        unit = self.cell / 100
        for part in ornament:
            if isinstance(part, GemSlot):
                stamp_centred(picture, gem, self.origin[0], self.origin[1] + part.y * unit)
            else:
                picture = stack(picture, *self._layers(part, side))
        return picture

    def _layers(self, part: OrnamentPart, side: int) -> tuple[Pixels, Pixels]:
        """A part's shadow, and the part."""
        unit, material = self.cell / 100, part.material
        pen = MaskPen(
            self.width,
            self.height,
            unit,
            self.origin,
            samples=4 if self.cell < 50 else 3 if self.cell < 90 else 2,
        )
        for outline in part.outlines:
            points = path(outline) if isinstance(outline, str) else outline
            for sign in (1, -1) if part.paired else (side,):
                placed = [(sign * x, y) for x, y in points]
                if part.widths:
                    pen.stroke(placed, *part.widths)
                else:
                    pen.fill(placed)
        mask, radius = pen.mask(), material.bevel * unit
        soft = blur(mask, radius * 0.7)
        tone = polish(facing((soften(soft) if radius > 2 else soft) * radius * 2.2)) + material.brightness
        if material.shimmer:
            x, y = grid(self.width, self.height, unit, self.origin)
            tone += material.shimmer * np.sin(x * 0.21 + 2.2 * np.sin(y * 0.13) + y * 0.09)
        shadow = shift(np.maximum(mask, soft), 0, max(1, round(unit * 2)))
        return flat(SHADOW, shadow * 0.65), shade(material.ramp, tone, mask)
