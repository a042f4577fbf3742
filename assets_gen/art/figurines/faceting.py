"""Cuts facets into a shape of any outline. All lengths are in the compositor's pixels."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from assets_gen.art.gem_cuts import CutGeometry, Polygon, brilliant, facet_through, pavilion_facets, scaled
from assets_gen.art.gems import centroid
from assets_gen.art.pen import Point


def _bulges(corners: Polygon, roundness: float) -> list[Point]:
    """A point beyond the middle of each side, where a smooth curve through the corners would pass."""
    points = np.array(corners)
    ends = points + np.roll(points, -1, 0)
    neighbours = np.roll(points, 1, 0) + np.roll(points, -2, 0)
    return [(x, y) for x, y in (ends / 2 + (ends - neighbours) * roundness / 16).tolist()]


def _rounded(corners: Polygon, roundness: float) -> list[Point]:
    return [point for pair in zip(corners, _bulges(corners, roundness), strict=True) for point in pair]


def blob_geometry(corners: Polygon, roundness: float, small: bool) -> CutGeometry:
    """Cut a rounded shape as a brilliant.

    A `small` one is a step cut, whose few facets can still be told apart.
    """
    centre = centroid(corners)
    radius = sum(math.dist(point, centre) for point in corners) / len(corners)
    outline = _rounded(corners, roundness)
    table = scaled(corners, 0.56, centre)
    if small:
        crown = [facet_through((table, 0))]
        for i in range(len(corners)):
            side = [corners[i - 1], outline[2 * i - 1], corners[i]]
            crown.append(facet_through((side, 0), ([table[i], table[i - 1]], radius * 0.34)))
    else:
        crown = brilliant(outline, table, scaled(outline[1::2], 0.77, centre), radius * 0.38)
    return CutGeometry(outline, table, crown, pavilion_facets(corners, centre, 0.36), centre)


def cross_sections(line: Polygon, widths: Sequence[float], spacing: float) -> list[tuple[complex, complex]]:
    """Return sections of a line about `spacing` apart: each one's centre, and the vector to its edge."""
    points = np.array([complex(x, y) for x, y in line])
    along = np.concatenate([[0], np.cumsum(np.abs(np.diff(points)))])
    shares = np.linspace(0, 1, max(3, round(along[-1] / spacing) + 1))
    spine = np.interp(shares * along[-1], along, points)
    heading = np.gradient(spine)
    half_widths = np.interp(shares, np.linspace(0, 1, len(widths)), widths) / 2
    return list(zip(spine.tolist(), (1j * heading / np.abs(heading) * half_widths).tolist(), strict=True))


def with_round_ends(sections: list[tuple[complex, complex]]) -> list[tuple[complex, complex]]:
    """Add a narrower section beyond each end."""
    (start, first), (end, last) = sections[0], sections[-1]
    return [(start + 0.8j * first, first * 0.5), *sections, (end - 0.8j * last, last * 0.5)]


def outline_of(sections: list[tuple[complex, complex]]) -> list[Point]:
    """Return the outline round some cross-sections."""
    points = [place + aside for place, aside in sections] + [place - aside for place, aside in sections[::-1]]
    return [(point.real, point.imag) for point in points]


def limb_geometry(line: Polygon, widths: Sequence[float], spacing: float) -> CutGeometry:
    """Cut a limb, a tail or a horn.

    Its crest zigzags, so that no two neighbouring facets face the same way.
    """
    sections = with_round_ends(cross_sections(line, widths, spacing))

    def at(section: int, across: float) -> tuple[Polygon, float]:
        place, aside = sections[section]
        crest = abs(across) < 1
        point = place + aside * (across + crest * (0.1 if section % 2 else -0.1))
        rise = 0.56 if section % 2 == (across > 0) else 0.32
        return [(point.real, point.imag)], crest * abs(aside) * rise

    crown = []
    for near, far in pairwise(range(len(sections))):
        a, b = (near, far) if near % 2 else (far, near)
        crown += [
            facet_through(at(a, -1), at(b, -1), at(b, -0.4), at(a, -0.4)),
            facet_through(at(a, -0.4), at(b, -0.4), at(b, 0.4)),
            facet_through(at(a, -0.4), at(a, 0.4), at(b, 0.4)),
            facet_through(at(a, 0.4), at(b, 0.4), at(b, 1), at(a, 1)),
        ]
    return CutGeometry(outline_of(sections), (), crown, [facet.corners for facet in crown[::3]], line[0])
