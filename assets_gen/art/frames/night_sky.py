"""The night sky's well frame: black lacquer with painted bands (단청), stars, cloud scrolls and crescents."""

from ..gem_cuts import GemCut
from ..pen import arc, star
from .design import GILT, VERMILION, FrameDesign, ball, band, enamel, shaft
from .ornament import GemSlot, filled, stroked

_LACQUER = enamel(18, 10, 30)
_GREEN = enamel(24, 158, 116)
_BLUE = enamel(52, 84, 206)


def _chevron(y: float, rise: float) -> str:
    return f"-16 {y}, 0 {y + rise}, 16 {y}, 16 {y + 8}, 0 {y + 8 + rise}, -16 {y + 8}"


NIGHT_SKY = FrameDesign(
    GemCut.TRIANGLE,
    162,
    shaft=(
        filled(GILT, shaft(22)),
        filled(_LACQUER, shaft(16)),
        filled(
            VERMILION, band(16, 0, 14), band(16, 148, 162), "0 23, 16 14, -16 14", "0 139, 16 148, -16 148"
        ),
        filled(enamel(246, 226, 200), _chevron(12, 9), _chevron(142, -9)),
        filled(_GREEN, _chevron(17, 9), _chevron(137, -9)),
        filled(_BLUE, _chevron(26, 9), _chevron(128, -9)),
        filled(GILT, band(24, -4, 4), band(24, 158, 166)),
        filled(
            GILT._replace(brightness=0.25), star((0, 81), 15, 4.8, 4), ball(0, 56, 2.8), ball(0, 106, 2.8)
        ),
    ),
    finial=(
        filled(
            GILT._replace(bevel=4, brightness=0.2),
            [*arc((0, -56), 33, 35, 325), *arc((0, -66), 25, 312, 48)],
        ),
        filled(GILT, ball(0, -9, 15), ball(18, -2, 13), band(25, 0, 18)),
        stroked(_BLUE, (4, 3), "0 -14, 6 4 26 8 25 -3, 24 -10 15 -8 17 -2"),
        filled(VERMILION, band(22, 9, 15)),
        GemSlot(-66),
    ),
    collar=(
        filled(GILT, ball(0, -24, 14), ball(0, 24, 14), ball(17, -12, 14), ball(17, 12, 14)),
        filled(_GREEN, ball(0, -24, 9), ball(0, 24, 9), ball(17, -12, 9), ball(17, 12, 9)),
        filled(_LACQUER, ball(0, 0, 21)),
        GemSlot(-2),
    ),
    foot=(
        filled(GILT, band(31, -2, 40), ball(0, -14, 15), ball(17, -7, 12)),
        stroked(_BLUE, (4, 3), "0 -19, 6 -1 25 2 24 -8, 23 -15 14 -13 16 -7"),
        filled(VERMILION, band(26, 5, 35)),
        filled(GILT, star((0, 20), 14, 5, 4)),
    ),
    clasp=(
        filled(GILT, "0 -20, 64 -20, 86 -20 84 -4 100 0, 84 4 86 20 64 20, 0 20"),
        filled(_LACQUER, "0 -15, 64 -15, 80 -15 80 -4 88 0, 80 4 80 15 64 15, 0 15"),
        stroked(GILT, (3, 6, 4), "78 2, 62 -4 58 10 40 10, 22 10 22 -10 36 -10, 48 -10 46 3 37 1"),
        GemSlot(-1),
    ),
)
