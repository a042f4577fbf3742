"""Each number that the game's description works out."""

import pytest

from gem_columns.rules import scoring
from tests.helpers import play


@pytest.mark.parametrize(("chain", "points"), [(1, 30), (2, 120), (3, 270)])
def test_three_gems_at_level_one(chain, points):
    assert scoring.line_points(3, chain, 1) == points


def test_level_five_doubles_the_points():
    assert scoring.multiplier(5) == 2
    assert scoring.line_points(3, 1, 5) == 60


def test_half_a_point_rounds_up():
    assert scoring.line_points(3, 1, 4) == 53
    assert scoring.magic_points(2, 2) == 38


def test_four_small_steps_beat_twelve_gems_at_once():
    assert scoring.line_points(12, 1, 1) == 120
    assert sum(scoring.line_points(3, chain, 1) for chain in range(1, 5)) == 900


@pytest.mark.parametrize(("level", "ms"), [(1, 900), (2, 783), (10, 257), (20, 64), (30, 16)])
def test_row_time(level, ms):
    assert scoring.row_ms(level) == ms
    assert scoring.row_ms(level, soft=True) == min(ms, 33)


@pytest.mark.parametrize(
    ("start", "cleared", "level"), [(1, 29, 1), (1, 30, 2), (15, 449, 29), (15, 9000, 30)]
)
def test_a_level_every_thirty_gems(start, cleared, level):
    assert scoring.level_after(start, cleared) == level


@pytest.mark.parametrize(
    ("cleared", "magic"), [(41, False), (42, True), (45, False), (112, True), (182, True)]
)
def test_magic_at_45_and_every_70_after(cleared, magic):
    assert (play(["RR...."], ["SER"], cleared=cleared, moves=[[3, 0]])["next"] == "***") is magic


def test_drop_points_are_not_multiplied():
    assert play([], level=5, moves=[[1, 0]])["score"] == 24
    assert play([], level=5, inputs=[[0, "soft_on"]], duration=5 * 33)["score"] == 5
    assert play([], inputs=[[0, "soft_on"], [0, "drop"]])["score"] == 24


def test_magic_pays_fifteen_a_gem_times_the_multiplier():
    assert play(["RS.R.R"], ["***"], level=5, moves=[[1, 0]])["steps"][0]["points"] == 3 * 15 * 2


def test_magic_on_the_floor_pays_a_flat_hundred():
    facts = play(["RS...."], ["***"], level=9, moves=[[5, 0]])
    assert (facts["score"], facts["steps"], facts["board"]) == (124, [], ["RS...."])


def test_the_stage_bonus_counts_the_bomb():
    facts = play(["B.....", "RS...."], ["***"], "bomb", stage=3, level=7, moves=[[1, 0]])
    assert facts["score"] == 2 * 10 + 3 * 1000 + 3 * 20
    assert facts["cleared"] == 0
