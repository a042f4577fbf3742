"""Follows a player through one exercise of a lesson, and takes back any move that spoils it."""

from collections.abc import Callable
from enum import StrEnum, auto

from gem_columns.background import Job, Worker
from gem_columns.brain.chain_forms import chain_forms
from gem_columns.brain.hint_reasons import explain_solution
from gem_columns.brain.hints import PlacementHint
from gem_columns.controls.human_input import HumanInput
from gem_columns.features.school.course.demonstration import placement_of
from gem_columns.features.school.course.lessons import CourseLesson, Exercise, LessonPart
from gem_columns.features.school.course.solutions import find_solution, meets_goal
from gem_columns.rules import board as boards
from gem_columns.rules import events as ev
from gem_columns.rules.board import ENTRY_COLUMN, ROWS, Cell, cycled
from gem_columns.rules.game import Game
from gem_columns.rules.match import SeatEvents
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.resolver import MoveResult
from gem_columns.rules.setup import ChallengeTerms, EndReason, ModeName, Move, Setup
from gem_columns.rules.tally import Statistic, StatTarget
from gem_columns.session.command_sources import with_new_seed
from gem_columns.session.events import HintReady, LessonSlip
from gem_columns.session.hints import HintProvider, good_move
from gem_columns.session.session import Session, SessionObserver

SLIPS_BEFORE_A_HINT = 2  # with the same piece
_LOOK_MS = 700  # at a slip, before it is taken back


class SlipKind(StrEnum):
    """Why a move was taken back. The catalogues have its words under `slip.VALUE`."""

    OFF_GUIDE = auto()
    TOO_SOON = auto()  # it cleared gems that the chain needed
    TOO_SHORT = auto()  # with the last piece
    OTHER_FORM = auto()
    NO_CHAIN = auto()  # with the last piece
    DEAD_END = auto()
    DEAD_END_FOR_FORM = auto()  # another chain may still be possible
    TOPPED_OUT = auto()


class LessonAttempt(SessionObserver):
    """The base of an attempt at a part of a lesson: its session, its last slip, and whether it is done."""

    def __init__(self, setup: Setup, chain: int, on_done: Callable[[], object]) -> None:
        self.session = Session(Recording(setup), {0: HumanInput()})
        self.session.shows_chain = True
        self.session.observers.append(self)
        self.chain = chain  # the length to make
        self.slip: SlipKind | None = None
        self.done = False
        self._on_done = on_done

    def ask_for_hint(self) -> None:
        raise NotImplementedError

    def undo(self) -> None:
        self.slip = None
        self.session.undo()

    def restart(self) -> None:
        self.slip = None
        self.session.jump(MatchRecorder(self.session.start))

    def on_jump(self) -> None:
        self.done = False

    def _finish(self) -> None:
        if not self.done:
            self.done, self.slip = True, None
            self._on_done()

    def _report_slip(self, kind: SlipKind) -> None:
        self.slip = kind
        self.session.report(LessonSlip())


class FreeBuild(LessonAttempt):
    """An attempt at a chain from an empty well, on new pieces that never run out."""

    def __init__(self, chain: int, worker: Worker, on_done: Callable[[], object]) -> None:
        terms = ChallengeTerms(goal=(StatTarget(Statistic.CHAIN, chain),))
        super().__init__(with_new_seed(Setup(ModeName.CHALLENGE, calm=True, challenge=terms)), chain, on_done)
        self._hints = HintProvider(self.session, worker, good_move)
        self.session.observers.append(self._hints)

    def ask_for_hint(self) -> None:
        self._hints.ask()

    def on_events(self, events: SeatEvents) -> None:
        if any(isinstance(event, ev.PieceLocked) for _, event in events):
            self.slip = None

    def on_update(self) -> None:
        session = self.session
        if session.game.over is EndReason.SOLVED:
            self._finish()
        elif session.over and 1000 * session.seconds_over > _LOOK_MS:
            session.undo()
            # A piece that enters on top of the pile locks by itself, and would only top out again.
            while boards.height(session.game.board, ENTRY_COLUMN) >= ROWS - 1:
                session.undo()
            self._report_slip(SlipKind.TOPPED_OUT)


class ExerciseAttempt(LessonAttempt):
    """An attempt at an exercise with set pieces. A move after which there is no way on is taken back."""

    def __init__(
        self,
        lesson: CourseLesson,
        part: LessonPart,
        exercise: Exercise,
        worker: Worker,
        on_done: Callable[[], object],
    ) -> None:
        super().__init__(exercise.puzzle, exercise.chain, on_done)
        self._form, self._part, self._exercise, self._worker = lesson.form, part, exercise, worker
        self._pieces = exercise.puzzle.pieces
        # After each move that is known to be sound, and before the first: the moves that finish from there.
        self._plans: list[tuple[Move, ...]] = [exercise.moves]
        self._results: list[MoveResult] = []  # of the moves made, which may be more
        self._search: Job[None, tuple[Move, ...] | None] | None = None
        self._undo_at: int | None = None  # in ms of the session's clock
        self._slips = [0] * len(self._pieces)
        self._hinted: int | None = None  # the piece for which a hint was asked

    def ask_for_hint(self) -> None:
        self._hinted = self.session.game.placed
        self.session.report(HintReady(found=True))

    def on_events(self, events: SeatEvents) -> None:
        if any(isinstance(event, ev.PieceLocked) for _, event in events):
            self._results.append(self.session.game.move)

    def on_jump(self) -> None:
        super().on_jump()
        placed = self.session.game.placed
        del self._results[placed:], self._plans[placed + 1 :]
        if self._search:
            self._worker.stop(self._search)
        self._search = self._undo_at = self._hinted = self.session.hint = None

    def on_update(self) -> None:
        session, game = self.session, self.session.game
        unjudged = len(self._plans) - 1
        clock = game.time + round(1000 * session.seconds_over)
        if self._undo_at is not None:
            if clock >= self._undo_at:
                entered_at = session.recorder.locks[unjudged][1].entered_at
                session.jump(MatchRecorder(session.recorder.recording().before(entered_at)))
        elif unjudged < len(self._results) and (game.falling or game.over):
            if slip := self._judge(unjudged):
                self._slips[unjudged] += 1
                self._undo_at = clock + _LOOK_MS
                self._report_slip(slip)
        elif not self._plans[-1]:
            self._finish()
        self._show_aids(session.game)

    def _judge(self, index: int) -> SlipKind | None:
        """Return what is wrong with a move. If it is sound, add its plan, once the search has found one."""
        result, expected = self._results[index], self._exercise.results[index]
        if meets_goal(result, self.chain, self._form):
            plan: tuple[Move, ...] | None = ()
        elif result.settled == expected.settled and index + 1 < len(self._pieces):
            plan = self._exercise.moves[index + 1 :]
        elif self._part is LessonPart.GUIDED:
            return SlipKind.OFF_GUIDE
        elif result.chain >= self.chain and chain_forms(result):
            return SlipKind.OTHER_FORM
        else:
            search = find_solution(result.settled, self._pieces[index + 1 :], self.chain, self._form)
            self._search = self._worker.start(self._search or Job(search))
            if not self._search.done:
                return None
            plan, self._search = self._search.result(), None
        if plan is None and index + 1 == len(self._pieces):
            return SlipKind.TOO_SHORT if result.steps else SlipKind.NO_CHAIN
        if plan is None:
            dead_end = SlipKind.DEAD_END_FOR_FORM if self._form else SlipKind.DEAD_END
            return SlipKind.TOO_SOON if result.steps else dead_end
        self._plans.append(plan)
        self.slip = None
        return None

    def _show_aids(self, game: Game) -> None:
        """Set the session's guide, hint and numbers for the piece that is falling."""
        session, index = self.session, game.placed
        on_course = game.falling is not None and index == len(self._plans) - 1
        guided = self._part is LessonPart.GUIDED
        session.guide = self._guide(len(self._plans) - 1) if guided and not game.step else {}
        # Numbers on the board would give away a form that is there to be found.
        session.shows_chain = not (self._form and self._part is LessonPart.FIND and game.falling)
        if on_course and guided and index == len(self._pieces) - 1:
            session.hint = placement_of(self._exercise, index)
        elif on_course and (self._hinted == index or self._slips[index] >= SLIPS_BEFORE_A_HINT):
            session.hint = session.hint or self._hint(game, self._plans[index])
        else:
            session.hint = None

    def _hint(self, game: Game, plan: tuple[Move, ...]) -> PlacementHint:
        pieces = self._pieces[game.placed :]
        explanation = explain_solution(game.board, pieces, plan)
        return PlacementHint(plan[0].column, cycled(pieces[0], plan[0].cycles), explanation)

    def _guide(self, index: int) -> dict[Cell, str]:
        """Return the pile as it will be from a move on, just before gems next vanish."""
        clears = (result for result in self._exercise.results[index:] if result.steps)
        return next((dict(boards.cells(result.placed)) for result in clears), {})
