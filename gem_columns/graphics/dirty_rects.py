"""Dirty rectangles: the parts of a cached image that must be redrawn.

Distant changes are kept apart. On llvmpipe, one rectangle round them all costs about 7% more CPU a frame in
Versus, with its two wells, and 3% more in ordinary play.
"""

from typing import NamedTuple

_MERGE_AREA = 200 * 200  # pixels that cost less to draw again than one more rectangle does
_MAX_RECTS = 300  # past this many, sorting them out costs more than it saves


class DirtyRect(NamedTuple):
    """A rectangle to redraw, in pixels from the top left."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def area(self) -> int:
        return max(0, self.right - self.left) * max(0, self.bottom - self.top)

    def union(self, other: "DirtyRect") -> "DirtyRect":
        """Return the smallest rectangle that contains both."""
        return DirtyRect(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def intersection(self, other: "DirtyRect") -> "DirtyRect":
        """Return the overlap, whose area is 0 if there is none."""
        return DirtyRect(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))


class DirtyRegion:
    """Collects the parts of an image that must be redrawn. At first that is all of it."""

    def __init__(self, whole: DirtyRect) -> None:
        self._whole, self._rects = whole, [whole]

    def add(self, rect: DirtyRect) -> None:
        if rect == self._whole or len(self._rects) > _MAX_RECTS:
            self._rects = [self._whole]
        elif rect.area and self._rects != [self._whole]:
            self._rects.append(rect)

    def take(self) -> list[DirtyRect]:
        """Empty the region, and return a few rectangles within the image that cover it."""
        rects, self._rects = merged(list(dict.fromkeys(self._rects))), []
        return [seen for rect in rects if (seen := rect.intersection(self._whole)).area]


def merged(rects: list[DirtyRect]) -> list[DirtyRect]:
    """Return a few rectangles that cover all of these, and do not overlap."""
    kept: list[DirtyRect] = []
    for rect in rects:
        while near := next((other for other in kept if _should_merge(rect, other)), None):
            kept.remove(near)
            rect = rect.union(near)
        kept.append(rect)
    return kept


def _should_merge(one: DirtyRect, other: DirtyRect) -> bool:
    """Whether two rectangles overlap, or their union adds little. A chain's step asks hundreds of times."""
    (left, top, right, bottom), (left2, top2, right2, bottom2) = one, other
    if left < right2 and left2 < right and top < bottom2 and top2 < bottom:
        return True
    union = (max(right, right2) - min(left, left2)) * (max(bottom, bottom2) - min(top, top2))
    return union - one.area - other.area < _MERGE_AREA
