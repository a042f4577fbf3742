"""A game is played, saved, recorded and watched with no window."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gem_columns.background import Worker
from gem_columns.controls.actions import Action
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.features.replay.player import SPEEDS, ReplayPlayer
from gem_columns.rules.playback import final_state
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import MAX_GAME_MS, GoalKind, ModeName, PuzzleGoal, SeatSetup, Setup, Skill
from gem_columns.session.autosave import Autosave, ResultSaver
from gem_columns.session.command_sources import command_sources_for
from gem_columns.session.doubles import DoublesInput
from gem_columns.session.events import CountdownBeat
from gem_columns.session.session import Session, SessionObserver
from gem_columns.storage import gamefile
from gem_columns.storage.profile import Profile
from gem_columns.storage.save_info import SaveInfo
from tests.helpers import recordings, state
from tools.bench.files import marathon


@pytest.fixture(scope="module")
def worker():
    with closing(Worker()) as worker:
        yield worker


class Log(SessionObserver, list):
    def on_events(self, events):
        self.extend(events)


def test_no_module_of_the_session_loads_a_window_library():
    program = (
        "import sys, pkgutil, importlib, gem_columns.session as package\n"
        "for module in pkgutil.iter_modules(package.__path__, 'gem_columns.session.'):\n"
        "    importlib.import_module(module.name)\n"
        "print(sorted({'arcade', 'pyglet'} & sys.modules.keys()))"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[2]).strip()
        == b"[]"
    )


def test_a_person_loses_to_the_computer_and_the_match_is_saved_then_recorded(tmp_path):
    setup = Setup(ModeName.VERSUS, 1, (SeatSetup(), SeatSetup(1, Skill.EASY)))
    session = Session(
        Recording(setup),
        command_sources_for(setup, SeatDevices()),
        save_info=SaveInfo.default_for(setup),
        counts_down=True,
    )
    with closing(Profile(tmp_path)) as profile:
        session.observers += [
            log := Log(),
            Autosave(session, profile.saves),
            ResultSaver(session, profile.saves),
        ]
        session.resume()
        slots = set()
        while not session.match.over:
            session.tap(0, Action.HARD_DROP)
            session.update(0.3)
            slots |= profile.saves.games.keys()
        profile.folder.flush()
        assert (slots, profile.saves.games, profile.history.summary.versus) == (
            {"versus"},
            {},
            {"easy": (0, 1)},
        )
    assert [event.number for seat, event in log if seat == 0 and isinstance(event, CountdownBeat)] == [
        3,
        2,
        1,
        0,
    ] * 2


def test_in_doubles_each_piece_answers_only_to_the_one_whose_turn_it_is():
    session = Session(Recording(Setup(ModeName.ENDLESS, 1, calm=True)), {0: DoublesInput()})
    for turn in (0, 1, 0):
        session.tap(0, Action.LEFT)
        session.tap(1, Action.RIGHT)
        session.update(5)
        assert session.game.falling.column == (2, 4)[turn]
        session.tap(turn, Action.HARD_DROP)
        session.update(5)


@given(recordings(), st.sampled_from(SPEEDS[2:]), st.floats(0, 1))
def test_a_replay_from_any_place_ends_as_its_game_did(worker, recording, speed, place):
    replay = ReplayPlayer(recording, worker)
    replay.session.speed = speed
    replay.timeline.reading.result()
    replay.seek(int(place * replay.timeline.length))
    while not replay.finished:
        replay.session.update(0.437)
    assert state(replay.session.match) == state(final_state(recording))


def test_a_far_seek_in_a_long_game_waits_for_the_worker_and_not_in_the_frame(worker):
    recording = marathon(hours=0.1).recording()
    replay, end = ReplayPlayer(recording, worker), recording.duration - 5000
    with worker.paused():
        replay.seek(end)
        replay.session.update(0.1)
        assert (replay.time, replay.session.match.time, replay.timeline.read_to) == (end, 0, 0)
        worker.finish()
    replay.session.update(0.1)
    assert replay.session.match.time == end


def test_a_game_ends_at_the_limit_of_a_game_file_and_what_it_leaves_can_be_read(tmp_path):
    setup = Setup(
        ModeName.PUZZLE, pieces=("RSE",), goal=PuzzleGoal(GoalKind.EMPTY)
    )  # nothing falls by itself
    start = Recording(setup, (), MAX_GAME_MS - 50)
    session = Session(
        start, command_sources_for(setup, SeatDevices()), save_info=SaveInfo("endless", "endless")
    )
    with closing(Profile(tmp_path)) as profile:
        session.observers += [Autosave(session, profile.saves), ResultSaver(session, profile.saves)]
        session.update(0.1)
        session.suspend()
        profile.flush()
        assert (session.over, profile.saves.games) == (True, {})
    (replay,) = tmp_path.glob("replays/*.json")
    assert gamefile.read(replay).recording.duration == MAX_GAME_MS
