"""Holds the editor's state: the draft, its undo history, and a count of its solutions."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from gem_columns.background import Job, Worker
from gem_columns.brain.solution_count import SolutionCount, count_solutions
from gem_columns.features.editor.draft import PuzzleDraft
from gem_columns.features.editor.draft_file import DraftFile
from gem_columns.rules.setup import GoalKind, PuzzleGoal

_GOALS = (
    PuzzleGoal(GoalKind.BOMB),
    PuzzleGoal(GoalKind.EMPTY),
    *(PuzzleGoal(GoalKind.CHAIN, n) for n in range(1, 16)),
)
_UNDO_STEPS = 500
_PROGRESS_DELAY_SECONDS = 0.2  # the last report stays for this long, so that a quick count does not flicker


class SolutionReport(NamedTuple):
    """The solutions found so far for a draft, and whether the count is still running."""

    draft: PuzzleDraft
    ways: SolutionCount
    counting: bool


class DraftEditor:
    """The editor's model, which applies and undoes changes and recounts the solutions after each."""

    def __init__(self, file: DraftFile, worker: Worker) -> None:
        self._file, self._worker = file, worker
        # Each earlier draft, with its origin if the step began another puzzle.
        self._history: deque[tuple[PuzzleDraft, str | None]] = deque(maxlen=_UNDO_STEPS)
        self.report = SolutionReport(PuzzleDraft(), SolutionCount(), counting=True)
        self._counted_draft: PuzzleDraft | None = None
        self._seconds = 0.0
        self._count_job: Job[SolutionCount, SolutionCount] | None = None

    @property
    def ready(self) -> bool:
        """Whether the last draft has been read. Nothing may change before that."""
        return self._file.draft is not None

    @property
    def draft(self) -> PuzzleDraft:
        return self._file.draft or PuzzleDraft()

    @property
    def origin(self) -> str:
        """The fingerprint of the puzzle that the draft was opened from or last kept as, or an empty text."""
        return self._file.origin

    def begin(self, draft: PuzzleDraft, origin: str = "") -> None:
        """Begin work on another puzzle, as one undoable step."""
        if self.ready and (draft, origin) != (self.draft, self.origin):
            self._history.append((self.draft, self.origin))
            self._file.save(draft, origin)

    def mark_kept(self) -> None:
        """Note that the draft has been kept, so that further changes are edits of that puzzle."""
        self._file.save(self.draft, self.draft.fingerprint)

    def change(self, draft: PuzzleDraft) -> bool:
        """Replace the draft as one undoable step, and return whether anything changed."""
        if not self.ready or draft == self.draft:
            return False
        self._history.append((self.draft, None))
        self._file.save(draft)
        return True

    def undo(self) -> None:
        if self._history:
            self._file.save(*self._history.pop())

    def step_goal(self, step: int) -> None:
        """Step to the next or the previous goal, wrapping round."""
        goal = self.draft.goal
        index = _GOALS.index(goal) if goal in _GOALS else -1  # a file may ask for a longer chain
        self.change(replace(self.draft, goal=_GOALS[(index + step) % len(_GOALS)]))

    def update(self, dt: float) -> None:
        """Restart the count of solutions if the draft has changed, and publish its progress."""
        if (draft := self.draft) != self._counted_draft:
            self.stop_counting()
            self._counted_draft, self._seconds = draft, 0
            self._count_job = (
                None if draft.flaw else Job(count_solutions(draft.board, draft.pieces, draft.goal))
            )
        self._seconds += dt
        if self._count_job is None or self._count_job.done:
            self.report = SolutionReport(
                draft, self._count_job.result() if self._count_job else SolutionCount(), counting=False
            )
            return
        self._worker.start(self._count_job)
        if self._seconds > _PROGRESS_DELAY_SECONDS:
            self.report = SolutionReport(draft, self._count_job.progress or SolutionCount(), counting=True)

    def stop_counting(self) -> None:
        if self._count_job:
            self._worker.stop(self._count_job)
