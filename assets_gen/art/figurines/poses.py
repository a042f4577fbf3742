"""The body pose for each feeling. Angles are in degrees, clockwise."""

from typing import NamedTuple

from .enums import Feeling


class BodyPose(NamedTuple):
    """Says how a figurine holds its arms, body and head."""

    arms: tuple[str, str]
    """The line of the arm on the picture's left, then on its right: from the shoulder, with x outwards."""
    lean: float = 0
    stature: float = 1
    tilt: float = 0
    """The head's turn. A head that faces left is lifted by a turn clockwise."""
    sink: float = 0
    """How far the head drops between the shoulders."""
    droop: float = 0
    """How far ears, tails and crests hang."""
    gape: float = 0
    """How far a beak or a long jaw opens."""
    lustre: float = 0
    """Added to the tone of every stone."""


_AT_REST, _ON_HIP, CLASPED = "0 -2, 1 6 -4 11", "0 -2, 15 4 4 11", "2 0, 1 10 -9 4"
_FLUNG, _CHEERING, _HANGING = "0 0, 8 2 15 -2", "0 0, 12 -1 18 -12", "0 0, 6 7 8 16"

POSES = {
    Feeling.CALM: BodyPose((_AT_REST, _AT_REST)),
    Feeling.CONFIDENT: BodyPose((_ON_HIP, _ON_HIP), tilt=7, droop=-5, lustre=0.02),
    Feeling.WORRIED: BodyPose((CLASPED, CLASPED), lean=1, stature=0.97, tilt=-5, sink=2, droop=24, gape=9),
    Feeling.HIT: BodyPose(
        (_FLUNG, _FLUNG), lean=4, stature=0.95, tilt=10, sink=1, droop=10, gape=28, lustre=0.04
    ),
    Feeling.WINNING: BodyPose((_CHEERING, _CHEERING), tilt=3, droop=-7, gape=24, lustre=0.06),
    Feeling.BEATEN: BodyPose(
        (_HANGING, _HANGING), lean=-1, stature=0.92, tilt=-13, sink=5, droop=46, gape=12, lustre=-0.1
    ),
}
