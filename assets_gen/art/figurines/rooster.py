"""Draws the rooster: a diamond breast, a ruby comb, and every other stone in his tail."""

from .builder import FigurineBuilder, oval
from .faces import EyeStyle, eye
from .palette import DIAMOND, EMERALD, FIRE_OPAL, GILT, JADE, RUBY, SAPPHIRE, TOPAZ
from .shared_parts import sweat_or_crack


def build(fig: FigurineBuilder) -> None:
    with fig.at(-3, 0), fig.drooping((12, 66), 0.3):
        fig.limb(SAPPHIRE, "14 70, 34 58 42 68 36 84", 5, 9, 1)
        fig.limb(JADE, "14 67, 30 42 48 50 44 72", 5, 10, 1)
        fig.limb(SAPPHIRE, "12 66, 20 28 44 30 46 52", 5, 10, 1)
        fig.limb(EMERALD, "10 64, 10 24 30 14 42 31", 5, 10, 1)
    for x in (-9, 5):
        with fig.at(x, 0):
            fig.limb(GILT, "1 78, 0 90", 3.6, 2.8)
            fig.limb(GILT, "-7 92, 0 88 5 92", 1.6, 3.4, 1.6)
    fig.stone(DIAMOND, "-14 46, 2 54, 15 52, 21 62, 17 74, 7 81, -6 82, -19 76, -26 64, -24 52")
    with fig.turned((0, 64), fig.pose.droop * 0.5 - fig.pose.gape * 1.4):
        fig.stone(FIRE_OPAL, "-8 62, 0 58, 12 60, 24 63, 17 68, 19 71, 10 74, -2 73", roundness=0.5)
    with fig.head((-12, 52)):
        fig.stone(
            TOPAZ, "-24 36, -2 34, 4 46, 7 57, -1 55, -4 63, -10 57, -16 65, -20 57, -28 60", roundness=0
        )
        with fig.drooping((-12, 24), 0.6):
            for line in ("-8 25, 3 20", "-10 23, -3 12", "-14 22, -13 9", "-18 23, -23 13"):
                fig.limb(RUBY, line, 6, 9, 7, shadow=0.3)
        fig.stone(DIAMOND, oval(-14, 34, 15, 14.5), contrast=0.75)
        fig.inlay(RUBY, oval(-25, 37, 7, 9, 12))
        fig.stone(RUBY, "-23 41, -18 48, -19 55, -23 56, -25 49")
        fig.stone(RUBY, "-27 40, -23 48, -25 55, -30 55, -31 48")
        with fig.turned((-25, 37), -fig.pose.gape):
            fig.stone(TOPAZ, "-23 37, -38 38, -33 42, -24 43", roundness=0.4, contrast=0.7)
        with fig.turned((-25, 37), fig.pose.gape * 0.4):
            fig.stone(TOPAZ, "-26 30, -34 32, -41 38, -23 38", roundness=0.3, contrast=0.7)
        eye(fig, EyeStyle(TOPAZ, 5.2, lid=0.3, frown=0.2), -16, 32)
        sweat_or_crack(fig, 0, 22)
        fig.glint(-15, 11, 7)
    fig.glint(-23, 60, 6)
    fig.glint(19, 30, 6)
