"""Medals give the player three scores to aim for in a score table."""

from enum import IntEnum
from typing import NamedTuple


class Medal(IntEnum):
    """The grade of a medal. A better one compares as greater."""

    BRONZE = 1
    SILVER = 2
    GOLD = 3


class MedalScores(NamedTuple):
    """The score that each medal needs."""

    bronze: int
    silver: int
    gold: int

    def medal(self, score: int) -> Medal | None:
        """Return the best medal that a score earns, if any."""
        reached = sum(score >= needed for needed in self)
        return Medal(reached) if reached else None

    def next_after(self, score: int) -> tuple[Medal, int] | None:
        """Return the first medal that a score has not earned, and the score that it needs."""
        return next(
            ((medal, needed) for medal, needed in zip(Medal, self, strict=True) if score < needed), None
        )


# By score table. Fewer kinds of gem make chains by themselves, so those tables have none.
MEDAL_SCORES = {
    "endless": MedalScores(15_000, 80_000, 300_000),
    "timed": MedalScores(4_000, 15_000, 60_000),
    "bomb": MedalScores(20_000, 100_000, 400_000),
}
