"""Where a falling piece can still be put, by hands that take time.

The hands wait, slide the piece a column at a time, and then cycle it: one press either way is enough.
"""

from collections.abc import Sequence
from typing import NamedTuple

from gem_columns.rules.board import COLUMNS, ENTRY_COLUMN
from gem_columns.rules.game import LOCK_DELAY_MS

_MOST_SLIDES = COLUMNS - ENTRY_COLUMN


class Pace(NamedTuple):
    """How quick a pair of hands is."""

    wait_ms: int  # before the first press
    tap_ms: int  # from one press to the next


# A person who has the piece in mind already, having seen it in the preview.
PERSON_PACE = Pace(wait_ms=300, tap_ms=130)


class Descent(NamedTuple):
    """A falling piece's place, counters and speed, as the rules keep them."""

    column: int
    row: int
    row_ms: int
    fall: int = 0
    rest: int = 0


def reachable(heights: Sequence[int], descent: Descent, pace: Pace) -> dict[int, bool]:
    """The columns that the piece can reach, nearest first, and whether there is time to cycle it there."""
    start = _after(descent, heights, pace.wait_ms)
    found = {descent.column: start is not None}
    for direction in (-1, 1):
        now = start
        while now and 1 <= (column := now.column + direction) <= COLUMNS and heights[column - 1] < now.row:
            now = _after(Descent(column, *now[1:]), heights, pace.tap_ms)
            found[column] = now is not None
    return {column: found[column] for column in sorted(found, key=lambda c: abs(c - descent.column))}


def spare_ms(heights: Sequence[int], descent: Descent, tap_ms: int) -> int:
    """About how long the hands can wait before a column that is open now is lost."""
    landing = (descent.row - heights[descent.column - 1] - 1) * descent.row_ms - descent.fall
    # Sliding along level ground does not put off the lock.
    spare = max(0, landing) + LOCK_DELAY_MS - descent.rest - 1 - _MOST_SLIDES * tap_ms
    for column, height in enumerate(heights, 1):
        if column != descent.column and height < descent.row:
            shut = (descent.row - height) * descent.row_ms - descent.fall
            spare = min(spare, shut - 1 - (abs(column - descent.column) - 1) * tap_ms)
    return spare


def _after(descent: Descent, heights: Sequence[int], ms: int) -> Descent | None:
    """The piece once it has been left alone for `ms`; None if it has locked."""
    column, row, row_ms, fall, rest = descent
    if gap := row - heights[column - 1] - 1:
        first = max(1, row_ms - fall)
        if ms < first:
            return Descent(column, row, row_ms, fall + ms, rest)
        fallen = min(gap, 1 + (ms - first) // row_ms)
        ms -= first + (fallen - 1) * row_ms
        row, fall, rest = row - fallen, 0, 0
        if fallen < gap:
            return Descent(column, row, row_ms, ms)
    return Descent(column, row, row_ms, fall, rest + ms) if rest + ms < LOCK_DELAY_MS else None
