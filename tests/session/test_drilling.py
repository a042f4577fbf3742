"""What a drill looks like at each showing, and the grade that a try earns."""

from datetime import date, timedelta

import pytest

from gem_columns.controls.actions import Action
from gem_columns.controls.person import Person
from gem_columns.progress.drills import Card, Standing
from gem_columns.rules.run import Run
from gem_columns.session.drilling import DailySet, Grader, shipped
from gem_columns.session.events import HintReady
from gem_columns.session.scout import study
from gem_columns.session.session import Session
from gem_columns.storage.notebook import Grade, Notebook
from tests import planted
from tests.helpers import finish, recording

DAY = date(2027, 1, 4)


class Notes(list):
    """In place of the notebook's file."""

    def add(self, facts):
        self.append(facts.grades["drill", DAY])


@pytest.mark.parametrize(
    ("earlier", "steps", "noted"),
    [
        (None, "cycle", []),
        (None, "drop", [Grade.TRIED, Grade.AT_SIGHT]),
        (None, "cycle drop", [Grade.TRIED]),
        (None, "hint", [Grade.TRIED]),
        (None, "hint drop", [Grade.TRIED, Grade.SOLVED]),
        (None, "hint restart drop", [Grade.TRIED, Grade.SOLVED]),
        (None, "cycle drop undo drop", [Grade.TRIED, Grade.SOLVED]),
        (None, "cycle restart drop", [Grade.TRIED, Grade.AT_SIGHT]),
        (Grade.TRIED, "drop", [Grade.SOLVED]),
        (Grade.AT_SIGHT, "hint drop", []),
    ],
)
def test_only_a_first_try_with_no_help_is_at_sight_and_a_days_grade_never_falls(earlier, steps, noted):
    start = recording(["RR...."], ["SER"], "puzzle", goal="chain:1")
    session, notes = Session(start, {0: Person()}), Notes()
    session.observers.append(Grader(notes, Card("drill", Standing(), earlier), DAY))
    acts = {
        "cycle": lambda: session.tap(0, Action.CYCLE),
        "drop": lambda: session.tap(0, Action.HARD_DROP),
        "hint": lambda: session.report(HintReady(True)),
        "undo": session.undo,
        "restart": lambda: session.jump(Run(start)),
    }
    for step in steps.split():
        acts[step]()
        session.update(5)
    assert notes == noted


def test_a_drill_has_new_colours_at_every_showing_and_is_mirrored_at_the_first_and_third():
    notebook, boards = finish(study("game", DAY, planted.missed())), []
    for day in (DAY + timedelta(n) for n in range(4)):
        today = DailySet(notebook, day)
        boards.append(today.puzzle(card := today.cards[0]).board)
        notebook |= Notebook(grades={(card.id, day): Grade.TRIED})
        again = DailySet(notebook, day)
        assert again.puzzle(again.cards[0]) == today.puzzle(card)
    heights = [len(stack) for stack in planted.BOARD]
    assert [[len(stack) for stack in board] for board in boards] == [heights[::-1], heights] * 2
    assert len({planted.BOARD, *boards}) == 5


def test_a_set_is_filled_from_each_of_four_chapters_in_turn_and_what_is_not_solved_is_left():
    first = list(shipped().values())[:5]
    assert [(puzzle.chapter, puzzle.number) for puzzle in first] == [
        *((chapter, 1) for chapter in ("lines", "diagonals", "chains", "towers")),
        ("lines", 2),
    ]
    grades = {(puzzle.id, DAY): grade for puzzle, grade in zip(first, Grade, strict=False)}
    today = DailySet(Notebook(grades=grades), DAY)
    assert [card.id for card in today.left] == [first[n].id for n in (0, 3, 4)]
    assert today.puzzle(today.left[0]).goal == first[0].setup().goal
