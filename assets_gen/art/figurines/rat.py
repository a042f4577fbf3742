"""Draws the rat: amethyst, sharp-nosed, and wearing the crown that it won by a trick."""

from .builder import FigurineBuilder, oval
from .faces import INCISORS, EyeStyle, eye, mouth, whiskers
from .palette import AMETHYST, GILT, MOONSTONE, OPAL, ROSE_QUARTZ, RUBY, SPINEL
from .poses import CLASPED
from .shared_parts import arms, sweat_or_crack


def build(fig: FigurineBuilder) -> None:
    with fig.drooping((14, 86), 0.2):
        fig.limb(ROSE_QUARTZ, "14 86, 44 94 44 72 35 66, 28 61 32 50 40 51", 5, 3.2, 1.2)
    with fig.drooping((4, 56), 0.1):
        fig.stone(RUBY, "-8 56, 14 55, 25 68, 31 86, 20 84, -16 86, -24 86, -19 69", roundness=0.4)
    fig.stone(AMETHYST, "3 52, 14 57, 21 70, 22 83, 14 91, 0 92, -13 89, -16 76, -10 60")
    fig.stone(MOONSTONE, oval(-2, 78, 9, 12), shadow=0.2)
    for x in (-12, 12):
        fig.stone(ROSE_QUARTZ, oval(x, 90, 7.5, 3.4, 6))
    with fig.at(2, 0):
        arms(fig, AMETHYST, ROSE_QUARTZ, (12, 67), 7, calm_arms=(CLASPED, CLASPED))
    with fig.head():
        for side, x, y, size in ((-1, -17, 22, 11.5), (1, 21, 24, 13.5)):
            with fig.drooping((x / 2, 36), side * 0.5):
                fig.stone(AMETHYST, oval(x, y, size))
                fig.stone(ROSE_QUARTZ, oval(x - side, y + 1, size * 0.66), shadow=0.2)
        face = "0 24, 12 27, 20 38, 19 51, 8 60, -8 61, -22 57, -34 50, -23 41, -13 29"
        fig.stone(AMETHYST, face, roundness=0.7, contrast=0.92)
        fig.inlay(OPAL, "-36 50, -14 46 2 50 10 62, -30 64")
        with fig.at(1, 25, 6 + fig.pose.droop * 0.5):
            fig.stone(GILT, "-8 2, -11 -11, -4.5 -6, 0 -14, 4.5 -6, 11 -11, 8 2", roundness=0)
            fig.stone(RUBY, oval(0, -3, 2.4, 3, 4), roundness=0)
            fig.glint(0, -13, 7)
        style = EyeStyle(RUBY, 4.8, lid=0.6, frown=0.55)
        eye(fig, style._replace(size=4.2), -13.5, 39, -1, width=0.8)
        eye(fig, style, 3, 41)
        mouth(fig, -14, 54, 7, teeth=INCISORS)
        whiskers(fig, 2, 52, 24)
        with fig.at(0, 0, scale=(-1, 1)):
            whiskers(fig, 29, 48, 13)
        fig.stone(SPINEL, oval(-33, 49, 4, 3.6, 6))
        sweat_or_crack(fig, 14, 32)
