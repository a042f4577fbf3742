"""The data folder, the thread that does all its reading and writing, and what that has to tell the player."""

import os
import sqlite3
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Event, Thread, current_thread
from time import monotonic
from typing import NamedTuple, TypeVar

import platformdirs

from gem_columns.background import Job, Worker
from gem_columns.locale import Words
from gem_columns.storage import disk
from gem_columns.storage.fields import BadFileError
from gem_columns.storage.text import clean

T = TypeVar("T")
Task = Callable[[], object]

RETRY_SECONDS = 3.0
_GLANCE_SECONDS = 0.02


class Notice(NamedTuple):
    """Something to tell the player: a key under `[notice]` in the catalogues, and what goes into it."""

    key: str
    name: str = ""
    line: int = 0  # of the settings file
    error: BadFileError | None = None  # why the file or setting called `name` cannot be used

    def text(self, words: Words) -> str:
        cause = self.error.explain(words) if self.error else ""
        return words(f"notice.{self.key}", name=clean(self.name), line=self.line, cause=cause)


def default_home() -> Path:
    chosen = os.environ.get("GEM_COLUMNS_HOME")
    return (
        Path(chosen).expanduser() if chosen else platformdirs.user_data_path("gem-columns", appauthor=False)
    )


class Folder:
    """Tasks run in order on the storage thread, which waits on the disk so that no screen has to."""

    def __init__(self, path: Path, worker: Worker | None = None) -> None:
        self.path = path
        self.notices: deque[Notice] = deque()
        self.closing = False
        self._told: set[Notice] = set()
        self._worker = worker
        self._tasks: Queue[Task | None] = Queue()
        self._owed: dict[str, Task] = {}
        self._jobs: deque[Job[None, None]] = deque()
        self._awaited = Event()
        self._faults: deque[BaseException] = deque()
        self._owner = current_thread()
        self._thread = Thread(target=self._run, name="storage", daemon=True)
        self._thread.start()

    def tell(self, key: str, name: str = "", line: int = 0, error: BadFileError | None = None) -> None:
        """Say something, once in a run."""
        if (notice := Notice(key, clean(name), line, error)) not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def later(self, task: Task) -> None:
        """Attempt `task` on the storage thread, after every earlier one."""
        self._tasks.put(task)
        if current_thread() is self._owner:
            self._raise_faults()

    def flush(self) -> None:
        """Wait until everything is done, and whatever is owed has been tried once more."""
        if self.closing:
            return
        self._awaited.set()
        self._tasks.put(self._retry)
        self._tasks.join()
        while self._jobs:
            self._jobs.popleft().result()
            self._tasks.join()
        self._awaited.clear()
        self._raise_faults()

    def close(self) -> None:
        """Save what is waiting. Work from `in_background` is left where it stands."""
        if self.closing:
            return
        self.closing = True
        self._awaited.set()
        self._tasks.put(self._retry)
        self._tasks.join()
        self._tasks.put(None)
        self._thread.join()
        self._raise_faults()

    # For the storage thread

    def insist(self, name: str, task: Task) -> None:
        """Do `task` now, or failing that every few seconds, until it works or another takes its name."""
        self._owed.pop(name, None)
        if not self._attempt(task):
            self._owed[name] = task

    @contextmanager
    def mending(self, path: Path) -> Iterator[None]:
        """Keep a copy of a damaged file, which the block replaces or removes, and then say so."""
        with disk.set_aside(path) as kept:
            yield
        self.tell("damaged", kept.name)

    def work(self, slices: Generator[None, None, T]) -> T:
        """Have the worker do what is long and in plain Python, which here would starve the frame."""
        job, outcome = _guarded(slices)
        if job.step() and self._worker:
            self._worker.start(job)
            while not outcome.done() and not self._awaited.is_set():
                wait([outcome], _GLANCE_SECONDS)
        job.result()
        return outcome.result()

    def in_background(self, slices: Generator[None, None, None]) -> None:
        """Like `work`, but later tasks do not wait for it. It must stop by itself once `closing` is set."""
        job, outcome = _guarded(slices)
        outcome.add_done_callback(lambda _: self.later(outcome.result))
        if self._worker:
            self._jobs.append(self._worker.start(job))
        else:
            job.result()

    def _run(self) -> None:
        retry_at = monotonic() + RETRY_SECONDS
        while True:
            with suppress(Empty):
                task = self._tasks.get(timeout=max(0, retry_at - monotonic()) if self._owed else None)
                if task is None:
                    return
                self._attempt(task)
                self._tasks.task_done()
            if monotonic() >= retry_at:
                self._retry()
                retry_at = monotonic() + RETRY_SECONDS

    def _retry(self) -> None:
        for name in list(self._owed):
            if task := self._owed.get(name):
                self.insist(name, task)

    def _attempt(self, task: Task) -> bool:
        """Say whether a task is dealt with. If the disk will not have it, the game plays on."""
        try:
            task()
        except (OSError, sqlite3.Error) as error:
            # A database that another copy is using will soon be free.
            if getattr(error, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_BUSY:
                self.tell("cannot_save", str(self.path))
            return False
        except Exception as bug:
            self._faults.append(bug)
        return True

    def _raise_faults(self) -> None:
        """A bug in a task surfaces on the game's own thread, where it is logged."""
        if self._faults:
            raise self._faults.popleft()


def _guarded(slices: Generator[None, None, T]) -> tuple[Job[None, None], Future[T]]:
    """A job whose outcome can be waited for, and whose errors reach nobody else who uses the worker."""
    outcome: Future[T] = Future()

    def run() -> Generator[None, None, None]:
        try:
            result = yield from slices
        except Exception as error:
            outcome.set_exception(error)
        else:
            outcome.set_result(result)

    return Job(run()), outcome
