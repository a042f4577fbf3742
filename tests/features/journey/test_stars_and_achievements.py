"""Stars, medals and achievements, as the records keep them."""

import shutil
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from gem_columns.features.achievements.definitions import ACHIEVEMENTS, achieved, nearest
from gem_columns.features.daily import challenges
from gem_columns.features.journey.progress import JourneyPrize, JourneyProgress
from gem_columns.features.journey.stages import all_stages, halls
from gem_columns.features.puzzles.builtin_puzzles import LESSON
from gem_columns.features.school.first_lesson.newcomer import needs_the_lesson
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.seeded_generation import daily_setup
from gem_columns.rules.setup import ChallengeTerms, ModeName, SeatSetup, Setup
from gem_columns.rules.tally import Statistic
from gem_columns.session.medals import MEDAL_SCORES, Medal
from gem_columns.storage.profile import Profile
from gem_columns.storage.records import queries
from gem_columns.storage.records.game_result import GameResult
from gem_columns.storage.records.queries import LifetimeTotals, RecordsSummary
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from tests.helpers import recording
from tests.storage.helpers import finish, sql
from tools.sample_games import play_until_lost
from tools.stages.proofs import proofs_of

RELEASE_1 = Path(__file__).parents[2] / "fixtures" / "format-1" / "home"
FRIDAY = date(2026, 12, 25)


@pytest.fixture
def profile(tmp_path):
    with closing(Profile(tmp_path)) as profile:
        yield profile


def record(profile, game, save_info):
    profile.saves.finish(SuspendedGame(game, save_info), MatchRecorder(game).match)
    profile.flush()
    return profile.history.summary


def win(profile, stage, **save_info):
    for proof in proofs_of(stage).values():
        record(profile, proof, replace(stage.save_info(), **save_info))
    return JourneyProgress(profile.history.summary)


def names(summary):
    return {each.name for each in achieved(summary)}


def progress(**facts):
    """Of the achievements that have been begun."""
    summary = RecordsSummary(**facts)
    return {each.name: each.progress(summary) for each in ACHIEVEMENTS if each.progress(summary)}


def result(score, mode="challenge"):
    return GameResult(**dict.fromkeys(GameResult._fields) | {"score": score, "mode": mode})


def journey_with(stars):
    """By each stage's number."""
    journey = JourneyProgress(RecordsSummary())
    journey.stars |= {number: tuple(n < count for n in range(3)) for number, count in stars.items()}
    journey.total = sum(stars.values())
    return journey


def test_stars_from_different_wins_add_up_and_a_loss_takes_none_away(profile):
    stage = next(stage for stage in all_stages() if len(proofs_of(stage)) > 1)
    first, *others = proofs_of(stage).values()
    assert JourneyProgress(record(profile, first, stage.save_info())).total == 2
    for game in (*others, play_until_lost(Recording(stage.setup)).recording()):
        record(profile, game, stage.save_info())
    assert JourneyProgress(profile.history.summary).total == 3


def test_a_loss_that_met_a_stars_condition_earns_nothing(profile):
    stage = all_stages()[0]  # whose third star is for using few pieces
    assert (
        JourneyProgress(
            record(profile, play_until_lost(Recording(stage.setup)).recording(), stage.save_info())
        ).total
        == 0
    )


def test_a_slowed_game_earns_its_stars_but_no_achievement(profile):
    assert win(profile, all_stages()[2], ranked=False).total == 3
    assert not names(profile.history.summary)


def test_a_hall_is_won_from_its_second_rival_even_if_the_first_was_passed_by(profile):
    second_rival = all_stages()[5]
    journey = win(profile, second_rival)
    assert journey.prizes() == [(second_rival.hall, JourneyPrize.HALL)]


def test_a_hall_gives_its_frame_then_its_tune_then_itself(profile):
    prizes = [[prize for _, prize in win(profile, stage).prizes()] for stage in all_stages()[:6]]
    frame, tune = [JourneyPrize.FRAME], [JourneyPrize.FRAME, JourneyPrize.TUNE]
    assert prizes == [[], [], frame, tune, tune, list(JourneyPrize)]


@pytest.mark.parametrize("harm", ["lost", "overwritten", "a senseless tally"])
def test_stars_come_back_from_the_replays_however_many_games_came_after(profile, tmp_path, monkeypatch, harm):
    monkeypatch.setattr(queries, "RECENT_REPLAYS", 1)
    win(profile, all_stages()[0])
    for _ in range(3):
        finish(profile, ranked=False)
    profile.close()
    if harm == "lost":
        (tmp_path / "records.sqlite3").unlink()
    elif harm == "overwritten":
        (tmp_path / "records.sqlite3").write_bytes(b"nonsense" * 999)
    else:
        sql(tmp_path, "DELETE FROM games")
    with closing(Profile(tmp_path)) as again:
        assert JourneyProgress(again.history.summary).total == 3


def test_release_1s_records_are_credited_and_its_day_keeps_its_kind(tmp_path):
    with closing(Profile(shutil.copytree(RELEASE_1, tmp_path / "home"))) as profile:
        summary = profile.history.summary
    assert names(summary) >= {"chain_3", "chain_6"}
    assert MEDAL_SCORES["endless"].medal(summary.best("endless")) is Medal.BRONZE
    assert (challenges.challenge_on(FRIDAY, summary).setup(FRIDAY), summary.best("daily", FRIDAY)) == (
        daily_setup(FRIDAY),
        126,
    )
    assert challenges.challenge_on(FRIDAY, RecordsSummary()).name == "rising"


def test_an_achievement_counts_only_with_six_kinds_and_no_help(profile):
    for fields, ranked in (({"kinds": 4}, True), ({}, False), ({}, True)):
        assert not names(profile.history.summary)
        game = play_until_lost(recording(["RR.RR."], ["RRR"], **fields)).recording()
        record(profile, game, SaveInfo.default_for(game.setup, ranked=ranked))
    assert names(profile.history.summary) == {"line"}


def test_an_achievement_counts_in_a_match_on_the_journey_but_not_in_a_challenge(profile):
    game = play_until_lost(recording(["RR.RR."], ["RRR"])).recording()
    challenge, _, match = all_stages()[:3]
    assert not names(record(profile, game, challenge.save_info()))
    assert names(record(profile, game, match.save_info())) == {"line"}


def test_each_number_of_kinds_has_its_own_best(profile):
    for kinds in (4, 5):
        game = play_until_lost(
            Recording(Setup(ModeName.TIMED, pieces=("***",) * kinds, kinds=kinds))
        ).recording()
        summary = record(profile, game, SaveInfo.default_for(game.setup))
    assert [len(summary.top[table]) for table in ("timed-4", "timed-5", "timed")] == [1, 1, 0]


def test_a_week_has_seven_kinds_of_day_and_its_longest_streak_is_kept(profile):
    days = [FRIDAY + timedelta(n) for n in (0, 1, 2, 3, 4, 5, 6, 9)]
    setups = [challenges.challenge_on(day, RecordsSummary()).setup(day) for day in days]
    assert len({(setup.challenge, setup.kinds, setup.level) for setup in setups}) == 7
    for day, setup in zip(days, setups, strict=True):
        summary = record(
            profile, play_until_lost(Recording(setup)).recording(), SaveInfo.default_for(setup, day=day)
        )
    assert (len(summary.daily), names(summary)) == (8, {"week"})


def test_a_score_earns_its_medal_and_names_the_next():
    scores = MEDAL_SCORES["timed"]
    assert [scores.medal(score) for score in (3_999, 4_000, 59_999, 60_000)] == [None, *Medal]
    assert (scores.next_after(4_000), scores.next_after(60_000)) == ((Medal.SILVER, 15_000), None)


def test_a_new_player_has_achieved_nothing():
    assert [each.progress(RecordsSummary()) for each in ACHIEVEMENTS] == [0] * 30


def test_a_stage_given_up_as_its_winning_chain_goes_off_is_won(profile):
    stage = all_stages()[0]
    proof = next(iter(proofs_of(stage).values()))
    profile.saves.save(SuspendedGame(proof.before(proof.inputs[-1].time + 1), stage.save_info()))
    profile.saves.abandon("journey")
    profile.flush()
    assert JourneyProgress(profile.history.summary).has_won(stage)


def test_a_daily_game_that_has_lost_its_day_is_passed_over(profile):
    summary = record(
        profile, play_until_lost(Recording(daily_setup(FRIDAY))).recording(), SaveInfo("daily", "daily")
    )
    assert (summary.daily, summary.days_played, names(summary)) == ({}, set(), set())


def test_a_win_opens_the_next_two_stages_and_no_more():
    journey = journey_with({2: 1})
    assert [stage.number for stage in all_stages() if journey.is_open(stage)] == [1, 2, 3, 4]


@pytest.mark.parametrize(("hall", "stars"), list(enumerate([5, 12, 20, 30, 42], 1)))
def test_a_hall_opens_at_its_stars(hall, stars):
    gate = halls()[hall].stages[0]
    journey = journey_with({gate.number - 1: 1})
    for journey.total, lacking in ((stars - 1, 1), (stars, 0), (stars + 1, 0)):
        assert (journey.stars_lacking(gate), journey.is_open(gate)) == (lacking, not lacking)


def test_a_tune_takes_twelve_stars_of_its_own_hall():
    def has_tune(last):
        return (halls()[0].name, JourneyPrize.TUNE) in journey_with(
            {1: 3, 2: 3, 3: 3, 4: last, 7: 3}
        ).prizes()

    assert (has_tune(2), has_tune(3)) == (False, True)


@pytest.mark.parametrize(
    ("stars", "after", "following"),
    [
        ({}, None, 1),
        ({}, 1, 2),
        ({1: 1}, None, 2),
        ({2: 3}, 2, 3),  # onwards, before the one that was passed by
        ({2: 1, 4: 1, 5: 1, 6: 1}, 6, 1),  # the next hall is shut
        (dict.fromkeys(range(1, 37), 3) | {5: 2, 9: 2}, 7, 9),
        (dict.fromkeys(range(1, 37), 3) | {5: 2}, 5, None),
    ],
)
def test_the_next_stage_is_one_to_win_or_else_one_with_a_star_left(stars, after, following):
    stage = journey_with(stars).next_stage(after and all_stages()[after - 1])
    assert (stage and stage.number) == following


def test_some_achievements_count_only_in_their_own_mode():
    tally = {Statistic.LEVEL: 7, Statistic.PIECES: 8, Statistic.BURSTS: 2}
    assert [progress(peaks={table: tally}) for table in ("endless", "timed", "bomb", "versus")] == [
        {"level": 7},
        {"quick": 8},
        {"bursts": 2},
        {},
    ]


def test_an_achievement_counts_in_a_versus_match_but_not_in_doubles_or_a_daily_challenge():
    tables = "versus", "doubles", "daily"
    assert [progress(peaks={table: {Statistic.ROWS_BLOCKED: 4}}) for table in tables] == [
        {"blocked": 4},
        {},
        {},
    ]


def test_the_computer_must_be_beaten_but_a_friend_need_only_be_played():
    assert progress(versus={"normal": (9, 9), "hard": (1, 9), "master": (0, 9), "person": (1, 4)}) == {
        "hard": 1,
        "friend": 4,
    }


def test_a_rival_of_like_strength_or_more_counts_as_a_plain_skill():
    earned = [set(progress(versus={rival: (1, 1)})) for rival in ("8", "9", "10", "12", "master")]
    assert earned == [set(), {"hard"}, *[{"hard", "master"}] * 3]


def test_each_modes_medal_counts_from_its_very_score():
    bests = {"endless": 300_000, "timed": 4_000, "bomb": 19_999}
    assert progress(peak_scores=bests) == {
        "bronze": 2,
        "gold": 1,
    }


def test_the_lesson_is_not_one_of_the_puzzles():
    assert progress(solved=frozenset({LESSON, "lines/1"})) == {"puzzles": 1, "more_puzzles": 1}


def test_only_rivals_count_as_rivals_beaten():
    beaten = progress(most_in_a_win={stage.table: {} for stage in all_stages()[:7]})
    assert (beaten["six_rivals"], beaten["twelve_rivals"]) == (2, 2)


def test_the_longest_run_of_days_counts_and_not_the_latest():
    assert progress(days_played={str(FRIDAY + timedelta(n)) for n in (0, 2, 3, 4, 6, 7)}) == {"week": 3}


def test_daily_medals_count_once_for_each_kind_and_by_that_days_scores():
    def after(*scores):
        days = {str(FRIDAY + timedelta(n)): result(score) for n, score in scores}
        return progress(daily=days, daily_peaks=days)

    assert after((0, 3_000), (7, 24_999), (1, 3_999)) == {"daily_kinds": 1}
    assert after((0, 25_000), (1, 4_000)) == {"daily_kinds": 2, "daily_gold": 1}


def test_the_nearest_achievement_has_come_furthest_without_being_done():
    assert (
        nearest(RecordsSummary(peaks={"timed": {Statistic.CHAIN: 6, Statistic.PIECES: 65}})).name
        == "chain_10"
    )


@pytest.mark.parametrize(
    ("weekday", "terms", "medals"),
    [
        (0, {"mode": ModeName.TIMED}, (4_000, 15_000, 60_000)),
        (1, {"challenge": ChallengeTerms(pieces=60), "calm": True}, (5_000, 13_000, 35_000)),
        (2, {"challenge": ChallengeTerms(seconds=180, bombs=True)}, (6_000, 25_000, 70_000)),
        (3, {"challenge": ChallengeTerms(seconds=120), "kinds": 4}, (4_000, 15_000, 50_000)),
        (4, {"challenge": ChallengeTerms(floor_every=15)}, (3_000, 10_000, 25_000)),
        (5, {"challenge": ChallengeTerms(seconds=180, magic_every=8)}, (4_000, 15_000, 50_000)),
        (6, {"challenge": ChallengeTerms(seconds=90), "seats": (SeatSetup(15),)}, (4_000, 15_000, 40_000)),
    ],
)
def test_a_released_days_terms_and_medals_never_change(weekday, terms, medals):
    day = FRIDAY + timedelta(3 + weekday)
    setup = challenges.challenge_on(day, RecordsSummary()).setup(day)
    assert setup == replace(Setup(ModeName.CHALLENGE, daily_setup(day).seed, (SeatSetup(5),)), **terms)
    assert challenges.medal_scores_for(SaveInfo.default_for(setup, day=day), setup.mode) == medals
    assert [each.is_played_as(setup) for each in challenges.WEEK] == [n == weekday for n in range(7)]
    assert challenges.medal_on(day, RecordsSummary()) is None


def test_the_three_modes_have_medals_only_with_six_kinds():
    def medals(mode, kinds=6):
        return challenges.medal_scores_for(SaveInfo.default_for(Setup(mode, kinds=kinds)), mode)

    assert medals(ModeName.ENDLESS) == (15_000, 80_000, 300_000)
    assert medals(ModeName.BOMB) == (20_000, 100_000, 400_000)
    assert medals(ModeName.BOMB, kinds=5) is challenges.medal_scores_for(None, ModeName.BOMB) is None


def test_the_lesson_is_offered_until_it_is_done_or_outgrown():
    assert not needs_the_lesson(RecordsSummary())  # a long history takes a moment to load
    assert needs_the_lesson(RecordsSummary(loaded=True, totals=LifetimeTotals(games=3, best_chain=2)))
    for facts in (
        {"solved": {LESSON}},
        {"totals": LifetimeTotals(games=4)},
        {"totals": LifetimeTotals(best_chain=3)},
    ):
        assert not needs_the_lesson(RecordsSummary(loaded=True, **facts))
