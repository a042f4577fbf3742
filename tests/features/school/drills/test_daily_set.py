"""What a drill looks like at each showing, and the grade that a try earns."""

from datetime import date, timedelta

import pytest

from gem_columns.controls.actions import Action
from gem_columns.controls.human_input import HumanInput
from gem_columns.features.school.drills.daily_set import DailyDrillSet, DrillGrader, filler_puzzles
from gem_columns.features.school.drills.drill_log import DrillGrade, DrillLog
from gem_columns.features.school.drills.missed_chain_finder import find_missed_chains
from gem_columns.features.school.drills.schedule import DailyDrill, DrillSchedule
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.session.events import HintReady
from gem_columns.session.session import Session
from tests import missed_chain_game
from tests.helpers import finish, recording

DAY = date(2027, 1, 4)


class FakeDrillLogFile(list):
    """In place of the drill log's file."""

    drill_log = None

    def add(self, facts):
        self.extend(facts.grades.values())


@pytest.mark.parametrize(
    ("earlier", "steps", "noted"),
    [
        (None, "cycle", []),
        (None, "drop", [DrillGrade.TRIED, DrillGrade.AT_SIGHT]),
        (None, "cycle drop", [DrillGrade.TRIED]),
        (None, "hint", [DrillGrade.TRIED]),
        (None, "hint drop", [DrillGrade.TRIED, DrillGrade.SOLVED]),
        (None, "hint restart drop", [DrillGrade.TRIED, DrillGrade.SOLVED]),
        (None, "cycle drop undo drop", [DrillGrade.TRIED, DrillGrade.SOLVED]),
        (None, "cycle restart drop", [DrillGrade.TRIED, DrillGrade.AT_SIGHT]),
        (DrillGrade.TRIED, "drop", [DrillGrade.SOLVED]),
        (DrillGrade.AT_SIGHT, "hint drop", [DrillGrade.TRIED, DrillGrade.SOLVED]),
    ],
)
def test_only_a_first_try_with_no_help_is_at_sight_and_a_days_grade_never_falls(earlier, steps, noted):
    start = recording(["RR...."], ["SER"], "puzzle", goal="chain:1")
    session, notes = Session(start, {0: HumanInput()}), FakeDrillLogFile()
    session.observers.append(grader := DrillGrader(notes, DailyDrill("drill", DrillSchedule(), earlier)))
    acts = {
        "cycle": lambda: session.tap(0, Action.CYCLE),
        "drop": lambda: session.tap(0, Action.HARD_DROP),
        "hint": lambda: session.report(HintReady(True)),
        "undo": session.undo,
        "restart": lambda: session.jump(MatchRecorder(start)),
    }
    for step in steps.split():
        acts[step]()
        session.update(5)
    assert notes == noted
    assert grader.grade == max(filter(None, [earlier, *noted]), default=None)


def test_a_drill_has_new_colours_at_every_showing_and_is_mirrored_at_the_first_and_third():
    drill_log, boards = finish(find_missed_chains("game", DAY, missed_chain_game.missed())), []
    for day in (DAY + timedelta(n) for n in range(4)):
        today = DailyDrillSet(drill_log, day)
        boards.append(today.puzzle(drill := today.drills[0]).board)
        drill_log |= DrillLog(grades={(drill.id, day): DrillGrade.TRIED})
        again = DailyDrillSet(drill_log, day)
        assert again.puzzle(again.drills[0]) == today.puzzle(drill)
    heights = [len(stack) for stack in missed_chain_game.BOARD]
    assert [[len(stack) for stack in board] for board in boards] == [heights[::-1], heights] * 2
    assert len({missed_chain_game.BOARD, *boards}) == 5


def test_a_set_is_filled_from_each_of_four_chapters_in_turn_and_what_is_not_solved_is_left():
    first = list(filler_puzzles().values())[:5]
    assert [(puzzle.chapter, puzzle.number) for puzzle in first] == [
        *((chapter, 1) for chapter in ("lines", "diagonals", "chains", "towers")),
        ("lines", 2),
    ]
    grades = {(puzzle.id, DAY): grade for puzzle, grade in zip(first, DrillGrade, strict=False)}
    today = DailyDrillSet(DrillLog(grades=grades), DAY)
    assert [drill.id for drill in today.left] == [first[n].id for n in (0, 3, 4)]
    assert today.puzzle(today.left[0]).goal == first[0].setup().goal
