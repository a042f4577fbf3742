"""Unfinished games, one in each save slot, rewritten as they are played."""

import os
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain, count
from pathlib import Path
from threading import Lock
from time import time_ns
from typing import NamedTuple

from gem_columns.rules.match import Match
from gem_columns.rules.playback import final_state
from gem_columns.rules.recording import Recording
from gem_columns.storage import disk, gamefile
from gem_columns.storage.data_folder import DataFolder, TaskQueue
from gem_columns.storage.parsing.values import BadFileError, NewerFileError
from gem_columns.storage.records.game_result import result_of
from gem_columns.storage.records.history import GameHistory
from gem_columns.storage.records.replay_files import EndedGame
from gem_columns.storage.save_info import JOURNEY, ONLINE, RACE, SaveInfo, mode_of

_SLOT = re.compile(r"(endless|timed|bomb|versus)(-[0-9]{1,9})?|daily|journey|doubles|exam|rush(-untimed)?")
_NEVER_RESUMED = (RACE, *ONLINE)


class SuspendedGame(NamedTuple):
    """A game that has not ended: its moves so far, and where it is kept."""

    recording: Recording
    save_info: SaveInfo

    @property
    def slot(self) -> str:
        return self.save_info.slot

    def continues(self, earlier: "SuspendedGame") -> bool:
        return self.save_info.id == earlier.save_info.id and self.recording.continues(earlier.recording)


def unseat_guests(profile: Path) -> None:
    """Make an ordinary guest of the second player in each suspended game of a profile that is not open."""
    for path in (profile / "suspended").glob("*.json"):
        with suppress(BadFileError):  # left for the profile to repair when it opens
            file = gamefile.read(path)
            if file.meta.pop("guest_profile", None):
                disk.write_atomically(path, gamefile.dumps(file.recording, file.meta))


class SaveSlots:
    """The suspended games. `games` changes at once, for the screens, and each slot's file follows."""

    def __init__(self, folder: DataFolder, history: GameHistory, player_name: Callable[[], str]) -> None:
        # By slot, the latest last. The table is replaced on a change, never altered.
        self.games: dict[str, SuspendedGame] = {}
        self._folder, self._history, self._player_name = folder, history, player_name
        self._path = folder.path / "suspended"
        self._files: dict[str, _SlotFile] = {}
        self._saved_at: dict[str, int] = {}
        self._waiting: Counter[str] = Counter()  # for each slot, changes that its file has yet to hear of
        self._unread: set[str] = set()  # the slots whose files have been found changed, and are being read
        self._lock = Lock()  # held only to change these tables, never across the disk
        self._scans = TaskQueue(folder, saves=False)
        self.refresh()
        for slot in _NEVER_RESUMED:
            self.abandon(slot)  # a game is left there only by a program that was killed

    def of_mode(self, mode: str) -> list[SuspendedGame]:
        """Return the games that wait in all of a mode's slots, the latest last."""
        return [game for slot, game in self.games.items() if mode_of(slot) == mode]

    def may_hold_a_game(self, slot: str) -> bool:
        """Whether a slot holds a game, or has a file that is still being read."""
        with self._lock:
            return slot in self.games or slot in self._unread

    def free_slot(self, mode: str) -> str:
        """Return a slot of this mode that holds no game. It asks the disk, since none may be read yet."""
        slots = chain([mode], (f"{mode}-{number}" for number in count(2)))
        return next(s for s in slots if s not in self.games and not os.path.lexists(self._path / f"{s}.json"))

    def save(self, game: SuspendedGame) -> None:
        """Write a game to its slot. An extra slot is not taken up by a game that nobody has touched."""
        if game.recording.inputs or game.slot == mode_of(game.slot):
            self._change(game.slot, game, lambda file: file.save(game))

    def finish(self, game: SuspendedGame, match: Match | None = None) -> None:
        """Move a game into the replays and records. Its `match`, if given, saves playing it through again."""
        ended = EndedGame(*game, self._player_name(), match and match.copy())
        self._change(game.slot, None, lambda file: file.finish(ended))

    def rename(self, game: SuspendedGame, match: Match) -> None:
        """Put the player's present name on a game that has been finished."""
        ended, file = EndedGame(*game, self._player_name(), match.copy()), self._file(game.slot)
        file.queue.submit(partial(file.add_to_history, ended))

    def abandon(self, slot: str) -> None:
        """Finish whatever game the slot holds, as far as any copy of the program has played it."""
        name = self._player_name()
        self._change(slot, None, lambda file: file.abandon(name))

    def end_race(self) -> None:
        """Move into the replays any race that was left before its end."""
        self.abandon(RACE)

    def refresh(self) -> None:
        """Pick up, shortly, what another copy of the program has saved."""
        if not self._scans.busy:
            self._scans.submit(self._scan)

    def _file(self, slot: str) -> "_SlotFile":
        with self._lock:
            if slot not in self._files:
                self._files[slot] = _SlotFile(slot, self._folder, self._history, self._player_name)
            return self._files[slot]

    def _change(self, slot: str, game: SuspendedGame | None, task: Callable[["_SlotFile"], None]) -> None:
        def run() -> None:
            with self._lock:
                self._waiting[slot] -= 1
            task(file)

        file = self._file(slot)
        with self._lock:
            self._waiting[slot] += 1
            self._unread.discard(slot)
            self._show(slot, game, max([time_ns(), *self._saved_at.values()]) + 1)
        file.queue.submit(run)

    def _show(self, slot: str, game: SuspendedGame | None, saved_at: int) -> None:
        if slot not in _NEVER_RESUMED:
            self._saved_at[slot] = saved_at
            games = {**self.games, slot: game}
            in_order = sorted(games, key=self._saved_at.__getitem__)
            self.games = {each: kept for each in in_order if (kept := games[each])}

    def _scan(self) -> None:
        on_disk = [path.stem for path in self._path.glob("*.json") if _SLOT.fullmatch(path.stem)]
        for file in map(self._file, {*on_disk, *self.games}):
            if not file.queue.busy and file.has_changed():
                with self._lock:
                    self._unread.add(file.slot)
                file.queue.submit(partial(self._pick_up, file))

    def _pick_up(self, file: "_SlotFile") -> None:
        game = file.current()
        with self._lock:
            self._unread.discard(file.slot)
            if not self._waiting[file.slot] and game is not self.games.get(file.slot):
                self._show(file.slot, game, file.modified)


class _SlotFile:
    """One slot on the disk, for the tasks of its own queue. No game leaves it until its replay is safe."""

    def __init__(
        self, slot: str, folder: DataFolder, history: GameHistory, player_name: Callable[[], str]
    ) -> None:
        self.slot, self.queue = slot, TaskQueue(folder)
        self._folder, self._history, self._player_name = folder, history, player_name
        self._path = folder.path / "suspended" / f"{slot}.json"
        self._transcript = gamefile.InputTextCache()
        self._stamp: disk.FileStamp | None = None
        self._held: SuspendedGame | None = None  # what the file held at that stamp
        self._newer = False
        self._unsaved: SuspendedGame | None = None
        self._ended: list[SuspendedGame] = []  # games that the file may still hold a part of
        self._unarchived: set[str] = set()  # the ids of those whose replays the disk has refused

    @property
    def modified(self) -> int:
        return self._stamp.modified if self._stamp else 0

    def has_changed(self) -> bool:
        return disk.stamp(self._path) != self._stamp

    def current(self) -> SuspendedGame | None:
        if self._unsaved:
            return self._unsaved
        try:
            self._read()
        except OSError:
            self._folder.notify("cannot_read", self._path.name)
        return None if self._holds_part_of(*self._ended) else self._held

    def save(self, game: SuspendedGame) -> None:
        self._unsaved = game
        self.queue.run_with_retry(self._save)

    def finish(self, game: EndedGame) -> None:
        self.add_to_history(game)
        self._clear(SuspendedGame(game.recording, game.save_info))

    def add_to_history(self, game: EndedGame) -> None:
        def write() -> None:
            self._history.add(game)
            self._unarchived.discard(game.save_info.id)

        self._unarchived.add(game.save_info.id)
        self.queue.run_with_retry(write, game.save_info.id)

    def abandon(self, name: str) -> None:
        if not (game := self.current()):
            return
        # A stage takes many tries, and one that was given up is no record. Nor is an untouched game.
        # Only those are played through here, being short: the next game's first save is waiting.
        if self.slot == JOURNEY or not game.recording.inputs:
            result = result_of(final_state(game.recording), game.save_info, name, "")
            if not (result.won if self.slot == JOURNEY else result.placed):
                self._clear(game)
                return
        self.finish(EndedGame(*game, name))

    def _clear(self, game: SuspendedGame) -> None:
        self._unsaved = None
        self._ended.append(game)
        self.queue.run_with_retry(self._save)

    def _holds_part_of(self, *games: SuspendedGame) -> bool:
        if not (held := self._held):
            return False
        if self.slot in ONLINE:  # a rival's resignation can end a match earlier than it was saved
            return any(game.save_info.id == held.save_info.id for game in games)
        return any(game.continues(held) for game in games)

    def _save(self) -> None:
        self._read()
        game, held = self._unsaved, self._held
        if self._newer:
            return
        if held and held.save_info.id in self._unarchived:
            raise OSError("the slot's game has no replay yet")
        if game and held and not self._holds_part_of(game, *self._ended):
            # What another copy left in the slot is kept as an abandoned game.
            self._history.add(EndedGame(*held, self._player_name()))
        if game:
            self._write(game)
        elif self._holds_part_of(*self._ended):
            disk.remove(self._path)
            self._stamp = self._held = None
        self._unsaved, self._ended = None, []

    def _write(self, game: SuspendedGame) -> None:
        text = gamefile.dumps(game.recording, game.save_info.to_meta(), self._transcript)
        self._stamp, self._held = disk.write_atomically(self._path, text), game

    def _read(self) -> None:
        if (stamp := disk.stamp(self._path)) == self._stamp:
            return
        data = disk.read(self._path, gamefile.MAX_BYTES + 1)
        self._held, self._newer = None, False
        try:
            if data is not None:
                self._held = self._game_in(gamefile.loads(data))
        except NewerFileError:
            self._newer = True
            self._folder.notify("newer", self._path.name)
        except BadFileError:
            self._repair(data or b"")
            return
        self._stamp = stamp

    def _game_in(self, file: gamefile.GameFile) -> SuspendedGame:
        game = SuspendedGame(file.recording, SaveInfo.from_meta(file.meta, file.recording.setup))
        if game.slot != self.slot:
            raise BadFileError("mode", "other_slot")
        return game

    def _repair(self, data: bytes) -> None:
        rescued = None
        with suppress(BadFileError):
            rescued = self._game_in(gamefile.salvage(data))
        with self._folder.replacing_damaged(self._path):
            if rescued:
                self._write(rescued)
            else:
                disk.remove(self._path)
                self._stamp = None
