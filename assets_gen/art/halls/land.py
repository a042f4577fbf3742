"""Scenery that several halls share: stars, mountains, mist, rock and grass."""

from collections.abc import Generator
from random import Random

import numpy as np

from assets_gen.art.pixels import Colour, Field, Ramp, coverage, smoothstep

from .canvas import Canvas, Steps, ramp
from .patch import Box, Patch
from .shapes import WIDTH, Figure, Outline, blade, fill, heading, oval, scatter, trace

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
    canvas: Canvas, outline: Outline, bottom: float, seed: int, jagged: float = 9
) -> Generator[None, None, tuple[Patch, Field, Field]]:
    """A range: its patch, the depth below its crest, and how far its slopes face left (-1 to 1)."""
    patch = canvas.area((0, min(point.imag for point in trace(outline)) - 2 * jagged, WIDTH, bottom))
    crest = skyline(patch, outline) + jagged * (np.abs(patch.wander(46, seed)) * 2 - 1)
    depth = patch.y - crest
    patch.mask = coverage(depth * patch.scale)
    yield
    # Each point takes the slope of the crest somewhere above it, so spurs wind down from the peaks.
    stray = patch.clouds(60, 34, seed, 4) * (3 + 0.3 * depth.clip(0, 90))
    yield
    column = ((patch.x + stray) * patch.scale).astype(np.int32).clip(0, patch.size[0] - 1)
    slopes = np.tanh(np.gradient(crest[0]) * (-2 * patch.scale))
    leftward = np.convolve(slopes, (0.25, 0.5, 0.25), "same").astype(np.float32)[column]
    yield
    return patch, depth, leftward


def mist(canvas: Canvas, y: float, depth: float, colour: Colour, strength: float, seed: int) -> Steps:
    """A bank of mist right across the stage, thinnest behind the well."""
    bank = canvas.area((0, y - 2.4 * depth, WIDTH, min(y + 2.4 * depth, 720)), 3)
    wisps = bank.clouds(230, depth * 0.6, seed, 4)
    body = bank.spot(complex(640, y), 9000, depth) * (0.6 + 0.5 * wisps).clip(0, 1)
    yield from canvas.tint(bank, colour, body * (0.3 + 0.7 * bank.sides()) * strength)


def _slabs(chance: Random, figure: Figure, size: float) -> Figure:
    """Blocks of stone that cover `figure`, each with a pale face, a dark face and a shadow below."""
    xs, ys = (
        [getattr(point, axis) for shape in figure for point in shape.points] for axis in ("real", "imag")
    )
    slabs = []
    for y in range(int(max(ys)), int(min(ys) - size), -int(size * 0.8)):
        for x in range(int(min(xs)), int(max(xs) + size), int(size * 0.9)):
            centre = complex(x, y) + heading(chance.uniform(0, 360)) * size * 0.4
            turns = (heading(60 * corner + chance.uniform(-22, 22)) for corner in range(6))
            corners = [centre + turn * size * chance.uniform(0.6, 1.05) for turn in turns]
            tone = chance.uniform(0.4, 0.75)
            slabs.append(fill([corner + size * 0.12j for corner in corners], tone * 0.45))
            slabs += [fill(corners, tone), fill([centre - size * 0.2j, *corners[3:]], tone + 0.2)]
            slabs.append(fill([centre - size * 0.2j, *corners[:2], corners[5]], tone - 0.12))
    return slabs


def rock(
    canvas: Canvas, figure: Figure, colours: Ramp, light: complex, reach: float, size: float = 36
) -> Steps:
    """Rock that is dark but for the faces and edges which `light` finds."""
    patch = yield from canvas.cut(figure, _slabs(Random(len(figure[0].points)), figure, size))
    surface = patch.tone + 0.07 * patch.clouds(20, 11, 1)
    yield
    form = 0.42 * surface + 0.55 * patch.facing(light, 1.1, surface)
    yield
    form *= 1 + 0.9 * patch.facing(light, 18)
    yield
    form += 0.45 * patch.rim(light)
    yield from canvas.paint(patch, colours, 0.05 + form * patch.lamp(light, reach))


def grass(chance: Random, count: int, ground: Box, height: float) -> Figure:
    figure = []
    for root in scatter(chance, count, *ground):
        for _ in range(6):
            reach = heading(chance.gauss(-90, 20)) * height * chance.uniform(0.4, 1)
            figure.append(blade(root, reach, 1 + height / 28, chance.uniform(0.3, 1), reach.real * 0.9))
    return figure
