"""Draws the dog: honey topaz, tongue out, in a neckerchief with diagonal stripes."""

from .builder import FigurineBuilder, oval, symmetric_shape
from .enums import Feeling
from .faces import EyeStyle, eyes, mouth, nose
from .palette import CARNELIAN, GILT, HONEY, ONYX, OPAL, RUBY, SPINEL
from .shared_parts import arms, feet, sweat_or_crack


def build(fig: FigurineBuilder) -> None:
    with fig.drooping((17, 84), 0.7):
        fig.limb(HONEY, "15 84, 33 84 35 64", 6, 9, 2)
        fig.inlay(OPAL, "26 72, 32 73, 34 70, 44 74, 44 56, 26 56")
    fig.stone(HONEY, symmetric_shape("0 54, 12 57, 19 69, 21 82, 14 91, 0 92"))
    fig.stone(OPAL, oval(0, 79, 9, 11.5), shadow=0.2)
    feet(fig, OPAL, CARNELIAN)
    arms(fig, HONEY, OPAL, (14, 68), 8.5)
    fig.stone(RUBY, "-16 58, 0 58, 16 58, 11 69, 0 77, -11 69", roundness=0.3)
    fig.inlay(GILT, *(fig.stripe([(x, 80), (x + 22, 58)], 1.8) for x in (-27, -19, -11)))
    with fig.head():
        fig.stone(HONEY, symmetric_shape("0 14, 12 16, 20 25, 23 40, 20 53, 11 60, 0 62"), contrast=0.92)
        fig.inlay(OPAL, symmetric_shape("0 12, 2.5 16, 3 32, 8 44, 0 50"))
        for _ in fig.sides():
            with fig.drooping((16, 18), 0.3), fig.turned((16, 18), -fig.pose.gape * 0.7):
                fig.stone(CARNELIAN, "12 16, 22 14, 31 22, 36 38, 33 51, 26 51, 21 38, 19 25")
        eyes(fig, EyeStyle(CARNELIAN, 4.8, winks=True), 10.5, 34)
        fig.stone(OPAL, symmetric_shape("0 39, 8 41, 14 50, 11 60, 0 63"), contrast=0.7, shadow=0.3)
        if fig.feeling is Feeling.CALM:
            fig.stone(SPINEL, symmetric_shape("0 53, 4 55, 4.6 63, 0 67.5"), contrast=0.6)
            fig.line(SPINEL[1], "0 55, 0 62", 0.8)
        mouth(fig, 0, 52.5, 7.5, lip=True)
        nose(fig, ONYX, 0, 45, 5.4)
        sweat_or_crack(fig, 14, 22)
        fig.glint(-27, 22)
