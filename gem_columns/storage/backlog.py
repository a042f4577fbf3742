"""Catching the records up: the note that they are behind, and reading their games back from the replays."""

from collections.abc import Generator, Iterable
from pathlib import Path

from gem_columns.rules.playback import outcome_in_slices
from gem_columns.storage import disk, gamefile
from gem_columns.storage.fields import BadFileError
from gem_columns.storage.results import Filing, Result, clean_moment, result_of
from gem_columns.storage.text import clean


class Backlog:
    """The file `records.behind`. While it is there, the replays may hold games that the records lack.

    A solved puzzle leaves no replay, so any that the records may lack are listed in it, one to a line.
    """

    def __init__(self, home: Path) -> None:
        self._path = home / "records.behind"

    def stamp(self) -> disk.Stamp | None:
        return disk.stamp(self._path)

    def solved(self) -> set[str]:
        lines = self._path.read_text("utf-8", "replace").splitlines() if self.stamp() else []
        return {line for line in lines if line and line == clean(line)}

    def note(self, solved: Iterable[str] = ()) -> None:
        disk.write_atomically(self._path, "\n".join(sorted(self.solved().union(solved))))

    def clear(self, noted: disk.Stamp) -> None:
        """Unless it has been noted again since."""
        if self.stamp() == noted:
            disk.remove(self._path)


def result_in(path: Path) -> Generator[None, None, Result | None]:
    """The record of the game in a replay, if the game wrote that file under that name."""
    try:
        file = yield from gamefile.read_in_slices(path)
    except BadFileError:
        return None
    filing = Filing.from_meta(file.meta, file.recording.setup)
    if "ended_at" not in file.meta or path.name != f"{filing.table}-{filing.id}.json":
        return None
    match = yield from outcome_in_slices(file.recording)
    return result_of(match, filing, file.name, clean_moment(file.meta["ended_at"]))
