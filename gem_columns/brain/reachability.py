"""Works out which columns a falling piece can still reach, given that key presses take time.

The player waits, slides the piece a column at a time, and then cycles it: one press either way is enough.
"""

from collections.abc import Sequence
from typing import NamedTuple

from gem_columns.rules.board import COLUMNS, ENTRY_COLUMN
from gem_columns.rules.game import LOCK_DELAY_MS

_MOST_SLIDES = COLUMNS - ENTRY_COLUMN


class InputSpeed(NamedTuple):
    """How quickly a player presses keys."""

    wait_ms: int  # before the first press
    tap_ms: int  # from one press to the next


# A person who has the piece in mind already, having seen it in the preview.
HUMAN_SPEED = InputSpeed(wait_ms=300, tap_ms=130)


class FallState(NamedTuple):
    """A falling piece's place, counters and speed, as the rules keep them."""

    column: int
    row: int
    row_ms: int
    fall: int = 0
    rest: int = 0


def reachable(heights: Sequence[int], fall_state: FallState, speed: InputSpeed) -> dict[int, bool]:
    """Map each column that the piece can reach, nearest first, to whether there is time to cycle it."""
    start = _after(fall_state, heights, speed.wait_ms)
    found = {fall_state.column: start is not None}
    for direction in (-1, 1):
        now = start
        while now and 1 <= (column := now.column + direction) <= COLUMNS and heights[column - 1] < now.row:
            now = _after(FallState(column, *now[1:]), heights, speed.tap_ms)
            found[column] = now is not None
    return {column: found[column] for column in sorted(found, key=lambda c: abs(c - fall_state.column))}


def spare_ms(heights: Sequence[int], fall_state: FallState, tap_ms: int) -> int:
    """Estimate how long the player can wait before a column that is reachable now is lost."""
    landing = (fall_state.row - heights[fall_state.column - 1] - 1) * fall_state.row_ms - fall_state.fall
    # Sliding along level ground does not put off the lock.
    spare = max(0, landing) + LOCK_DELAY_MS - fall_state.rest - 1 - _MOST_SLIDES * tap_ms
    for column, height in enumerate(heights, 1):
        if column != fall_state.column and height < fall_state.row:
            shut = (fall_state.row - height) * fall_state.row_ms - fall_state.fall
            spare = min(spare, shut - 1 - (abs(column - fall_state.column) - 1) * tap_ms)
    return spare


def _after(fall_state: FallState, heights: Sequence[int], ms: int) -> FallState | None:
    """Return the piece's state after `ms` with no input, or None if it has locked by then."""
    column, row, row_ms, fall, rest = fall_state
    if gap := row - heights[column - 1] - 1:
        first = max(1, row_ms - fall)
        if ms < first:
            return FallState(column, row, row_ms, fall + ms, rest)
        fallen = min(gap, 1 + (ms - first) // row_ms)
        ms -= first + (fallen - 1) * row_ms
        row, fall, rest = row - fallen, 0, 0
        if fallen < gap:
            return FallState(column, row, row_ms, ms)
    return FallState(column, row, row_ms, fall, rest + ms) if rest + ms < LOCK_DELAY_MS else None
