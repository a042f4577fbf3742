"""The ruby forge: a furnace, an anvil, a crucible pouring, chains and tongs."""

from collections.abc import Generator
from random import Random

import numpy as np

from assets_gen.art.pixels import bell, smoothstep

from . import craft
from .canvas import Canvas, Steps, darkness, ramp
from .painting import Motes, MoteShape, Painting, Plane
from .patch import Box
from .shapes import HOLE, Figure, bow, box, fill, heading, line, mirrored, oval, place, ring, rough, scatter

BRICK = ramp("0a0306 2a0a10 58141a 96281e d8582a ffb060")
IRON = ramp("060308 1c0e16 42202a 94382e f08040 ffe0a0")
FIRE = ramp("1a0204 700a0c d02810 ff7418 ffc050 fff4c8")
EMBER = (255, 84, 30)
MOUTH, MOULD, LIP = 156 + 420j, 1078 + 590j, 1086 + 268j
FLOOR = 580


def paint(height: int) -> Generator[None, None, Painting]:
    chance = Random(1)
    far, middle, near, glow = Canvas(height), Canvas(height), Canvas(height), darkness(height)
    yield from _room(far, chance)
    yield from _smoke(far)
    yield from _furnace(middle, chance)
    yield from _tools(middle)
    yield from _crucible(middle, chance)
    yield from _anvil(near, chance)
    yield from _rafters(near)
    yield from glow.halo(MOUTH, 115, 115, EMBER, 0.75)
    yield from glow.halo(MOULD, 90, 55, EMBER, 0.7)
    yield from glow.halo(1078 + 400j, 36, 130, EMBER, 0.55)
    motes = (
        Motes(MoteShape.DOT, 24, (255, 130, 40), 0.012, (-0.84, 0.4, -0.52, 0.72), (0.01, -0.08), 4, 0.03),
        Motes(MoteShape.DOT, 18, (255, 150, 50), 0.011, (0.52, 0.6, 0.74, 0.84), (0.012, -0.09), 3, 0.04),
        Motes(MoteShape.DOT, 14, (130, 36, 16), 0.01, (-0.5, 0.4, 0.5, 1), (0, -0.035), 7, 0.03),
    )
    planes = Plane(far.pixels(), ripple=0.0012), Plane(middle.pixels()), Plane(near.pixels())
    return Painting(planes, glow.pixels(), motes, (255, 92, 64))


def _bricks(chance: Random, wall: Box, length: int, course: int) -> Figure:
    left, top, right, bottom = map(int, wall)
    figure = []
    for row, y in enumerate(range(top, bottom, course)):
        for x in range(left - row % 2 * length // 2, right, length):
            corners = box(x + 1.5, y + 1.5, x + length - 1.5, y + course - 1.5).points
            worn = [corner + complex(chance.random(), chance.random()) * 1.6 for corner in corners]
            figure.append(fill(worn, chance.uniform(0.55, 0.9)))
    return figure


def _arch(chance: Random, centre: complex, radius: float, depth: float, foot: float) -> Figure:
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
        figure.append(fill([centre + corner for corner in corners], chance.uniform(0.75, 1)))
    for top in range(int(y), int(foot), 32):
        figure += mirrored([box(x - outer, top + 1.5, x - radius, top + 30, chance.uniform(0.75, 1))], x)
    return figure


def _opening(centre: complex, radius: float, foot: float) -> list[complex]:
    return [
        *ring(centre, radius, radius, 180, 360),
        centre.real + radius + foot * 1j,
        centre.real - radius + foot * 1j,
    ]


def _room(canvas: Canvas, chance: Random) -> Steps:
    stones = [box(0, 0, 1280, FLOOR, 0.25), *_bricks(chance, (0, 0, 1280, FLOOR), 62, 29)]
    doors = (430 + 300j, 640 + 300j, 850 + 300j)
    for door in doors:
        stones += _arch(chance, door, 74, 28, FLOOR)
    wall = yield from canvas.cut(stones)
    light = 0.1 + 0.55 * wall.lamp(MOUTH - 130j, 200) + 0.85 * wall.lamp(1130 + 380j, 125, 250)
    yield
    surface = wall.tone * (0.9 + 0.13 * wall.clouds(22, 14, 1, 3))
    yield
    bevel = wall.facing(1080 + 480j, 1.3, surface)
    yield from canvas.paint(wall, BRICK, light * (0.2 + 0.7 * surface + 0.55 * bevel))
    vaults = yield from canvas.cut([fill(_opening(door, 74, FLOOR)) for door in doors])
    smoke = bell(vaults.y, FLOOR, 190) * (0.44 + 0.1 * vaults.clouds(60, 70, 2, 4))
    yield from canvas.paint(vaults, BRICK, 0.03 + smoke)
    beyond = [
        fill([*ring(door + 70j, 48, 48, 180, 360), door + 48 + 280j, door - 48 + 280j], HOLE)
        for door in doors
    ]
    piers = yield from canvas.cut([fill(_opening(door, 74, FLOOR)) for door in doors] + beyond)
    yield from canvas.tint(piers, BRICK[0], 0.5)

    flags = [box(0, FLOOR - 4, 1280, 724, 0.15)]
    for row, (top, bottom) in enumerate(((580, 594), (596, 616), (618, 648), (651, 690), (694, 740))):
        for column in range(-10, 10):
            corners = box(column + row % 2 / 2 + 0.02, top, column + row % 2 / 2 + 0.98, bottom).points
            spread = [complex(640 + at.real * (at.imag - 440) * 0.55, at.imag) for at in corners]
            flags.append(fill(rough(spread, chance, 0.02, 40), chance.uniform(0.6, 0.85)))
    floor = yield from canvas.cut(flags)
    light = 0.12 + 0.95 * floor.lamp(150 + 630j, 160, 80) + 0.8 * floor.lamp(MOULD + 30j, 130, 70)
    surface = floor.tone * (0.9 + 0.15 * floor.clouds(40, 7, 3))
    yield from canvas.paint(
        floor, BRICK, light * (0.15 + 0.8 * surface + 0.4 * floor.facing(640, 1.2, surface))
    )


def _smoke(canvas: Canvas) -> Steps:
    air = canvas.area((0, 0, 1280, 660), 3)
    billows = smoothstep(-0.3, 0.9, air.clouds(130, 70, 7, 5))
    thickness = (
        air.spot(1130 + 150j, 170, 150) + air.spot(170 + 110j, 230, 120) + 0.5 * air.spot(640 + 560j, 420, 44)
    )
    yield from canvas.paint(air, BRICK, 0.42 + 0.2 * air.sides(), billows * thickness * 0.6)


def _furnace(canvas: Canvas, chance: Random) -> Steps:
    hearth = 490
    body = [fill("-10 600, -10 250, 70 200, 84 0, 228 0, 242 200, 296 250, 312 600", 0.2)]
    marks = _bricks(chance, (-10, 0, 320, 600), 40, 20) + _arch(chance, MOUTH - 30j, 76, 34, hearth)
    marks += [box(20, hearth, 292, hearth + 16), box(20, hearth + 16, 292, hearth + 24, 0.05)]
    kiln = yield from canvas.cut(body, marks)
    surface = kiln.tone * (0.9 + 0.14 * kiln.clouds(14, 10, 4))
    light = (0.2 + 0.95 * kiln.lamp(MOUTH, 118)) * (1 - 0.6 * smoothstep(230, 310, kiln.x))
    yield from canvas.paint(
        kiln, BRICK, light * (0.1 + 0.8 * surface + 0.7 * kiln.facing(MOUTH, 1.3, surface))
    )
    tiles = yield from canvas.cut(place(craft.roof(166, 62), 156 + 250j))
    yield from canvas.halo(156 + 258j, 110, 10, BRICK[0], 0.9)
    yield from canvas.paint(tiles, IRON, tiles.tone * (0.42 + 0.6 * tiles.lamp(156 + 270j, 130, 50)))

    fire = yield from canvas.cut(
        [fill(_opening(MOUTH - 30j, 76, hearth), 0.3)], _bricks(chance, (70, 300, 240, hearth), 28, 14)
    )
    yield from canvas.paint(
        fire, FIRE, (0.06 + 0.62 * fire.lamp(MOUTH + 50j, 56, 80)) * (0.55 + 0.55 * fire.tone)
    )
    for layer, (reach, heat) in enumerate(((150, 0.42), (115, 0.6), (76, 0.76))):
        tongues = []
        for x in range(-60, 61, 12):
            rise = reach * chance.uniform(0.6, 1) * (1 - (x / 90) ** 2)
            phase = chance.uniform(0, 6)
            spine = [
                complex(x * (1 - t / 50) + t * 0.6 * np.sin(t / 2 + phase), -rise * t / 14) for t in range(15)
            ]
            tongues.append(line(spine, 22, 22, 10, 0.2))
        flames = yield from canvas.cut(place(tongues, MOUTH + 68j))
        tone = heat + 0.26 * flames.spot(MOUTH + 60j, 56, 60) + 0.06 * flames.clouds(10, 34, layer)
        yield from canvas.paint(
            flames, FIRE, tone, 0.35 + 0.6 * smoothstep(hearth - reach, hearth - reach / 2, flames.y)
        )
    lumps = [
        fill(rough(ring(at, 8, 5.5), chance, 0.4, 4), chance.uniform(0.05, 0.4))
        for at in scatter(chance, 34, 88, hearth - 14, 224, hearth - 3)
    ]
    coals = yield from canvas.cut(lumps)
    yield from canvas.paint(coals, FIRE, coals.tone + 0.6 * coals.rim(MOUTH))
    yield from canvas.halo(MOUTH + 10j, 90, 90, EMBER, 0.25)


def _iron(canvas: Canvas, figure: Figure, light: complex, reach: float, roundness: float = 2) -> Steps:
    """Hammered iron, dark but for the edges that face the fire."""
    iron = yield from canvas.cut(figure)
    dents = iron.clouds(9, 7, 6, 2) * 0.035
    lit = 0.45 * iron.facing(light, roundness).clip(-0.2, 1) + 0.7 * iron.rim(light, 1.1)
    lit += 0.4 * iron.facing(light, 1, iron.tone + dents * 3)
    yield from canvas.paint(iron, IRON, iron.tone * 0.56 + dents + lit * iron.lamp(light, reach))


def _chain(start: complex, end: complex, link: float) -> Figure:
    count = round(abs(end - start) / link)
    step = (end - start) / count
    unit = step / abs(step)
    loop, edge = (
        [line(ring(0, link * 0.68, link * 0.36), link * 0.22, tone=0.3)],
        [oval(0, link * 0.72, link * 0.14, 0.45)],
    )
    return [
        shape
        for first, figure in enumerate((loop, edge))
        for index in range(first, count + 1, 2)
        for shape in place(figure, start + step * index, unit)
    ]


def _tools(canvas: Canvas) -> Steps:
    arm = line("-13 0, -12 50 -4 84 0 96, 6 106 18 116 4 140", 4, 6, 7, 4, tone=0.15)
    tongs = [*mirrored([arm]), oval(96j, 5, tone=0.7)]
    hammer = [box(-3, 0, 3, 110, 0.35), fill("-22 100, 12 100, 26 110, 12 122, -22 122", 0.2)]
    rack = [box(1128, 372, 1290, 384, 0.25), *place(tongs, 1158 + 380j, 1.1), *place(hammer, 1208 + 380j)]
    yield from _iron(canvas, rack + place(tongs, 1254 + 380j, 0.9), 1078 + 450j, 240)


def _crucible(canvas: Canvas, chance: Random) -> Steps:
    centre, tilt = 1166 + 232j, heading(-56)
    pot = [fill("-58 -56, -66 10 -50 66 0 68, 50 66 66 10 58 -56", 0.32)]
    pot += [line("-59 -8, 0 12 59 -8", 13, tone=0.55), line("-50 34, 0 54 50 34", 6, tone=0.5)]
    pot += [oval(complex(x, 2 - x * x / 390), 2.6, tone=1) for x in range(-48, 49, 16)]
    pot += [oval(-56j, 66, 21, 0.7)]
    yield from _iron(
        canvas, _chain(1110 + 0j, 1150 + 180j, 16) + _chain(1250 + 0j, 1222 + 240j, 16), LIP, 300
    )
    yield from _iron(canvas, place(pot, centre, tilt), 1060 + 380j, 240, 14)
    melt = yield from canvas.cut(place([oval(-56j, 57, 14)], centre, tilt))
    yield from canvas.paint(melt, FIRE, 0.2 + 0.75 * melt.lamp(1096 + 236j, 44) + 0.08 * melt.clouds(9, 9))

    trough = [fill("1010 590, 1030 574, 1140 574, 1162 590, 1152 636, 1020 636", 0.25)]
    trough += [
        box(1006, 590, 1166, 599, 0.6),
        box(1028, 630, 1048, 648, 0.15),
        box(1124, 630, 1144, 648, 0.15),
    ]
    trough += [oval(complex(x, 616), 3, tone=0.9) for x in range(1034, 1150, 26)]
    yield from canvas.halo(1086 + 646j, 70, 9, BRICK[0], 1)
    yield from _iron(canvas, trough, MOULD - 60j, 200)
    pool = yield from canvas.cut([fill("1022 588, 1036 577, 1134 577, 1150 588")])
    yield from canvas.paint(pool, FIRE, 0.45 + 0.5 * pool.lamp(MOULD, 40) + 0.1 * pool.clouds(14, 3))
    yield from canvas.halo(1078 + 420j, 22, 130, EMBER, 0.5)
    yield from canvas.halo(MOULD - 10j, 56, 40, (255, 130, 50), 0.6)
    stream = yield from canvas.cut([line("1100 232, 1082 246 1078 290, 1076 400 1078 584", 20, 11, 8, 7, 10)])
    core = 0.88 - 0.3 * np.abs(stream.facing(400j, 2)) + 0.1 * stream.clouds(4, 40)
    yield from canvas.paint(stream, FIRE, core)
    sparks = []
    for _ in range(34):
        flight = bow(MOULD - 8j, heading(chance.gauss(-85, 32)) * chance.uniform(40, 130), 50j, 16)
        first = chance.randrange(3, 13)
        sparks.append(line(flight[first : first + 3], 0.3, 1.6, tone=chance.uniform(0.6, 1)))
    yield from canvas.draw(sparks, FIRE)


def _anvil(canvas: Canvas, chance: Random) -> Steps:
    at = 140 + 548j
    stump = yield from canvas.cut(
        place([fill("-76 104, 0 92 78 104, 82 150 96 180, -92 180, -80 150 -76 104")], at)
    )
    grain = stump.clouds(5, 60, 2) * 0.05 - 0.1 * bell(stump.y, 690, 6)
    yield from canvas.paint(stump, BRICK, 0.1 + grain + 0.5 * stump.rim(MOUTH + 200, 3))
    body = (
        "-112 0, 50 0, 50 7, 100 6 142 2, 110 38 52 42, 26 48 22 72 40 84, 62 92, 66 108, 30 108, 0 94 -30 108,"
        "-66 108, -62 92, -40 84, -22 70 -30 44 -66 36, -112 22"
    )
    anvil = [fill(body, 0.3), fill("-112 0, -102 -9, 54 -9, 50 0", 1), line("-112 2, 50 2", 1.5)]
    anvil += [line("-62 92, 62 92", 1.5, tone=0.6), line("52 10, 100 11 132 6", 5, 1, tone=0.8)]
    yield from _iron(canvas, place(anvil, at), 330 + 520j, 300, 8)
    yield from canvas.halo(at - 12 - 10j, 44, 16, EMBER, 0.7)
    ingot = [fill("-50 -3, -46 -14, 24 -14, 30 -3", 0.62), fill("-46 -14, -40 -18, 20 -18, 24 -14", 0.9)]
    yield from canvas.draw(place(ingot, at), FIRE)
    sledge = [box(-3.5, -104, 3.5, 0, 0.45), fill("-26 -4, 26 -4, 29 10, 26 24, -26 24, -29 10", 0.22)]
    yield from _iron(canvas, place(sledge, 258 + 690j, heading(-24)), MOUTH + 200, 300, 3)
    barrel = [fill("1182 610, 1168 670 1180 730, 1290 730, 1290 610", 0.2), oval(1244 + 610j, 62, 12, 0.6)]
    barrel += [
        line(bow(complex(x, 620), 110j, (x - 1244) * 0.05), 1.2, tone=0) for x in range(1192, 1280, 19)
    ]
    barrel += [line(f"1176 {y}, 1240 {y + 18} 1300 {y}", 8, tone=0.5) for y in (638, 692)]
    yield from _iron(canvas, [*barrel, oval(1244 + 610j, 55, 8, 0.05)], MOULD, 240, 12)


def _rafters(canvas: Canvas) -> Steps:
    hook = [line("0 0, 0 14, 22 22 16 52 -4 50, -18 48 -20 36 -17 26", 7, 8, 2, tone=0.3)]
    for x, length in ((34, 130), (300, 110), (1020, 150)):
        hanging = _chain(complex(x, 20), complex(x, length), 15) + place(hook, complex(x, length + 4))
        yield from _iron(canvas, hanging, MOUTH if x < 640 else LIP + 100j, 330)
    yield from craft.painted_beam(canvas, (0, 0, 1280, 28), 256, 0.62, sides_only=True)
    yield from canvas.tint(canvas.area((0, 0, 1280, 30)), BRICK[1], 0.45)
