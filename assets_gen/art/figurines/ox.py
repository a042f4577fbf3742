"""Draws the ox: a boulder of garnet, with wide horns and a ring through its nose."""

from assets_gen.art.pen import arc

from .builder import FigurineBuilder, oval, symmetric_shape
from .faces import EyeStyle, eyes, mouth
from .palette import CREAM, GARNET, GILT, HONEY, INK, PEACH
from .shared_parts import arms, sweat_or_crack

_PLANTED = "0 0, 2 10 -12 24"


def build(fig: FigurineBuilder) -> None:
    with fig.drooping((24, 84), 0.3):
        fig.limb(GARNET, "24 85, 38 86 39 74", 3.4, 2.6)
        fig.stone(HONEY, "39 64, 43 72, 39 78, 35 72")
    fig.stone(GARNET, symmetric_shape("0 44, 19 47, 30 59, 29 77, 20 90, 0 92"))
    fig.stone(PEACH, oval(0, 76, 12, 15), shadow=0.2)
    for _ in fig.sides():
        with fig.at(22, 86, 24):
            fig.stone(GARNET, oval(0, 0, 8, 6.8, 7))
            fig.inlay(GILT, "-9 1, -1.2 0, 0 -6, 1.2 0, 9 1, 9 -9, -9 -9")
    arms(fig, GARNET, GILT, (22, 63), 11.5, calm_arms=(_PLANTED, _PLANTED))
    with fig.head():
        for _ in fig.sides():
            with fig.drooping((18, 33), 0.8):
                fig.stone(GARNET, "17 30, 27 28, 38 34, 28 40, 18 38")
                fig.inlay(PEACH, "22 33, 28 31.5, 35 34.3, 28 37")
            fig.limb(CREAM, "12 24, 30 26 39 20 33 8", 10, 7.5, 1)
            fig.inlay(GILT, fig.stripe("22 16, 22 32", 2.6))
        fig.stone(GARNET, symmetric_shape("0 17, 12 18, 20 26, 21 40, 17 54, 9 61, 0 62"), contrast=0.8)
        fig.stone(HONEY, "-9 17, 0 13, 9 17, 7 25, 3 22, 0 28, -3 22, -7 25", roundness=0)
        eyes(fig, EyeStyle(HONEY, 4.4, lid=0.6, frown=0.5), 10.5, 35)
        fig.stone(PEACH, symmetric_shape("0 42, 12 43, 19 51, 16 62, 0 66"), contrast=0.7)
        mouth(fig, 0, 59.5, 6.5)
        for x in (-6.5, 6.5):
            fig.fill(INK, oval(x, 48.5, 2.8, 2.3, 12))
        fig.limb(GILT, arc((0, 51), 5, 60, 300), 2.8, 2.8, shadow=0.3)
        sweat_or_crack(fig, 15, 25)
        fig.glint(-15, 23, 7)
    fig.glint(-24, 56, 7)
