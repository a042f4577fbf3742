"""The editor's history, and its count of the ways to solve a draft."""

from dataclasses import replace

import pytest

from gem_columns.brain.ways import Ways
from gem_columns.rules.setup import Goal, GoalKind
from gem_columns.session.editing import Editing
from gem_columns.storage.draft import Draft
from tests.session.desk import Desk

PAIR = Draft(("RR", "", "", "", "", ""), ("SER",), Goal(GoalKind.CHAIN, 1))


class Sheet:
    """In place of the draft's file."""

    def __init__(self, draft):
        self.draft = draft

    def keep(self, draft):
        self.draft = draft


def test_a_change_of_goal_is_undone_by_itself():
    editing = Editing(Sheet(Draft()), Desk())
    editing.change(painted := editing.draft.painted((1, 1), "R"))
    editing.turn_goal(1)
    assert editing.draft == replace(painted, goal=Goal(GoalKind.CHAIN, 3))
    for earlier in (painted, Draft(), Draft()):
        editing.undo()
        assert editing.draft == earlier


def test_undo_goes_back_500_changes_and_what_changes_nothing_is_not_one():
    editing = Editing(Sheet(Draft()), Desk())
    drafts = [Draft(goal=Goal(GoalKind.CHAIN, 3 + n)) for n in range(510)]
    for draft in drafts:
        assert (editing.change(draft), editing.change(draft)) == (True, False)
    for _ in drafts:
        editing.undo()
    assert editing.draft == drafts[-501]


def test_nothing_changes_before_the_last_draft_has_been_read():
    editing = Editing(file := Sheet(None), Desk())
    assert (editing.ready, editing.change(PAIR), editing.draft, file.draft) == (False, False, Draft(), None)


@pytest.mark.parametrize(
    ("chain", "step", "goal"),
    [(1, -1, "empty"), (14, 1, "chain:15"), (15, 1, "bomb"), (40, 1, "bomb")],
)
def test_the_goals_go_round(chain, step, goal):
    editing = Editing(Sheet(Draft(goal=Goal(GoalKind.CHAIN, chain))), Desk())
    editing.turn_goal(step)
    assert str(editing.draft.goal) == goal


def test_the_last_count_stands_for_a_moment_and_then_the_new_one_is_said_to_be_under_way():
    editing = Editing(Sheet(PAIR), desk := Desk())
    editing.update(9)
    desk.finish()
    editing.update(9)
    assert editing.findings == (counted := (PAIR, Ways(1, 1, complete=True), False))
    editing.change(other := replace(PAIR, pieces=("RRR",)))
    editing.update(0.15)
    assert editing.findings == counted
    editing.update(0.15)
    assert editing.findings == (other, Ways(), True)


def test_a_count_is_dropped_when_the_draft_changes_and_a_flawed_draft_has_none():
    editing = Editing(Sheet(PAIR), desk := Desk())
    editing.update(0)
    assert len(desk) == 1
    editing.change(flawed := replace(PAIR, goal=Goal(GoalKind.BOMB)))
    editing.update(0)
    assert (len(desk), editing.findings) == (0, (flawed, Ways(), False))
