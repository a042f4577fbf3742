"""The forge's well frame: riveted iron and gold, with embers in its slots and a brazier on each pillar."""

from ..gem_cuts import GemCut
from .design import GILT, FrameDesign, ball, band, shaft
from .ornament import GemSlot, Material, filled

_IRON = Material(((8, 6, 10), (30, 27, 34), (62, 57, 66), (150, 140, 146)), 3, 0, 0.04)
_EMBER = Material(((130, 8, 6), (230, 50, 10), (255, 132, 20), (255, 226, 110)), 4, 0)

FORGE = FrameDesign(
    GemCut.HEART,
    108,
    shaft=(
        filled(GILT, shaft(22)),
        filled(_IRON, shaft(16)),
        filled(_EMBER, "0 30, 7 54, 0 78"),
        filled(GILT, band(24, -6, 6), band(24, 102, 114), ball(8, 19, 4.6), ball(8, 89, 4.6)),
    ),
    finial=(
        filled(
            GILT,
            "-16 -18, -36 -30 -34 -52 -27 -70, -25 -60 -20 -57 -17 -56, -20 -74 -2 -80 -3 -96,"
            "12 -84 16 -70 14 -58, 20 -60 23 -66 24 -74, 35 -52 34 -30 16 -18",
            paired=False,
        ),
        filled(
            _EMBER,
            "-13 -18, -27 -28 -28 -42 -25 -54, -21 -48 -15 -46 -12 -46, -14 -66 -1 -70 1 -83,"
            "10 -72 9 -58 8 -47, 16 -48 21 -52 24 -58, 28 -42 26 -28 13 -18",
            paired=False,
        ),
        filled(_IRON, "0 -18, 28 -18, 26 0 16 6, 24 14, 24 44, 0 44"),
        filled(GILT, band(31, -24, -15), band(26, 4, 11), band(26, 42, 50), ball(15, -6, 4), ball(0, -5, 4)),
        GemSlot(27),
    ),
    collar=(
        filled(GILT, "0 -42, 30 -24, 30 24, 0 42"),
        filled(_IRON, "0 -34, 24 -20, 24 20, 0 34"),
        GemSlot(1),
    ),
    foot=(
        filled(GILT, "0 -34, 26 -34, 26 -24, 22 -14 32 -4, 32 40, 0 40"),
        filled(_IRON, band(26, 2, 35), "0 -24, 16 -24, 16 -14 22 -6, 0 -6"),
        filled(GILT, ball(17, 10, 4.4), ball(17, 27, 4.4)),
        filled(_EMBER, "0 6, 9 19, 0 32"),
    ),
    clasp=(
        filled(
            GILT,
            "0 -20, 40 -20, 62 -20 84 -16, 72 -10 66 -6, 84 -6 98 0,"
            "84 6 66 6, 72 10 84 16, 62 20 40 20, 0 20",
        ),
        filled(_EMBER, "20 -13, 46 -15 64 -14, 52 -6, 78 0, 52 6, 64 14, 46 15 20 13"),
        filled(_IRON, band(24, -17, 17)),
        GemSlot(0),
    ),
)
