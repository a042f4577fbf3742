"""The drills that suit a grade."""

from datetime import date, timedelta
from itertools import pairwise

import pytest

from gem_columns.features.school.drills import drill_log as log_format
from gem_columns.features.school.drills.daily_set import DailyDrillSet, filler_puzzles
from gem_columns.features.school.drills.drill_log import DrillGrade, DrillLog
from gem_columns.features.school.drills.graded_boards import board_puzzle, is_board
from gem_columns.features.school.drills.missed_chain_finder import find_missed_chains
from gem_columns.features.school.drills.puzzle_generator import disguised, solution_works
from gem_columns.features.school.exam.grades import GRADES, grade_of
from tests import missed_chain_game
from tests.helpers import finish
from tests.views.steps import catch_up, texts
from tools.exam_players import take_exam
from tools.tour.drills import solve_puzzle
from tools.tour.exam import finish_exam

DAY = date(2027, 1, 4)


def ids(drill_set):
    return [drill.id for drill in drill_set.drills]


def tried(names, grade=DrillGrade.TRIED):
    return DrillLog(grades={(name, DAY): grade for name in names})


def test_a_higher_grade_has_longer_chains_and_every_one_can_be_solved():
    lengths = []
    for grade in GRADES:
        today = DailyDrillSet(DrillLog(), DAY + timedelta(grade.rank), grade)
        lengths.append([today.puzzle(drill).goal.chain for drill in today.drills])
        assert all(solution_works(disguised(board_puzzle(name), name, mirror=True)) for name in ids(today))
    assert (lengths[0], lengths[9], lengths[-1]) == ([2, 2, 2, 3, 3], [6, 7, 7, 8, 8], [10, 11, 11, 12, 12])
    assert all(sum(lower) <= sum(higher) for lower, higher in pairwise(lengths))


def test_each_day_has_new_boards_and_trying_some_leaves_the_set_as_it_was():
    first = ids(DailyDrillSet(DrillLog(), DAY, GRADES[5]))
    assert ids(DailyDrillSet(tried(first[2:4]), DAY, GRADES[5])) == first
    next_day = DailyDrillSet(tried(first, DrillGrade.AT_SIGHT), DAY + timedelta(1), GRADES[5])
    assert len(next_day.drills) == 5 and not set(ids(next_day)) & set(first)


@pytest.mark.parametrize("grade", [None, GRADES[-1]])
def test_what_was_left_unsolved_comes_back_from_the_file_whatever_the_grade_is_now(grade):
    names = [ids(DailyDrillSet(DrillLog(), DAY, GRADES[0]))[0], next(iter(filler_puzzles()))]
    lines = [line.encode() for line in log_format.to_lines(tried([*names, "board/99/1", "board/x"]))]
    stored, damaged = log_format.from_lines(lines, lambda: None)
    tomorrow = DailyDrillSet(stored, DAY + timedelta(1), grade)
    assert not damaged and {drill.id for drill in tomorrow.drills if drill.before.showings} == set(names)


def test_one_place_is_kept_for_the_grade_however_many_chains_were_missed():
    (drill,) = finish(find_missed_chains("game", DAY, missed_chain_game.missed())).drills.values()
    drill_log = DrillLog(drills={f"own {n}": drill for n in range(9)}) | tried(f"own {n}" for n in range(5))
    chosen = DailyDrillSet(drill_log, DAY + timedelta(1), GRADES[3]).drills
    kinds = ["board" if is_board(each.id) else "due" if each.before.showings else "new" for each in chosen]
    assert kinds == ["due", "due", "new", "new", "board"]


def test_a_grade_earned_halfway_through_a_set_changes_only_the_next_days(launch, set_clock):
    def open_drills():
        driver.nav.title()
        driver.nav.drills()
        catch_up(driver)
        return ids(driver.nav.drill_flow.today())

    set_clock(DAY)
    driver = launch()
    before = open_drills()
    assert before == list(filler_puzzles())[:5]
    driver.tap("enter")
    solve_puzzle(driver)
    driver.nav.title()
    finish_exam(driver, take_exam("normal", 1))
    chain = grade_of(driver.app.history.summary).chain
    assert open_drills() == before
    driver = launch()
    assert open_drills() == before

    set_clock(DAY + timedelta(1))
    assert all(map(is_board, open_drills())) and "For your grade" in texts(driver)
    driver.tap("enter")
    assert driver.session.match.setup.goal.chain == chain
    solve_puzzle(driver)
    assert driver.nav.drill_flow.drills_due() == 4
