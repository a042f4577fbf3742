"""Fits a hall's route into the space that the map has. A point is a complex number, in design units."""

from collections.abc import Sequence
from itertools import pairwise
from math import copysign

Course = tuple[complex, ...]

_POINTS_A_LEG = 24
_LEAST_SWING = 95  # how far a road sets out sideways, so that it comes out from behind its stop


class MapRoute:
    """The places of a hall's stops, and the courses of the roads that join them.

    It runs from left to right, or in a space that is taller than it is wide, from the bottom up.
    """

    def __init__(self, places: Sequence[complex], corner: complex, size: complex) -> None:
        """Spread `places`, which lie between 0 and 1 + 1j, over the rectangle at `corner`."""
        self.climbs = size.imag > size.real
        if self.climbs:
            places = [complex(1 - at.imag, 1 - at.real) for at in places]
        self.stops = [corner + complex(at.real * size.real, at.imag * size.imag) for at in places]
        self.legs = [_course(start, end) for start, end in pairwise(self.stops)]

    def way_in(self, half_width: float) -> Course:
        """Return the road to the first stop from the edge of a window that reaches so far to each side."""
        first, second = self.stops[:2]
        return _course(complex(copysign(half_width, (first - second).real), first.imag + 36), first)

    def way_out(self, half_width: float) -> Course:
        """Return the road from the last stop to the edge of the window."""
        before, last = self.stops[-2:]
        return _course(last, complex(copysign(half_width, (last - before).real), last.imag - 36))

    def point_at(self, progress: float) -> complex:
        """Return a point on the road. A whole `progress` is the index of a stop."""
        leg = min(int(progress), len(self.legs) - 1)
        index, share = divmod((progress - leg) * _POINTS_A_LEG, 1)
        course = self.legs[leg][int(index) : int(index) + 2]
        return course[0] + (course[-1] - course[0]) * share


def _course(start: complex, end: complex) -> Course:
    """Return the points of a cubic curve that is level at both ends."""
    across = (end - start).real
    swing = copysign(max(_LEAST_SWING, abs(across) * 0.6), across)
    shares = (step / _POINTS_A_LEG for step in range(_POINTS_A_LEG + 1))
    return tuple(
        (1 - t) ** 3 * start + 3 * (1 - t) * t * ((1 - t) * (start + swing) + t * (end - swing)) + t**3 * end
        for t in shares
    )
