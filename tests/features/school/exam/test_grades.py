"""The grades, their marks, and who earns them."""

import os
from itertools import pairwise
from statistics import mean

import pytest

from gem_columns.features.school.course.lessons import course
from gem_columns.features.school.exam.grades import GRADES, grade_for, grade_name, next_grade, rank_of
from gem_columns.i18n import Translator
from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import PLAIN_SKILLS
from tools.exam_players import take_exam

SKILL_EXAMS = int(os.environ.get("SKILL_EXAMS", 2))
# The most that each grade has ever asked. Above these, somebody would lose a grade.
HIGHEST_CHAINS = 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10, 10
HIGHEST_HUNDREDS = 10, 12, 20, 24, 32, 35, 45, 50, 60, 65, 85, 100, 130, 160, 200, 250, 290, 340


def ranks(player, exams):
    games = (final_state(take_exam(player, seed)).games[0] for seed in range(1, exams + 1))
    return [rank_of(grade_for(game.best_chain, game.score)) for game in games]


@pytest.mark.parametrize(("language", "kyu", "dan"), [("en", " kyu", " dan"), ("ko", "급", "단")])
def test_the_grades_count_down_from_9_kyu_and_then_up_to_9_dan(language, kyu, dan):
    names = [grade_name(Translator(language), grade) for grade in GRADES]
    assert names == [f"{n}{kyu}" for n in range(9, 0, -1)] + [f"{n}{dan}" for n in range(1, 10)]


def test_each_grade_is_earned_exactly_at_its_marks_and_needs_both():
    for below, grade in pairwise([None, *GRADES]):
        assert grade_for(grade.chain, grade.score) == next_grade(below) == grade
        assert grade_for(99, grade.score - 1) == below
        assert rank_of(grade_for(grade.chain - 1, 10**6)) < grade.rank
    assert next_grade(GRADES[-1]) is None


def test_every_grade_names_a_lesson_and_every_lesson_leads_to_a_grade():
    assert {grade.lesson for grade in GRADES} == set(course())


def test_no_mark_has_been_raised():
    for grade, chain, hundreds in zip(GRADES, HIGHEST_CHAINS, HIGHEST_HUNDREDS, strict=True):
        assert grade.chain <= chain and grade.score <= 100 * hundreds


def test_dropping_at_random_hardly_ever_earns_a_grade_and_then_a_low_one():
    earned = ranks("random", 200)
    assert earned.count(0) >= 190 and max(earned) <= 3


def test_a_newcomer_who_builds_nothing_earns_the_first_three_grades_in_five_exams_but_no_dan():
    earned = ranks("newcomer", 10)
    assert min(max(earned[:5]), max(earned[5:])) >= 3 and max(earned) <= 9


def test_the_computers_skills_earn_grades_in_their_order_from_near_the_bottom_to_near_the_top():
    easy, normal, hard, master = (mean(ranks(skill, SKILL_EXAMS)) for skill in PLAIN_SKILLS)
    assert 1 <= easy <= 2 < normal < 10 < hard < master and master >= 15
