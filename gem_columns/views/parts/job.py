"""Long work, done a slice each frame."""

from collections.abc import Generator
from time import perf_counter
from typing import Generic, TypeVar

Progress = TypeVar("Progress")
Outcome = TypeVar("Outcome")


class Job(Generic[Progress, Outcome]):
    result: Outcome

    def __init__(self, slices: Generator[Progress, None, Outcome]) -> None:
        self._slices = slices
        self.progress: Progress | None = None

    def work(self, seconds: float) -> bool:
        """Work for about this long, and say whether `result` is ready."""
        deadline = perf_counter() + seconds
        try:
            while True:
                self.progress = next(self._slices)
                if perf_counter() >= deadline:
                    return False
        except StopIteration as done:
            self.result = done.value
            return True
