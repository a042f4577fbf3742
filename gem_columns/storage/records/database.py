"""The records in memory, kept in step with `records.sqlite3` and its backup."""

import filecmp
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from gem_columns.storage import disk
from gem_columns.storage.data_folder import DataFolder, TaskQueue
from gem_columns.storage.parsing.values import NewerFileError
from gem_columns.storage.records import sqlite_file
from gem_columns.storage.records.favourites import FavouriteChange
from gem_columns.storage.records.game_result import GameResult
from gem_columns.storage.records.queries import RecordQueries, RecordsSummary
from gem_columns.storage.records.sqlite_file import DamagedRecordsError


@dataclass
class _StoredCopy:
    """What is known of one of the two files."""

    path: Path
    stamp: disk.FileStamp | None = None  # when it was last read or written
    behind: bool = True  # it lacks something that is in memory
    damaged: bool = False
    newer: bool = False


class RecordsDatabase:
    """The records in memory. Each file is merged into them whenever it has changed, and then rewritten.

    So a file that is deleted, damaged or replaced by an older one loses nothing that the other has, and two
    copies of the game pool their games. Only the tasks of `queue` may call its methods.
    """

    def __init__(
        self, folder: DataFolder, queue: TaskQueue, index_again: Callable[[list[str]], None]
    ) -> None:
        """`index_again` is given the replays of games that a file disputes, and must `restore` them."""
        self.summary = RecordsSummary()
        self.additions: deque[tuple[RecordsSummary, RecordsSummary]] = deque()  # before and after each
        self.records = RecordQueries(sqlite_file.create())
        self._folder, self._queue, self._index_again = folder, queue, index_again
        self._main = _StoredCopy(folder.path / "records.sqlite3")
        self._backup = _StoredCopy(folder.path / "records.backup.sqlite3")
        self._began_empty = False  # `records.sqlite3` was missing or empty
        self._disputed: set[str] = set()  # until these are settled, neither file is written over

    def open(self) -> None:
        """Read both files, and tell the player if the main one had lost something."""
        main, backup = self._main, self._backup
        sound = self._folder.attempt(partial(self._merge, main)) and not (main.damaged or main.newer)
        self._began_empty = sound and self.records.is_empty()
        with suppress(OSError):  # `refresh` tries again
            if sound and not main.behind and filecmp.cmp(main.path, backup.path, shallow=False):
                backup.stamp, backup.behind = disk.stamp(backup.path), False
            elif (self._merge(backup) or self._disputed) and sound:
                self._folder.notify("records_restored")
        self._publish(None)

    def refresh(self) -> None:
        """Take in what another copy of the game has recorded, and write out what either file lacks."""
        for file in (self._main, self._backup):
            self._queue.submit_with_retry(partial(self._synchronise, file), file.path.name)

    def restore(self, found: Mapping[str, GameResult | None]) -> None:
        """Take in what some replays hold, by their names. None stands for a file that gave no game."""
        self._disputed -= found.keys()
        if self.records.restore(filter(None, found.values())):
            self.commit(restored=True)
        else:
            self.refresh()

    def add_chain_power(self, found: Mapping[str, GameResult | None]) -> None:
        """Take from some replays the chain power that their rows lack."""
        if self.records.add_chain_power(filter(None, found.values())):
            self.commit()

    def change_favourites(self, changes: Iterable[FavouriteChange]) -> None:
        """Show and save changes to the favourites, on which nothing else in the summary depends."""
        if self.records.change_favourites(changes):
            self._main.behind = self._backup.behind = True
            self.summary = replace(self.summary, favourites=self.records.favourites())
            self.refresh()

    def delete(self, game: str) -> None:
        """Show and save the deletion of the game with this id."""
        if self.records.mark_deleted([game]):
            self._main.behind = self._backup.behind = True
            self._publish(self.summary)

    def commit(self, *, addition: bool = False, restored: bool = False) -> None:
        """Show and save a change to `records`. An `addition` is something that the player has just done."""
        if restored and self._began_empty:
            self._folder.notify("records_restored")
        self._main.behind = self._backup.behind = True
        before = self.summary
        self._publish(before if addition else None)
        if addition:
            self.additions.append((before, self.summary))

    def _publish(self, earlier: RecordsSummary | None) -> None:
        self.summary = self.records.summary(earlier)
        self.refresh()

    def _synchronise(self, file: _StoredCopy) -> None:
        if self._merge(file):
            self._publish(None)
        if file.behind and not (file.newer or self._disputed):
            with self._folder.replacing_damaged(file.path) if file.damaged else nullcontext():
                file.stamp = sqlite_file.save(self.records.db, file.path)
            file.behind = file.damaged = False

    def _merge(self, file: _StoredCopy) -> bool:
        """Read a file, if it has changed. Return whether it had anything new."""
        if (stamp := disk.stamp(file.path)) == file.stamp:
            return False
        gained, behind, damaged, newer = False, True, False, False
        try:
            if stamp:
                stored, number = sqlite_file.load(file.path)
                gained, behind = self._take_in(RecordQueries(stored))
                behind |= number < sqlite_file.FORMAT
        except DamagedRecordsError:
            damaged = True
        except NewerFileError:
            newer = True
            self._folder.notify("newer", file.path.name)
        if gained:
            self._main.behind = self._backup.behind = True
        file.stamp, file.behind, file.damaged, file.newer = stamp, behind, damaged, newer
        return gained

    def _take_in(self, stored: RecordQueries) -> tuple[bool, bool]:
        """Merge a file's records. Return whether they had anything new, and whether they lack anything."""
        if self.records.is_empty():
            self.records = stored
            return not stored.is_empty(), False
        # These come first, since a deleted game's row differs from its earlier self.
        chosen, lacks_choices = _copy_choices(stored, self.records), _copy_choices(self.records, stored)
        # A row that only one side has completed so far is no dispute.
        completed = self.records.add_chain_power(stored.games().values())
        lags = stored.add_chain_power(self.records.games().values())
        own, theirs = self.records.games(), stored.games()
        differing = [game for game in own if game in theirs and _differ(own[game], theirs[game])]
        disputed = [own[game].replay_name for game in differing if own[game].has_replay]
        if disputed:
            self._disputed.update(disputed)
            self._index_again(disputed)
        # With no replay to decide, the file that was read last is believed. At launch that is the backup.
        taken = [*theirs.keys() - own.keys(), *(game for game in differing if not own[game].has_replay)]
        self.records.copy_games(stored, taken)
        gained = self.records.mark_solved(stored.solved()) or bool(taken) or completed or chosen
        lacking = own.keys() - theirs.keys() or self.records.solved() - stored.solved()
        return gained, bool(disputed or lacking or lags or lacks_choices)


def _copy_choices(source: RecordQueries, target: RecordQueries) -> bool:
    """Give one database another's deletions and favourites. Return whether any was new to it."""
    return target.mark_deleted(source.deleted()) | target.change_favourites(source.favourites().values())


def _differ(one: GameResult, other: GameResult) -> bool:
    return one != other and one._replace(has_replay=other.has_replay) != other
