"""The monkey: carnelian, all ears and tail, and never far from a banana."""

from assets_gen.art.pen import path

from .carver import Carver, both, oval
from .faces import Eyes, eyes, mouth
from .names import Feeling
from .stones import CARNELIAN, ONYX, PEACH, TOPAZ
from .trimmings import arm_lines, arms, feet, sweat_or_crack

_HABIT = "0 0, 9 10 18 2", "0 -2, 15 4 4 11"


def carve(c: Carver) -> None:
    with c.drooping((14, 86), 0.12):
        c.limb(CARNELIAN, "12 86, 34 92 46 80 42 66, 39 56 28 60 30 67, 31 71 36 70 36 67", 5, 4.6, 3)
    c.stone(CARNELIAN, both("0 54, 11 57, 17 69, 18 82, 12 91, 0 92"))
    c.stone(PEACH, oval(0, 77, 9.5, 11), shadow=0.2)
    feet(c, PEACH, CARNELIAN, x=14)
    arms(c, CARNELIAN, PEACH, (13, 67), 7.5, _HABIT)
    x, y = path(arm_lines(c, _HABIT)[0])[-1]
    # A beaten monkey has dropped it.
    with c.at(-29, 90, -75) if c.feeling is Feeling.BEATEN else c.at(-13 - x, 67 + y, -5):
        c.limb(TOPAZ, "4 6, -7 3 -8 -9 -3 -15", 2, 7.5, 7.5, 1.5)
        c.inlay(ONYX, oval(-3, -15.5, 2.2))
    with c.head():
        for _ in c.sides():
            with c.drooping((20, 40), 0.5):
                c.stone(CARNELIAN, oval(28, 37, 10, 10.5))
                c.stone(PEACH, oval(28, 37.5, 6.2, 6.8), shadow=0.2)
        with c.drooping((0, 18)):
            c.stone(CARNELIAN, "-7 20, -5 12, 1 7, 1 13, 9 9, 6 15, 11 15, 7 21", roundness=0)
        c.stone(CARNELIAN, both("0 15, 12 18, 21 27, 24 40, 20 53, 11 61, 0 63"))
        c.inlay(PEACH, both("0 29, 5 20 19 22 18.5 35, 18 42 14 46, 0 50"))
        eyes(c, Eyes(CARNELIAN, 4.7, lid=0.2, frown=0.3), 8.8, 35.5)
        c.stone(PEACH, both("0 41, 10 43, 16 51, 11 60, 0 63"), contrast=0.65, shadow=0.25)
        for x in (-2, 2):
            c.fill(CARNELIAN[0], oval(x, 45.5, 1.1, 1.4))
        mouth(c, 0, 51.5, 8)
        sweat_or_crack(c, 16, 23)
        c.glint(-16, 24)
