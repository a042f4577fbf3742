"""The map: a route of its own in each hall, which the cat and the focus follow."""

from itertools import combinations

import numpy as np
import pytest

from gem_columns.features.journey.stages import all_stages, halls
from gem_columns.graphics import map_textures, texture_specs
from tests.views.frame_reader import Frame
from tests.views.layout_faults import faults, large_text_faults, overlap
from tests.views.steps import win_unseen

STAGES = all_stages()


def stops(driver):
    return [item.box for item in driver.view.page.items if item.name.startswith("journey-")]


def cat_sprite(driver):
    figurine = texture_specs.figurine("cat", "calm", 8).arguments[:2]
    return next((each for each in driver.view.page.sprites if each.texture.arguments[:2] == figurine), None)


def cat(driver):
    """Where it stands, in design units."""
    return driver.view.page.to_design(*cat_sprite(driver).centre)


def test_no_two_halls_have_a_like_route():
    for one, other in combinations(halls(), 2):
        assert np.abs(np.subtract(one.route, other.route)).mean() > 0.15, (one.name, other.name)


def test_every_challenge_has_a_landmark_of_its_own_on_its_halls_ground():
    pictures = set()
    for hall in halls():
        ground = map_textures.stop(hall.name, "", 0.5).make()
        pictures.add(ground.tobytes())
        for stage in (stage for stage in hall.stages if not stage.rival):
            spec = map_textures.stop(hall.name, stage.name, 0.5)
            pixels = spec.make()
            assert pixels.shape[:2] == (spec.height, spec.width)
            assert (pixels[..., 3] > ground[..., 3] / 2 + 127).sum() > 150, stage.name
            pictures.add(pixels.tobytes())
    assert len(pictures) == 6 + 24


@pytest.mark.parametrize("size", [(800, 600), (540, 960), (700, 800)])
def test_every_hall_fits_the_window_with_its_stops_apart(launch, size):
    driver = launch(size)
    win_unseen(driver, [stage for stage in STAGES if not stage.rival or stage.number == 36])
    for hall in halls():
        driver.nav.journey_map(hall.stages[3])
        page, boxes = driver.view.page, stops(driver)
        assert [*faults(page, size), *(large_text_faults(driver) if size[0] == 800 else ())] == []
        assert not any(overlap(*pair) for pair in combinations(boxes, 2)), hall.name
        spread = max(box.bottom for box in boxes) - min(box.top for box in boxes)
        assert spread > page.window_height * (0.7 if size == (540, 960) else 0.4)


@pytest.mark.parametrize("high_contrast", [False, True])
def test_the_stops_the_road_and_the_cat_reach_the_screen(launch, high_contrast):
    driver = launch((800, 600), reduced_motion=True, high_contrast=high_contrast)
    driver.nav.journey_map()
    driver.settle()
    driver.settle()
    page, frame = driver.view.page, Frame(driver)
    pictures = [each for each in page.sprites if each.texture.maker.__module__ == map_textures.__name__]
    assert len(pictures) == 7 + 6  # the roads, and then the stops
    for sprite in pictures[1], pictures[8], cat_sprite(driver):
        made = sprite.texture.make()
        shown = frame.pixels[
            sprite.top : sprite.top + sprite.height, sprite.left : sprite.left + sprite.width
        ]
        assert (np.abs(shown - made[..., :3].astype(int)).max(axis=2) < 24)[made[..., 3] == 255].mean() > 0.3


def test_the_cat_walks_the_road_and_goes_to_no_locked_stop(driver):
    driver.nav.journey_map()
    first, second, *_ = stops(driver)
    assert first.contains(*cat(driver))
    driver.tap("right")
    driver.wait(0.15)
    assert not first.contains(*cat(driver)) and not second.contains(*cat(driver))
    driver.tap("right", "right")
    driver.wait(1, dt=0.1)
    assert (driver.view.stage.number, second.contains(*cat(driver))) == (4, True)
    driver.click("desert")
    assert cat_sprite(driver) is None


@pytest.mark.parametrize(("size", "onward"), [((800, 600), "right"), ((540, 960), "up")])
def test_the_focus_follows_the_route_and_comes_back_to_where_it_left_it(launch, size, onward):
    driver = launch(size)
    driver.nav.journey_map()
    driver.step()
    assert [(driver.tap(onward), driver.view.stage.number)[1] for _ in range(5)] == [2, 3, 4, 5, 6]
    driver.tap("up")
    assert driver.view.menu.focus == "sea_cave"
    driver.tap("down")
    assert driver.view.menu.focus == "journey-6"


def test_at_large_text_the_route_keeps_still_and_needs_no_scrolling_whichever_stage_is_described(launch):
    driver = launch((800, 600), text_size=150)
    for hall in halls():
        places = set()
        for stage in hall.stages:
            driver.nav.journey_map(stage)
            places.add((round(driver.locate(hall.stages[0].table)[1]), round(driver.view.page.scroll_limit)))
        assert [limit for _, limit in places] == [0], hall.name
