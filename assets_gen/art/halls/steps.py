"""Work in steps: generators that yield every millisecond or two, so that a frame never waits long."""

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
