"""Paints the scenery that several halls share: stars, mountains, mist, rock and grass."""

from random import Random

import numpy as np

from assets_gen.art.pixels import Colour, Field, Ramp, coverage, smoothstep

from .canvas import LayerCanvas, ramp
from .region import Box, Region
from .shapes import WIDTH, Outline, Shapes, blade, fill, heading, oval, place, scatter, trace
from .steps import Sliced, Steps

STARLIGHT = ramp("8a78d8 c8c0ff fff6ea")


def stars(canvas: LayerCanvas, rng: Random, count: int, bottom: float) -> Steps:
    """Paint stars that fade towards the horizon, and behind the well."""
    figure = []
    for at in scatter(rng, count, 0, 0, WIDTH, bottom):
        size = rng.random() ** 5
        figure.append(oval(at, 0.35 + size * 1.1, tone=0.3 + 0.7 * size))
        if len(figure) % 100 == 0:
            yield
    sky = yield from canvas.rasterize(figure)
    fade = smoothstep(bottom, bottom * 0.4, sky.y) * (0.4 + 0.6 * sky.side_light())
    yield from canvas.paint(sky, STARLIGHT, sky.tone, fade)


def skyline(region: Region, outline: Outline) -> Field:
    """Return the y of `outline`, which runs from left to right, over each column of `region`."""
    points = np.array(trace(outline))
    heights: Field = np.interp(region.x, points.real, points.imag).astype(np.float32)
    return heights


def mountains(
    canvas: LayerCanvas, outline: str, bottom: float, seed: int, jagged: float = 9
) -> Sliced[tuple[Region, Field, Field]]:
    """Shape a mountain range, without painting it.

    Returns its region, the depth below its crest, and how far its slopes face left (about -1 to 1).
    """
    region = canvas.region((0, min(point.imag for point in trace(outline)) - 2 * jagged, WIDTH, bottom))
    broad = skyline(region, outline)
    depth = region.y - broad - jagged * (np.abs(region.noise_1d(46, seed, 5)) * 2 - 1)
    region.mask = coverage(depth * region.scale)
    yield
    # Each point takes the slope of the crest somewhere above it, so spurs wind down from the peaks.
    stray = (yield from region.clouds_in_steps(60, 40, seed, 5)) * (3 + 0.45 * depth.clip(0, 90))
    yield
    column = ((region.x + stray) * region.scale).astype(np.int32).clip(0, region.size[0] - 1)
    spurs = np.tanh(np.gradient(broad[0]) * (-4 * region.scale))[column]
    gullies = np.abs((yield from region.clouds_in_steps(34, 52, seed + 9, 4)))
    leftward = 0.7 * spurs + 0.5 * np.tanh(np.gradient(gullies, axis=1) * (-22 * region.scale))
    yield
    return region, depth, leftward


def mist(canvas: LayerCanvas, y: float, depth: float, colour: Colour, strength: float, seed: int) -> Steps:
    """Paint a bank of mist right across the hall, thinnest behind the well."""
    bank = canvas.region((0, y - 2.4 * depth, WIDTH, min(y + 2.4 * depth, 720)), 3)
    wisps = yield from bank.clouds_in_steps(230, depth * 0.6, seed, 4)
    body = bank.spotlight(complex(640, y), 9000, depth) * (0.6 + 0.5 * wisps).clip(0, 1)
    yield from canvas.tint(bank, colour, body * (0.3 + 0.7 * bank.side_light(260)) * strength)


def slabs(rng: Random, figure: Shapes, size: float, grain: complex) -> Sliced[Shapes]:
    """Return splinters of stone that cover `figure` along `grain`, each with a pale face and a dark one."""
    points = np.array([point for shape in figure for point in shape.points])
    details = []
    for y in range(int(points.imag.min()), int(points.imag.max() + size), int(size * 0.8)):
        for x in range(int(points.real.min()), int(points.real.max() + size), int(size * 0.8)):
            turns = [heading(60 * corner + rng.uniform(-22, 22)) for corner in range(6)]
            corners = [complex(turn.real * 1.6, turn.imag * 0.8) * rng.uniform(0.6, 1) for turn in turns]
            tone, ridge = rng.uniform(0.3, 0.6), complex(rng.uniform(-0.5, 0.5), -0.1)
            slab = [fill(corners, tone), fill([ridge, *corners[3:], corners[0]], tone + 0.28)]
            slab.append(fill([ridge, *corners[:3]], tone - 0.2))
            centre = complex(x, y) + heading(rng.uniform(0, 360)) * size * 0.4
            details += place(slab, centre, grain * size * rng.uniform(0.6, 1.3))
        yield
    return details


def rock(
    canvas: LayerCanvas,
    figure: Shapes,
    colours: Ramp,
    light: complex,
    reach: float,
    grain: float,
    size: float = 34,
) -> Steps:
    """Paint rock that is dark but for what `light` finds. Its strata lie at `grain` degrees."""
    splinters = yield from slabs(Random(1), figure, size, heading(grain))
    region = yield from canvas.rasterize(figure, splinters)
    region.tone += 0.13 * (yield from region.clouds_in_steps(22, 16, 1, 4))
    form = 0.25 * (yield from region.facing_in_steps(light, 1, region.tone))
    form += 0.06 + 0.5 * region.tone
    form *= 0.8 + 1.1 * (yield from region.facing_in_steps(light, 22)).clip(-0.3, 1)
    form += 0.4 * (yield from region.rim_in_steps(light))
    yield
    yield from canvas.paint(region, colours, 0.04 + form * region.point_light(light, reach))


def grass(rng: Random, count: int, ground: Box, height: float) -> Shapes:
    """Outline `count` tufts of grass, scattered over `ground`."""
    figure = []
    for root in scatter(rng, count, *ground):
        for _ in range(6):
            reach = heading(rng.gauss(-90, 20)) * height * rng.uniform(0.4, 1)
            figure.append(blade(root, reach, 1 + height / 28, rng.uniform(0.3, 1), reach.real * 0.9))
    return figure
