"""The snake: peridot, coiled, and in no hurry."""

from assets_gen.art.pen import path

from .carver import Carver, oval
from .faces import FANGS, Eyes, eye, mouth
from .names import Feeling
from .stones import CREAM, EMERALD, INK, PERIDOT, RUBY, TOPAZ
from .trimmings import brow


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
        c.stone(PERIDOT, "4 9, 17 13, 23 25, 17 37, 0 44, -16 43, -25 34, -21 22, -10 12", contrast=0.85)
        c.inlay(CREAM, "-28 33, -10 41 8 38 24 28, 24 50, -28 50")
        c.stone(TOPAZ, oval(-2, 15, 3.2, 4, 4), roundness=0, shadow=0.3)
        look = Eyes(TOPAZ, 5.6, lid=0.6, frown=0.2, pupil=0.16)
        eye(c, look._replace(size=5), -14, 23, -1, width=0.85)
        eye(c, look, 7, 24)
        for x in (-14, -8):
            c.fill(INK, oval(x, 32, 0.9, 1.2))
        if c.feeling in (Feeling.CALM, Feeling.CONFIDENT):
            for line in ("-8 39, -9 50 -18 46 -23 52", "-23 52, -30 53", "-23 52, -24 59"):
                c.line(RUBY[3], line, 2.4, 2 if len(path(line)) > 2 else 0.6)
        mouth(c, -7, 35.5, 8.5, teeth=FANGS)
        brow(c, 16, 17)
        c.glint(-10, 14)
    c.glint(-22, 80, 6)
