"""Unfinished games, one in each slot, rewritten as they are played."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gem_columns.rules.match import Match
from gem_columns.rules.playback import outcome
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import SOLO_MODES, ModeName
from gem_columns.storage import gamefile
from gem_columns.storage.archive import Archive
from gem_columns.storage.fields import BadFileError, NewerFileError
from gem_columns.storage.folder import Folder, write_atomically
from gem_columns.storage.results import DAILY, Filing

SLOTS = (*map(str, SOLO_MODES), DAILY, str(ModeName.VERSUS))


class Suspended(NamedTuple):
    recording: Recording
    filing: Filing

    @property
    def slot(self) -> str:
        return self.filing.slot

    def continues(self, earlier: "Suspended") -> bool:
        inputs = earlier.recording.inputs
        return self.filing.id == earlier.filing.id and self.recording.inputs[: len(inputs)] == inputs


def _stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


class SaveSlots:
    """`games` changes at once, for the screens. The files follow on the folder's worker."""

    def __init__(self, folder: Folder, archive: Archive, player_name: Callable[[], str]) -> None:
        self._folder = folder
        self._archive = archive
        self._player_name = player_name
        self._transcript = gamefile.Transcript()
        self._known: dict[
            str, tuple[tuple[int, ...] | None, Suspended]
        ] = {}  # what each file held when last seen
        self._branch = secrets.token_hex(2)
        self.games: dict[str, Suspended] = {}  # the latest last
        for slot in sorted(SLOTS, key=lambda slot: (_stamp(self._path(slot)) or (0, 0))[1]):
            folder.attempt(partial(self._read, slot))
            if slot in self._known:
                self.games[slot] = self._known[slot][1]

    def keep(self, game: Suspended) -> None:
        self.games.pop(game.slot, None)
        self.games[game.slot] = game
        self._folder.later(partial(self._write, game))

    def finish(self, game: Suspended, match: Match) -> None:
        """Move a game into the records and replays: one that has ended, or that is being abandoned."""
        self.games.pop(game.slot, None)
        self._folder.later(partial(self._retire, game, match, self._player_name()))

    def refresh(self, slot: str) -> Suspended | None:
        """The game in a slot, which another copy of the program may have played on, or finished."""
        self._folder.flush()
        before = self._known.get(slot)
        self._folder.attempt(partial(self._read, slot))
        if (now := self._known.get(slot)) is not before:
            self.games.pop(slot, None)
            self.games.update({slot: now[1]} if now else {})
        return self.games.get(slot)

    def abandon(self, slot: str) -> None:
        self.refresh(slot)
        if game := self.games.pop(slot, None):
            name = self._player_name()
            self._folder.later(lambda: self._retire(game, outcome(game.recording), name))

    def _path(self, slot: str) -> Path:
        return self._folder.path / "suspended" / f"{slot}.json"

    def _read(self, slot: str) -> bool:
        """Bring `_known` up to date, and say whether the file may be replaced."""
        path = self._path(slot)
        stamp = _stamp(path)
        if slot in self._known and self._known[slot][0] == stamp:
            return True
        self._known.pop(slot, None)
        if stamp is None:
            return True
        try:
            file = gamefile.read(path)
            game = Suspended(file.recording, Filing.from_meta(file.meta, file.recording.setup))
            if game.slot != slot:
                raise BadFileError("mode", "belongs in another slot")
            self._known[slot] = stamp, game
        except NewerFileError:
            self._folder.tell("newer", path.name)
            return False
        except BadFileError as error:
            if isinstance(error.__cause__, OSError):
                self._folder.tell("cannot_read", path.name)
                return False
            if rescued := gamefile.salvage(self._folder.set_aside(path).read_bytes()):
                game = Suspended(rescued.recording, Filing.from_meta(rescued.meta, rescued.recording.setup))
                if game.slot == slot:
                    self._write(game)
        return True

    def _make_room(self, game: Suspended) -> bool:
        """Say whether `game` may take the file. What another copy left there is first kept, as abandoned."""
        if not self._read(game.slot):
            return False
        _, other = self._known.get(game.slot, (None, game))
        if game.continues(other):
            return True
        filing = other.filing
        if filing.id == game.filing.id:
            filing = replace(filing, id=f"{filing.id}-{self._branch}")
        return self._archive.add_now(other.recording, outcome(other.recording), filing, self._player_name())

    def _write(self, game: Suspended) -> None:
        if self._make_room(game):
            path = self._path(game.slot)
            write_atomically(path, gamefile.dumps(game.recording, game.filing.to_meta(), self._transcript))
            self._known[game.slot] = _stamp(path), game

    def _retire(self, game: Suspended, match: Match, name: str) -> None:
        if self._archive.add_now(game.recording, match, game.filing, name) and self._read(game.slot):
            _, on_disk = self._known.get(game.slot, (None, game))
            if game.continues(on_disk):
                self._path(game.slot).unlink(missing_ok=True)
                self._known.pop(game.slot, None)
