"""Where a game is filed, and what is remembered of it."""

from dataclasses import replace
from datetime import date

import pytest

from gem_columns.rules.playback import outcome
from gem_columns.rules.setup import ModeName, Seat, Setup
from gem_columns.storage.results import Filing, result_of
from tests.helpers import recording

SOLO = Setup(ModeName.ENDLESS)
DUEL = Setup(ModeName.VERSUS, seats=(Seat(), Seat()))
DAY = date(2027, 1, 5)


def test_a_calm_game_is_unranked_unless_it_is_the_days_challenge():
    calm = replace(SOLO, calm=True)
    assert (Filing.usual(calm).ranked, Filing.usual(calm, day=DAY).ranked) == (False, True)


def test_a_filing_travels_whole_in_meta():
    filing = Filing("versus", "daily", False, DAY, looks_earned_at=30_000, seat=1)
    assert Filing.from_meta(filing.to_meta(), DUEL) == filing
    assert filing.to_meta()["player"] == 2
    assert Filing.usual(DUEL).to_meta().keys() == {"id", "ranked", "slot", "table"}


def test_a_game_for_one_has_no_second_player():
    assert Filing.from_meta({"player": 2}, SOLO).seat == 0


@pytest.mark.parametrize("name", ["../up", "보석", "x" * 64, 7])
def test_a_name_in_meta_that_would_not_fit_a_file_name_is_passed_over(name):
    filing = Filing.from_meta({"id": name, "slot": name, "table": name}, SOLO)
    assert (filing.id != name, filing.slot, filing.table) == (True, "endless", "endless")


def test_gems_that_a_setup_counts_as_cleared_are_not_the_players():
    match = outcome(recording(["RR...."], ["SER"], cleared=40, inputs=[[0, "drop"]]))
    assert result_of(match, Filing.usual(match.setup), "", "").cleared == 3
