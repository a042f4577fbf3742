"""Unfinished games, one in each slot, rewritten as they are played."""

import secrets
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from threading import Lock
from typing import NamedTuple

from gem_columns.rules.match import Match
from gem_columns.rules.playback import outcome_in_slices
from gem_columns.rules.recording import Recording
from gem_columns.storage import disk, gamefile
from gem_columns.storage.archive import Archive
from gem_columns.storage.fields import BadFileError, NewerFileError
from gem_columns.storage.folder import Folder
from gem_columns.storage.results import JOURNEY, Filing, result_of

SLOTS = ("endless", "timed", "bomb", "daily", "versus", "journey", "doubles")


class Suspended(NamedTuple):
    recording: Recording
    filing: Filing

    @property
    def slot(self) -> str:
        return self.filing.slot

    def continues(self, earlier: "Suspended") -> bool:
        inputs = earlier.recording.inputs
        return self.filing.id == earlier.filing.id and self.recording.inputs[: len(inputs)] == inputs


class SaveSlots:
    """`games` changes at once, for the screens. The files follow on the storage thread."""

    def __init__(self, folder: Folder, archive: Archive, player_name: Callable[[], str]) -> None:
        self.games: dict[str, Suspended] = {}  # the latest last; replaced on a change, never altered
        self._folder = folder
        self._archive = archive
        self._player_name = player_name
        self._files = {slot: _SlotFile(slot, folder, archive, player_name) for slot in SLOTS}
        self._lock = Lock()  # held only to replace `games`, never across the disk
        self._waiting: Counter[str] = Counter()  # for each slot, changes that its file has yet to hear of
        self._refreshing = False
        self.refresh()

    def keep(self, game: Suspended) -> None:
        self._change(game.slot, game, lambda file: file.keep(game))

    def finish(self, game: Suspended, match: Match) -> None:
        """Move a game into the records and replays: one that has ended, or that is being abandoned."""
        name, match = self._player_name(), match.copy()
        self._change(game.slot, None, lambda file: file.finish(game, match, name))

    def abandon(self, slot: str) -> None:
        """Finish whatever game the slot holds, as far as any copy of the program has played it."""
        name = self._player_name()
        self._change(slot, None, lambda file: file.abandon(name))

    def refresh(self) -> None:
        """Have what another copy of the program has saved or finished picked up, shortly."""
        if not self._refreshing:
            self._refreshing = True
            self._folder.later(self._refresh)

    def _change(self, slot: str, game: Suspended | None, task: Callable[["_SlotFile"], None]) -> None:
        def run() -> None:
            with self._lock:
                self._waiting[slot] -= 1
            task(self._files[slot])

        with self._lock:
            self._waiting[slot] += 1
            self._show(slot, game)
        self._folder.later(run)

    def _show(self, slot: str, game: Suspended | None) -> None:
        others = {other: kept for other, kept in self.games.items() if other != slot}
        self.games = others | ({slot: game} if game else {})

    def _refresh(self) -> None:
        self._refreshing = False
        found = [(file, file.current()) for file in self._files.values()]
        with self._lock:
            for file, game in sorted(found, key=lambda pair: pair[0].modified):
                if not self._waiting[file.slot] and game is not self.games.get(file.slot):
                    self._show(file.slot, game)
        self._archive.refresh()


class _SlotFile:
    """One slot on the disk, for the storage thread. No game leaves it until its replay is safe."""

    def __init__(self, slot: str, folder: Folder, archive: Archive, player_name: Callable[[], str]) -> None:
        self.slot = slot
        self._folder = folder
        self._archive = archive
        self._player_name = player_name
        self._path = folder.path / "suspended" / f"{slot}.json"
        self._transcript = gamefile.Transcript()
        self._branch = secrets.token_hex(2)
        self._stamp: disk.Stamp | None = None
        self._held: Suspended | None = None  # what the file held at that stamp
        self._newer = False
        self._unsaved: Suspended | None = None
        self._archived: list[Suspended] = []  # games that the file may still hold a part of

    @property
    def modified(self) -> int:
        return self._stamp.modified if self._stamp else 0

    def current(self) -> Suspended | None:
        if self._unsaved:
            return self._unsaved
        try:
            self._read()
        except OSError:
            self._folder.tell("cannot_read", self._path.name)
        return None if self._holds_part_of(*self._archived) else self._held

    def keep(self, game: Suspended) -> None:
        self._unsaved = game
        self._folder.insist(self._path.name, self._save)

    def finish(self, game: Suspended, match: Match, name: str) -> None:
        self._archive.add(game.recording, match, game.filing, name)
        self._clear(game)

    def abandon(self, name: str) -> None:
        if not (game := self.current()):
            return
        match = self._folder.work(outcome_in_slices(game.recording))
        result = result_of(match, game.filing, name, "")
        untouched = not (game.recording.inputs or result.placed)
        # A stage takes many tries, and one that was given up is no record.
        if untouched or (self.slot == JOURNEY and not result.won):
            self._clear(game)
        else:
            self.finish(game, match, name)

    def _clear(self, game: Suspended) -> None:
        self._unsaved = None
        self._archived.append(game)
        self._folder.insist(self._path.name, self._save)

    def _holds_part_of(self, *games: Suspended) -> bool:
        return self._held is not None and any(game.continues(self._held) for game in games)

    def _save(self) -> None:
        self._read()
        if self._newer:
            return
        game, held = self._unsaved, self._held
        if game and held and not self._holds_part_of(game, *self._archived):
            self._archive_anothers(held, same_id=held.filing.id == game.filing.id)
        if self._holds_part_of(*self._archived):
            self._archive.write_replays()
        if game:
            self._write(game)
        elif self._holds_part_of(*self._archived):
            disk.remove(self._path)
            self._stamp = self._held = None
        self._unsaved, self._archived = None, []

    def _archive_anothers(self, game: Suspended, same_id: bool) -> None:
        """What another copy left in the slot is kept as an abandoned game."""
        filing = replace(game.filing, id=f"{game.filing.id}-{self._branch}") if same_id else game.filing
        match = self._folder.work(outcome_in_slices(game.recording))
        self._archived.append(game)
        self._archive.add(game.recording, match, filing, self._player_name())

    def _write(self, game: Suspended) -> None:
        writing = gamefile.dumps_in_slices(game.recording, game.filing.to_meta(), self._transcript)
        disk.write_atomically(self._path, self._folder.work(writing))
        self._stamp, self._held = disk.stamp(self._path), game

    def _read(self) -> None:
        if (stamp := disk.stamp(self._path)) == self._stamp:
            return
        data = gamefile.read_bytes(self._path) if stamp else None
        self._held, self._newer = None, False
        try:
            if data is not None:
                self._held = self._game_in(self._folder.work(gamefile.loads_in_slices(data)))
        except NewerFileError:
            self._newer = True
            self._folder.tell("newer", self._path.name)
        except BadFileError:
            self._mend(data or b"")
            return
        self._stamp = stamp

    def _game_in(self, file: gamefile.GameFile) -> Suspended:
        game = Suspended(file.recording, Filing.from_meta(file.meta, file.recording.setup))
        if game.slot != self.slot:
            raise BadFileError("mode", "other_slot")
        return game

    def _mend(self, data: bytes) -> None:
        rescued = None
        with suppress(BadFileError):
            file = self._folder.work(gamefile.salvage(data))
            rescued = self._game_in(file) if file else None
        with self._folder.mending(self._path):
            if rescued:
                self._write(rescued)
            else:
                disk.remove(self._path)
                self._stamp = None
