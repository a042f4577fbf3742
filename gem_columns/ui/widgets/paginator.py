"""These helpers step through a list of choices, or through the pages of a long list."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import TypeVar

from gem_columns.graphics.canvas import Box
from gem_columns.rules.scoring import MAX_START_LEVEL
from gem_columns.ui.page import Page

T = TypeVar("T")

START_LEVELS = range(1, MAX_START_LEVEL + 1)


def stepped(choices: Iterable[T], current: T, step: int) -> T:
    """Return the choice `step` places after the current one, wrapping round at either end."""
    listed = list(choices)
    return listed[(listed.index(current) + step) % len(listed)]


class Paginator:
    """The current page of a list that is shown `size` items at a time."""

    def __init__(self, size: int, at: int = 0) -> None:
        """Start on the page that holds the item with index `at`."""
        self._size, self._page_index = size, at // size

    def start(self, items: Sequence[T]) -> int:
        """Return the index of the first item on the current page."""
        return self._page_index % self._page_count(items) * self._size

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        """Return the items on the current page."""
        return items[self.start(items) :][: self._size]

    def stepper(self, page: Page, items: Sequence[T], box: Box) -> None:
        """Add a control that turns the pages, if there is more than one."""
        if (count := self._page_count(items)) > 1:
            page.pager("leaf", f"{self._page_index % count + 1} / {count}", box, self._step_page)

    def _page_count(self, items: Sequence[T]) -> int:
        return max(1, ceil(len(items) / self._size))

    def _step_page(self, step: int) -> None:
        self._page_index += step
