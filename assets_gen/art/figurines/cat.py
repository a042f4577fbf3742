"""The cat: aquamarine, wide awake at last, with a bell to keep it so."""

from .carver import Carver, both, oval
from .faces import Eyes, eyes, mouth, nose, whiskers
from .stones import AQUAMARINE, DIAMOND, GILT, ROSE_QUARTZ, RUBY, SPINEL, TOPAZ
from .trimmings import arms, feet, sweat_or_crack


def carve(c: Carver) -> None:
    with c.drooping((14, 86), 0.25):
        c.limb(AQUAMARINE, "12 86, 34 90 39 78 33 71, 28 65 32 59 38 60", 6, 7, 6.5)
        c.inlay(DIAMOND, oval(38, 59, 6.5))
    c.stone(AQUAMARINE, both("0 54, 10 57, 16 69, 19 82, 13 91, 0 92"))
    c.stone(DIAMOND, oval(0, 76, 8, 13), shadow=0.2)
    feet(c, DIAMOND, SPINEL, x=14)
    arms(c, AQUAMARINE, DIAMOND, (12, 68), 7.5)
    with c.at(0, c.pose.sink):
        c.limb(RUBY, "-12 60, 0 68 12 60", 4.4, 4.4)
        c.stone(GILT, oval(0, 69, 4.6, corners=6))
        c.line(GILT[0], "0 69.5, 0 73", 1.6, 0.8)
    with c.head():
        for _ in c.sides():
            with c.drooping((15, 28), 0.8):
                c.stone(AQUAMARINE, "5 23, 13 13, 24 6, 26 19, 24 33", roundness=0.2)
                c.stone(ROSE_QUARTZ, "11 23, 22 11.5, 22.5 28", roundness=0.2, shadow=0.2)
        c.stone(AQUAMARINE, both("0 19, 12 21, 22 29, 27 44, 21 55, 11 60, 0 62"), contrast=0.92)
        c.inlay(DIAMOND, "0 33, 2 44 8 47, 16 51 17 58 12 66, 0 66", mirrored=True)
        eyes(c, Eyes(TOPAZ, 5.5, pupil=0.36, winks=True), 11.5, 40)
        mouth(c, 0, 52, 5.4, lip=True)
        nose(c, SPINEL, 0, 47.8, 2.6)
        for _ in c.sides():
            whiskers(c, 17, 50, 18)
        sweat_or_crack(c, 17, 27)
        c.glint(-20, 31)
