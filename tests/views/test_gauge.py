"""A match under the gauge rules, as a player presses, sees and hears it."""

import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import KEYBOARD, Action, Control, DeviceKind
from gem_columns.controls.bindings import DEFAULT_BUTTONS
from gem_columns.controls.keyboard_halves import KeyboardHalf
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.graphics import texture_specs
from gem_columns.graphics.theme import AMBER, CAPTION, GREEN
from gem_columns.rules.gauge_mode import ATTACK_ROWS, MAX_CHARGES
from gem_columns.rules.local_match import with_seat_first
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import GAUGE_COMMANDS, Command, VersusRules
from gem_columns.storage.save_info import SaveInfo
from gem_columns.world.effects.pop_ups import gold_text
from tests.views.frame_reader import Frame
from tests.views.steps import buttons, heard, texts
from tools.gauge_games import full_gauge_game, gauge_setup, spilling_game
from tools.highlights import lead_in, resume_and_replay
from tools.sample_games import first_time_when
from tools.tour import resume_game
from tools.tour.gauge import SOFA


def spends(driver):
    """The seat and command of each attack and defence since the game came onto the screen."""
    inputs = driver.session.recorder.inputs[len(driver.session.start.inputs) :]
    return [
        (each.seat, each.command)
        for each in inputs
        if each.command in GAUGE_COMMANDS and each.seat in driver.session.people
    ]


def pull(pad, trigger):
    for value in (1, 0):
        pad.controller.dispatch_event("on_trigger_motion", pad.controller, trigger, value)


def start_new(driver):
    driver.nav.game_flow.new_game(gauge_setup(), SaveInfo.default_for(gauge_setup()))


# Controls


@pytest.mark.parametrize(
    ("command", "key", "trigger"),
    [(Command.ATTACK, "c", "righttrigger"), (Command.DEFEND, "v", "lefttrigger")],
)
def test_a_key_a_trigger_and_a_click_each_spend_the_gauge(driver, command, key, trigger):
    pad = driver.plug_in()
    for press in (lambda: driver.tap(key), lambda: pull(pad, trigger), lambda: driver.click(command)):
        resume_game(driver, full_gauge_game())
        driver.tap("left")  # a pad hides the buttons
        press()
        press()  # with nothing left to spend
        assert spends(driver) == [(0, command)] and not driver.game.gauge.charges


@pytest.mark.parametrize(("seat", "keys"), [(0, "fg"), (1, "kl")])
def test_each_half_of_a_keyboard_spends_its_own_gauge(driver, seat, keys):
    game = with_seat_first(seat, replace(full_gauge_game(), setup=gauge_setup(None)))
    for key, command in zip(keys, GAUGE_COMMANDS, strict=True):
        driver.nav.game_flow.play(game, SaveInfo.default_for(game.setup), SOFA)
        driver.until_live()
        driver.tap("c", key)
        assert spends(driver) == [(seat, command)]


def test_the_gauge_is_spent_at_once_in_a_chain_but_not_by_a_press_in_the_countdown(driver):
    game = spilling_game().before(lead_in("gauge-spill").duration + 100)
    driver.nav.game_flow.play(game, SaveInfo.default_for(game.setup))
    driver.tap("v")
    driver.until_live()
    assert driver.game.step and not spends(driver)
    driver.press("c")
    assert driver.game.step and driver.game.mode.rows_sent == ATTACK_ROWS[-1]


def test_a_classic_match_has_no_sign_of_attack_or_defend_and_the_trigger_still_redoes(driver):
    resume_game(driver, Recording(replace(gauge_setup(), rules=VersusRules.CLASSIC)))
    driver.tap("c", "v")
    assert not spends(driver) and not {"attack", "defend"} & buttons(driver) and "Defend" not in texts(driver)
    trigger = Control(KEYBOARD._replace(kind=DeviceKind.PAD), "righttrigger")
    assert SeatDevices().route(trigger, driver.app.bindings) == (0, Action.REDO)


def test_attack_is_rebound_from_the_explanation_which_then_shows_the_new_key(driver):
    start_new(driver)
    driver.click("controls", "keyboard attack 0")
    driver.tap("j", "escape")
    assert driver.showing == "GaugeIntro" and "J" in texts(driver) and "C" not in texts(driver)
    resume_game(driver, full_gauge_game())
    driver.tap("j")
    assert spends(driver) == [(0, Command.ATTACK)]


def test_released_settings_keep_their_bindings_and_a_player_with_no_button_is_told(launch, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "folder-2" / "settings.toml", tmp_path)
    driver = launch(fullscreen=False)
    bindings, toasts = driver.app.bindings, driver.app.toasts
    assert bindings[DeviceKind.PAD].controls == {
        **DEFAULT_BUTTONS.controls,
        Action.HINT: ("lefttrigger",),
        Action.DEFEND: (),
    }
    assert [bindings[half].first(Action.CYCLE_BACK) for half in KeyboardHalf] == ["e", "comma"]
    start_new(driver)
    assert "Not set" in texts(driver) and any("Change controls”" in line for line in texts(driver))
    driver.tap("enter", "left")
    assert not toasts.queue  # the keyboard has both
    driver.plug_in().tap("left")
    driver.wait(0.1)
    (notice,) = toasts.queue
    assert all(word in notice.text(driver.app.tr) for word in ("Defend", "Settings", "Controls"))


# The explanation


def test_the_rules_are_explained_until_a_first_match_is_begun_and_later_in_the_help(driver):
    start_new(driver)
    assert driver.showing == "GaugeIntro"
    driver.tap("escape")
    assert driver.showing == "Title"
    start_new(driver)
    driver.tap("enter")
    assert driver.showing == "Play" and driver.session.has_gauges
    driver.profile.flush()
    assert "gauge_explained = true" in (driver.profile.folder.path / "settings.toml").read_text()

    started = []
    driver.nav.gauge_intro(lambda: started.append(True))
    assert started and driver.showing == "Play"

    driver.nav.help()
    driver.tap(*["pagedown"] * 5)
    driver.click("gauge")
    assert driver.showing == "GaugeIntro" and "start" not in buttons(driver)


# Stored games


def test_a_suspended_match_resumes_with_its_gauge_and_its_attack(driver):
    resume_game(driver, full_gauge_game())
    driver.tap("c")
    slot, gauges = driver.session.save_info.slot, [game.mode.meter for game in driver.session.match.games]
    driver.nav.title()
    driver.settle()
    driver.profile.refresh()
    driver.settle()
    driver.nav.game_flow.resume(slot)
    assert "Gauge" in texts(driver) and driver.game.mode.rows_sent == ATTACK_ROWS[-1]
    assert [game.mode.meter for game in driver.session.match.games] == gauges


def test_a_replay_is_taken_over_with_its_gauge(driver):
    driver.nav.replay(full_gauge_game())
    driver.settle()
    driver.view.huds[-1].replay.seek(full_gauge_game().duration)
    driver.settle()
    driver.click("take")
    assert driver.showing == "GaugeIntro"
    driver.tap("enter")
    driver.until_live()
    assert {"FULL", "Defend"} <= texts(driver)
    driver.tap("v")
    assert spends(driver) == [(0, Command.DEFEND)]


# Pictures and sounds


def emblems(driver, name):
    """The places where the swords or the shield stand in their own colour, whatever flies behind them."""
    frame, tint = Frame(driver), AMBER if name == "swords" else GREEN
    frame.pixels = 255.0 * (np.abs(frame.pixels - tint[:3]) < 45).all(axis=2, keepdims=True)
    return frame.find(texture_specs.icon(name, 3 * driver.view.grids[0].cell), 0.6)


def test_a_full_gauge_is_told_by_its_shape_and_word_with_no_colour_or_motion(launch):
    driver = launch((1280, 720), reduced_motion=True)
    resume_game(driver, full_gauge_game())
    for full in (True, False):
        driver.wait(0.1)
        frame = Frame(driver)  # it compares shades of grey
        spikes = frame.pixels[425:437, 577:631].mean(axis=2) > 120
        assert (frame.says("FULL", CAPTION, 0.85), spikes.mean() > 0.3) == (full, full)
        bolts = (frame.find(texture_specs.icon("bolt", size), 0.9) for size in (28, 22, 16))
        assert any(bolts) == full
        driver.tap("v")


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize(
    ("key", "emblem", "other", "heading", "cue"),
    [("c", "swords", "shield", (1, 0), SoundCue.STRIKE), ("v", "shield", "swords", (0, 1), SoundCue.SHIELD)],
)
def test_attack_and_defence_each_have_a_motion_and_a_sound(launch, calm, key, emblem, other, heading, cue):
    driver = launch((800, 500), reduced_motion=calm)
    resume_game(driver, full_gauge_game())
    driver.tap(key)
    driver.wait(0.2)
    (before,) = emblems(driver, emblem)
    driver.wait(0.15)
    (after,) = emblems(driver, emblem)
    moved = np.subtract(after, before)
    assert tuple(np.sign(moved) * (np.abs(moved) > 8)) == ((0, 0) if calm else heading)
    assert not emblems(driver, other)
    assert {SoundCue.STRIKE, SoundCue.SHIELD} & set(heard(driver)) == {cue}


def test_the_last_charge_and_a_wasted_clear_are_told_apart(launch):
    driver, game = launch((1280, 720), reduced_motion=True), spilling_game()
    filled = first_time_when(game, lambda each: each.gauge.charges == MAX_CHARGES)
    for start, wasted in ((game.before(filled - 300), False), (lead_in("gauge-spill"), True)):
        resume_and_replay(driver, start, game)
        driver.speaker.heard = []
        driver.wait(0.7)
        word = gold_text(driver.view.grids[0], "Wasted", 0.6, max_width=2)
        assert bool(Frame(driver).find(word)) == wasted == (SoundCue.SPILL in heard(driver))
        assert ((SoundCue.CHARGE, 3) in driver.speaker.heard) != wasted
