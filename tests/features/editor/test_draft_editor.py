"""The editor's history, and its count of a draft's solutions."""

from dataclasses import replace

import pytest

from gem_columns.brain.solution_count import SolutionCount
from gem_columns.features.editor.draft import PuzzleDraft
from gem_columns.features.editor.draft_editor import DraftEditor
from gem_columns.rules.setup import GoalKind, PuzzleGoal
from tests.manual_worker import ManualWorker

PAIR = PuzzleDraft(("RR", "", "", "", "", ""), ("SER",), PuzzleGoal(GoalKind.CHAIN, 1))


class FakeDraftFile:
    """In place of the draft's file."""

    def __init__(self, draft):
        self.draft = draft

    def save(self, draft, origin=None):
        self.draft = draft


def test_a_change_of_goal_is_undone_by_itself():
    editor = DraftEditor(FakeDraftFile(PuzzleDraft()), ManualWorker())
    editor.change(painted := editor.draft.painted((1, 1), "R"))
    editor.step_goal(1)
    assert editor.draft == replace(painted, goal=PuzzleGoal(GoalKind.CHAIN, 3))
    for earlier in (painted, PuzzleDraft(), PuzzleDraft()):
        editor.undo()
        assert editor.draft == earlier


def test_undo_goes_back_500_changes_and_what_changes_nothing_is_not_one():
    editor = DraftEditor(FakeDraftFile(PuzzleDraft()), ManualWorker())
    drafts = [PuzzleDraft(goal=PuzzleGoal(GoalKind.CHAIN, 3 + n)) for n in range(510)]
    for draft in drafts:
        assert (editor.change(draft), editor.change(draft)) == (True, False)
    for _ in drafts:
        editor.undo()
    assert editor.draft == drafts[-501]


def test_nothing_changes_before_the_last_draft_has_been_read():
    editor = DraftEditor(file := FakeDraftFile(None), ManualWorker())
    assert (editor.ready, editor.change(PAIR), editor.draft, file.draft) == (
        False,
        False,
        PuzzleDraft(),
        None,
    )


@pytest.mark.parametrize(
    ("chain", "step", "goal"),
    [(1, -1, "empty"), (14, 1, "chain:15"), (15, 1, "bomb"), (40, 1, "bomb")],
)
def test_the_goals_go_round(chain, step, goal):
    editor = DraftEditor(FakeDraftFile(PuzzleDraft(goal=PuzzleGoal(GoalKind.CHAIN, chain))), ManualWorker())
    editor.step_goal(step)
    assert str(editor.draft.goal) == goal


def test_the_last_count_stands_for_a_moment_and_then_the_new_one_is_said_to_be_under_way():
    editor = DraftEditor(FakeDraftFile(PAIR), manual_worker := ManualWorker())
    editor.update(9)
    manual_worker.finish()
    editor.update(9)
    assert editor.report == (counted := (PAIR, SolutionCount(1, 1, complete=True), False))
    editor.change(other := replace(PAIR, pieces=("RRR",)))
    editor.update(0.15)
    assert editor.report == counted
    editor.update(0.15)
    assert editor.report == (other, SolutionCount(), True)


def test_a_count_is_dropped_when_the_draft_changes_and_a_flawed_draft_has_none():
    editor = DraftEditor(FakeDraftFile(PAIR), manual_worker := ManualWorker())
    editor.update(0)
    assert len(manual_worker) == 1
    editor.change(flawed := replace(PAIR, goal=PuzzleGoal(GoalKind.BOMB)))
    editor.update(0)
    assert (len(manual_worker), editor.report) == (0, (flawed, SolutionCount(), False))
