"""The folder `replays`: writing a game that has ended, and reading the player's own games back."""

import os
import re
import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from gem_columns.rules.match import Match
from gem_columns.rules.recording import Recording
from gem_columns.storage import disk, gamefile
from gem_columns.storage.parsing.values import BadFileError
from gem_columns.storage.records.game_result import GameResult, parse_timestamp
from gem_columns.storage.records.tombstones import Tombstones
from gem_columns.storage.save_info import SaveInfo

_OWNER = re.compile(rb"\b[0-9a-f]{16}\b")
_OWNER_FIELD = re.compile(rb'"owner": "([0-9a-f]{16})"')
_HEAD_BYTES = 4096  # `meta` comes before the inputs


@dataclass(frozen=True, slots=True)
class EndedGame:
    """A game on its way to the replays and the records."""

    recording: Recording
    save_info: SaveInfo
    name: str
    match: Match | None = None  # as it ended, if that is at hand
    ended_at: str = field(default_factory=lambda: datetime.now().isoformat(timespec="seconds"))


class ReplayFiles:
    """The replays on the disk. Only the player deletes one, and only its own continuation replaces it.

    Each names its owner, a random id from `owners.txt`, so that one which a friend has sent can be told.
    """

    def __init__(self, home: Path, tombstones: Tombstones) -> None:
        self._tombstones = tombstones
        self.path, self._owner_list = home / "replays", home / "owners.txt"
        self._fork = secrets.token_hex(2)
        self._listed: list[bytes] = []
        with suppress(OSError):
            self._listed = _OWNER.findall(disk.read(self._owner_list) or b"")
        self._owners = [owner.decode() for owner in self._listed] or [secrets.token_hex(8)]

    def names(self) -> list[str]:
        names = os.listdir(self.path) if self.path.is_dir() else []  # noqa: PTH208
        return [name for name in names if name.isascii() and name.endswith(".json")]

    def adopt_if_unlisted(self, names: Iterable[str]) -> None:
        """With no list of owners, take every replay that is here for the player's own, and write the list."""
        if not self._listed:
            for name in names:
                with suppress(OSError):
                    found = _OWNER_FIELD.search(disk.read(self.path / name, _HEAD_BYTES) or b"")
                    if found and found[1].decode() not in self._owners:
                        self._owners.append(found[1].decode())
            disk.append_lines(self._owner_list, self._owners)

    def write(self, game: EndedGame) -> EndedGame:
        """Write a game's replay, and return the game as it was written."""
        game = self._without_clash(game)
        about = {"name": game.name, "ended_at": game.ended_at, "owner": self._owners[0]}
        text = gamefile.dumps(game.recording, game.save_info.to_meta() | about)
        disk.write_atomically(self.path / game.save_info.replay_name, text)
        return game

    def delete(self, result: GameResult) -> None:
        """Remove a game's replay, but only once its tombstone is safe."""
        self._tombstones.write(result)
        disk.remove(self.path / result.replay_name)

    def was_deleted(self, game: EndedGame) -> bool:
        """Return whether the player has deleted this very ending of a game."""
        deleted = self._tombstones.read(game.save_info.replay_name)
        return deleted is not None and deleted.duration == game.recording.duration

    def read_own(self, name: str) -> EndedGame | None:
        """Return the game in a file, if it was played here and written under that name."""
        try:
            file = gamefile.read(self.path / name)
        except BadFileError:
            return None
        meta, save_info = file.meta, SaveInfo.from_meta(file.meta, file.recording.setup)
        own = "owner" not in meta or meta["owner"] in self._owners
        if not own or "ended_at" not in meta or name != save_info.replay_name:
            return None
        return EndedGame(file.recording, save_info, file.name, ended_at=parse_timestamp(meta["ended_at"]))

    def _without_clash(self, game: EndedGame) -> EndedGame:
        """Give a game an id of its own if two copies have played on from one save, and ended differently.

        The other ending may have been deleted, which must not take this one with it.
        """
        if self._tombstones.read(game.save_info.replay_name):
            return self._forked(game)
        if not (path := self.path / game.save_info.replay_name).exists():
            return game
        with suppress(BadFileError):
            earlier = gamefile.read(path)
            if game.recording == earlier.recording:
                return replace(game, ended_at=parse_timestamp(earlier.meta.get("ended_at")))
            longer = game.recording.duration >= earlier.recording.duration
            if longer and game.recording.continues(earlier.recording):
                return game
        return self._forked(game)

    def _forked(self, game: EndedGame) -> EndedGame:
        forked = replace(game.save_info, id=f"{game.save_info.id[:50]}-{self._fork}")
        return game if forked == game.save_info else self._without_clash(replace(game, save_info=forked))
