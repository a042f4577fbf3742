"""Where a notice goes, and how it waits for a press. The tour checks its place on every screen."""

import numpy as np
import pytest

from gem_columns.ui.pixel_boxes import well_box
from tests.views.access_checks import covers
from tests.views.steps import texts
from tools.switch_user import SwitchUser


def announce(driver, seconds=1):
    driver.app.toasts.enqueue("achieved", "Necklace")
    driver.wait(seconds, 0.1)
    return driver.app.toasts


def hidden_words(driver):
    page = driver.view.page
    return [text for text, box in page.texts if covers(driver.app.toasts.area, page, box)]


def test_the_finales_only_button_looks_the_same_under_an_achievement(launch):
    driver = launch(reduced_motion=True, high_contrast=True)
    driver.nav.finale()
    driver.wait(0.5, 0.1)
    page, before = driver.view.page, np.asarray(driver.picture())
    (box,) = (item.box for item in page.items)
    (left, top), (right, bottom) = page.to_pixels(*box[:2]), page.to_pixels(box.right, box.bottom)
    area = announce(driver, 0.3).area
    changed = (np.asarray(driver.picture()) != before).any(axis=2)
    assert changed[round(area.top) : round(area.bottom), round(area.left) : round(area.right)].mean() > 0.5
    assert not changed[round(top) : round(bottom), round(left) : round(right)].any()
    assert hidden_words(driver) == []


def test_a_notice_takes_the_place_of_the_hints_and_moves_off_the_next_pages_buttons(driver):
    toasts = announce(driver)
    at_title = toasts.area
    assert (hidden_words(driver), "Select" in texts(driver)) == ([], False)
    driver.nav.game_flow.solo("endless")
    driver.step()
    page = driver.view.page
    assert any(covers(at_title, page, item.box) for item in page.items)
    assert not any(covers(toasts.area, page, item.box) for item in page.items)
    well = well_box(driver.view.grids[0])
    assert toasts.area.right <= well.left or toasts.area.left >= well.right or toasts.area.top >= well.bottom
    driver.nav.title()
    driver.wait(6, 0.1)
    assert (list(toasts.queue), "Select" in texts(driver)) == ([], True)


def test_a_notice_follows_the_text_size(driver):
    small = announce(driver).area
    driver.app.change(text_size=150)
    driver.step()
    assert driver.app.toasts.area.width / small.width == pytest.approx(1.45, abs=0.1)


@pytest.mark.parametrize("device", ["key", "pad", "click", "switch"])
def test_a_notice_waits_for_a_press_which_does_nothing_else(launch, device):
    driver = launch(notices_wait=True, one_switch=device == "switch")
    press = {
        "key": lambda: driver.tap("enter"),
        "pad": lambda: driver.plug_in().tap("a"),
        "click": lambda: driver.click("play"),
        "switch": SwitchUser(driver).press,
    }[device]
    toasts = announce(driver, 10)
    assert len(toasts.queue) == 1
    press()
    assert (driver.showing, len(toasts.queue)) == ("Title", 0)
    press()
    assert driver.showing != "Title"


def test_a_press_just_as_a_notice_appears_is_for_the_page(launch):
    driver = launch(notices_wait=True)
    toasts = announce(driver, 0.2)
    driver.tap("enter")
    assert (driver.showing != "Title", len(toasts.queue)) == (True, 1)


def test_the_key_that_dismisses_a_notice_is_not_typed(launch):
    driver = launch(notices_wait=True)
    driver.nav.name_entry()
    announce(driver)
    for letter in "ab":
        driver.press(letter)
        driver.send("on_text", letter)
    assert driver.view.name == "b"


def test_in_play_a_notice_steals_no_move_and_waits_on_the_next_menu(playing):
    playing.app.change(notices_wait=True)
    toasts = announce(playing)
    playing.tap("left")
    assert (playing.game.falling.column, len(toasts.queue)) == (2, 1)
    playing.wait(6, 0.1)
    assert not toasts.queue
    playing.tap("escape")
    playing.wait(8, 0.1)
    assert (playing.showing, toasts.queue[0].key) == ("Pause", "achieved")
    playing.tap("enter")
    assert (playing.showing, len(toasts.queue)) == ("Pause", 0)
