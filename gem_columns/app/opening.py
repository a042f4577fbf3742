"""Reading a game file or a code off the frame, since a long one takes seconds."""

from collections.abc import Generator
from pathlib import Path

from gem_columns.background import Job, Worker
from gem_columns.storage import gamefile
from gem_columns.storage.fields import BadFileError
from gem_columns.storage.folder import Notice
from gem_columns.storage.gamefile import GameFile
from gem_columns.storage.text import clean
from gem_columns.views.notices import Notices

_UNNOTICED_SECONDS = 0.3


class FileOpening:
    def __init__(self, worker: Worker, notices: Notices) -> None:
        self._worker, self._notices = worker, notices
        self._job: Job[None, GameFile] | None = None
        self._name = self._notice = ""
        self._seconds = 0.0

    def begin(self, path: Path) -> None:
        self._begin(gamefile.read_in_slices(path), clean(path.name), "bad_file")

    def begin_text(self, text: str, name: str) -> None:
        """`name` is what to call it while it is being read."""
        self._begin(gamefile.from_text_in_slices(text), name, "bad_paste")

    def _begin(self, slices: Generator[None, None, GameFile], name: str, notice: str) -> None:
        self.cancel()
        self._job = self._worker.start(Job(slices))
        self._name, self._notice, self._seconds = name, notice, 0

    def cancel(self) -> None:
        if self._job:
            self._worker.stop(self._job)
            self._notices.withdraw("opening")
        self._job = None

    def poll(self, dt: float) -> GameFile | None:
        """The game, once it has been read. A bad file gets a notice."""
        if (job := self._job) is None:
            return None
        if not job.done:
            self._seconds += dt
            if self._seconds > _UNNOTICED_SECONDS and not self._notices.queue:
                self._notices.say("opening", self._name)
            return None
        self.cancel()
        try:
            return job.result()
        except BadFileError as error:
            self._notices.show(Notice(self._notice, self._name, error=error))
            return None
