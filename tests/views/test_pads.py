"""What the screens show of each family of gamepad, and how pads get their seats back."""

import pytest

from gem_columns.controls.pad_families import SYMBOLS
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.graphics import fonts, texture_specs
from gem_columns.rules.setup import ModeName
from gem_columns.storage.settings import Language
from tests.views.layout_faults import faults
from tests.views.steps import choose_by_pad, texts
from tools.fake_pad import FakePad

SWITCH, PS4, JOY_CON = "Nintendo Switch Pro Controller", "PS4 Controller", "Joy-Con (L)"
needs_hangul = pytest.mark.skipif(not fonts.has_korean(), reason="no Korean font is installed")


def symbols(driver):
    page = driver.view.page
    names = {texture_specs.icon(name, page.px(17)): name for name in SYMBOLS}
    return [names[sprite.texture] for sprite in page.sprites if sprite.texture in names]


def footer(driver):
    page = driver.view.page
    return " ".join(text for text, box in page.texts if box.y == pytest.approx(page.footer_y))


@pytest.mark.parametrize(
    ("model", "words", "pictures"),
    [
        ("Fake pad", "A Select LB RB Turn the page B Back", []),
        (SWITCH, "B Select L R Turn the page A Back", []),
        (PS4, "Select L1 R1 Turn the page Back", ["cross", "circle"]),
        (JOY_CON, "Select SL SR Turn the page Back", ["south", "east"]),
    ],
)
def test_a_menu_names_the_buttons_as_the_pad_in_use_does(driver, model, words, pictures):
    pad = driver.plug_in(FakePad(model=model))
    driver.plug_in(FakePad(model=PS4))
    choose_by_pad(driver, pad, "settings")
    assert (footer(driver), symbols(driver)) == (words, pictures)


@pytest.mark.parametrize("buttons", [{}, {"restart": ["lefttrigger"]}])
def test_a_puzzle_lists_restart_for_a_pad_only_if_a_button_does_it(driver, buttons):
    driver.app.change(buttons=buttons)
    driver.nav.puzzle(builtin_puzzles.chapters()["lines"][0])
    driver.tap("left")
    restart = driver.app.tr("action.restart")
    assert restart in texts(driver)
    pad = driver.plug_in()
    pad.tap("right")
    driver.step()
    assert (restart in texts(driver)) == bool(buttons)
    pad.tap("start")
    driver.step()
    assert driver.showing == "Pause"
    assert restart in texts(driver)


def test_the_table_of_controls_follows_a_pad_that_is_plugged_in_but_keys_keep_their_letters(driver):
    driver.click("settings", "tab controls")
    assert "LB" in texts(driver)
    driver.plug_in(FakePad(model=PS4))
    assert sorted(symbols(driver)) == ["circle", "cross", "square", "triangle"]
    assert {"A", "X", "Y", "L1", "Share", driver.app.tr("settings.fixed", start="Options")} <= texts(driver)


@pytest.mark.parametrize("language", [Language.EN, pytest.param(Language.KO, marks=needs_hangul)])
def test_no_screen_shows_an_xbox_label_for_a_playstation_pad_or_runs_out_of_room(launch, language):
    driver = launch(size := (800, 600), language=language)
    pad, nav = driver.plug_in(FakePad(model=PS4)), driver.nav
    pad.tap("leftshoulder")
    routes = [nav.help, nav.editor, nav.lesson, nav.practice, nav.lobby, nav.invitation_entry]
    for route in [*routes, lambda: nav.game_flow.solo(ModeName.ENDLESS)]:
        route()
        driver.settle()
        cut_short = {text for text in texts(driver) if text.endswith("…") and text[0] in "OS"}
        wrong = texts(driver) & {"LB", "RB", "RT"} | cut_short
        assert (driver.showing, wrong, list(faults(driver.view.page, size))) == (driver.showing, set(), [])
        assert "cross" in symbols(driver) or driver.showing == "Lesson"  # which begins with arrows alone


# Seats


def match(driver, first, second):
    driver.checks_pages = True
    choose_by_pad(driver, driver.plug_in(first), "play", "versus")
    driver.plug_in(second).tap("x")
    first.tap("a")
    driver.until_live()
    return first, second


def resume_after(driver, *, unplugged, plugged_in):
    for pad in unplugged:
        driver.window.pads.unplug(pad.controller)
    for pad in plugged_in:
        driver.plug_in(pad)
    driver.tap("enter")
    driver.wait(0.6)


def asked(driver):
    return next(text.split(",")[0] for text, _ in driver.view.page.texts if "press a button" in text)


def columns_after_a_move(driver, first, second):
    driver.until_live()
    first.tap("left")
    second.tap("right")
    return [game.falling.column for game in driver.session.match.games]


def test_each_seat_has_its_own_pads_labels(driver):
    match(driver, FakePad(model=SWITCH), FakePad(model=PS4))
    assert ({"B", "X"} <= texts(driver), symbols(driver)) == (True, ["cross", "triangle"])


@pytest.mark.parametrize("order", [1, -1], ids=["in order", "swapped"])
def test_two_pads_alike_that_come_back_are_each_asked_for_a_press(driver, order):
    first, second = match(driver, FakePad(), FakePad())
    resume_after(driver, unplugged=[first, second], plugged_in=[first, second][::order])
    second.tap("down")
    assert asked(driver) == "Whiskers"
    first.tap("b", "x")  # B is an answer here, and a second press cannot take both seats
    assert asked(driver) == "Zigzag"
    second.tap("y")
    assert driver.app.held == []
    assert columns_after_a_move(driver, first, second) == [2, 4]
    assert [entry.command for entry in driver.session.recorder.inputs] == ["left", "right"]


def test_a_second_press_of_resume_takes_no_seat(driver):
    first, second = match(driver, FakePad(), FakePad())
    for change in (driver.window.pads.unplug, driver.window.pads.plug_in):
        change(second.controller)
        change(first.controller)
    second.tap("start")
    driver.wait(0.2)
    second.tap("start")
    assert asked(driver) == "Whiskers"


def test_pads_that_can_be_told_apart_are_not_asked(driver):
    first, second = match(driver, FakePad("one"), FakePad("two"))
    resume_after(driver, unplugged=[first, second], plugged_in=[second, first])
    assert columns_after_a_move(driver, first, second) == [2, 4]


def test_a_spare_that_was_plugged_in_all_along_can_take_the_seat(driver):
    spare = driver.plug_in()
    first, second = match(driver, FakePad(), FakePad())
    resume_after(driver, unplugged=[second], plugged_in=[])
    assert asked(driver) == "Zigzag"
    spare.tap("a")
    assert columns_after_a_move(driver, first, spare) == [2, 4]


def test_the_other_player_can_go_back_to_the_pause_menu_and_losing_their_pad_asks_them_too(driver):
    first, second = match(driver, FakePad(), FakePad())
    resume_after(driver, unplugged=[second], plugged_in=[])
    first.tap("b")
    assert driver.showing == "Pause"
    resume_after(driver, unplugged=[], plugged_in=[])
    driver.window.pads.unplug(first.controller)
    assert asked(driver) == "Whiskers"


def test_pads_that_were_swapped_before_the_lobby_are_not_asked(driver):
    pads = [FakePad(), FakePad()]
    for change in (driver.window.pads.plug_in, driver.window.pads.unplug):
        for pad in pads:
            change(pad.controller)
    assert columns_after_a_move(driver, *match(driver, *reversed(pads))) == [2, 4]
