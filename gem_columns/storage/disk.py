"""Provide atomic file operations, which retry while another program briefly holds a file."""

import os
import shutil
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from time import sleep, time
from typing import BinaryIO, NamedTuple

_TEMPORARY_PREFIX = ".writing-"
_STALE_SECONDS = 3600
_SYNCS_AT_ONCE = 16
# Windows refuses to move or remove a file that a virus scanner or a sync client has open.
_FILE_LOCKED_ERRORS = (5, 32, 33)  # access denied, sharing violation, lock violation
_RETRY_DELAYS_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


class FileStamp(NamedTuple):
    """A file's time, size and inode, of which at least one changes whenever the file does."""

    modified: int
    size: int
    inode: int


def stamp(path: Path) -> FileStamp | None:
    """Return a file's stamp, or None if there is no such file."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return FileStamp(status.st_mtime_ns, status.st_size, status.st_ino)


def _retry_while_locked(action: Callable[[], object]) -> None:
    for seconds in (*_RETRY_DELAYS_SECONDS, None):
        try:
            action()
            return
        except OSError as error:
            if seconds is None or getattr(error, "winerror", None) not in _FILE_LOCKED_ERRORS:
                raise
            sleep(seconds)


def remove(path: Path) -> None:
    """Delete a file if it exists."""
    _retry_while_locked(partial(path.unlink, missing_ok=True))


def move(source: Path, target: Path) -> None:
    """Rename a file or a folder."""
    _retry_while_locked(partial(source.rename, target))


@contextmanager
def temporary_folder(parent: Path) -> Iterator[Path]:
    """Give the block an empty folder, which is removed with its contents unless the block moves it."""
    parent.mkdir(parents=True, exist_ok=True)
    path = Path(tempfile.mkdtemp(dir=parent, prefix=_TEMPORARY_PREFIX))
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give the block an empty file to fill, and then move that to `path`.

    Whenever the process dies, the old file or the new one is there, whole.
    """
    path = path.resolve()  # a settings file may be a link into the player's own dotfiles
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=_TEMPORARY_PREFIX)
    os.close(handle)
    try:
        yield Path(name)
        _retry_while_locked(partial(Path(name).replace, path))
    finally:
        with suppress(OSError):
            remove(Path(name))


def write_atomically(path: Path, data: str | bytes) -> FileStamp | None:
    """Replace a file, with any text in UTF-8, and return the new file's stamp."""
    with replacing(path) as temporary:
        with temporary.open("wb") as file:
            _write_and_sync(file, data.encode() if isinstance(data, str) else data)
        return stamp(temporary)


@contextmanager
def creating_files() -> Iterator[Callable[[Path, bytes], None]]:
    """Give the block a function that writes a new file. When the block ends, all of them are on the disk.

    Several are synced at once, which a file system does in one go. In turn, 20,000 could take minutes.
    """
    syncing: deque[Future[None]] = deque()

    def sync_and_close(file: BinaryIO) -> None:
        with file:
            sync(file)

    def create(path: Path, data: bytes) -> None:
        if len(syncing) == _SYNCS_AT_ONCE:
            syncing.popleft().result()
        file = path.open("xb")
        try:
            file.write(data)
        finally:
            syncing.append(pool.submit(sync_and_close, file))

    with ThreadPoolExecutor(_SYNCS_AT_ONCE, "sync") as pool:
        yield create
    for each in syncing:
        each.result()


def append_lines(path: Path, lines: Iterable[str]) -> None:
    """Add lines to a file, which is made if need be. A last line that was cut short spoils none of them."""
    if not (data := "".join(f"{line}\n" for line in lines).encode()):
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(max(0, file.tell() - 1))
        _write_and_sync(file, data if file.read(1) in (b"", b"\n") else b"\n" + data)


def _write_and_sync(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    sync(file)


def sync(file: BinaryIO) -> None:
    """Wait until what has been written to a file is on the disk."""
    file.flush()
    os.fsync(file.fileno())


def read(path: Path, max_bytes: int = -1) -> bytes | None:
    """Return a file's contents, or their beginning; None if there is no such file."""
    with suppress(FileNotFoundError, NotADirectoryError), path.open("rb") as file:
        return file.read(max_bytes)
    return None


@contextmanager
def set_aside(path: Path) -> Iterator[Path]:
    """Copy a damaged file to a name of its own, so that the block may replace or remove it.

    Until then the file stays in place, so a repair that is cut off or fails is simply made again.
    """
    backup = next(p for n in count(1) if not (p := path.with_name(f"{path.name}.damaged-{n}")).exists())
    with replacing(backup) as temporary:
        shutil.copyfile(path, temporary)
    try:
        yield backup
    except Exception:
        remove(backup)
        raise


def remove_stale_temporaries(folder: Path) -> None:
    """Remove the half-written files and folders of a process that was killed long ago."""
    with suppress(OSError):
        for path in [*folder.glob(f"{_TEMPORARY_PREFIX}*"), *folder.glob(f"*/{_TEMPORARY_PREFIX}*")]:
            if time() - path.stat().st_mtime > _STALE_SECONDS:
                shutil.rmtree(path) if path.is_dir() else remove(path)
