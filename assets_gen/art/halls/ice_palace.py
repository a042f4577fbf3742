"""Paints the diamond ice palace: columns, pointed arches with lattice, icicles, and an aurora beyond."""

from random import Random

import numpy as np
from PIL import Image

from assets_gen.art.hall_image import AmbientParticles, AmbientParticleShape, HallImage, ParallaxLayer
from assets_gen.art.pixels import Field, bell, smoothstep, stack

from . import korean_ornament, landscape
from .canvas import LayerCanvas, glow_canvas, ramp
from .region import Region
from .shapes import (
    HOLE,
    Shapes,
    blade,
    box,
    fill,
    heading,
    line,
    mirrored,
    oval,
    parabola,
    place,
    scatter,
    trace,
)
from .steps import Sliced, Steps

ICE = ramp("060a1c 102446 224e7e 4890bc 98d8ec f0fcff")
NIGHT = ramp("030614 0a1838 1c3c68")
AURORA = ramp("7048d0 3888d0 30d0b0 b0ffd8")
PEARL = ramp("70e0d0 88b0f8 e0a0e8 f8e8c8 80e8c8")
FROST = (160, 215, 255)
FLOOR = 566
# Each window's x, half width and top.
WINDOWS = ((164, 94, 70), (1116, 94, 70), (422, 66, 150), (858, 66, 150), (640, 84, 110))
PEAKS = (
    "0 470, 70 430, 140 372, 190 430, 240 410, 330 470, 420 430, 520 480, 640 400, 760 480,"
    "860 436, 960 470, 1050 400, 1090 426, 1150 366, 1280 470"
)
# The x and the height of each spire in a snowdrift.
SPIRES = ((92, 150), (76, 96), (116, 104), (102, 62), (138, 52), (216, 84), (198, 50), (236, 44))


def paint(height: int) -> Sliced[HallImage]:
    rng = Random(6)
    far, middle, near, glow = (
        LayerCanvas(height),
        LayerCanvas(height),
        LayerCanvas(height),
        glow_canvas(height),
    )
    yield from _outside(far, rng)
    yield from _lattices(middle)
    yield from _wall(middle, rng)
    yield from _frozen_drips(middle, rng)
    for x in (531, 749):
        yield from _column(middle, x, 17, 190, FLOOR + 6, 0.36)
    for x in (306, 974):
        yield from _column(middle, x, 23, 130, FLOOR + 14, 0.39)
    yield from _floor(middle, far)
    yield from _haze(middle)
    for x in (26, 1254):
        yield from near.halo(x + 380j, 46, 330, ICE[0], 0.9)
        yield from _column(near, x, 36, 70, 676, 0.86)
    yield from _icicles(near, rng)
    yield from _drifts(near, rng)
    for x in (164, 1116):
        yield from glow.halo(x + 290j, 90, 130, (70, 200, 200), 0.45)
        yield from glow.halo(x + 630j, 90, 36, FROST, 0.3)
    particles = (
        AmbientParticles(
            AmbientParticleShape.DOT,
            44,
            (100, 125, 150),
            0.009,
            (-0.88, -0.05, 0.88, 0.7),
            (0.008, 0.04),
            8,
            0.02,
        ),
        AmbientParticles(
            AmbientParticleShape.STAR, 8, (170, 205, 235), 0.028, (-0.88, 0.02, -0.52, 0.95), (0, 0), 2.5
        ),
        AmbientParticles(
            AmbientParticleShape.STAR, 8, (170, 205, 235), 0.028, (0.52, 0.02, 0.88, 0.95), (0, 0), 2.5
        ),
    )
    layers = ParallaxLayer(far.pixels, drift=0.012), ParallaxLayer(middle.pixels), ParallaxLayer(near.pixels)
    return HallImage(layers, glow.pixels, particles, (176, 226, 255))


def _outside(canvas: LayerCanvas, rng: Random) -> Steps:
    sky = canvas.region(coarseness=4)
    yield from canvas.paint(sky, NIGHT, bell(sky.y, 470, 280) * (0.5 + 0.5 * sky.side_light()))
    yield from landscape.stars(canvas, rng, 600, 480)
    air = canvas.region((0, 0, 1280, 480), 2)
    for seed, (hem, phase) in enumerate(((270, 0.6), (352, 3.4))):
        rise = hem + 34 * np.sin(air.x / 62 + phase) + 12 * air.noise_1d(50, seed, 2) - air.y
        folds = 0.75 + 0.4 * air.noise_1d(14, seed + 4, 4)
        yield
        curtain = smoothstep(-16, 10, rise) * np.exp(-rise.clip(0, None) / (85 * folds)) * folds
        yield from canvas.paint(air, AURORA, 0.95 - rise / 105, curtain * (0.16 + 0.95 * air.side_light(220)))
    peaks, depth, leftward = yield from landscape.mountains(canvas, PEAKS, 600, 3, 7)
    snow = 0.42 + 0.22 * leftward * smoothstep(150, 20, depth) - 0.1 * smoothstep(0, 110, depth)
    yield from canvas.paint(peaks, ICE, snow * (0.5 + 0.75 * peaks.side_light(260)))
    yield from landscape.mist(canvas, 520, 34, (110, 170, 210), 0.5, 2)


def _arch(x: float, half: float, top: float) -> list[complex]:
    """A lotus-petal arch, from the floor and back to it."""
    side = [complex(x, top) + point * half for point in trace("-1 1.5, -1 0.5 -0.3 0.5 0 0")]
    side = [complex(x - half, FLOOR), side[0] + 4j, *side]
    return side + [2 * x - point.conjugate() for point in side[-2::-1]]


def _lattices(canvas: LayerCanvas) -> Steps:
    for x, half, top in WINDOWS:
        left, right, spring = x - half, x + half, top + half * 1.5
        figure = korean_ornament.flower_lattice((left, top, right + 1, spring), half / 3.5, 2.1)
        figure += [box(left, spring - 3, right, spring + 4, 0.8), box(left, 498, right, 507, 0.95)]
        figure += [
            box(left, 506, right, FLOOR, 0.2),
            *korean_ornament.lattice((left, 510, right, 560), 12, 2, 0.6),
        ]
        figure += mirrored(
            korean_ornament.lattice((left, spring, x - half * 0.76, 498), half * 0.08, 1.2, 0.7), x
        )
        bars = yield from canvas.rasterize(figure)
        rim = yield from bars.rim_in_steps(640)
        yield from canvas.paint(bars, ICE, (bars.tone * 0.7 + 0.15 * rim) * 1.15 * _light(bars))


def _light(region: Region) -> Field:
    """The aurora's light, which comes in by the two great windows."""
    light: Field = 0.35 + 0.68 * (bell(region.x, 110, 130) + bell(region.x, 1170, 130))
    return light


def _wall(canvas: LayerCanvas, rng: Random) -> Steps:
    blocks = [box(0, 0, 1280, FLOOR + 16, 0.62)]
    for row, y in enumerate(range(0, FLOOR - 30, 38)):
        for x in range(row % 2 * -35, 1280, 70):
            blocks.append(box(x + 1, y + 1, x + 69, y + 37, rng.uniform(0.3, 0.5)))
    for x, capital, reach in ((306, 104, 170), (531, 170, 120)):  # the ribs of the vault
        yield
        for share in (-1, -0.5, 0, 0.5, 1):
            rib = parabola(x + share * 16 + capital * 1j, -1.3j * capital, share * reach + 0.25j * capital)
            blocks += mirrored([line(rib, 13, tone=0.16), line(rib, 8, tone=0.7), line(rib, 2)], 640)
    for x, half, top in WINDOWS:
        for spread, tone in ((23, 0.15), (20, 0.85), (16, 0.5), (9, 0.28), (6, 0.95), (3, 0.65)):
            blocks.append(fill(_arch(x, half + spread, top - spread * 1.6), tone))
        blocks.append(fill(_arch(x, half, top), HOLE))
    wall = yield from canvas.rasterize(blocks)
    wall.tone += 0.16 * wall.bevel(2)
    wall.tone += 0.1 * (yield from wall.clouds_in_steps(30, 44, 2))
    yield
    yield from canvas.paint(wall, ICE, wall.tone * _light(wall) * (0.48 + 0.52 * bell(wall.y, 340, 240)))


def _column(canvas: LayerCanvas, x: float, half: float, top: float, foot: float, light: float) -> Steps:
    """A cut shaft of clear ice, under tiers of brackets."""
    tones = (0.8, 0.5, 0.34, 0.46, 0.66, 0.9)
    edges = (-1, -0.86, -0.5, 0, 0.5, 0.86, 1)
    figure = [
        box(edges[face] * half, top, edges[face + 1] * half, foot, tone) for face, tone in enumerate(tones)
    ]
    figure += [box(edge * half - 0.4, top, edge * half + 0.4, foot, 0.85) for edge in edges[2:5]]
    for tier in range(3):
        reach, step = half * (1.2 + 0.26 * tier), half * 0.42
        for y in (top - tier * step, foot - (2 - tier) * step):
            figure += [box(-reach, y - step, reach, y, 0.3), box(-reach * 0.3, y - step, reach, y, 0.5)]
            figure += [
                box(reach * 0.6, y - step, reach, y, 0.72),
                box(-reach - 1, y - step, reach + 1, y - step * 0.8, 0.95),
            ]
    figure += [
        blade(petal * half * 0.4 + top * 1j, half * 1.3j, half * 0.42, 0.75 + petal * 0.08)
        for petal in range(-2, 3)
    ]
    rng = Random(x)
    flaws = []
    for at in scatter(rng, 26, -half, top + 70, half, foot - 70):
        flaws.append(
            fill(
                [at + complex(rng.uniform(-1, 1) * half, rng.uniform(-60, 60)) for _ in range(3)],
                rng.random(),
            )
        )
    inside = yield from canvas.rasterize(place(figure, x, flip=x > 640), place(flaws, x))
    ice = yield from canvas.rasterize(place(figure, x, flip=x > 640))
    ice.tone = 0.76 * ice.tone + 0.28 * inside.tone + 0.14 * ice.spotlight(x + 420j, half, 160)
    veins = np.exp(-np.abs(ice.clouds(40, 70, int(x), 4)) * 22)
    yield from canvas.paint(
        ice,
        ICE,
        (ice.tone * (0.85 + 0.2 * ice.clouds(20, 90, 1)) + 0.16 * veins)
        * light
        * (0.55 + 0.45 * smoothstep(40, 260, ice.y)),
    )
    nacre = ice.clouds(26, 60, 8, 4)  # mother-of-pearl, where the light comes through
    yield from canvas.paint(
        ice, PEARL, 0.5 + 0.8 * nacre, 0.4 * light**2 * ice.tone**2 * smoothstep(60, 240, ice.y)
    )


def _floor(canvas: LayerCanvas, behind: LayerCanvas) -> Steps:
    """Polished ice, in which all that has been painted so far is mirrored."""
    floor = canvas.region((0, FLOOR + 14, 1280, 720))
    above = slice(floor.top, floor.top - 2 * floor.size[1], -2)
    mirror = Image.fromarray(stack(behind.pixels[above], canvas.pixels[above]))
    yield
    blurred = mirror.reduce((2, 4))
    yield
    canvas.pixels[floor.top :] = np.asarray(blurred.resize(mirror.size, Image.Resampling.BILINEAR))
    streaks = yield from floor.clouds_in_steps(120, 6, 1)
    sheen = (0.1 + 0.32 * floor.side_light(260)) * (1 + 0.3 * streaks)
    yield from canvas.paint(floor, ICE, sheen, 0.25 + 0.4 * smoothstep(FLOOR, 720, floor.y))
    for x in (164, 1116):
        yield from canvas.halo(x + 620j, 66, 22, (120, 240, 220), 0.3)
    joints = [
        line([640 + step * 64 + (FLOOR + 14) * 1j, 640 + step * 150 + 722j], 0.7, 1.5)
        for step in range(-10, 11)
    ]
    joints += [box(0, y, 1280, y + 0.8) for y in (FLOOR + 14, 598, 624, 660, 708)]
    lines = yield from canvas.rasterize(joints)
    yield from canvas.tint(lines, FROST, 0.05 + 0.2 * lines.side_light(260))


def _haze(canvas: LayerCanvas) -> Steps:
    """Cold air along the floor. It also stills the ornament that labels stand on."""
    air = canvas.region((0, 380, 1280, 720), 3)
    body = bell(air.y, 550, 75) * (0.8 + 0.2 * air.clouds(160, 26, 3))
    yield from canvas.paint(
        air, ICE, 0.24 + 0.3 * air.side_light(220), body * (0.9 - 0.65 * air.side_light(260))
    )


def _shard(root: complex, reach: complex, width: float, girth: float = 0.32) -> Shapes:
    """A long point of ice with a dark face, a pale face and a bright edge."""
    aside = 1j * width * reach / abs(reach)
    tip, waist = root + reach, root + reach * 0.6
    return [
        fill([root - aside, waist - aside * girth, tip, waist + aside * girth, root + aside], 0.44),
        fill([root - aside * 0.1, tip, waist - aside * girth, root - aside], 0.72),
        fill([root - aside * 0.3, tip, root - aside * 0.05], 0.95),
    ]


def _icicles(canvas: LayerCanvas, rng: Random) -> Steps:
    figure = []
    for x in sorted(range(0, 1290, 11), key=lambda _: rng.random()):
        length = 22 + rng.random() ** 3 * (40 + 130 * (abs(x - 640) / 640) ** 2)
        figure += _shard(complex(x, 0), length * 1j, 5 + length * 0.07)
    ice = yield from canvas.rasterize(figure)
    yield from canvas.paint(ice, ICE, ice.tone * _light(ice) * (0.85 + ice.y / 300), 0.94)


def _frozen_drips(canvas: LayerCanvas, rng: Random) -> Steps:
    """Icicles under each window's transom, and snow on its sill."""
    figure = []
    for x, half, top in WINDOWS:
        for across in range(3 - half, half, 6):
            length = 7 + rng.random() ** 2 * (14 + 44 * (across / half) ** 2)
            figure += _shard(complex(x + across, top + half * 1.5 + 3), length * 1j, 2.4 + length * 0.04)
            figure += _shard(complex(x + across, 505), rng.uniform(5, 22) * 1j, 2.4)
        figure += [oval(at, 16, 4, 0.85) for at in scatter(rng, 22, x - half + 12, 495, x + half - 12, 501)]
        yield
    ice = yield from canvas.rasterize(figure)
    lit = yield from ice.facing_in_steps(0j, 2.5)
    yield from canvas.paint(ice, ICE, (ice.tone + 0.15 * lit) * _light(ice) * 0.95)


def _drifts(canvas: LayerCanvas, rng: Random) -> Steps:
    bank = [fill("-10 690, 60 672 110 694 170 692, 220 684 280 700 400 724, -10 724")]
    for flip in (False, True):
        spires = []
        for x, tall in SPIRES:
            spires += _shard(x + 708j, heading(rng.uniform(-93, -87)) * tall, 8 + tall * 0.08, 0.42)
        ice = yield from canvas.rasterize(place(spires, 1280 * flip, flip=flip))
        clear = ice.tone * (0.66 + 0.4 * smoothstep(700, 590, ice.y)) + 0.08 * ice.clouds(9, 24)
        yield from canvas.paint(ice, ICE, clear, 0.94)
        snow = yield from canvas.rasterize(place(bank, 1280 * flip, flip=flip))
        form = 0.48 + 0.25 * snow.facing(640, 9) + 0.2 * snow.rim(640) + 0.06 * snow.clouds(30, 8, 2, 4)
        yield from canvas.paint(snow, ICE, form * _light(snow))
