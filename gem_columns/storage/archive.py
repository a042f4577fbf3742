"""Games that are over: their records and their replays, kept in step."""

from collections.abc import Generator
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from gem_columns.rules.match import Match
from gem_columns.rules.recording import Recording
from gem_columns.storage import disk, gamefile
from gem_columns.storage.backlog import Backlog, result_in
from gem_columns.storage.database import Database
from gem_columns.storage.fields import BadFileError
from gem_columns.storage.folder import Folder
from gem_columns.storage.records import Records, Summary
from gem_columns.storage.results import Filing, Result, new_id, result_of
from gem_columns.storage.settings import clean_name

_RESTORE_EVERY_SECONDS = 1.0  # the most of a rebuild that is lost if it is killed


class _Replay(NamedTuple):
    result: Result
    recording: Recording
    meta: dict[str, object]


class Archive:
    def __init__(self, folder: Folder) -> None:
        self.rebuild_progress: float | None = None  # from 0 to 1, while the replays are being read back
        self.additions = 0  # games ended and puzzles solved in this run
        self._folder = folder
        self._replays = folder.path / "replays"
        self._backlog = Backlog(folder.path)
        self._database = Database(folder, self._backlog, lambda: folder.later(self._catch_up))
        self._unwritten: dict[str, _Replay] = {}
        self._restored: list[Result] = []
        folder.later(self._open)

    @property
    def summary(self) -> Summary:
        """Empty until the records have been opened, and a new object after every change."""
        return self._database.summary

    def replay_path(self, result: Result) -> Path:
        return self._replays / result.replay_name

    def rename(self, game_id: str, name: str) -> None:
        self._folder.later(partial(self._rename, game_id, clean_name(name)))

    def mark_solved(self, puzzle: str) -> None:
        self.additions += 1
        self._folder.later(partial(self._database.change, lambda records: records.mark_solved([puzzle])))

    # For the storage thread

    def add(self, recording: Recording, match: Match, filing: Filing, name: str) -> None:
        ended_at = datetime.now().isoformat(timespec="seconds")
        result = result_of(match, filing, name, ended_at)._replace(has_replay=False)
        earlier = self._database.ask(lambda records: records.find(filing.id))
        # Two copies of the game can carry on from one suspended game. Neither ending replaces the other.
        if earlier and (earlier.finished or earlier.score > result.score):
            if earlier._replace(name=name, ended_at=ended_at, has_replay=False, replay_time=None) == result:
                return
            filing = replace(filing, id=new_id())
            result = result._replace(id=filing.id)
        meta = filing.to_meta() | {"name": name, "ended_at": ended_at}
        replay = _Replay(result._replace(replay_time=0), recording, meta)
        self._unwritten.pop(result.id, None)
        try:
            result = self._write(replay)
        except OSError:
            self._unwritten[result.id] = replay
        self.additions += 1
        self._database.change(lambda records: records.add(result))
        self._folder.insist("replays", self.write_replays)
        self._folder.later(self._prune)

    def write_replays(self) -> None:
        """Write any that are still waiting for the disk, or raise."""
        for game_id, replay in list(self._unwritten.items()):
            self._amend(game_id, has_replay=True, replay_time=self._write(replay).replay_time)
            del self._unwritten[game_id]

    def refresh(self) -> None:
        self._database.refresh()

    def _open(self) -> None:
        self._database.refresh()
        # Release 1 left empty records and no note if it was closed while it rebuilt them.
        if self._database.on_disk and not self.summary.totals.games and any(self._replays.glob("*.json")):
            self._backlog.note()

    def _amend(self, game_id: str, **values: object) -> None:
        self._database.change(lambda records: records.amend(game_id, **values))

    def _write(self, replay: _Replay) -> Result:
        path = self.replay_path(replay.result)
        disk.write_atomically(
            path, self._folder.work(gamefile.dumps_in_slices(replay.recording, replay.meta))
        )
        time = None if replay.result.replay_time is None else path.stat().st_mtime_ns
        return replay.result._replace(has_replay=True, replay_time=time)

    def _rename(self, game_id: str, name: str) -> None:
        self._amend(game_id, name=name)
        replay = self._unwritten.get(game_id)
        if not replay and (result := self._database.ask(lambda records: records.find(game_id))):
            try:
                file = self._folder.work(gamefile.read_in_slices(self.replay_path(result)))
            except BadFileError:
                return
            replay = _Replay(result, file.recording, file.meta)
        if replay:
            self._unwritten[game_id] = replay._replace(meta=replay.meta | {"name": name})
            self._folder.insist("replays", self.write_replays)

    def _prune(self) -> None:
        """Only by records that are whole and on the disk: others may not know what is worth keeping."""
        if not self._database.on_disk or self.rebuild_progress is not None:
            return
        for result in self._database.ask(Records.surplus_replays):
            found = disk.stamp(path := self.replay_path(result))
            if found and result.replay_time not in (0, found.modified):
                self._amend(result.id, replay_time=None)  # the player has put it there
            else:
                disk.remove(path)
                self._amend(result.id, has_replay=False, replay_time=None)

    # Rebuilding the records

    def _catch_up(self) -> None:
        noted = self._backlog.stamp()
        if (
            not noted
            or self.rebuild_progress is not None
            or not self._database.on_disk
            or self._folder.closing
        ):
            return
        if solved := self._backlog.solved() - self.summary.solved:
            self._database.change(lambda records: records.mark_solved(solved))
        known = self._database.ask(Records.replay_names)
        found = {path: disk.stamp(path) for path in self._replays.glob("*.json") if path.name not in known}
        oldest_first = [path for _, path in sorted((stamp, path) for path, stamp in found.items() if stamp)]
        if oldest_first:
            self.rebuild_progress = 0.0
            self._folder.in_background(self._rebuild(oldest_first, noted))
        else:
            self._finish_rebuild(noted)

    def _rebuild(self, paths: list[Path], noted: disk.Stamp) -> Generator[None, None, None]:
        saved_at = monotonic()
        for done, path in enumerate(paths, 1):
            if self._folder.closing:
                return
            if result := (yield from result_in(path)):
                self._restored.append(result)
            self.rebuild_progress = done / len(paths)
            if monotonic() - saved_at >= _RESTORE_EVERY_SECONDS:
                saved_at = monotonic()
                self._folder.later(self.save_restored)
            yield
        self._folder.later(partial(self._finish_rebuild, noted))

    def save_restored(self) -> None:
        if results := self._restored[:]:
            del self._restored[: len(results)]  # the worker may be adding more
            self._database.change(lambda records: records.restore(results))

    def _finish_rebuild(self, noted: disk.Stamp) -> None:
        self.save_restored()
        self.rebuild_progress = None
        if self._database.on_disk:
            self._backlog.clear(noted)
