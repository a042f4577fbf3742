"""Paints the Journey's map: the stops of each hall, and the road between them.

Lengths are in design units, and `scale` is the pixels to a unit.
"""

from collections.abc import Sequence

from assets_gen.art.halls.region import Box
from assets_gen.art.pixels import Pixels

from . import early_landmarks, late_landmarks
from .grounds import GROUNDS
from .painter import SpritePainter
from .roads import ROADS

_LANDMARKS = {paint.__name__: paint for paint in (*early_landmarks.LANDMARKS, *late_landmarks.LANDMARKS)}
_LANDMARK_AT = 17 + 3j  # aside, so that the cat can stand next to it


def stop(hall: str, landmark: str, box: Box, scale: float) -> Pixels:
    """Paint the ground of a stop in a hall, with a stage's landmark on it if one is named.

    `box` is the part to paint, measured from the middle of the ground's top.
    """
    painter = SpritePainter(box, scale)
    GROUNDS[hall](painter)
    if landmark:
        painter.origin += _LANDMARK_AT
        painter.shadow(0, 30, 8)
        _LANDMARKS[landmark](painter)
    return painter.pixels()


def road(hall: str, course: Sequence[complex], box: Box, scale: float) -> Pixels:
    """Paint the part of a hall's road that follows `course` and lies inside `box`."""
    painter = SpritePainter(box, scale)
    ROADS[hall](painter, course)
    return painter.pixels()
