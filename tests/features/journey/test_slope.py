"""The Journey's slope, as the untaught player finds it. None of these seeds was used to tune it."""

import os
from itertools import pairwise
from statistics import mean

import pytest

from gem_columns.features.journey.progress import JourneyProgress, stars_of
from gem_columns.features.journey.stages import all_stages, halls
from gem_columns.rules.match import has_won
from gem_columns.storage.records.queries import RecordsSummary
from tools.stages.untaught_player import play_untaught

FIRST_SEED = 3000
SLOPE_TRIES = int(os.environ.get("SLOPE_TRIES", "0"))


def test_three_tries_at_each_challenge_reach_the_fourth_hall_without_beating_any_rival():
    journey, fourth = JourneyProgress(RecordsSummary()), halls()[3].stages[0]
    for stage in (stage for stage in all_stages()[: fourth.number - 1] if not stage.rival):
        assert journey.is_open(stage), stage.name
        tries = [stars_of(stage, play_untaught(stage.setup, FIRST_SEED + n)) for n in range(3)]
        journey.stars[stage.number] = tuple(map(any, zip(*tries, strict=True)))
        journey.total += sum(journey.stars[stage.number])
        assert journey.has_won(stage), stage.name
    assert journey.is_open(fourth)


@pytest.mark.skipif(not SLOPE_TRIES, reason="takes two minutes: set SLOPE_TRIES=20")
def test_each_hall_is_harder_than_the_last():
    seeds = range(FIRST_SEED, FIRST_SEED + SLOPE_TRIES)
    shares = [
        mean(has_won(play_untaught(stage.setup, seed)) for stage in hall.stages for seed in seeds)
        for hall in halls()
    ]
    assert all(earlier > later for earlier, later in pairwise(shares)), shares
