"""Stars, medals and achievements, as the records keep them."""

import shutil
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from gem_columns.progress import daily
from gem_columns.progress.achievements import ACHIEVEMENTS, achieved
from gem_columns.progress.journey import Journey, Prize
from gem_columns.progress.medals import MEDAL_SCORES, Medal
from gem_columns.rules.dealing import daily_setup
from gem_columns.rules.recording import Recording
from gem_columns.rules.run import Run
from gem_columns.rules.setup import ModeName, Setup
from gem_columns.storage import records
from gem_columns.storage.profile import Profile
from gem_columns.storage.records import Summary
from gem_columns.storage.results import Filing
from gem_columns.storage.stages import all_stages
from gem_columns.storage.suspended import Suspended
from tests.helpers import recording
from tests.storage.games import finish, sql
from tools.games import lost
from tools.stages.proofs import proofs_of

RELEASE_1 = Path(__file__).parents[1] / "fixtures" / "format-1" / "home"
FRIDAY = date(2026, 12, 25)


@pytest.fixture
def profile(tmp_path):
    with closing(Profile(tmp_path)) as profile:
        yield profile


def keep(profile, game, filing):
    profile.saves.finish(Suspended(game, filing), Run(game).match)
    profile.flush()
    return profile.archive.summary


def win(profile, stage, **filing):
    for proof in proofs_of(stage).values():
        keep(profile, proof, replace(stage.filing(), **filing))
    return Journey(profile.archive.summary)


def names(summary):
    return {each.name for each in achieved(summary)}


def test_stars_from_different_wins_add_up_and_a_loss_takes_none_away(profile):
    stage = next(stage for stage in all_stages() if len(proofs_of(stage)) > 1)
    first, *others = proofs_of(stage).values()
    assert Journey(keep(profile, first, stage.filing())).total == 2
    for game in (*others, lost(Recording(stage.setup)).recording()):
        keep(profile, game, stage.filing())
    assert Journey(profile.archive.summary).total == 3


def test_a_loss_that_met_a_stars_condition_earns_nothing(profile):
    stage = all_stages()[0]  # whose third star is for using few pieces
    assert Journey(keep(profile, lost(Recording(stage.setup)).recording(), stage.filing())).total == 0


def test_a_slowed_game_earns_its_stars_but_no_feat(profile):
    assert win(profile, all_stages()[2], ranked=False).total == 3
    assert not names(profile.archive.summary)


def test_a_hall_is_won_from_its_second_rival_even_if_the_first_was_passed_by(profile):
    second_rival = all_stages()[5]
    journey = win(profile, second_rival)
    assert (journey.prizes(), journey.halls()) == ([(second_rival.hall, Prize.HALL)], [second_rival.hall])


def test_a_hall_gives_its_frame_then_its_tune_then_itself(profile):
    prizes = [[prize for _, prize in win(profile, stage).prizes()] for stage in all_stages()[:6]]
    frame, tune = [Prize.FRAME], [Prize.FRAME, Prize.TUNE]
    assert prizes == [[], [], frame, tune, tune, list(Prize)]


@pytest.mark.parametrize("harm", ["lost", "overwritten", "a senseless tally"])
def test_stars_come_back_from_the_replays_however_many_games_came_after(profile, tmp_path, monkeypatch, harm):
    monkeypatch.setattr(records, "RECENT_REPLAYS", 1)
    win(profile, all_stages()[0])
    for _ in range(3):
        finish(profile, ranked=False)
    profile.close()
    if harm == "lost":
        (tmp_path / "records.sqlite3").unlink()
    elif harm == "overwritten":
        (tmp_path / "records.sqlite3").write_bytes(b"nonsense" * 999)
    else:
        sql(tmp_path, "UPDATE games SET tally = '{broken'")
    with closing(Profile(tmp_path)) as again:
        assert Journey(again.archive.summary).total == 3


def test_release_1s_records_are_credited_and_its_day_keeps_its_kind(tmp_path):
    with closing(Profile(shutil.copytree(RELEASE_1, tmp_path / "home"))) as profile:
        summary = profile.archive.summary
    assert names(summary) >= {"chain_3", "chain_6"}
    assert MEDAL_SCORES["endless"].medal(summary.best("endless")) is Medal.BRONZE
    assert (daily.daily_on(FRIDAY, summary).setup(FRIDAY), summary.best("daily", FRIDAY)) == (
        daily_setup(FRIDAY),
        126,
    )
    assert daily.daily_on(FRIDAY, Summary()).name == "rising"


def test_a_feat_counts_only_with_six_kinds_and_no_help(profile):
    for fields, ranked in (({"kinds": 4}, True), ({}, False), ({}, True)):
        assert not names(profile.archive.summary)
        game = lost(recording(["RR.RR."], ["RRR"], **fields)).recording()
        keep(profile, game, Filing.usual(game.setup, ranked=ranked))
    assert names(profile.archive.summary) == {"line"}


def test_a_feat_counts_in_a_match_on_the_journey_but_not_in_a_challenge(profile):
    game = lost(recording(["RR.RR."], ["RRR"])).recording()
    challenge, _, match = all_stages()[:3]
    assert not names(keep(profile, game, challenge.filing()))
    assert names(keep(profile, game, match.filing())) == {"line"}


def test_each_number_of_kinds_has_its_own_best(profile):
    for kinds in (4, 5):
        game = lost(Recording(Setup(ModeName.TIMED, pieces=("***",) * kinds, kinds=kinds))).recording()
        summary = keep(profile, game, Filing.usual(game.setup))
    assert [len(summary.top[table]) for table in ("timed-4", "timed-5", "timed")] == [1, 1, 0]


def test_a_week_has_seven_kinds_of_day_and_its_longest_streak_is_kept(profile):
    days = [FRIDAY + timedelta(n) for n in (0, 1, 2, 3, 4, 5, 6, 9)]
    setups = [daily.daily_on(day, Summary()).setup(day) for day in days]
    assert len({(setup.challenge, setup.kinds, setup.level) for setup in setups}) == 7
    for day, setup in zip(days, setups, strict=True):
        summary = keep(profile, lost(Recording(setup)).recording(), Filing.usual(setup, day=day))
    assert (len(summary.daily), names(summary)) == (8, {"week"})


def test_marks():
    marks = MEDAL_SCORES["timed"]
    assert [marks.medal(score) for score in (3_999, 4_000, 59_999, 60_000)] == [None, *Medal]
    assert (marks.next_after(4_000), marks.next_after(60_000)) == ((Medal.SILVER, 15_000), None)


def test_a_new_player_has_achieved_nothing():
    assert [each.progress(Summary()) for each in ACHIEVEMENTS] == [0] * 30


def test_lost_stages_push_out_only_each_other(profile, tmp_path, monkeypatch):
    monkeypatch.setattr(records, "RECENT_REPLAYS", 2)
    monkeypatch.setattr(records, "RECENT_TRIES", 1)
    finish(profile, ranked=False)
    stage = all_stages()[0]
    for _ in range(4):
        keep(profile, lost(Recording(stage.setup)).recording(), stage.filing())
    assert sorted(path.name[:7] for path in tmp_path.glob("replays/*")) == ["endless", "journey"]


def test_a_stage_given_up_as_its_winning_chain_goes_off_is_won(profile):
    stage = all_stages()[0]
    proof = next(iter(proofs_of(stage).values()))
    profile.saves.keep(Suspended(proof.before(proof.inputs[-1].time + 1), stage.filing()))
    profile.saves.abandon("journey")
    profile.flush()
    assert Journey(profile.archive.summary).has_won(stage)


def test_a_daily_game_that_has_lost_its_day_is_passed_over(profile):
    summary = keep(profile, lost(Recording(daily_setup(FRIDAY))).recording(), Filing("daily", "daily"))
    assert (summary.daily, summary.days_played, names(summary)) == ({}, set(), set())
