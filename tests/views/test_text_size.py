"""Enlarged text is larger on the screen, and a page that has outgrown the window scrolls."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gem_columns.graphics import fonts
from gem_columns.graphics.row_stretch import RowNeed, RowStretch
from gem_columns.graphics.theme import BODY
from gem_columns.graphics.word_wrap import wrap_words
from gem_columns.storage.settings import Language
from gem_columns.ui.scrolling import SCROLL_DOWN, SCROLL_UP
from tests.views.frame_reader import Frame
from tests.views.layout_faults import large_text_faults

SIZE = 800, 600


@pytest.fixture
def long_page(launch):
    """The help on the modes, which at 150% has far more text than fits between its two buttons."""
    driver = launch(SIZE, text_size=150)
    driver.nav.help()
    driver.view.topic = "more"
    driver.wait(0.5)
    assert driver.view.page.scroll_limit > 100
    return driver


def in_view(page, box):
    return page.to_pixels(0, box.top)[1] >= 0 and page.to_pixels(0, box.bottom)[1] <= SIZE[1]


def lines_in_view(driver):
    page = driver.view.page
    return {text for text, box in page.texts if in_view(page, box)}


@pytest.mark.parametrize("percent", [100, 130, 150])
def test_the_frame_shows_text_at_the_chosen_size(launch, percent):
    driver = launch(SIZE, text_size=percent)
    driver.nav.help()
    driver.wait(0.5)
    frame = Frame(driver)
    sizes = [
        size
        for size in (100, 130, 150)
        if frame.says("Move left", BODY._replace(size=BODY.size * size / 100))
    ]
    assert sizes == [percent]


def test_a_page_that_fits_does_not_scroll(launch):
    driver = launch(SIZE, text_size=150)
    driver.nav.ask("ask_rush", {"timed": None, "cancel": None})
    driver.step()
    assert lines_in_view(driver) == {text for text, _ in driver.view.page.texts}
    assert SCROLL_DOWN not in {item.name for item in driver.view.page.items}


@pytest.mark.parametrize("way", ["key", "wheel", "bar"])
def test_every_line_of_a_long_page_can_be_read(long_page, way):
    driver, seen = long_page, lines_in_view(long_page)
    everything = {text for text, _ in driver.view.page.texts}
    assert seen < everything
    for _ in range(8):
        if way == "key":
            driver.tap("down")
        elif way == "wheel":
            driver.send("on_mouse_scroll", 400, 300, 0, -1)
            driver.wait(0.2)
        else:
            driver.click(SCROLL_DOWN)
        seen |= lines_in_view(driver) & everything
    assert everything - seen <= {"Enter", "Esc", "Select"}  # the pointer has no use for the key hints


def test_the_frame_shows_a_scrolled_page_and_the_pointer_presses_what_it_shows(long_page):
    driver = long_page
    before = Frame(driver)
    driver.click(*[SCROLL_DOWN] * 3)
    page, after = driver.view.page, Frame(driver)
    moved = round(page.scroll_limit * page.unit)
    assert abs(after.pixels[20:120, 100:700] - before.pixels[20 + moved : 120 + moved, 100:700]).mean() < 6
    assert abs(after.pixels[20:120, 100:700] - before.pixels[20:120, 100:700]).mean() > 12
    driver.click(SCROLL_UP, SCROLL_DOWN)
    assert 0 < driver.locate("back")[1] < SIZE[1]
    driver.click("back")
    assert driver.showing == "Title"


def test_the_window_follows_the_focus(launch):
    driver = launch(SIZE, text_size=150)
    driver.nav.school()
    driver.step()
    visited = set()
    for key in ["down"] * 9 + ["up"] * 9:
        focus = driver.view.menu.focus
        driver.tap(key)
        page = driver.view.page
        assert page.focus == focus or in_view(page, page.focused().box)
        visited.add(page.focus)
    assert {"next", "back"} <= visited


@pytest.mark.parametrize("language", [Language.EN, Language.KO])
def test_the_explanation_of_every_setting_fits_its_bubble(launch, language):
    if language is Language.KO and not fonts.has_korean():
        pytest.skip("no Korean font is installed")
    driver = launch(SIZE, language=language)
    for tab in ("general", "picture", "accessibility", "handling"):
        driver.nav.settings(tab)
        driver.step()
        for name in [item.name for item in driver.view.page.items if item.focusable]:
            driver.view.menu.focus = name
            assert large_text_faults(driver) == [], name


def test_turning_a_page_goes_back_to_its_top(long_page):
    long_page.click(SCROLL_DOWN)
    long_page.tap("pagedown")
    assert (long_page.view.topic, long_page.view.page.scrolled) == ("yet_more", 0)


def test_a_word_too_long_for_any_line_is_split_only_on_request():
    assert wrap_words("an abcdefghij z", len, 4) == ["an", "abcdefghij", "z"]
    assert wrap_words("an abcdefghij z", len, 4, split_words=True) == ["an", "abcd", "efgh", "ij z"]


needs = st.builds(
    lambda top, height, needed: RowNeed(top, top + height, needed),
    st.integers(0, 700),
    st.integers(10, 200),
    st.integers(0, 400),
)


@given(st.lists(needs, max_size=12), st.integers(-50, 950))
def test_a_stretch_meets_every_need_and_squeezes_nothing(needs, y):
    stretch = RowStretch(needs)
    assert all(stretch.apply(need.bottom) - stretch.apply(need.top) > need.height - 1e-6 for need in needs)
    assert stretch.apply(y + 1) - stretch.apply(y) > 1 - 1e-6
    assert stretch.invert(stretch.apply(y)) == pytest.approx(y)


def test_rows_side_by_side_share_the_height_that_is_added():
    stretch = RowStretch([RowNeed(100, 120, 50), RowNeed(100, 120, 30), RowNeed(300, 320, 10)])
    assert (stretch.apply(100), stretch.apply(720)) == (100, 750)


@pytest.mark.parametrize("slot", ["keyboard left 0", "pad pause 2"])
def test_the_prompt_for_a_new_key_is_in_view(launch, slot):
    driver = launch(SIZE, text_size=150)
    driver.nav.settings("controls")
    driver.step()
    driver.view.menu.focus = slot
    driver.step()
    driver.tap("enter")
    page = driver.view.page
    lines = [box for text, box in page.texts if text.startswith("Press a") or text.endswith("cancels.")]
    assert lines and all(in_view(page, box) for box in lines)
