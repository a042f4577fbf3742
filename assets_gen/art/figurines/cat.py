"""Draws the cat: aquamarine, wide awake at last, with a bell to keep it so."""

from .builder import FigurineBuilder, oval, symmetric_shape
from .faces import EyeStyle, eyes, mouth, nose, whiskers
from .palette import AQUAMARINE, DIAMOND, GILT, ROSE_QUARTZ, RUBY, SPINEL, TOPAZ
from .shared_parts import arms, feet, sweat_or_crack


def build(fig: FigurineBuilder) -> None:
    with fig.drooping((14, 86), 0.25):
        fig.limb(AQUAMARINE, "12 86, 34 90 39 78 33 71, 28 65 32 59 38 60", 6, 7, 6.5)
        fig.inlay(DIAMOND, oval(38, 59, 6.5))
    fig.stone(AQUAMARINE, symmetric_shape("0 54, 10 57, 16 69, 19 82, 13 91, 0 92"))
    fig.stone(DIAMOND, oval(0, 76, 8, 13), shadow=0.2)
    feet(fig, DIAMOND, SPINEL, x=14)
    arms(fig, AQUAMARINE, DIAMOND, (12, 68), 7.5)
    with fig.at(0, fig.pose.sink):
        fig.limb(RUBY, "-12 60, 0 68 12 60", 4.4, 4.4)
        fig.stone(GILT, oval(0, 69, 4.6, corners=6))
        fig.line(GILT[0], "0 69.5, 0 73", 1.6, 0.8)
    with fig.head():
        for _ in fig.sides():
            with fig.drooping((15, 28), 0.8):
                fig.stone(AQUAMARINE, "5 23, 13 13, 24 6, 26 19, 24 33", roundness=0.2)
                fig.stone(ROSE_QUARTZ, "11 23, 22 11.5, 22.5 28", roundness=0.2, shadow=0.2)
        fig.stone(AQUAMARINE, symmetric_shape("0 19, 12 21, 22 29, 27 44, 21 55, 11 60, 0 62"), contrast=0.92)
        fig.inlay(DIAMOND, "0 33, 2 44 8 47, 16 51 17 58 12 66, 0 66", mirrored=True)
        eyes(fig, EyeStyle(TOPAZ, 5.5, pupil=0.36, winks=True), 11.5, 40)
        mouth(fig, 0, 52, 5.4, lip=True)
        nose(fig, SPINEL, 0, 47.8, 2.6)
        for _ in fig.sides():
            whiskers(fig, 17, 50, 18)
        sweat_or_crack(fig, 17, 27)
        fig.glint(-20, 31)
