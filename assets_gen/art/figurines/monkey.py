"""The monkey: carnelian, all ears and tail, and never far from a banana."""

from assets_gen.art.pen import path

from .carver import Carver, both, oval
from .faces import Eyes, eyes, mouth
from .names import Feeling
from .stones import CARNELIAN, ONYX, PEACH, TOPAZ
from .trimmings import arms, brow, feet


def carve(c: Carver) -> None:
    with c.drooping((14, 86), 0.25):
        c.limb(CARNELIAN, "12 86, 34 92 46 80 42 66, 39 56 28 60 30 67, 31 71 36 70 36 67", 5, 4.6, 3)
    c.stone(CARNELIAN, both("0 54, 11 57, 17 69, 18 82, 12 91, 0 92"))
    c.inlay(PEACH, oval(0, 77, 9.5, 11, 12))
    feet(c, PEACH, CARNELIAN, x=14)
    arms(c, CARNELIAN, PEACH, x=13, width=7)
    x, y = path(c.pose.arms[0])[-1]
    if c.feeling is not Feeling.BEATEN:
        with c.at(-13 - x, 67 + y, -25):
            c.limb(TOPAZ, "3 6, -8 2 -8 -10 -4 -15", 2, 7, 7, 1.5)
            c.inlay(ONYX, oval(-4, -15.5, 2.2))
    with c.head():
        for _ in c.sides():
            with c.drooping((20, 40), 0.5):
                c.stone(CARNELIAN, oval(28, 37, 10, 10.5))
                c.inlay(PEACH, oval(28, 37.5, 6.4, 7, 12))
        with c.drooping((0, 18)):
            c.stone(CARNELIAN, "-7 20, -7 10, -2 13, 1 5, 4 13, 9 10, 7 20", roundness=0)
        c.stone(CARNELIAN, both("0 15, 12 18, 21 27, 24 40, 20 53, 11 61, 0 63"))
        c.inlay(PEACH, both("0 29, 5 20 19 22 18.5 35, 18 42 14 46, 0 50"))
        eyes(c, Eyes(CARNELIAN, 4.7), 8.8, 35.5)
        c.stone(PEACH, both("0 41, 10 43, 16 51, 11 60, 0 63"), contrast=0.65, shadow=0.25)
        for x in (-2, 2):
            c.fill(CARNELIAN[0], oval(x, 45.5, 1.1, 1.4))
        mouth(c, 0, 51.5, 8)
        brow(c, 16, 23)
        c.glint(-12, 21)
