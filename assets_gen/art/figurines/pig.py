"""The pig: rose quartz, half asleep, with a lucky coin."""

from .carver import Carver, both, oval
from .faces import Eyes, eyes, mouth
from .names import Feeling
from .stones import CARNELIAN, GILT, ROSE_QUARTZ, SPINEL
from .trimmings import arms, sweat_or_crack


def carve(c: Carver) -> None:
    with c.drooping((22, 80), 0.3):
        c.limb(ROSE_QUARTZ, "22 81, 34 86 44 80 41 72, 39 66 31 68 32 73, 33 77 37 76 37 73", 4.4, 3.6, 2.2)
    c.stone(ROSE_QUARTZ, both("0 54, 15 56, 25 66, 27 79, 19 90, 0 92"))
    c.stone(GILT, oval(0, 77, 8.5))
    c.fill(GILT[0], "-2.2 74.8, 2.2 74.8, 2.2 79.2, -2.2 79.2")
    for _ in c.sides():
        with c.at(18, 87, 25):
            c.stone(ROSE_QUARTZ, oval(0, 0, 7, 6.6, 7))
            c.inlay(SPINEL, "-8 0, -1.2 -1, 0 -6, 1.2 -1, 8 0, 8 -9, -8 -9")
    arms(c, ROSE_QUARTZ, SPINEL, (18, 67), 9)
    c.glint(-4, 72, 6)
    with c.head():
        c.stone(ROSE_QUARTZ, both("0 18, 13 20, 23 28, 29 42, 26 55, 14 63, 0 65"), contrast=0.92)
        c.inlay(SPINEL, oval(20, 49, 4.5, 3, 12), mirrored=True)
        for _ in c.sides():
            with c.drooping((17, 23), 0.8):
                c.stone(ROSE_QUARTZ, "9 22, 15 12, 25 8, 31 14, 30 25, 24 32", roundness=0.6)
                c.inlay(SPINEL, "14 22, 22 13, 29 18, 24 29")
                c.stone(ROSE_QUARTZ, "17 11, 26 7.5, 34 12, 37 24, 27 19", roundness=0.5)
        eyes(c, Eyes(CARNELIAN, 4.5, lid=0.95, frown=-0.2), 13, 37)
        mouth(c, 0, 57, 5.5)
        c.stone(ROSE_QUARTZ, oval(0, 46, 11.5, 8.2), contrast=0.6)
        for x in (-4.2, 4.2):
            c.fill(SPINEL[0], oval(x, 46, 2, 3.2, 12))
        sweat_or_crack(c, 17, 28)
        c.glint(-23, 35)
    if c.feeling is Feeling.CALM:
        for x, y, size in ((-38, 44, 2.4), (-43, 34, 3.4)):
            with c.at(x, y, -12, (size, size)):
                c.line(GILT[4], "-1 -1, 1 -1, -1 1, 1 1", 0.5)
