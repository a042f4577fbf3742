"""The one ladder of rivals, and the player's place on it."""

from contextlib import closing
from functools import reduce

import pytest

from gem_columns.rules.setup import RIVALS, Skill
from gem_columns.storage.ladder import LadderPlace, LadderResult, ladder_totals
from gem_columns.storage.profile import Profile
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from tests.views.panels import scenes
from tools.bench.adaptive import STRENGTHS, modelled, play_run

WIN, LOSS = ((1,), (1,)), ((0,), (0,))


def rivals_met(results):
    outcomes = (each == "w" for each in results)
    return [rival for rival, _ in play_run(lambda _: next(outcomes), len(results))]


def test_a_result_moves_one_place_a_streak_moves_two_and_the_ends_hold():
    assert rivals_met("lwlwwll") == [1, 1, 2, 1, 2, 3, 2]
    assert rivals_met("wwwwwwwwlllw") == [1, 2, 3, 5, 7, 9, 11, 12, 12, 11, 10, 8]


@pytest.mark.parametrize(
    ("result", "rival"),
    [
        (LadderResult(Skill.PIG, True), Skill.HORSE),
        (LadderResult(Skill.RAT, False), Skill.HORSE),
        (LadderResult(Skill.TIGER, True), Skill.OX),
        (LadderResult(Skill.MASTER, True), Skill.OX),
        (LadderResult(Skill.PIG, False), Skill.SHEEP),
        (LadderResult(Skill.HORSE, None), Skill.HORSE),
        (LadderResult(Skill.HORSE, None, finished=False, duration=59_000), Skill.HORSE),
        (LadderResult(Skill.HORSE, None, finished=False, duration=60_000), Skill.SHEEP),
        (LadderResult("person", True), Skill.HORSE),
        (LadderResult("typed by hand", True), Skill.HORSE),
    ],
)
def test_only_a_result_that_is_news_moves_the_player(result, rival):
    assert LadderPlace(RIVALS.index(Skill.HORSE)).after(result).rival is rival


@pytest.mark.parametrize("strength", STRENGTHS.values())
def test_a_modelled_player_is_matched_within_ten_and_then_wins_about_half(strength):
    settling = modelled(strength, runs=100)
    assert settling.reached >= 0.95 and settling.near_at_ten >= 0.85 and 0.45 <= settling.won_later <= 0.55


def test_a_plain_skill_counts_under_the_rival_of_like_strength():
    totals = ladder_totals({"easy": (1, 2), "2": (3, 5), "person": (1, 1)})
    assert totals == dict.fromkeys(RIVALS, (0, 0)) | {Skill.DOG: (4, 7)}


def test_the_place_comes_from_the_records_and_comes_back_with_them(tmp_path):
    matches = (Skill.PIG, True), (Skill.SHEEP, True), (Skill.HORSE, False)
    with closing(Profile(tmp_path)) as profile:
        for number, (rival, won) in enumerate(matches):
            run = scenes.duel(WIN if won else LOSS, rival)
            profile.saves.finish(
                SuspendedGame(run.recording(), SaveInfo("versus", "versus", id=f"m{number}"))
            )
            profile.flush()
        place = profile.history.summary.ladder_place
    assert place == reduce(LadderPlace.after, (LadderResult(*each) for each in matches), LadderPlace())
    assert place.rival is Skill.SHEEP

    databases = list(tmp_path.rglob("*.sqlite3"))
    assert databases
    for path in databases:
        path.unlink()
    with closing(Profile(tmp_path)) as profile:
        profile.flush()
        assert profile.history.summary.ladder_place == place
