"""A ranked game limits its peeks: the countdowns that show the board while the clock stands still.

Otherwise, pausing and resuming would give unlimited time to think. Peeks are earned back by playing.
"""

from dataclasses import replace

from gem_columns.storage.save_info import SaveInfo

MAX_PEEKS = 3
MS_PER_PEEK = 30_000  # the game time that earns one peek back


def take_peek(save_info: SaveInfo, time: int) -> SaveInfo | None:
    """Return the save info with one more peek used at this game time, or None if there is none left."""
    earned_back_at = max(save_info.looks_earned_at, time) + MS_PER_PEEK
    if earned_back_at - time > MAX_PEEKS * MS_PER_PEEK:
        return None
    return replace(save_info, looks_earned_at=earned_back_at)
