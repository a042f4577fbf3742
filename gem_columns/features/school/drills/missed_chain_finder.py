"""Searches finished games for missed chains, one game at a time, while nobody is playing."""

from collections.abc import Generator
from concurrent.futures import Future
from dataclasses import replace
from datetime import date
from functools import partial
from hashlib import sha256

from gem_columns.background import Job, Worker
from gem_columns.brain.review import review
from gem_columns.features.school.drills.drill_log import Drill, DrillLog
from gem_columns.features.school.drills.drill_log_file import DrillLogFile
from gem_columns.features.school.drills.puzzle_generator import drill_puzzle_of
from gem_columns.features.school.drills.retirement import drills_of_held_chains
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Setup
from gem_columns.storage import gamefile
from gem_columns.storage.gamefile import GameFile
from gem_columns.storage.parsing.values import BadFileError
from gem_columns.storage.profile import Profile
from gem_columns.storage.records.game_result import GameResult
from gem_columns.storage.save_info import DOUBLES, EXAM, RUSH, UNTIMED_RUSH

QUIET_SECONDS = 1.0  # after the launch or a game, so that the next screen arrives undisturbed
_MOST_PIECES = 2  # so that a drill can be solved at sight


class MissedChainFinder:
    """A background search that turns the missed chains in saved replays into drills.

    The drill log records which games are done, so the search carries on after a restart.
    """

    def __init__(self, profile: Profile, file: DrillLogFile, worker: Worker) -> None:
        self._folder, self._history, self._file = profile.folder, profile.history, file
        self._worker = worker
        self._reading: tuple[GameResult, Future[GameFile]] | None = None
        self._job: Job[object, DrillLog] | None = None
        self._started_ids: set[str] = set()  # a replay that cannot be read waits for the next launch
        self._idle_seconds = 0.0
        self._opened = False

    @property
    def waiting(self) -> int:
        """The number of games that are still to be searched."""
        return len(self._unsearched()) + bool(self._job or self._reading)

    def update(self, dt: float, *, playing: bool) -> None:
        """Take the next step of the search, or suspend it during play and for a moment afterwards."""
        self._idle_seconds = 0 if playing else self._idle_seconds + dt
        if self._idle_seconds < QUIET_SECONDS:
            if self._job:
                self._worker.stop(self._job)
        elif not self._opened:
            self._opened = True
            self._file.refresh()
        elif self._job and self._job.done:
            job, self._job = self._job, None
            self._file.add(job.result())
        elif self._job:
            self._worker.start(self._job)
        elif self._reading:
            if self._reading[1].done():
                self._job, self._reading = self._worker.start(Job(self._search_replay(*self._reading))), None
        elif unsearched := self._unsearched():
            self._started_ids.add(unsearched[0].id)
            path = self._history.replay_path(unsearched[0])
            self._reading = unsearched[0], self._folder.read_async(partial(gamefile.read, path))

    def _unsearched(self) -> list[GameResult]:
        if (drill_log := self._file.drill_log) is None:
            return []
        # In doubles, half of the moves are somebody else's. In Chain Rush, the boards are dealt.
        # An exam must not change the set that is under way.
        others = DOUBLES, RUSH, UNTIMED_RUSH, EXAM
        replays = [game for game in self._history.summary.replays if game.table not in others]
        return [
            game for game in replays if game.id not in drill_log.games and game.id not in self._started_ids
        ]

    def _search_replay(self, result: GameResult, file: Future[GameFile]) -> Generator[object, None, DrillLog]:
        day = date.fromisoformat(result.ended_at[:10])
        try:
            recording, known = file.result().as_played, self._file.drill_log or DrillLog()
            found = yield from find_missed_chains(result.id, day, recording)
            if result.id not in known.old_games:
                return found
            old = {name: drill for name, drill in known.drills.items() if name not in found.drills}
            return replace(found, retired=(yield from drills_of_held_chains(old, recording)))
        except BadFileError:
            return DrillLog()
        except Exception:
            # A bug ends the program, where it is logged. It must not do so again at every launch.
            self._file.add(DrillLog(frozenset({result.id})))
            raise


def find_missed_chains(game_id: str, day: date, recording: Recording) -> Generator[object, None, DrillLog]:
    """Search one game in slices, and return what it adds to the drill log.

    Only the first seat counts, and only if a person had it.
    """
    drills = {}
    for moment in () if recording.setup.seats[0].skill else (yield from review(recording)).moments:
        if drill_puzzle := drill_puzzle_of(moment, _MOST_PIECES):
            drills[_drill_id(drill_puzzle.setup)] = Drill(day, *drill_puzzle)
        yield None
    return DrillLog(frozenset({game_id}), drills)


def _drill_id(puzzle: Setup) -> str:
    """Return an id made from a puzzle's contents, so that the same miss in two games is one drill."""
    return sha256(repr((puzzle.board, puzzle.pieces, str(puzzle.goal))).encode()).hexdigest()[:12]
