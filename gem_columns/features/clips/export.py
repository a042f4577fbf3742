"""Makes a clip on the worker, and writes it to the data folder's `clips` under a name of its own."""

from collections.abc import Generator
from datetime import date
from itertools import count
from pathlib import Path

from gem_columns.background import Job
from gem_columns.brain.recorded_turns import RecordedTurn
from gem_columns.features.clips.rendering import Clip, render_clip
from gem_columns.i18n import Translator
from gem_columns.storage import disk
from gem_columns.storage.data_folder import DataFolder, TaskQueue


class ClipExport:
    """One clip on its way to a file. Once `job` has made it, the disk's queue writes it."""

    def __init__(
        self,
        search: Job[float, RecordedTurn],
        tr: Translator,
        hall: str,
        name: str,
        folder: DataFolder,
        queue: TaskQueue,
    ) -> None:
        self.search, self.hall, self.name = search, hall, name
        self.clip: Clip | None = None
        self.directory = folder.path.absolute() / "clips"
        self.path: Path | None = None  # once the file is there, whole
        self.failed = False  # the disk refused it
        self.job = Job(self._make(tr, queue))

    @property
    def done(self) -> bool:
        return self.failed or self.path is not None

    def _make(self, tr: Translator, queue: TaskQueue) -> Generator[float, None, None]:
        while self.search.step():
            yield 0
        turn = self.search.result()
        self.clip = clip = yield from render_clip(turn, tr, self.hall, self.name)
        queue.submit(lambda: self._write(clip))

    def _write(self, clip: Clip) -> None:
        try:
            self.path = _write_new(self.directory, f"chain-{clip.chain}-{date.today()}", clip.gif)
        except OSError:
            self.failed = True


def _write_new(directory: Path, stem: str, gif: bytes) -> Path:
    """Write a GIF under the first free name, unless an earlier name already has this very clip."""
    names = (directory / (f"{stem}.gif" if n == 1 else f"{stem}-{n}.gif") for n in count(1))
    path = next(each for each in names if not each.exists() or (each.is_file() and each.read_bytes() == gif))
    if not path.exists():
        disk.write_atomically(path, gif)
    return path
