"""The first lesson: six small things to do, each by playing."""

from typing import NamedTuple

from gem_columns.brain.advice import Advice
from gem_columns.controls.person import Person
from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC, Piece
from gem_columns.rules.game import Falling
from gem_columns.rules.recording import Recording
from gem_columns.rules.run import Run
from gem_columns.rules.setup import Ending, Goal, GoalKind, ModeName, Setup
from gem_columns.session.events import TaskDone
from gem_columns.session.session import Observer, Session
from gem_columns.storage.archive import Archive
from gem_columns.storage.library import LESSON

_PRAISE_SECONDS, _RETRY_SECONDS = 1.3, 1.0


class Task(NamedTuple):
    name: str
    rows: tuple[str, ...]
    piece: Piece
    target: Advice  # where the gold outline stands
    chain: int = 1
    controls: tuple[str, ...] = ("move", "cycle", "hard_drop")
    in_the_air: bool = False  # done by holding the piece over the target, before it lands

    def start(self) -> Recording:
        goal = Goal(GoalKind.CHAIN, self.chain)
        return Recording(
            Setup(ModeName.PUZZLE, board=boards.from_rows(self.rows), pieces=(self.piece,), goal=goal)
        )

    def done_by(self, falling: Falling | None) -> bool:
        if not (self.in_the_air and falling and falling.column == self.target.column):
            return False
        return "cycle" not in self.controls or falling.piece == self.target.piece


# The first three are one move, taken in three parts.
TASKS = (
    Task("move", ("...RR.",), "SRE", Advice(6, "SRE"), controls=("move",), in_the_air=True),
    Task("cycle", ("...RR.",), "SRE", Advice(6, "ESR"), controls=("cycle",), in_the_air=True),
    Task("drop", ("...RR.",), "SRE", Advice(6, "ESR"), controls=("hard_drop", "soft_drop")),
    Task("diagonal", ("...E..", "..ET.."), "AED", Advice(5, "EDA")),
    Task("chain", ("....A.", "RR.SS."), "RTS", Advice(3, "TSR"), chain=2),
    Task("magic", ("A..A.S", "SAETAS"), MAGIC, Advice(4, MAGIC)),
)


class Lesson(Observer):
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.session = Session(TASKS[0].start(), {0: Person()})
        self.session.observers.append(self)
        self.step = 0
        self.missed = False

    @property
    def finished(self) -> bool:
        return self.step == len(TASKS)

    def on_update(self) -> None:
        if self.finished:
            return
        session, task = self.session, TASKS[self.step]
        session.hint = task.target
        if task.done_by(session.game.falling):
            session.report(TaskDone())
            self.step, self.missed = self.step + 1, False
        elif session.game.over is Ending.SOLVED and session.seconds_over > _PRAISE_SECONDS:
            # Someone who makes the line before being told how has done all three of its parts.
            self.step = next(n for n in range(self.step, len(TASKS)) if not TASKS[n].in_the_air) + 1
            self._set_task(missed=False)
        elif session.game.over is Ending.UNSOLVED and session.seconds_over > _RETRY_SECONDS:
            self._set_task(missed=True)

    def _set_task(self, missed: bool) -> None:
        self.missed = missed
        if self.finished:
            self._archive.mark_solved(LESSON)
        else:
            self.session.jump(Run(TASKS[self.step].start()))
