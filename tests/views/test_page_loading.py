"""A new page is prepared over several frames, behind the last picture, and loses no press meanwhile."""

from itertools import count

import numpy as np
import pytest

from gem_columns.background import Worker
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.renderer import atlas_side
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.graphics.theme import BODY
from gem_columns.storage.settings import DetailLevel, HallName
from gem_columns.ui.scanning.scan import FIRST_DWELL
from gem_columns.ui.screen import Screen
from gem_columns.world import page_loader
from gem_columns.world.systems import glints


@pytest.fixture(autouse=True)
def _no_clock_or_thread(monkeypatch):
    """Each sprite takes a tenth of a millisecond, and the worker moves only when a test says so."""
    clock = count(0, 0.0001).__next__
    for module in ("page_loader", "systems.sprites"):
        monkeypatch.setattr(f"gem_columns.world.{module}.perf_counter", clock)
    monkeypatch.setattr(Worker, "_run", lambda _: None)
    monkeypatch.setattr(glints, "_EVERY_SECONDS", float("inf"))


@pytest.fixture
def driver(launch):
    driver = launch(reduced_motion=True)
    driver.app.scene.loads_gradually = True
    return driver


def picture(driver):
    driver.app.scene.changed = True
    return np.asarray(driver.picture())


def load(driver):
    """Run frames until the page is shown, and return the picture of each one before that."""
    pictures = []
    while driver.step() or driver.app.scene.loader.loading:
        pictures.append(picture(driver))
        driver.window.worker.finish()
    return pictures


def drawn_at_once(driver):
    driver.app.scene.loads_gradually = False
    driver.app.scene.clear()
    driver.step(0)
    driver.app.scene.loads_gradually = True
    return picture(driver)


def test_the_last_picture_stays_whole_until_the_next_is_whole(driver):
    def turn_page():
        driver.press("pagedown")

    def puzzle():
        driver.nav.puzzle(builtin_puzzles.all_puzzles()[0])  # its piece is in a layer that is not cached

    for show in (driver.nav.help, turn_page, puzzle, driver.nav.settings, driver.app.switch_language):
        before = picture(driver)
        show()
        meanwhile = load(driver)
        after = picture(driver)
        assert len(meanwhile) >= 2 and all((each == before).all() for each in meanwhile)
        assert (after != before).any() and (after == drawn_at_once(driver)).all()


def test_no_texture_is_made_in_a_frame_unless_the_worker_takes_too_long(driver, monkeypatch):
    made, make = [], TextureSpec.make
    monkeypatch.setattr(TextureSpec, "make", lambda spec: made.append(spec) or make(spec))
    driver.nav.help()
    driver.wait(page_loader.MAX_SECONDS - 0.05)
    assert (made, driver.app.scene.loader.loading) == ([], True)
    driver.wait(0.1)
    assert made and not driver.app.scene.loader.loading
    assert (picture(driver) == drawn_at_once(driver)).all()


def test_presses_reach_the_new_page_before_its_picture_comes(driver):
    driver.click("help")
    assert (driver.showing, driver.app.scene.loader.loading) == ("Help", True)
    driver.tap("escape")
    driver.click("settings")
    load(driver)
    assert driver.showing == "Settings" and (picture(driver) == drawn_at_once(driver)).all()


def test_a_resize_in_the_middle_of_loading_shows_the_new_page(driver, monkeypatch):
    driver.click("help")
    monkeypatch.setattr(driver.window, "get_framebuffer_size", lambda: (600, 450))
    driver.step()
    assert picture(driver).shape[:2] == (450, 600) and (picture(driver) == drawn_at_once(driver)).all()


def test_a_move_of_the_focus_is_shown_in_the_next_frame(driver):
    before = picture(driver)
    driver.tap("down")
    assert (picture(driver) != before).any()


def test_a_scan_waits_for_a_new_pages_picture(driver):
    driver.app.change(one_switch=True, scan_time=400)
    driver.nav.help()
    driver.step()
    first = driver.view.scanner.scan.path
    driver.until(lambda: not driver.app.scene.loader.loading)
    driver.wait(0.4 * FIRST_DWELL - 0.05)
    assert driver.view.scanner.scan.path == first
    driver.wait(0.1)
    assert driver.view.scanner.scan.path != first


def test_a_step_of_a_scan_is_shown_at_once_however_many_new_words_it_brings(driver):
    class Explained(Screen):
        def compose(self, page):
            for row in range(6):
                page.button(str(row), "", Box.at(-200, 100 + 80 * row, 100, 50), self.back)
                page.text(f"Line {row} about {page.focus}", 200, 100 + 80 * row, BODY)

    driver.app.change(one_switch=True, scan_time=400)
    driver.nav.stack.push(Explained(driver.app))
    load(driver)
    before = picture(driver)
    driver.until(lambda: driver.view.menu.focus == "1", dt=0.1)
    after = picture(driver)
    assert (after != before).any() and (after == drawn_at_once(driver)).all()


def test_the_halls_lights_move_meanwhile_and_the_fade_in_waits(launch):
    driver = launch(backdrop=HallName.AUTO, detail=DetailLevel.HIGH)
    driver.reach_hall()
    driver.wait(0.3)
    before = picture(driver)
    driver.app.scene.loads_gradually = True
    driver.nav.mode_select()
    driver.wait(0.15)
    assert 0 < (picture(driver) != before).any(axis=2).mean() < 0.05
    load(driver)
    fading = picture(driver)
    driver.wait(0.3)
    assert (picture(driver).min(axis=2) > 180).sum() > 2 * (fading.min(axis=2) > 180).sum()


def test_the_atlas_is_repacked_with_only_what_is_shown(driver, monkeypatch):
    monkeypatch.setattr(page_loader, "_ATLAS_SHARE_BETWEEN_PAGES", 0)
    renderer = driver.app.scene.renderer
    for show in (driver.nav.help, driver.nav.title):
        show()
        load(driver)
        shown = {sprite.texture for layer in renderer.layers.values() for sprite in layer}
        assert set(renderer.atlas.textures) == shown
        assert (picture(driver) == drawn_at_once(driver)).all()


@pytest.mark.parametrize(("window", "side"), [((640, 360), 1024), ((1280, 720), 2036), ((3840, 2160), 4320)])
def test_a_large_windows_atlas_is_less_roomy(window, side):
    assert atlas_side(window) == side
