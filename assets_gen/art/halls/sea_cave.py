"""The sapphire sea cave: arches of rock under the water, shafts of light, coral, fish and jellyfish."""

import math
from collections.abc import Generator
from random import Random

import numpy as np

from assets_gen.art.pixels import Ramp, bell, smoothstep

from . import land
from .canvas import Canvas, Steps, darkness, ramp
from .painting import Motes, MoteShape, Painting, Plane
from .shapes import (
    Figure,
    blade,
    bow,
    fill,
    heading,
    line,
    mirrored,
    oval,
    place,
    ring,
    rough,
    trace,
)

WATER = ramp("020616 051a48 0a3a80 1468b4 38a8dc a8ecf4")
STONE = ramp("01030c 071634 123c70 3080b4 90dcec")
KELP = ramp("01060e 062c3c 106a70 58c0a8")
ROSE = ramp("080618 38184c 8c3868 d87080 f8c0b0")
LILAC = ramp("060820 242868 5858b0 a0a0e8 e0e8ff")
AMBER = ramp("080a1c 48302c a86838 e8b060 f8ecc8")
CELADON = ramp("020c18 124050 3c8890 88ccc0 e0f8f0")
SUNLIGHT = (110, 205, 255)
OPENING, SKYLIGHT = 170 + 170j, 1120 + 110j
SUNS = (90 - 150j, 1190 - 190j)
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


def paint(height: int) -> Generator[None, None, Painting]:
    chance = Random(2)
    far, middle, near, glow = Canvas(height), Canvas(height), Canvas(height), darkness(height)
    yield from _water(far, chance)
    yield from _life(middle, chance)
    yield from _shafts(middle, 0.42)
    yield from _cave(near, chance)
    yield from _reef(near, chance)
    yield from _shafts(glow, 0.4)
    for at, size, _ in JELLYFISH:
        yield from glow.halo(at, 60 * size, 60 * size, (130, 140, 255), 0.6)
    motes = (
        Motes(MoteShape.RING, 12, (70, 140, 190), 0.02, (-0.84, 0.4, -0.54, 0.9), (0, -0.06), 6, 0.012),
        Motes(MoteShape.RING, 12, (70, 140, 190), 0.018, (0.54, 0.4, 0.86, 0.9), (0, -0.05), 6, 0.012),
        Motes(MoteShape.DOT, 32, (36, 84, 120), 0.008, (-0.88, 0.1, 0.88, 0.95), (0.006, -0.004), 8, 0.02),
        Motes(MoteShape.SHAFT, 1, (14, 34, 50), 0.29, (-0.76, 0.3, -0.6, 0.4), (0.004, 0), 8),
    )
    planes = (
        Plane(far.pixels(), ripple=0.002),
        Plane(middle.pixels(), 0.008, ripple=0.003),
        Plane(near.pixels()),
    )
    return Painting(planes, glow.pixels(), motes, (72, 160, 255))


def _spike(chance: Random, root: complex, length: float) -> list[complex]:
    """A stalactite, or with a negative `length` a stalagmite: a cone with the lumps of slow dripping."""
    width, lumps, phase = 9 + abs(length) * 0.15, chance.uniform(12, 20), chance.uniform(0, 6)
    shares = [step / 20 for step in range(21)]
    left, right = (
        [
            root
            + length * t * 1j
            + side * (0.9 + width * (1 - t) ** 1.5) * (1 + 0.13 * math.sin(t * lumps + phase + side))
            for t in shares
        ]
        for side in (-1, 1)
    )
    return left + right[::-1]


def _water(canvas: Canvas, chance: Random) -> Steps:
    sea = canvas.area(coarseness=2)
    light = 0.1 + 0.68 * sea.lamp(OPENING - 30 - 40j, 125, 290) + 0.52 * sea.lamp(SKYLIGHT, 125, 280)
    light += 0.12 * sea.spot(640 + 430j, 260, 200)
    yield
    waves = np.exp(-np.abs(sea.clouds(60, 13, 3)) * 7) * smoothstep(230, 90, sea.y)
    yield from canvas.paint(sea, WATER, light * (1 + 0.3 * waves))
    for depth, pillars in enumerate(((286, 520, 750, 1236), (390, 900))):
        figure = []
        for x in pillars:
            waist = chance.uniform(14, 26) + depth * 10
            side = f"{x - 110} 0, {x - 60} 130, {x - waist} 290, {x - waist - 6} 420, {x - 60} 530, {x - 130} 640"
            other = [2 * x - point.conjugate() for point in reversed(trace(side))]
            figure.append(fill(rough([*trace(side), *other], chance, 0.16)))
        figure += [
            fill(_spike(chance, x, chance.uniform(130, 260))) for x in range(330, 1000, 38 + 19 * depth)
        ]
        figure += [
            fill(_spike(chance, x + 640j, -chance.uniform(70, 190))) for x in range(20, 1280, 64 + 23 * depth)
        ]
        rocks = yield from canvas.cut(figure)
        haze = 0.08 + 0.34 * rocks.lamp(OPENING, 150, 330) + 0.26 * rocks.lamp(SKYLIGHT, 130, 330)
        yield
        ledges = rocks.mask * (0.8 + 0.3 * rocks.clouds(36, 22, depth))
        yield
        form = 1.1 - 0.25 * depth + 0.6 * rocks.facing(OPENING, 3, ledges)
        yield from canvas.paint(rocks, WATER, haze * form, 0.55 + 0.3 * depth)
    bed = canvas.area((0, 560, 1280, 720))
    depth_below = bed.y - 596 - 14 * bed.wander(190, 4)
    caustics = np.exp(-np.abs(bed.clouds(44, 10, 5, 2)) * 9)
    pools = 0.16 + 0.36 * bed.spot(270 + 640j, 170, 90) + 0.3 * bed.spot(1010 + 640j, 150, 90)
    yield from canvas.paint(bed, WATER, pools * (0.85 + 0.45 * caustics), smoothstep(0, 14, depth_below))


def _shafts(canvas: Canvas, strength: float) -> Steps:
    for sun, area, axis in zip(SUNS, ((0, 0, 520, 680), (820, 0, 1280, 680)), (0.12, -0.14), strict=True):
        water = canvas.area(area, 2)
        fan = bell((water.x - sun.real) / (water.y - sun.imag), axis, 0.16) * smoothstep(680, 60, water.y)
        yield from canvas.tint(water, SUNLIGHT, water.rays(sun, 130, 3) * fan * strength * 1.3)


def _life(canvas: Canvas, chance: Random) -> Steps:
    for course, colour in (
        ("60 380, 250 390 280 290 190 250", 0.16),
        ("980 520, 800 400 600 520 420 400", 0.3),
    ):
        spine = trace(course)
        shoal = []
        for _ in range(64):
            index = chance.randrange(len(spine) - 1)
            way = spine[index + 1] - spine[index]
            at = spine[index] + way * chance.random() + complex(chance.gauss(0, 13), chance.gauss(0, 15))
            shoal += place(_MINNOW, at, way / abs(way) * chance.uniform(4.5, 8.5))
        fish = yield from canvas.cut(shoal)
        yield from canvas.paint(fish, WATER, colour + 0.1 * fish.rim(640), 0.85)
    yield from _turtle(canvas, 128 + 262j)
    for roots in ((34, 66, 290), (1000, 1226, 1254)):
        fronds = []
        for x in roots:
            tall, phase = chance.randrange(17, 27), chance.uniform(0, 6)
            stem = [complex(x + 11 * math.sin(step / 3 + phase), 690 - step * 12) for step in range(tall)]
            fronds.append(line(stem, 4, 1.5, tone=0.3))
            for step, at in enumerate(stem):
                reach = heading(-90 + (-1) ** step * chance.uniform(25, 50)) * chance.uniform(28, 44)
                fronds.append(blade(at, reach, 8, chance.uniform(0.25, 0.6), -reach.real * 0.4))
        kelp = yield from canvas.cut(fronds)
        yield from canvas.paint(kelp, KELP, kelp.tone * (0.4 + 0.6 * kelp.sides(220)) + 0.2 * kelp.rim(640))
    for at, size, lean in JELLYFISH:
        yield from _jellyfish(canvas, chance, at, size * heading(lean))
    school = []
    for at, size in ((196 + 452j, 21), (140 + 426j, 14), (236 + 496j, 13)):
        school += place([*_FISH, *_STRIPES, oval(0.68 - 0.08j, 0.06, tone=0)], at, size * heading(-8))
    fish = yield from canvas.cut(school)
    yield from canvas.paint(fish, AMBER, fish.tone * 0.85 + 0.2 * fish.facing(OPENING, 3))


def _turtle(canvas: Canvas, at: complex) -> Steps:
    body = [
        blade(16, 26 + 24j, 9, 0.2, -22),
        blade(-26 + 4j, -26 + 10j, 10, 0.26),
        line("20 2, 36 0 46 -5", 14, 10, tone=0.3),
    ]
    body += [oval(48 - 5j, 10, 6.5, 0.36), oval(51 - 7j, 1.2, tone=0), fill("-38 2, 0 20 32 4", 0.42)]
    body.append(fill("-40 3, -24 -26 20 -28 32 3, 0 9 -40 3", 0.16))
    for centre in (-23 - 4j, -9 - 2j, 6 - 2j, 20 - 3j, -14 - 12j, -14j, 12 - 12j):
        body.append(oval(centre, 6.4, 4.6, 0.34))
    body.append(blade(20 + 4j, 2 + 40j, 14, 0.36, -34))
    turtle = yield from canvas.cut(place(body, at, 0.9 * heading(-18)))
    yield from canvas.paint(turtle, STONE, 0.14 + turtle.tone * 0.8 + 0.45 * turtle.rim(SUNS[0]))


def _jellyfish(canvas: Canvas, chance: Random, at: complex, scale: complex) -> Steps:
    yield from canvas.halo(at, 46 * abs(scale), 46 * abs(scale), (130, 140, 255), 0.35)
    threads = []
    for x in range(-30, 31, 5):
        phase, reach, arm = chance.uniform(0, 6), chance.uniform(3.5, 6), abs(x) < 10
        spine = [
            complex(x * (1 - t / 70) + math.sin(t / 3 + phase) * t * 0.28, 8 + t * reach) for t in range(26)
        ]
        threads.append(line(spine, 5 if arm else 1, 3 if arm else 0.8, 0.1, tone=0.85 if arm else 0.7))
    yield from canvas.draw(place(threads, at, scale), LILAC, 0.55)
    dome = [fill(ring(10j, 38, 40, 180, 360), 0.55), *(oval(x + 10j, 6, 4.5, 0.8) for x in range(-32, 33, 8))]
    dome += [line(bow(-27j, x * 1.8 + 6j, -x * 0.8 + 30j), 0.3, 1.4, tone=0.8) for x in range(-28, 29, 14)]
    jelly = yield from canvas.cut(place(dome, at, scale))
    edge = np.abs(jelly.facing(at, 3))
    yield from canvas.paint(
        jelly, LILAC, jelly.tone + 0.25 * edge + 0.2 * jelly.lamp(at, 12), 0.7 + 0.3 * edge
    )


def _cave(canvas: Canvas, chance: Random) -> Steps:
    walls = (
        (
            "640 30, 520 50, 430 96, 350 110, 290 70, 200 50, 110 80, 54 170, 30 300, 44 420, 16 520, 30 730",
            -20,
            OPENING,
        ),
        (
            "620 26, 760 44, 860 100, 960 104, 1030 56, 1120 40, 1200 76, 1246 180, 1262 330, 1240 470, 1260 730",
            1300,
            SKYLIGHT,
        ),
    )
    for edge, outside, light in walls:
        outline = rough(edge, chance)
        hanging = [at for at in outline[::5] if at.imag < 130]
        for share, lit in ((1, 0.5), (0.6, 0.9)):
            roots = chance.sample(hanging, len(hanging) // 2)
            drips = [fill(_spike(chance, at - 18j, 34 + share * 150 * chance.random() ** 2)) for at in roots]
            spikes = yield from canvas.cut(drips)
            form = 0.3 + 0.4 * spikes.facing(light + 60j, 3) + 0.1 * spikes.clouds(6, 30)
            form += 0.3 * spikes.rim(light, 1)
            yield from canvas.paint(spikes, STONE, 0.05 + form * lit * spikes.lamp(light, 280))
        corners = [complex(outside, 730), complex(outside, -20), outline[0].real - 20j]
        yield from land.rock(
            canvas, [fill([*outline, *corners])], STONE, light + 80j, 260, -50 if outside < 0 else 50
        )
    for edge, corner, light in (
        ("-10 570, 70 590, 150 640, 260 650, 340 690, 480 730", -10 + 730j, 240 + 480j),
        ("1290 540, 1200 570, 1130 630, 1030 640, 950 690, 820 730", 1290 + 730j, 1060 + 460j),
    ):
        yield from land.rock(
            canvas,
            [fill([*rough(edge, chance), corner])],
            STONE,
            light,
            250,
            15 if corner.real < 0 else -15,
            28,
        )


def _branches(chance: Random, root: complex, reach: complex, width: float, forks: int) -> Figure:
    spine = bow(root, reach, complex(chance.uniform(-0.3, 0.3), -0.25) * abs(reach), 4)
    tone = 0.72 - 0.09 * forks
    figure = [line(spine, width, width * 0.78, tone=tone), oval(spine[-1], width * 0.4, tone=tone + 0.06)]
    for side in (-1, 1) if forks else ():
        onward = reach * heading(side * chance.uniform(10, 42)) * chance.uniform(0.55, 0.9)
        figure += _branches(chance, spine[-1], onward, width * 0.76, forks - 1)
    return figure


def _coral(canvas: Canvas, figure: Figure, colours: Ramp, light: float = 1) -> Steps:
    coral = yield from canvas.cut(figure)
    form = coral.tone + 0.22 * coral.facing(640 - 200j, 1.6) + 0.08 * coral.clouds(3, 3, 1, 1)
    yield from canvas.paint(coral, colours, form * light * (0.45 + 0.55 * smoothstep(720, 560, coral.y)))
    yield from canvas.tint(coral, WATER[2], 0.2 + 0.2 * coral.clouds(40, 40))


def _reef(canvas: Canvas, chance: Random) -> Steps:
    for root, size, width, forks, colours, light in (
        (70 + 616j, 36, 6, 6, LILAC, 0.8),
        (1190 + 600j, 42, 10, 5, ROSE, 1),
        (208 + 664j, 26, 9, 5, ROSE, 0.95),
        (1030 + 700j, 20, 6, 5, LILAC, 0.7),
    ):
        figure = [
            shape
            for lean in (-128, -90, -52)
            for shape in _branches(chance, root, heading(lean) * size, width, forks - 1)
        ]
        yield from _coral(canvas, figure, colours, light)
    for root in (112 + 690j, 1226 + 700j):
        tubes = []
        for lean, length in ((-4, 84), (-22, 62), (17, 66), (-38, 40), (34, 42), (2, 40)):
            tube = [line(bow(0, -length * 1j, 0), 9, 17, 15, tone=0.4), oval(-length * 1j, 8, 4.4, 0.75)]
            tubes += place([*tube, oval(-length * 1j, 5.4, 2.6, 0.08)], root + lean * 0.5, heading(lean))
        yield from _coral(canvas, tubes, AMBER)
    yield from _vase(canvas, 1094 + 664j)
    for ground in ((10, 660, 330, 725), (960, 668, 1270, 725)):
        yield from _coral(canvas, land.grass(chance, 12, ground, 44), KELP, 0.8)


def _vase(canvas: Canvas, foot: complex) -> Steps:
    """A sunken celadon vase (매병), inlaid with rings."""
    half = fill("1 0, -21 0, -14 -30 -44 -62 -36 -88, -32 -102 -9 -104, -8 -111, -13 -116, 1 -116", 0.5)
    inlay = [line(ring(at, 7, 7), 1.1, tone=0.8) for at in (-20 - 74j, -72j, 20 - 74j, -10 - 50j, 10 - 50j)]
    inlay += [line("-30 -94, 0 -84 30 -94", 1.4, tone=0.8), line("-20 -24, 0 -17 20 -24", 1.4, tone=0.8)]
    vase = yield from canvas.cut(
        place(mirrored([half]), foot, heading(-20)), place(inlay, foot, heading(-20))
    )
    gloss = 0.3 * vase.facing(SKYLIGHT + 200, 11) + 0.25 * vase.spot(foot - 20 - 94j, 9, 5)
    yield from canvas.paint(vase, CELADON, (vase.tone * 0.8 + gloss) * smoothstep(720, 570, vase.y))
