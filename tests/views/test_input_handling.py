"""The controls at the edges of play: countdowns, pauses, modifiers and the mouse."""

import pytest
from pyglet.window import key, mouse

from gem_columns.rules.setup import ModeName
from gem_columns.storage.settings import MouseMode
from tests.helpers import recording
from tests.views.frame_reader import Frame
from tools.tour import resume_game


def commands(driver):
    return [str(entry.command) for entry in driver.session.recorder.inputs]


@pytest.mark.parametrize("pressed", ["in the countdown", "in the pause"])
def test_a_direction_held_through_a_countdown_slides_from_the_first_instant(playing, pressed):
    playing.tap("p")
    if pressed == "in the pause":
        playing.press("right")
    playing.tap("p")
    now = playing.session.match.time
    if pressed == "in the countdown":
        playing.press("right")
    playing.wait(1.4)
    assert [entry.time - now for entry in playing.session.recorder.inputs] == [0, 50, 100]


def test_a_direction_that_was_let_go_in_the_pause_does_nothing(playing):
    playing.press("right")
    playing.tap("p")
    playing.release("right")
    playing.tap("p", "left")
    playing.wait(1.5)
    assert commands(playing) == ["right"]


def looks(driver, pauses):
    """For each of so many pauses, whether the countdown after it shows the board and the preview."""
    seen = []
    for _ in range(pauses):
        driver.tap("p", "p")
        driver.wait(0.2)
        seen.append(bool(Frame(driver).gems_between(0, 640, driver.view.grids[0].cell)))
    return seen


def test_pausing_over_and_over_shows_the_board_no_more_even_after_a_restart(launch):
    driver = launch()
    resume_game(driver, recording(["RS.TAD"], ["***"] * 5))
    assert looks(driver, 3) == [True, True, False]
    driver = launch()
    driver.tap("enter")
    driver.wait(0.2)
    assert Frame(driver).well() == []
    driver.until_live()
    driver.step()
    assert Frame(driver).well(rows=1) == ["RS*TAD"]  # with the ghost
    driver.session.recorder.play(31_000, {})
    assert looks(driver, 2) == [True, False]


def test_an_unranked_game_may_be_paused_at_will(driver):
    resume_game(driver, recording(["RSETAD"]), ranked=False)
    assert looks(driver, 4) == [True] * 4


@pytest.mark.parametrize("carries", [True, False])
def test_whether_a_held_soft_drop_goes_on_into_the_next_piece(launch, carries):
    driver = launch(soft_drop_carries=carries)
    resume_game(driver, recording())
    driver.press("down")
    driver.until(lambda: driver.game.placed and driver.game.falling)
    assert driver.game.soft == carries
    driver.release("down")
    driver.press("down")
    assert driver.game.soft


def test_alt_as_a_game_control_does_not_turn_enter_into_fullscreen(launch):
    driver = launch(keys={"soft_drop": "lalt", "hard_drop": "enter"})
    resume_game(driver, recording())
    driver.press("lalt")
    driver.press("enter", key.MOD_ALT)
    driver.release("enter")
    assert (commands(driver), driver.app.settings.fullscreen) == (["soft_on", "drop"], False)


def test_any_key_can_be_bound_shows_its_own_label_and_lasts(launch):
    driver = launch()
    driver.click("settings")
    driver.tap("left")
    for slot, letter in enumerate("é²ß"):
        driver.click(f"keyboard cycle {slot}")
        driver.send("on_key_press", ord(letter), 0)
    assert set("É²ß") <= dict(driver.view.page.texts).keys()
    assert launch().app.bindings["keyboard"].controls["cycle"] == tuple("é²ß")


def test_only_unplugging_the_pad_in_use_pauses(playing):
    used, spare = playing.plug_in(), playing.plug_in()
    used.tap("left")
    playing.window.pads.unplug(spare.controller)
    assert playing.showing == "Play"
    playing.window.pads.unplug(used.controller)
    assert playing.showing == "Pause"


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        (
            MouseMode.FOLLOW,
            ["right", "right", "cycle", "cycle", "cycle_back", "drop", "right", "right", "left"],
        ),
        (MouseMode.GESTURES, ["cycle", "left"]),
    ],
)
def test_a_real_mouse_points_turns_and_clicks_only_if_asked_to(launch, setting, expected):
    driver = launch(mouse=setting)
    driver.nav.game_flow.solo(ModeName.ENDLESS)
    driver.until_live()
    x, y = driver.view.grids[0].point(5, 6)
    driver.send("on_mouse_motion", x, 480 - y, 30, 0)
    driver.send("on_mouse_press", x, 480 - y, mouse.RIGHT, 0)
    for notch in (-0.5, -0.5, 1):
        driver.send("on_mouse_scroll", x, 480 - y, 0, notch)
    driver.pointer("press", x, y)
    driver.pointer("release", x, y)
    driver.wait(0.7)  # the next piece goes to the pointer too, until a key takes over
    driver.tap("left")
    driver.wait(0.2)
    assert commands(driver) == expected
