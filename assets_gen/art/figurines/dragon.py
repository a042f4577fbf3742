"""Draws the dragon: jade, with golden antlers and whiskers, and the wishing pearl in its claw."""

from assets_gen.art.pixels import WHITE

from .builder import FigurineBuilder, oval
from .faces import EyeStyle, eye
from .palette import FIRE_OPAL, GILT, INK, JADE, OPAL, RUBY, TOPAZ
from .shared_parts import sweat_or_crack

_SPINE = "2 42, 22 46 14 60 0 64, -18 70 -14 86 4 85, 24 85 38 80 36 60"


def _body(fig: FigurineBuilder) -> None:
    with fig.drooping((36, 62), 0.3):
        fig.stone(FIRE_OPAL, "35 65, 28 55, 33 56, 33 43, 39 51, 43 46, 43 58", roundness=0.3)
    for x, y, turn in (
        (17, 45, 50),
        (19, 55, 100),
        (12, 63, 150),
        (10, 79, -10),
        (20, 77, -20),
        (28, 72, -55),
    ):
        with fig.at(x, y, turn):
            fig.stone(FIRE_OPAL, "-4.5 2, 1 -7.5, 4.5 2", roundness=0)
    fig.limb(JADE, _SPINE, 15, 16, 15, 11, 4)
    belly = "-2 48, 11 49 7 55 -3 58, -26 66 -20 92 4 91, 26 91 42 84 39 62"
    fig.inlay(TOPAZ, fig.stripe(belly, 6, 7, 6, 2))
    for x in (-22, 20):
        fig.stone(OPAL, oval(x + 6, 90, 6, 4, 6), shadow=0.3)
        fig.stone(OPAL, oval(x - 1, 89, 7, 5, 6), shadow=0.3)
    with fig.turned((-8, 70), fig.pose.gape * 0.4 - fig.pose.droop * 0.4):
        fig.limb(JADE, "-8 71, -18 80 -28 75", 8, 6, 5)
        fig.stone(RUBY, oval(-31, 68, 7))
        for claw in ("-28 76, -38 77 -38 69", "-28 76, -33 74 -33 70", "-28 76, -24 73 -25 68"):
            fig.limb(GILT, claw, 3.4, 1, shadow=0)
        fig.glint(-33, 65, 7)


def _antler(fig: FigurineBuilder) -> None:
    fig.limb(GILT, "4 -7, 2 -12 3 -17", 3.2, 1.4)
    fig.limb(GILT, "10 -12, 16 -11 20 -12", 3, 1.4)
    fig.limb(GILT, "0 0, 4 -10 13 -10 15 -18", 5, 3.6, 1.6, shadow=0.2)


def build(fig: FigurineBuilder) -> None:
    _body(fig)
    with fig.head((0, 44)), fig.at(2, 2.5):
        with fig.drooping((0, 34), 0.3):
            mane = "-4 20, 14 17, 10 24, 25 25, 15 32, 26 39, 13 41, 17 51, 4 47, 0 55, -8 44"
            fig.stone(FIRE_OPAL, mane, roundness=0.3)
        with fig.at(-15, 23, -32):
            _antler(fig)
        with fig.turned((-8, 42), -fig.pose.gape * 0.7 - 5):
            fig.stone(FIRE_OPAL, "-29 48, -14 48, -16 57, -20 53, -24 60, -26 53", roundness=0)
            fig.fill(RUBY[1], "-6 38, -32 38, -31 47, -8 47")
            fig.fill(WHITE, "-32 47, -30.5 42, -28 47")
            fig.stone(JADE, "-3 41, -18 46, -33 45.5, -31 51, -16 52, -5 49", roundness=0.5)
        for x in (-33, -22):
            fig.fill(WHITE, [(x, 41), (x + 2, 47.5), (x + 4, 41)])
        face = "-9 18, 3 21, 8 32, 3 42, -10 43, -24 43, -36 42, -40 35, -35 29, -26 30, -21 22"
        fig.stone(JADE, face, contrast=0.8)
        with fig.at(-2, 22, 4):
            _antler(fig)
        with fig.drooping((4, 30)):
            fig.stone(JADE, "3 28, 10 24, 17 24, 12 31, 5 33")
        fig.stone(JADE, oval(-34, 33, 6, 5, 6), shadow=0.3)
        fig.fill(INK, oval(-33.5, 33.5, 2, 1.5))
        style = EyeStyle(TOPAZ, 4.8, lid=0.35, frown=0.7, pupil=0.3)
        eye(fig, style._replace(size=4.2), -20.5, 27.5, -1, width=0.7)
        eye(fig, style, -8, 30)
        for line in ("-38 37, -48 38 -38 48 -43 57", "-28 38, -16 35 -14 44 -4 43, 4 42 8 48 4 53"):
            fig.line(GILT[1], line, 2.4, 1.2)
            fig.line(GILT[3], line, 1.6, 0.6)
        sweat_or_crack(fig, 7, 21)
        fig.glint(-14, 20, 7)
