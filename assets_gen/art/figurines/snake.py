"""Draws the snake: peridot, coiled, and in no hurry."""

from .builder import FigurineBuilder, oval
from .enums import Feeling
from .faces import FANGS, EyeStyle, eye, mouth
from .palette import CREAM, EMERALD, INK, PERIDOT, RUBY, TOPAZ
from .shared_parts import sweat_or_crack


def _coil(fig: FigurineBuilder, half: float, y: float) -> None:
    fig.limb(PERIDOT, f"{-half} {y}, {-half / 2} {y + 5} {half / 2} {y + 5} {half} {y}", 13, 14, 13)
    fig.inlay(
        EMERALD, fig.stripe(f"{-half - 8} {y + 2}, {-half} {y + 12} {half} {y + 12} {half + 8} {y + 2}", 5)
    )
    for share in (-0.7, 0, 0.7):
        fig.stone(
            TOPAZ, oval(share * half, y + 4.4 - 3 * share * share, 3.6, 3.2, 4), roundness=0, shadow=0.3
        )


def build(fig: FigurineBuilder) -> None:
    with fig.drooping((24, 83), 0.3):
        fig.limb(PERIDOT, "22 84, 42 84 32 68 39 60", 11, 6.5, 1.5)
        fig.inlay(TOPAZ, *(fig.stripe([(28, y - 2), (46, y + 2)], 2) for y in (64, 69, 74)))
    _coil(fig, 23, 83)
    with fig.at(0, fig.pose.sink * 0.6):
        fig.limb(PERIDOT, "-6 70, 14 68 26 56 18 44, 14 38 6 35 0 33", 13, 15, 14)
        fig.inlay(CREAM, fig.stripe("-6 64, 9 63 18 56 12 49, 9 44 3 42 -4 40", 7))
    _coil(fig, 16, 71)
    with fig.head((2, 36)), fig.at(-4, 1, 5):
        fig.stone(PERIDOT, "3 10, 15 13, 21 24, 15 36, 0 43, -16 44, -27 37, -22 25, -11 14", contrast=0.85)
        fig.inlay(CREAM, "-30 35, -12 41 8 38 24 27, 24 50, -30 50")
        fig.stone(TOPAZ, oval(-2, 15, 3.2, 4, 4), roundness=0, shadow=0.3)
        style = EyeStyle(TOPAZ, 5.6, lid=0.6, frown=0.2, pupil=0.16)
        eye(fig, style._replace(size=5), -13, 23.5, -1, width=0.85)
        eye(fig, style, 6, 24)
        for x in (-20, -14):
            fig.fill(INK, oval(x, 33, 0.9, 1.2))
        if fig.feeling in (Feeling.CALM, Feeling.CONFIDENT):
            fig.limb(RUBY, "-23 52, -30 53", 2.6, 0.6, shadow=0)
            fig.limb(RUBY, "-23 52, -24 59", 2.6, 0.6, shadow=0)
            fig.limb(RUBY, "-9 40, -10 50 -18 46 -23 52", 3, 2.4, shadow=0)
        mouth(fig, -9, 36, 8.5, teeth=FANGS)
        sweat_or_crack(fig, 16, 17)
        fig.glint(-10, 14)
    fig.glint(-22, 80, 6)
