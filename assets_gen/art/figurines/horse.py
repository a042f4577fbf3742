"""Draws the horse: sapphire with a diamond mane, one hoof raised and ready to be off."""

from assets_gen.art.pen import path

from .builder import FigurineBuilder, oval
from .enums import Feeling
from .faces import EyeStyle, eye
from .palette import AQUAMARINE, CARNELIAN, DIAMOND, GILT, INK, RUBY, SAPPHIRE
from .shared_parts import sweat_or_crack


def _leg(fig: FigurineBuilder, line: str, width: float) -> None:
    fig.limb(SAPPHIRE, line, width, 7, 7.5)
    x, y = path(line)[-1]
    fig.inlay(DIAMOND, oval(x, y, 7, 6.5))
    with fig.at(x, y + 1):
        fig.stone(GILT, "-3.8 -2, 3.8 -2, 4.8 3, -4.8 3", roundness=0.3)


def build(fig: FigurineBuilder) -> None:
    if fig.feeling is Feeling.WINNING:
        # It rears, and must be a little smaller to stay in the picture.
        with fig.at(-7, 0), fig.turned((21, 91), 14, scale=(0.88, 0.88)):
            _body(fig, rears=True)
            _head(fig)
    else:
        _body(fig, rears=False)
        _head(fig)


def _body(fig: FigurineBuilder, rears: bool) -> None:
    with fig.drooping((26, 58), 0.3):
        fig.limb(AQUAMARINE, "25 58, 38 56 31 76 36 85", 3, 9, 1)
        fig.limb(DIAMOND, "24 57, 41 42 36 68 42 77", 3, 10, 1)
    _leg(fig, "13 68, 14 78 10 86", 11)
    _leg(fig, "-10 66, -14 86" if fig.pose.droop > 20 else "-8 66, -30 58 -27 70 -26 76", 10)
    _leg(fig, "20 65, 27 76 23 88", 14)
    _leg(fig, "-4 68, -20 72 -18 78 -15 84" if rears else "-5 66, -4 88", 12)
    fig.stone(SAPPHIRE, "-8 48, 6 53, 19 52, 28 58, 27 70, 17 75, 2 76, -12 72, -17 60")
    fig.stone(RUBY, "4 53, 18 52, 18 65, 11 69, 4 65", roundness=0.2)
    fig.inlay(GILT, fig.stripe("4.5 52, 4.5 65, 11 68.5, 17.5 65, 17.5 52", 3))
    fig.glint(-10, 62, 7)


def _head(fig: FigurineBuilder) -> None:
    with fig.head((-6, 52)):
        for ramp, line in (
            (AQUAMARINE, "0 38, 11 42 15 53"),
            (DIAMOND, "-1 29, 12 30 18 44"),
            (AQUAMARINE, "-4 22, 10 19 18 34"),
            (DIAMOND, "-9 18, 4 10 15 22"),
        ):
            fig.limb(ramp, line, 8, 9, 1, shadow=0.3)
        fig.stone(SAPPHIRE, "-16 26, -2 23, 5 36, 7 53, -5 61, -17 59, -17 44", roundness=0.6, contrast=0.8)
        fig.limb(GILT, "-17 58, -5 65 6 53", 3, 3)
        for x in (-8, 0):
            with fig.at(x, 0), fig.drooping((-8, 20), 1.2):
                fig.stone(SAPPHIRE, "-12 21, -12 12, -7 4, -3 12, -4 21", roundness=0.5)
                fig.inlay(AQUAMARINE, "-9.5 18, -7.3 8, -5.5 18")
        with fig.turned((-20, 40), -fig.pose.gape):
            fig.fill(RUBY[1], "-20 38, -32 39, -34 46, -22 46")
            fig.stone(AQUAMARINE, "-20 39, -36 46, -34 52, -27 51, -17 45")
        face = "-14 15, -4 19, -1 30, -6 41, -18 44, -29 50, -38 49, -41 41, -34 32, -24 20"
        fig.stone(SAPPHIRE, face, contrast=0.72)
        fig.inlay(DIAMOND, "-23 18, -19 21, -32 35, -37 33")
        fig.inlay(AQUAMARINE, "-37 30, -30 35 -27 43 -27 54, -48 54, -48 34")
        fig.inlay(GILT, fig.stripe("-34 30, -27 37 -25 49", 2.2), fig.stripe("-27 41, -8 39 -2 26", 1.8))
        fig.fill(INK, oval(-36, 40, 1.5, 2.2))
        fig.line(
            INK, "-38.5 46.5, -34 48 -30 44.5" if fig.pose.droop < 9 else "-38.5 46.5, -34 44.5 -30 47", 1
        )
        fig.limb(DIAMOND, "-10 16, -20 11 -27 22", 6, 7, 1)
        eye(fig, EyeStyle(CARNELIAN, 4.8, lid=0.3, frown=0.25), -15, 29.5)
        # A drop of sweat would be lost against the mane, so it flies clear.
        sweat_or_crack(fig, 21 if fig.feeling is Feeling.WORRIED else 3, 19)
        fig.glint(10, 17, 7)
