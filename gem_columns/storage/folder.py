"""The data folder: writes that are whole or not at all, and a worker that keeps them off the frame."""

import os
import sqlite3
import tempfile
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import platformdirs

_TEMPORARY = ".writing-"
_STALE_SECONDS = 3600


class Notice(NamedTuple):
    """Something to tell the player: a key in the catalogue, and the name that goes into it."""

    key: str
    name: str = ""


def default_home() -> Path:
    chosen = os.environ.get("GEM_COLUMNS_HOME")
    return (
        Path(chosen).expanduser() if chosen else platformdirs.user_data_path("gem-columns", appauthor=False)
    )


def write_atomically(path: Path, text: str) -> None:
    """Replace `path`. Whenever the process dies, the old file or the new one is there, whole."""
    path = path.resolve()  # a settings file may be a link into the player's own dotfiles
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=_TEMPORARY)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    except OSError:
        Path(name).unlink(missing_ok=True)
        raise


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[Notice] = deque()
        self._told: set[Notice] = set()
        self._worker = ThreadPoolExecutor(1, "storage")
        self._jobs: deque[Future[None]] = deque()

    def tell(self, key: str, name: str = "") -> None:
        """Say something, once in a run."""
        if (notice := Notice(key, name)) not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def attempt(self, job: Callable[[], object]) -> bool:
        """Do something on disk. If the disk will not have it, the game plays on."""
        try:
            job()
        except (OSError, sqlite3.Error):
            self.tell("cannot_save", str(self.path))
            return False
        return True

    def later(self, job: Callable[[], object]) -> None:
        """Attempt `job` on the worker, after every earlier one."""

        def run() -> None:
            self.attempt(job)

        # A fault in a job is a bug, and surfaces here rather than dying with its thread.
        while self._jobs and self._jobs[0].done():
            self._jobs.popleft().result()
        self._jobs.append(self._worker.submit(run))

    def flush(self) -> None:
        while self._jobs:
            self._jobs.popleft().result()

    def close(self) -> None:
        self._worker.shutdown()
        self.flush()

    def set_aside(self, path: Path) -> Path:
        """Rename a damaged file, so that it stays byte for byte, and say so."""
        kept = next(p for n in count(1) if not (p := path.with_name(f"{path.name}.damaged-{n}")).exists())
        path.rename(kept)
        self.tell("damaged", kept.name)
        return kept

    def sweep(self) -> None:
        """Remove the half-written files of a process that was killed long ago."""
        with suppress(OSError):
            for path in [*self.path.glob(f"{_TEMPORARY}*"), *self.path.glob(f"*/{_TEMPORARY}*")]:
                if time.time() - path.stat().st_mtime > _STALE_SECONDS:
                    path.unlink()
