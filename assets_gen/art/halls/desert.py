"""The topaz desert at dusk: a low sun, dunes, a caravan, palms and a ruined colonnade."""

from collections.abc import Generator
from random import Random

import numpy as np

from assets_gen.art.pixels import bell, coverage, smoothstep

from . import land
from .canvas import Canvas, Steps, darkness, ramp
from .painting import Motes, MoteShape, Painting, Plane
from .shapes import HOLE, Figure, blade, bow, box, fill, heading, line, oval, place, ring, rough, trace

SKY = ramp("0c0818 2c1424 5c2826 a04c20 e08828 fcc458 fff0b8")
SAND = ramp("0c060c 2c1418 5c2c1c a05820 e09838 ffd880")
FRONDS = ramp("080408 1c120c 4c3410 b07c24 ffd070")
SUN = 160 + 372j
SUNLIGHT = (255, 160, 50)

# Each is a skyline, the peaks from which a sharp ridge winds down, and the y by which it is hidden.
DUNES = (
    (
        "0 452, 100 446 200 456, 300 452 380 428, 460 456 560 458, 640 452 700 436, 800 464 900 456, 1100 450 1280 440",
        (380, 700),
        560,
    ),
    (
        "0 476, 120 452 230 456 300 474, 400 500 470 490 540 468, 640 510 760 510, 860 500 930 470, 1060 510 1280 490",
        (540, 930),
        640,
    ),
    (
        "0 560, 100 560 170 530 214 506, 300 550 420 580 560 570, 680 566 760 532, 860 570 960 580, 1100 540 1280 556",
        (214, 760),
        720,
    ),
    (
        "0 626, 50 616 84 596, 200 650 330 680 480 664, 540 654 580 636, 700 690 860 690, 1000 670 1090 628, 1200 650 1280 640",
        (84, 580, 1090),
        720,
    ),
)

_CAMEL = fill(
    "-24 -38, -22 -50 -12 -52, -6 -64 4 -62 9 -50, 14 -44 20 -44, 27 -44 27 -54 29 -62, 30 -67, 32 -64, 41 -62 43 -58,"
    "41 -56, 35 -56, 35 -40 28 -33 16 -31, 0 -26 -14 -31, -22 -28 -24 -38"
)
_STRIDES = (
    ("13 -34, 19 -17, 21 0", "10 -34, 9 -16, 2 -2", "-18 -36, -19 -17, -12 0", "-20 -36, -26 -18, -28 0"),
    ("13 -34, 14 -17, 12 0", "11 -34, 20 -20, 17 -5", "-18 -36, -23 -17, -22 0", "-19 -36, -15 -18, -19 -3"),
)
_RIDER = [fill("-11 -54, -8 -72 -4 -76, 2 -76, 4 -68, 12 -62, 5 -62, 7 -44, -10 -44"), oval(-1 - 80j, 4, 4.4)]
_GUIDE = [fill("-7 0, -5 -28, 0 -33, 4 -28, 11 -22, 4 -22, 7 0"), oval(-36j, 3.6), line("11 -42, 13 0", 1.2)]


def paint(height: int) -> Generator[None, None, Painting]:
    chance = Random(4)
    far, middle, near, glow = Canvas(height), Canvas(height), Canvas(height), darkness(height)
    yield from _sky(far, chance)
    yield from _pyramids(far)
    yield from _dune(far, 0)
    yield from _dune(middle, 1)
    yield from _caravan(middle)
    yield from _dune(middle, 2)
    yield from _ruin(middle, chance)
    yield from _dune(middle, 3)
    for trunk, size in (
        ("1262 730, 1270 500 1236 330 1180 190", 135),
        ("1290 730, 1290 600 1280 480 1250 380", 92),
    ):
        yield from _palm(near, chance, trunk, size)
    for ground in ((1130, 700, 1280, 730), (0, 706, 90, 730)):
        yield from near.draw(land.grass(chance, 12, ground, 56), FRONDS[:3])
    yield from glow.halo(SUN, 130, 90, SUNLIGHT, 0.55)
    yield from glow.halo(1130 + 430j, 130, 50, SUNLIGHT, 0.3)
    motes = (
        Motes(MoteShape.STREAK, 16, (90, 54, 20), 0.05, (-0.95, 0.68, 0.8, 0.98), (0.13, -0.006), 3, 0.006),
        Motes(MoteShape.DOT, 22, (170, 110, 40), 0.008, (-0.88, 0.4, -0.5, 0.95), (0.025, -0.005), 5, 0.015),
        Motes(MoteShape.STAR, 8, (170, 140, 110), 0.016, (-0.88, 0.01, 0.88, 0.13), (0, 0), 4),
    )
    planes = Plane(far.pixels(), ripple=0.0008), Plane(middle.pixels()), Plane(near.pixels(), sway=0.007)
    return Painting(planes, glow.pixels(), motes, (255, 176, 56))


def _sky(canvas: Canvas, chance: Random) -> Steps:
    sky = canvas.area(coarseness=2)
    dusk = bell(sky.y, 460, 250) * (0.2 + 0.3 * bell(sky.x, 1200, 190))
    tone = 0.04 + dusk + 0.62 * sky.lamp(SUN, 130, 165)
    yield from canvas.paint(sky, SKY, tone)
    yield from land.stars(canvas, chance, 160, 200)
    yield from canvas.halo(SUN, 62, 62, (255, 220, 130), 0.6)
    sun = yield from canvas.cut([oval(SUN, 66)])
    yield from canvas.paint(sun, SKY, 0.97 - 0.17 * smoothstep(320, 450, sun.y))
    streaks = sky.clouds(210, 26, 6, 5) + 0.5 * bell(sky.y, 230, 90) - 0.35
    yield
    cloud = smoothstep(0.1, 0.6, streaks) * smoothstep(370, 290, sky.y) * smoothstep(20, 150, sky.y)
    underside = sky.facing(SUN + 900j, 2.5, cloud)
    yield from canvas.paint(sky, SKY, tone * (0.78 + 1.25 * underside.clip(-0.1, 1)) + 0.02, cloud * 1.3)


def _pyramids(canvas: Canvas) -> Steps:
    pyramid = [fill("0 -1, 1.15 0, -1.15 0", 0.2), fill("0 -1, -0.35 0, -1.15 0", 0.36)]
    group = place(pyramid, 868 + 470j, 84) + place(pyramid, 776 + 470j, 56) + place(pyramid, 1010 + 470j, 130)
    stone = yield from canvas.cut(group)
    yield from canvas.paint(stone, SKY, stone.tone * (0.9 + 0.08 * stone.clouds(40, 3, 1, 2)), 0.9)


def _dune(canvas: Canvas, rank: int) -> Steps:
    outline, peaks, bottom = DUNES[rank]
    sand = canvas.area((0, min(point.imag for point in trace(outline)) - 4, 1280, bottom))
    crest = land.skyline(sand, outline)
    depth = sand.y - crest
    sand.mask = coverage(depth * sand.scale)
    shadow = np.zeros_like(depth)
    for peak in peaks:
        fall = (sand.y - crest[0, int(peak * sand.scale)]).clip(0, None) / (12 + 7 * rank)
        ridge = peak + (14 + 9 * rank) * (np.sin(fall * 1.5) * 0.9 - fall * 0.75)
        lee = sand.x - ridge
        shadow = np.maximum(shadow, coverage(lee * sand.scale * 0.6) * smoothstep(230 + 40 * rank, 30, lee))
        yield
    wind = sand.y + 0.35 * depth + 0.07 * sand.x + (2 + 2 * rank) * sand.clouds(70, 30, rank, 2)
    ripples = np.sin(wind * (2.6 - 0.62 * rank)) * 0.013 * rank
    yield
    light = 0.36 + 0.6 * bell(sand.x, 130, 190) + 0.3 * bell(sand.x, 1170, 170)
    lit = (0.5 - 0.04 * rank + 0.3 * np.exp(-depth.clip(0, 300) / 34) + ripples * 1.6) * light
    shaded = (0.34 - 0.055 * rank + ripples * 0.4) * (0.35 + 0.6 * light)
    yield
    rim = 0.14 * light * np.exp(-depth.clip(0, 20) / 1.5)
    yield from canvas.paint(sand, SAND, lit + (shaded - lit) * shadow + rim)
    yield from land.mist(canvas, 470 + 62 * rank, 16, (230, 140, 60), 0.22 - 0.04 * rank, rank)


def _caravan(canvas: Canvas) -> Steps:
    figure = place(_GUIDE, 254 + 466j, 0.9)
    for index, (at, size) in enumerate(((200 + 460j, 0.98), (128 + 462j, 0.92), (60 + 468j, 0.86))):
        camel = [_CAMEL, line("-23 -42, -29 -36 -28 -24", 2, 1.2)]
        camel += [line(leg, 7, 3, 2.4) for leg in _STRIDES[index % 2]]
        camel += [box(-16, -60, 12, -38), oval(-2 - 62j, 10, 6)] if index == 1 else _RIDER
        figure += place(
            [*camel, line("40 -57, 48 -34 60 -28" if index == 0 else "40 -57, 46 -38 56 -42", 0.7)], at, size
        )
    caravan = yield from canvas.cut(figure)
    yield from canvas.paint(caravan, SAND, 0.13 + 0.25 * caravan.rim(SUN, 0.8))


def _column(chance: Random, x: float, top: float, foot: float) -> Figure:
    figure = [box(x - 17, top, x + 17, foot, 0.4)]
    figure += [
        box(x + flute - 1.6, top, x + flute + 1.6, foot, 0.55 - flute / 50) for flute in range(-14, 15, 7)
    ]
    figure += [
        line(rough([x - 17 + y * 1j, x + 17 + y * 1j], chance, 0.08), 1.3, tone=0.15)
        for y in range(int(top) + 40, int(foot), 44)
    ]
    return [
        *figure,
        box(x - 21, foot - 24, x + 21, foot - 16, 0.65),
        box(x - 25, foot - 15, x + 25, foot, 0.5),
    ]


def _ruin(canvas: Canvas, chance: Random) -> Steps:
    figure = []
    for x in (1062, 1166):
        figure += _column(chance, x, 384, 604)
        figure += place([fill("-17 18, -27 4, 27 4, 17 18", 0.5), box(-29, -6, 29, 3, 0.68)], x + 370j)
    centre = 1114 + 364j
    for wedge in range(9):
        start, end = heading(180.8 + wedge * 20), heading(199.2 + wedge * 20)
        reach = 76 if wedge < 7 else 60
        figure.append(
            fill(
                [centre + at for at in (start * 34, start * reach, end * reach, end * 34)],
                chance.uniform(0.45, 0.65),
            )
        )
    figure.insert(0, line(ring(centre, 47, 47, 180, 360), 24, tone=0.1))
    figure += [
        *_column(chance, 996, 500, 606),
        fill(rough("974 512, 990 504, 1018 520, 1018 490, 974 490", chance), HOLE),
    ]
    figure += [
        box(left + 20 * row, 602 + 13 * row, left + 20 * row + 46, 614 + 13 * row, chance.uniform(0.35, 0.55))
        for row in range(3)
        for left in range(962 - 36 * row, 1230, 47)
    ]
    stone = yield from canvas.cut(figure)
    surface = stone.tone + 0.1 * stone.clouds(13, 9, 3)
    form = (
        surface * (0.5 + 0.4 * stone.facing(SUN, 7))
        + 0.3 * stone.facing(SUN, 1, surface)
        + 0.4 * stone.rim(SUN)
    )
    yield from canvas.paint(
        stone,
        SAND,
        0.04
        + form * (0.5 + 0.5 * smoothstep(640, 420, stone.y)) * (0.5 + 0.5 * smoothstep(980, 1040, stone.x)),
    )


def _palm(canvas: Canvas, chance: Random, trunk: str, size: float) -> Steps:
    spine = trace(trunk)
    bark = yield from canvas.cut([line(spine, size * 0.2, size * 0.13, size * 0.11)])
    scales = (bark.y / 9 + 0.4 * bark.clouds(9, 20)) % 1
    yield from canvas.paint(bark, FRONDS, 0.1 + (0.1 + 0.55 * bark.rim(SUN, 3)) * (1 - scales * 0.8))
    figure = []
    for angle in (-95, -65, -125, -35, -150, -10, -175, 20, 160, 55, 125):
        reach = heading(angle + chance.uniform(-7, 7)) * size * chance.uniform(0.85, 1.1)
        rib = bow(spine[-1], reach - size * 0.15j, size * 0.45j, 22)
        tone = chance.uniform(0.08, 0.3)
        figure.append(line(rib, 3.4, 0.8, tone=tone + 0.1))
        for index in range(3, 23):
            way = (rib[index] - rib[index - 1]) / abs(rib[index] - rib[index - 1])
            length = size * 0.25 * (1 - ((index - 10) / 15) ** 2)
            figure += [
                blade(rib[index], way * heading(side) * length, 3.2, tone, length * 0.45j)
                for side in (-48, 48)
            ]
        yield
    crown = yield from canvas.cut(figure)
    yield from canvas.paint(crown, FRONDS, crown.tone + 0.3 * crown.rim(SUN, 1))
