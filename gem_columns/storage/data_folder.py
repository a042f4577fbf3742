"""The data folder, the threads that read and write it, and the notices that they leave for the player."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from threading import Condition, RLock, Thread, Timer
from typing import NamedTuple, TypeVar
from weakref import WeakSet

import platformdirs

from gem_columns.background import Worker
from gem_columns.i18n import Translator
from gem_columns.storage import disk
from gem_columns.storage.parsing.text import sanitize
from gem_columns.storage.parsing.values import BadFileError

T = TypeVar("T")
Task = Callable[[], object]

RETRY_SECONDS = 3.0
_IDLE_SECONDS = 20.0  # longer than the slowest piece takes to land
# How long an exit waits for a disk that has stalled: for a save, and for anything that can be done again.
SAVE_TIMEOUT_SECONDS, READ_TIMEOUT_SECONDS = 10.0, 2.0


class Notice(NamedTuple):
    """Something to tell the player: a key under `[notice]` in the catalogues, and what goes into it."""

    key: str
    name: str = ""
    line: int = 0  # of the settings file
    error: BadFileError | None = None  # why the file or setting called `name` cannot be used

    def text(self, tr: Translator) -> str:
        cause = self.error.explain(tr) if self.error else ""
        return tr(f"notice.{self.key}", name=sanitize(self.name), line=self.line, cause=cause)


def default_home() -> Path:
    """Return the data folder's path: `GEM_COLUMNS_HOME`, or else the system's usual place."""
    chosen = os.environ.get("GEM_COLUMNS_HOME")
    return (
        Path(chosen).expanduser() if chosen else platformdirs.user_data_path("gem-columns", appauthor=False)
    )


def default_cache_folder() -> Path:
    """Return the cache folder's path: inside `GEM_COLUMNS_HOME`, or else the system's usual place."""
    if os.environ.get("GEM_COLUMNS_HOME"):
        return default_home() / "cache"
    return platformdirs.user_cache_path("gem-columns", appauthor=False)


class DataFolder:
    """The data folder or a profile's, with what its stores share: their task queues, notices and faults."""

    def __init__(self, path: Path, worker: Worker | None = None) -> None:
        self.path = path
        self.notices: deque[Notice] = deque()
        self.closing = self.closed = False
        self.queues: WeakSet[TaskQueue] = WeakSet()
        self.queues_lock = RLock()
        self.queues_changed = Condition(self.queues_lock)
        self._worker = worker
        self._notified: set[Notice] = set()
        self._faults: deque[Exception] = deque()

    def notify(self, key: str, name: str = "", line: int = 0, error: BadFileError | None = None) -> None:
        """Leave a notice for the player, unless the same one was left earlier in this run."""
        if (notice := Notice(key, sanitize(name), line, error)) not in self._notified:
            self._notified.add(notice)
            self.notices.append(notice)

    def read_async(self, read: Callable[[], T]) -> Future[T]:
        """Call `read` on a thread of its own, so that a file which never answers holds up nothing else."""
        return TaskQueue(self, saves=False).submit_for_result(read)

    def yield_to_frame(self) -> None:
        """Let a frame be drawn. Long work in plain Python calls this often, or it would starve the screen."""
        if self._worker and not self.closing:
            self._worker.yield_to_frame()

    @contextmanager
    def replacing_damaged(self, path: Path) -> Iterator[None]:
        """Keep a copy of a damaged file, which the block replaces or removes, and then tell the player."""
        with disk.set_aside(path) as kept:
            yield
        self.notify("damaged", kept.name)

    def attempt(self, task: Task) -> bool:
        """Run a task, and return False if the disk refused it. Any other error is a bug, and is kept."""
        try:
            task()
        except OSError as error:
            if not isinstance(error, BlockingIOError):  # another program's lock, which will soon be gone
                self.notify("cannot_save", str(self.path))
            return False
        except Exception as bug:
            self._faults.append(bug)
        return True

    def raise_faults(self) -> None:
        """Raise a task's bug on the calling thread, which is the game's own, where it is logged."""
        if self._faults:
            raise self._faults.popleft()

    def flush(self) -> None:
        """Wait until every task is done, and those that the disk refused have been tried once more."""
        with self.queues_changed:
            for queue in list(self.queues):
                queue.retry_now()
            self.queues_changed.wait_for(lambda: not any(queue.busy for queue in self.queues))
        self.raise_faults()

    def wait_for_saves(self) -> None:
        """Wait until no save is under way, or until the disk must have stalled."""
        with self.queues_changed:
            self.queues_changed.wait_for(
                lambda: not any(queue.busy and queue.saves for queue in self.queues), SAVE_TIMEOUT_SECONDS
            )

    def close(self) -> None:
        """Save what is waiting, and run no more tasks. Long reads stop by themselves at `closing`."""
        if self.closing:
            return
        self.closing = True
        with self.queues_changed:
            for queue in list(self.queues):
                queue.retry_now()
            self.wait_for_saves()
            self.queues_changed.wait_for(
                lambda: not any(queue.busy for queue in self.queues), READ_TIMEOUT_SECONDS
            )
            self.closed = True
            for queue in list(self.queues):
                queue.wake()
        self.raise_faults()


class TaskQueue:
    """Runs one store's disk tasks in order, on a thread that ends when it has been idle.

    Every store has its own, so no screen waits for the disk, and no save waits for another file.
    """

    def __init__(self, folder: DataFolder, *, saves: bool = True) -> None:
        self.saves = saves  # whether its tasks write something that exists nowhere else
        self._folder = folder
        self._tasks: deque[Task] = deque()  # the first is running
        self._submitted, self._has_thread = Condition(folder.queues_lock), False
        self._refused: dict[str, Task] = {}
        self._timer: Timer | None = None
        with folder.queues_changed:
            folder.queues.add(self)

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def submit(self, task: Task) -> None:
        """Attempt a task once, after every earlier one."""
        with self._folder.queues_changed:
            if not self._folder.closed:
                self._tasks.append(task)
                self.wake()
                if not self._has_thread:
                    self._has_thread = True
                    Thread(target=self._run, name="storage", daemon=True).start()

    def submit_for_result(self, work: Callable[[], T]) -> Future[T]:
        """Call `work` after every earlier task, and return a future of its result or its error."""
        future: Future[T] = Future()

        def task() -> None:
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

        self.submit(task)
        return future

    def submit_with_retry(self, task: Task, name: str = "") -> None:
        """Have `run_with_retry` called with a task, after every earlier one."""
        self.submit(lambda: self.run_with_retry(task, name))

    def wake(self) -> None:
        """Have an idle thread look again for a task, or see that the folder has closed."""
        with self._submitted:
            self._submitted.notify()

    def retry_now(self) -> None:
        """Try again the tasks that the disk has refused."""
        if self._timer or self.busy:
            self.submit(self._retry)

    def _retry(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        for name, task in list(self._refused.items()):
            self.run_with_retry(task, name)

    def run_with_retry(self, task: Task, name: str = "") -> None:
        """From a task: attempt another now, and every few seconds until it works or its name is reused."""
        self._refused.pop(name, None)
        if self._folder.attempt(task):
            return
        self._refused[name] = task
        if self._timer is None:
            self._timer = Timer(RETRY_SECONDS, self.retry_now)
            self._timer.daemon = True
            self._timer.start()

    def _run(self) -> None:
        while self._has_task():
            self._folder.attempt(self._tasks[0])
            with self._folder.queues_changed:
                self._tasks.popleft()
                self._folder.queues_changed.notify_all()

    def _has_task(self) -> bool:
        with self._submitted:
            if self.saves:  # starting a thread each time a piece locks would cost the frame milliseconds
                self._submitted.wait_for(lambda: self._tasks or self._folder.closed, _IDLE_SECONDS)
            self._has_thread = self.busy
            return self._has_thread
