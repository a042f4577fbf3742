import os
import random

import pytest
from pyglet.window import key

from gem_columns.audio import Cue
from gem_columns.rules.playback import outcome
from gem_columns.rules.setup import SOLO_MODES, ModeName
from gem_columns.scene.components import Body, Layer
from gem_columns.scene.grid import GEM, PIECE
from gem_columns.storage import gamefile
from gem_columns.storage.results import Filing
from gem_columns.storage.settings import Ghost
from gem_columns.views.parts.attempt import Attempt
from tests.helpers import recording, state
from tests.views.steps import game, lose, resume
from tools.tour import take_up


def test_two_presses_of_enter_and_a_short_countdown_start_an_endless_game(driver):
    driver.tap("enter", "enter")
    driver.wait(2)
    assert (driver.view.match.setup.mode, driver.view.match.time) == (ModeName.ENDLESS, 0)
    driver.wait(1)
    assert driver.view.match.time > 0


@pytest.mark.parametrize(
    ("name", "column", "piece"),
    [("left", 2, "RSE"), ("a", 2, "RSE"), ("right", 4, "RSE"), ("d", 4, "RSE"), ("z", 3, "SER")]
    + [(name, 3, "ERS") for name in ("up", "w", "x")],
)
def test_the_default_keys(driver, name, column, piece):
    take_up(driver, recording([], ["RSE"]))
    driver.press(name, key.MOD_CAPSLOCK)
    assert game(driver).falling[:2] == (piece, column)


def test_the_start_level_and_the_best_score_are_remembered(launch):
    driver = launch()
    driver.tap("down", "right", "right", "up", "enter", "enter")
    lose(driver)
    score = driver.view.attempt.run.match.games[0].score
    assert driver.view.rank == 1
    profile = launch().app.profile
    assert (profile.settings.start_level, profile.archive.summary.best("endless")) == (3, score)


def test_title_to_play_and_back_leaves_no_entity_behind(launch):
    driver = launch(reduced_motion=True)
    driver.tap("enter", "enter")
    lose(driver)
    counts = []
    for _ in range(2):
        driver.tap("escape")
        driver.settle()
        counts.append(len(driver.app.stage.world))
        assert sum(map(len, driver.app.stage.renderer.layers.values())) == counts[-1]
        driver.tap("enter", "enter")
        lose(driver)
    assert counts[0] == counts[1]


def test_the_drawn_piece_is_never_more_than_two_frames_behind(playing):
    rig = playing.view.wells[0].piece
    playing.press("right")
    playing.step()
    assert 3.5 < rig.column < 4
    playing.step()
    assert rig.column == 4
    playing.press("down")
    while game(playing).falling:
        assert 0 <= game(playing).falling.row - rig.row <= 1
        playing.step()


def test_the_picture_is_right_with_every_event_dropped(driver, monkeypatch):
    take_up(driver, recording(["S.....", "RR.SS."], ["ESR"]))
    monkeypatch.setattr(driver.view, "show_events", lambda events: None)
    driver.tap("space")
    driver.wait(1.1)
    grid = driver.view.wells[0].grid
    shown = {body.mark for _, body in driver.app.stage.world.each(Body) if body.mark.depth == GEM}
    assert shown == set(grid.gems(("S", "", "E", "", "", "")).values())


def test_the_clock_ticks_for_the_last_ten_seconds(driver, monkeypatch):
    take_up(driver, recording([], ["***"] * 30, "timed", duration=168_000))
    cues = []
    monkeypatch.setattr(driver.app.audio, "play", lambda cue, step=1: cues.append(cue))
    driver.until(lambda: driver.view.match.over, dt=0.05)
    assert (cues.count(Cue.TICK), game(driver).over) == (10, "time")


def test_the_board_is_hidden_while_paused_and_nothing_is_redrawn(playing):
    playing.tap("p")
    playing.settle()
    playing.wait(0.5)
    playing.step(draw=True)
    assert not any(
        0 < body.mark.depth <= PIECE and body.mark.layer is Layer.SOLID
        for _, body in playing.app.stage.world.each(Body)
    )
    playing.step()
    assert not playing.app.stage.changed


def test_losing_focus_with_left_held(playing):
    playing.press("left")
    playing.send("on_deactivate")
    playing.send("on_activate")
    resume(playing)
    playing.wait(0.5)
    assert game(playing).falling.column == 2
    playing.press("left")
    assert game(playing).falling.column == 1


@pytest.mark.parametrize("how", ["stall", "hide"])
def test_thirty_unseen_seconds_cost_no_game_time(playing, how):
    view, time = playing.view, playing.view.match.time
    if how == "stall":
        playing.step(30)
    else:
        playing.send("on_hide")
        playing.wait(30, dt=0.2)
        playing.send("on_show")
    assert (playing.showing, view.match.time) == ("Pause", time)


def test_keys_from_an_input_method_neither_stick_nor_get_bound(playing):
    for symbol in (None, key.user_key(229)):
        playing.send("on_key_press", symbol, 0)
    playing.release("down")
    playing.wait(0.5)
    assert playing.view.attempt.run.inputs == []
    playing.tap("p")
    playing.click("settings")
    playing.tap("left")
    playing.click("keyboard left 0")
    for symbol in (None, key.user_key(229)):
        playing.send("on_key_press", symbol, 0)
    assert playing.view.listening
    assert playing.app.profile.settings.keys == {}


def test_hammering_keys_does_not_skip_the_result(playing):
    for turn in range(80):
        playing.tap("space", "up" if turn % 2 else "down")
        playing.wait(0.2, dt=0.1)
    assert playing.showing == "Results"
    playing.tap("r")
    assert playing.showing == "Play"


def test_restarting_asks_first_and_the_abandoned_game_counts(playing):
    first = playing.view
    playing.tap("space", "r", "enter")
    assert playing.view is first
    playing.tap("r", "down", "enter")
    playing.settle()
    assert (playing.showing, game(playing).placed) == ("Play", 0)
    assert playing.app.profile.archive.summary.best("endless") == 24


def test_after_quitting_the_title_offers_continue_first(playing, launch):
    playing.place(1, 1)
    playing.wait(0.3)
    before = state(playing.view.match)
    driver = launch()
    driver.tap("enter")
    assert state(driver.view.match) == before


def test_every_lock_reaches_the_disk(playing, tmp_path):
    playing.place(6, 0)
    playing.settle()
    assert outcome(gamefile.read(tmp_path / "suspended/endless.json").recording).games[0].placed == 1


def test_a_new_game_asks_before_replacing_a_suspended_one(playing):
    playing.tap("space", "p")
    playing.click("leave", "play", "endless")
    assert playing.view.topic == "ask_replace"
    playing.tap("enter")
    assert game(playing).placed == 1


def test_same_pieces_again_is_unranked(playing):
    setup = playing.view.match.setup
    lose(playing)
    playing.click("same")
    assert playing.view.match.setup == setup
    assert "Unranked" in dict(playing.view.page.texts)
    lose(playing)
    assert (playing.view.rank, len(playing.app.profile.archive.summary.top["endless"])) == (None, 1)


def test_a_hint_asks_once_and_unranks_the_game(playing):
    playing.tap("h", "enter")
    assert playing.view.attempt.ranked
    playing.tap("h", "down", "enter")
    playing.until(lambda: playing.view.live and playing.view.wells[0].hint)
    assert not playing.app.profile.saves.games["endless"].filing.ranked
    playing.tap("space")
    assert playing.view.wells[0].hint is None
    playing.tap("h")
    playing.until(lambda: playing.view.wells[0].hint)


@pytest.mark.parametrize(
    ("keys", "ranked"), [(["enter"], True), (["escape"], True), (["down", "enter"], False)]
)
def test_the_chain_preview_asks_in_a_ranked_game(launch, keys, ranked):
    driver = launch(ghost=Ghost.CHAINS)
    driver.tap("enter", "enter", *keys)
    driver.wait(0.1)
    assert (driver.view.attempt.ranked, driver.view.wells[0].foresight) == (ranked, not ranked)


def test_the_daily_challenge_is_the_same_each_time_and_has_its_own_best(driver):
    driver.click("play", "daily")
    setup = driver.view.match.setup
    lose(driver)
    summary = driver.app.profile.archive.summary
    assert (setup.mode, setup.level, len(summary.daily), summary.top["timed"]) == ("timed", 5, 1, [])
    driver.tap("r")
    assert driver.view.match.setup == setup


def test_random_games_through_the_controls_replay_to_the_same_state(driver, tmp_path):
    """Set GAMES=1000 for the long form."""
    for seed in range(int(os.environ.get("GAMES", 8))):
        chance, held = random.Random(seed), set()
        mode = chance.choice([*SOLO_MODES, ModeName.VERSUS])
        driver.app.go.at_once(mode, chance.randint(1, 15), seed)
        while driver.showing != "Play" or not driver.view.match.over:
            name = chance.choice(["left", "right", "a", "d", "up", "z", "down", "space", "space"])
            driver.release(name) if name in held else driver.press(name)
            held ^= {name}
            driver.step(chance.choice([1 / 240, 1 / 60, 1 / 30, 0.1, chance.uniform(0, 0.1)]))
            if chance.random() < 0.01 and not driver.view.match.over:
                driver.tap("p")
                if chance.random() < 0.5:
                    driver.settle()
                    saved = gamefile.read(tmp_path / f"suspended/{mode}.json")
                    driver.app.go.play(
                        Attempt(saved.recording, Filing.from_meta(saved.meta, saved.recording.setup))
                    )
                else:
                    driver.tap("p")
        driver.settle()
        path = tmp_path / "replays" / f"{mode}-{driver.view.attempt.filing.id}.json"
        assert state(outcome(gamefile.read(path).recording)) == state(driver.view.match)


def test_a_slow_first_frame_is_not_taken_for_a_stall(driver):
    driver.app.go.solo(ModeName.ENDLESS)
    driver.step(0)
    driver.step(2)
    assert driver.showing == "Play"


def test_effects_still_start_when_every_frame_is_busy(driver, monkeypatch):
    stage, started = driver.app.stage, []
    driver.patient = False
    monkeypatch.setattr(stage, "spent", lambda: 1.0)
    stage.errands.extend([lambda: started.append(1), lambda: started.append(2)])
    driver.step()
    assert started == []
    driver.step()
    driver.step()
    assert started == [1, 2]
