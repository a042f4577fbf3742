"""Exports a game for a friend: as a code if that fits a chat message, and otherwise as a file."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from gem_columns.background import Worker, in_one_slice
from gem_columns.features.sharing import share_file
from gem_columns.rules.recording import Recording
from gem_columns.storage import gamefile
from gem_columns.storage.codes.packing import CHAT_LIMIT
from gem_columns.storage.data_folder import DataFolder
from gem_columns.storage.parsing.values import BadFileError


class ShareExport:
    """One export in progress, which copies the code, or the file's path, as soon as it is known."""

    def __init__(
        self, recording: Recording, worker: Worker, folder: DataFolder, copy: Callable[[str], bool]
    ) -> None:
        # A puzzle goes without its moves, which would give the solution away.
        self.recording = Recording(recording.setup) if recording.setup.goal else recording
        self._worker, self._folder, self._copy = worker, folder, copy
        self._begin("")

    def _begin(self, name: str) -> None:
        self.name = name
        self.code = ""
        self.path: Path | None = None  # if the game goes as a file
        self.done = self.copied = False
        self._encoding = self._worker.start(in_one_slice(partial(_code_of, self.recording, name)))
        self._writing: Future[Path | None] | None = None

    @property
    def too_long(self) -> bool:
        """Whether there is no code that fits a chat message."""
        return not 0 < len(self.code) < CHAT_LIMIT

    def sign(self, name: str) -> None:
        """Export again with this player's name, or with none if it is empty."""
        if name != self.name:
            self._worker.stop(self._encoding)
            self._begin(name)

    def copy_code(self) -> None:
        """Copy the code to the clipboard, however long it is."""
        self.path = None
        self.copy()

    def copy(self) -> None:
        """Copy the file's path if there is one, or else the code, and note whether that worked."""
        text = str(self.path or self.code)
        self.done, self.copied = True, bool(text) and self._copy(text)

    def update(self) -> None:
        if self.done or not self._encoding.done:
            return
        self.code = self._encoding.result()
        if not self.too_long:
            self.copy_code()
        elif self._writing is None:
            self._writing = share_file.write_share_file(self._folder, self.recording, self.name)
        elif self._writing.done():
            self.path = self._writing.result()
            self.copy()


def _code_of(recording: Recording, name: str) -> str:
    """Return a game's code, or nothing if no code could hold it."""
    try:
        return gamefile.to_code(recording, name)
    except BadFileError:
        return ""
