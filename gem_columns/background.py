"""Slow work is kept off the frame by making it a `Job` and giving it to the `Worker`. This is internal.

Python runs one thread at a time, and a frame gives way to any other thread at every GL call. So a job
written in plain Python is a generator that yields every fraction of a millisecond, and the worker
stands aside at those points while a frame is drawn. No job waits for a file: that would hold up all the rest.
"""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from threading import Condition, Lock, Thread
from typing import Any, Generic, TypeVar

Progress = TypeVar("Progress")
Result = TypeVar("Result")

_TURN_SECONDS = 0.001
_MAX_FRAME_WAIT_SECONDS = 0.1
_CLOSE_TIMEOUT_SECONDS = 2.0
_SLEEP_SECONDS = 0.0001  # between turns, so that a thread that is waiting to run gets its chance


class Job(Generic[Progress, Result]):
    """A piece of work, written as a generator, that runs one slice at a time.

    Any thread may carry it on, so whoever needs the result now can finish it.
    """

    def __init__(self, slices: Generator[Progress, None, Result]) -> None:
        self.progress: Progress | None = None  # what the last slice yielded
        self._slices = slices
        self._future: Future[Result] = Future()
        self._lock = Lock()

    @property
    def done(self) -> bool:
        return self._future.done()

    def step(self) -> bool:
        """Run one slice, and return whether there is more to do."""
        with self._lock:
            return self._step()

    def result(self) -> Result:
        """Finish the work on this thread, and return its result or raise its exception."""
        with self._lock:
            while self._step():
                pass
        return self._future.result()

    def _step(self) -> bool:
        if self.done:
            return False
        try:
            self.progress = next(self._slices)
        except StopIteration as end:
            self._future.set_result(end.value)
        except Exception as error:
            self._future.set_exception(error)
        else:
            return True
        return False


def in_one_slice(work: Callable[[], Result]) -> Job[None, Result]:
    """Wrap a function as a job, for work inside numpy or Pillow, which let other threads run meanwhile."""

    def slices() -> Generator[None, None, Result]:
        yield from ()
        return work()

    return Job(slices())


def reporting(progress: float, work: Generator[None, None, Result]) -> Generator[float, None, Result]:
    """Run `work`, yielding `progress` at each of its pauses."""
    job = Job(work)
    while job.step():
        yield progress
    return job.result()


class Worker:
    """A background thread that runs jobs in turn, about a millisecond at a time."""

    def __init__(self) -> None:
        self._jobs: deque[Job[Any, Any]] = deque()
        self._pauses = 0
        self._next_yield_at = 0.0
        self._closed = False
        self._changed = Condition()
        self._thread = Thread(target=self._run, name="background", daemon=True)
        self._thread.start()

    def start(self, job: Job[Progress, Result]) -> Job[Progress, Result]:
        """Queue a job, unless it is already queued, and return it."""
        with self._changed:
            if job not in self._jobs:
                self._jobs.append(job)
            self._changed.notify_all()
        return job

    def hurry(self, job: Job[Any, Any]) -> None:
        """Give a queued job the next turn."""
        with self._changed, suppress(ValueError):
            self._jobs.remove(job)
            self._jobs.appendleft(job)

    def stop(self, job: Job[Any, Any]) -> None:
        """Remove a job from the queue. It keeps its progress, and can be started again."""
        with self._changed, suppress(ValueError):
            self._jobs.remove(job)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Keep the worker from beginning any slice inside the block."""
        with self._changed:
            self._pauses += 1
        try:
            yield
        finally:
            with self._changed:
                self._pauses -= 1
                self._changed.notify_all()

    def yield_to_frame(self) -> None:
        """Have the calling thread stand aside for the frame, as the worker does between its slices."""
        if self._pauses or time.perf_counter() > self._next_yield_at:
            time.sleep(_SLEEP_SECONDS)
            with self._changed:
                self._changed.wait_for(lambda: not self._pauses, _MAX_FRAME_WAIT_SECONDS)
            self._next_yield_at = time.perf_counter() + _TURN_SECONDS

    def finish(self) -> None:
        """Run every queued job to its end, on this thread."""
        with self._changed:
            jobs = list(self._jobs)
        for job in jobs:
            while job.step():
                pass

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join(_CLOSE_TIMEOUT_SECONDS)

    def _run(self) -> None:
        while job := self._next_job():
            turn_ends = time.perf_counter() + _TURN_SECONDS
            while job.step() and not self._pauses and time.perf_counter() < turn_ends:
                pass
            if job.done:
                self.stop(job)
            time.sleep(_SLEEP_SECONDS)

    def _next_job(self) -> Job[Any, Any] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or (self._jobs and not self._pauses))
            if self._closed:
                return None
            self._jobs.rotate(-1)
            return self._jobs[-1]
