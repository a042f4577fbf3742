"""Types and helpers for painting in slices: generators that yield every millisecond or two.

The yields let the one worker thread stand aside for each frame, and turn to its other jobs, such as the
computer player's search. numpy and Pillow release the GIL, but building shapes is plain Python, and software
GL wants the core too. At 720 pixels high, the longest slice of any hall takes 18 ms of CPU; yielding once for
each part of a scene makes it 630 ms. On two busy cores, the median frame during painting then goes from 15 ms
to 21, though the hall is ready in 4 s in place of 9.
"""

from collections.abc import Generator
from typing import TypeVar

Made = TypeVar("Made")

Steps = Generator[None, None, None]
Sliced = Generator[None, None, Made]
"""Steps that end by returning something."""

PIXELS_AT_ONCE = 100_000


def bands(count: int, length: int) -> list[slice]:
    """Split `count` rows or columns, each of `length` pixels, into groups that take one step."""
    size = max(PIXELS_AT_ONCE // length, 1)
    return [slice(first, min(first + size, count)) for first in range(0, count, size)]


def at_once(steps: Sliced[Made]) -> Made:
    """Run every step now, and return the result."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        made: Made = end.value
        return made
