"""Draws the monkey: carnelian, all ears and tail, and never far from a banana."""

from assets_gen.art.pen import path

from .builder import FigurineBuilder, oval, symmetric_shape
from .enums import Feeling
from .faces import EyeStyle, eyes, mouth
from .palette import CARNELIAN, ONYX, PEACH, TOPAZ
from .shared_parts import arm_lines, arms, feet, sweat_or_crack

_HABIT = "0 0, 9 10 18 2", "0 -2, 15 4 4 11"


def build(fig: FigurineBuilder) -> None:
    with fig.drooping((14, 86), 0.12):
        fig.limb(CARNELIAN, "12 86, 34 92 46 80 42 66, 39 56 28 60 30 67, 31 71 36 70 36 67", 5, 4.6, 3)
    fig.stone(CARNELIAN, symmetric_shape("0 54, 11 57, 17 69, 18 82, 12 91, 0 92"))
    fig.stone(PEACH, oval(0, 77, 9.5, 11), shadow=0.2)
    feet(fig, PEACH, CARNELIAN, x=14)
    arms(fig, CARNELIAN, PEACH, (13, 67), 7.5, _HABIT)
    x, y = path(arm_lines(fig, _HABIT)[0])[-1]
    # A beaten monkey has dropped it.
    with fig.at(-29, 90, -75) if fig.feeling is Feeling.BEATEN else fig.at(-13 - x, 67 + y, -5):
        fig.limb(TOPAZ, "4 6, -7 3 -8 -9 -3 -15", 2, 7.5, 7.5, 1.5)
        fig.inlay(ONYX, oval(-3, -15.5, 2.2))
    with fig.head():
        for _ in fig.sides():
            with fig.drooping((20, 40), 0.5):
                fig.stone(CARNELIAN, oval(28, 37, 10, 10.5))
                fig.stone(PEACH, oval(28, 37.5, 6.2, 6.8), shadow=0.2)
        with fig.drooping((0, 18)):
            fig.stone(CARNELIAN, "-7 20, -5 12, 1 7, 1 13, 9 9, 6 15, 11 15, 7 21", roundness=0)
        fig.stone(CARNELIAN, symmetric_shape("0 15, 12 18, 21 27, 24 40, 20 53, 11 61, 0 63"))
        fig.inlay(PEACH, symmetric_shape("0 29, 5 20 19 22 18.5 35, 18 42 14 46, 0 50"))
        eyes(fig, EyeStyle(CARNELIAN, 4.7, lid=0.2, frown=0.3), 8.8, 35.5)
        fig.stone(PEACH, symmetric_shape("0 41, 10 43, 16 51, 11 60, 0 63"), contrast=0.65, shadow=0.25)
        for x in (-2, 2):
            fig.fill(CARNELIAN[0], oval(x, 45.5, 1.1, 1.4))
        mouth(fig, 0, 51.5, 8)
        sweat_or_crack(fig, 16, 23)
        fig.glint(-16, 24)
