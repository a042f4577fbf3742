import os
import random
import time
from datetime import date

import pytest
from pyglet.window import key

from gem_columns.features.daily.challenges import WEEK
from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import SOLO_MODES, ModeName
from gem_columns.storage import gamefile
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.settings import GhostMode
from tests.helpers import recording, state
from tests.views.steps import lose, resume, texts
from tools.tour import resume_game


def test_after_the_lesson_two_presses_of_enter_and_a_short_countdown_start_an_endless_game(driver):
    driver.app.history.mark_solved("lesson")
    driver.settle()
    driver.tap("enter", "enter")
    driver.wait(2)
    assert (driver.session.match.setup.mode, driver.session.match.time) == (ModeName.ENDLESS, 0)
    driver.wait(1)
    assert driver.session.match.time > 0


@pytest.mark.parametrize(
    ("name", "column", "piece"),
    [("left", 2, "RSE"), ("a", 2, "RSE"), ("right", 4, "RSE"), ("d", 4, "RSE"), ("z", 3, "SER")]
    + [(name, 3, "ERS") for name in ("up", "w", "x")],
)
def test_the_default_keys(driver, name, column, piece):
    resume_game(driver, recording([], ["RSE"]))
    driver.press(name, key.MOD_CAPSLOCK)
    assert driver.game.falling[:2] == (piece, column)


def test_the_start_level_and_the_best_score_are_remembered(launch):
    driver = launch()
    driver.tap("down", "down", "right", "right", "up", "enter", "enter")
    lose(driver)
    score = driver.session.recorder.match.games[0].score
    assert driver.view.standing.rank == 1
    profile = launch().profile
    assert (profile.settings.start_level, profile.history.summary.best("endless")) == (3, score)


def test_title_to_play_and_back_leaves_no_entity_behind(launch):
    driver = launch(reduced_motion=True)
    driver.tap("down", "enter", "enter")
    lose(driver)
    counts = []
    for _ in range(2):
        driver.tap("escape")
        driver.settle()
        counts.append(len(driver.app.scene.world))
        assert sum(map(len, driver.app.scene.renderer.layers.values())) == counts[-1]
        driver.tap("enter", "enter")
        lose(driver)
    assert counts[0] == counts[1]


def test_losing_focus_with_left_held(playing):
    playing.press("left")
    playing.send("on_deactivate")
    playing.send("on_activate")
    resume(playing)
    playing.wait(0.5)
    assert playing.game.falling.column == 2
    playing.press("left")
    assert playing.game.falling.column == 1


@pytest.mark.parametrize("how", ["stall", "hide"])
def test_thirty_unseen_seconds_cost_no_game_time(playing, how):
    session, before = playing.session, playing.session.match.time
    if how == "stall":
        playing.step(30)
    else:
        playing.send("on_hide")
        playing.wait(30, dt=0.2)
        playing.send("on_show")
    assert (playing.showing, session.match.time) == ("Pause", before)


def test_waking_from_sleep_pauses_the_game(playing, monkeypatch):
    later = time.time() + 3600
    monkeypatch.setattr("time.time", lambda: later)
    playing.step()
    assert playing.showing == "Pause"


def test_keys_from_an_input_method_neither_stick_nor_get_bound(playing):
    for symbol in (None, key.user_key(229)):
        playing.send("on_key_press", symbol, 0)
    playing.release("down")
    playing.wait(0.5)
    assert playing.session.recorder.inputs == []
    playing.tap("p")
    playing.click("settings")
    playing.tap("left")
    playing.click("keyboard left 0")
    for symbol in (None, key.user_key(229)):
        playing.send("on_key_press", symbol, 0)
    assert playing.view.rebinding.listening
    assert playing.profile.settings.keys == {}


def test_hammering_keys_does_not_skip_the_result(playing):
    while playing.showing == "Play":
        playing.tap("space")
        playing.wait(0.2, dt=0.1)
    for turn in range(7):
        playing.tap("space", "up" if turn % 2 else "down")
        playing.wait(0.2, dt=0.1)
    assert playing.showing == "GameOver"
    playing.tap("r")
    assert playing.showing == "Play"


@pytest.mark.parametrize("every", [0.1, 0.4])
def test_a_button_pressed_over_and_over_gets_through_the_result_in_the_end(playing, every):
    pad = playing.plug_in()
    playing.session.recorder.play(600_000, {})
    playing.until(lambda: playing.showing == "GameOver", dt=0.1)
    presses = 0
    while playing.showing == "GameOver" and presses < 50:
        playing.wait(every, dt=0.1)
        pad.tap("a")
        presses += 1
    assert 1.9 <= presses * every <= 2.5


def test_restarting_asks_first_and_the_abandoned_game_counts(playing):
    first = playing.view
    playing.tap("space", "r", "enter")
    assert playing.view is first
    playing.tap("r", "down", "enter")
    playing.settle()
    assert (playing.showing, playing.game.placed) == ("Play", 0)
    assert playing.profile.history.summary.best("endless") == 24


def test_after_quitting_the_title_offers_continue_first(playing, launch):
    playing.place(1, 1)
    playing.wait(0.3)
    before = state(playing.session.match)
    driver = launch()
    driver.tap("enter")
    assert state(driver.session.match) == before


def test_every_lock_reaches_the_disk(playing, tmp_path):
    playing.place(6, 0)
    playing.settle()
    assert final_state(gamefile.read(tmp_path / "suspended/endless.json").recording).games[0].placed == 1


def test_a_new_game_asks_before_replacing_a_suspended_one(playing):
    playing.tap("space", "p")
    playing.click("leave", "play", "endless")
    assert playing.view.topic == "ask_replace"
    playing.tap("enter")
    assert playing.game.placed == 1


def test_a_game_can_be_raced_from_its_replay_and_a_race_left_untouched_is_no_record(playing):
    setup = playing.session.match.setup
    lose(playing)
    playing.click("replay", "race")
    assert (playing.session.match.setup, len(playing.session.match.games)) == (setup, 2)
    assert playing.session.save_info is None
    playing.tap("escape")
    playing.click("leave", "back")
    playing.settle()
    assert (playing.showing, playing.profile.history.summary.totals.games) == ("GameOver", 1)


@pytest.mark.parametrize("how", ["lost", "left", "exit", "exit while paused"])
def test_a_race_is_kept_as_one_unranked_replay_however_it_ends(driver, launch, how):
    driver.nav.race(recording(moves=[[1, 0], [6, 0]]))
    driver.place(5, 1)
    driver.tap("escape", "enter")
    driver.place(2, 0)
    session = driver.session
    while how == "lost" and not session.over:
        driver.tap("space")
        driver.wait(0.3, dt=0.1)
    if how in ("left", "exit while paused"):
        driver.tap("escape")
    if how == "left":
        driver.click("leave")
    profile = launch().profile
    [result] = profile.history.summary.replays
    kept = final_state(gamefile.read(profile.history.replay_path(result)).recording).games[0]
    assert (kept.board, kept.placed) == (session.game.board, session.game.placed)
    assert (result.ranked, result.finished, profile.saves.games) == (False, how == "lost", {})


def test_the_restart_key_twice_restarts_and_once_is_enough_after_a_loss(playing):
    first = playing.session
    playing.tap("space", "r", "r")
    second = playing.session
    playing.until_live()
    while not second.over:
        playing.tap("space")
        playing.wait(0.1, dt=0.1)
    playing.tap("r")
    playing.settle()
    assert len({first, second, playing.session}) == 3
    assert playing.profile.history.summary.totals.games == 2


def test_the_best_of_a_game_just_given_up_is_the_next_ones_to_beat(playing):
    playing.tap("space")
    score = playing.game.score
    playing.tap("r", "r")
    playing.settle()
    assert playing.game.score == 0 < score
    assert str(score) in dict(playing.view.page.texts)


def test_a_hint_asks_once_and_unranks_the_game(playing):
    playing.tap("h", "enter")
    assert playing.session.ranked
    playing.tap("h", "down", "enter")
    playing.until_live()
    playing.settle()
    assert playing.session.hint
    assert not playing.profile.saves.games["endless"].save_info.ranked
    playing.tap("space")
    assert playing.session.hint is None
    playing.tap("h")
    playing.wait(0.2)
    playing.settle()
    assert playing.session.hint


@pytest.mark.parametrize("ghost", [GhostMode.ON, GhostMode.CHAINS])
def test_the_chain_preview_costs_a_game_its_rank(launch, ghost):
    driver = launch(ghost=ghost)
    driver.tap("down", "enter", "enter")
    assert (
        driver.session.chain_preview
        == ("Unranked" in dict(driver.view.page.texts))
        == (ghost is GhostMode.CHAINS)
    )
    assert driver.session.ranked == (ghost is GhostMode.ON)


@pytest.mark.parametrize("answer", ["no", "yes"])
def test_a_game_that_is_under_way_asks_before_the_chain_preview_takes_its_rank(launch, playing, answer):
    playing.tap("space")
    playing.wait(0.5)
    driver = launch(ghost=GhostMode.CHAINS)
    driver.click("continue")
    driver.wait(0.6)
    assert "Show chains?" in texts(driver)
    driver.click(answer)
    driver.until_live()
    assert (driver.session.ranked, driver.session.chain_preview) == (answer == "no", answer == "yes")


def test_a_game_given_up_before_any_move_is_no_record(driver):
    driver.click("play", "daily", "play")
    for moves, recorded in ((), 0), (("left",), 1):
        driver.until_live()
        driver.tap(*moves, "r", "r")
        driver.settle()
        assert len(driver.profile.history.summary.daily) == recorded


@pytest.mark.parametrize("calm", [False, True])
def test_the_next_game_is_ranked_as_the_first_was(launch, calm):
    driver = launch(calm=calm)
    driver.click("play", "endless")
    first = driver.session
    driver.tap("r", "r")
    assert driver.session is not first
    assert (driver.session.match.setup.calm, driver.session.ranked) == (calm, not calm)


def test_the_daily_challenge_is_the_same_each_time_and_has_its_own_best(driver):
    driver.click("play", "daily", "play")
    setup = driver.session.match.setup
    lose(driver)
    summary = driver.profile.history.summary
    assert setup == WEEK[date.today().weekday()].setup(date.today())
    assert (len(summary.daily), summary.top["timed"]) == (1, [])
    driver.tap("r")
    assert driver.session.match.setup == setup


def test_random_games_through_the_controls_replay_to_the_same_state(driver, tmp_path):
    """Set GAMES=1000 for the long form."""
    for seed in range(int(os.environ.get("GAMES", 8))):
        chance, held = random.Random(seed), set()
        mode = chance.choice([*SOLO_MODES, ModeName.VERSUS])
        driver.nav.game_flow.start_from_command_line(mode, chance.randint(1, 15), seed)
        while driver.showing != "Play" or not driver.session.match.over:
            name = chance.choice(["left", "right", "a", "d", "up", "z", "down", "space", "space"])
            driver.release(name) if name in held else driver.press(name)
            held ^= {name}
            driver.step(chance.choice([1 / 240, 1 / 60, 1 / 30, 0.1, chance.uniform(0, 0.1)]))
            if chance.random() < 0.01 and not driver.session.match.over:
                driver.tap("p")
                if chance.random() < 0.5:
                    driver.settle()
                    saved = gamefile.read(tmp_path / f"suspended/{mode}.json")
                    driver.nav.game_flow.play(
                        saved.recording, SaveInfo.from_meta(saved.meta, saved.recording.setup)
                    )
                else:
                    driver.tap("p")
        driver.settle()
        path = tmp_path / "replays" / f"{mode}-{driver.session.save_info.id}.json"
        assert state(final_state(gamefile.read(path).recording)) == state(driver.session.match)


def test_a_slow_first_frame_is_not_taken_for_a_stall(driver):
    driver.nav.game_flow.solo(ModeName.ENDLESS)
    driver.step(0)
    driver.step(2)
    assert driver.showing == "Play"
