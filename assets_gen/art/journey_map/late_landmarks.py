"""Paints the landmarks of the challenges in the last three halls. Each stands on the origin."""

from assets_gen.art.halls.shapes import (
    Shapes,
    blade,
    box,
    fill,
    heading,
    line,
    mirrored,
    oval,
    place,
    ring,
)

from . import painter as paints
from .painter import FIRELIGHT, STARLIGHT, SpritePainter, crystal, sparkle

_DIAMOND = [
    fill("-1 -0.3, -0.55 -0.8, 0.55 -0.8, 1 -0.3, 0 0.9", 0.6),
    fill("-0.4 -0.3, 0.4 -0.3, 0 0.9", 0.8),
]
_DIAMOND.append(fill("-1 -0.3, -0.55 -0.8, 0.55 -0.8, 1 -0.3", 0.92))


def _flame(painter: SpritePainter, root: complex, height: float) -> None:
    painter.glow(root - 0.4j * height, height * 0.36, FIRELIGHT)
    tongues = [
        blade(root + x * height, -1j * height * tall, height * 0.4, 0.48, x * 14)
        for x, tall in ((-0.2, 0.65), (0.2, 0.75), (0, 1))
    ]
    painter.flat(
        [
            *tongues,
            blade(root, -0.7j * height, height * 0.4, 0.72),
            blade(root, -0.4j * height, height / 4, 1),
        ],
        paints.FIRE,
    )


# The forge


def ember(painter: SpritePainter) -> None:
    """Paint a brazier."""
    _flame(painter, -28j, 56)
    legs = mirrored([line("14 -16, 26 -12 18 -4 26 2", 6, 4, tone=0.5)])
    painter.solid(
        [*legs, fill("-30 -34, -26 -2 26 -2 30 -34", 0.52), box(-34, -38, 34, -31, 0.7)], paints.GOLD, 4, 0.05
    )


def vein(painter: SpritePainter) -> None:
    """Paint a mine cart full of diamonds."""
    for at, size, turn in ((-18 - 46j, 14, -24), (19 - 46j, 14, 20), (-56j, 18, 0)):
        painter.solid(place(_DIAMOND, at, size * heading(turn)), paints.ICE, 1)
    planks = [box(-29, y, 29, y + 1, 0.2) for y in (-29, -20)]
    painter.solid([fill("-34 -40, 34 -40, 27 -9, -27 -9", 0.58), *planks], paints.WOOD, 2, 0.08)
    painter.solid(
        [box(-37, -43, 37, -37, 0.72), *mirrored([oval(17 - 6j, 9, tone=0.6), oval(17 - 6j, 3, tone=0.2)])],
        paints.IRON,
        1.5,
    )


def blasting(painter: SpritePainter) -> None:
    """Paint a keg of powder and a lit bomb."""
    hoops = [line(f"-36 {y}, -17 {y + 5} 2 {y}", 3.5, tone=0.2) for y in (-42, -16)]
    painter.solid(
        [fill("-32 -2, -42 -28 -32 -54, -2 -54, 8 -28 -2 -2", 0.58), *hoops, oval(-17 - 54j, 15, 4, 0.8)],
        paints.WOOD,
        5,
        0.06,
    )
    painter.solid([line("22 -44, 24 -58 34 -54 34 -66", 2.4, tone=0.75)], paints.STRAW, 1)
    painter.solid(
        [line([20 - 34j, 23 - 47j], 12, tone=0.6), oval(15 - 18j, 23, tone=0.36), oval(7 - 27j, 5, 4, 0.85)],
        paints.IRON,
        8,
    )
    painter.glow(34 - 68j, 9, FIRELIGHT, 0.9)
    painter.flat([sparkle(34 - 68j, 11, 0.9, 7, 0.4)], paints.FIRE)


def slag_heap(painter: SpritePainter) -> None:
    painter.solid([line([12 - 40j, 28 - 80j], 4.5, tone=0.65)], paints.WOOD, 1.5)
    painter.solid([line("6 -82, 28 -88 46 -66", 1, 8, 1, tone=0.75)], paints.IRON, 1.5)
    painter.flat([fill("-36 0, 0 -54, 36 0", 0.68)], paints.FIRE)
    lumps = (-48j, -12 - 32j, 13 - 31j, -25 - 14j, -16j, 25 - 14j, -33 - 1j, -11 + 1j, 12 + 1j, 33 - 1j)
    for index, at in enumerate(lumps):
        lump = [fill("-11 3, -7 -8, 5 -10, 12 -1, 6 8, -5 9", 0.36), fill("-11 3, -7 -8, 5 -10, 2 -1", 0.58)]
        painter.solid(
            place(lump, at, heading(index * 37 % 50 - 25) * 0.92),
            paints.FIRE if index % 5 == 4 else paints.IRON,
            1,
        )


# The night


def shooting_stars(painter: SpritePainter) -> None:
    for at, size in ((24 - 20j, 0.55), (-10 - 26j, 1)):
        tails = [line([side, side * 0.5 + 46 - 52j], 9, 0.5, tone=0.85) for side in (-7 - 6j, 0, 7 + 6j)]
        painter.flat(place(tails, at, size), paints.GOLD, 0.6)
        painter.glow(at, 16 * size, STARLIGHT)
        painter.solid(place([sparkle(0, 26, 0.72, 5, 0.5)], at, size * heading(-14)), paints.GOLD, 3)


def moonrise(painter: SpritePainter) -> None:
    painter.glow(-40j, 24, STARLIGHT, 0.5)
    moon = fill("10 -78, -48 -76 -50 2 4 -2, 18 -3 30 -12 34 -24, -8 -4 -28 -58 10 -78", 0.8)
    painter.solid([moon, oval(-23 - 42j, 3.5, tone=0.6), oval(-10 - 16j, 4.5, tone=0.6)], paints.GOLD, 4)
    painter.solid([sparkle(17 - 50j, 10, 0.85, 5, 0.48)], paints.PEARL, 1.5)


def constellation(painter: SpritePainter) -> None:
    """Paint the old stone observatory (첨성대), under the Plough."""
    stars = [-38 - 72j, -24 - 86j, -8 - 88j, 8 - 86j, 14 - 74j, 34 - 76j, 36 - 92j]
    painter.flat([line(stars, 1, tone=0.7), *(sparkle(at, 6) for at in stars)], paints.GOLD)
    courses: Shapes = [
        box(-half, y, half, y + 1, 0.3) for half, y in ((12, -46), (14, -37), (19, -28), (22, -19), (23, -10))
    ]
    tower = [
        *mirrored([fill("0 -56, 12 -56, 10 -36 26 -32 23 -2, 0 -2", 0.62)]),
        *courses,
        box(-4.5, -35, 4.5, -25, 0.05),
    ]
    painter.solid([*tower, box(-17, -62, 17, -55, 0.76), box(-29, -3, 29, 3, 0.6)], paints.STRAW, 4, 0.07)


def meteor(painter: SpritePainter) -> None:
    at = -8 - 20j
    painter.glow(at, 20, FIRELIGHT)
    for width, reach, tone in ((30, 74, 0.45), (18, 58, 0.8)):
        painter.flat(
            [
                blade(at + side, heading(-54) * (reach - abs(side)), width, tone)
                for side in (-11 - 8j, 0, 11 + 8j)
            ],
            paints.FIRE,
        )
    craters = [
        oval(at + spot, size, tone=0.26)
        for spot, size in ((-8 - 5j, 5), (8 + 7j, 4), (7 - 10j, 3), (-7 + 11j, 2.5))
    ]
    painter.solid([oval(at, 22, tone=0.52), *craters], paints.IRON, 6, 0.08)


# The palace


def hailstorm(painter: SpritePainter) -> None:
    stones = (-24 - 32j, -4 - 38j, 20 - 34j, -14 - 16j, 10 - 18j, -26 - 1j, 0 + 1j, 25 - 3j)
    painter.flat([line([at, at + 5 - 15j], 3, 0.4) for at in stones[:5]], paints.ICE, 0.7)
    painter.solid([oval(at, 5, tone=0.8) for at in stones], paints.PEARL, 2)
    puffs = ((-26 - 60j, 14), (-7 - 71j, 19), (16 - 67j, 16), (30 - 58j, 11), (-57j, 12), (14 - 56j, 10))
    painter.solid([oval(at, size, tone=0.45) for at, size in puffs], paints.PEARL, 6)


def avalanche(painter: SpritePainter) -> None:
    for root, size in ((20 - 2j, 0.68), (-6 + 3j, 1)):
        painter.solid(
            place([fill("-36 0, 0 -78, 8 2", 0.5), fill("8 2, 0 -78, 34 -2", 0.26)], root, size),
            paints.REEF,
            1,
            0.08,
        )
        snow = [
            fill("0 -78, -18 -40, -9 -46, -4 -34, 4 -44", 0.98),
            fill("0 -78, 4 -44, 10 -36, 16 -43", 0.66),
        ]
        painter.solid(place(snow, root, size), paints.PEARL, 1)
    painter.solid(
        [
            oval(at, size, tone=0.8)
            for at, size in ((-22 - 12j, 8), (-30 - 1j, 10), (-14 + 1j, 9), (-1 + 4j, 5))
        ],
        paints.PEARL,
        4,
    )


def thin_ice(painter: SpritePainter) -> None:
    """Paint a fish that leaps from a hole in the ice."""
    cracks = [
        line(
            [heading(turn) * 10, complex(heading(turn).real * 42, heading(turn).imag * 15)], 2, 0.4, tone=0.2
        )
        for turn in (10, 60, 130, 175)
    ]
    painter.flat([*cracks, oval(0, 27, 9, 0.08), line(ring(0, 16, 4.5), 1, tone=0.45)], paints.ICE)
    painter.solid([*crystal(-26 - 2j, -24, 22, 10), *crystal(26 - 2j, 22, 26, 10)], paints.ICE, 1)
    fish = [fill("-20 0, -38 -13, -32 0, -38 13", 0.5), fill("8 -10, -6 -22, -12 -6", 0.45)]
    fish += [fill("28 0, 16 -20 -10 -14 -24 0, -10 14 16 20 28 0", 0.62), oval(18 - 3j, 2.2, tone=0.02)]
    painter.solid(place(fish, 2 - 48j, heading(-58)), paints.FIRE, 4)
    painter.flat([oval(at, 2.2, tone=0.9) for at in (-22 - 38j, 16 - 26j, 24 - 40j)], paints.ICE)


def diamond_crown(painter: SpritePainter) -> None:
    painter.solid([fill("-38 2, -42 -8 -36 -16, 0 -22 36 -16, 42 -8 38 2, 0 8 -38 2", 0.42)], paints.RUBY, 5)
    half = [
        fill("0 -14, 26 -14, 35 -54, 22 -38, 16 -60, 7 -42, 0 -56", 0.64),
        oval(35 - 56j, 3.6, tone=0.85),
        oval(16 - 62j, 3.6, tone=0.85),
    ]
    painter.solid([*mirrored(half), box(-28, -21, 28, -11, 0.5)], paints.GOLD, 3)
    painter.glow(-70j, 12, (200, 240, 255))
    painter.solid([*place(_DIAMOND, -68j, 13), *place(_DIAMOND, -30j, 8)], paints.ICE, 1)


# Each has the name of its stage.
LANDMARKS = (
    ember,
    vein,
    blasting,
    slag_heap,
    shooting_stars,
    moonrise,
    constellation,
    meteor,
    hailstorm,
    avalanche,
    thin_ice,
    diamond_crown,
)
