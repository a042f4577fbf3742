"""Flashes, the size of text and its contrast, measured from rendered frames as WCAG 2 defines them."""

import numpy as np
import pytest

from gem_columns.graphics import lettering
from gem_columns.rules.setup import ModeName, Skill
from gem_columns.storage import library
from gem_columns.storage.settings import Backdrop
from gem_columns.views.halls import JOURNEY
from tests.helpers import recording
from tests.views.looking import Frame, contrast, luminance
from tools.games import played
from tools.moments import MOMENTS, approach, lead_in

FPS = 30


def most_flashes_a_second(frames):
    """In any field of a third of the window each way. A quarter of it must swing by a tenth, and back."""
    lights = np.array(frames)
    extreme, rising, turns = lights[0], np.zeros(lights[0].shape), []
    for light in lights[1:]:
        swing = np.sign(light - extreme) * (np.abs(light - extreme) >= 0.1)
        turned = (swing != 0) & (swing != rising)
        rising = np.where(turned, swing, rising)
        extreme = np.where(turned | (rising * (light - extreme) > 0), light, extreme)
        turns.append(turned)
    most, (height, width) = 0, lights[0].shape
    for start in range(0, max(1, len(turns) - FPS), 3):
        flashes = np.sum(turns[start : start + FPS], axis=0) / 2
        fields = np.lib.stride_tricks.sliding_window_view(flashes, (height // 3, width // 3))[::4, ::4]
        most = max(most, np.quantile(fields, 0.75, axis=(2, 3)).max())
    return most


def test_the_measure_of_flashes_counts_a_strobe():
    strobe = [np.full((36, 64), 0.3 * (frame // 3 % 2)) for frame in range(60)]
    assert most_flashes_a_second(strobe) == 5


@pytest.mark.parametrize(("name", "speed"), [("chain-10", 1), ("chain-10", 4), ("burst", 1), ("attack", 1)])
def test_nothing_flashes_more_than_three_times_a_second(launch, name, speed):
    driver = launch((640, 360), backdrop=Backdrop.AUTO)
    approach(driver, lead_in(name), MOMENTS[name].game())
    driver.session.speed, frames = speed, []
    for _ in range(round(FPS * MOMENTS[name].seconds / speed)):
        driver.step(1 / FPS)
        frames.append(luminance(np.asarray(driver.picture().reduce(8))))
    assert most_flashes_a_second(frames) <= 3


def test_words_on_every_hall_at_its_brightest_have_enough_contrast(launch):
    driver = launch((1280, 720), backdrop=Backdrop.AUTO)
    screens = (
        driver.go.title,
        lambda: approach(driver, recording()),
        lambda: approach(driver, played(ModeName.VERSUS, 3, Skill.HARD, 1)),
        lambda: driver.go.replay(played(ModeName.VERSUS, 3, Skill.HARD, 1)),
        lambda: driver.go.puzzle(library.all_puzzles()[0]),
    )
    faint = []
    for hall in JOURNEY:
        driver.ui.change(backdrop=hall)
        for show in screens:
            show()
            driver.reach_hall()
            driver.wait(0.2)
            driver.ui.scene.world.mood.heat = 1
            frame = Frame(driver)
            texts = [mark for mark in driver.view.page.marks if mark.picture.maker is lettering.render]
            faint += [(hall, m.picture.arguments[0], c) for m in texts if (c := contrast(frame, m)) < 4.5]
    assert faint == []
