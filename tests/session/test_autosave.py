"""When a game is saved and recorded, and when its records and medals are told of."""

from contextlib import closing

import pytest

from gem_columns.controls.actions import Action
from gem_columns.controls.human_input import HumanInput
from gem_columns.features.puzzles.progress import SolvedPuzzleSaver
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, SeatSetup, Setup
from gem_columns.session.autosave import Autosave, ResultSaver
from gem_columns.session.events import MedalReached, RecordBeaten
from gem_columns.session.medals import Medal, MedalScores
from gem_columns.session.score_notifiers import HighScoreNotifier, MedalNotifier, best_to_beat
from gem_columns.session.session import Session, SessionObserver
from gem_columns.storage.profile import Profile
from gem_columns.storage.save_info import SaveInfo
from tests.helpers import recording
from tests.storage.helpers import finish
from tools.sample_games import play_until_lost

ENDLESS = Setup(ModeName.ENDLESS, seed=1)


@pytest.fixture
def profile(tmp_path):
    with closing(Profile(tmp_path)) as profile:
        yield profile


class Slots(list):
    """Notes what is asked of the save slots."""

    def save(self, game):
        self.append("keep")

    def finish(self, game, match):
        self.append("finish")


def saved(start, save_info):
    session, slots = Session(start, {0: HumanInput()}, save_info=save_info), Slots()
    session.observers += [Autosave(session, slots), ResultSaver(session, slots)]
    return session, slots


def test_a_game_is_saved_at_each_lock_on_leaving_and_on_losing_its_rank():
    session, slots = saved(Recording(ENDLESS), SaveInfo.default_for(ENDLESS))
    session.tap(0, Action.LEFT)
    assert not slots
    for count, act in enumerate(
        (lambda: session.tap(0, Action.HARD_DROP), session.suspend, session.unrank), 1
    ):
        act()
        assert slots == ["keep"] * count


def test_a_game_that_has_ended_is_recorded_once_even_if_it_is_left_before_the_next_frame():
    session, slots = saved(play_until_lost(Recording(ENDLESS)).recording(), SaveInfo.default_for(ENDLESS))
    session.suspend()
    assert slots == ["finish"]
    session.update(1)
    assert slots == ["finish"]


def test_nothing_is_kept_of_a_game_with_no_filing():
    for start in (Recording(ENDLESS), play_until_lost(Recording(ENDLESS)).recording()):
        session, slots = saved(start, None)
        session.suspend()
        assert not slots


@pytest.mark.parametrize(("piece", "solved"), [("SER", {"mine"}), ("RES", set())])
def test_a_puzzle_is_ticked_off_only_when_it_is_solved(profile, piece, solved):
    session = Session(recording(["RR...."], [piece], "puzzle", goal="chain:1"), {0: HumanInput()})
    session.observers.append(SolvedPuzzleSaver(profile.history, "mine"))
    session.tap(0, Action.HARD_DROP)
    session.update(5)
    profile.flush()
    assert (session.over, profile.history.summary.solved) == (True, solved)


def test_the_score_to_beat_is_that_of_the_games_own_table_or_else_its_modes(profile):
    finish(profile)
    sessions = (
        Session(Recording(ENDLESS), {}, save_info=save_info)
        for save_info in (None, SaveInfo("doubles", "doubles"))
    )
    assert [best_to_beat(session, profile.history) for session in sessions] == [60, 0]


def told(watch, scores, setup=ENDLESS, ranked=True):
    """What is reported at which score, in a game that is taken up at the first of them."""

    class Ear(SessionObserver):
        def on_events(self, events):
            heard.extend((session.game.score, event) for _, event in events)

    session, heard = Session(Recording(setup), {}, save_info=SaveInfo.default_for(setup, ranked=ranked)), []
    session.game.score = scores[0]
    session.observers += [watch(session), Ear()]
    for session.game.score in scores:
        session.update(0)
    return heard


def test_a_record_is_told_of_once_as_it_is_passed():
    for scores in ([0, 100, 101, 500], [100, 101]):
        [(score, event)] = told(lambda session: HighScoreNotifier(session, lambda: 100), scores)
        assert (score, type(event)) == (101, RecordBeaten)


@pytest.mark.parametrize(
    ("best", "first", "game"),
    [
        (0, 0, {}),
        (100, 101, {}),
        (100, 0, {"ranked": False}),
        (100, 0, {"setup": Setup(ModeName.VERSUS, seats=(SeatSetup(), SeatSetup()))}),
    ],
    ids=["a first game", "passed before it was suspended", "unranked", "versus"],
)
def test_some_games_beat_no_record(best, first, game):
    assert not told(lambda session: HighScoreNotifier(session, lambda: best), [first, 500], **game)


@pytest.mark.parametrize(
    ("best", "first", "ranked", "medals"),
    [
        (0, 0, True, [(10, Medal.BRONZE), (20, Medal.SILVER), (35, Medal.GOLD)]),
        (20, 0, True, [(35, Medal.GOLD)]),
        (0, 10, True, [(20, Medal.SILVER), (35, Medal.GOLD)]),
        (0, 0, False, []),
    ],
    ids=["a first game", "with silver won before", "resumed", "unranked"],
)
def test_each_new_medal_is_told_of_once_as_it_is_reached(best, first, ranked, medals):
    def watch(session):
        return MedalNotifier(session, MedalScores(10, 20, 30), lambda: best)

    heard = told(watch, [first, 10, 19, 20, 35, 99], ranked=ranked)
    assert heard == [(score, MedalReached(medal)) for score, medal in medals]
