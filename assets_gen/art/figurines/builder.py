"""The drawing interface that each animal's `build` function is written with.

The picture is 100 units square: x runs from -50 to 50, and y from 0 at the top to the plinth at 91.
A shape is its corners, or the text of a `pen.path`. What is drawn later lies in front.
"""

import cmath
import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from assets_gen.art.gem_cuts import Polygon, symmetric
from assets_gen.art.pen import Point, path
from assets_gen.art.pixels import Colour, Ramp

from . import faceting
from .compositor import StoneCompositor
from .enums import Feeling
from .poses import POSES

Shape = str | Polygon

_SMALL = 13  # units across, below which a stone has fewer facets
_SHADOW = 0.6


def oval(x: float, y: float, across: float, down: float | None = None, corners: int = 8) -> list[Point]:
    """Return the corners of a polygon inscribed in an ellipse, whose radii are `across` and `down`."""
    angles = [2 * math.pi * corner / corners for corner in range(corners)]
    return [(x + across * math.sin(angle), y - (down or across) * math.cos(angle)) for angle in angles]


def symmetric_shape(right_half: str) -> list[Point]:
    """Return a whole shape from its right half, which starts and ends on the axis."""
    return symmetric(path(right_half))


class FigurineBuilder:
    """Draws the parts of one figurine, through a stack of transforms, in the pose of one feeling."""

    def __init__(self, feeling: Feeling, size: int) -> None:
        self.feeling, self.pose = feeling, POSES[feeling]
        self.compositor = StoneCompositor(size)
        unit = self.compositor.side / 100
        # Where the origin lands in the image, and a step of one unit along each axis.
        self._frame = complex(50 * unit, 0), complex(unit, 0), complex(0, unit)

    # Transforms

    @contextmanager
    def at(self, x: float, y: float, degrees: float = 0, scale: Point = (1, 1)) -> Iterator[None]:
        """Move, turn and scale the axes for what is drawn inside the block."""
        outer = origin, across, down = self._frame
        turn = cmath.rect(1, math.radians(degrees))
        self._frame = (
            origin + x * across + y * down,
            scale[0] * (turn.real * across + turn.imag * down),
            scale[1] * (turn.real * down - turn.imag * across),
        )
        try:
            yield
        finally:
            self._frame = outer

    @contextmanager
    def turned(self, pivot: Point, degrees: float, scale: Point = (1, 1)) -> Iterator[None]:
        """Turn and scale what is drawn inside the block about a pivot."""
        with self.at(*pivot, degrees, scale), self.at(-pivot[0], -pivot[1]):
            yield

    def sides(self) -> Iterator[int]:
        """Run a loop's body twice: mirrored on the left (-1), then as written on the right (1)."""
        for side in (-1, 1):
            with self.at(0, 0, scale=(side, 1)):
                yield side

    @contextmanager
    def head(self, neck: Point = (0, 58)) -> Iterator[None]:
        """Tilt and lower what is drawn inside the block, as the pose does the head."""
        with self.at(0, self.pose.sink), self.turned(neck, self.pose.tilt):
            yield

    def drooping(self, root: Point, share: float = 1) -> AbstractContextManager[None]:
        """Turn an ear or a tail that points up and to the right, by `share` of the pose's droop."""
        return self.turned(root, self.pose.droop * share)

    # Drawing

    def stone(
        self, ramp: Ramp, shape: Shape, roundness: float = 1, contrast: float = 1, shadow: float = _SHADOW
    ) -> None:
        """Draw a cut stone. Less `contrast` quietens its facets, so that a face can be read on them."""
        corners = self._placed(shape)
        across = min(max(axis) - min(axis) for axis in zip(*corners, strict=True))
        geometry = faceting.blob_geometry(
            corners, roundness, small=across < _SMALL * self.compositor.side / 100
        )
        self.compositor.set_stone(geometry, ramp, self.pose.lustre, contrast, shadow)

    def limb(self, ramp: Ramp, line: Shape, *widths: float, shadow: float = _SHADOW) -> None:
        """Draw a long cut stone along a line. Several widths are spread evenly along it."""
        spacing = min(max(sum(widths) / len(widths) * 0.75, 3.2), 7) * self._unit
        geometry = faceting.limb_geometry(
            self._placed(line), [width * self._unit for width in widths], spacing
        )
        self.compositor.set_stone(geometry, ramp, self.pose.lustre, 0.95, shadow)

    def inlay(self, ramp: Ramp, *shapes: Shape, mirrored: bool = False) -> None:
        """Recolour these parts of the last stone or limb."""
        outlines: list[Polygon] = [self._placed(shape) for shape in shapes]
        if mirrored:
            with self.at(0, 0, scale=(-1, 1)):
                outlines += [self._placed(shape) for shape in shapes]
        self.compositor.inlay(outlines, ramp)

    def dome(self, ramp: Ramp, shape: Shape) -> None:
        """Draw a stone that is polished smooth."""
        self.compositor.polish(self._placed(shape), ramp)

    def fill(self, colour: Colour, shape: Shape) -> None:
        self.compositor.paint(self._placed(shape), colour)

    def line(self, colour: Colour, line: Shape, *widths: float) -> None:
        """Draw a line of flat colour. With several widths it tapers, and should have no sharp corner."""
        if len(widths) == 1:
            self.compositor.draw_line(self._placed(line), colour, widths[0] * self._unit)
        else:
            self.fill(colour, self.stripe(line, *widths))

    def stripe(self, line: Shape, *widths: float) -> list[Point]:
        """Return the outline of a line, to fill or to inlay."""
        sections = faceting.cross_sections(_points(line), widths, min(max(widths) * 0.8, 0.8))
        return faceting.outline_of(faceting.with_round_ends(sections))

    def glint(self, x: float, y: float, radius: float = 8) -> None:
        """Add a star of light, unless the figurine is beaten."""
        if self.feeling is not Feeling.BEATEN:
            self.compositor.glint(self._placed([(x, y)])[0], radius * self._unit)

    @property
    def _unit(self) -> float:
        return abs(self._frame[1])

    def _placed(self, shape: Shape) -> list[Point]:
        origin, across, down = self._frame
        points = [origin + x * across + y * down for x, y in _points(shape)]
        return [(point.real, point.imag) for point in points]


def _points(shape: Shape) -> Polygon:
    return path(shape) if isinstance(shape, str) else shape
