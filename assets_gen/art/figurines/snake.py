"""The snake: peridot, coiled, and in no hurry."""

from .carver import Carver, both, oval
from .faces import FANGS, Eyes, eyes, mouth
from .names import Feeling
from .stones import CREAM, EMERALD, INK, PERIDOT, RUBY, TOPAZ
from .trimmings import brow


def _coil(c: Carver, half: float, y: float) -> None:
    c.limb(PERIDOT, f"{-half} {y}, {-half / 2} {y + 5} {half / 2} {y + 5} {half} {y}", 12, 13, 12)
    places = [(share * half, y + 3.2 - 3 * share * share) for share in (-0.8, -0.27, 0.27, 0.8)]
    c.inlay(EMERALD, *(oval(x, y, 4.6, 5, 4) for x, y in places))
    c.inlay(TOPAZ, *(oval(x, y, 2, 2.3, 4) for x, y in places))


def carve(c: Carver) -> None:
    with c.drooping((24, 83), 0.6):
        c.limb(PERIDOT, "22 84, 42 84 34 68 41 60", 10, 6, 1.5)
        c.inlay(TOPAZ, *(c.stripe([(28, y - 2), (46, y + 2)], 2) for y in (64, 69, 74)))
    _coil(c, 24, 83)
    _coil(c, 18, 73)
    with c.at(0, c.pose.sink * 0.6):
        neck = "-6 68, 14 68 24 56 16 45, 12 39 4 36 -2 34"
        c.limb(PERIDOT, neck, 12, 14, 13)
        c.inlay(CREAM, c.stripe("-6 63, 9 63 17 56 11 49, 8 44 2 42 -4 40", 5))
    _coil(c, 12, 66)
    with c.head((0, 36)):
        if c.feeling in (Feeling.CALM, Feeling.CONFIDENT):
            c.line(RUBY[3], "-14 40, -17 50 -24 46 -28 52", 2.4, 2)
            c.line(RUBY[3], "-28 52, -35 53", 2, 0.6)
            c.line(RUBY[3], "-28 52, -29 59", 2, 0.6)
        with c.at(-7, 0, 6):
            c.stone(PERIDOT, both("0 10, 12 11, 21 19, 22 30, 13 41, 0 45"), contrast=0.8)
            c.inlay(CREAM, "-24 31, 0 42 24 31, 24 50, -24 50")
            c.inlay(EMERALD, oval(0, 16, 4.6, 6, 4))
            c.inlay(TOPAZ, oval(0, 16, 2, 2.8, 4))
            eyes(c, Eyes(TOPAZ, 5.2, lid=0.55, frown=0.2, pupil=0.18), 11, 24, x=-1)
            for x in (-4.5, 0.5):
                c.fill(INK, oval(x, 31.5, 0.8, 1.1))
            mouth(c, -2, 35, 8, teeth=FANGS)
            brow(c, 16, 17)
            c.glint(-10, 14)
    c.glint(-20, 80, 6)
