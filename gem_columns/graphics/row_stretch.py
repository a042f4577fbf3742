"""Makes a page taller at just the rows where enlarged text needs more height."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np


class RowNeed(NamedTuple):
    """Says that the band of a page from `top` to `bottom` must become at least `height` tall."""

    top: float
    bottom: float
    height: float

    @property
    def growth(self) -> float:
        """The factor by which the band must grow."""
        return self.height / (self.bottom - self.top)


class RowStretch:
    """A mapping from a design's y to its y on a taller page, in which every need is met.

    It keeps the order of any two points, so whatever was above, below or inside something else still is.
    Needs that lie side by side share the height that is added.
    """

    def __init__(self, needs: Iterable[RowNeed] = ()) -> None:
        needs = sorted({need for need in needs if need.growth > 1}, key=lambda need: (-need.growth, need))
        self._edges = np.array(sorted({0.0, *(edge for need in needs for edge in need[:2])}))
        self._stretches = bool(needs)  # at the standard text size, no page does
        self._added = np.zeros_like(self._edges)  # the height that is added above each edge
        for top, bottom, height in needs:
            shortfall = max(0, height - (self.apply(bottom) - self.apply(top)))
            self._added += np.interp(self._edges, (top, bottom), (0, shortfall))

    def apply(self, y: float) -> float:
        """Return where a y of the design lies on the taller page."""
        return y + float(np.interp(y, self._edges, self._added)) if self._stretches else y

    def invert(self, y: float) -> float:
        """Return the y of the design that lies at this y of the taller page."""
        return y - float(np.interp(y, self._edges + self._added, self._added)) if self._stretches else y
