"""Going round a list of choices, or the leaves of a long one."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import TypeVar

from gem_columns.graphics.canvas import Box
from gem_columns.rules.scoring import MAX_START_LEVEL
from gem_columns.ui.page import Page

T = TypeVar("T")

START_LEVELS = range(1, MAX_START_LEVEL + 1)


def stepped(choices: Iterable[T], current: T, step: int) -> T:
    listed = list(choices)
    return listed[(listed.index(current) + step) % len(listed)]


class Paginator:
    """A list that is shown `size` at a time."""

    def __init__(self, size: int, at: int = 0) -> None:
        self._size, self._page_index = size, at // size

    def start(self, items: Sequence[T]) -> int:
        return self._page_index % self._page_count(items) * self._size

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        return items[self.start(items) :][: self._size]

    def stepper(self, page: Page, items: Sequence[T], box: Box) -> None:
        if (count := self._page_count(items)) > 1:
            page.pager("leaf", f"{self._page_index % count + 1} / {count}", box, self._step_page)

    def _page_count(self, items: Sequence[T]) -> int:
        return max(1, ceil(len(items) / self._size))

    def _step_page(self, step: int) -> None:
        self._page_index += step
