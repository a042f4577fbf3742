"""Paints the amethyst night sky: a moon, the Milky Way, ranges in mist, a pine and a pavilion."""

from random import Random

import numpy as np

from assets_gen.art.hall_image import AmbientParticles, AmbientParticleShape, HallImage, ParallaxLayer
from assets_gen.art.pixels import Ramp, bell, noise, smoothstep

from . import korean_ornament, landscape
from .canvas import LayerCanvas, glow_canvas, ramp
from .shapes import Shapes, blade, box, fill, heading, line, oval, place, rough, trace
from .steps import Sliced, Steps

SKY = ramp("07041a 1a0e3e 35206a 5f3c9a 9a72c8 e0c4f0")
MOON = ramp("7c68a8 b4a0c8 dcccd0 f4e8d4")
STONE = ramp("05030e 1c1238 42307a 8870c0 d8c8f4")
BARK = ramp("06030c 24122c 5c3458 b088b8")
NEEDLES = ramp("04040e 0c122c 20305c 6870b4 c0b8ec")
PAPER = ramp("30100c a8501c f0a848 ffe6a8")
LAMPLIGHT = (255, 160, 70)
MOON_AT, PAVILION_AT = 172 + 138j, 1128 + 452j

RANGES = (
    "0 420, 40 400 70 330 105 345, 140 360 150 410 200 400, 240 380 250 350 280 372, 330 430 400 450,"
    "450 440 470 385 500 400, 540 440 570 410, 610 335 660 325 700 405, 730 445 770 395,"
    "800 375 830 440 890 450, 950 430 960 350 1000 360, 1040 400 1100 420, 1200 330 1280 390",
    "0 470, 60 490 130 470, 170 420 200 420 230 465, 320 520 420 490, 470 455 530 490, 640 530 760 485,"
    "820 455 880 500, 950 490 990 430 1030 450, 1140 520 1280 450",
    "0 540, 60 500 110 545, 200 580 270 530, 310 505 370 560, 520 610 640 570, 720 540 800 580,"
    "900 590 980 535, 1100 520 1280 560",
    "0 640, 160 600 300 630, 380 590 470 640, 600 690 760 650, 860 600 960 640, 1280 620",
)


def paint(height: int) -> Sliced[HallImage]:
    rng = Random(5)
    far, middle, near, glow = (
        LayerCanvas(height),
        LayerCanvas(height),
        LayerCanvas(height),
        glow_canvas(height),
    )
    yield from _sky(far)
    yield from landscape.stars(far, rng, 800, 440)
    yield from _moon(far)
    yield from _clouds(far)
    yield from _cranes(far)
    yield from _ranges(middle, rng)
    yield from _pine(near, rng)
    yield from _pavilion(near, rng)
    yield from glow.halo(MOON_AT, 110, 110, (150, 120, 230), 0.6)
    yield from glow.draw([oval(MOON_AT, 60)], SKY[:2])  # or its face would burn out
    yield from glow.halo(PAVILION_AT - 50j, 80, 55, LAMPLIGHT, 0.55)
    yield from glow.halo(1120 + 90j, 130, 80, (130, 80, 210), 0.35)
    particles = (
        AmbientParticles(
            AmbientParticleShape.STAR, 12, (190, 175, 255), 0.02, (-0.88, 0.02, -0.5, 0.42), (0, 0), 3.5
        ),
        AmbientParticles(
            AmbientParticleShape.STAR, 14, (210, 190, 255), 0.02, (0.5, 0.02, 0.88, 0.34), (0, 0), 4
        ),
        AmbientParticles(
            AmbientParticleShape.STREAK, 1, (150, 135, 200), 0.12, (0.2, 0.0, 0.9, 0.15), (-0.16, 0.07), 3
        ),
        AmbientParticles(
            AmbientParticleShape.DOT,
            18,
            (200, 140, 80),
            0.011,
            (-0.88, 0.7, 0.88, 1),
            (0.004, -0.012),
            7,
            0.025,
        ),
    )
    layers = ParallaxLayer(far.pixels), ParallaxLayer(middle.pixels, drift=0.006), ParallaxLayer(near.pixels)
    return HallImage(layers, glow.pixels, particles, (176, 124, 255))


def _sky(canvas: LayerCanvas) -> Steps:
    sky = canvas.region(coarseness=2)
    tone = (
        0.06 + bell(sky.y, 470, 210) * (0.26 + 0.2 * sky.side_light()) + 0.42 * sky.point_light(MOON_AT, 115)
    )
    yield
    across = sky.y - (470 - 0.2 * sky.x - 0.0001 * sky.x**2)
    billows = yield from sky.clouds_in_steps(100, 70, 1, 5)
    band = bell(across + 20 * billows, 0, 74) * (0.3 + 0.7 * smoothstep(800, 1180, sky.x))
    dust = bell(across + 26 * (yield from sky.clouds_in_steps(50, 30, 2, 4)), 6, 23)
    band *= 1 - dust * (0.55 + 0.3 * billows).clip(0, 0.8)
    yield from canvas.paint(sky, SKY, tone + band * (0.5 + 0.17 * billows))
    yield from canvas.tint(sky, (240, 130, 200), band * band * 0.22)
    milk = canvas.region((500, 0, 1280, 420))
    along = bell(milk.y - (470 - 0.2 * milk.x - 0.0001 * milk.x**2), 0, 70) * smoothstep(500, 1150, milk.x)
    yield from canvas.tint(milk, (236, 220, 255), (noise(*milk.size, 3) - 0.93).clip(0, 1) * 9 * along)


def _moon(canvas: LayerCanvas) -> Steps:
    yield from canvas.halo(MOON_AT, 62, 62, (214, 190, 255), 0.6)
    moon = yield from canvas.rasterize([oval(MOON_AT, 60)])
    seas = smoothstep(-0.3, 0.6, moon.clouds(36, 32, 8, 5))
    craters = moon.facing(0j, 1, moon.clouds(9, 9, 2, 2) * 0.12 + 0.5)
    yield from canvas.paint(moon, MOON, 0.86 - 0.34 * seas + 0.3 * craters + 0.2 * moon.facing(400j, 9))


def _clouds(canvas: LayerCanvas) -> Steps:
    """Scrolled clouds with trailing tails, as on lacquer."""
    cloud = [line("-104 15, -60 8 -30 14 0 10, 50 6 70 20 128 12", 0.5, 13, 15, 0.5, tone=0.4)]
    cloud.append(line("-50 26, 0 18 40 30 92 25", 0.5, 8, 0.5, tone=0.34))
    for centre, radius in (
        (-2 - 10j, 19),
        (27 - 1j, 14),
        (-29 + 1j, 14),
        (48 + 7j, 9),
        (-49 + 8j, 8),
        (6j, 12),
    ):
        curl = [centre + heading(170 + 18 * step) * radius * (1 - step / 33) for step in range(29)]
        cloud += [oval(centre, radius, tone=0.42), line(curl, 0.5, 1.8, 1.2, 0.6, tone=0.9)]
    for at, size, flip in ((216 + 188j, 0.8, False), (74 + 104j, 0.56, True)):
        vapour = yield from canvas.rasterize(place(cloud, at, size, flip))
        form = vapour.tone + 0.3 * vapour.facing(MOON_AT, 2.5)
        yield from canvas.paint(
            vapour, SKY, 0.25 + form * (0.34 + 0.4 * vapour.point_light(MOON_AT, 110)), 0.92
        )


def _cranes(canvas: LayerCanvas) -> Steps:
    body = [
        line("-10 1, -38 5", 1, tone=0.5),
        line("-10 2, -36 8", 1, tone=0.5),
        blade(12 - 1j, -32 + 3j, 9, 0.8),
    ]
    body += [line("8 -1, 18 -1 30 -5", 4, 2, 2.2, tone=0.8), line("29 -5, 39 -5", 2.6, 0.3, tone=0.7)]
    for at, size, beat in ((1092 + 196j, 0.8, -1), (1168 + 172j, 0.66, 0.7), (1222 + 200j, 0.54, -0.75)):
        wings = [
            [
                blade(
                    6 - feather * 1.4,
                    complex(8 - lag - feather * 3, beat * (34 - lag * 0.6 - feather * 3)),
                    5,
                    tone,
                    -9,
                )
                for feather in range(8)
            ]
            for lag, tone in ((-9, 0.62), (6, 0.84))
        ]
        yield from canvas.draw(place(wings[0] + body + wings[1], at, size * heading(6), flip=True), SKY)


def _ranges(canvas: LayerCanvas, rng: Random) -> Steps:
    for rank, (outline, bottom) in enumerate(zip(RANGES, (560, 640, 720, 720), strict=True)):
        yield from _range(canvas, outline, bottom, rank)
        if rank >= 2:
            yield from canvas.draw(_forest(rng, outline, 7 * rank - 3, 0.2 - 0.045 * rank), SKY)
        yield from landscape.mist(canvas, 478 + 68 * rank, 24, (170, 136, 224), 0.6 - 0.1 * rank, rank)


def _range(canvas: LayerCanvas, outline: str, bottom: float, rank: int) -> Steps:
    peaks, depth, leftward = yield from landscape.mountains(canvas, outline, bottom, rank + 1)
    light = 0.66 + 0.36 * peaks.side_light(260)
    haze = smoothstep(10, 120, depth)
    slopes = leftward * (1 - haze) * 0.1 + 0.13 * np.exp(-depth.clip(0, 20) / 1.6)
    yield from canvas.paint(peaks, SKY, (0.33 - 0.075 * rank + slopes + 0.24 * haze) * light)


def _forest(rng: Random, outline: str, tall: float, tone: float) -> Shapes:
    """Clumps of firs along a ridge."""
    fir = [
        fill(
            [-1j + 0.2j * tier, *(side * (0.14 + 0.07 * tier) - 0.62j + 0.26j * tier for side in (1, -1))],
            tone,
        )
        for tier in range(4)
    ]
    clumps = rng.sample(list(trace(outline)), 26)
    roots = [at + complex(rng.gauss(0, 9), rng.uniform(3, 12)) for at in clumps for _ in range(5)]
    return [shape for root in roots for shape in place(fir, root, tall * rng.uniform(0.7, 1.3))]


def _pine(canvas: LayerCanvas, rng: Random) -> Steps:
    trunk = "62 660, 40 570 130 540 104 460, 80 400 30 380 66 310, 84 280 110 270 118 246"
    limbs = [
        "100 455, 150 440 170 470 236 442",
        "66 385, 110 350 150 384 216 338",
        "62 330, 30 310 10 322 -10 290",
        "84 282, 130 290 160 270 204 262",
        "92 520, 60 490 30 500 6 470",
    ]
    wood = [line(rough(trunk, rng, 0.1, 5), 52, 34, 27, 19, 8)]
    wood += [line(rough(limb, rng, 0.25, 5), 14, 8, 3) for limb in limbs]
    tree = yield from canvas.rasterize(wood)
    plates = smoothstep(-0.3, 0.1, tree.clouds(6, 13, 2, 2))
    light = 330 + 150j
    tone = 0.25 + 0.36 * (yield from tree.facing_in_steps(light, 6))
    tone += 0.26 * (yield from tree.facing_in_steps(MOON_AT, 1, plates))
    tone += 0.4 * (yield from tree.rim_in_steps(light))
    yield from canvas.paint(tree, BARK, tone)
    crowns = ((106, 252, 64), (14, 282, 54), (200, 258, 50), (140, 352, 36), (206, 336, 54), (226, 438, 46))
    for x, y, reach in (*crowns, (160, 446, 26), (14, 464, 44)):
        yield from _needles(canvas, rng, complex(x, y), reach, NEEDLES)
    crag = rough("-10 606, 60 622, 130 618, 196 650, 250 664, 300 700, 400 730", rng)
    yield from landscape.rock(canvas, [fill([*crag, -10 + 730j])], STONE, 260 + 420j, 330, 24, 28)
    yield from canvas.draw(landscape.grass(rng, 12, (10, 622, 150, 634), 24), NEEDLES[:3])


def _needles(canvas: LayerCanvas, rng: Random, centre: complex, reach: float, colours: Ramp) -> Steps:
    """A flat cloud of needles, moonlit on top."""
    figure = []
    tufts = int(reach * 1.5)
    for tuft in range(tufts):
        across, up = rng.uniform(-1, 1), 1 - tuft / tufts
        root = centre + complex(across * reach, 14 - 8 * across**2 - up * (1 - across**2) * reach * 0.62)
        for angle in range(-180, 1, 20):
            needle = heading(angle + rng.uniform(-9, 9)) * rng.uniform(9, 15)
            tone = 0.06 + 0.6 * up**1.5 + rng.uniform(0, 0.14)
            figure.append(fill([root - 0.11j * needle, root + needle, root + 0.11j * needle], tone))
        yield
    yield from canvas.draw(figure, colours)


def _pavilion(canvas: LayerCanvas, rng: Random) -> Steps:
    at = PAVILION_AT
    x, y = at.real, at.imag
    cliff = "1008 472, 998 500, 1018 548, 996 590, 1004 640, 950 680, 880 730"
    yield from landscape.rock(
        canvas, [fill([1290 + 472j, *rough(cliff, rng, 0.14), 1290 + 730j])], STONE, 930 + 440j, 300, -70
    )

    interior = yield from canvas.rasterize(place([box(-38, -96, 88, 0)], at))
    yield from canvas.paint(interior, PAPER, 0.25 + 0.65 * interior.point_light(at + 12 - 46j, 50))
    doors = [
        bar
        for left in (-34, 0, 34, 60)
        for bar in korean_ornament.lattice((left, -84, left + 30, -22), 6, 0.9, 0.1)
    ]
    yield from canvas.draw(place(doors, at), PAPER)

    timber = [box(post - 5, -100, post + 5, 14, 0.5) for post in (-88, -36, 32, 88)]
    timber += [box(-106, top, 106, top + 3.5, 0.6) for top in (-27, -15)] + [box(-108, -3, 108, 6, 0.4)]
    timber += [box(post - 1.3, -27, post + 1.3, 0, 0.5) for post in range(-104, 105, 13)]
    frame = yield from canvas.rasterize(place(timber, at))
    lit = frame.tone * (0.3 + 0.5 * frame.point_light(at - 60 - 60j, 90)) + 0.2 * frame.facing(
        at - 62 - 62j, 1.5
    )
    yield from canvas.paint(frame, korean_ornament.CINNABAR, lit)
    blocks = [
        box(left + row * 9, 10 + row * 10, left + row * 9 + 24, 19 + row * 10, rng.uniform(0.2, 0.4))
        for row in range(2)
        for left in range(-112, 120, 25)
    ]
    yield from canvas.draw(place([box(-112, 9, 140, 30, 0.05), *blocks], at), STONE)

    rafters = [fill("-134 -138, -92 -100, 92 -100, 134 -138", 0.12)]
    for index in range(-14, 15):
        end = complex(index * 9.3, -113 - 26 * abs(index / 14.6) ** 3)
        rafters += [line([complex(index * 6.4, -100), end], 3.4, tone=0.42), oval(end, 2.3, tone=0.8)]
    eaves = yield from canvas.rasterize(place(rafters, at))
    yield from canvas.paint(
        eaves, korean_ornament.JADE, eaves.tone * (0.45 + 0.5 * eaves.point_light(at - 90j, 110, 40))
    )

    yield from korean_ornament.painted_beam(canvas, (x - 96, y - 103, x + 96, y - 89), 64, 0.9)
    tiles = yield from canvas.rasterize(place(korean_ornament.roof(142, 66), at - 120j))
    moonlit = tiles.tone * (0.45 + 0.45 * tiles.point_light(at - 110 - 180j, 130)) + 0.3 * tiles.rim(MOON_AT)
    yield from canvas.paint(tiles, STONE, moonlit)

    yield from canvas.halo(at + 14 - 40j, 66, 50, LAMPLIGHT, 0.2)
    for hook in (at - 62 - 88j, at + 118 - 124j):
        yield from canvas.halo(hook + 26j, 20, 22, LAMPLIGHT, 0.5)
        cords = [box(-0.4, 0, 0.4, 50, 0.2), box(-5, 13, 5, 39, 0.08)]
        shade = [oval(26j, 9, 11, 0.55), oval(26j, 6, 9.5, 0.8), oval(26j, 3, 6.5)]
        yield from canvas.draw(place(cords + shade, hook), PAPER)
    for x, y, reach in ((1040, 492, 26), (1076, 498, 20), (1262, 490, 44), (1222, 504, 28), (1232, 706, 70)):
        yield from _needles(canvas, rng, complex(x, y), reach, NEEDLES[:4])
