"""Draws the sheep: a cloud of pearls with golden horns, who expects the worst."""

from assets_gen.art.pen import polar

from .builder import FigurineBuilder, oval, symmetric_shape
from .faces import EyeStyle, eyes, mouth, nose
from .palette import AMETHYST, CARNELIAN, CREAM, GILT, ONYX, OPAL, ROSE_QUARTZ, SPINEL
from .poses import CLASPED
from .shared_parts import arms, sweat_or_crack


def _wool(fig: FigurineBuilder, *tufts: tuple[float, float, float]) -> None:
    for x, y, size in tufts:
        with fig.at(x, y, 7 * x):
            fig.stone(OPAL, oval(0, 0, size, corners=6), roundness=1.2, shadow=0.35)


def build(fig: FigurineBuilder) -> None:
    for _ in fig.sides():
        fig.limb(CREAM, "9 78, 9.5 89", 7.5, 7)
        fig.inlay(CARNELIAN, "0 88, 20 88, 20 96, 0 96")
        _wool(fig, (22, 60, 9), (24, 71, 9.5), (15, 78, 9))
    _wool(fig, (0, 79, 9), (-9, 68, 10), (9, 68, 10))
    arms(fig, CREAM, CARNELIAN, (14, 68), 6.5, calm_arms=(CLASPED, CLASPED))
    with fig.head():
        for _ in fig.sides():
            with fig.drooping((17, 42), 0.7):
                fig.stone(CREAM, "16 40, 26 41, 36 49, 26 52, 17 48")
                fig.inlay(SPINEL, "21 44, 27 44.5, 33 48.6, 26 49.5")
        fig.stone(CREAM, symmetric_shape("0 22, 14 25, 21 38, 18 51, 9 61, 0 63"), contrast=0.85)
        fig.inlay(OPAL, oval(0, 57, 11, 10, 16))
        fig.inlay(ROSE_QUARTZ, oval(14.5, 50, 3.4, 2.2, 12), mirrored=True)
        for _ in fig.sides():
            curl = [polar(12 - turn / 52, turn - 75, (25, 27)) for turn in range(0, 500, 15)]
            fig.limb(GILT, curl, 10, 8.5, 6, 3)
        _wool(fig, (-12, 25, 7.5), (12, 25, 7.5), (-7, 16, 8), (7, 16, 8), (0, 25, 8))
        eyes(fig, EyeStyle(AMETHYST, 4.6, lid=0.25, frown=-0.6, winks=True), 10.5, 42)
        mouth(fig, 0, 55, 5, lip=True)
        nose(fig, ONYX, 0, 50.5, 3.2)
        sweat_or_crack(fig, 16, 33)
        fig.glint(-31, 19)
    fig.glint(-27, 65, 6)
