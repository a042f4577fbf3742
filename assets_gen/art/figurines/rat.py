"""The rat: amethyst, sharp-nosed, and wearing the crown that it won by a trick."""

from .carver import Carver, oval
from .faces import INCISORS, Eyes, eye, mouth, whiskers
from .poses import CLASPED
from .stones import AMETHYST, GILT, MOONSTONE, OPAL, ROSE_QUARTZ, RUBY, SPINEL
from .trimmings import arms, sweat_or_crack


def carve(c: Carver) -> None:
    with c.drooping((14, 86), 0.2):
        c.limb(ROSE_QUARTZ, "14 86, 44 94 44 72 35 66, 28 61 32 50 40 51", 5, 3.2, 1.2)
    with c.drooping((4, 56), 0.1):
        c.stone(RUBY, "-8 56, 14 55, 25 68, 31 86, 20 84, -16 86, -24 86, -19 69", roundness=0.4)
    c.stone(AMETHYST, "3 52, 14 57, 21 70, 22 83, 14 91, 0 92, -13 89, -16 76, -10 60")
    c.stone(MOONSTONE, oval(-2, 78, 9, 12), shadow=0.2)
    for x in (-12, 12):
        c.stone(ROSE_QUARTZ, oval(x, 90, 7.5, 3.4, 6))
    with c.at(2, 0):
        arms(c, AMETHYST, ROSE_QUARTZ, (12, 67), 7, habit=(CLASPED, CLASPED))
    with c.head():
        for side, x, y, size in ((-1, -17, 22, 11.5), (1, 21, 24, 13.5)):
            with c.drooping((x / 2, 36), side * 0.5):
                c.stone(AMETHYST, oval(x, y, size))
                c.stone(ROSE_QUARTZ, oval(x - side, y + 1, size * 0.66), shadow=0.2)
        face = "0 24, 12 27, 20 38, 19 51, 8 60, -8 61, -22 57, -34 50, -23 41, -13 29"
        c.stone(AMETHYST, face, roundness=0.7, contrast=0.92)
        c.inlay(OPAL, "-36 50, -14 46 2 50 10 62, -30 64")
        with c.at(1, 25, 6 + c.pose.droop * 0.5):
            c.stone(GILT, "-8 2, -11 -11, -4.5 -6, 0 -14, 4.5 -6, 11 -11, 8 2", roundness=0)
            c.stone(RUBY, oval(0, -3, 2.4, 3, 4), roundness=0)
            c.glint(0, -13, 7)
        look = Eyes(RUBY, 4.8, lid=0.6, frown=0.55)
        eye(c, look._replace(size=4.2), -13.5, 39, -1, width=0.8)
        eye(c, look, 3, 41)
        mouth(c, -14, 54, 7, teeth=INCISORS)
        whiskers(c, 2, 52, 24)
        with c.at(0, 0, scale=(-1, 1)):
            whiskers(c, 29, 48, 13)
        c.stone(SPINEL, oval(-33, 49, 4, 3.6, 6))
        sweat_or_crack(c, 14, 32)
