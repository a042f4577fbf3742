"""Games that are over. Their replays and `solved.txt` are the truth, and the records are an index of both."""

import os
import re
import secrets
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from time import monotonic

from gem_columns.rules.match import Match
from gem_columns.rules.playback import Playback
from gem_columns.rules.recording import Recording
from gem_columns.storage import disk, gamefile, legacy
from gem_columns.storage.data_folder import DataFolder, TaskQueue
from gem_columns.storage.parsing.values import BadFileError, decode
from gem_columns.storage.records.database import RecordsDatabase
from gem_columns.storage.records.game_result import GameResult, parse_timestamp, result_of
from gem_columns.storage.records.queries import RecordsSummary
from gem_columns.storage.save_info import SaveInfo

_COMMIT_EVERY_SECONDS = 2.0  # the most of a rebuild that has to be done again if it is killed


@dataclass(frozen=True, slots=True)
class EndedGame:
    """A game on its way to the replays and the records."""

    recording: Recording
    save_info: SaveInfo
    name: str
    match: Match | None = None  # as it ended, if that is at hand
    ended_at: str = field(default_factory=lambda: datetime.now().isoformat(timespec="seconds"))


class GameHistory:
    """The history of a player's games. It never deletes a replay."""

    def __init__(self, folder: DataFolder) -> None:
        self.rebuild_progress: float | None = None  # from 0 to 1, while replays are being indexed
        self._folder, self._replays = folder, folder.path / "replays"
        self._solved_list, self._owner_list = folder.path / "solved.txt", folder.path / "owners.txt"
        self._writes, self._indexing = TaskQueue(folder), TaskQueue(folder, saves=False)
        self._database = RecordsDatabase(folder, self._indexing)
        self._fork = secrets.token_hex(2)

        # A replay names the data folder that it was played in, so that a friend's can be told from it.
        self._owners = []
        with suppress(OSError):
            self._owners = _words_in(self._owner_list)
        self._adopts = not self._owners  # with no list, every replay that is here is the player's own
        self._owners = self._owners or [secrets.token_hex(8)]

        self._unindexed: deque[str] = deque()
        self._to_index = 0
        self._restored = False
        self._commit_at = 0.0
        self._indexing.submit(self._database.open)
        self._indexing.submit_with_retry(self._index_puzzles, "puzzles")
        self._indexing.submit_with_retry(self._find_unindexed, "replays")

    @property
    def summary(self) -> RecordsSummary:
        """Empty until the records have been opened, and a new object after every change."""
        return self._database.summary

    def replay_path(self, result: GameResult) -> Path:
        return self._replays / result.replay_name

    def refresh(self) -> None:
        """Pick up, shortly, what another copy of the program has recorded."""
        if not self._indexing.busy:
            self._indexing.submit(self._database.refresh)

    def mark_solved(self, puzzle: str) -> None:
        def index() -> None:
            if self._database.records.mark_solved([puzzle]):
                self._database.commit(addition=True)

        if puzzle not in self.summary.solved:
            self._indexing.submit(index)
            self._writes.submit_with_retry(partial(disk.append_lines, self._solved_list, [puzzle]), puzzle)

    def add_later(self, game: EndedGame) -> None:
        """Keep a game that never had a save slot."""
        self._writes.submit_with_retry(partial(self.add, game), game.save_info.id)

    def add(self, game: EndedGame) -> None:
        """From a task: write a game's replay, or raise `OSError`. Its record follows in either case."""
        written = False
        try:
            game = self._placed(game)
            about = {"name": game.name, "ended_at": game.ended_at, "owner": self._owners[0]}
            text = gamefile.dumps(game.recording, game.save_info.to_meta() | about)
            disk.write_atomically(self._replays / game.save_info.replay_name, text)
            written = True
        finally:
            self._indexing.submit(partial(self._index, game, written))

    def _placed(self, game: EndedGame) -> EndedGame:
        """Give a game an id of its own if two copies have played on from one save, and ended differently."""
        if not (path := self._replays / game.save_info.replay_name).exists():
            return game
        with suppress(BadFileError):
            earlier = gamefile.read(path)
            if game.recording == earlier.recording:
                return replace(game, ended_at=parse_timestamp(earlier.meta.get("ended_at")))
            longer = game.recording.duration >= earlier.recording.duration
            if longer and game.recording.continues(earlier.recording):
                return game
        save_info = replace(game.save_info, id=f"{game.save_info.id[:50]}-{self._fork}")
        return game if save_info == game.save_info else self._placed(replace(game, save_info=save_info))

    # The tasks of the indexing queue. Whatever an exit cuts short is done again at the next launch.

    def _index(self, game: EndedGame, has_replay: bool) -> None:
        result = self._result_of(game)
        if result and self._database.records.add(result._replace(has_replay=has_replay)):
            self._database.commit(addition=True)

    def _result_of(self, game: EndedGame) -> GameResult | None:
        """Return a game's figures, or None if the program has closed before they have been worked out."""
        if not (match := game.match):
            playback = Playback(game.recording)
            for _ in playback.play_in_slices():
                self._folder.yield_to_frame()
                if self._folder.closed:
                    return None
            match = playback.match
        return result_of(match, game.save_info, game.name, game.ended_at)

    def _index_puzzles(self) -> None:
        with suppress(OSError):  # a folder that cannot be written still shows its progress
            legacy.move_solved_puzzles(self._folder.path, self._solved_list)
        listed, records = set(_words_in(self._solved_list)), self._database.records
        if records.mark_solved(listed):
            self._note_restored()
            self._database.commit()
        disk.append_lines(self._solved_list, sorted(records.solved() - listed))

    def _find_unindexed(self) -> None:
        names = os.listdir(self._replays) if self._replays.is_dir() else []  # noqa: PTH208
        plausible = (name for name in names if name.isascii() and name.endswith(".json"))
        changed, unindexed = self._database.records.compare_with_replays(plausible)
        if changed:
            self._database.commit()
        self._unindexed, self._to_index = deque(sorted(unindexed)), len(unindexed)
        self._commit_at = monotonic() + _COMMIT_EVERY_SECONDS
        self._index_next_replay()

    def _index_next_replay(self) -> None:
        """Index one replay and queue the next, so that a game which ends meanwhile takes its turn."""
        if self._unindexed and not self._folder.closing:
            game = self._own_game_in(self._replays / self._unindexed.popleft())
            if game and (result := self._result_of(game)) and self._database.records.restore([result]):
                self._restored, self.rebuild_progress = True, 1 - len(self._unindexed) / self._to_index
                self._note_restored()
            self._indexing.submit(self._index_next_replay)
            if monotonic() < self._commit_at:
                return
        else:
            self.rebuild_progress = None
            if self._adopts and not self._unindexed:
                self._indexing.run_with_retry(partial(disk.append_lines, self._owner_list, self._owners))
        if self._restored:
            self._database.commit()
        self._restored, self._commit_at = False, monotonic() + _COMMIT_EVERY_SECONDS

    def _own_game_in(self, path: Path) -> EndedGame | None:
        """Return the game in a file, if it was played here and written under that name."""
        self._folder.yield_to_frame()
        try:
            file = gamefile.read(path)
        except BadFileError:
            return None
        save_info = SaveInfo.from_meta(file.meta, file.recording.setup)
        if "ended_at" not in file.meta or path.name != save_info.replay_name:
            return None
        if (owner := str(file.meta.get("owner", self._owners[0]))) not in self._owners:
            if not (self._adopts and owner.isalnum()):
                return None
            self._owners.append(owner)
        return EndedGame(
            file.recording, save_info, file.name, ended_at=parse_timestamp(file.meta["ended_at"])
        )

    def _note_restored(self) -> None:
        if self._database.began_empty:
            self._folder.notify("records_restored")


def _words_in(path: Path) -> list[str]:
    """Return the ids in a list that the game keeps, one to a line."""
    return re.findall(r"(?m)^[\w/]+(?=\r?$)", decode(disk.read(path) or b"", "replace"))
