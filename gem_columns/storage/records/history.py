"""Games that are over, and the records that index them.

The truth is in the replays, the tombstones of deleted games, `favourites.jsonl` and `solved.txt`.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from itertools import takewhile
from pathlib import Path
from time import monotonic, time_ns

from gem_columns.rules.playback import Playback
from gem_columns.storage import disk, legacy
from gem_columns.storage.data_folder import DataFolder, TaskQueue
from gem_columns.storage.parsing.values import NewerFileError, decode
from gem_columns.storage.records import favourites
from gem_columns.storage.records.database import RecordsDatabase
from gem_columns.storage.records.favourites import FavouriteChange
from gem_columns.storage.records.game_list import GamePage, GameQuery, find_games
from gem_columns.storage.records.game_result import GameResult, result_of
from gem_columns.storage.records.queries import RecordsSummary
from gem_columns.storage.records.replay_files import EndedGame, ReplayFiles
from gem_columns.storage.records.tombstones import Tombstones

_COMMIT_EVERY_SECONDS = 2.0  # the most of a rebuild that has to be done again if it is killed


class GameHistory:
    """The history of a player's games and solved puzzles, with the records kept in step with it."""

    def __init__(self, folder: DataFolder) -> None:
        self.rebuild_progress: float | None = None  # from 0 to 1, while replays are being indexed
        self._folder, self._solved_list = folder, folder.path / "solved.txt"
        self._favourites_log: Path | None = folder.path / "favourites.jsonl"  # None if a later version's
        self._last_change_at = 0  # of this run's changes to the favourites
        self._tombstones = Tombstones(folder.path)
        self._replays = ReplayFiles(folder.path, self._tombstones)
        self._added: set[str] = set()  # this run's replays, which are indexed as they are written
        self._writes, self._deleting = TaskQueue(folder), TaskQueue(folder)
        self._indexing, self._rebuilding = TaskQueue(folder, saves=False), TaskQueue(folder, saves=False)
        self._database = RecordsDatabase(folder, self._indexing, self._index_again)
        self._indexing.submit(self._database.open)
        self._indexing.submit_with_retry(self._index_puzzles, "puzzles")
        self._indexing.submit_with_retry(self._index_tombstones, "tombstones")
        self._indexing.submit_with_retry(self._find_unindexed, "replays")
        self._indexing.submit_with_retry(self._finish_deleting, "deletions")
        self._indexing.submit_with_retry(self._index_favourites, "favourites")

    @property
    def summary(self) -> RecordsSummary:
        """The records as the screens show them: empty at first, and a new object after every change."""
        return self._database.summary

    def take_additions(self) -> Iterator[tuple[RecordsSummary, RecordsSummary]]:
        """Yield, once each, the records before and after every game or puzzle that has just been added."""
        while self._database.additions:
            yield self._database.additions.popleft()

    def replay_path(self, result: GameResult) -> Path:
        return self._replays.path / result.replay_name

    def refresh(self) -> None:
        """Pick up, shortly, what another copy of the program has recorded."""
        if not self._indexing.busy:
            self._indexing.submit(self._database.refresh)

    def find(self, query: GameQuery) -> Future[GamePage]:
        """Look up a page of the list of games, off the frame, and after every change made so far."""
        found: Future[GamePage] = Future()
        self._indexing.submit(lambda: found.set_result(find_games(self._database.records, query)))
        return found

    def set_favourite(self, result: GameResult, favourite: bool) -> None:
        """Make a game a favourite, or an ordinary game again."""
        last = self.summary.favourites.get(result.id)
        self._last_change_at = max(time_ns() // 10**6, self._last_change_at + 1, last.at + 1 if last else 0)
        change = FavouriteChange(result.id, self._last_change_at, favourite)
        self._indexing.submit(partial(self._database.change_favourites, [change]))
        if log := self._favourites_log:
            self._writes.submit_with_retry(
                partial(favourites.append, log, [change]), f"favourite {result.id}"
            )

    def delete(self, result: GameResult) -> None:
        """Delete a game's replay, and take it off every list. What it earned stays, by its tombstone."""
        self._indexing.submit(partial(self._database.delete, result.id))
        self._deleting.submit_with_retry(partial(self._delete_replay, result), result.replay_name)

    def _delete_replay(self, result: GameResult) -> None:
        """Replace a replay with its tombstone. Another copy may have played further than `result` says."""
        game = self._replays.read_own(result.replay_name)
        if game and game.recording.duration != result.duration:
            if not (later := self._result_of(game)):
                return
            result = later._replace(name="", rival_name="", has_replay=False)
            self._indexing.submit(partial(self._database.restore, {result.replay_name: result}))
        self._replays.delete(result)

    def mark_solved(self, puzzle: str) -> None:
        def index() -> None:
            if self._database.records.mark_solved([puzzle]):
                self._database.commit(addition=True)

        if puzzle not in self.summary.solved:
            self._indexing.submit(index)
            self._writes.submit_with_retry(partial(disk.append_lines, self._solved_list, [puzzle]), puzzle)

    def add(self, game: EndedGame) -> None:
        """From a task: write a game's replay, or raise `OSError`. Its record follows in either case."""
        with suppress(OSError):
            if self._replays.was_deleted(game):
                return
        written = False
        self._added.add(game.save_info.replay_name)
        try:
            game, written = self._replays.write(game), True
        finally:
            self._indexing.submit(partial(self._index, game, written))

    # Indexing. Whatever an exit cuts short is done again at the next launch.

    def _index(self, game: EndedGame, has_replay: bool) -> None:
        result = self._result_of(game)
        if result and self._database.records.add(result._replace(has_replay=has_replay)):
            self._database.commit(addition=True)

    def _index_puzzles(self) -> None:
        with suppress(OSError):  # a folder that cannot be written still shows its progress
            legacy.move_solved_puzzles(self._folder.path, self._solved_list)
        text, records = decode(disk.read(self._solved_list) or b"", "replace"), self._database.records
        listed = set(re.findall(r"(?m)^[\w/]+(?=\r?$)", text))
        if records.mark_solved(listed):
            self._database.commit(restored=True)
        disk.append_lines(self._solved_list, sorted(records.solved() - listed))

    def _index_favourites(self) -> None:
        if not (log := self._favourites_log):
            return
        try:
            logged = favourites.read(log)
        except NewerFileError:
            self._favourites_log = None
            self._folder.notify("newer", log.name)
            return
        self._database.change_favourites(logged)
        favourites.append(log, sorted(set(self._database.records.favourites().values()) - logged))

    def _index_tombstones(self) -> None:
        records = self._database.records
        unindexed = self._tombstones.names() - {game.replay_name for game in records.deleted_games()}
        found = {name: self._tombstones.read(name) for name in sorted(unindexed)}
        if records.restore_deleted(filter(None, found.values())):
            self._database.commit(restored=True)
        if newer := next((name for name in found if not found[name] and self._tombstones.is_newer(name)), ""):
            self._folder.notify("newer", newer)

    def _finish_deleting(self) -> None:
        """Write again any tombstone that is lost, and remove any replay that a kill or a sync has left."""
        for game in self._database.records.deleted_games():
            self._replays.delete(game)

    def _find_unindexed(self) -> None:
        names = self._replays.names()
        changed, unindexed = self._database.records.compare_with_replays(names)
        if changed:
            self._database.commit()
        self._rebuilding.submit_with_retry(partial(self._replays.adopt_if_unlisted, names))
        self._rebuilding.submit(partial(self._rebuild, sorted(set(unindexed) - self._added)))
        self._rebuilding.submit(partial(self._add_chain_power, self._database.records.lacking_chain_power()))

    def _index_again(self, names: Collection[str]) -> None:
        """Have their replays decide games about which two copies of the records disagree."""
        self._rebuilding.submit(partial(self._rebuild, names))

    def _rebuild(self, names: Collection[str]) -> None:
        for done in self._replay_all(names, self._database.restore):
            self.rebuild_progress = done / len(names)
        self.rebuild_progress = None

    def _add_chain_power(self, names: Collection[str]) -> None:
        """Work out the chain power of earlier releases' games. Nothing was lost, so no progress is shown."""
        for _ in self._replay_all(names, self._database.add_chain_power):
            pass

    def _replay_all(
        self, names: Iterable[str], index: Callable[[dict[str, GameResult | None]], None]
    ) -> Iterator[int]:
        """Play replays through, and hand them to `index` in batches. Yields the count so far after each game.

        It runs on a queue of its own, so that a game which ends meanwhile need not wait.
        """
        found: dict[str, GameResult | None] = {}
        commit_at = monotonic() + _COMMIT_EVERY_SECONDS
        for done, name in enumerate(takewhile(lambda _: not self._folder.closing, names), 1):
            self._folder.yield_to_frame()
            game = self._replays.read_own(name)
            found[name] = self._result_of(game) if game else None
            if game:
                yield done
            if monotonic() >= commit_at:
                self._indexing.submit(partial(index, found))
                found, commit_at = {}, monotonic() + _COMMIT_EVERY_SECONDS
        self._indexing.submit(partial(index, found))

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
