"""Paints the topaz desert at dusk: a low sun, dunes, a caravan, palms and a ruined colonnade."""

from itertools import pairwise
from random import Random

import numpy as np

from assets_gen.art.hall_image import AmbientParticles, AmbientParticleShape, HallImage, ParallaxLayer
from assets_gen.art.pixels import bell, coverage, smoothstep

from . import landscape
from .canvas import LayerCanvas, glow_canvas, ramp
from .shapes import HOLE, Shapes, blade, box, fill, heading, line, oval, parabola, place, ring, rough, trace
from .steps import Sliced, Steps

SKY = ramp("0c0818 2c1424 5c2826 a04c20 e08828 fcc458 fff0b8")
SAND = ramp("0c0610 2a1220 5c2c1c a05820 e09838 ffd880")
FRONDS = ramp("080408 1c0c0e 502810 c07824 ffd070")
SUN = 150 + 392j
SUNLIGHT = (255, 160, 50)

SKYLINES = (
    "0 452, 100 446 200 456, 300 452 380 428, 460 456 560 458, 600 452 640 440, 800 470 960 458,"
    "1060 452 1116 430, 1190 456 1280 450",
    "0 476, 120 452 230 456 300 474, 400 500 470 490 540 468, 640 510 760 510, 860 500 930 470,"
    "1000 500 1080 504, 1160 500 1220 476, 1280 494",
    "0 570, 100 570 170 546 214 520, 300 560 420 580 560 570, 680 566 760 532, 860 570 960 580,"
    "1100 540 1280 556",
    "0 636, 50 626 104 602, 200 650 330 680 480 664, 540 654 580 636, 700 690 860 690,"
    "1000 680 1080 640 1150 616, 1220 644 1280 650",
)
# The x of each skyline's peaks, from which sharp ridges wind down.
PEAKS = ((380, 640, 1116), (540, 930, 1220), (214, 760), (104, 580, 1150))

_CAMEL = fill(
    "-24 -38, -22 -50 -12 -52, -6 -64 4 -62 9 -50, 14 -44 20 -44, 27 -44 27 -54 29 -62, 30 -67, 32 -64,"
    "41 -62 43 -58, 41 -56, 35 -56, 35 -40 28 -33 16 -31, 0 -26 -14 -31, -22 -28 -24 -38"
)
_LOAD = [box(-16, -60, 12, -38), oval(-2 - 62j, 10, 6)]
_STRIDES = (
    ("13 -34, 19 -17, 21 0", "10 -34, 9 -16, 2 -2", "-18 -36, -19 -17, -12 0", "-20 -36, -26 -18, -28 0"),
    ("13 -34, 14 -17, 12 0", "11 -34, 20 -20, 17 -5", "-18 -36, -23 -17, -22 0", "-19 -36, -15 -18, -19 -3"),
)
_RIDER = [fill("-11 -54, -8 -72 -4 -76, 2 -76, 4 -68, 12 -62, 5 -62, 7 -44, -10 -44"), oval(-1 - 80j, 4, 4.4)]
_GUIDE = [fill("-7 0, -5 -28, 0 -33, 4 -28, 11 -22, 4 -22, 7 0"), oval(-36j, 3.6), line("11 -42, 13 0", 1.2)]


def paint(height: int) -> Sliced[HallImage]:
    rng = Random(4)
    far, middle, near, glow = (
        LayerCanvas(height),
        LayerCanvas(height),
        LayerCanvas(height),
        glow_canvas(height),
    )
    yield from _sky(far, rng)
    yield from _pyramids(far)
    yield from _dune(far, 0)
    yield from _dune(middle, 1)
    yield from _caravan(middle)
    yield from _dune(middle, 2)
    yield from _ruin(middle, rng)
    yield from _drift(middle)
    yield from _dune(middle, 3)
    for trunk, size in (
        ("1236 730, 1262 500 1244 290 1180 138", 116),
        ("1250 730, 1276 620 1276 500 1254 400", 62),
    ):
        yield from _palm(near, rng, trunk, size)
    for ground in ((1130, 700, 1280, 730), (0, 706, 90, 730)):
        yield from near.draw(landscape.grass(rng, 12, ground, 56), FRONDS[:3])
    yield from glow.halo(SUN, 130, 90, SUNLIGHT, 0.55)
    yield from glow.halo(SUN, 46, 46, (0, 0, 0), 0.9)  # or its face would burn out
    yield from glow.halo(1130 + 430j, 130, 50, SUNLIGHT, 0.3)
    particles = (
        AmbientParticles(
            AmbientParticleShape.STREAK,
            16,
            (90, 54, 20),
            0.05,
            (-0.95, 0.68, 0.8, 0.98),
            (0.13, -0.006),
            3,
            0.006,
        ),
        AmbientParticles(
            AmbientParticleShape.DOT,
            22,
            (170, 110, 40),
            0.008,
            (-0.88, 0.4, -0.5, 0.95),
            (0.025, -0.005),
            5,
            0.015,
        ),
        AmbientParticles(
            AmbientParticleShape.STAR, 8, (170, 140, 110), 0.016, (-0.88, 0.01, 0.88, 0.13), (0, 0), 4
        ),
    )
    layers = (
        ParallaxLayer(far.pixels, ripple=0.0008),
        ParallaxLayer(middle.pixels),
        ParallaxLayer(near.pixels, sway=0.007),
    )
    return HallImage(layers, glow.pixels, particles, (255, 176, 56))


def _sky(canvas: LayerCanvas, rng: Random) -> Steps:
    sky = canvas.region((0, 0, 1280, 720), 2)
    afterglow = 0.14 * bell(sky.y, 460, 200) + 0.35 * sky.point_light(1260 + 400j, 260, 380)
    tone = 0.03 + afterglow + 0.66 * sky.point_light(SUN - 20, 104, 190)
    yield from canvas.paint(sky, SKY, tone)
    yield from canvas.halo(1190 + 300j, 110, 150, (210, 80, 90), 0.25)
    yield from landscape.stars(canvas, rng, 160, 200)
    yield from canvas.halo(SUN, 50, 56, (255, 220, 130), 0.6)
    sun = yield from canvas.rasterize([oval(SUN, 62)])
    yield from canvas.paint(sun, SKY, 0.95 - 0.17 * smoothstep(340, 460, sun.y))
    for seed, (across, down, level) in enumerate(((120, 22, 150), (200, 15, 280))):
        streaks = yield from sky.clouds_in_steps(across, down, seed + 6, 5)
        cloud = ((streaks + 0.25 * sky.side_light() - 0.2) * bell(sky.y, level, 75)).clip(0, 1)
        underside = (yield from sky.facing_in_steps(SUN + 900j, 3, cloud)).clip(-0.1, 0.4)
        lit = tone * (1 - 0.4 * cloud + 1.1 * underside) + 0.1 * sky.side_light(240) * (1 - cloud)
        yield from canvas.paint(sky, SKY, lit, smoothstep(0.02, 0.3, cloud))


def _pyramids(canvas: LayerCanvas) -> Steps:
    pyramid = [fill("0 -1, 1.15 0, -1.15 0", 0.2), fill("0 -1, -0.35 0, -1.15 0", 0.37)]
    group = place(pyramid, 690 + 470j, 60) + place(pyramid, 900 + 470j, 96) + place(pyramid, 800 + 470j, 132)
    stone = yield from canvas.rasterize(group)
    courses = stone.tone * (0.95 + 0.07 * stone.clouds(30, 3, 1, 2))
    rim = yield from stone.rim_in_steps(SUN)
    yield from canvas.paint(stone, SAND, courses + 0.12 * smoothstep(390, 470, stone.y) + 0.1 * rim)


def _dune(canvas: LayerCanvas, rank: int) -> Steps:
    outline, bottom = SKYLINES[rank], min(560 + 80 * rank, 720)
    sand = canvas.region((0, min(point.imag for point in trace(outline)) - 4, 1280, bottom))
    crest = landscape.skyline(sand, outline)
    depth = sand.y - crest
    sand.mask = coverage(depth * sand.scale)
    shadow = np.zeros_like(depth)
    for peak in PEAKS[rank]:
        fall = (sand.y - crest[0, int(peak * sand.scale)]).clip(0, None) / (12 + 7 * rank)
        ridge = peak + (14 + 9 * rank) * (np.sin(fall * 1.5) * 0.9 - fall * 0.75)
        lee = sand.x - ridge
        shadow = np.maximum(shadow, coverage(lee * sand.scale * 0.6) * smoothstep(230 + 40 * rank, 30, lee))
        yield
    gusts = yield from sand.clouds_in_steps(70, 30, rank, 2)
    wind = sand.y + 0.35 * depth + 0.07 * sand.x + (2 + 2 * rank) * gusts
    ripples = np.sin(wind * (2.6 - 0.62 * rank)) * 0.013 * rank
    yield
    light = 0.46 + 0.62 * bell(sand.x, 110, 140) + 0.42 * bell(sand.x, 1170, 140)
    lit = (0.5 - 0.04 * rank + 0.3 * np.exp(-depth.clip(0, 300) / 34) + ripples * 1.6) * light
    shaded = (0.34 - 0.055 * rank + ripples * 0.4) * (0.35 + 0.6 * light)
    yield
    rim = 0.14 * light * np.exp(-depth.clip(0, 20) / 1.5)
    yield from canvas.paint(sand, SAND, lit + (shaded - lit) * shadow + rim)
    yield from landscape.mist(canvas, 470 + 62 * rank, 16, (230, 130, 50), 0.2 - 0.05 * rank, rank)


def _caravan(canvas: LayerCanvas) -> Steps:
    figure = place(_GUIDE, 244 + 467j, 0.9)
    for index, (at, size) in enumerate(((190 + 463j, 0.98), (120 + 464j, 0.92), (54 + 470j, 0.86))):
        camel = [
            _CAMEL,
            line("-23 -42, -29 -36 -28 -24", 2, 1.2),
            line("40 -57, 46 -30 64 -22" if index == 0 else "40 -57, 46 -36 56 -42", 0.7),
        ]
        camel += [line(leg, 7, 3, 2.4) for leg in _STRIDES[index % 2]]
        camel += _LOAD if index == 1 else _RIDER
        figure += place(camel, at, size)
    thrown = [
        fill(
            [
                complex(at.real + (at.real - SUN.real) * (466 - at.imag) / 130, 466 + (466 - at.imag) * 0.62)
                for at in shape.points
            ]
        )
        for shape in figure
    ]
    shadows = yield from canvas.rasterize(thrown)
    yield from canvas.tint(shadows, SAND[1], 0.5 * smoothstep(530, 462, shadows.y))
    caravan = yield from canvas.rasterize(figure)
    yield from canvas.paint(caravan, SAND, 0.15 + 0.3 * caravan.rim(SUN, 0.8))


def _column(rng: Random, x: float, top: float, foot: float) -> Shapes:
    figure = [box(x - 17, top, x + 17, foot, 0.4)]
    figure += [
        box(x + flute - 1.6, top, x + flute + 1.6, foot, 0.55 - flute / 50) for flute in range(-14, 15, 7)
    ]
    figure += [
        line(rough([x - 17 + y * 1j, x + 17 + y * 1j], rng, 0.08), 1.3, tone=0.15)
        for y in range(int(top) + 40, int(foot), 44)
    ]
    return [
        *figure,
        box(x - 21, foot - 24, x + 21, foot - 16, 0.65),
        box(x - 25, foot - 15, x + 25, foot, 0.5),
    ]


def _ruin(canvas: LayerCanvas, rng: Random) -> Steps:
    figure = []
    for x in (1062, 1166):
        figure += _column(rng, x, 384, 604)
        figure += place([fill("-17 18, -27 4, 27 4, 17 18", 0.5), box(-29, -6, 29, 3, 0.68)], x + 370j)
    centre = 1114 + 364j
    for wedge in range(9):
        start, end = heading(180.8 + wedge * 20), heading(199.2 + wedge * 20)
        reach = 76 if wedge < 7 else 60
        figure.append(
            fill(
                [centre + at for at in (start * 34, start * reach, end * reach, end * 34)],
                rng.uniform(0.45, 0.65),
            )
        )
    figure.insert(0, line(ring(centre, 47, 47, 180, 360), 24, tone=0.1))
    figure += [
        *_column(rng, 996, 500, 606),
        fill(rough("974 512, 990 504, 1018 520, 1018 490, 974 490", rng), HOLE),
    ]
    figure += [
        box(left + 20 * row, 602 + 13 * row, left + 20 * row + 46, 614 + 13 * row, rng.uniform(0.35, 0.55))
        for row in range(3)
        for left in range(962 - 36 * row, 1230, 47)
    ]
    stone = yield from canvas.rasterize(figure)
    surface = stone.tone + 0.1 * (yield from stone.clouds_in_steps(13, 9, 3))
    form = surface * (0.6 + 0.6 * (yield from stone.facing_in_steps(SUN, 7)))
    form += 0.3 * (yield from stone.facing_in_steps(SUN, 1, surface))
    form += 0.4 * (yield from stone.rim_in_steps(SUN))
    form *= 0.5 + 0.5 * smoothstep(640, 420, stone.y)
    form *= 0.5 + 0.5 * smoothstep(980, 1040, stone.x)
    yield from canvas.paint(stone, SAND, 0.04 + form)


def _drift(canvas: LayerCanvas) -> Steps:
    """Sand that has blown over the ruin's steps."""
    sand = yield from canvas.rasterize(
        [fill("880 660, 930 640 980 622, 1030 628 1060 640 1130 660, 1130 680, 880 680")]
    )
    yield from canvas.paint(sand, SAND, 0.2 + 0.1 * sand.rim(SUN, 2), smoothstep(670, 644, sand.y))


def _palm(canvas: LayerCanvas, rng: Random, trunk: str, size: float) -> Steps:
    spine = trace(trunk)
    bark = yield from canvas.rasterize([line(spine, size * 0.2, size * 0.13, size * 0.11)])
    scales = np.sin(bark.y * 0.7 + 2.5 * bark.clouds(9, 20))
    yield from canvas.paint(bark, FRONDS, 0.14 + (0.06 + 0.5 * bark.rim(SUN, 3)) * (0.7 + 0.3 * scales))
    figure = [oval(spine[-1] + 4j, size * 0.1, tone=0.1)]
    for angle in (-78, -108, -52, -132, -26, -156, 4, 178, 42, 140):
        reach = heading(angle + rng.uniform(-5, 5)) * size * rng.uniform(0.95, 1.1)
        rib = parabola(spine[-1], reach, size * 0.1j + reach.real * 0.1 + abs(reach.real) * 0.5j, 22)
        tone = rng.uniform(0.08, 0.3)
        figure.append(line(rib, 3.4, 0.8, tone=tone + 0.1))
        for index, (before, at) in enumerate(pairwise(rib)):
            leaflet = (at - before) / abs(at - before) * size * 0.2 * (1 - ((index - 10) / 14) ** 2)
            for side in (-36, 36):
                turn = heading(side + rng.uniform(-7, 7))
                figure.append(blade(at, leaflet * turn, size / 44, tone, abs(leaflet) * 0.4j))
        yield
    crown = yield from canvas.rasterize(figure)
    yield from canvas.paint(crown, FRONDS, crown.tone * 0.8 + 0.45 * crown.rim(SUN, 1.2))
