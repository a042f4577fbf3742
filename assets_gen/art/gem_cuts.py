"""The geometry and colours of the cut stones, in a square that runs from -1 to 1."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache

from .pen import Point, path, polar, star
from .pixels import Colour, Ramp


class GemCut(IntEnum):
    """The six shapes of gem. Each has its own colour too."""

    HEART = auto()
    ROUND = auto()
    OCTAGON = auto()
    HEXAGON = auto()
    TRIANGLE = auto()
    DIAMOND = auto()


RAMPS: dict[GemCut, Ramp] = {
    GemCut.HEART: ((44, 0, 16), (122, 0, 32), (208, 8, 46), (255, 58, 78), (255, 156, 160), (255, 246, 242)),
    GemCut.ROUND: ((4, 6, 62), (8, 28, 148), (14, 78, 230), (44, 148, 255), (146, 218, 255), (244, 253, 255)),
    GemCut.OCTAGON: (
        (0, 34, 24),
        (0, 92, 52),
        (2, 164, 76),
        (44, 224, 116),
        (160, 255, 180),
        (246, 255, 240),
    ),
    GemCut.HEXAGON: (
        (84, 24, 0),
        (182, 76, 0),
        (248, 146, 6),
        (255, 200, 40),
        (255, 238, 136),
        (255, 255, 240),
    ),
    GemCut.TRIANGLE: (
        (34, 2, 66),
        (88, 12, 148),
        (154, 36, 220),
        (208, 92, 255),
        (242, 178, 255),
        (255, 246, 255),
    ),
    GemCut.DIAMOND: (
        (40, 64, 128),
        (112, 150, 208),
        (180, 214, 244),
        (224, 243, 255),
        (244, 251, 255),
        (255, 255, 255),
    ),
}

TINTS: dict[GemCut, Colour] = {
    GemCut.HEART: (255, 78, 100),
    GemCut.ROUND: (78, 160, 255),
    GemCut.OCTAGON: (70, 235, 135),
    GemCut.HEXAGON: (255, 196, 58),
    GemCut.TRIANGLE: (208, 110, 255),
    GemCut.DIAMOND: (222, 242, 255),
}

Polygon = Sequence[Point]


@dataclass(frozen=True)
class Facet:
    """One flat face of a cut stone."""

    corners: Polygon
    normal: Point
    """The part of the unit normal that lies in the picture's plane."""


@dataclass(frozen=True)
class CutGeometry:
    """The outline and facets of a cut stone, seen from above."""

    outline: Polygon
    table: Polygon
    crown: Sequence[Facet]
    pavilion: Sequence[Polygon]
    """The facets underneath, which show through the crown as inner fire."""
    glint: Point


def scaled(points: Polygon, factor: float, centre: Point = (0, 0)) -> list[Point]:
    """Return the points scaled about `centre`."""
    return [(centre[0] + (x - centre[0]) * factor, centre[1] + (y - centre[1]) * factor) for x, y in points]


def midpoints(points: Polygon) -> list[Point]:
    """Return the middle of each side. Midpoint `i` lies between points `i` and `i + 1`."""
    following = [*points[1:], points[0]]
    return [((x0 + x1) / 2, (y0 + y1) / 2) for (x0, y0), (x1, y1) in zip(points, following, strict=True)]


def facet_through(*levels: tuple[Polygon, float]) -> Facet:
    """Make a facet from runs of corners, each run at one height. The normal comes from Newell's method."""
    corners = [(x, y, height) for points, height in levels for x, y in points]
    nx = ny = nz = 0.0
    for (x0, y0, z0), (x1, y1, z1) in zip(corners, [*corners[1:], corners[0]], strict=True):
        nx += (y0 - y1) * (z0 + z1)
        ny += (z0 - z1) * (x0 + x1)
        nz += (x0 - x1) * (y0 + y1)
    size = math.copysign(math.hypot(nx, ny, nz), nz)
    return Facet([(x, y) for x, y, _ in corners], (nx / size, ny / size))


def _step(outer: Polygon, inner: Polygon, rise: float) -> list[Facet]:
    """One band of four-sided facets."""
    return [
        facet_through(([outer[i - 1], outer[i]], 0), ([inner[i], inner[i - 1]], rise))
        for i in range(len(outer))
    ]


def _peak(base: Polygon, apex: Point, rise: float) -> list[Facet]:
    return [facet_through(([base[i - 1], base[i]], 0), ([apex], rise)) for i in range(len(base))]


def brilliant(outline: Polygon, table: Polygon, stars: Polygon, rise: float) -> list[Facet]:
    """Return the crown of a brilliant: a table ringed by star, kite and girdle facets.

    `outline` and `table` must start in the same direction.
    """
    count = len(table)
    half = len(outline) // count // 2
    closed = [*outline, outline[0]]
    middle = rise * 0.62
    facets = [facet_through((table, rise))]
    for i in range(count):
        first = 2 * half * i
        facets += [
            facet_through(([table[i], table[(i + 1) % count]], rise), ([stars[i]], middle)),
            facet_through(
                ([table[i]], rise), ([stars[i - 1]], middle), ([closed[first]], 0), ([stars[i]], middle)
            ),
            facet_through((closed[first : first + half + 1], 0), ([stars[i]], middle)),
            facet_through((closed[first + half : first + 2 * half + 1], 0), ([stars[i]], middle)),
        ]
    return facets


def pavilion_facets(tips: Polygon, centre: Point, waist: float) -> list[Polygon]:
    """Return the facets of a stone's underside: split arrows that spread from `centre` to `tips`."""
    between = midpoints(tips)
    near, far = scaled(between, waist, centre), scaled(between, 1.15, centre)
    polygons: list[Polygon] = []
    for i, tip in enumerate(tips):
        for side in (i - 1, i):
            polygons += [[centre, near[side], tip], [near[side], far[side], tip]]
    return polygons


def symmetric(right_half: Polygon) -> list[Point]:
    """Return a whole outline from its right half, which starts and ends on the axis."""
    return [*right_half, *((-x, y) for x, y in right_half[-2:0:-1])]


def _heart() -> CutGeometry:
    half = path(
        "0 -.52, .1 -.76 .26 -.85 .46 -.85, .74 -.85 .94 -.62 .94 -.3,"
        ".94 -.06 .82 .14 .64 .35, .46 .56 .22 .76 0 .92"
    )
    outline, centre = symmetric(half), (0, -0.02)
    table = symmetric(path("0 -.24, .26 -.44, .5 -.22, .33 .16, 0 .48"))
    stars = scaled(outline[7::14], 0.75, centre)
    crown = brilliant(outline, table, stars, 0.34)
    return CutGeometry(outline, table, crown, pavilion_facets(outline[::14], centre, 0.36), (-0.5, -0.52))


def _round() -> CutGeometry:
    outline = [polar(0.9, step * 360 / 64) for step in range(64)]
    table = scaled(outline[::8], 0.58)
    crown = brilliant(outline, table, scaled(outline[4::8], 0.76), 0.34)
    return CutGeometry(outline, table, crown, pavilion_facets(outline[::8], (0, 0), 0.33), (-0.38, -0.44))


def _octagon() -> CutGeometry:
    def ring(inset: float) -> list[Point]:
        x, y, corner = 0.73 - inset, 0.93 - inset, max(0.33 - inset * 0.586, 0.01)
        right = [(x - corner, -y), (x, corner - y), (x, y - corner), (x - corner, y)]
        return [*right, *((-px, py) for px, py in reversed(right))]

    girdle, shoulder, table = ring(0), ring(0.17), ring(0.34)
    crown = [facet_through((table, 0)), *_step(girdle, shoulder, 0.19), *_step(shoulder, table, 0.08)]
    steps = [ring(inset) for inset in (0, 0.22, 0.47, 0.6, 0.729)]
    pavilion = [facet.corners for i in range(4) for facet in _step(steps[i], steps[i + 1], 1)]
    return CutGeometry(girdle, table, crown, pavilion, (-0.36, -0.56))


def _hexagon() -> CutGeometry:
    """A rose cut: it has no table, but rises to a point."""
    outline = symmetric(path("0 -.98, .78 -.44, .78 .44, 0 .98"))
    shoulder = scaled(outline, 0.64)
    middles = midpoints(outline)
    crown = _peak(shoulder, (0, 0), 0.2)
    for i in range(6):
        crown += [
            facet_through(([shoulder[i - 1], shoulder[i]], 0.26), ([middles[i - 1]], 0)),
            facet_through(([shoulder[i]], 0.26), ([middles[i - 1], outline[i]], -0.1)),
            facet_through(([shoulder[i]], 0.26), ([outline[i], middles[i]], -0.1)),
        ]
    return CutGeometry(outline, shoulder, crown, pavilion_facets(outline, (0, 0), 0.5), (-0.48, -0.29))


def _triangle() -> CutGeometry:
    """A trillion, with gently bowed sides."""
    outline = path("0 -.92, .7 -.24 .95 .74, 0 1.02 -.95 .74, -.7 -.24 0 -.92")[:-1]
    centre = (0, 0.19)
    table, stars = scaled(outline[::14], 0.5, centre), scaled(outline[7::14], 0.74, centre)
    crown = brilliant(outline, table, stars, 0.26)
    return CutGeometry(outline, table, crown, pavilion_facets(outline[::7], centre, 0.3), (-0.17, -0.3))


def _diamond() -> CutGeometry:
    """A lozenge brilliant."""
    outline = symmetric(path("0 -.98, .94 0, 0 .98"))
    girdle = [point for pair in zip(outline, midpoints(outline), strict=True) for point in pair]
    table = scaled(outline, 0.52)
    crown = brilliant(girdle, table, scaled(girdle[1::2], 0.78), 0.26)
    return CutGeometry(outline, table, crown, pavilion_facets(girdle, (0, 0), 0.34), (-0.22, -0.34))


@cache
def cut_geometry(cut: GemCut) -> CutGeometry:
    """Return the geometry of one of the six gems."""
    makers = {
        GemCut.HEART: _heart,
        GemCut.ROUND: _round,
        GemCut.OCTAGON: _octagon,
        GemCut.HEXAGON: _hexagon,
        GemCut.TRIANGLE: _triangle,
        GemCut.DIAMOND: _diamond,
    }
    return makers[cut]()


def star_geometry(outer: float = 1, inner: float = 0.54) -> CutGeometry:
    """Return the geometry of a faceted five-pointed star."""
    centre = (0, 0.08)
    outline = star(centre, outer, inner, 5)
    shoulder = scaled(outline, 0.56, centre)
    crown = [*_step(outline, shoulder, 0.2), *_peak(shoulder, centre, 0.13)]
    return CutGeometry(outline, shoulder, crown, pavilion_facets(outline, centre, 0.45), (-0.2, -0.2))


def ball_geometry(centre: Point, radius: float) -> CutGeometry:
    """Return the geometry of a faceted sphere."""
    outline = [polar(radius, step * 6, centre) for step in range(60)]
    shoulder, stars = scaled(outline[::10], 0.52, centre), scaled(outline[5::10], 0.8, centre)
    crown = [*brilliant(outline, shoulder, stars, radius * 0.5)[1:], *_peak(shoulder, centre, radius * 0.14)]
    glint = polar(radius * 0.55, -22, centre)
    return CutGeometry(outline, (), crown, pavilion_facets(outline[::10], centre, 0.4), glint)
