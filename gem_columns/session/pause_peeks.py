"""A countdown shows the board while the clock stands still. A ranked game has only so many such looks."""

from dataclasses import replace

from gem_columns.storage.save_info import SaveInfo

MAX_PEEKS = 3
MS_PER_PEEK = 30_000  # of play


def take_peek(save_info: SaveInfo, time: int) -> SaveInfo | None:
    """The filing with one more look taken at this game time, or None if there is none left."""
    earned_back_at = max(save_info.looks_earned_at, time) + MS_PER_PEEK
    if earned_back_at - time > MAX_PEEKS * MS_PER_PEEK:
        return None
    return replace(save_info, looks_earned_at=earned_back_at)
