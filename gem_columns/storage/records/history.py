"""Games that are over. Their replays and `solved.txt` are the truth, and the records are an index of both."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import takewhile
from pathlib import Path
from time import monotonic

from gem_columns.rules.playback import Playback
from gem_columns.storage import disk, legacy
from gem_columns.storage.data_folder import DataFolder, TaskQueue
from gem_columns.storage.parsing.values import decode
from gem_columns.storage.records.database import RecordsDatabase
from gem_columns.storage.records.game_result import GameResult, result_of
from gem_columns.storage.records.queries import RecordsSummary
from gem_columns.storage.records.replay_files import EndedGame, ReplayFiles

_COMMIT_EVERY_SECONDS = 2.0  # the most of a rebuild that has to be done again if it is killed


class GameHistory:
    """The history of a player's games and solved puzzles, with the records kept in step with it."""

    def __init__(self, folder: DataFolder) -> None:
        self.rebuild_progress: float | None = None  # from 0 to 1, while replays are being indexed
        self._folder, self._solved_list = folder, folder.path / "solved.txt"
        self._replays = ReplayFiles(folder.path)
        self._added: set[str] = set()  # this run's replays, which are indexed as they are written
        self._writes = TaskQueue(folder)
        self._indexing, self._rebuilding = TaskQueue(folder, saves=False), TaskQueue(folder, saves=False)
        self._database = RecordsDatabase(folder, self._indexing, self._index_again)
        self._indexing.submit(self._database.open)
        self._indexing.submit_with_retry(self._index_puzzles, "puzzles")
        self._indexing.submit_with_retry(self._find_unindexed, "replays")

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
