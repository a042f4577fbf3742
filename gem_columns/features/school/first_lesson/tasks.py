"""Defines the first lesson's six tasks, and follows the player through them."""

from dataclasses import replace
from typing import NamedTuple

from gem_columns.brain.hint_reasons import explain_solution
from gem_columns.brain.hints import PlacementHint
from gem_columns.controls.human_input import HumanInput
from gem_columns.features.puzzles.builtin_puzzles import LESSON
from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC, Piece
from gem_columns.rules.game import ActivePiece
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import EndReason, GoalKind, ModeName, Move, PuzzleGoal, Setup
from gem_columns.session.events import LessonTaskDone
from gem_columns.session.session import Session, SessionObserver
from gem_columns.storage.records.history import GameHistory

_PRAISE_SECONDS, _RETRY_SECONDS = 1.3, 1.0


class LessonTask(NamedTuple):
    """One step of the lesson: a board, a piece, where to put it, and the controls to show."""

    name: str
    rows: tuple[str, ...]
    piece: Piece
    target: PlacementHint  # where the gold outline stands
    chain: int = 1
    controls: tuple[str, ...] = ("move", "cycle", "hard_drop")

    @property
    def hint(self) -> PlacementHint:
        """The target, which for a chain also says so and numbers its steps."""
        if self.chain == 1:
            return self.target
        board, move = boards.from_rows(self.rows), Move(self.target.column, 0)
        return replace(self.target, explanation=explain_solution(board, [self.target.piece], [move]))

    def start(self) -> Recording:
        """Return the task as a one-piece puzzle with no moves made."""
        goal = PuzzleGoal(GoalKind.CHAIN, self.chain)
        return Recording(
            Setup(ModeName.PUZZLE, board=boards.from_rows(self.rows), pieces=(self.piece,), goal=goal)
        )


# The first three are one move, taken in three parts.
TASKS = (
    LessonTask("move", ("...RR.",), "SRE", PlacementHint(6, "ESR"), controls=("move",)),
    LessonTask("cycle", ("...RR.",), "SRE", PlacementHint(6, "ESR"), controls=("cycle",)),
    LessonTask("drop", ("...RR.",), "SRE", PlacementHint(6, "ESR"), controls=("hard_drop", "soft_drop")),
    LessonTask("diagonal", ("...E..", "..ET.."), "AED", PlacementHint(5, "EDA")),
    LessonTask("chain", ("....A.", "RR.SS."), "RTS", PlacementHint(3, "TSR"), chain=2),
    LessonTask("magic", (".S.A..", "SASTAE"), MAGIC, PlacementHint(4, MAGIC), chain=2),
)
_MOVE, _CYCLE, _DROP = range(3)


class Lesson(SessionObserver):
    """The lesson in progress, which owns its session and advances or repeats each task."""

    def __init__(self, history: GameHistory) -> None:
        self._history = history
        self.session = Session(TASKS[0].start(), {0: HumanInput()})
        self.session.observers.append(self)
        self.step = 0
        self.missed = False

    @property
    def finished(self) -> bool:
        return self.step == len(TASKS)

    def on_update(self) -> None:
        if self.finished:
            return
        session = self.session
        if self.step <= _DROP and session.game.falling:
            self._update_first_steps(session.game.falling)
        elif session.game.over is EndReason.SOLVED and session.seconds_over > _PRAISE_SECONDS:
            # Someone who makes the line before being told how has done all three of its parts.
            self.step = max(self.step, _DROP) + 1
            self._load_task(missed=False)
        elif session.game.over is EndReason.UNSOLVED and session.seconds_over > _RETRY_SECONDS:
            self.step = _MOVE if self.step <= _DROP else self.step
            self._load_task(missed=True)
        session.hint = None if self.finished else TASKS[self.step].hint

    def _update_first_steps(self, falling: ActivePiece) -> None:
        """Set the step to whichever of moving, cycling and dropping the first piece still needs."""
        target = TASKS[_DROP].target
        step = (
            _MOVE if falling.column != target.column else _CYCLE if falling.piece != target.piece else _DROP
        )
        if self.session.one_switch:  # the scan passes over the target by itself, and the order drops it
            step = _MOVE if self.session.choosing_column else min(step, _CYCLE)
        if step > self.step:
            self.session.report(LessonTaskDone())
            self.missed = False
        self.step = step

    def _load_task(self, missed: bool) -> None:
        """Load the current step's puzzle, or record the lesson as done after the last."""
        self.missed = missed
        if self.finished:
            self._history.mark_solved(LESSON)
        else:
            self.session.jump(MatchRecorder(TASKS[self.step].start()))
