"""Draws outlines and strokes as anti-aliased masks, by supersampling."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from .pixels import Field, to_field

Point = tuple[float, float]

_CURVE_STEPS = 14


@lru_cache(maxsize=512)
def path(text: str) -> tuple[Point, ...]:
    """Return the points along a path such as `"0 0, 10 0, 20 0 20 10"`.

    Commas separate its parts. One point makes a line, two a quadratic Bézier curve, three a cubic one.
    """
    points: list[complex] = []
    for part in text.split(","):
        numbers = [float(word) for word in part.split()]
        controls = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if len(controls) == 1:
            points += controls
            continue
        start, end = points[-1], controls[-1]
        if len(controls) == 2:
            controls = [(start + 2 * controls[0]) / 3, (end + 2 * controls[0]) / 3]
        for step in range(1, _CURVE_STEPS + 1):
            t = step / _CURVE_STEPS
            u = 1 - t
            points.append(u**3 * start + 3 * u * t * (u * controls[0] + t * controls[1]) + t**3 * end)
    return tuple((point.real, point.imag) for point in points)


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """Return the point at a distance and angle from `centre`. Angles run clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def arc(centre: Point, radius: float, start: float = 0, end: float = 360) -> list[Point]:
    """Return points along a circle, between two angles as `polar` counts them."""
    steps = max(4, round(abs(end - start) / 7.5))
    return [polar(radius, start + (end - start) * step / steps, centre) for step in range(steps + 1)]


def star(centre: Point, outer: float, inner: float, tips: int) -> list[Point]:
    """Return the corners of a star whose first tip points up."""
    return [polar(inner if index % 2 else outer, index * 180 / tips, centre) for index in range(2 * tips)]


class MaskPen:
    """Draws a mask of `width` × `height` pixels. A point lands at `origin + point * unit`."""

    def __init__(
        self, width: int, height: int, unit: float, origin: Point = (0, 0), samples: int = 4
    ) -> None:
        self.unit, self.origin = unit, origin
        self._samples = samples
        self._image = Image.new("L", (width * samples, height * samples))
        self._draw = ImageDraw.Draw(self._image)

    def fill(self, outline: str | Sequence[Point], erase: bool = False) -> None:
        points = path(outline) if isinstance(outline, str) else outline
        scale = self.unit * self._samples
        left, top = self.origin[0] * self._samples, self.origin[1] * self._samples
        self._draw.polygon([(left + x * scale, top + y * scale) for x, y in points], 0 if erase else 255)

    def disc(self, centre: Point, radius: float, erase: bool = False) -> None:
        x, y = ((self.origin[axis] + centre[axis] * self.unit) * self._samples for axis in (0, 1))
        reach = max(radius * self.unit * self._samples, 0)
        self._draw.ellipse((x - reach, y - reach, x + reach, y + reach), 0 if erase else 255)

    def stroke(self, line: str | Sequence[Point], *widths: float, erase: bool = False) -> None:
        """Draw a line with round ends.

        Several widths are spread evenly along it, so that it swells and tapers.
        """
        points = path(line) if isinstance(line, str) else line
        radii = (
            np.interp(np.linspace(0, len(widths) - 1, len(points)), range(len(widths)), widths) / 2
        ).tolist()
        # Pillow fills both boundaries of a polygon, which fattens it by half a sample on each side.
        excess = 0.5 / (self.unit * self._samples)
        spine = [complex(x, y) for x, y in points]
        headings = [(end - start) / (abs(end - start) or 1) for start, end in pairwise(spine)]
        for i, heading in enumerate(headings):
            start, end = (1j * heading * (radii[at] - excess) for at in (i, i + 1))
            corners = [spine[i] + start, spine[i + 1] + end, spine[i + 1] - end, spine[i] - start]
            self.fill([(corner.real, corner.imag) for corner in corners], erase)
        for point, radius in zip(points, radii, strict=True):
            self.disc(point, radius - excess, erase)

    def paste(self, ink: Image.Image, left: int, top: int) -> None:
        """Add a mask that is already `samples` times too large, that far from the origin."""
        x, y = (round(axis * self._samples) for axis in self.origin)
        self._image.paste(255, (x + left, y + top), ink)

    def mirror(self) -> None:
        """Replace the right half with the reflection of the left."""
        width, height = self._image.size
        left = self._image.crop((0, 0, width // 2, height))
        self._image.paste(left.transpose(Image.Transpose.FLIP_LEFT_RIGHT), (width - width // 2, 0))

    def mask(self) -> Field:
        """Return what has been drawn, as each pixel's coverage from 0 to 1."""
        return to_field(self._image.reduce(self._samples))

    def depth(self, limit: float) -> Field:
        """Return each pixel's distance inside the drawing, up to `limit` pixels: a bevel's height map."""
        reach = math.ceil(limit * self._samples)
        squared = np.multiply(np.asarray(self._image) > 0, np.uint16(reach * reach))
        for _ in range(2):
            squared = _nearest_along_columns(squared, reach, self._samples).T
        depth: Field = np.sqrt(np.ascontiguousarray(squared, dtype=np.float32)) / self._samples
        return depth


def _nearest_along_columns(squared: NDArray[np.uint16], reach: int, samples: int) -> NDArray[np.uint16]:
    """One pass of a separable distance transform, worked out only for the rows that are pixel centres."""
    rows, columns = squared.shape
    padded = np.zeros((rows + 2 * reach, columns), dtype=np.uint16)
    padded[reach : reach + rows] = squared
    nearest = np.full((rows // samples, columns), reach * reach, dtype=np.uint16)
    for offset in range(1 - reach, reach):
        first = reach + offset + samples // 2
        np.minimum(nearest, padded[first::samples][: len(nearest)] + np.uint16(offset * offset), out=nearest)
    return nearest
