"""Paints the ruby forge: a furnace, an anvil, a crucible pouring, chains and tongs."""

from random import Random

import numpy as np

from assets_gen.art.hall_image import AmbientParticles, AmbientParticleShape, HallImage, ParallaxLayer
from assets_gen.art.pixels import bell, smoothstep

from . import forge_props, korean_ornament
from .canvas import LayerCanvas, glow_canvas
from .forge_props import BRICK, EMBER, FIRE, IRON, MOULD, MOUTH
from .region import Box
from .shapes import Shapes, box, fill, heading, line, mirrored, place, ring, rough, scatter
from .steps import Sliced, Steps

DOORS = (430 + 300j, 640 + 300j, 850 + 300j)
FLOOR = 580


def paint(height: int) -> Sliced[HallImage]:
    rng = Random(1)
    far, middle, near, glow = (
        LayerCanvas(height),
        LayerCanvas(height),
        LayerCanvas(height),
        glow_canvas(height),
    )
    yield from _wall(far, rng)
    yield from _vaults(far)
    yield from _floor(far, rng)
    yield from _smoke(far)
    yield from _furnace(middle, rng)
    yield from forge_props.tools(middle)
    yield from forge_props.crucible(middle, rng)
    yield from middle.halo(150 + 590j, 90, 46, EMBER, 0.4)  # for the anvil to stand out against
    yield from forge_props.anvil(near)
    yield from forge_props.rafters(near)
    yield from glow.halo(MOUTH, 115, 115, EMBER, 0.75)
    yield from glow.halo(MOULD, 90, 55, EMBER, 0.7)
    yield from glow.halo(1078 + 400j, 36, 130, EMBER, 0.55)
    particles = (
        AmbientParticles(
            AmbientParticleShape.DOT,
            24,
            (255, 130, 40),
            0.012,
            (-0.84, 0.4, -0.52, 0.72),
            (0.01, -0.08),
            4,
            0.03,
        ),
        AmbientParticles(
            AmbientParticleShape.DOT,
            18,
            (255, 150, 50),
            0.011,
            (0.52, 0.6, 0.74, 0.84),
            (0.012, -0.09),
            3,
            0.04,
        ),
        AmbientParticles(
            AmbientParticleShape.DOT, 14, (130, 36, 16), 0.01, (-0.5, 0.4, 0.5, 1), (0, -0.035), 7, 0.03
        ),
    )
    layers = (
        ParallaxLayer(far.pixels, ripple=0.0012),
        ParallaxLayer(middle.pixels),
        ParallaxLayer(near.pixels),
    )
    return HallImage(layers, glow.pixels, particles, (255, 92, 64))


def _bricks(rng: Random, wall: Box, length: int, course: int) -> Shapes:
    left, top, right, bottom = map(int, wall)
    figure = []
    for row, y in enumerate(range(top, bottom, course)):
        for x in range(left - row % 2 * length // 2, right, length):
            corners = box(x + 1.5, y + 1.5, x + length - 1.5, y + course - 1.5).points
            worn = [corner + complex(rng.random(), rng.random()) * 1.6 for corner in corners]
            figure.append(fill(worn, rng.uniform(0.55, 0.9)))
    return figure


def _arch(rng: Random, centre: complex, radius: float, depth: float, foot: float) -> Shapes:
    """Wedges round the top, and piers down to `foot`."""
    x, y = centre.real, centre.imag
    outer = radius + depth
    figure = [
        fill(
            [*ring(centre, outer + 2, outer + 2, 180, 360), x + outer + foot * 1j, x - outer + foot * 1j], 0.1
        )
    ]
    for wedge in range(11):
        start, end = heading(180 + wedge * 180 / 11 + 0.8), heading(180 + (wedge + 1) * 180 / 11 - 0.8)
        reach = outer + (9 if wedge == 5 else 0)
        corners = [start * radius, start * reach, end * reach, end * radius]
        figure.append(fill([centre + corner for corner in corners], rng.uniform(0.75, 1)))
    for top in range(int(y), int(foot), 32):
        figure += mirrored([box(x - outer, top + 1.5, x - radius, top + 30, rng.uniform(0.75, 1))], x)
    return figure


def _opening(centre: complex, radius: float, foot: float) -> list[complex]:
    return [
        *ring(centre, radius, radius, 180, 360),
        centre.real + radius + foot * 1j,
        centre.real - radius + foot * 1j,
    ]


def _wall(canvas: LayerCanvas, rng: Random) -> Steps:
    yield
    stones = [box(0, 0, 1280, FLOOR, 0.25), *_bricks(rng, (0, 0, 1280, FLOOR), 62, 29)]
    for door in DOORS:
        yield
        stones += _arch(rng, door, 74, 28, FLOOR)
    wall = yield from canvas.rasterize(stones)
    wall.tone *= 0.9 + 0.17 * (yield from wall.clouds_in_steps(26, 16, 1, 4))
    yield
    wall.tone += 0.28 + 0.3 * wall.bevel(2)
    yield
    wall.tone *= (
        0.06 + 0.38 * wall.point_light(MOUTH - 130j, 200) + 0.56 * wall.point_light(1104 + 410j, 135, 260)
    )
    yield from canvas.paint(wall, BRICK, wall.tone)


def _vaults(canvas: LayerCanvas) -> Steps:
    """Passages that lead, arch behind arch, to other fires."""
    for door in DOORS:
        vanishing = 640 + 500j
        passage = [fill(_opening(door, 74, FLOOR), 0.3)]
        arches = []
        for depth in range(1, 5):
            size = 0.8**depth
            centre = complex(door.real + (vanishing.real - door.real) * (1 - size) * 0.16, 500 - 200 * size)
            arches.append(fill(_opening(centre, 74 * size, 500 + 80 * size), 0.3 + 0.17 * depth))
            arches += place([box(-74, 76, 74, 80, 0.26 + 0.1 * depth)], centre.real + 500j, size)
        vault = yield from canvas.rasterize(passage, arches)
        smoke = bell(vault.y, FLOOR - 30, 220) * (0.46 + 0.06 * vault.clouds(40, 50, int(door.real), 4))
        yield from canvas.paint(vault, BRICK, 0.02 + smoke * vault.tone)


def _floor(canvas: LayerCanvas, rng: Random) -> Steps:
    flags = [box(0, FLOOR - 4, 1280, 724, 0.15)]
    for row, (top, bottom) in enumerate(((580, 594), (596, 616), (618, 648), (651, 690), (694, 740))):
        for column in range(-10, 10):
            corners = box(column + row % 2 / 2 + 0.02, top, column + row % 2 / 2 + 0.98, bottom).points
            spread = [complex(640 + at.real * (at.imag - 440) * 0.55, at.imag) for at in corners]
            flags.append(fill(rough(spread, rng, 0.02, 40), rng.uniform(0.6, 0.85)))
    floor = yield from canvas.rasterize(flags)
    light = (
        0.12 + 0.95 * floor.point_light(150 + 630j, 160, 80) + 0.8 * floor.point_light(MOULD + 30j, 130, 70)
    )
    surface = floor.tone * (0.9 + 0.15 * (yield from floor.clouds_in_steps(40, 7, 3)))
    lit = yield from floor.facing_in_steps(640, 1.2, surface)
    yield from canvas.paint(floor, BRICK, light * (0.15 + 0.8 * surface + 0.4 * lit))


def _smoke(canvas: LayerCanvas) -> Steps:
    air = canvas.region((0, 0, 1280, 660), 3)
    billows = smoothstep(-0.3, 0.9, (yield from air.clouds_in_steps(130, 70, 7, 5)))
    thickness = (
        air.spotlight(1130 + 150j, 170, 150)
        + air.spotlight(170 + 110j, 230, 120)
        + 0.5 * air.spotlight(640 + 560j, 420, 44)
    )
    yield from canvas.paint(air, BRICK, 0.42 + 0.2 * air.side_light(), billows * thickness * 0.6)


def _furnace(canvas: LayerCanvas, rng: Random) -> Steps:
    hearth = 490
    body = [fill("-10 600, -10 250, 70 200, 84 0, 228 0, 242 200, 296 250, 312 600", 0.2)]
    details = _bricks(rng, (-10, 0, 320, 600), 40, 20) + _arch(rng, MOUTH - 30j, 76, 34, hearth)
    details += [box(20, hearth, 292, hearth + 16), box(20, hearth + 16, 292, hearth + 24, 0.05)]
    kiln = yield from canvas.rasterize(body, details)
    surface = kiln.tone * (0.9 + 0.14 * (yield from kiln.clouds_in_steps(14, 10, 4)))
    light = (0.2 + 0.95 * kiln.point_light(MOUTH, 118)) * (1 - 0.6 * smoothstep(230, 310, kiln.x))
    lit = yield from kiln.facing_in_steps(MOUTH, 1.3, surface)
    yield from canvas.paint(kiln, BRICK, light * (0.1 + 0.8 * surface + 0.7 * lit))
    tiles = yield from canvas.rasterize(place(korean_ornament.roof(166, 62), 156 + 250j))
    yield from canvas.halo(156 + 258j, 110, 10, BRICK[0], 0.9)
    yield from canvas.paint(tiles, IRON, tiles.tone * (0.42 + 0.6 * tiles.point_light(156 + 270j, 130, 50)))

    fire = yield from canvas.rasterize(
        [fill(_opening(MOUTH - 30j, 76, hearth), 0.3)], _bricks(rng, (70, 300, 240, hearth), 28, 14)
    )
    yield from canvas.paint(
        fire, FIRE, (0.06 + 0.62 * fire.point_light(MOUTH + 50j, 56, 80)) * (0.55 + 0.55 * fire.tone)
    )
    for layer, (reach, heat) in enumerate(((150, 0.42), (115, 0.6), (76, 0.76))):
        tongues = []
        for x in range(-60, 61, 12):
            rise = reach * rng.uniform(0.6, 1) * (1 - (x / 90) ** 2)
            phase = rng.uniform(0, 6)
            spine = [
                complex(x * (1 - t / 50) + t * 0.6 * np.sin(t / 2 + phase), -rise * t / 14) for t in range(15)
            ]
            tongues.append(line(spine, 22, 22, 10, 0.2))
        flames = yield from canvas.rasterize(place(tongues, MOUTH + 68j))
        tone = heat + 0.26 * flames.spotlight(MOUTH + 60j, 56, 60) + 0.06 * flames.clouds(10, 34, layer)
        yield from canvas.paint(
            flames, FIRE, tone, 0.35 + 0.6 * smoothstep(hearth - reach, hearth - reach / 2, flames.y)
        )
    lumps = [
        fill(rough(ring(at, 8, 5.5), rng, 0.4, 4), rng.uniform(0.05, 0.4))
        for at in scatter(rng, 34, 88, hearth - 14, 224, hearth - 3)
    ]
    coals = yield from canvas.rasterize(lumps)
    yield from canvas.paint(coals, FIRE, coals.tone + 0.6 * coals.rim(MOUTH))
    yield from canvas.halo(MOUTH + 10j, 90, 90, EMBER, 0.25)
