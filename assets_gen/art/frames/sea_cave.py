"""The sea cave's well frame: waves of mother-of-pearl (나전) in dark lacquer, with pearls and shells."""

from ..gem_cuts import GemCut
from ..logo_letters import oval
from ..pen import polar
from .design import GILT, FrameDesign, ball, band, enamel, shaft
from .ornament import GemSlot, Material, filled, stroked

_NACRE = Material(
    ((40, 60, 120), (120, 120, 220), (70, 210, 220), (190, 250, 232), (250, 206, 240), (255, 255, 255)),
    2,
    0.1,
    0.16,
)
_PEARL = Material(((70, 70, 120), (170, 176, 214), (240, 236, 246), (255, 255, 255)), 4)
_NAVY = enamel(8, 22, 70)


def _wave(y: float) -> str:
    """A breaker 64 long, which curls over as it runs down the pillar."""
    return (
        f"16 {y}, 10 {y}, 7 {y + 16} -14 {y + 14} -14 {y + 37}, -14 {y + 54} 1 {y + 58} 2 {y + 48},"
        f"-5 {y + 50} -8 {y + 42} -3 {y + 36}, 5 {y + 29} 13 {y + 44} 10 {y + 64}, 16 {y + 64}"
    )


SEA_CAVE = FrameDesign(
    GemCut.ROUND,
    64,
    shaft=(
        filled(GILT, shaft(23)),
        filled(_NAVY, shaft(16)),
        filled(_NACRE, _wave(-64), _wave(0), _wave(64), paired=False),
    ),
    finial=(
        filled(
            GILT,
            "0 -12, 13 -14, 31 -46, 0 -60",
            *(ball(*polar(25, turn, (0, -53)), 10.5) for turn in (0, 34, 68)),
        ),
        filled(
            _NACRE,
            "0 -16, 9 -18, 27 -48, 0 -60",
            *(ball(*polar(24, turn, (0, -53)), 7.5) for turn in (0, 34, 68)),
        ),
        stroked(GILT, (2, 3.4), "1 -18, 8 -78", "4 -18, 21 -68", "7 -18, 27 -50"),
        filled(GILT, band(28, -6, 4), band(24, 4, 14)),
        filled(_PEARL, ball(0, 22, 8), ball(17, 20, 7)),
        filled(GILT, ball(0, -20, 21)),
        GemSlot(-20),
    ),
    collar=(
        filled(GILT, oval(0, 0, 27, 33)),
        filled(_PEARL, *(ball(*polar(24, turn), 7.4) for turn in range(0, 181, 45))),
        GemSlot(0),
    ),
    foot=(
        filled(GILT, band(26, -12, -2), band(31, -2, 40)),
        filled(_NAVY, band(26, 3, 35)),
        filled(_NACRE, "0 34, 8 34, 24 18, 22 4 0 4"),
        stroked(GILT, (2, 3), "1 33, 6 6", "4 33, 17 10"),
        filled(_PEARL, ball(0, -20, 8), ball(17, -18, 7)),
    ),
    clasp=(
        filled(GILT, "0 -20, 70 -20, 92 -16 98 0, 92 16 70 20, 0 20"),
        filled(_NAVY, "0 -15, 68 -15, 86 -12 91 0, 86 12 68 15, 0 15"),
        filled(_PEARL, ball(32, 0, 12), ball(55, 0, 9.5), ball(74, 0, 7)),
        GemSlot(0),
    ),
)
