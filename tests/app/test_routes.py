"""The view stack, and a visit to every route that needs no arguments, which takes in any new screen."""

import pytest

from gem_columns.graphics import fonts
from gem_columns.storage.settings import Language
from gem_columns.ui.screen import Screen
from tests.views.layout_faults import faults
from tools.driver import StalePageError
from tools.routes import ROUTES
from tools.tour.online import on_fake_network

needs_hangul = pytest.mark.skipif(not fonts.has_korean(), reason="no Korean font is installed")


@pytest.mark.parametrize("language", [Language.EN, pytest.param(Language.KO, marks=needs_hangul)])
def test_every_route_has_its_words_is_laid_out_cleanly_and_leads_back_to_the_title(launch, language):
    driver = launch(size := (960, 720), language=language)
    driver.checks_pages = True
    assert {"title", "mode_select", "settings", "editor"} < set(ROUTES)
    with on_fake_network(driver):
        for name in ROUTES:
            title = driver.view
            getattr(driver.nav, name)()
            driver.settle()
            assert (name, driver.view is title, list(faults(driver.view.page, size))) == (name, False, [])
            for _ in range(4):
                if driver.showing != "Title":
                    leave = next((item for item in driver.view.page.items if item.name == "leave"), None)
                    (leave.callback if leave else driver.view.back)()
            assert (name, driver.showing, len(driver.nav.stack)) == (name, "Title", 1)


def test_back_returns_to_the_same_view_in_the_state_that_it_was_left_in(driver):
    driver.click("records")
    driver.tap("right")
    records, tab = driver.view, driver.view.tab
    driver.nav.help()
    driver.click("back")
    assert (driver.view, driver.view.tab, len(driver.nav.stack)) == (records, tab, 2)


def test_a_view_that_is_opened_over_a_dialog_returns_to_what_the_dialog_was_over(driver):
    driver.click("records")
    driver.nav.ask("ask_remove", {"no": None, "yes": driver.nav.help})
    driver.click("yes")
    assert driver.showing == "Help"
    driver.click("back")
    assert driver.showing == "Records"


def test_restarting_over_and_over_does_not_pile_views_up(playing):
    for _ in range(5):
        playing.tap("escape")
        playing.click("restart", "restart")
    assert (playing.showing, len(playing.nav.stack)) == ("Play", 1)


def test_the_driver_notices_a_page_whose_redraw_key_leaves_something_out(driver):
    class Forgetful(Screen):
        count = 0

        def compose(self, page):
            page.text(str(self.count), 0, 100)

    driver.checks_pages = True
    driver.nav.stack.push(view := Forgetful(driver.app))
    driver.step()
    view.count = 1
    with pytest.raises(StalePageError, match="Forgetful"):
        driver.step()
