"""Reads a game file or a code in the background, since a long one takes seconds."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gem_columns.storage import gamefile
from gem_columns.storage.data_folder import DataFolder, Notice
from gem_columns.storage.gamefile import GameFile
from gem_columns.storage.parsing.text import sanitize
from gem_columns.storage.parsing.values import BadFileError
from gem_columns.ui.toasts import Toasts

_TOAST_DELAY_SECONDS = 0.3
ReadCallback = Callable[[GameFile], object]


@dataclass
class _PendingRead:
    """A read in progress, with the notice for its failure and the callback for its success."""

    file: Future[GameFile]
    failure: Notice
    on_read: ReadCallback
    seconds: float = 0


class GameFileOpener:
    """A background reader of one game file or code at a time, which shows a toast if it is slow or bad."""

    def __init__(self, folder: DataFolder, toasts: Toasts) -> None:
        self._folder, self._toasts = folder, toasts
        self._reading: _PendingRead | None = None

    def read_file(self, path: Path, on_read: ReadCallback) -> None:
        """Start to read a game file, and pass it to `on_read` when it is ready."""
        self._begin(partial(gamefile.read, path), Notice("bad_file", sanitize(path.name)), on_read)

    def read_text(self, text: str, name: str, on_read: ReadCallback) -> None:
        """Start to read a pasted code. `name` is what the toasts call it."""
        self._begin(partial(gamefile.from_text, text), Notice("bad_paste", name), on_read)

    def _begin(self, read: Callable[[], GameFile], failure: Notice, on_read: ReadCallback) -> None:
        self.cancel()
        self._reading = _PendingRead(self._folder.read_async(read), failure, on_read)

    def cancel(self) -> None:
        if self._reading:
            self._toasts.withdraw("opening")
        self._reading = None

    def update(self, dt: float) -> None:
        if (reading := self._reading) is None:
            return
        if not reading.file.done():
            reading.seconds += dt
            if reading.seconds > _TOAST_DELAY_SECONDS and not self._toasts.queue:
                self._toasts.show_now("opening", reading.failure.name)
            return
        self.cancel()
        try:
            file = reading.file.result()
        except BadFileError as error:
            self._toasts.warn(reading.failure._replace(error=error))
        else:
            reading.on_read(file)
