"""The sheep: a cloud of pearls with golden horns, who expects the worst."""

from assets_gen.art.metal import GOLD
from assets_gen.art.pen import polar

from .carver import Carver, both, oval
from .faces import Eyes, eyes, mouth, nose
from .names import Feeling
from .stones import (
    AMETHYST,
    PEACH,
    PEARL,
    SPINEL,
)
from .trimmings import arms, brow


def carve(c: Carver) -> None:
    for _ in c.sides():
        c.limb(AMETHYST, "9 78, 9.5 89", 7, 6.4)
        c.inlay(GOLD, "0 88, 20 88, 20 96, 0 96")
    for x, y in ((-20, 59), (20, 59), (-24, 70), (24, 70), (-15, 78), (15, 78), (0, 79)):
        c.stone(PEARL, oval(x, y, 9.5, 9, 7), shadow=0.35)
    c.stone(PEARL, oval(0, 67, 17, 12), shadow=0.3)
    if c.feeling is not Feeling.CALM:
        arms(c, AMETHYST, GOLD, x=14, y=66, width=6)
    with c.head():
        for _ in c.sides():
            c.stone(PEARL, oval(16, 49, 9, corners=7), shadow=0.35)
            with c.drooping((15, 42), 0.7):
                c.stone(PEACH, "14 41, 24 41, 35 48, 25 51, 15 47")
                c.inlay(SPINEL, "18 44, 25 44, 32 48, 25 48.5")
        c.stone(PEACH, both("0 22, 13 25, 18 37, 15 51, 8 61, 0 63"), contrast=0.7)
        for _ in c.sides():
            curl = [polar(12.5 - turn / 58, turn - 70, (26, 28)) for turn in range(0, 520, 15)]
            c.limb(GOLD, curl, 9, 7.5, 5, 2.5)
        for x, y, size in ((-11, 24, 7), (11, 24, 7), (-6, 16, 7.5), (6, 16, 7.5), (0, 24, 7.5)):
            c.stone(PEARL, oval(x, y, size, corners=7), shadow=0.35)
        eyes(c, Eyes(AMETHYST, 4.4, lid=0.15, frown=-0.55), 8.4, 41)
        mouth(c, 0, 55, 4.6, lip=True)
        nose(c, SPINEL, 0, 50.5, 2.8)
        brow(c, 14, 30)
        c.glint(-9, 13)
    c.glint(-27, 65, 6)
