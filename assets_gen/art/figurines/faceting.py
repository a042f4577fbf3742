"""Cuts facets into a shape of any outline. All lengths are in the canvas's pixels."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from assets_gen.art.cuts import Design, Polygon, facet_through, rays, scaled
from assets_gen.art.gems import middle
from assets_gen.art.pen import Point

# From the girdle to the table: each ring of corners' share of the outline, and its height for a radius of 1.
_BRILLIANT = ((1, 0), (0.76, 0.24), (0.54, 0.38))
_PORTUGUESE = ((1, 0), (0.87, 0.22), (0.69, 0.4), (0.52, 0.49))
# Across a stem: each ridge's distance from the spine, and its height, for a half width of 1.
_RIDGES = ((-1, 0), (-0.5, 0.42), (0.1, 0.56), (0.6, 0.38), (1, 0))


def _bulges(corners: Polygon, roundness: float) -> list[Point]:
    """A point beyond the middle of each side, where a smooth curve through the corners would pass."""
    points = np.array(corners)
    ends = points + np.roll(points, -1, 0)
    neighbours = np.roll(points, 1, 0) + np.roll(points, -2, 0)
    return [(x, y) for x, y in (ends / 2 + (ends - neighbours) * roundness / 16).tolist()]


def rounded(corners: Polygon, roundness: float) -> list[Point]:
    return [point for pair in zip(corners, _bulges(corners, roundness), strict=True) for point in pair]


def pebble(corners: Polygon, roundness: float, large: bool) -> Design:
    """Rings of kites climb from the girdle to a table. A large stone has one more ring."""
    count, centre = len(corners), middle(corners)
    outline = rounded(corners, roundness)
    radius = sum(math.dist(point, centre) for point in outline) / len(outline)
    rings = [
        (scaled(outline, share, centre), height * radius)
        for share, height in (_PORTUGUESE if large else _BRILLIANT)
    ]

    def at(ring: int, place: int) -> tuple[Polygon, float]:
        points, height = rings[ring]
        return [points[place % (2 * count)]], height

    last = len(rings) - 1
    table = rings[last][0][last % 2 :: 2]
    crown = [facet_through((table, 0))]
    for i in range(0, 2 * count, 2):
        crown += [facet_through(at(0, i + side), at(0, i + 1), at(1, i + 1)) for side in (0, 2)]
        for ring in range(1, last + 1):
            j = i + ring - 1
            tip = [at(ring + 1, j)] if ring < last else []
            crown.append(facet_through(at(ring - 1, j), at(ring, j - 1), *tip, at(ring, j + 1)))
    return Design(outline, table, crown, rays(corners, centre, 0.36), centre)


def edges(line: Polygon, widths: Sequence[float], spacing: float) -> list[tuple[complex, complex]]:
    """Stations along a line about `spacing` apart: each one's place, and the way from there to its edge."""
    points = np.array([complex(x, y) for x, y in line])
    along = np.concatenate([[0], np.cumsum(np.abs(np.diff(points)))])
    shares = np.linspace(0, 1, max(3, round(along[-1] / spacing) + 1))
    spine = np.interp(shares * along[-1], along, points)
    heading = np.gradient(spine)
    half_widths = np.interp(shares, np.linspace(0, 1, len(widths)), widths) / 2
    return list(zip(spine.tolist(), (1j * heading / np.abs(heading) * half_widths).tolist(), strict=True))


def with_round_ends(stations: list[tuple[complex, complex]]) -> list[tuple[complex, complex]]:
    (start, first), (end, last) = stations[0], stations[-1]
    return [(start + 0.8j * first, first * 0.5), *stations, (end - 0.8j * last, last * 0.5)]


def band(stations: list[tuple[complex, complex]]) -> list[Point]:
    """The outline round some stations."""
    points = [place + aside for place, aside in stations] + [place - aside for place, aside in stations[::-1]]
    return [(point.real, point.imag) for point in points]


def stem(line: Polygon, widths: Sequence[float], spacing: float) -> Design:
    """A limb, a tail or a horn, with rows of lozenges along it."""
    stations = with_round_ends(edges(line, widths, spacing))

    def at(station: int, ridge: int) -> tuple[Polygon, float]:
        (place, aside), (across, height) = stations[station], _RIDGES[ridge]
        point = place + aside * across
        return [(point.real, point.imag)], height * abs(aside)

    crown = []
    for near, far in pairwise(range(len(stations))):
        for left, right in pairwise(range(len(_RIDGES))):
            a, b = (near, far) if (near + left) % 2 else (far, near)
            if left in (0, 3):
                crown.append(facet_through(at(a, left), at(b, left), at(b, right), at(a, right)))
            else:
                crown.append(facet_through(at(a, left), at(b, left), at(b, right)))
                crown.append(facet_through(at(a, left), at(a, right), at(b, right)))
    return Design(band(stations), (), crown, [facet.corners for facet in crown[::3]], line[0])
