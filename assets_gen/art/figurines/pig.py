"""The pig: rose quartz, half asleep, with a lucky coin."""

from assets_gen.art.metal import GOLD

from .carver import Carver, both, oval
from .faces import Eyes, eyes, mouth
from .stones import (
    CARNELIAN,
    ROSE_QUARTZ,
    SPINEL,
)
from .trimmings import arms, brow


def carve(c: Carver) -> None:
    with c.drooping((22, 80), 0.6):
        c.limb(ROSE_QUARTZ, "22 80, 36 84 42 70 35 69, 28 69 31 80 43 76", 4, 3.4, 2)
    c.stone(ROSE_QUARTZ, both("0 54, 15 56, 25 66, 27 79, 19 90, 0 92"))
    c.stone(GOLD, oval(0, 77, 8.5))
    c.fill(GOLD[0], "-2.2 74.8, 2.2 74.8, 2.2 79.2, -2.2 79.2")
    for _ in c.sides():
        with c.at(18, 87, 25):
            c.stone(ROSE_QUARTZ, oval(0, 0, 7, 6.6, 7))
            c.inlay(SPINEL, "-8 0, -1.2 -1, 0 -6, 1.2 -1, 8 0, 8 -9, -8 -9")
    arms(c, ROSE_QUARTZ, SPINEL, x=17, width=8.5)
    with c.head():
        c.stone(ROSE_QUARTZ, both("0 18, 13 20, 23 28, 29 42, 26 55, 14 63, 0 65"), contrast=0.8)
        c.inlay(SPINEL, oval(20, 49, 4.5, 3, 12), mirrored=True)
        for _ in c.sides():
            with c.drooping((17, 23), 0.8):
                c.stone(ROSE_QUARTZ, "10 21, 16 11, 27 9, 35 17, 36 28, 23 28", roundness=0.5)
                c.stone(SPINEL, "19 12, 27 9, 35 17, 37 30, 26 22", roundness=0.3)
        eyes(c, Eyes(CARNELIAN, 4.5, lid=0.95, frown=-0.2), 13, 37)
        mouth(c, 0, 57, 5.5)
        c.stone(SPINEL, oval(0, 47, 11.5, 8.2), contrast=0.7)
        for x in (-4.2, 4.2):
            c.fill(SPINEL[0], oval(x, 47, 2, 3.2, 12))
        brow(c, 17, 28)
        c.glint(-9, 24)
