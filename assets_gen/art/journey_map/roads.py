"""Paints the road from one stop to the next in each hall, along a course of closely spaced points."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from random import Random

import numpy as np

from assets_gen.art.halls.shapes import Shapes, blade, box, fill, line, oval, place, ring

from . import painter as paints
from .painter import SpritePainter, sparkle

Course = Sequence[complex]

_PAW = [oval(0, 2.8, 3.2), *(oval(at, 1.3) for at in (3.4 - 3.4j, 5.2 + 0j, 3.4 + 3.4j))]
_MAGPIE = [blade(-9, 20, 8, 0.1), blade(-6, -15 + 2j, 4, 0.14), oval(10 - 2j, 3.6, tone=0.1)]
_MAGPIE += [blade(2, -9 - 17j, 9, 0.22, -3), oval(1 + 1.5j, 5, 2.2, 1), blade(-3j, -5 - 9j, 3.5, 1)]


def _steps(course: Course, spacing: float) -> list[tuple[complex, complex]]:
    """Return evenly spaced points along a course, each with the direction there."""
    lengths = [0, *accumulate(abs(end - start) for start, end in pairwise(course))]
    distances = np.linspace(0, lengths[-1], 2 + round(lengths[-1] / spacing))
    points = [complex(np.interp(distance, lengths, course)) for distance in distances]
    return [((start + end) / 2, (end - start) / abs(end - start)) for start, end in pairwise(points)]


def _from_the_back(course: Course, spacing: float) -> list[complex]:
    return sorted((at for at, _ in _steps(course, spacing)), key=lambda at: at.imag)


def _shifted(course: Course, by: complex) -> list[complex]:
    return [at + by for at in course]


def _pearls(painter: SpritePainter, course: Course) -> None:
    painter.flat([line(course, 20, tone=0.5)], paints.SEA_SAND, 0.2)
    painter.solid([line(course, 2, tone=0.7)], paints.GOLD, 1)
    beads = [oval(at, 5 if index % 2 else 8, tone=0.66) for index, (at, _) in enumerate(_steps(course, 15))]
    painter.solid(beads, paints.PEARL, 3)
    rng = Random(round(course[-1].real))
    bubbles = [ring(at - rng.uniform(16, 28) * 1j, *[rng.uniform(2, 4)] * 2) for at, _ in _steps(course, 40)]
    painter.flat([line(each, 1.1, tone=0.9) for each in bubbles], paints.SEA_SAND, 0.7)


def _track(painter: SpritePainter, course: Course) -> None:
    painter.solid(
        [line(_shifted(course, 5j), 27, tone=0.34), line(course, 26, tone=0.7)], paints.SAND, 3, 0.06
    )
    prints: Shapes = []
    for index, (at, way) in enumerate(_steps(course, 15)):
        prints += place(_PAW, at + way * 4.5j * (-1) ** index, way * 0.9)
    painter.flat([each._replace(tone=0.3) for each in prints], paints.SAND)


def _rope_bridge(painter: SpritePainter, course: Course) -> None:
    posts = [line([at - 9j, at - 25j], 1.6, tone=0.5) for at, _ in _steps(course, 22)]
    painter.solid([*posts, line(_shifted(course, -25j), 2.2, tone=0.6)], paints.WOOD, 1)
    painter.solid([line(_shifted(course, side), 2.4, tone=0.4) for side in (-7j, 7j)], paints.WOOD, 1)
    slats = [line([at - way * 13j, at + way * 13j], 6.4, tone=0.66) for at, way in _steps(course, 9.5)]
    painter.solid(slats, paints.STRAW, 1.6, grain=0.08)


def _molten_channel(painter: SpritePainter, course: Course) -> None:
    painter.flat([line(course, 38, tone=0.4)], paints.FIRE, 0.16)
    painter.solid([line(_shifted(course, 5j), 24, tone=0.22), line(course, 24, tone=0.48)], paints.IRON, 2)
    painter.solid([line(course, 13, tone=0.55), line(course, 5, tone=0.8)], paints.FIRE, 2, grain=0.16)
    band = [box(-3, -14, 3, 14, 0.5), oval(-10j, 1.4, tone=0.95), oval(10j, 1.4, tone=0.95)]
    painter.solid([each for at, way in _steps(course, 34) for each in place(band, at, way)], paints.IRON, 1)


def _milky_way(painter: SpritePainter, course: Course) -> None:
    """Paint the river of stars, and the magpies that make a bridge over it in the old tale."""
    rng = Random(round(course[-1].real))
    for width, alpha in ((32, 0.14), (22, 0.2), (12, 0.32), (3, 0.8)):
        painter.flat([line(course, width, tone=0.85)], paints.CLOUD, alpha)
    dust = [oval(at + way * rng.gauss(0, 7) * 1j, rng.uniform(0.5, 1.3)) for at, way in _steps(course, 2.5)]
    painter.flat(dust, paints.CLOUD)
    painter.solid([sparkle(at, 8, 0.78, 5, 0.48) for at, _ in _steps(course, 27)], paints.GOLD, 1.5)
    middle = course[len(course) // 2]
    aside = -20j - 16 * np.sign((course[0] - course[-1]).imag)
    painter.solid(place(_MAGPIE, middle + aside, 0.9), paints.PEARL, 1)


def _ice_steps(painter: SpritePainter, course: Course) -> None:
    tread = [fill("-17 0, -10 7, 10 7, 17 0, 17 5, 10 12, 3 12, 0 20, -3 12, -10 12, -17 5", 0.42)]
    tread.append(fill("-17 0, -10 -6, 10 -6, 17 0, 10 7, -10 7", 0.8))
    for at in _from_the_back(course, 25):
        painter.solid(place(tread, at), paints.ICE, 1)


ROADS: dict[str, Callable[[SpritePainter, Course], None]] = {
    "sea_cave": _pearls,
    "desert": _track,
    "bamboo": _rope_bridge,
    "forge": _molten_channel,
    "night_sky": _milky_way,
    "ice_palace": _ice_steps,
}
