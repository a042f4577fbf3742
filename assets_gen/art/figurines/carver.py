"""The tools that an animal is written with.

The picture is 100 units square: x runs from -50 to 50, and y from 0 at the top to the plinth at 91.
A shape is its corners, or the text of a `pen.path`. What is carved later lies in front.
"""

import cmath
import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from assets_gen.art.cuts import Polygon, symmetric
from assets_gen.art.pen import Point, path
from assets_gen.art.pixels import Colour, Ramp

from . import faceting
from .mosaic import Mosaic
from .names import Feeling
from .poses import POSES

Shape = str | Polygon

_SMALL = 13  # units across, below which a stone has fewer facets
_SHADOW = 0.6


def oval(x: float, y: float, across: float, down: float | None = None, corners: int = 8) -> list[Point]:
    """`across` and `down` are its radii."""
    angles = [2 * math.pi * corner / corners for corner in range(corners)]
    return [(x + across * math.sin(angle), y - (down or across) * math.cos(angle)) for angle in angles]


def both(right_half: str) -> list[Point]:
    """A whole shape from its right half, which starts and ends on the axis."""
    return symmetric(path(right_half))


class Carver:
    def __init__(self, feeling: Feeling, size: int) -> None:
        self.feeling, self.pose = feeling, POSES[feeling]
        self.mosaic = Mosaic(size)
        unit = self.mosaic.side / 100
        # Where the origin lands on the mosaic, and a step of one unit along each axis.
        self._frame = complex(50 * unit, 0), complex(unit, 0), complex(0, unit)

    # Moving about

    @contextmanager
    def at(self, x: float, y: float, degrees: float = 0, scale: Point = (1, 1)) -> Iterator[None]:
        """Put the origin somewhere else."""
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
        with self.at(*pivot, degrees, scale), self.at(-pivot[0], -pivot[1]):
            yield

    def sides(self) -> Iterator[int]:
        """Carve what follows twice: mirrored on the left (-1), then as written on the right (1)."""
        for side in (-1, 1):
            with self.at(0, 0, scale=(side, 1)):
                yield side

    @contextmanager
    def head(self, neck: Point = (0, 58)) -> Iterator[None]:
        with self.at(0, self.pose.sink), self.turned(neck, self.pose.tilt):
            yield

    def drooping(self, root: Point, share: float = 1) -> AbstractContextManager[None]:
        """For an ear or a tail that points up and to the right."""
        return self.turned(root, self.pose.droop * share)

    # Carving

    def stone(
        self, ramp: Ramp, shape: Shape, roundness: float = 1, contrast: float = 1, shadow: float = _SHADOW
    ) -> None:
        """A cut stone. Less `contrast` quietens its facets, so that a face can be read on them."""
        corners = self._placed(shape)
        across = min(max(axis) - min(axis) for axis in zip(*corners, strict=True))
        design = faceting.pebble(corners, roundness, small=across < _SMALL * self.mosaic.side / 100)
        self.mosaic.set_stone(design, ramp, self.pose.lustre, contrast, shadow)

    def limb(self, ramp: Ramp, line: Shape, *widths: float, shadow: float = _SHADOW) -> None:
        """A long cut stone. Several widths are spread evenly along it."""
        spacing = min(max(sum(widths) / len(widths) * 0.75, 3.2), 7) * self._unit
        design = faceting.stem(self._placed(line), [width * self._unit for width in widths], spacing)
        self.mosaic.set_stone(design, ramp, self.pose.lustre, 0.95, shadow)

    def inlay(self, ramp: Ramp, *shapes: Shape, mirrored: bool = False) -> None:
        """Patches of another colour in the last stone or limb."""
        outlines: list[Polygon] = [self._placed(shape) for shape in shapes]
        if mirrored:
            with self.at(0, 0, scale=(-1, 1)):
                outlines += [self._placed(shape) for shape in shapes]
        self.mosaic.inlay(outlines, ramp)

    def dome(self, ramp: Ramp, shape: Shape) -> None:
        """A stone that is polished smooth."""
        self.mosaic.polish(self._placed(shape), ramp)

    def fill(self, colour: Colour, shape: Shape) -> None:
        self.mosaic.paint(self._placed(shape), colour)

    def line(self, colour: Colour, line: Shape, *widths: float) -> None:
        """With several widths it tapers, and should have no sharp corner."""
        if len(widths) == 1:
            self.mosaic.draw_line(self._placed(line), colour, widths[0] * self._unit)
        else:
            self.fill(colour, self.stripe(line, *widths))

    def stripe(self, line: Shape, *widths: float) -> list[Point]:
        """The outline of a line, to fill or to inlay."""
        stations = faceting.edges(_points(line), widths, min(max(widths) * 0.8, 0.8))
        return faceting.band(faceting.with_round_ends(stations))

    def glint(self, x: float, y: float, radius: float = 8) -> None:
        """A beaten stone has lost its sparkle."""
        if self.feeling is not Feeling.BEATEN:
            self.mosaic.glint(self._placed([(x, y)])[0], radius * self._unit)

    @property
    def _unit(self) -> float:
        return abs(self._frame[1])

    def _placed(self, shape: Shape) -> list[Point]:
        origin, across, down = self._frame
        points = [origin + x * across + y * down for x, y in _points(shape)]
        return [(point.real, point.imag) for point in points]


def _points(shape: Shape) -> Polygon:
    return path(shape) if isinstance(shape, str) else shape
