"""File operations that are whole or not at all, and that wait out whoever holds a file for a moment."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from time import sleep, time
from typing import NamedTuple

_TEMPORARY = ".writing-"
_STALE_SECONDS = 3600
# Windows refuses to move or remove a file that a virus scanner or a sync client has open.
_HELD = (5, 32, 33)  # access denied, sharing violation, lock violation
_WAITS_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


class Stamp(NamedTuple):
    """What changes whenever a file does."""

    modified: int
    size: int
    inode: int


def stamp(path: Path) -> Stamp | None:
    """None if there is no such file."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return Stamp(status.st_mtime_ns, status.st_size, status.st_ino)


def _patiently(action: Callable[[], object]) -> None:
    for seconds in (*_WAITS_SECONDS, None):
        try:
            action()
            return
        except OSError as error:
            if seconds is None or getattr(error, "winerror", None) not in _HELD:
                raise
            sleep(seconds)


def move(source: Path, target: Path) -> None:
    _patiently(partial(source.replace, target))


def remove(path: Path) -> None:
    _patiently(partial(path.unlink, missing_ok=True))


@contextmanager
def temporary_beside(path: Path) -> Iterator[Path]:
    """An empty file, which is removed unless it has been moved."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=_TEMPORARY)
    os.close(handle)
    try:
        yield Path(name)
    finally:
        with suppress(OSError):
            remove(Path(name))


def write_atomically(path: Path, data: str | bytes) -> None:
    """Replace `path`. Whenever the process dies, the old file or the new one is there, whole."""
    path = path.resolve()  # a settings file may be a link into the player's own dotfiles
    with temporary_beside(path) as temporary:
        with temporary.open("wb") as file:
            file.write(data.encode() if isinstance(data, str) else data)
            file.flush()
            os.fsync(file.fileno())
        move(temporary, path)


@contextmanager
def set_aside(path: Path) -> Iterator[Path]:
    """Copy a damaged file to a name of its own, so that the block may replace or remove it.

    Until then the file stays in place, so a repair that is cut off or fails is simply made again.
    """
    kept = next(p for n in count(1) if not (p := path.with_name(f"{path.name}.damaged-{n}")).exists())
    write_atomically(kept, path.read_bytes())
    try:
        yield kept
    except OSError:
        remove(kept)
        raise


def sweep(folder: Path) -> None:
    """Remove the half-written files of a process that was killed long ago."""
    with suppress(OSError):
        for path in [*folder.glob(f"{_TEMPORARY}*"), *folder.glob(f"*/{_TEMPORARY}*")]:
            if time() - path.stat().st_mtime > _STALE_SECONDS:
                remove(path)
