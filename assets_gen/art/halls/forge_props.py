"""Paints the iron objects in the forge, and holds the colours of its fire."""

from random import Random

import numpy as np

from assets_gen.art.pixels import bell, smoothstep

from . import korean_ornament
from .canvas import LayerCanvas, ramp
from .shapes import Shapes, box, fill, heading, line, mirrored, oval, parabola, place, ring
from .steps import Steps

BRICK = ramp("0a0306 2a0a10 58141a 96281e d8582a ffb060")
IRON = ramp("060308 161018 3c2632 94382e f08040 ffe0a0")
FIRE = ramp("1a0204 700a0c d02810 ff7418 ffc050 fff4c8")
EMBER = (255, 84, 30)
MOUTH, MOULD, LIP = 156 + 420j, 1078 + 590j, 1086 + 268j


def _iron(canvas: LayerCanvas, figure: Shapes, light: complex, reach: float, roundness: float = 2) -> Steps:
    """Hammered iron, dark but for the edges that face the fire."""
    iron = yield from canvas.rasterize(figure)
    dents = iron.clouds(9, 7, 6, 2) * 0.035
    lit = 0.45 * (yield from iron.facing_in_steps(light, roundness)).clip(-0.2, 1)
    lit += 0.7 * (yield from iron.rim_in_steps(light, 1.1))
    lit += 0.4 * (yield from iron.facing_in_steps(light, 1, iron.tone + dents * 3))
    yield from canvas.paint(iron, IRON, iron.tone * 0.56 + dents + lit * iron.point_light(light, reach))


def _chain(start: complex, end: complex, link: float) -> Shapes:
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


def tools(canvas: LayerCanvas) -> Steps:
    arm = line("-13 0, -12 50 -4 84 0 96, 6 106 18 116 4 140", 4, 6, 7, 4, tone=0.2)
    tongs = [*mirrored([arm]), oval(96j, 5, tone=0.7)]
    hammer = [box(-3, 0, 3, 110, 0.4), fill("-22 100, 12 100, 26 110, 12 122, -22 122", 0.26)]
    rack = [box(1128, 372, 1290, 386, 0.3), *place(tongs, 1158 + 380j, 1.1), *place(hammer, 1208 + 380j)]
    rack += place(tongs, 1254 + 380j, 0.9) + [oval(x + 379j, 3, tone=0.8) for x in (1138, 1183, 1231, 1276)]
    yield from canvas.draw(place(rack, 9 + 3j), BRICK[:2], 0.45)
    yield from _iron(canvas, rack, 1078 + 450j, 240)


def crucible(canvas: LayerCanvas, rng: Random) -> Steps:
    centre, tilt = 1166 + 232j, heading(-56)
    pot = [fill("-58 -56, -66 10 -50 66 0 68, 50 66 66 10 58 -56", 0.32)]
    pot += [line("-57 -8, 0 12 57 -8", 13, tone=0.55), line("-47 34, 0 54 47 34", 6, tone=0.5)]
    pot += [oval(complex(x, 2 - x * x / 390), 2.6, tone=1) for x in range(-48, 49, 16)]
    pot += [oval(-56j, 66, 21, 0.7)]
    yield from _iron(
        canvas, _chain(1110 + 0j, 1150 + 180j, 16) + _chain(1250 + 0j, 1222 + 240j, 16), LIP, 300
    )
    yield from _iron(canvas, place(pot, centre, tilt), 1080 + 380j, 260, 20)
    melt = yield from canvas.rasterize(place([oval(-56j, 57, 14)], centre, tilt))
    yield from canvas.paint(
        melt, FIRE, 0.2 + 0.75 * melt.point_light(1096 + 236j, 44) + 0.08 * melt.clouds(9, 9)
    )

    trough = [fill("1010 590, 1030 574, 1140 574, 1162 590, 1152 636, 1020 636", 0.25)]
    trough += [
        box(1006, 590, 1166, 599, 0.6),
        box(1028, 630, 1048, 648, 0.15),
        box(1124, 630, 1144, 648, 0.15),
    ]
    trough += [oval(complex(x, 616), 3, tone=0.9) for x in range(1034, 1150, 26)]
    yield from canvas.halo(1086 + 646j, 70, 9, BRICK[0], 1)
    yield from _iron(canvas, trough, MOULD - 60j, 200)
    pool = yield from canvas.rasterize([fill("1022 588, 1036 577, 1134 577, 1150 588")])
    yield from canvas.paint(pool, FIRE, 0.45 + 0.5 * pool.point_light(MOULD, 40) + 0.1 * pool.clouds(14, 3))
    yield from canvas.halo(1078 + 420j, 22, 130, EMBER, 0.5)
    yield from canvas.halo(MOULD - 10j, 56, 40, (255, 130, 50), 0.6)
    stream = yield from canvas.rasterize(
        [line("1100 232, 1082 246 1078 290, 1076 400 1078 584", 20, 11, 8, 7, 10)]
    )
    core = 0.88 - 0.3 * np.abs(stream.facing(400j, 2)) + 0.1 * stream.clouds(4, 40)
    yield from canvas.paint(stream, FIRE, core, smoothstep(230, 248, stream.y))
    yield from canvas.halo(1094 + 240j, 26, 26, (255, 150, 60), 0.45)
    sparks = []
    for _ in range(34):
        flight = parabola(MOULD - 8j, heading(rng.gauss(-85, 32)) * rng.uniform(40, 130), 50j, 16)
        first = rng.randrange(3, 13)
        sparks.append(line(flight[first : first + 3], 0.3, 1.6, tone=rng.uniform(0.6, 1)))
    yield from canvas.draw(sparks, FIRE)


def anvil(canvas: LayerCanvas) -> Steps:
    at = 140 + 548j
    stump = yield from canvas.rasterize(
        place([fill("-76 104, 0 92 78 104, 82 150 96 180, -92 180, -80 150 -76 104")], at)
    )
    grain = stump.clouds(5, 60, 2) * 0.05 - 0.1 * bell(stump.y, 690, 6)
    yield from canvas.paint(stump, BRICK, 0.1 + grain + 0.5 * stump.rim(MOUTH + 200, 3))
    body = (
        "-112 0, 50 0, 50 7, 100 6 142 2, 110 38 52 42, 26 48 22 72 40 84, 62 92, 66 108, 30 108,"
        "0 94 -30 108, -66 108, -62 92, -40 84, -22 70 -30 44 -66 36, -112 22"
    )
    anvil = [fill(body, 0.42), fill("-112 0, -102 -9, 54 -9, 50 0", 1), line("-112 2, 50 2", 1.5)]
    anvil += [line("-62 92, 62 92", 1.5, tone=0.6), line("52 10, 100 11 132 6", 5, 1, tone=0.8)]
    yield from _iron(canvas, place(anvil, at), 330 + 520j, 300, 8)
    yield from canvas.halo(at - 12 - 10j, 50, 18, EMBER, 0.8)
    ingot = [fill("-50 -3, -46 -14, 24 -14, 30 -3", 0.62), fill("-46 -14, -40 -18, 20 -18, 24 -14", 0.9)]
    yield from canvas.draw(place(ingot, at), FIRE)
    sledge = [box(-3.5, -104, 3.5, 0, 0.45), fill("-26 -4, 26 -4, 29 10, 26 24, -26 24, -29 10", 0.22)]
    yield from _iron(canvas, place(sledge, 258 + 690j, heading(-24)), MOUTH + 200, 300, 3)
    barrel = [fill("1182 610, 1168 670 1180 730, 1290 730, 1290 610", 0.2), oval(1244 + 610j, 62, 12, 0.6)]
    barrel += [
        line(parabola(complex(x, 620), 110j, (x - 1244) * 0.05), 1.2, tone=0) for x in range(1192, 1280, 19)
    ]
    barrel += [line(f"1176 {y}, 1240 {y + 18} 1300 {y}", 8, tone=0.5) for y in (638, 692)]
    yield from _iron(canvas, [*barrel, oval(1244 + 610j, 55, 8, 0.05)], MOULD, 240, 12)


def rafters(canvas: LayerCanvas) -> Steps:
    hook = [line("0 0, 0 14, 22 22 16 52 -4 50, -18 48 -20 36 -17 26", 7, 8, 2, tone=0.3)]
    for x, length in ((34, 130), (300, 110), (1020, 150)):
        hanging = _chain(complex(x, 20), complex(x, length), 15) + place(hook, complex(x, length + 4))
        yield from _iron(canvas, hanging, MOUTH if x < 640 else LIP + 100j, 330)
    yield from korean_ornament.painted_beam(canvas, (0, 0, 1280, 28), 256, 0.62, sides_only=True)
    yield from canvas.tint(canvas.region((0, 0, 1280, 30)), BRICK[1], 0.45)
