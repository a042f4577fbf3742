"""The bamboo grove's well frame: gilded bamboo with jade nodes and leaves."""

from ..gem_cuts import RAMPS, GemCut
from ..logo_letters import oval
from ..metal_shading import GOLD
from ..pen import polar
from .design import GILT, FrameDesign, ball, band
from .ornament import GemSlot, Material, filled, stroked

_ROUND_GOLD = Material(GOLD, 8, 0.1)
_JADE = Material(RAMPS[GemCut.OCTAGON], 3, -0.08)


def _leaf(x: float, y: float, degrees: float, length: float) -> str:
    tip = polar(length, degrees, (x, y))
    left, right = (polar(length * 0.42, degrees + turn, (x, y)) for turn in (-32, 32))
    return f"{x} {y}, {left[0]} {left[1]} {tip[0]} {tip[1]}, {right[0]} {right[1]} {x} {y}"


BAMBOO = FrameDesign(
    GemCut.OCTAGON,
    108,
    shaft=(
        filled(_ROUND_GOLD, "0 -50, 17 -50, 17 -14 22 0, 16 14 16 54, 16 94 22 108, 17 122 17 160, 0 160"),
        filled(_JADE, band(21, -5, 5), band(21, 103, 113)),
        stroked(GILT, (5,), "0 -6, 21 -6", "0 6, 21 6", "0 102, 21 102", "0 114, 21 114"),
    ),
    finial=(
        filled(
            GILT,
            *(_leaf(0, -20, turn, reach) for turn, reach in ((-8, 76), (-38, 68), (24, 68), (-78, 46))),
            paired=False,
        ),
        filled(
            _JADE,
            *(_leaf(0, -24, turn, reach) for turn, reach in ((-8, 60), (-40, 52), (25, 52))),
            paired=False,
        ),
        filled(GILT, band(18, -22, 6)),
        stroked(GILT, (7,), "0 2, 23 2"),
        filled(GILT, oval(0, -24, 20, 22)),
        GemSlot(-24),
    ),
    collar=(
        filled(
            GILT,
            _leaf(-8, -4, -28, 66),
            _leaf(-8, 0, -148, 62),
            _leaf(0, 0, 160, 66),
            _leaf(0, 0, 20, 62),
            paired=False,
        ),
        filled(
            _JADE,
            _leaf(-11, -10, -28, 52),
            _leaf(-11, 5, -148, 48),
            _leaf(2, 6, 160, 52),
            _leaf(2, -6, 20, 48),
            paired=False,
        ),
        filled(GILT, oval(0, 0, 21, 23)),
        GemSlot(0),
    ),
    foot=(
        filled(GILT, _leaf(-8, 8, -26, 76), _leaf(0, 8, 14, 66), paired=False),
        filled(_JADE, _leaf(-11, 1, -26, 58), _leaf(1, 2, 14, 50), paired=False),
        filled(_ROUND_GOLD, band(28, 0, 39)),
        stroked(_JADE, (7,), "-22 5, 22 34"),
    ),
    clasp=(
        filled(GILT, _leaf(10, 0, 78, 80), _leaf(10, 0, 102, 80)),
        filled(_JADE, _leaf(16, -2, 78, 64), _leaf(16, 2, 102, 64)),
        filled(GILT, ball(0, 0, 21)),
        GemSlot(0),
    ),
)
