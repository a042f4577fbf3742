"""Making a puzzle: the draft, its history, and a count of its solutions that follows each change."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from gem_columns.background import Job, Worker
from gem_columns.brain.ways import Ways, count_ways
from gem_columns.rules.setup import Goal, GoalKind
from gem_columns.storage.draft import Draft
from gem_columns.storage.draft_file import DraftFile

_GOALS = (Goal(GoalKind.BOMB), Goal(GoalKind.EMPTY), *(Goal(GoalKind.CHAIN, n) for n in range(1, 16)))
_UNDO_STEPS = 500
_UNNOTICED_SECONDS = 0.2  # the last findings stand for so long, so that a quick count does not flicker


class Findings(NamedTuple):
    draft: Draft
    ways: Ways
    counting: bool


class Editing:
    def __init__(self, file: DraftFile, worker: Worker) -> None:
        self._file, self._worker = file, worker
        self._history: deque[Draft] = deque(maxlen=_UNDO_STEPS)
        self.findings = Findings(Draft(), Ways(), counting=True)
        self._counted: Draft | None = None
        self._seconds = 0.0
        self._count: Job[Ways, Ways] | None = None

    @property
    def ready(self) -> bool:
        """Whether the last draft has been read. Nothing may change before that."""
        return self._file.draft is not None

    @property
    def draft(self) -> Draft:
        return self._file.draft or Draft()

    def change(self, draft: Draft) -> bool:
        """Say whether it is a change."""
        if not self.ready or draft == self.draft:
            return False
        self._history.append(self.draft)
        self._file.keep(draft)
        return True

    def undo(self) -> None:
        if self._history:
            self._file.keep(self._history.pop())

    def turn_goal(self, step: int) -> None:
        goal = self.draft.goal
        index = _GOALS.index(goal) if goal in _GOALS else -1  # a file may ask for a longer chain
        self.change(replace(self.draft, goal=_GOALS[(index + step) % len(_GOALS)]))

    def update(self, dt: float) -> None:
        if (draft := self.draft) != self._counted:
            self.rest()
            self._counted, self._seconds = draft, 0
            self._count = None if draft.flaw else Job(count_ways(draft.board, draft.pieces, draft.goal))
        self._seconds += dt
        if self._count is None or self._count.done:
            self.findings = Findings(draft, self._count.result() if self._count else Ways(), counting=False)
            return
        self._worker.start(self._count)
        if self._seconds > _UNNOTICED_SECONDS:
            self.findings = Findings(draft, self._count.progress or Ways(), counting=True)

    def rest(self) -> None:
        if self._count:
            self._worker.stop(self._count)
