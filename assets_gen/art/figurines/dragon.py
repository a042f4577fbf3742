"""The dragon: jade, with golden antlers and whiskers, and the wishing pearl in its claw."""

from assets_gen.art.pixels import WHITE

from .carver import Carver, oval
from .faces import Eyes, eye
from .stones import FIRE_OPAL, GILT, INK, JADE, OPAL, RUBY, TOPAZ
from .trimmings import sweat_or_crack

_SPINE = "2 42, 22 46 14 60 0 64, -18 70 -14 86 4 85, 24 85 38 80 36 60"


def _body(c: Carver) -> None:
    with c.drooping((36, 62), 0.3):
        c.stone(FIRE_OPAL, "35 65, 28 55, 33 56, 33 43, 39 51, 43 46, 43 58", roundness=0.3)
    for x, y, turn in (
        (17, 45, 50),
        (19, 55, 100),
        (12, 63, 150),
        (10, 79, -10),
        (20, 77, -20),
        (28, 72, -55),
    ):
        with c.at(x, y, turn):
            c.stone(FIRE_OPAL, "-4.5 2, 1 -7.5, 4.5 2", roundness=0)
    c.limb(JADE, _SPINE, 15, 16, 15, 11, 4)
    belly = "-2 48, 11 49 7 55 -3 58, -26 66 -20 92 4 91, 26 91 42 84 39 62"
    c.inlay(TOPAZ, c.stripe(belly, 6, 7, 6, 2))
    for x in (-22, 20):
        c.stone(OPAL, oval(x + 6, 90, 6, 4, 6), shadow=0.3)
        c.stone(OPAL, oval(x - 1, 89, 7, 5, 6), shadow=0.3)
    with c.turned((-8, 70), c.pose.gape * 0.4 - c.pose.droop * 0.4):
        c.limb(JADE, "-8 71, -18 80 -28 75", 8, 6, 5)
        c.stone(RUBY, oval(-31, 68, 7))
        for claw in ("-28 76, -38 77 -38 69", "-28 76, -33 74 -33 70", "-28 76, -24 73 -25 68"):
            c.limb(GILT, claw, 3.4, 1, shadow=0)
        c.glint(-33, 65, 7)


def _antler(c: Carver) -> None:
    c.limb(GILT, "4 -7, 2 -12 3 -17", 3.2, 1.4)
    c.limb(GILT, "10 -12, 16 -11 20 -12", 3, 1.4)
    c.limb(GILT, "0 0, 4 -10 13 -10 15 -18", 5, 3.6, 1.6, shadow=0.2)


def carve(c: Carver) -> None:
    _body(c)
    with c.head((0, 44)), c.at(2, 2.5):
        with c.drooping((0, 34), 0.3):
            mane = "-4 20, 14 17, 10 24, 25 25, 15 32, 26 39, 13 41, 17 51, 4 47, 0 55, -8 44"
            c.stone(FIRE_OPAL, mane, roundness=0.3)
        with c.at(-15, 23, -32):
            _antler(c)
        with c.turned((-8, 42), -c.pose.gape * 0.7 - 5):
            c.stone(FIRE_OPAL, "-29 48, -14 48, -16 57, -20 53, -24 60, -26 53", roundness=0)
            c.fill(RUBY[1], "-6 38, -32 38, -31 47, -8 47")
            c.fill(WHITE, "-32 47, -30.5 42, -28 47")
            c.stone(JADE, "-3 41, -18 46, -33 45.5, -31 51, -16 52, -5 49", roundness=0.5)
        for x in (-33, -22):
            c.fill(WHITE, [(x, 41), (x + 2, 47.5), (x + 4, 41)])
        face = "-9 18, 3 21, 8 32, 3 42, -10 43, -24 43, -36 42, -40 35, -35 29, -26 30, -21 22"
        c.stone(JADE, face, contrast=0.8)
        with c.at(-2, 22, 4):
            _antler(c)
        with c.drooping((4, 30)):
            c.stone(JADE, "3 28, 10 24, 17 24, 12 31, 5 33")
        c.stone(JADE, oval(-34, 33, 6, 5, 6), shadow=0.3)
        c.fill(INK, oval(-33.5, 33.5, 2, 1.5))
        look = Eyes(TOPAZ, 4.8, lid=0.35, frown=0.7, pupil=0.3)
        eye(c, look._replace(size=4.2), -20.5, 27.5, -1, width=0.7)
        eye(c, look, -8, 30)
        for line in ("-38 37, -48 38 -38 48 -43 57", "-28 38, -16 35 -14 44 -4 43, 4 42 8 48 4 53"):
            c.line(GILT[1], line, 2.4, 1.2)
            c.line(GILT[3], line, 1.6, 0.6)
        sweat_or_crack(c, 7, 21)
        c.glint(-14, 20, 7)
