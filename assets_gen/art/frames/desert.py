"""The desert's well frame: stepped sandstone and turquoise, under sun discs."""

from ..gem_cuts import GemCut
from ..pen import star
from .design import GILT, VERMILION, FrameDesign, ball, band, enamel, shaft
from .ornament import GemSlot, Material, filled

_SANDSTONE = Material(((56, 20, 10), (132, 62, 30), (190, 112, 60), (244, 196, 136)), 2.4, -0.02, 0.06)
_TURQUOISE = enamel(24, 170, 170)

DESERT = FrameDesign(
    GemCut.HEXAGON,
    92,
    shaft=(
        filled(GILT, shaft(22)),
        filled(_SANDSTONE, band(16, 9, 83)),
        filled(GILT._replace(brightness=0.22), band(4, 19, 73), band(8.5, 28, 64), band(13, 37, 55)),
        filled(_TURQUOISE, band(20, -3.5, 3.5), band(20, 88.5, 95.5), band(5, 40, 52)),
    ),
    finial=(
        filled(GILT, star((0, -58), 34, 22, 12)),
        filled(VERMILION, ball(0, -58, 20)),
        filled(_SANDSTONE, band(14, -30, -18), band(23, -19, -7), band(31, -8, 4), band(27, 12, 24)),
        filled(
            GILT,
            band(16, -32, -27),
            band(24, -20, -16),
            band(32, -9, -5),
            band(31, 4, 12),
            band(25, 24, 30),
        ),
        GemSlot(-58),
    ),
    collar=(
        filled(GILT, star((0, 0), 34, 23, 12)),
        filled(VERMILION, ball(0, 0, 20)),
        GemSlot(0),
    ),
    foot=(
        filled(_SANDSTONE, band(24, -34, -16), band(28, -17, 2), band(32, 1, 40)),
        filled(
            GILT,
            band(25, -38, -32),
            band(29, -19, -13),
            band(33, 0, 6),
            band(33, 35, 40),
            ball(0, 20, 12),
        ),
        filled(_TURQUOISE, ball(0, 20, 7)),
    ),
    clasp=(
        filled(GILT, "0 -20, 100 -20, 98 -6, 82 -6, 80 7, 62 7, 60 20, 0 20"),
        filled(_TURQUOISE, band(92, -16, -10), band(74, -3, 3), band(54, 10, 16)),
        filled(VERMILION, ball(0, 0, 21)),
        GemSlot(0),
    ),
)
