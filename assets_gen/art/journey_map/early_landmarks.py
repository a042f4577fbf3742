"""Paints the landmarks of the challenges in the first three halls. Each stands on the origin."""

from assets_gen.art.halls.shapes import (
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
from .painter import STARLIGHT, SpritePainter, sparkle

_HEART = [fill("0 1, -1.6 -0.1 -0.8 -1.3 0 -0.5, 0.8 -1.3 1.6 -0.1 0 1", 0.52)]


# The cave


def ruby_tide(painter: SpritePainter) -> None:
    """Paint an open scallop with a ruby in it."""
    ribs = [heading(lean) for lean in (-162, -18, -138, -42, -114, -66, -90)]
    for rib in ribs:
        lobe = [line([-8j, -8j + rib * 36], 4, 17, tone=0.62), oval(-8j + rib * 37, 8.5, tone=0.68)]
        painter.solid(place(lobe, -6j), paints.PEARL, 3)
    painter.solid([fill("-38 -12, -30 10 30 10 38 -12", 0.5), oval(-12j, 38, 8, 0.8)], paints.PEARL, 3)
    painter.glow(-28j, 16, (255, 60, 90))
    painter.solid(place(_HEART, -27j, 19), paints.RUBY, 4)


def stairs(painter: SpritePainter) -> None:
    painter.solid(
        [box(16, -78, 30, -40, 0.6), line([23 - 76j, 23 - 42j], 2, tone=0.35), box(12, -84, 34, -77, 0.72)],
        paints.PEARL,
    )
    for step in range(4):
        left, top = -36 + 14 * step, -10 - 11 * step
        painter.solid(
            [box(left, top, 36, top + 12, 0.45), box(left, top - 2, 36, top + 2, 0.8)], paints.PEARL, 1, 0.08
        )
    painter.solid(
        [blade(30 + 2j, -34j, 7, 0.5, -8), blade(24 + 2j, -20j, 6, 0.62, -9)], paints.TURQUOISE, 1.5
    )


def low_roof(painter: SpritePainter) -> None:
    """Paint a dolmen."""
    painter.solid(
        [fill("-30 2, -27 -32, -12 -32, -13 3", 0.5), fill("13 3, 12 -32, 28 -32, 31 1", 0.42)],
        paints.GRANITE,
        4,
        0.1,
    )
    painter.solid(
        [fill("-42 -32, -36 -50, -8 -58, 30 -54, 42 -40, 36 -28, -30 -26", 0.58)], paints.GRANITE, 5, 0.1
    )
    painter.solid(
        [blade(at, heading(lean) * 17, 6, 0.6) for at in (-16 - 55j,) for lean in (-130, -90, -50)],
        paints.CORAL,
        1.5,
    )
    painter.solid([oval(-7j, 7, tone=0.7)], paints.PEARL, 3)


def crossing(painter: SpritePainter) -> None:
    """Paint an anchor."""
    half = [
        line("0 -4, 16 -4 26 -14 29 -28", 8, 6, tone=0.6),
        fill("20 -24, 32 -40, 37 -20", 0.68),
        box(0, -61, 19, -54, 0.68),
    ]
    anchor = [*mirrored(half), box(-4, -68, 4, 0, 0.62), line(ring(-75j, 8, 8), 4.5, tone=0.68)]
    painter.solid(place(anchor, -3, heading(10)), paints.GOLD, 2, 0.06)


# The desert


def dominoes(painter: SpritePainter) -> None:
    for root, lean, pips in ((30, 0, 2), (5 + 2j, 13, 3), (-26 + 4j, 30, 1)):
        dots = [
            oval(complex(4.5 * (pip - (pips - 1) / 2), y + 5 * (pip - (pips - 1) / 2)), 2.3, tone=0.1)
            for pip in range(pips)
            for y in (-42, -14)
        ]
        tile = [box(-11, -56, 11, 0, 0.86), box(-8, -29, 8, -27.5, 0.2), *dots]
        painter.solid(place(tile, root, heading(lean)), paints.SAND, 1.5)


def pyramid(painter: SpritePainter) -> None:
    faces = [fill("-42 -2, 0 -70, 12 7", 0.78), fill("12 7, 0 -70, 42 -6", 0.36)]
    faces += [
        line([-70j + (-42 + 68j) * t, -70j + (12 + 77j) * t, -70j + (42 + 64j) * t], 1, tone=0.3)
        for t in (0.42, 0.56, 0.7, 0.85)
    ]
    painter.solid([*faces, fill("-18 2, -15 -13, -7 -12, -7 4", 0.08)], paints.SAND, 1.5, 0.05)
    painter.glow(-64j, 10, STARLIGHT)
    painter.solid([fill("-12 -51, 0 -70, 3 -48", 0.9), fill("3 -48, 0 -70, 12 -52", 0.55)], paints.GOLD, 1)


def three_wishes(painter: SpritePainter) -> None:
    """Paint a lamp, with three stars in its smoke."""
    painter.flat(
        [line("39 -44, 50 -60 20 -60 14 -72, 8 -84 -16 -76 -22 -82", 2, 11, 3, tone=0.8)],
        paints.TURQUOISE,
        0.6,
    )
    lamp = [line(ring(-29 - 27j, 9, 11), 4, tone=0.55), fill("-15 1, -5 -12, 5 -12, 15 1", 0.5)]
    lamp += [line("10 -20, 28 -20 32 -34 40 -41", 16, 8, 5, tone=0.6), oval(-22j, 25, 14, 0.6)]
    lamp += [fill(ring(-33j, 12, 10, 180, 360), 0.72), oval(-46j, 3.5, tone=0.8)]
    painter.solid(lamp, paints.GOLD, 4)
    painter.solid([oval(-21j, 5, tone=0.5)], paints.RUBY, 2)
    painter.flat([sparkle(at, 8) for at in (30 - 66j, 6 - 80j, -20 - 70j)], paints.GOLD)


def hourglass(painter: SpritePainter) -> None:
    glass = fill("0 -72, 19 -72, 20 -50 4 -46 3 -39, 4 -32 20 -28 19 -6, 0 -6", 0.8)
    painter.flat(mirrored([glass]), paints.TURQUOISE, 0.55)
    painter.flat(
        [fill("-14 -56, 14 -56, 0 -39", 0.85), box(-1, -40, 1, -8, 0.85), fill("-18 -6, 0 -23, 18 -6", 0.8)],
        paints.SAND,
    )
    frame = [*mirrored([box(22, -72, 26, -4, 0.5)]), box(-30, -79, 30, -71, 0.66), box(-30, -7, 30, 2, 0.6)]
    painter.solid(frame, paints.GOLD, 1.5)


# The grove


def fireflies(painter: SpritePainter) -> None:
    """Paint a paper lantern on a cane."""
    painter.solid(
        [line("26 2, 30 -60 24 -92 -8 -82", 6, 3, tone=0.6), box(-8, -82, -7, -66, 0.5)], paints.STRAW, 1.5
    )
    painter.glow(-7 - 46j, 20, STARLIGHT, 0.7)
    ribs = [line(ring(-7 - 46j, across, 19), 0.9, tone=0.6) for across in (6, 13)]
    painter.solid([oval(-7 - 46j, 19, 20, 0.86), *ribs], paints.GOLD, 6)
    painter.solid(
        [box(-15, -69, 1, -64, 0.45), box(-15, -28, 1, -23, 0.45), blade(-7 - 23j, 15j, 5, 0.5)],
        paints.RUBY,
        1,
    )
    for at in (-34 - 70j, 42 - 44j, 12 - 16j):
        painter.glow(at, 4, (230, 255, 140), 1)


def bamboo_shoots(painter: SpritePainter) -> None:
    for root, size in ((2 - 4j, 1.15), (-23 + 3j, 0.7), (25 + 4j, 0.8)):
        painter.solid(
            place([blade(-52j, heading(lean) * 20, 6, 0.72) for lean in (-122, -58, -90)], root, size),
            paints.LEAF,
            1,
        )
        for tier, side in enumerate((1, -1, 1, -1)):
            half, foot = 7 + 3 * tier, -39 + 13 * tier
            husk = fill(
                [
                    complex(-half, foot),
                    complex(side * (half - 4), foot - 25),
                    complex(half, foot),
                    foot * 1j + 3j,
                ],
                0.8 - 0.1 * tier,
            )
            painter.solid(place([husk], root, size), paints.STRAW, 2, 0.06)


def spell(painter: SpritePainter) -> None:
    """Paint an open book under a magic star."""
    painter.solid(
        [fill("-18 2, -6 -20, 6 -20, 18 2", 0.45), fill("-38 -36, 38 -36, 40 -17, 0 -13, -40 -17", 0.36)],
        paints.WOOD,
        2,
    )
    words = [line(f"6 {y}, 18 {y - 5} 29 {y - 2}", 1.1, tone=0.35) for y in (-33, -28, -23)]
    painter.solid(
        mirrored([fill("0 -38, 16 -48 33 -42, 36 -21, 16 -25 0 -17", 0.9), *words]), paints.STRAW, 1.5
    )
    painter.glow(-68j, 15, (255, 150, 255), 0.8)
    painter.solid([sparkle(-68j, 19, 0.72, 5, 0.48)], paints.CORAL, 3)
    painter.flat([sparkle(-27 - 60j, 6), sparkle(26 - 78j, 7), sparkle(28 - 54j, 4)], paints.GOLD)


def clean_sweep(painter: SpritePainter) -> None:
    """Paint a broom and its heap of leaves."""
    at, lean = -8 + 2j, heading(20)
    painter.solid(place([box(-2.6, -88, 2.6, -30, 0.62)], at, lean), paints.WOOD, 1.5)
    twigs = [line([complex(x / 4, -34), complex(x, -2)], 1, tone=0.35) for x in range(-14, 15, 7)]
    painter.solid(
        place([fill("-6 -38, 6 -38, 16 -22 21 0, 0 4 -21 0, -16 -22 -6 -38", 0.72), *twigs], at, lean),
        paints.STRAW,
        3,
    )
    painter.solid(place([box(-8, -36, 8, -30, 0.5)], at, lean), paints.RUBY, 1)
    for root, turn in ((14 + 4j, -20), (22 + 6j, -70), (38 + 4j, -150), (30 - 18j, -40)):
        painter.solid([blade(root, heading(turn) * 18, 8, 0.62)], paints.FIRE, 1.5)


# Each has the name of its stage.
LANDMARKS = (
    ruby_tide,
    stairs,
    low_roof,
    crossing,
    dominoes,
    pyramid,
    three_wishes,
    hourglass,
    fireflies,
    bamboo_shoots,
    spell,
    clean_sweep,
)
