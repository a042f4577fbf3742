"""Stages have changed since they were released. What was played under the old terms keeps its outcome."""

import json
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.journey.stages import all_stages, halls, played_as
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.tally import Statistic, StatTarget
from gem_columns.storage import gamefile
from gem_columns.storage.profile import Profile
from gem_columns.storage.save_slots import SuspendedGame
from tests.views.steps import texts
from tools.sample_games import play_until_lost
from tools.stages.paced_input import EXPERT
from tools.stages.simulated_players import SimulatedPlayer, play

FIXTURES = Path(__file__).parents[2] / "fixtures"
RELEASED = json.loads((FIXTURES / "terms-2" / "terms.json").read_text())
# Each is named after its stage and the stars that it earned.
WINS = {path.stem: gamefile.read(path).recording for path in sorted((FIXTURES / "stages-2").glob("*.json"))}
PYRAMID = all_stages()[7]


@pytest.mark.parametrize("stage", all_stages(), ids=lambda stage: stage.name)
def test_a_star_is_never_harder_than_it_was_released_and_an_old_game_is_known_as_its_stage(stage):
    for now, then in zip(stage.targets, RELEASED[stage.table]["stars"], strict=True):
        then = StatTarget(*then)
        assert (now.measure, now.at_most) == (then.measure, then.at_most)
        assert now.met_by({now.measure: then.amount})
    setup = gamefile.parse(RELEASED[stage.table]["setup"]).recording.setup
    assert played_as(setup) == (None if stage.rival else stage)


def test_no_hall_takes_more_stars_than_it_did():
    assert all(hall.opens_at <= was for hall, was in zip(halls(), (0, 6, 15, 26, 39, 54), strict=True))


@pytest.mark.parametrize("rebuilt", [False, True])
def test_old_wins_keep_their_stars(tmp_path, rebuilt):
    with closing(Profile(tmp_path)) as profile:
        for name, game in WINS.items():
            stage = all_stages()[int(name[:2]) - 1]
            assert game.setup != stage.setup
            profile.saves.finish(SuspendedGame(game, stage.save_info()), MatchRecorder(game).match)
    for path in tmp_path.glob("records*") if rebuilt else ():
        path.unlink()
    with closing(Profile(tmp_path)) as profile:
        profile.flush()
        stars = JourneyProgress(profile.history.summary).stars
    assert {number for number, each in stars.items() if all(each)} == {int(name[:2]) for name in WINS}


def test_an_old_loss_that_would_win_today_stays_a_loss_when_the_records_are_rebuilt(tmp_path):
    hands = SimulatedPlayer(EXPERT, beam_width=1, builds_chains=False)
    today = play(PYRAMID.setup, hands, [StatTarget(Statistic.CHAIN, 3, at_most=True)], Random(0))
    assert MatchRecorder(today).match.games[0].over == "solved"
    then = play_until_lost(Recording(WINS["08-12"].setup, today.inputs, today.duration))
    with closing(Profile(tmp_path)) as profile:
        profile.saves.finish(SuspendedGame(then.recording(), PYRAMID.save_info()), then.match)
    for path in tmp_path.glob("records*"):
        path.unlink()
    with closing(Profile(tmp_path)) as profile:
        profile.flush()
        summary = profile.history.summary
    assert (summary.totals.games, summary.totals.best_chain, JourneyProgress(summary).total) == (1, 3, 0)


def test_a_game_suspended_under_the_old_terms_is_finished_under_them_and_the_next_try_has_the_new(launch):
    old, driver = WINS["08-12"], launch()
    driver.profile.saves.save(SuspendedGame(old.before(old.inputs[-1].time), PYRAMID.save_info()))
    driver = launch()
    driver.click("continue")
    driver.until_live()
    driver.tap("space")
    driver.until(lambda: driver.showing == "StageResult", dt=0.1)
    driver.wait(0.8, dt=0.1)
    assert {"Stage won!", "Goal: Make a chain of 4"} <= texts(driver)
    driver.click("retry")
    assert driver.session.match.setup == PYRAMID.setup
