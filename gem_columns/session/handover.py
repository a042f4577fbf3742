"""Handing a game to a friend: as a code if that fits a chat message, and otherwise as a file."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from gem_columns.background import Job, Worker
from gem_columns.rules.recording import Recording
from gem_columns.storage import gamefile, outbox
from gem_columns.storage.codes import CHAT_LIMIT
from gem_columns.storage.folder import Folder


class Handover:
    """The code, or the file's place, is copied as soon as it is known."""

    def __init__(
        self, recording: Recording, worker: Worker, folder: Folder, copy: Callable[[str], object]
    ) -> None:
        # A puzzle goes without its moves, which would give the solution away.
        self.recording = Recording(recording.setup) if recording.setup.goal else recording
        self._worker, self._folder, self._copy = worker, folder, copy
        self._begin("")

    def _begin(self, name: str) -> None:
        self.name = name
        self.code = ""
        self.path: Path | None = None  # if that is what was copied
        self.done = False
        self._packing = self._worker.start(Job(gamefile.to_code_in_slices(self.recording, name)))
        self._writing: Future[Path | None] | None = None

    @property
    def too_long(self) -> bool:
        return len(self.code) >= CHAT_LIMIT

    def sign(self, name: str) -> None:
        """Do it again, with this name or with none."""
        if name != self.name:
            self._worker.stop(self._packing)
            self._begin(name)

    def copy_code(self) -> None:
        """However long it is."""
        self.path, self.done = None, True
        self._copy(self.code)

    def update(self) -> None:
        if self.done or not self._packing.done:
            return
        self.code = self._packing.result()
        if not self.too_long:
            self.copy_code()
        elif self._writing is None:
            self._writing = outbox.write(self._folder, self.recording, self.name)
        elif self._writing.done():
            self.path, self.done = self._writing.result(), True
            self._copy(str(self.path or self.code))
