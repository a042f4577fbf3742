"""Draws the rabbit: moonstone, with the moon that it came from at its back."""

from assets_gen.art.pen import arc

from .builder import FigurineBuilder, oval, symmetric_shape
from .faces import INCISORS, EyeStyle, eyes, mouth, nose
from .palette import GILT, MOONSTONE, OPAL, ROSE_QUARTZ, SPINEL, TOPAZ
from .shared_parts import arms, feet, sweat_or_crack


def build(fig: FigurineBuilder) -> None:
    fig.limb(TOPAZ, arc((0, 54), 33, 38, 292), 0.5, 10, 14, 12, 8, 0.5)
    fig.stone(MOONSTONE, symmetric_shape("0 60, 11 62, 17 72, 18 83, 12 91, 0 92"))
    feet(fig, MOONSTONE, SPINEL, x=13)
    arms(fig, MOONSTONE, OPAL, (12, 71), 7.5)
    with fig.head((0, 64)):
        for side in fig.sides():
            with fig.drooping((8, 36), 1.3 if side < 0 else 1), fig.turned((8, 36), 9):
                fig.stone(MOONSTONE, "5 37, 2 22, 4 8, 9.5 2, 15 8, 16.5 22, 12 37")
                fig.inlay(ROSE_QUARTZ, "8.5 35, 3 22 6 10 9 7, 12 10 14.5 22 8.5 35")
        fig.stone(MOONSTONE, symmetric_shape("0 30, 11 32, 19 41, 23 54, 17 64, 8 67, 0 68"), contrast=0.92)
        fig.inlay(ROSE_QUARTZ, oval(16, 56, 4, 2.6, 12), mirrored=True)
        fig.stone(GILT, "3 31, -3.4 38, -.4 38.4, -2.4 44, 3.6 36.6, .8 36.2", roundness=0, shadow=0.3)
        eyes(fig, EyeStyle(SPINEL, 4.8, lid=0.2, frown=0.15, pupil=0.52, winks=True), 10.5, 48)
        mouth(fig, 0, 58, 5.4, lip=True, teeth=INCISORS)
        nose(fig, SPINEL, 0, 54, 2.5)
        sweat_or_crack(fig, 15, 37)
        fig.glint(-18, 42, 7)
    fig.glint(33, 44, 7)
