"""Where a game is filed, and what is remembered of it."""

from dataclasses import replace
from datetime import date

import pytest

from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import ModeName, SeatSetup, Setup
from gem_columns.storage.identity import Identity
from gem_columns.storage.records.game_result import result_of
from gem_columns.storage.save_info import SaveInfo
from tests.helpers import recording

SOLO = Setup(ModeName.ENDLESS)
DUEL = Setup(ModeName.VERSUS, seats=(SeatSetup(), SeatSetup()))
DAY = date(2027, 1, 5)


def test_a_calm_game_is_unranked_unless_it_is_the_days_challenge():
    calm = replace(SOLO, calm=True)
    assert (SaveInfo.default_for(calm).ranked, SaveInfo.default_for(calm, day=DAY).ranked) == (False, True)


def test_a_filing_travels_whole_in_meta():
    save_info = SaveInfo("versus", "daily", False, DAY, looks_earned_at=30_000, seat=1)
    assert SaveInfo.from_meta(save_info.to_meta(), DUEL) == save_info
    assert save_info.to_meta()["player"] == 2
    assert SaveInfo.default_for(DUEL).to_meta().keys() == {"id", "ranked", "slot", "table"}


def test_both_people_travel_in_meta_and_an_unknown_figurine_is_the_default():
    people = Identity("Ruby", "ox"), Identity("보라", "rat")
    meta = SaveInfo.default_for(DUEL).with_people(people).to_meta()
    assert SaveInfo.from_meta(meta, DUEL).people("Ruby") == people
    odd = SaveInfo.from_meta({"figurine": "unicorn", "rival_figurine": ["ox"], "adaptive": True}, DUEL)
    assert (odd.people(""), odd.adaptive) == ((Identity("", "cat"), Identity("", "dog")), False)


def test_a_game_for_one_has_no_second_player():
    assert SaveInfo.from_meta({"player": 2}, SOLO).seat == 0


@pytest.mark.parametrize("name", ["../up", "보석", "x" * 64, 7])
def test_a_name_in_meta_that_would_not_fit_a_file_name_is_passed_over(name):
    save_info = SaveInfo.from_meta({"id": name, "slot": name, "table": name}, SOLO)
    assert (save_info.id != name, save_info.slot, save_info.table) == (True, "endless", "endless")


def test_gems_that_a_setup_counts_as_cleared_are_not_the_players():
    match = final_state(recording(["RR...."], ["SER"], cleared=40, inputs=[[0, "drop"]]))
    assert result_of(match, SaveInfo.default_for(match.setup), "", "").cleared == 3


def test_a_slowed_try_keeps_its_speed_and_an_impossible_speed_is_the_usual_one():
    speeds = [SaveInfo.from_meta({"speed": each}, SOLO).speed for each in (50, 70, 0, 150, "70", True)]
    assert speeds == [50, 70, 100, 100, 100, 100]
