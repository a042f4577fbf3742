"""The parts of a kept picture that must be drawn again."""

from typing import NamedTuple

_WORTH_A_DRAW = 200 * 200  # pixels that cost less to draw again than one more patch does


class Patch(NamedTuple):
    """In pixels, from the top left."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def area(self) -> int:
        return max(0, self.right - self.left) * max(0, self.bottom - self.top)

    def joined(self, other: "Patch") -> "Patch":
        return Patch(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def within(self, other: "Patch") -> "Patch":
        return Patch(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))


def merged(patches: list[Patch]) -> list[Patch]:
    """A few patches that cover all of these, and do not overlap."""
    kept: list[Patch] = []
    for patch in patches:
        while near := next((other for other in kept if _belong_together(patch, other)), None):
            kept.remove(near)
            patch = patch.joined(near)
        kept.append(patch)
    return kept


def _belong_together(one: Patch, other: Patch) -> bool:
    return one.within(other).area > 0 or one.joined(other).area - one.area - other.area < _WORTH_A_DRAW
