"""The dog: honey topaz, tongue out, in a neckerchief with diagonal stripes."""

from .carver import Carver, both, oval
from .faces import Eyes, eyes, mouth, nose
from .names import Feeling
from .stones import CARNELIAN, GILT, HONEY, ONYX, OPAL, RUBY, SPINEL
from .trimmings import arms, feet, sweat_or_crack


def carve(c: Carver) -> None:
    with c.drooping((17, 84), 0.7):
        c.limb(HONEY, "15 84, 33 84 35 64", 6, 9, 2)
        c.inlay(OPAL, "26 72, 32 73, 34 70, 44 74, 44 56, 26 56")
    c.stone(HONEY, both("0 54, 12 57, 19 69, 21 82, 14 91, 0 92"))
    c.stone(OPAL, oval(0, 79, 9, 11.5), shadow=0.2)
    feet(c, OPAL, CARNELIAN)
    arms(c, HONEY, OPAL, (14, 68), 8.5)
    c.stone(RUBY, "-16 58, 0 58, 16 58, 11 69, 0 77, -11 69", roundness=0.3)
    c.inlay(GILT, *(c.stripe([(x, 80), (x + 22, 58)], 1.8) for x in (-27, -19, -11)))
    with c.head():
        c.stone(HONEY, both("0 14, 12 16, 20 25, 23 40, 20 53, 11 60, 0 62"), contrast=0.92)
        c.inlay(OPAL, both("0 12, 2.5 16, 3 32, 8 44, 0 50"))
        for _ in c.sides():
            with c.drooping((16, 18), 0.3), c.turned((16, 18), -c.pose.gape * 0.7):
                c.stone(CARNELIAN, "12 16, 22 14, 31 22, 36 38, 33 51, 26 51, 21 38, 19 25")
        eyes(c, Eyes(CARNELIAN, 4.8, winks=True), 10.5, 34)
        c.stone(OPAL, both("0 39, 8 41, 14 50, 11 60, 0 63"), contrast=0.7, shadow=0.3)
        if c.feeling is Feeling.CALM:
            c.stone(SPINEL, both("0 53, 4 55, 4.6 63, 0 67.5"), contrast=0.6)
            c.line(SPINEL[1], "0 55, 0 62", 0.8)
        mouth(c, 0, 52.5, 7.5, lip=True)
        nose(c, ONYX, 0, 45, 5.4)
        sweat_or_crack(c, 14, 22)
        c.glint(-27, 22)
