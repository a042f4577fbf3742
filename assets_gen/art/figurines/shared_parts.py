"""Draws what the figurines have in common: a plinth, a sitting body's limbs, and the symbols of a feeling."""

from assets_gen.art.metal_shading import GOLD
from assets_gen.art.pen import Point, path, star
from assets_gen.art.pixels import WHITE, Ramp

from .builder import FigurineBuilder, oval
from .enums import Feeling
from .palette import AQUAMARINE, DIAMOND, INK, RUBY, TOPAZ


def plinth(fig: FigurineBuilder) -> None:
    top = oval(0, 90.5, 31, 4.6, 16)
    front = top[4:13]
    for (x0, y0), (x1, y1), tone in zip(front, front[1:], (1, 3, 2, 3, 4, 5, 6, 3), strict=False):
        fig.fill(GOLD[tone], [(x0, y0), (x1, y1), (x1 * 1.05, y1 + 4.8), (x0 * 1.05, y0 + 4.8)])
    fig.line(GOLD[1], [(x * 1.04, y + 4.4) for x, y in front], 0.8)
    fig.dome(GOLD[1:], top)
    fig.line(GOLD[5], front, 0.8)
    fig.stone(RUBY, oval(0, 97.2, 3.4, 2.4, 4), roundness=0)


def arm_lines(fig: FigurineBuilder, calm_arms: tuple[str, str] | None) -> tuple[str, str]:
    """Return the paths of both arms: the pose's, or the animal's own `calm_arms` when it is calm."""
    return calm_arms if calm_arms and fig.feeling is Feeling.CALM else fig.pose.arms


def arms(
    fig: FigurineBuilder,
    ramp: Ramp,
    paws: Ramp,
    shoulder: Point,
    width: float,
    calm_arms: tuple[str, str] | None = None,
) -> None:
    for _, line in zip(fig.sides(), arm_lines(fig, calm_arms), strict=True):
        with fig.at(*shoulder):
            fig.limb(ramp, line, width * 1.05, width, width * 1.1)
            fig.inlay(paws, oval(*path(line)[-1], width * 0.62, corners=12))


def feet(fig: FigurineBuilder, ramp: Ramp, pads: Ramp, x: float = 15) -> None:
    """Draw both feet stuck out in front, with their soles showing."""
    for _ in fig.sides():
        with fig.at(x, 86.5, 22):
            fig.stone(ramp, oval(0, 0, 6.8, 7.4, 7))
            toes = [oval(toe, abs(toe) * 0.45 - 4, 1.3) for toe in (-3.2, 0, 3.2)]
            fig.inlay(pads, oval(0, 1.8, 3.2, 2.8, 12), *toes)


def sweat_or_crack(fig: FigurineBuilder, x: float, y: float) -> None:
    """Draw a drop of sweat on a worried head, or a crack in a beaten one, at its upper right."""
    with fig.at(x, y):
        if fig.feeling is Feeling.WORRIED:
            fig.stone(AQUAMARINE, "4 -6, 7.4 .5, 8.2 4.6, 4 8.4, -.2 4.6, .6 .5")
            fig.fill(WHITE, oval(2.4, 3.4, 1, 1.7))
        if fig.feeling is Feeling.BEATEN:
            for colour, aside in ((WHITE, 0.7), (INK, 0)):
                with fig.at(aside, aside / 2):
                    fig.line(colour, "-5 -8, -9 -4, -7 -1.5, -13 0, -13.5 3.5", 1.4)
                    fig.line(colour, "-13.5 3.5, -17 6", 1.2, 0.3)
                    fig.line(colour, "-9 -4, -14 -5, -18 -2", 0.8)
                    fig.line(colour, "-7 -1.5, -2 -.5, 1 3.5", 0.8)


def feeling_symbols(fig: FigurineBuilder) -> None:
    """Draw the stars and splinters that fly about the figure."""
    match fig.feeling:
        case Feeling.CONFIDENT:
            fig.stone(TOPAZ, star((-40, 12), 8, 2.2, 4), roundness=0, shadow=0)
            fig.glint(-40, 12, 7)
        case Feeling.HIT:
            fig.stone(RUBY, star((-34, 16), 13, 6, 7), roundness=0, shadow=0)
            fig.inlay(TOPAZ, star((-34, 16), 9, 4, 7))
            fig.glint(-34, 16, 9)
            for x, y, turn in ((-43, 38, 70), (-17, 6, 20), (-44, 56, 50)):
                with fig.at(x, y, turn):
                    fig.stone(DIAMOND, "0 -4, 2 1, 0 3.4, -1.8 0", roundness=0, shadow=0)
        case Feeling.WINNING:
            for x, y, size in ((-40, 11, 7), (42, 9, 5.5), (-42, 80, 4.5), (43, 30, 4), (-26, 5, 3.4)):
                fig.stone(TOPAZ, star((x, y), size, size * 0.46, 5), roundness=0, shadow=0)
                fig.glint(x - 1, y, size * 0.7)
