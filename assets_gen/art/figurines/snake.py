"""The snake: peridot, coiled, and in no hurry."""

from .carver import Carver, oval
from .faces import FANGS, Eyes, eye, mouth
from .names import Feeling
from .stones import CREAM, EMERALD, INK, PERIDOT, RUBY, TOPAZ
from .trimmings import sweat_or_crack


def _coil(c: Carver, half: float, y: float) -> None:
    c.limb(PERIDOT, f"{-half} {y}, {-half / 2} {y + 5} {half / 2} {y + 5} {half} {y}", 13, 14, 13)
    c.inlay(EMERALD, c.stripe(f"{-half - 8} {y + 2}, {-half} {y + 12} {half} {y + 12} {half + 8} {y + 2}", 5))
    for share in (-0.7, 0, 0.7):
        c.stone(TOPAZ, oval(share * half, y + 4.4 - 3 * share * share, 3.6, 3.2, 4), roundness=0, shadow=0.3)


def carve(c: Carver) -> None:
    with c.drooping((24, 83), 0.3):
        c.limb(PERIDOT, "22 84, 42 84 32 68 39 60", 11, 6.5, 1.5)
        c.inlay(TOPAZ, *(c.stripe([(28, y - 2), (46, y + 2)], 2) for y in (64, 69, 74)))
    _coil(c, 23, 83)
    with c.at(0, c.pose.sink * 0.6):
        c.limb(PERIDOT, "-6 70, 14 68 26 56 18 44, 14 38 6 35 0 33", 13, 15, 14)
        c.inlay(CREAM, c.stripe("-6 64, 9 63 18 56 12 49, 9 44 3 42 -4 40", 7))
    _coil(c, 16, 71)
    with c.head((2, 36)), c.at(-4, 1, 5):
        c.stone(PERIDOT, "3 10, 15 13, 21 24, 15 36, 0 43, -16 44, -27 37, -22 25, -11 14", contrast=0.85)
        c.inlay(CREAM, "-30 35, -12 41 8 38 24 27, 24 50, -30 50")
        c.stone(TOPAZ, oval(-2, 15, 3.2, 4, 4), roundness=0, shadow=0.3)
        look = Eyes(TOPAZ, 5.6, lid=0.6, frown=0.2, pupil=0.16)
        eye(c, look._replace(size=5), -13, 23.5, -1, width=0.85)
        eye(c, look, 6, 24)
        for x in (-20, -14):
            c.fill(INK, oval(x, 33, 0.9, 1.2))
        if c.feeling in (Feeling.CALM, Feeling.CONFIDENT):
            c.limb(RUBY, "-23 52, -30 53", 2.6, 0.6, shadow=0)
            c.limb(RUBY, "-23 52, -24 59", 2.6, 0.6, shadow=0)
            c.limb(RUBY, "-9 40, -10 50 -18 46 -23 52", 3, 2.4, shadow=0)
        mouth(c, -9, 36, 8.5, teeth=FANGS)
        sweat_or_crack(c, 16, 17)
        c.glint(-10, 14)
    c.glint(-22, 80, 6)
