"""Draws the pig: rose quartz, half asleep, with a lucky coin."""

from .builder import FigurineBuilder, oval, symmetric_shape
from .enums import Feeling
from .faces import EyeStyle, eyes, mouth
from .palette import CARNELIAN, GILT, ROSE_QUARTZ, SPINEL
from .shared_parts import arms, sweat_or_crack


def build(fig: FigurineBuilder) -> None:
    with fig.drooping((22, 80), 0.3):
        fig.limb(ROSE_QUARTZ, "22 81, 34 86 44 80 41 72, 39 66 31 68 32 73, 33 77 37 76 37 73", 4.4, 3.6, 2.2)
    fig.stone(ROSE_QUARTZ, symmetric_shape("0 54, 15 56, 25 66, 27 79, 19 90, 0 92"))
    fig.stone(GILT, oval(0, 77, 8.5))
    fig.fill(GILT[0], "-2.2 74.8, 2.2 74.8, 2.2 79.2, -2.2 79.2")
    for _ in fig.sides():
        with fig.at(18, 87, 25):
            fig.stone(ROSE_QUARTZ, oval(0, 0, 7, 6.6, 7))
            fig.inlay(SPINEL, "-8 0, -1.2 -1, 0 -6, 1.2 -1, 8 0, 8 -9, -8 -9")
    arms(fig, ROSE_QUARTZ, SPINEL, (18, 67), 9)
    fig.glint(-4, 72, 6)
    with fig.head():
        fig.stone(
            ROSE_QUARTZ, symmetric_shape("0 18, 13 20, 23 28, 29 42, 26 55, 14 63, 0 65"), contrast=0.92
        )
        fig.inlay(SPINEL, oval(20, 49, 4.5, 3, 12), mirrored=True)
        for _ in fig.sides():
            with fig.drooping((17, 23), 0.8):
                fig.stone(ROSE_QUARTZ, "9 22, 15 12, 25 8, 31 14, 30 25, 24 32", roundness=0.6)
                fig.inlay(SPINEL, "14 22, 22 13, 29 18, 24 29")
                fig.stone(ROSE_QUARTZ, "17 11, 26 7.5, 34 12, 37 24, 27 19", roundness=0.5)
        eyes(fig, EyeStyle(CARNELIAN, 4.5, lid=0.95, frown=-0.2), 13, 37)
        mouth(fig, 0, 57, 5.5)
        fig.stone(ROSE_QUARTZ, oval(0, 46, 11.5, 8.2), contrast=0.6)
        for x in (-4.2, 4.2):
            fig.fill(SPINEL[0], oval(x, 46, 2, 3.2, 12))
        sweat_or_crack(fig, 17, 28)
        fig.glint(-23, 35)
    if fig.feeling is Feeling.CALM:
        for x, y, size in ((-38, 44, 2.4), (-43, 34, 3.4)):
            with fig.at(x, y, -12, (size, size)):
                fig.line(GILT[4], "-1 -1, 1 -1, -1 1, 1 1", 0.5)
