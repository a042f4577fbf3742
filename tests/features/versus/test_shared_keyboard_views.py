"""Rebinding the halves of a keyboard, on the screen and in the file, and playing with them."""

from pyglet.window import key

from gem_columns.controls.actions import KEYBOARD
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, SeatSetup, Setup
from gem_columns.storage.save_info import SaveInfo
from tests.views.steps import texts


def sit_down(driver):
    setup = Setup(ModeName.VERSUS, seats=(SeatSetup(), SeatSetup()))
    driver.nav.game_flow.play(
        Recording(setup), SaveInfo.default_for(setup), SeatDevices((KEYBOARD, KEYBOARD))
    )
    driver.until_live()
    return driver.session.match.games


def open_halves(driver):
    driver.nav.settings()
    driver.tap("left")
    driver.click("sharing")


def test_both_halves_are_rebound_on_the_screen_and_last_until_reset(launch):
    driver = launch()
    driver.app.change(keys={"left": "k"})
    open_halves(driver)
    for slot, name in (("left_keys left 0", "j"), ("right_keys right 0", "d")):
        driver.click(slot)
        driver.tap(name)
    driver = launch()
    games = sit_down(driver)
    assert {"J", "D"} <= texts(driver)
    driver.tap("j", "j", "a", "d", "d", "right")
    assert [game.falling.column for game in games] == [2, 5]
    open_halves(driver)
    driver.click("reset", "yes")
    settings = launch().app.settings
    assert (settings.left_keys, settings.right_keys, settings.keys) == ({}, {}, {"left": "k"})


def test_a_key_given_to_both_in_the_file_goes_to_one_and_the_line_is_named(launch, tmp_path):
    lines = ["[Left Keys]", "Hard drop: G", "[right-keys]", "hard_drop = g", "left = [j, k]", "music = 5"]
    (tmp_path / "settings.toml").write_text("\n".join(lines))
    driver = launch()
    assert [notice[:3] for notice in driver.app.toasts.queue] == [("bad_setting", "right_keys.hard_drop", 4)]
    games = sit_down(driver)
    driver.tap("g", "k")
    assert [game.placed for game in games] == [1, 0]
    assert (games[1].falling.column, driver.app.settings.music) == (2, 5)


def test_one_players_alt_and_the_others_enter_do_not_switch_to_fullscreen(launch):
    driver = launch(left_keys={"soft_drop": "lalt"})
    games = sit_down(driver)
    driver.press("lalt")
    driver.press("enter", key.MOD_ALT)
    driver.release("enter")
    assert (games[0].soft, games[1].placed, driver.app.settings.fullscreen) == (True, 1, False)
