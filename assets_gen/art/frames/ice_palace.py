"""The ice palace's well frame: a window lattice (문살) of white gold, with ice crystals and icicles."""

from ..gem_cuts import GemCut
from .design import FrameDesign, band, enamel, shaft
from .ornament import GemSlot, Material, filled, stroked

_WHITE_GOLD = Material(((56, 40, 36), (146, 112, 62), (224, 192, 118), (252, 236, 186), (255, 255, 255)))
_ICE = Material(((26, 66, 150), (76, 150, 220), (160, 220, 250), (255, 255, 255)), 3.4)
_FROST = enamel(26, 72, 140)
_ICICLES = ("-7 8, 7 8, 0 74", "8 8, 20 8, 15 50", "21 8, 31 8, 28 36")

ICE_PALACE = FrameDesign(
    GemCut.DIAMOND,
    56,
    shaft=(
        filled(_WHITE_GOLD, shaft(22)),
        filled(_FROST, shaft(16)),
        stroked(
            _WHITE_GOLD._replace(brightness=0.2),
            (4.4,),
            "0 14, 8 14, 8 42, 0 42",
            "0 -9, 0 14",
            "0 42, 0 65",
            "8 28, 16 28",
            "0 0, 16 0",
            "0 56, 16 56",
        ),
    ),
    finial=(
        filled(_ICE, "6 -6, 14 -48, 28 -66, 31 -42, 22 -6", *_ICICLES),
        filled(_ICE, "0 -96, 13 -70, 10 -6, 0 -6"),
        filled(_WHITE_GOLD, "0 -8, 20 -6 33 -14, 31 4, 26 11, 0 11", "0 -56, 25 -28, 0 0"),
        filled(_FROST, "0 -50, 20 -28, 0 -6"),
        GemSlot(-28),
    ),
    collar=(
        filled(_ICE, "-7 20, 7 20, 0 68", "10 8, 21 8, 16 52", "22 0, 31 0, 28 32"),
        filled(_WHITE_GOLD, "0 -36, 32 0, 0 36"),
        filled(_FROST, "0 -28, 25 0, 0 28"),
        GemSlot(0),
    ),
    foot=(
        filled(_ICE, "8 2, 16 -26, 28 -40, 31 -18, 26 2"),
        filled(_ICE, "0 -60, 12 -38, 10 2, 0 2"),
        filled(_WHITE_GOLD, band(31, -2, 40)),
        filled(_FROST, band(25, 4, 34)),
        stroked(_WHITE_GOLD, (4,), "0 6, 0 32", "-12 12, 12 26"),
    ),
    clasp=(
        filled(_WHITE_GOLD, "0 -20, 56 -20, 96 0, 56 20, 0 20"),
        filled(_FROST, "0 -15, 54 -15, 84 0, 54 15, 0 15"),
        filled(_ICE, "20 0, 38 -10, 78 0, 38 10"),
        GemSlot(0),
    ),
)
