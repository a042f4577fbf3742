"""What the figurines have in common: a plinth, a sitting body's limbs, and the signs of a feeling."""

from assets_gen.art.metal import GOLD
from assets_gen.art.pen import Point, path, star
from assets_gen.art.pixels import WHITE, Ramp

from .carver import Carver, oval
from .names import Feeling
from .stones import AQUAMARINE, DIAMOND, INK, RUBY, TOPAZ


def plinth(c: Carver) -> None:
    top = oval(0, 90.5, 31, 4.6, 16)
    front = top[4:13]
    for (x0, y0), (x1, y1), tone in zip(front, front[1:], (1, 3, 2, 3, 4, 5, 6, 3), strict=False):
        c.fill(GOLD[tone], [(x0, y0), (x1, y1), (x1 * 1.05, y1 + 4.8), (x0 * 1.05, y0 + 4.8)])
    c.line(GOLD[1], [(x * 1.04, y + 4.4) for x, y in front], 0.8)
    c.dome(GOLD[1:], top)
    c.line(GOLD[5], front, 0.8)
    c.stone(RUBY, oval(0, 97.2, 3.4, 2.4, 4), roundness=0)


def arm_lines(c: Carver, habit: tuple[str, str] | None) -> tuple[str, str]:
    """An animal's `habit` is what it does with its arms when it is calm."""
    return habit if habit and c.feeling is Feeling.CALM else c.pose.arms


def arms(
    c: Carver, ramp: Ramp, paws: Ramp, shoulder: Point, width: float, habit: tuple[str, str] | None = None
) -> None:
    for _, line in zip(c.sides(), arm_lines(c, habit), strict=True):
        with c.at(*shoulder):
            c.limb(ramp, line, width * 1.05, width, width * 1.1)
            c.inlay(paws, oval(*path(line)[-1], width * 0.62, corners=12))


def feet(c: Carver, ramp: Ramp, pads: Ramp, x: float = 15) -> None:
    """Stuck out in front, soles showing."""
    for _ in c.sides():
        with c.at(x, 86.5, 22):
            c.stone(ramp, oval(0, 0, 6.8, 7.4, 7))
            toes = [oval(toe, abs(toe) * 0.45 - 4, 1.3) for toe in (-3.2, 0, 3.2)]
            c.inlay(pads, oval(0, 1.8, 3.2, 2.8, 12), *toes)


def sweat_or_crack(c: Carver, x: float, y: float) -> None:
    """What shows on the head, at its upper right: a drop of sweat, or a crack."""
    with c.at(x, y):
        if c.feeling is Feeling.WORRIED:
            c.stone(AQUAMARINE, "4 -6, 7.4 .5, 8.2 4.6, 4 8.4, -.2 4.6, .6 .5")
            c.fill(WHITE, oval(2.4, 3.4, 1, 1.7))
        if c.feeling is Feeling.BEATEN:
            for colour, aside in ((WHITE, 0.7), (INK, 0)):
                with c.at(aside, aside / 2):
                    c.line(colour, "-5 -8, -9 -4, -7 -1.5, -13 0, -13.5 3.5", 1.4)
                    c.line(colour, "-13.5 3.5, -17 6", 1.2, 0.3)
                    c.line(colour, "-9 -4, -14 -5, -18 -2", 0.8)
                    c.line(colour, "-7 -1.5, -2 -.5, 1 3.5", 0.8)


def flying_signs(c: Carver) -> None:
    """What flies about the figure."""
    match c.feeling:
        case Feeling.CONFIDENT:
            c.stone(TOPAZ, star((-40, 12), 8, 2.2, 4), roundness=0, shadow=0)
            c.glint(-40, 12, 7)
        case Feeling.HIT:
            c.stone(RUBY, star((-34, 16), 13, 6, 7), roundness=0, shadow=0)
            c.inlay(TOPAZ, star((-34, 16), 9, 4, 7))
            c.glint(-34, 16, 9)
            for x, y, turn in ((-43, 38, 70), (-17, 6, 20), (-44, 56, 50)):
                with c.at(x, y, turn):
                    c.stone(DIAMOND, "0 -4, 2 1, 0 3.4, -1.8 0", roundness=0, shadow=0)
        case Feeling.WINNING:
            for x, y, size in ((-40, 11, 7), (42, 9, 5.5), (-42, 80, 4.5), (43, 30, 4), (-26, 5, 3.4)):
                c.stone(TOPAZ, star((x, y), size, size * 0.46, 5), roundness=0, shadow=0)
                c.glint(x - 1, y, size * 0.7)
