"""A tall window uses its height, and everything works there as it does in a wide one."""

from itertools import combinations

import numpy as np
import pytest

from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.graphics.canvas import Box, Canvas
from gem_columns.rules.setup import ModeName
from gem_columns.storage.settings import MouseMode
from gem_columns.ui.pixel_boxes import in_pixels
from gem_columns.ui.wells.arrangement import WellDesign, arrange
from gem_columns.ui.widgets.side_panels import TWO_WELLS
from gem_columns.world.spawning import stop_motion
from tests.helpers import recording
from tests.views.frame_reader import Frame
from tests.views.layout_faults import contains, faults, overlap
from tools.highlights import HIGHLIGHTS, lead_in, resume_and_replay
from tools.tour import resume_game

TALL = 360, 640  # the shape of 1080x1920
DESIGNS = {
    "solo": WellDesign(190),
    "lesson": WellDesign(284, has_words=True),
    "replay": WellDesign(206, has_words=True, foot_width=800, foot_rows=2),
    "versus": TWO_WELLS,
    "rival's stage": TWO_WELLS._replace(has_words=True),
    "versus replay": TWO_WELLS._replace(foot_width=1110, foot_rows=2),
    "review": WellDesign(middle=260, has_words=True, above=60),
}


def test_each_kind_of_game_fills_its_share_of_a_tall_window(driver, monkeypatch):
    def share():
        with monkeypatch.context() as patch:
            patch.setattr(type(driver.app.scene), "size", (1080, 1920))
            return 13 * driver.view.fresh_page().grids[0].cell / 1920

    for mode in (ModeName.ENDLESS, ModeName.TIMED, ModeName.BOMB):
        driver.nav.game_flow.solo(mode)
        assert share() >= 0.7
    driver.nav.puzzle(builtin_puzzles.chapters()["lines"][0])
    assert share() >= 0.65
    driver.nav.replay(recording(["R....."], ["TAD"], duration=1000))
    assert share() >= 0.65
    driver.nav.school_lesson("stairs")
    assert share() >= 0.57
    resume_game(driver, lead_in("attack"))
    assert share() >= 0.46


@pytest.mark.parametrize("name", DESIGNS)
def test_in_any_window_the_wells_and_columns_are_in_view_and_apart(name):
    for height in range(400, 2500, 37):
        for scale in (1, 1.2, 1.5):
            places = arrange(DESIGNS[name], (1000, height), scale)
            canvas = Canvas((1000, height), places.size, False)
            window = Box(*canvas.to_design(0, -1), 1000 / canvas.unit, (height + 2) / canvas.unit)
            cell = places.cell
            wells = [
                Box(x - 3.6 * cell, places.floor - 15 * cell, 7.2 * cell, 15.4 * cell) for x in places.wells
            ]
            boxes = [*wells, *(column for column in set(places.columns) if column.width)]
            assert all(contains(window, box) for box in (*boxes, places.foot)), (height, scale)
            assert not any(overlap(a, b) for a, b in combinations(boxes, 2)), (height, scale)
            assert not any(overlap(well, places.foot) for well in wells), (height, scale)


def test_a_well_is_centred_in_a_very_wide_window(launch):
    driver = launch(size := (1720, 720))
    driver.tap("enter", "enter")
    grid = driver.view.grids[0]
    assert (grid.left + 3 * grid.cell, list(faults(driver.view.page, size))) == (size[0] // 2, [])


def test_turning_the_window_upright_in_mid_game_keeps_the_game_and_the_pointer_follows(launch, monkeypatch):
    driver = launch(mouse=MouseMode.FOLLOW)
    resume_game(driver, recording(["RSETAD"], ["TAR", "DSE"], calm=True))
    before, cell = Frame(driver).well(), driver.view.grids[0].cell
    monkeypatch.setattr(driver.window, "get_framebuffer_size", lambda: (300, 480))
    driver.wait(0.2)
    grid, frame = driver.view.grids[0], Frame(driver)
    assert (frame.well(), grid.cell >= cell - 1) == (before, True)
    assert frame.gems_between(grid.left + 7 * grid.cell, 300, int(41 * driver.view.page.unit)) == "DSE"
    driver.view.pointer_moved(*grid.point(6, 5))
    assert driver.game.falling.column == 6
    driver.view.pointer_pressed(*driver.locate("left"))
    driver.view.pointer_released(*driver.locate("left"))
    assert driver.game.falling.column == 5


def test_in_a_tall_window_stars_fly_to_the_meter_above_the_wells(launch):
    driver = launch(TALL)
    game = HIGHLIGHTS["attack"].game()
    resume_and_replay(driver, game.before(lead_in("attack").duration - 1200), game)
    page, charge = driver.view.page, driver.game.charge
    meter = in_pixels(page, page.meters[0])
    assert meter.bottom < driver.view.grids[0].point(0, 15)[1]
    driver.until(lambda: driver.game.charge != charge)
    driver.wait(0.27)
    area = np.s_[int(meter.top) : int(meter.bottom), int(meter.left) : int(meter.right)]
    lit = Frame(driver).pixels[area]
    stop_motion(driver.app.scene.world)
    driver.step(0)
    assert (lit - Frame(driver).pixels[area]).max() > 100
