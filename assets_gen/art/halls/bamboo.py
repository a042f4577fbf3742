"""Paints the emerald bamboo grove: culms fading into mist, a path, a tiled wall and a stone lantern."""

import math
from random import Random

from assets_gen.art.hall_image import AmbientParticles, AmbientParticleShape, HallImage, ParallaxLayer
from assets_gen.art.pixels import Field, bell, smoothstep

from . import korean_ornament, landscape
from .canvas import LayerCanvas, glow_canvas, ramp
from .region import Region
from .shapes import (
    Shapes,
    blade,
    box,
    fill,
    heading,
    line,
    mirrored,
    oval,
    parabola,
    place,
    ring,
    rough,
    scatter,
)
from .steps import Sliced, Steps

AIR = ramp("010a0a 04241e 0c4a36 22805a 68b880 d0eeb0")
GREEN = ramp("010605 052414 12542a 3c9440 a4d468 ecf8b8")
GRANITE = ramp("020807 101c1c 384440 888868 dcc484 fff0b8")
FLAME = ramp("401804 c06818 ffc050 fff4c8")
SUN, CLEARING = 146 + 130j, 1140 + 220j
LANTERN, FOOT = 1112 + 468j, 1112 + 664j
LAMPLIGHT = (255, 180, 70)

# fmt: off
NEAR_CULMS = (  # x, width, lean, light
    (300, 19, 2.5, 0.5), (984, 20, -2, 0.48), (1030, 16, 0.5, 0.5), (1200, 22, -2.5, 0.6),
    (104, 20, -2, 0.7), (222, 27, 1, 0.9), (30, 42, 2, 0.85), (1250, 42, -2.2, 0.8),
)
LEFT_SPRAYS = (  # x, y, heading
    (60, 10, 10), (80, 70, 190), (232, 20, 170), (232, 60, -10), (60, 190, -15), (226, 290, 195),
    (334, -10, 10), (420, -30, 0), (94, 380, 200), (226, 400, 205),
)
RIGHT_SPRAYS = (
    (1220, 10, 170), (1166, 50, 190), (1226, 130, 185), (1038, 10, 180), (1036, 90, -10), (1230, 260, 200),
    (960, -20, 175), (1180, -20, 0), (1034, 220, -20), (1290, 60, 160),
)
# fmt: on


def paint(height: int) -> Sliced[HallImage]:
    rng = Random(3)
    far, middle, near, glow = (
        LayerCanvas(height),
        LayerCanvas(height),
        LayerCanvas(height),
        glow_canvas(height),
    )
    yield from _depths(far, rng)
    yield from _path(far, rng)
    yield from _wall(far, rng)
    yield from _sunbeams(far, 0.4)
    yield from _stand(middle, rng)
    yield from _sunbeams(near, 0.3)
    yield from _lantern(near)
    yield from _undergrowth(near, rng)
    yield from _sunbeams(glow, 0.35)
    yield from glow.halo(LANTERN, 85, 85, LAMPLIGHT, 0.7)
    particles = (
        AmbientParticles(
            AmbientParticleShape.LEAF,
            12,
            (44, 104, 40),
            0.034,
            (-0.88, 0, 0.88, 0.5),
            (0.025, 0.045),
            9,
            0.04,
        ),
        AmbientParticles(
            AmbientParticleShape.DOT, 16, (190, 220, 80), 0.013, (0.5, 0.5, 0.88, 0.95), (0, -0.008), 5, 0.035
        ),
        AmbientParticles(
            AmbientParticleShape.DOT,
            14,
            (150, 210, 100),
            0.011,
            (-0.88, 0.3, -0.5, 0.95),
            (0.004, -0.006),
            6,
            0.03,
        ),
    )
    layers = ParallaxLayer(far.pixels), ParallaxLayer(middle.pixels, sway=0.01), ParallaxLayer(near.pixels)
    return HallImage(layers, glow.pixels, particles, (72, 220, 130))


def _daylight(region: Region) -> Field:
    light: Field = (
        0.13 + 0.72 * region.point_light(SUN, 112, 330) + 0.42 * region.point_light(CLEARING, 120, 280)
    )
    return light + 0.08 * region.spotlight(640 + 480j, 200, 170)


def _culm(rng: Random, foot: complex, width: float, lean: float) -> Shapes:
    """A stem in jointed lengths, each with a dark groove and a pale lip at its node."""
    figure, at, way = [], foot, heading(lean - 90)
    tone = rng.uniform(0.5, 0.68)
    length = width * rng.uniform(1, 2.5)
    while at.imag > -20:
        half = width / 2
        shaft = line(
            parabola(0, -length * 1j, 0, 8),
            *(width * w for w in (1.1, 0.98, 0.95, 0.95, 0.95, 0.98, 1.1)),
            tone=tone,
        )
        node = parabola(-half * 1.16, width * (1.16 + 0.36j), -width * 0.36j, 6)
        joint = [shaft, line(node, 0.6 + width * 0.08, tone=0.16)]
        joint.append(
            line([point - (0.6 + width * 0.08) * 1j for point in node], 0.4 + width * 0.06, tone=0.95)
        )
        figure += place(joint, at, way * 1j)
        at += way * (length - 0.5)
        way *= heading(lean * 0.08)
        length, width = min(length * 1.4, 34 + width * 2.9), width * 0.985
    return figure


def _spray(rng: Random, root: complex, reach: complex, size: float) -> Shapes:
    """A twig with fans of drooping leaves."""
    twig = parabola(root, reach, abs(reach) * 0.35j, 8)
    figure = [line(twig, size / 22, size / 60, tone=0.3)]
    for index in (3, 5, 6, 8):
        along = twig[index] - twig[index - 1]
        way = along / abs(along) * heading(rng.uniform(-30, 30)) + 0.35j
        for fan in range(rng.randint(3, 4)):
            leaf = (
                way / abs(way) * heading(fan * 30 - 42 + rng.uniform(-10, 10)) * size * rng.uniform(0.65, 1.1)
            )
            tone = rng.uniform(0.3, 0.8)
            figure.append(blade(twig[index], leaf, size * 0.17, tone, size * 0.14j))
            if size > 40:
                figure.append(blade(twig[index], leaf, size * 0.04, tone + 0.16, size * 0.14j))
    return figure


def _depths(canvas: LayerCanvas, rng: Random) -> Steps:
    air = canvas.region(coarseness=4)
    yield from canvas.paint(air, AIR, _daylight(air) * (1 + 0.08 * air.clouds(120, 160)))
    for rank, foot in enumerate((570, 590, 615)):
        clearing = 25 + 60 * rank
        yield from _thicket(canvas, rng, rank, foot, 0, 640 - clearing)
        yield from _thicket(canvas, rng, rank, foot, 640 + clearing, 1290)
        yield from landscape.mist(canvas, foot - 50, 56, (96, 180, 136), 0.27, rank)


def _thicket(canvas: LayerCanvas, rng: Random, rank: int, foot: int, left: int, right: int) -> Steps:
    """Distant culms. Those of a higher `rank` are nearer, so stouter, fewer and darker."""
    gap, width = 20 + 22 * rank, 4.5 + 4.2 * rank
    figure = []
    for x in range(left, right, gap):
        root, lean = complex(x + rng.uniform(-gap, gap) / 2, foot), rng.gauss((640 - x) / 400, 2)
        figure += _culm(rng, root, width * rng.uniform(0.7, 1.2), lean)
        yield
    for root in scatter(rng, 32 - 7 * rank, left, -30, right, 270 - 70 * rank):
        figure += _spray(rng, root, heading(rng.choice((-15, 195))) * (44 + 16 * rank), 17 + 7 * rank)
        yield
    culms = yield from canvas.rasterize(figure)
    form = 0.14 * (yield from culms.facing_in_steps(SUN, 1.5))
    form += 0.6 - 0.14 * rank + 0.3 * culms.tone
    yield
    yield from canvas.paint(culms, AIR, form * _daylight(culms), smoothstep(foot, foot - 70, culms.y))


def _path(canvas: LayerCanvas, rng: Random) -> Steps:
    ground = canvas.region((0, 550, 1280, 720))
    shadows = yield from ground.clouds_in_steps(50, 9, 2, 4)
    dapples = smoothstep(-0.2, 0.6, shadows) * smoothstep(570, 640, ground.y)
    moss = (
        0.15
        + 0.16 * smoothstep(660, 570, ground.y)
        + dapples * (0.04 + 0.3 * ground.spotlight(190 + 650j, 150, 50))
    )
    yield from canvas.paint(ground, AIR, moss, smoothstep(560, 610, ground.y))
    stones = []
    for step in range(9):
        nearness = 1.27**step
        centre = complex(640 + 9 * nearness * math.sin(step * 0.9), 562 + 21 * nearness)
        turns = [heading(corner * 45 + rng.uniform(-16, 16)) * rng.uniform(0.8, 1.1) for corner in range(8)]
        top = [centre + complex(turn.real * 11, turn.imag * 1.9) * nearness for turn in turns]
        stones += [fill([point + nearness * 1j for point in top], 0.07), fill(top, 0.32)]
    slabs = yield from canvas.rasterize(stones)
    form = slabs.tone + 0.06 * slabs.clouds(18, 5) + 0.12 * slabs.rim(SUN, 1)
    yield from canvas.paint(slabs, AIR, form, smoothstep(560, 630, slabs.y))
    for side in ((0, 590, 590, 700), (700, 590, 1280, 700)):
        tufts = yield from canvas.rasterize(landscape.grass(rng, 70, side, 17))
        yield from canvas.paint(
            tufts,
            AIR,
            0.08 + tufts.tone * (0.18 + 0.2 * tufts.side_light(260)),
            smoothstep(560, 620, tufts.y),
        )


def _wall(canvas: LayerCanvas, rng: Random) -> Steps:
    """A garden wall of field stones, capped with tiles."""
    stones = [box(-10, 530, 250, 622, 0.2)]
    for row, y in enumerate(range(556, 622, 15)):
        for x in range(row % 2 * 12, 244, 24):
            stones.append(
                fill(
                    [at + heading(rng.uniform(0, 360)) * 1.7 for at in ring(complex(x, y), 12, 7)[1:]],
                    rng.uniform(0.4, 0.65),
                )
            )
    stones += [box(-10, 536, 250, 546, 0.05), fill("-10 512, 252 512, 262 536, -10 536", 0.14)]
    for x in range(0, 260, 11):
        stones += [
            line([x - 4 + 514j, x + 535j], 5.5, tone=0.5),
            oval(x + 535j, 3.8, tone=0.8),
            oval(x + 535j, 1.7, tone=0.3),
        ]
    stones.append(line("-10 511, 230 511, 248 511 258 503", 7, tone=0.62))
    wall = yield from canvas.rasterize(stones)
    form = wall.tone * 0.6 + 0.3 * wall.facing(SUN, 1.4, wall.tone) + 0.05 * wall.clouds(30, 20, 1, 4)
    yield from canvas.paint(
        wall, AIR, 0.06 + form * (0.6 + 0.4 * smoothstep(620, 520, wall.y)), smoothstep(624, 606, wall.y)
    )


def _sunbeams(canvas: LayerCanvas, strength: float) -> Steps:
    air, source = canvas.region((0, 0, 560, 700), 2), 90 - 130j
    fan = bell((air.x - source.real) / (air.y - source.imag), 0.14, 0.14) * smoothstep(700, 40, air.y)
    yield
    yield from canvas.tint(air, (210, 245, 170), air.rays(source, 120, 5) * fan * strength * 1.3)


def _stand(canvas: LayerCanvas, rng: Random) -> Steps:
    for x, width, lean, light in NEAR_CULMS:
        culm = yield from canvas.rasterize(_culm(rng, complex(x, 650 + width * 1.8), width, lean))
        source = SUN + 60j if x < 640 else LANTERN - 150j
        across = yield from culm.facing_in_steps(source, width * 0.22)
        rim = yield from culm.rim_in_steps(source)
        form = culm.tone * (0.62 + 0.5 * across + 0.08 * culm.clouds(3, 90, x, 2)) + 0.3 * rim
        yield from canvas.paint(culm, GREEN, form * light * (0.45 + 0.65 * bell(culm.y, 280, 330)))
    for sprays, sky in ((LEFT_SPRAYS, SUN), (RIGHT_SPRAYS, CLEARING)):
        figure = []
        for left, top, angle in sprays:
            figure += _spray(rng, complex(left, top), heading(angle) * rng.uniform(80, 120), 54)
        leaves = yield from canvas.rasterize(figure)
        form = leaves.tone * 0.62 + 0.2 * (yield from leaves.rim_in_steps(sky, 1))
        yield from canvas.paint(leaves, GREEN, form * (0.25 + 0.75 * leaves.point_light(sky, 200)))


def _lantern(canvas: LayerCanvas) -> Steps:
    """A stone lantern (석등): a lotus base, a shaft, an eight-sided fire box, a roof and a bud."""
    yield from canvas.halo(LANTERN, 80, 80, LAMPLIGHT, 0.4)
    yield from canvas.halo(FOOT, 90, 22, LAMPLIGHT, 0.22)
    half = [
        box(-60, -16, 1, 4, 0.36),
        box(-60, -18, 1, -15, 0.6),
        box(-17, -134, 1, -36, 0.34),
        box(-8, -134, 1, -36, 0.48),
    ]
    half += [
        fill("1 -46, -22 -46, -46 -42 -50 -18, 1 -18", 0.2),
        fill("1 -126, -18 -126, -44 -130 -48 -154, 1 -154", 0.2),
    ]
    for x in (38, 21, 0):
        half += [
            blade(-x * 0.45 - 46j, -x * 0.7 + 29j, 17, 0.56, 0),
            blade(-x * 1.05 - 156j, x * 0.62 + 31j, 18, 0.48),
        ]
    half += [
        oval(-86j, 22, 6, 0.55),
        box(-50, -163, 1, -154, 0.7),
        box(-36, -228, 1, -163, 0.34),
        box(-20, -228, 1, -163, 0.55),
    ]
    half += [fill("1 -224, -50 -226, -70 -228 -80 -246, -40 -240 -15 -274, 1 -274", 0.3)]
    half += [
        fill("1 -234, -32 -236, -16 -250 -7 -274, 1 -274", 0.42),
        line("1 -226, -56 -226 -79 -242", 5, 5, 3, tone=0.75),
    ]
    half += [box(-18, -280, 1, -273, 0.5), fill("1 -280, -20 -284 -12 -300 0 -312, 1 -312", 0.42)]
    stone = yield from canvas.rasterize(place(mirrored(half), FOOT))
    surface = stone.tone + 0.07 * stone.clouds(9, 9, 2)
    warmth = 0.62 + 0.55 * stone.point_light(LANTERN, 52)
    form = surface + 0.35 * (yield from stone.facing_in_steps(LANTERN, 1, surface))
    form += 0.22 * (yield from stone.facing_in_steps(SUN, 4))
    form += 0.3 * (yield from stone.rim_in_steps(SUN, 1))
    yield from canvas.paint(stone, GRANITE, form * warmth)
    moss = smoothstep(0.2, 0.7, stone.clouds(16, 10, 7, 4)) * (1 - stone.point_light(LANTERN + 30j, 90, 60))
    yield from canvas.paint(stone, GREEN, 0.12 + 0.45 * form, moss)
    panes = [box(-13, -216, 13, -174), *mirrored([fill("-31 -214, -24 -215, -24 -175, -31 -176", 0.6)])]
    fire = yield from canvas.rasterize(
        place(panes, FOOT), place(korean_ornament.lattice((-13, -216, 13, -174), 8.6, 1, 0.2), FOOT)
    )
    yield from canvas.paint(fire, FLAME, fire.tone * (0.5 + 0.55 * fire.point_light(LANTERN + 6j, 14)))
    yield from canvas.halo(LANTERN, 26, 28, LAMPLIGHT, 0.3)


def _undergrowth(canvas: LayerCanvas, rng: Random) -> Steps:
    for edge, light in (
        ("-10 730, -10 640, 50 618, 120 640, 150 680, 230 668, 290 700, 330 730", SUN + 380j),
        ("1160 730, 1180 676, 1230 650, 1290 660, 1290 730", LANTERN + 60j),
    ):
        yield from landscape.rock(canvas, [fill(rough(edge, rng, 0.1))], AIR, light, 200, 10, 40)
    for ground, light in (((0, 680, 440, 740), SUN + 440j), ((900, 690, 1280, 740), FOOT - 40j)):
        blades = yield from canvas.rasterize(landscape.grass(rng, 44, ground, 52))
        yield from canvas.paint(
            blades, GREEN, blades.tone * (0.14 + 0.62 * blades.point_light(light, 130, 110))
        )
