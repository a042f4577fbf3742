"""The tiger: fire opal striped with onyx, with the sign for king on its brow."""

from .carver import Carver, both, oval
from .faces import FANGS, Eyes, eyes, mouth, nose
from .stones import FIRE_OPAL, ONYX, OPAL, PERIDOT, SPINEL
from .trimmings import arms, feet, sweat_or_crack


def carve(c: Carver) -> None:
    with c.drooping((18, 85), 0.2):
        c.limb(FIRE_OPAL, "16 86, 44 90 32 68 41 60", 7, 7, 6.5)
        c.inlay(
            ONYX,
            c.stripe("34 61, 45 67", 3),
            *(c.stripe(line, 3) for line in ("28 80, 30 92", "30 78, 42 83", "30 70, 44 73")),
        )
    c.stone(FIRE_OPAL, both("0 52, 15 55, 22 67, 23 81, 16 91, 0 92"))
    c.inlay(ONYX, "25 68, 13 73, 25 73", "25 77, 13 80, 25 82", mirrored=True)
    c.stone(OPAL, oval(0, 76, 10.5, 14), shadow=0.2)
    feet(c, FIRE_OPAL, ONYX, x=17)
    arms(c, FIRE_OPAL, OPAL, (17, 67), 10)
    with c.head():
        for _ in c.sides():
            with c.drooping((12, 30), 0.45):
                c.stone(FIRE_OPAL, oval(20, 18, 8.5))
                c.stone(ONYX, oval(19.5, 19, 4.8), shadow=0.2)
            c.stone(OPAL, "20 34, 33 42, 29 45, 34 52, 27 53, 28 60, 12 61", roundness=0)
        c.stone(FIRE_OPAL, both("0 14, 13 16, 23 25, 27 40, 23 53, 12 62, 0 64"), contrast=0.92)
        c.inlay(OPAL, "0 46, 14 44 28 48, 20 66, 0 66", oval(11.5, 34, 7, 7, 12), mirrored=True)
        cheek = "28 29, 19 35, 29 34", "29 39, 16 44, 28 44", "26 49, 17 51, 23 54", "19 18, 13 24, 23 23"
        bars = [
            c.stripe([(0, y), (half, y - 0.5)], 2.4, 1.2) for y, half in ((18.5, 7), (23, 5.5), (27.5, 7))
        ]
        c.inlay(ONYX, *cheek, *bars, c.stripe("0 18, 0 28", 2.2), mirrored=True)
        eyes(c, Eyes(PERIDOT, 4.8, lid=0.4, frown=0.9), 11.5, 36.5)
        c.stone(OPAL, both("0 44, 8 44, 13 51, 9 60, 0 63"), contrast=0.6, shadow=0.25)
        mouth(c, 0, 52.5, 8, lip=True, teeth=FANGS)
        nose(c, SPINEL, 0, 45.5, 4.2)
        sweat_or_crack(c, 19, 25)
        c.glint(-22, 28)
