from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st

from gem_columns.features.school.drills.drill_log import Drill, DrillGrade, DrillLog
from gem_columns.features.school.drills.missed_chain_finder import find_missed_chains
from gem_columns.features.school.drills.schedule import SET_SIZE, daily_set, learned
from tests import missed_chain_game
from tests.helpers import finish

MONDAY = date(2027, 1, 4)
BUILTIN = [f"lines/{n}" for n in range(1, 9)]


def day(number):
    return MONDAY + timedelta(number)


def ids(drill_log, number, builtin=()):
    return [drill.id for drill in daily_set(drill_log, builtin, day(number))]


def graded(name, number, grade):
    return DrillLog(grades={(name, day(number)): grade})


def own(*names, on=0):
    return DrillLog(
        drills=dict.fromkeys(names, Drill(day(on), missed_chain_game.SETUP, (missed_chain_game.CHAIN,)))
    )


def showings(*grades, days=range(120)):
    """The days on which a planted miss comes up, for a player who does as well as this each time."""
    drill_log, shown, grades = (
        finish(find_missed_chains("game", MONDAY, missed_chain_game.missed())),
        [],
        iter(grades),
    )
    for number in days:
        for name in ids(drill_log, number):
            shown.append(number)
            drill_log |= graded(name, number, next(grades))
    return shown, learned(drill_log, day(120))


def test_a_missed_chain_comes_back_at_growing_intervals_until_it_is_solved_at_sight():
    assert showings(*[DrillGrade.SOLVED] * 5, DrillGrade.AT_SIGHT) == ([0, 1, 4, 11, 25, 39], 1)


def test_solving_at_sight_must_be_proved_after_a_week():
    assert showings(DrillGrade.AT_SIGHT, DrillGrade.AT_SIGHT) == ([0, 7], 1)
    assert showings(DrillGrade.SOLVED, DrillGrade.AT_SIGHT, DrillGrade.AT_SIGHT) == ([0, 1, 8], 1)


def test_a_drill_that_is_given_up_starts_again_tomorrow():
    grades = (
        DrillGrade.AT_SIGHT,
        DrillGrade.TRIED,
        DrillGrade.SOLVED,
        DrillGrade.AT_SIGHT,
        DrillGrade.AT_SIGHT,
    )
    assert showings(*grades) == ([0, 7, 8, 11, 18], 1)


def test_skipped_weeks_count_as_an_interval_and_leave_no_pile():
    assert showings(DrillGrade.SOLVED, DrillGrade.AT_SIGHT, days=[0, 60, 61, 90]) == ([0, 60], 1)
    drill_log = own(*"abcdefghij")
    for name in drill_log.drills:
        drill_log |= graded(name, 0, DrillGrade.SOLVED)
    assert ids(drill_log, 400) == list("abcde")


def test_a_clock_that_ran_ahead_and_came_back_hides_nothing():
    drill_log = own("a") | graded("a", 365, DrillGrade.AT_SIGHT)
    assert (ids(drill_log, 1), ids(drill_log, 366)) == (["a"], [])


def test_a_new_players_set_is_builtin_puzzles_which_give_way_unless_begun():
    assert ids(DrillLog(), 0, BUILTIN) == BUILTIN[:5]
    drill_log = graded("lines/4", 0, DrillGrade.TRIED) | own(*"abcdef")
    assert ids(drill_log, 0, BUILTIN) == [*"abcd", "lines/4"]


def test_a_backlog_leaves_room_for_the_latest_game():
    drill_log = own(*"abcdef") | own("x", "y", on=1) | own("z", on=2)
    for name in "abcdef":
        drill_log |= graded(name, 0, DrillGrade.SOLVED)
    assert ids(drill_log, 3) == [*"abc", "z", "x"]


def test_the_longest_overdue_comes_first_however_long_ago_it_was_shown():
    drill_log = (
        own("on time", "late")
        | graded("late", 3, DrillGrade.TRIED)
        | graded("on time", 0, DrillGrade.AT_SIGHT)
    )
    assert ids(drill_log, 7) == ["late", "on time"]


def test_of_drills_with_the_same_gap_the_one_shown_first_comes_first():
    drill_log = own("a", "b") | graded("a", 2, DrillGrade.SOLVED) | graded("b", 1, DrillGrade.SOLVED)
    assert ids(drill_log, 7) == ["b", "a"]


def test_a_builtin_puzzle_that_is_due_comes_after_ones_own_and_before_new_ones():
    drill_log = own("a") | graded("lines/7", 0, DrillGrade.SOLVED)
    assert ids(drill_log, 1, BUILTIN) == ["a", "lines/7", *BUILTIN[:3]]


def test_a_finished_set_is_not_topped_up():
    drill_log = own(*"abcdefg")
    for name in "abcde":
        drill_log |= graded(name, 0, DrillGrade.SOLVED)
    assert [drill.done for drill in daily_set(drill_log, BUILTIN, MONDAY)] == [True] * 5


def test_a_drill_counts_as_learned_from_the_day_that_proves_it_and_for_good():
    drill_log = own("a") | graded("a", 0, DrillGrade.AT_SIGHT) | graded("a", 7, DrillGrade.AT_SIGHT)
    drill_log |= graded("a", 9, DrillGrade.TRIED)  # in another copy, which had not heard
    assert [learned(drill_log, day(number)) for number in (6, 7, 9)] == [0, 1, 1]


@given(st.lists(st.tuples(st.integers(-3, 12), st.integers(0, 4), st.sampled_from(DrillGrade)), max_size=40))
def test_a_days_set_stays_the_same_as_it_is_worked_through(tries):
    drill_log, number = own(*"abcdefg"), 0
    for days_on, index, grade in tries:
        number += days_on
        if before := ids(drill_log, number, BUILTIN):
            drill_log |= graded(before[index % len(before)], number, grade)
        assert ids(drill_log, number, BUILTIN) == before and len(before) <= SET_SIZE


def test_a_retired_drill_is_not_set_unless_it_was_begun_today_and_what_was_learned_stays():
    drill_log = own(*"abcd") | graded("a", 0, DrillGrade.AT_SIGHT) | graded("a", 7, DrillGrade.AT_SIGHT)
    drill_log |= graded("b", 8, DrillGrade.TRIED) | DrillLog(retired=frozenset("abc"))
    assert (ids(drill_log, 8), ids(drill_log, 9), learned(drill_log, day(9))) == (["b", "d"], ["d"], 1)
