"""Paints what swims, grows and has sunk in the sea cave."""

import math
from random import Random

import numpy as np

from assets_gen.art.pixels import Ramp, smoothstep

from . import landscape
from .canvas import LayerCanvas, ramp
from .shapes import (
    Shapes,
    blade,
    fill,
    heading,
    line,
    mirrored,
    oval,
    parabola,
    place,
    ring,
    trace,
)
from .steps import Steps

WATER = ramp("020616 051a48 0a3a80 1468b4 38a8dc a8ecf4")
STONE = ramp("01030c 071634 123c70 3080b4 90dcec")
KELP = ramp("01060e 062c3c 106a70 58c0a8")
ROSE = ramp("080618 38184c 8c3868 d87080 f8c0b0")
LILAC = ramp("060820 242868 5858b0 a0a0e8 e0e8ff")
AMBER = ramp("080a1c 48302c a86838 e8b060 f8ecc8")
CELADON = ramp("020c18 124050 3c8890 88ccc0 e0f8f0")
ABOVE = 400 - 300j  # where the light comes from
JELLYFISH = ((1096 + 262j, 1.0, -14), (1196 + 350j, 0.62, 10), (1052 + 410j, 0.42, -4))

_FISH = [
    fill("-0.6 0, -1.15 -0.4, -1 0, -1.15 0.4", 0.45),
    fill("0.3 -0.3, -0.1 -0.65 -0.5 -0.5, -0.4 0, -0.45 0.45, 0.1 0.3", 0.4),
    fill("1 0, 0.5 -0.6 -0.3 -0.4 -0.8 0, -0.3 0.4 0.5 0.55 1 0", 0.62),
    fill("0.9 -0.06, 0.45 -0.56 -0.3 -0.36 -0.7 -0.04, 0.2 -0.24 0.9 -0.06", 0.85),
]
_STRIPES = [
    line(f"{x} -{y}, {x - 0.14} 0 {x} {y}", 0.06, 0.16, 0.06) for x, y in ((0.42, 0.3), (-0.05, 0.35))
]
_MINNOW = [blade(1, -1.8, 0.5), fill("-0.6 0, -1.15 -0.28, -1.15 0.28")]


def swimmers(canvas: LayerCanvas, rng: Random) -> Steps:
    """Paint the fish, the turtle, the kelp and the jellyfish."""
    for course, colour in (
        ("70 370, 230 390 270 320 226 230", 0.16),
        ("980 520, 800 400 600 520 420 400", 0.3),
    ):
        spine = trace(course)
        shoal = []
        for _ in range(64):
            index = rng.randrange(len(spine) - 1)
            way = spine[index + 1] - spine[index]
            at = spine[index] + way * rng.random() + complex(rng.gauss(0, 13), rng.gauss(0, 15))
            shoal += place(_MINNOW, at, way / abs(way) * rng.uniform(4.5, 8.5))
        fish = yield from canvas.rasterize(shoal)
        yield from canvas.paint(fish, WATER, colour + 0.1 * fish.rim(640), 0.85)
    yield from _turtle(canvas, 128 + 262j)
    for roots in ((34, 66, 290), (1000, 1226, 1254)):
        fronds = []
        for x in roots:
            tall, phase = rng.randrange(17, 27), rng.uniform(0, 6)
            stem = [complex(x + 11 * math.sin(step / 3 + phase), 690 - step * 12) for step in range(tall)]
            fronds.append(line(stem, 4, 1.5, tone=0.3))
            for step, at in enumerate(stem):
                reach = heading(-90 + (-1) ** step * rng.uniform(25, 50)) * rng.uniform(28, 44)
                fronds.append(blade(at, reach, 8, rng.uniform(0.25, 0.6), -reach.real * 0.4))
        kelp = yield from canvas.rasterize(fronds)
        rim = yield from kelp.rim_in_steps(640)
        yield from canvas.paint(kelp, KELP, kelp.tone * (0.4 + 0.6 * kelp.side_light(220)) + 0.2 * rim)
    for at, size, lean in JELLYFISH:
        yield from _jellyfish(canvas, rng, at, size * heading(lean))
    school = []
    for at, size in ((196 + 452j, 21), (140 + 426j, 14), (236 + 496j, 13)):
        school += place([*_FISH, *_STRIPES, oval(0.68 - 0.08j, 0.06, tone=0)], at, size * heading(-8))
    fish = yield from canvas.rasterize(school)
    yield from canvas.paint(fish, AMBER, fish.tone * 0.85 + 0.2 * fish.facing(ABOVE, 3))


def _turtle(canvas: LayerCanvas, at: complex) -> Steps:
    body = [
        blade(12, 12 + 30j, 10, 0.16, -14),
        blade(-26 + 4j, -26 + 10j, 10, 0.26),
        line("20 2, 36 0 46 -5", 14, 10, tone=0.3),
    ]
    body += [oval(48 - 5j, 10, 6.5, 0.36), oval(51 - 7j, 1.2, tone=0), fill("-38 2, 0 20 32 4", 0.42)]
    body.append(fill("-40 3, -24 -26 20 -28 32 3, 0 9 -40 3", 0.16))
    for centre in (-23 - 4j, -9 - 2j, 6 - 2j, 20 - 3j, -14 - 12j, -14j, 12 - 12j):
        body.append(oval(centre, 6.4, 4.6, 0.34))
    body.append(blade(20 + 4j, 2 + 40j, 14, 0.36, -34))
    turtle = yield from canvas.rasterize(place(body, at, 0.9 * heading(-18)))
    yield from canvas.paint(turtle, STONE, 0.14 + turtle.tone * 0.8 + 0.45 * turtle.rim(ABOVE))


def _jellyfish(canvas: LayerCanvas, rng: Random, at: complex, scale: complex) -> Steps:
    yield from canvas.halo(at, 46 * abs(scale), 46 * abs(scale), (130, 140, 255), 0.35)
    threads = []
    for x in range(-30, 31, 5):
        phase, reach, arm = rng.uniform(0, 6), rng.uniform(3.5, 6), abs(x) < 10
        spine = [
            complex(x * (1 - t / 70) + math.sin(t / 3 + phase) * t * 0.28, 8 + t * reach) for t in range(26)
        ]
        threads.append(line(spine, 5 if arm else 1, 3 if arm else 0.8, 0.1, tone=0.85 if arm else 0.7))
    yield from canvas.draw(place(threads, at, scale), LILAC, 0.55)
    dome = [fill(ring(10j, 38, 40, 180, 360), 0.55), *(oval(x + 10j, 6, 4.5, 0.8) for x in range(-32, 33, 8))]
    dome += [
        line(parabola(-27j, x * 1.8 + 6j, -x * 0.8 + 30j), 0.3, 1.4, tone=0.8) for x in range(-28, 29, 14)
    ]
    jelly = yield from canvas.rasterize(place(dome, at, scale))
    edge = np.abs(jelly.facing(at, 3))
    yield from canvas.paint(
        jelly, LILAC, jelly.tone + 0.25 * edge + 0.2 * jelly.point_light(at, 12), 0.7 + 0.3 * edge
    )


def _branches(rng: Random, root: complex, reach: complex, width: float, forks: int) -> Shapes:
    spine = parabola(root, reach, complex(rng.uniform(-0.3, 0.3), -0.25) * abs(reach), 4)
    tone = 0.72 - 0.09 * forks
    figure = [line(spine, width, width * 0.78, tone=tone), oval(spine[-1], width * 0.4, tone=tone + 0.06)]
    for side in (-1, 1) if forks else ():
        onward = reach * heading(side * rng.uniform(10, 42)) * rng.uniform(0.55, 0.9)
        figure += _branches(rng, spine[-1], onward, width * 0.76, forks - 1)
    return figure


def _coral(canvas: LayerCanvas, figure: Shapes, colours: Ramp, light: float = 1) -> Steps:
    coral = yield from canvas.rasterize(figure)
    lit = yield from coral.facing_in_steps(ABOVE, 1.6)
    form = coral.tone + 0.22 * lit + 0.08 * coral.clouds(3, 3, 1, 1)
    yield from canvas.paint(coral, colours, form * light * (0.45 + 0.55 * smoothstep(720, 560, coral.y)))
    yield from canvas.tint(coral, WATER[2], 0.2 + 0.2 * coral.clouds(40, 40))


def reef(canvas: LayerCanvas, rng: Random) -> Steps:
    """Paint the coral, the sponges, the sunken vase and the sea grass."""
    for root, size, width, forks, colours, light in (
        (70 + 616j, 36, 6, 6, LILAC, 0.8),
        (1190 + 600j, 42, 10, 5, ROSE, 1),
        (208 + 664j, 26, 9, 5, ROSE, 0.95),
        (1030 + 700j, 20, 6, 5, LILAC, 0.7),
    ):
        figure = []
        for lean in (-128, -90, -52):
            figure += _branches(rng, root, heading(lean) * size, width, forks - 1)
            yield
        yield from _coral(canvas, figure, colours, light)
    for root in (112 + 690j, 1226 + 700j):
        tubes = []
        for lean, length in ((-4, 84), (-22, 62), (17, 66), (-38, 40), (34, 42), (2, 40)):
            tube = [line(parabola(0, -length * 1j, 0), 9, 17, 15, tone=0.4), oval(-length * 1j, 8, 4.4, 0.75)]
            tubes += place([*tube, oval(-length * 1j, 5.4, 2.6, 0.08)], root + lean * 0.5, heading(lean))
        yield from _coral(canvas, tubes, AMBER)
    yield from _vase(canvas, 1092 + 684j)
    for ground in ((10, 660, 330, 725), (960, 668, 1270, 725)):
        yield from _coral(canvas, landscape.grass(rng, 12, ground, 44), KELP, 0.8)


def _vase(canvas: LayerCanvas, foot: complex) -> Steps:
    """A sunken celadon vase (매병), inlaid with rings."""
    half = fill("1 0, -21 0, -14 -30 -44 -62 -36 -88, -32 -102 -9 -104, -8 -111, -13 -116, 1 -116", 0.5)
    inlay = [line(ring(at, 7, 7), 1.1, tone=0.8) for at in (-20 - 74j, -72j, 20 - 74j, -10 - 50j, 10 - 50j)]
    inlay += [line("-30 -94, 0 -84 30 -94", 1.4, tone=0.8), line("-20 -24, 0 -17 20 -24", 1.4, tone=0.8)]
    vase = yield from canvas.rasterize(
        place(mirrored([half]), foot, heading(-20)), place(inlay, foot, heading(-20))
    )
    vase.tone -= 0.12 * np.exp(-np.abs(vase.clouds(11, 11, 4, 2)) * 16)  # the crackle of its glaze
    gloss = 0.4 * vase.facing(1320 + 110j, 11) + 0.25 * vase.spotlight(foot - 20 - 94j, 9, 5)
    yield from canvas.paint(vase, CELADON, (vase.tone * 0.72 + gloss) * smoothstep(725, 570, vase.y))
