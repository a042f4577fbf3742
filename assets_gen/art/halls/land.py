"""Scenery that several halls share: stars, mountains, mist, rock and grass."""

from random import Random

import numpy as np

from assets_gen.art.pixels import Colour, Field, Ramp, coverage, smoothstep

from .canvas import Canvas, ramp
from .patch import Box, Patch
from .shapes import WIDTH, Figure, Outline, blade, fill, heading, oval, place, scatter, trace
from .steps import Making, Steps

STARLIGHT = ramp("8a78d8 c8c0ff fff6ea")


def stars(canvas: Canvas, chance: Random, count: int, bottom: float) -> Steps:
    """Stars that fade towards the horizon, and behind the well."""
    figure = []
    for at in scatter(chance, count, 0, 0, WIDTH, bottom):
        size = chance.random() ** 5
        figure.append(oval(at, 0.35 + size * 1.1, tone=0.3 + 0.7 * size))
        if len(figure) % 100 == 0:
            yield
    sky = yield from canvas.cut(figure)
    fade = smoothstep(bottom, bottom * 0.4, sky.y) * (0.4 + 0.6 * sky.sides())
    yield from canvas.paint(sky, STARLIGHT, sky.tone, fade)


def skyline(patch: Patch, outline: Outline) -> Field:
    """The y of `outline`, which runs from left to right, over each column of `patch`."""
    points = np.array(trace(outline))
    heights: Field = np.interp(patch.x, points.real, points.imag).astype(np.float32)
    return heights


def mountains(
    canvas: Canvas, outline: str, bottom: float, seed: int, jagged: float = 9
) -> Making[tuple[Patch, Field, Field]]:
    """A range: its patch, the depth below its crest, and how far its slopes face left (about -1 to 1)."""
    patch = canvas.area((0, min(point.imag for point in trace(outline)) - 2 * jagged, WIDTH, bottom))
    broad = skyline(patch, outline)
    depth = patch.y - broad - jagged * (np.abs(patch.wander(46, seed, 5)) * 2 - 1)
    patch.mask = coverage(depth * patch.scale)
    yield
    # Each point takes the slope of the crest somewhere above it, so spurs wind down from the peaks.
    stray = (yield from patch.clouds_in_steps(60, 40, seed, 5)) * (3 + 0.45 * depth.clip(0, 90))
    yield
    column = ((patch.x + stray) * patch.scale).astype(np.int32).clip(0, patch.size[0] - 1)
    spurs = np.tanh(np.gradient(broad[0]) * (-4 * patch.scale))[column]
    gullies = np.abs((yield from patch.clouds_in_steps(34, 52, seed + 9, 4)))
    leftward = 0.7 * spurs + 0.5 * np.tanh(np.gradient(gullies, axis=1) * (-22 * patch.scale))
    yield
    return patch, depth, leftward


def mist(canvas: Canvas, y: float, depth: float, colour: Colour, strength: float, seed: int) -> Steps:
    """A bank of mist right across the stage, thinnest behind the well."""
    bank = canvas.area((0, y - 2.4 * depth, WIDTH, min(y + 2.4 * depth, 720)), 3)
    wisps = yield from bank.clouds_in_steps(230, depth * 0.6, seed, 4)
    body = bank.spot(complex(640, y), 9000, depth) * (0.6 + 0.5 * wisps).clip(0, 1)
    yield from canvas.tint(bank, colour, body * (0.3 + 0.7 * bank.sides(260)) * strength)


def slabs(chance: Random, figure: Figure, size: float, grain: complex) -> Making[Figure]:
    """Splinters of stone that cover `figure` and lie along `grain`, each with a pale face and a dark one."""
    points = np.array([point for shape in figure for point in shape.points])
    marks = []
    for y in range(int(points.imag.min()), int(points.imag.max() + size), int(size * 0.8)):
        for x in range(int(points.real.min()), int(points.real.max() + size), int(size * 0.8)):
            turns = [heading(60 * corner + chance.uniform(-22, 22)) for corner in range(6)]
            corners = [complex(turn.real * 1.6, turn.imag * 0.8) * chance.uniform(0.6, 1) for turn in turns]
            tone, ridge = chance.uniform(0.3, 0.6), complex(chance.uniform(-0.5, 0.5), -0.1)
            slab = [fill(corners, tone), fill([ridge, *corners[3:], corners[0]], tone + 0.28)]
            slab.append(fill([ridge, *corners[:3]], tone - 0.2))
            centre = complex(x, y) + heading(chance.uniform(0, 360)) * size * 0.4
            marks += place(slab, centre, grain * size * chance.uniform(0.6, 1.3))
        yield
    return marks


def rock(
    canvas: Canvas,
    figure: Figure,
    colours: Ramp,
    light: complex,
    reach: float,
    grain: float,
    size: float = 34,
) -> Steps:
    """Rock that is dark but for what `light` finds. Its layers lie at an angle of `grain` degrees."""
    splinters = yield from slabs(Random(1), figure, size, heading(grain))
    patch = yield from canvas.cut(figure, splinters)
    patch.tone += 0.13 * (yield from patch.clouds_in_steps(22, 16, 1, 4))
    form = 0.25 * (yield from patch.facing_in_steps(light, 1, patch.tone))
    form += 0.06 + 0.5 * patch.tone
    form *= 0.8 + 1.1 * (yield from patch.facing_in_steps(light, 22)).clip(-0.3, 1)
    form += 0.4 * (yield from patch.rim_in_steps(light))
    yield
    yield from canvas.paint(patch, colours, 0.04 + form * patch.lamp(light, reach))


def grass(chance: Random, count: int, ground: Box, height: float) -> Figure:
    figure = []
    for root in scatter(chance, count, *ground):
        for _ in range(6):
            reach = heading(chance.gauss(-90, 20)) * height * chance.uniform(0.4, 1)
            figure.append(blade(root, reach, 1 + height / 28, chance.uniform(0.3, 1), reach.real * 0.9))
    return figure
