"""Paints the sapphire sea cave: arches of rock under water, shafts of light, coral, fish and jellyfish."""

import math
from random import Random

import numpy as np

from assets_gen.art.hall_image import AmbientParticles, AmbientParticleShape, HallImage, ParallaxLayer
from assets_gen.art.pixels import bell, smoothstep

from . import landscape, sea_life
from .canvas import LayerCanvas, glow_canvas
from .sea_life import JELLYFISH, STONE, WATER
from .shapes import fill, heading, place, rough, trace
from .steps import Sliced, Steps

SUNLIGHT = (110, 205, 255)
OPENING, SKYLIGHT = 170 + 170j, 1120 + 110j
SUNS = (90 - 150j, 1190 - 190j)
LEFT_ARCH = "660 30, 520 50, 430 96, 350 110, 290 70, 200 50, 110 80, 54 170, 30 300, 44 420, 16 520, 30 730"
RIGHT_ARCH = (
    "620 26, 760 44, 860 100, 960 104, 1030 56, 1120 40, 1200 76, 1246 180, 1250 330, 1262 450, 1236 560,"
    "1240 730"
)


def paint(height: int) -> Sliced[HallImage]:
    rng = Random(2)
    far, middle, near, glow = (
        LayerCanvas(height),
        LayerCanvas(height),
        LayerCanvas(height),
        glow_canvas(height),
    )
    yield from _water(far)
    for x, nearness in ((300, 0), (530, 0), (750, 0), (968, 0), (400, 1), (870, 1)):
        yield from _pillar(far, rng, x, nearness)
    yield from _sea_bed(far)
    yield from sea_life.swimmers(middle, rng)
    yield from _shafts(middle, 0.42)
    yield from _cave(near, rng)
    yield from sea_life.reef(near, rng)
    yield from _shafts(glow, 0.4)
    for at, size, _ in JELLYFISH:
        yield from glow.halo(at, 60 * size, 60 * size, (130, 140, 255), 0.6)
    particles = (
        AmbientParticles(
            AmbientParticleShape.RING,
            12,
            (70, 140, 190),
            0.02,
            (-0.84, 0.4, -0.54, 0.9),
            (0, -0.06),
            6,
            0.012,
        ),
        AmbientParticles(
            AmbientParticleShape.RING, 12, (70, 140, 190), 0.018, (0.54, 0.4, 0.86, 0.9), (0, -0.05), 6, 0.012
        ),
        AmbientParticles(
            AmbientParticleShape.DOT,
            32,
            (36, 84, 120),
            0.008,
            (-0.88, 0.1, 0.88, 0.95),
            (0.006, -0.004),
            8,
            0.02,
        ),
        AmbientParticles(
            AmbientParticleShape.SHAFT, 1, (14, 34, 50), 0.29, (-0.76, 0.3, -0.6, 0.4), (0.004, 0), 8
        ),
    )
    layers = (
        ParallaxLayer(far.pixels, ripple=0.002),
        ParallaxLayer(middle.pixels, 0.008, ripple=0.003),
        ParallaxLayer(near.pixels),
    )
    return HallImage(layers, glow.pixels, particles, (72, 160, 255))


def _spike(rng: Random, root: complex, length: float) -> list[complex]:
    """A stalactite, or with a negative `length` a stalagmite: a cone with the lumps of slow dripping."""
    width, lumps, phase = 9 + abs(length) * 0.15, rng.uniform(12, 20), rng.uniform(0, 6)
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


def _water(canvas: LayerCanvas) -> Steps:
    sea = canvas.region(coarseness=2)
    light = (
        0.1
        + 0.68 * sea.point_light(OPENING - 30 - 40j, 125, 290)
        + 0.52 * sea.point_light(SKYLIGHT, 125, 280)
    )
    yield
    light += 0.16 * sea.spotlight(640 + 400j, 220, 200)
    swell = yield from sea.clouds_in_steps(60, 13, 3)
    waves = np.exp(-np.abs(swell) * 7) * smoothstep(230, 90, sea.y)
    yield from canvas.paint(sea, WATER, light * (1 + 0.3 * waves))


def _pillar(canvas: LayerCanvas, rng: Random, x: float, nearness: float) -> Steps:
    """Where a stalactite has met a stalagmite, with younger ones about it."""
    waist = rng.uniform(12, 22) + nearness * 12
    side = trace(f"-110 0, -60 130, {-waist} 290, {-waist - 6} 420, -60 530, -130 640")
    figure = [fill(rough([*side, *(-point.conjugate() for point in reversed(side))], rng, 0.16))]
    for across in (-96, -66, 70, 104):
        figure.append(fill(_spike(rng, across + 30j, rng.uniform(150, 250))))
        figure.append(fill(_spike(rng, across + 640j, -rng.uniform(100, 190))))
    figure = place(figure, x)
    splinters = yield from landscape.slabs(rng, figure, 30, heading(84))
    stone = yield from canvas.rasterize(figure, splinters)
    haze = 0.13 + 0.34 * stone.point_light(OPENING, 150, 330) + 0.26 * stone.point_light(SKYLIGHT, 130, 330)
    lit = yield from stone.facing_in_steps(OPENING if x < 640 else SKYLIGHT, 7)
    form = 0.85 - 0.35 * nearness + (0.2 + 0.25 * nearness) * (stone.tone + lit)
    yield from canvas.paint(stone, WATER, haze * form, 0.65 + 0.35 * nearness)


def _sea_bed(canvas: LayerCanvas) -> Steps:
    bed = canvas.region((0, 560, 1280, 720))
    depth = bed.y - 590 - 14 * bed.noise_1d(190, 4)
    swell = yield from bed.clouds_in_steps(44, 10, 5, 2)
    caustics = np.exp(-np.abs(swell) * 9) * smoothstep(0, 50, depth)
    pools = 0.16 + 0.32 * bed.spotlight(250 + 640j, 170, 90) + 0.3 * bed.spotlight(1030 + 640j, 150, 90)
    yield from canvas.paint(bed, WATER, pools * (0.85 + 0.45 * caustics), smoothstep(0, 36, depth))


def _shafts(canvas: LayerCanvas, strength: float) -> Steps:
    for sun, area, axis in zip(SUNS, ((0, 0, 520, 680), (820, 0, 1280, 680)), (0.12, -0.14), strict=True):
        water = canvas.region(area, 2)
        fan = bell((water.x - sun.real) / (water.y - sun.imag), axis, 0.16) * smoothstep(680, 60, water.y)
        yield
        yield from canvas.tint(water, SUNLIGHT, water.rays(sun, 130, 3) * fan * strength * 1.3)


def _cave(canvas: LayerCanvas, rng: Random) -> Steps:
    for edge, outside, light in ((LEFT_ARCH, -20, OPENING), (RIGHT_ARCH, 1300, SKYLIGHT)):
        outline = rough(edge, rng)
        hanging = [at for at in outline[::5] if at.imag < 130]
        for share, lit in ((1, 0.5), (0.6, 0.9)):
            roots = rng.sample(hanging, len(hanging) // 2)
            drips = [fill(_spike(rng, at - 18j, 40 + share * 150 * rng.random() ** 1.6)) for at in roots]
            spikes = yield from canvas.rasterize(drips)
            form = 0.3 + 0.4 * (yield from spikes.facing_in_steps(light + 60j, 3))
            form += 0.1 * (yield from spikes.clouds_in_steps(6, 30))
            form += 0.3 * (yield from spikes.rim_in_steps(light, 1))
            yield from canvas.paint(spikes, STONE, 0.05 + form * lit * spikes.point_light(light, 280))
        corners = [complex(outside, 730), complex(outside, -20), outline[0].real - 20j]
        yield from landscape.rock(
            canvas, [fill([*outline, *corners])], STONE, light + 80j, 260, -50 if outside < 0 else 50
        )
    for edge, corner, light in (
        ("-10 570, 70 590, 150 640, 260 650, 340 690, 480 730", -10 + 730j, 240 + 480j),
        ("1290 540, 1200 570, 1130 630, 1030 640, 950 690, 820 730", 1290 + 730j, 1060 + 460j),
    ):
        yield from landscape.rock(
            canvas,
            [fill([*rough(edge, rng), corner])],
            STONE,
            light,
            250,
            15 if corner.real < 0 else -15,
            28,
        )
