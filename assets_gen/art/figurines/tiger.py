"""Draws the tiger: fire opal striped with onyx, with the sign for king on its brow."""

from .builder import FigurineBuilder, oval, symmetric_shape
from .faces import FANGS, EyeStyle, eyes, mouth, nose
from .palette import FIRE_OPAL, ONYX, OPAL, PERIDOT, SPINEL
from .shared_parts import arms, feet, sweat_or_crack


def build(fig: FigurineBuilder) -> None:
    with fig.drooping((18, 85), 0.2):
        fig.limb(FIRE_OPAL, "16 86, 44 90 32 68 41 60", 7, 7, 6.5)
        fig.inlay(
            ONYX,
            fig.stripe("34 61, 45 67", 3),
            *(fig.stripe(line, 3) for line in ("28 80, 30 92", "30 78, 42 83", "30 70, 44 73")),
        )
    fig.stone(FIRE_OPAL, symmetric_shape("0 52, 15 55, 22 67, 23 81, 16 91, 0 92"))
    fig.inlay(ONYX, "25 68, 13 73, 25 73", "25 77, 13 80, 25 82", mirrored=True)
    fig.stone(OPAL, oval(0, 76, 10.5, 14), shadow=0.2)
    feet(fig, FIRE_OPAL, ONYX, x=17)
    arms(fig, FIRE_OPAL, OPAL, (17, 67), 10)
    with fig.head():
        for _ in fig.sides():
            with fig.drooping((12, 30), 0.45):
                fig.stone(FIRE_OPAL, oval(20, 18, 8.5))
                fig.stone(ONYX, oval(19.5, 19, 4.8), shadow=0.2)
            fig.stone(OPAL, "20 34, 33 42, 29 45, 34 52, 27 53, 28 60, 12 61", roundness=0)
        fig.stone(FIRE_OPAL, symmetric_shape("0 14, 13 16, 23 25, 27 40, 23 53, 12 62, 0 64"), contrast=0.92)
        fig.inlay(OPAL, "0 46, 14 44 28 48, 20 66, 0 66", oval(11.5, 34, 7, 7, 12), mirrored=True)
        cheek = "28 29, 19 35, 29 34", "29 39, 16 44, 28 44", "26 49, 17 51, 23 54", "19 18, 13 24, 23 23"
        bars = [
            fig.stripe([(0, y), (half, y - 0.5)], 2.4, 1.2) for y, half in ((18.5, 7), (23, 5.5), (27.5, 7))
        ]
        fig.inlay(ONYX, *cheek, *bars, fig.stripe("0 18, 0 28", 2.2), mirrored=True)
        eyes(fig, EyeStyle(PERIDOT, 4.8, lid=0.4, frown=0.9), 11.5, 36.5)
        fig.stone(OPAL, symmetric_shape("0 44, 8 44, 13 51, 9 60, 0 63"), contrast=0.6, shadow=0.25)
        mouth(fig, 0, 52.5, 8, lip=True, teeth=FANGS)
        nose(fig, SPINEL, 0, 45.5, 4.2)
        sweat_or_crack(fig, 19, 25)
        fig.glint(-22, 28)
