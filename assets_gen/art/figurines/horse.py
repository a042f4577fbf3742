"""The horse: sapphire with a diamond mane, one hoof raised and ready to be off."""

from assets_gen.art.metal import GOLD
from assets_gen.art.pen import path

from .carver import Carver, oval
from .faces import Eyes, eye
from .stones import (
    AQUAMARINE,
    CARNELIAN,
    DIAMOND,
    INK,
    RUBY,
    SAPPHIRE,
)
from .trimmings import brow


def _leg(c: Carver, line: str, width: float) -> None:
    c.limb(SAPPHIRE, line, width, 6, 5.6)
    c.stone(GOLD, oval(*path(line)[-1], 4.2, 3.4, 5), roundness=0.3)


def carve(c: Carver) -> None:
    with c.drooping((26, 58), 0.3):
        c.limb(AQUAMARINE, "25 58, 40 54 33 76 38 85", 3, 9, 1)
        c.limb(DIAMOND, "25 57, 44 42 38 68 45 76", 3, 10, 1)
    _leg(c, "15 68, 17 79, 13 88", 10)
    _leg(c, "-8 66, -10 88" if c.pose.droop > 20 else "-8 66, -26 62 -25 70 -22 78", 9)
    c.stone(SAPPHIRE, "-8 50, 6 54, 19 52, 28 58, 28 69, 18 75, 2 76, -11 72, -16 61")
    _leg(c, "21 65, 26 78, 23 90", 13)
    _leg(c, "-4 68, -3 90", 10)
    c.stone(RUBY, "3 53, 17 52.5, 17 65, 10 69, 3 65", roundness=0.2)
    c.inlay(GOLD, c.stripe("3.5 52, 3.5 65, 10 68.5, 16.5 65, 16.5 52", 2.6))
    with c.head((-6, 52)):
        for ramp, line in (
            (AQUAMARINE, "0 38, 11 42 15 53"),
            (DIAMOND, "-1 29, 12 30 18 44"),
            (AQUAMARINE, "-4 22, 10 19 18 34"),
            (DIAMOND, "-9 18, 4 10 15 22"),
        ):
            c.limb(ramp, line, 8, 9, 1, shadow=0.3)
        c.stone(SAPPHIRE, "-16 26, -2 23, 5 36, 7 53, -3 62, -15 59, -16 44", roundness=0.6, shadow=0.3)
        for x in (-8, 0):
            with c.at(x, 0), c.drooping((-8, 20), 1.2):
                c.stone(SAPPHIRE, "-12 21, -12 12, -7 3, -3 12, -4 21", roundness=0.5)
                c.inlay(AQUAMARINE, "-9.5 18, -7.3 8, -5.5 18")
        with c.turned((-20, 40), -c.pose.gape * 0.7):
            c.stone(AQUAMARINE, "-20 39, -36 46, -34 52, -27 51, -17 45")
        face = "-14 15, -4 19, -1 30, -6 41, -18 44, -30 50, -39 49, -43 41, -35 32, -24 20"
        c.stone(SAPPHIRE, face, contrast=0.8)
        c.inlay(DIAMOND, "-23 18, -19 21, -32 35, -37 33")
        c.inlay(AQUAMARINE, "-37 30, -30 35 -27 43 -27 54, -48 54, -48 34")
        c.inlay(GOLD, c.stripe("-34 30, -27 37 -25 49", 2.2), c.stripe("-27 41, -8 39 -2 26", 1.8))
        c.fill(INK, oval(-37.5, 40, 1.5, 2.2))
        c.line(INK, "-40 46.5, -34 48 -30 44.5" if c.pose.droop < 9 else "-40 46.5, -34 44.5 -30 47", 1)
        c.limb(DIAMOND, "-10 16, -20 11 -27 22", 6, 7, 1)
        eye(c, Eyes(CARNELIAN, 4.8, lid=0.3, frown=0.25), -15, 29.5)
        brow(c, 1, 27)
        c.glint(-20, 15, 7)
    c.glint(-10, 58, 7)
