"""Games that are over: their records and their replays, kept in step."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from gem_columns.rules.match import Match
from gem_columns.rules.playback import outcome
from gem_columns.rules.recording import Recording
from gem_columns.storage import gamefile
from gem_columns.storage.fields import BadFileError, NewerFileError
from gem_columns.storage.folder import Folder, write_atomically
from gem_columns.storage.records import Records
from gem_columns.storage.results import Filing, Result, new_id, result_of

# Anything else that SQLite raises on opening is about the disk, not about what the file holds.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Archive:
    """After it is opened, only the folder's worker touches the database. Screens read `summary`."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "records.sqlite3"
        self._replays = folder.path / "replays"
        self._behind = folder.path / "records.behind"  # there may be replays that the database lacks
        self._on_disk = False
        self._records = Records(None)
        self.summary = self._records.summary()
        try:
            if not folder.attempt(self._open):
                folder.attempt(self._behind.touch)
                self._records.salvage(self._path)
                self.summary = self._records.summary()
        except NewerFileError:
            folder.tell("newer", self._path.name)

    def close(self) -> None:
        self._records.close()

    def replay_path(self, result: Result) -> Path:
        return self._replays / result.replay_name

    def add_now(self, recording: Recording, match: Match, filing: Filing, name: str) -> bool:
        """Keep a game, and say whether its replay reached the disk. For the worker only."""
        ended_at = datetime.now().isoformat(timespec="seconds")
        result = result_of(match, filing, name, ended_at)
        earlier = self._records.find(filing.id)
        # Two copies of the game can carry on from one suspended game. Neither ending replaces the other.
        if earlier and (earlier.finished or earlier.score > result.score):
            if earlier._replace(name=name, ended_at=ended_at) == result:
                return True
            filing = replace(filing, id=new_id())
            result = result._replace(id=filing.id)
        text = gamefile.dumps(recording, filing.to_meta() | {"name": name, "ended_at": ended_at})
        saved = self._folder.attempt(partial(write_atomically, self.replay_path(result), text))
        self._change(lambda: self._records.add([result._replace(has_replay=saved)]))
        if self._on_disk:
            self._change(self._prune)
        return saved

    def rename(self, game_id: str, name: str) -> None:
        def job() -> None:
            self._change(lambda: self._records.amend(game_id, "name", name))
            with suppress(BadFileError):
                if result := self._records.find(game_id):
                    file = gamefile.read(path := self.replay_path(result))
                    write_atomically(path, gamefile.dumps(file.recording, file.meta | {"name": name}))

        self._folder.later(job)

    def mark_solved(self, puzzle: str) -> None:
        self._folder.later(partial(self._change, lambda: self._records.mark_solved(puzzle)))

    def _change(self, change: Callable[[], None]) -> None:
        if not self._folder.attempt(change) and self._on_disk:
            # The disk is full or read-only: this run's records go on in memory.
            self._folder.attempt(self._behind.touch)
            self._use(Records(None), on_disk=False)
            self._records.salvage(self._path)
            change()
        self.summary = self._records.summary()

    def _prune(self) -> None:
        for result in self._records.surplus_replays():
            self.replay_path(result).unlink(missing_ok=True)
            self._records.amend(result.id, "has_replay", False)

    def _use(self, records: Records, on_disk: bool) -> None:
        self._records.close()
        self._records, self._on_disk = records, on_disk

    def _open(self) -> None:
        self._folder.path.mkdir(parents=True, exist_ok=True)
        is_new = not self._path.exists() or self._path.stat().st_size == 0
        if not self._open_if_sound():
            self._use(Records(None), on_disk=False)
            damaged = self._folder.set_aside(self._path)
            self._use(Records(self._path), on_disk=True)
            self._records.salvage(damaged)
        elif not is_new and not self._behind.exists():
            return
        self._behind.unlink(missing_ok=True)
        self._change(self._restore_from_replays)

    def _open_if_sound(self) -> bool:
        try:
            self._use(Records(self._path), on_disk=True)
            self.summary = self._records.summary()
            return self._records.sound()
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF not in _DAMAGE:
                self._use(Records(None), on_disk=False)
                raise
        except UnicodeError:
            pass
        return False

    def _restore_from_replays(self) -> None:
        found = []
        for path in self._replays.glob("*.json"):
            with suppress(BadFileError):
                file = gamefile.read(path)
                filing = Filing.from_meta(file.meta, file.recording.setup)
                if "ended_at" in file.meta and not self._records.find(filing.id):
                    name, ended_at = str(file.meta.get("name", "")), str(file.meta["ended_at"])
                    result = result_of(outcome(file.recording), filing, name, ended_at)
                    found += [result] if result.replay_name == path.name else []
        self._records.add(sorted(found, key=lambda result: result.ended_at))
