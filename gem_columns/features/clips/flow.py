"""Starts clips from the results and from replays, and sees each through to its file."""

from collections.abc import Collection

from gem_columns.background import Job
from gem_columns.brain.recorded_turns import RecordedTurn
from gem_columns.features.clips import chain_search
from gem_columns.features.clips.export import ClipExport
from gem_columns.rules import events as ev
from gem_columns.rules.recording import Recording
from gem_columns.storage.data_folder import Notice, TaskQueue
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback


class ClipFlow:
    """The controller of the clips being made, which go on when their screen is left or the game is closed."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._queue = TaskQueue(app.profile.folder)
        self._unfinished: list[ClipExport] = []
        self.watched: ClipExport | None = None  # the one on screen, which needs no toast

    def saver_of_longest(self, recording: Recording, seats: Collection[int]) -> Callback | None:
        """Return a callback that saves these seats' longest chain, or None if they made no chain."""
        if not chain_search.has_chain(recording, seats):
            return None
        return lambda: self._save(Job(chain_search.find_longest(recording, seats)))

    def save_lock(self, recording: Recording, seat: int, lock: ev.PieceLocked) -> None:
        """Save the chain that one of a seat's pieces set off."""
        self._save(Job(chain_search.find_lock(recording, seat, lock)))

    def _save(self, search: Job[float, RecordedTurn]) -> None:
        self._app.nav.clip_saved(self.start(search, self._app.scene.backdrop.wanted))

    def start(self, search: Job[float, RecordedTurn], hall: str, name: str = "") -> ClipExport:
        """Start making the clip of the turn that `search` finds."""
        app = self._app
        export = ClipExport(search, app.tr, hall, name, app.profile.folder, self._queue)
        self._unfinished.append(export)
        app.worker.start(export.job)
        return export

    def update(self) -> None:
        """Say where each clip went that was finished out of sight."""
        for export in list(self._unfinished):
            if export.job.done:
                export.job.result()  # raises what went wrong on the worker
            if not export.done:
                continue
            self._unfinished.remove(export)
            if export is self.watched:
                continue
            if export.path:
                self._app.toasts.enqueue("clip_saved", export.path.name)
            else:
                self._app.toasts.warn(Notice("clip_failed", str(export.directory)))

    def close(self) -> None:
        """Finish every clip now, as the program exits. The data folder then waits for their files."""
        for export in self._unfinished:
            export.job.result()
