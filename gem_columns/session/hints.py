"""Hints suggest a placement to the first seat. Each lasts until its piece locks."""

from collections.abc import Callable, Generator
from enum import StrEnum, auto
from typing import NamedTuple

from gem_columns.background import Job, Worker
from gem_columns.brain.hint_reasons import explain_solution
from gem_columns.brain.hints import PlacementHint, find_hint
from gem_columns.brain.solver import solve
from gem_columns.rules import events as ev
from gem_columns.rules.board import cycled
from gem_columns.rules.game import Game
from gem_columns.rules.match import SeatEvents
from gem_columns.session.events import HintReady
from gem_columns.session.session import Session, SessionObserver

MAX_PUZZLE_POSITIONS = 2_000_000


class HintStatus(StrEnum):
    """The state or outcome of a search for a hint."""

    THINKING = auto()
    HERE = auto()  # a placement was found
    DEAD_END = auto()  # the moves so far have made the puzzle unsolvable
    IMPOSSIBLE = auto()  # the puzzle was unsolvable from the start
    TOO_DEEP = auto()  # the search gave up


class HintResult(NamedTuple):
    """The outcome of a search for a hint, with the placement if one was found."""

    remark: HintStatus
    placement: PlacementHint | None = None


Search = Generator[object, None, HintResult]


def good_move(game: Game) -> Search:
    """Search for a placement of the current piece that builds a chain, or serves the game's goal."""
    return HintResult(HintStatus.HERE, (yield from find_hint(game)))


def solving_move(game: Game) -> Search:
    """Search for the next move of a solution to a puzzle."""
    setup = game.mode.setup
    assert setup.goal
    pieces = setup.pieces[game.placed :]
    solvable, moves = yield from solve(game.board, pieces, setup.goal, MAX_PUZZLE_POSITIONS)
    if not moves:
        hopeless = HintStatus.DEAD_END if game.placed else HintStatus.IMPOSSIBLE
        return HintResult(HintStatus.TOO_DEEP if solvable is None else hopeless)
    why = explain_solution(game.board, pieces, moves)
    return HintResult(
        HintStatus.HERE, PlacementHint(moves[0].column, cycled(pieces[0], moves[0].cycles), why)
    )


class HintProvider(SessionObserver):
    """An observer that runs a hint search in the background on request, and sets `Session.hint`."""

    def __init__(self, session: Session, worker: Worker, search: Callable[[Game], Search]) -> None:
        self._session, self._worker, self._search = session, worker, search
        self.remark: HintStatus | None = None
        self._job: Job[object, HintResult] | None = None

    def ask(self) -> None:
        """Request a hint for the piece that is falling, or else for the next."""
        if not self._session.over:
            self.remark = HintStatus.THINKING

    def on_update(self) -> None:
        session = self._session
        if self._job and self._job.done:
            (self.remark, session.hint), self._job = self._job.result(), None
            session.report(HintReady(found=session.hint is not None))
        elif self.remark is HintStatus.THINKING and session.game.falling:
            self._job = self._worker.start(self._job or Job(self._search(session.game.copy())))

    def on_events(self, events: SeatEvents) -> None:
        if any(
            isinstance(e, ev.GameEnded) or (isinstance(e, ev.PieceLocked) and seat == 0) for seat, e in events
        ):
            self.on_jump()

    def on_jump(self) -> None:
        self.on_suspend()
        self.remark = self._job = self._session.hint = None

    def on_suspend(self) -> None:
        if self._job:
            self._worker.stop(self._job)
