"""Builds polygons in a hall's design space: 1280 × 720 with y running down, at any painted size.

A point is a complex number, so that turning and scaling are one multiplication.
"""

import cmath
import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from assets_gen.art.pen import path

WIDTH, HEIGHT = 1280, 720

Outline = str | Sequence[complex]
"""Points, or a path as `pen.path` reads it."""


class Shape(NamedTuple):
    """A polygon, and the tone that it is filled with."""

    points: Sequence[complex]
    tone: float  # from 0 to 1, or HOLE


Shapes = list[Shape]
"""Shapes, each drawn over the ones before."""

HOLE = -1.0


def trace(outline: Outline) -> Sequence[complex]:
    """Return an outline's points, parsing it if it is a path."""
    return [complex(x, y) for x, y in path(outline)] if isinstance(outline, str) else outline


def heading(degrees: float) -> complex:
    """Return the unit vector at an angle. Angles run clockwise from the right."""
    return cmath.rect(1, math.radians(degrees))


def fill(outline: Outline, tone: float = 1) -> Shape:
    return Shape(trace(outline), tone)


def box(left: float, top: float, right: float, bottom: float, tone: float = 1) -> Shape:
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return Shape([complex(x, y) for x, y in corners], tone)


def ring(centre: complex, across: float, down: float, start: float = 0, end: float = 360) -> list[complex]:
    """Return the points along an ellipse with these two radii."""
    steps = 8 + int(max(across, down) * abs(end - start) / 400)
    return [centre + complex(turn.real * across, turn.imag * down) for turn in _turns(start, end, steps)]


@cache
def _turns(start: float, end: float, steps: int) -> list[complex]:
    return [heading(start + (end - start) * step / steps) for step in range(steps + 1)]


def oval(centre: complex, across: float, down: float = 0, tone: float = 1) -> Shape:
    return Shape(ring(centre, across, down or across), tone)


def line(outline: Outline, *widths: float, tone: float = 1) -> Shape:
    """Outline a stroke. Several widths are spread evenly along it, so that it swells and tapers."""
    spine = trace(outline)
    befores, afters = [spine[0], *spine[:-1]], [*spine[1:], spine[-1]]
    left, right = [], []
    for before, point, after, width in zip(befores, spine, afters, _spread(widths, len(spine)), strict=True):
        along = after - before
        aside = 0.5j * width * along / (abs(along) or 1)
        left.append(point + aside)
        right.append(point - aside)
    return Shape(left + right[::-1], tone)


def _spread(widths: Sequence[float], count: int) -> list[float]:
    """`count` widths that run evenly through `widths`."""
    last = len(widths) - 1
    if not last:
        return [widths[0]] * count
    places = (divmod(index / (count - 1) * last, 1) for index in range(count))
    return [widths[int(at)] * (1 - part) + widths[min(int(at) + 1, last)] * part for at, part in places]


def parabola(start: complex, reach: complex, sag: complex, steps: int = 10) -> list[complex]:
    """Return a curve that sets out along `reach`, and is pulled `sag` away by its end."""
    return [start + reach * (step / steps) + sag * (step / steps) ** 2 for step in range(steps + 1)]


_BLADE = ((0, 0), (0.12, 0.35), (0.32, 0.5), (0.6, 0.38), (1, 0), (0.6, -0.3), (0.32, -0.5), (0.12, -0.35))


def blade(start: complex, reach: complex, width: float, tone: float = 1, sag: complex = 0) -> Shape:
    """Outline a leaf, pointed at both ends."""
    aside = 1j * width * reach / abs(reach)
    return Shape([start + reach * t + aside * side + sag * t * t for t, side in _BLADE], tone)


def place(figure: Shapes, at: complex, scale: complex = 1, flip: bool = False) -> Shapes:
    """Return `figure` with its origin moved to `at`. A complex `scale` turns it too."""
    return [
        Shape([at + scale * (-point.conjugate() if flip else point) for point in shape.points], shape.tone)
        for shape in figure
    ]


def mirrored(figure: Shapes, axis: float = 0) -> Shapes:
    """Return `figure` and its reflection about the upright line at `axis`."""
    return figure + place(figure, 2 * axis, flip=True)


def rough(outline: Outline, rng: Random, amount: float = 0.2, finest: float = 9) -> Sequence[complex]:
    """Return `outline` broken up like the edge of a rock, by midpoint displacement."""
    points = trace(outline)
    while any(abs(end - start) > finest for start, end in pairwise(points)):
        finer = [points[0]]
        for start, end in pairwise(points):
            if abs(end - start) > finest:
                finer.append(start + (end - start) * complex(0.5, rng.uniform(-amount, amount)))
            finer.append(end)
        points = finer
    return points


def scatter(rng: Random, count: int, left: float, top: float, right: float, bottom: float) -> list[complex]:
    """Return `count` random points in a rectangle."""
    return [complex(rng.uniform(left, right), rng.uniform(top, bottom)) for _ in range(count)]
