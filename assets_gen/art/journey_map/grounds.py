"""Paints what a stop stands on in each hall. The middle of its top is the origin."""

from collections.abc import Callable
from random import Random

from assets_gen.art.halls import landscape
from assets_gen.art.halls.shapes import (
    Shapes,
    blade,
    box,
    fill,
    heading,
    line,
    oval,
    parabola,
    place,
    ring,
    rough,
)

from . import painter as paints
from .painter import SpritePainter, crystal, sparkle

_ACROSS, _DOWN = 66, 21  # the radii of the top


def _drum(top: float, height: float, across: float, tone: float) -> Shapes:
    """Outline the side of a round slab, seen from a little above."""
    down = across * _DOWN / _ACROSS
    lower, upper = ring((top + height) * 1j, across, down, 0, 180), ring(top * 1j, across, down, 180, 360)
    return [fill(lower + upper, tone)]


def _rim(top: float, across: float, count: int) -> list[complex]:
    """Return points spaced evenly round the front of a slab."""
    turns = (heading(180 * (index + 0.5) / count) for index in range(count))
    return [complex(turn.real * across, top + turn.imag * across * _DOWN / _ACROSS) for turn in turns]


def _branches(rng: Random, root: complex, reach: complex, width: float, forks: int) -> Shapes:
    figure = [line([root, root + reach], width, width * 0.8, tone=0.75 - 0.1 * forks)]
    figure.append(oval(root + reach, width * 0.42, tone=0.8 - 0.1 * forks))
    for side in (-1, 1) if forks else ():
        onward = reach * heading(side * rng.uniform(20, 38)) * rng.uniform(0.7, 0.9)
        figure += _branches(rng, root + reach, onward, width * 0.8, forks - 1)
    return figure


def _reef(painter: SpritePainter) -> None:
    rng = Random(4)
    stack = [
        fill(rough("-66 2, -58 30, -40 48, -34 76, -42 108, 40 108, 32 74, 44 46, 60 28, 66 2", rng), 0.3)
    ]
    stack += [
        fill(rough(f"{x} 14, {x + 16} 20, {x * 0.6 + 8} 92, {x} 14", rng), 0.44) for x in (-52, -18, 22)
    ]
    painter.solid(stack, paints.REEF, 9, grain=0.1, fades_by=104)
    kelp = [
        blade(-50 - 8j, heading(lean) * tall, 7, 0.5, 7) for lean, tall in ((-112, 36), (-96, 48), (-78, 32))
    ]
    painter.solid(kelp, paints.TURQUOISE)
    painter.solid(
        [fill(rough(ring(4j, 68, 23), rng, 0.1), 0.42), oval(0, 64, 19, 0.62)], paints.SEA_SAND, 4, 0.07
    )
    painter.solid(_branches(rng, 58 + 6j, heading(-68) * 13, 6, 2), paints.CORAL, 1.5)
    painter.solid([sparkle(-57 + 19j, 10, 0.62, 5, 0.45)], paints.FIRE, 2)
    painter.solid([oval(at, size, tone=0.7) for at, size in ((54 + 17j, 4), (61 + 13j, 3))], paints.PEARL, 2)


def _plinth(painter: SpritePainter) -> None:
    dune = [fill("-92 70, -74 56 -70 30 -40 28, 40 28, 70 30 76 54 92 70, 50 92 -50 92 -92 70", 0.42)]
    painter.solid(dune, paints.SAND, 12, grain=0.03, fades_by=88)
    trunk = parabola(-52 - 6j, -2 - 46j, -9, 6)
    painter.solid([line(trunk, 6, 4, tone=0.5)], paints.WOOD, 1.5)
    fronds = [blade(trunk[-1], heading(lean) * 24, 8, 0.55, 9j) for lean in (-175, -135, -92, -48, -8)]
    painter.solid(fronds, paints.LEAF, 1.5)
    for top, across, blocks in ((16, 74, 9), (0, 64, 8)):
        joints = [line([at, at + 14j], 1.2, tone=0.2) for at in _rim(top + 1, across, blocks)]
        slab = [*_drum(top, 16, across, 0.4), *joints, oval(top * 1j, across, across * 0.32, 0.58)]
        painter.solid(slab, paints.SAND, 4, grain=0.07)
    painter.flat([line(ring(0, 54, 16.5), 2.6, tone=0.5)], paints.TURQUOISE, 0.9)


def _stilts(painter: SpritePainter) -> None:
    rng = Random(2)
    for x, width in ((-46, 17), (46, 17), (-24, 21), (24, 21), (0, 23)):
        nodes = [
            line(ring(complex(x, y + abs(x) % 9), width / 2, 2.5, 0, 180), 2.6, tone=0.8) for y in (36, 66)
        ]
        culm = box(x - width / 2, 0, x + width / 2, 108, 0.52 - abs(x) / 300)
        painter.solid([culm, *nodes], paints.LEAF, 5, fades_by=106)
    cane = [line([-54 - 4j, -58 - 62j], 5, 4, tone=0.55)]
    cane += [
        blade(at, heading(lean) * 22, 6, 0.68, 4j) for at in (-58 - 60j, -56 - 38j) for lean in (-160, -40)
    ]
    painter.solid(cane, paints.LEAF, 1.5)
    painter.solid(_drum(0, 13, 66, 0.42), paints.WOOD, 4, grain=0.12)
    moss = [oval(at, 9, rng.uniform(4, 8), 0.5) for at in _rim(0, 60, 13)]
    painter.solid([*moss, oval(-1j, 66, 20, 0.64)], paints.LEAF, 4, grain=0.08)
    painter.flat(landscape.grass(rng, 3, (46, 0, 62, 10), 17), paints.LEAF)
    painter.solid([box(-58, 4, -54, 13, 0.85)], paints.STRAW, 1)
    painter.solid([fill(ring(-56 + 5j, 8, 8, 180, 360), 0.52), oval(-58 + 1j, 1.6, tone=1)], paints.RUBY, 2)


def _furnace(painter: SpritePainter) -> None:
    pier = [fill("-58 6, 58 6, 44 50, 46 108, -46 108, -44 50", 0.42)]
    for course, y in enumerate(range(20, 100, 12)):
        pier.append(line(ring(y * 1j, 45, 9, 0, 180), 1.3, tone=0.12))
        pier += [line([at, at + 11j], 1.2, tone=0.12) for at in _rim(y - 4, 42, 4 + course % 2)]
    painter.solid(pier, paints.BRICK, 10, grain=0.08, fades_by=106)
    painter.glow(20j, 24, (255, 96, 24), 0.7)
    painter.solid(_drum(8, 10, 62, 0.68), paints.FIRE, 3, grain=0.14)
    rivets = [oval(at, 1.9, tone=0.9) for at in _rim(6, 65, 11)]
    plate = [*_drum(0, 11, 67, 0.36), *rivets, oval(0, 67, 21, 0.6), line(ring(0, 55, 16), 1.4, tone=0.3)]
    painter.solid(plate, paints.IRON, 3, grain=0.05)
    painter.glow(-56 - 30j, 11, paints.FIRELIGHT)
    painter.solid(
        [box(-58, -22, -54, 0, 0.4), fill("-65 -27, -47 -27, -52 -18, -60 -18", 0.5)], paints.IRON, 1.5
    )
    flame = [blade(-56 - 25j, -25j, 15, 0.55, 4), blade(-56 - 25j, -14j, 8, 0.95)]
    painter.flat(flame, paints.FIRE)


def _cloud(painter: SpritePainter) -> None:
    def puffs(*circles: tuple[complex, float], tone: float) -> None:
        painter.solid([oval(at, size, size * 0.8, tone) for at, size in circles], paints.CLOUD, 7)
        curls = [
            line(
                [at + heading(40 * step) * size * (0.62 - step / 24) * 0.9 for step in range(13)], 0.6, 2, 1.2
            )
            for at, size in circles
        ]
        painter.flat([curl._replace(tone=tone + 0.3) for curl in curls], paints.CLOUD, 0.8)

    painter.solid([line("20 48, -10 72 -40 52 -74 70", 22, 12, 1, tone=0.34)], paints.CLOUD, 5)
    puffs((-36 + 36j, 22), (2 + 42j, 26), (38 + 34j, 22), tone=0.4)
    puffs((-46 - 8j, 17), (48 - 8j, 15), tone=0.56)
    painter.solid([oval(2j, 64, 21, 0.76)], paints.CLOUD, 6)
    puffs((-64 + 13j, 17), (64 + 12j, 17), (-36 + 25j, 18), (36 + 25j, 18), (28j, 19), tone=0.62)
    painter.flat([sparkle(-72 - 26j, 6), sparkle(74 + 44j, 5), sparkle(-60 + 50j, 4)], paints.GOLD)


def _floe(painter: SpritePainter) -> None:
    for x, length, width in ((-54, 34, 16), (54, 38, 16), (-33, 58, 22), (33, 62, 22), (0, 86, 30)):
        painter.solid(crystal(complex(x, 12), 180 + x / 8, length, width), paints.ICE, 1)
    for root, lean, length in ((-58 - 2j, -24, 28), (-48 - 8j, -4, 42)):
        painter.solid(crystal(root, lean, length, 13), paints.ICE, 1)
    corners = [-70 + 0j, -38 + 20j, 38 + 20j, 70 + 0j]
    sides = [
        fill([corners[index], corners[index + 1], corners[index + 1] + 13j, corners[index] + 13j], tone)
        for index, tone in enumerate((0.62, 0.48, 0.3))
    ]
    top = [fill([*corners, 38 - 19j, -38 - 19j], 0.76), fill("-20 -19, 2 -19, -34 20, -44 16", 0.86)]
    painter.solid([*sides, *top], paints.ICE, 1.5, grain=0.03)
    painter.flat(place([sparkle(0, 8)], 60 + 6j), paints.ICE)


GROUNDS: dict[str, Callable[[SpritePainter], None]] = {
    "sea_cave": _reef,
    "desert": _plinth,
    "bamboo": _stilts,
    "forge": _furnace,
    "night_sky": _cloud,
    "ice_palace": _floe,
}
