from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given, settings

from gem_columns.background import Worker
from gem_columns.controls.actions import Action
from gem_columns.features.race.game import RIVAL, YOU, Race, RaceResult, can_be_raced, ranking_key
from gem_columns.rules.playback import final_state
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import SOLO_MODES, ChallengeTerms, ModeName
from gem_columns.rules.tally import Statistic, StatTarget
from gem_columns.session.recorded_commands import RecordedCommands
from tests.helpers import recording, recordings
from tests.manual_worker import ManualWorker


def raced(theirs, yours, until=lambda race: race.verdict):
    """After `yours` runs out, its pieces fall by themselves."""
    with closing(Worker()) as worker:
        race = Race(theirs, worker)
        race.session.sources[YOU] = RecordedCommands(race.match, YOU, yours.inputs)
        while not until(race):
            race.session.update(0.37)
            worker.finish()
    return race


def seen(game):
    return game.score, game.board, game.placed, game.over


def at_its_end(game):
    last = final_state(game).games[0]
    last.settle()
    return seen(last)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(recordings(SOLO_MODES), recordings(SOLO_MODES))
def test_both_games_go_just_as_they_would_alone(theirs, yours):
    race = raced(theirs, yours, until=lambda race: race.session.over)
    time, alone = race.match.time, race.recording()
    assert alone.inputs == tuple(entry for entry in yours.inputs if entry.time <= time)[: len(alone.inputs)]
    assert seen(race.match.games[YOU]) == seen(final_state(alone).games[0])
    if time <= theirs.duration:
        assert seen(race.match.games[RIVAL]) == seen(final_state(theirs.before(time)).games[0])
    elif time > theirs.duration + 10_000:
        assert seen(race.match.games[RIVAL]) == at_its_end(theirs)


def game(inputs, **fields):
    return recording(["RR...."], ["SER"], inputs=inputs, level=15, **fields)


CLEARS_LATE = game([[0, "cycle"], [10, "cycle_back"], [400, "drop"]])
CLEARS_AT_ONCE = game([[0, "drop"]])
MISSES = game([[0, "cycle"], [0, "drop"]])


def test_a_recording_that_ends_first_plays_out_its_last_move_and_its_score_stands():
    race = raced(CLEARS_AT_ONCE, MISSES, until=lambda race: race.match.time > 1000)
    rival = race.match.games[RIVAL]
    assert (rival.cleared, rival.placed, rival.falling, race.verdict) == (3, 1, None, None)
    assert race.lead == race.match.games[YOU].score - race.final.score < 0


def test_whoever_ends_first_is_judged_against_the_whole_recording():
    slow = game([[5000, "drop"]], calm=True)
    race = raced(slow, game([[0, "cycle"], *([200 * n, "drop"] for n in range(9))]))
    assert race.match.time < 5000
    assert (race.verdict, seen(race.match.games[RIVAL])) == (RaceResult.LOST, at_its_end(slow))


def with_goal(played):
    terms = ChallengeTerms((StatTarget(Statistic.GEMS, 3),), pieces=1)
    return replace(played, setup=replace(played.setup, mode=ModeName.CHALLENGE, challenge=terms))


@pytest.mark.parametrize(
    ("theirs", "yours", "verdict"),
    [
        (CLEARS_LATE, CLEARS_AT_ONCE, RaceResult.WON),
        (CLEARS_AT_ONCE, CLEARS_LATE, RaceResult.LOST),
        (MISSES, CLEARS_LATE, RaceResult.WON),
        (CLEARS_LATE, CLEARS_LATE, RaceResult.TIED),
    ],
)
def test_a_challenge_goes_to_whoever_meets_its_goal_first(theirs, yours, verdict):
    assert raced(with_goal(theirs), yours).verdict is verdict


def test_a_race_is_counted_in():
    race = Race(MISSES, ManualWorker())
    race.session.resume()
    race.session.update(1)
    assert (race.session.live, race.match.time) == (False, 0)


def test_the_verdict_waits_for_the_recordings_end_and_leaving_stops_the_work_on_it():
    race = Race(with_goal(CLEARS_LATE), manual_worker := ManualWorker())
    race.session.tap(YOU, Action.HARD_DROP)
    for _ in range(3):
        race.session.update(5)
    assert (race.session.over, race.verdict, len(manual_worker)) == (True, None, 1)
    race.session.suspend()
    assert not manual_worker


def test_a_rival_who_is_wound_to_the_end_has_no_piece_left_hanging():
    race = raced(CLEARS_AT_ONCE, MISSES)
    assert race.match.games[RIVAL].falling is None


def test_only_a_solo_game_that_was_played_can_be_raced():
    puzzle = recording(["RR...."], ["SER"], "puzzle", goal="empty", moves=[[3, 0]])
    versus = recording(mode="versus", inputs=[[0, "drop", 1]])
    assert list(map(can_be_raced, (MISSES, Recording(MISSES.setup), puzzle, versus))) == [True, *[False] * 3]


def test_a_challenge_with_no_goal_goes_by_the_score_however_it_ended():
    def ended(pieces, moves):
        return final_state(recording(None, pieces, "challenge", challenge={"pieces": 8}, moves=moves)).games[
            0
        ]

    lasted = ended(["RSE", "TAD"] * 4, [[column, 0] for column in (1, 1, 6, 6, 4, 4, 3, 3)])
    topped_out = ended(["***", "***", *["RSE"] * 5], [[3, 0]] * 7)
    assert (lasted.over, topped_out.over) == ("solved", "overflow")
    assert ranking_key(topped_out) > ranking_key(lasted)
