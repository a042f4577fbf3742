"""A countdown shows the board while the clock stands still. A ranked game has only so many such looks."""

from dataclasses import replace

from gem_columns.storage.results import Filing

LOOKS_IN_HAND = 3
MS_A_LOOK = 30_000  # of play


def take_look(filing: Filing, time: int) -> Filing | None:
    """The filing with one more look taken at this game time, or None if there is none left."""
    earned_back_at = max(filing.looks_earned_at, time) + MS_A_LOOK
    if earned_back_at - time > LOOKS_IN_HAND * MS_A_LOOK:
        return None
    return replace(filing, looks_earned_at=earned_back_at)
