"""Starts a run of Chain Rush, and supplies its boards as it goes."""

from gem_columns.background import Job, Worker
from gem_columns.features.school.rush.generator import generate_board
from gem_columns.features.school.rush.lengths import SHORTEST, next_length
from gem_columns.rules.game import Game
from gem_columns.rules.match import SeatEvents
from gem_columns.rules.rush_mode import RushMode
from gem_columns.rules.setup import MAX_RUSH_BOARDS, MAX_SEED, ModeName, RushBoard, Setup
from gem_columns.session.session import Session, SessionObserver

TIMED_SECONDS = 180


def new_run(seed: int, *, timed: bool) -> Setup:
    """Return the setup of a run, with its first board. The shortest takes about a millisecond to make."""
    first = _board_job(SHORTEST, seed, 0).result()
    return Setup(ModeName.RUSH, seed, rush_seconds=TIMED_SECONDS * timed, rush_boards=(first,))


def rush_of(game: Game) -> RushMode:
    """Return the state of the run that a game of Chain Rush is."""
    assert isinstance(game.mode, RushMode)
    return game.mode


class RushDealer(SessionObserver):
    """An observer that adds the next board to a run at the lock that decides the present one.

    The worker makes both boards that could come next while the player thinks. The dealer must come before
    `Autosave` among the observers, so that no saved run lacks a board that it needs.
    """

    def __init__(self, session: Session, worker: Worker) -> None:
        self._session, self._worker = session, worker
        self._jobs: dict[bool, Job[None, RushBoard]] = {}  # by whether the present board is solved

    def on_events(self, events: SeatEvents) -> None:
        self.on_update()

    def on_update(self) -> None:
        session, setup = self._session, self._session.match.setup
        dealt, verdict = len(setup.rush_boards), session.game.verdict
        if session.over or not rush_of(session.game).index + 1 == dealt < MAX_RUSH_BOARDS:
            return
        if not self._jobs:
            lengths = {solved: next_length(setup.rush_boards[-1].chain, solved) for solved in (False, True)}
            self._jobs = {
                solved: self._worker.start(_board_job(length, setup.seed, dealt))
                for solved, length in lengths.items()
            }
        if verdict is not None:
            session.recorder.deal(self._jobs[verdict].result())
            self.on_suspend()

    def on_suspend(self) -> None:
        for job in self._jobs.values():
            self._worker.stop(job)
        self._jobs = {}


def _board_job(length: int, seed: int, index: int) -> Job[None, RushBoard]:
    return Job(generate_board(length, (seed + index) % (MAX_SEED + 1)))
