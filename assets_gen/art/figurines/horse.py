"""The horse: sapphire with a diamond mane, one hoof raised and ready to be off."""

from assets_gen.art.pen import path

from .carver import Carver, oval
from .faces import Eyes, eye
from .names import Feeling
from .stones import AQUAMARINE, CARNELIAN, DIAMOND, GILT, INK, RUBY, SAPPHIRE
from .trimmings import sweat_or_crack


def _leg(c: Carver, line: str, width: float) -> None:
    c.limb(SAPPHIRE, line, width, 7, 7.5)
    x, y = path(line)[-1]
    c.inlay(DIAMOND, oval(x, y, 7, 6.5))
    with c.at(x, y + 1):
        c.stone(GILT, "-3.8 -2, 3.8 -2, 4.8 3, -4.8 3", roundness=0.3)


def carve(c: Carver) -> None:
    if c.feeling is Feeling.WINNING:
        # It rears, and must be a little smaller to stay in the picture.
        with c.at(-7, 0), c.turned((21, 91), 14, scale=(0.88, 0.88)):
            _body(c, rears=True)
            _head(c)
    else:
        _body(c, rears=False)
        _head(c)


def _body(c: Carver, rears: bool) -> None:
    with c.drooping((26, 58), 0.3):
        c.limb(AQUAMARINE, "25 58, 38 56 31 76 36 85", 3, 9, 1)
        c.limb(DIAMOND, "24 57, 41 42 36 68 42 77", 3, 10, 1)
    _leg(c, "13 68, 14 78 10 86", 11)
    _leg(c, "-10 66, -14 86" if c.pose.droop > 20 else "-8 66, -30 58 -27 70 -26 76", 10)
    _leg(c, "20 65, 27 76 23 88", 14)
    _leg(c, "-4 68, -20 72 -18 78 -15 84" if rears else "-5 66, -4 88", 12)
    c.stone(SAPPHIRE, "-8 48, 6 53, 19 52, 28 58, 27 70, 17 75, 2 76, -12 72, -17 60")
    c.stone(RUBY, "4 53, 18 52, 18 65, 11 69, 4 65", roundness=0.2)
    c.inlay(GILT, c.stripe("4.5 52, 4.5 65, 11 68.5, 17.5 65, 17.5 52", 3))
    c.glint(-10, 62, 7)


def _head(c: Carver) -> None:
    with c.head((-6, 52)):
        for ramp, line in (
            (AQUAMARINE, "0 38, 11 42 15 53"),
            (DIAMOND, "-1 29, 12 30 18 44"),
            (AQUAMARINE, "-4 22, 10 19 18 34"),
            (DIAMOND, "-9 18, 4 10 15 22"),
        ):
            c.limb(ramp, line, 8, 9, 1, shadow=0.3)
        c.stone(SAPPHIRE, "-16 26, -2 23, 5 36, 7 53, -5 61, -17 59, -17 44", roundness=0.6, contrast=0.8)
        c.limb(GILT, "-17 58, -5 65 6 53", 3, 3)
        for x in (-8, 0):
            with c.at(x, 0), c.drooping((-8, 20), 1.2):
                c.stone(SAPPHIRE, "-12 21, -12 12, -7 4, -3 12, -4 21", roundness=0.5)
                c.inlay(AQUAMARINE, "-9.5 18, -7.3 8, -5.5 18")
        with c.turned((-20, 40), -c.pose.gape):
            c.fill(RUBY[1], "-20 38, -32 39, -34 46, -22 46")
            c.stone(AQUAMARINE, "-20 39, -36 46, -34 52, -27 51, -17 45")
        face = "-14 15, -4 19, -1 30, -6 41, -18 44, -29 50, -38 49, -41 41, -34 32, -24 20"
        c.stone(SAPPHIRE, face, contrast=0.72)
        c.inlay(DIAMOND, "-23 18, -19 21, -32 35, -37 33")
        c.inlay(AQUAMARINE, "-37 30, -30 35 -27 43 -27 54, -48 54, -48 34")
        c.inlay(GILT, c.stripe("-34 30, -27 37 -25 49", 2.2), c.stripe("-27 41, -8 39 -2 26", 1.8))
        c.fill(INK, oval(-36, 40, 1.5, 2.2))
        c.line(INK, "-38.5 46.5, -34 48 -30 44.5" if c.pose.droop < 9 else "-38.5 46.5, -34 44.5 -30 47", 1)
        c.limb(DIAMOND, "-10 16, -20 11 -27 22", 6, 7, 1)
        eye(c, Eyes(CARNELIAN, 4.8, lid=0.3, frown=0.25), -15, 29.5)
        # A drop of sweat would be lost against the mane, so it flies clear.
        sweat_or_crack(c, 21 if c.feeling is Feeling.WORRIED else 3, 19)
        c.glint(10, 17, 7)
