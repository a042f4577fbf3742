"""Flashes, the size of text and its contrast, measured from rendered frames as WCAG 2 defines them."""

import numpy as np
import pytest

from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.rules.setup import ModeName, Skill
from gem_columns.storage.settings import HallName
from gem_columns.ui.hall_selection import HALL_ORDER
from tests.helpers import recording
from tests.views.frame_reader import Frame, contrasts, luminance
from tools.highlights import HIGHLIGHTS, lead_in, resume_and_replay
from tools.sample_games import computer_game

FPS = 30


def most_flashes_a_second(frames):
    """A flash: a quarter of a field swings by a tenth, and back. A field is a ninth of the window."""
    lights = np.array(frames)
    height, width = lights[0].shape
    swings = lights[3:] - lights[:-3]  # in a tenth of a second

    def together(changed):
        fields = np.lib.stride_tricks.sliding_window_view(changed, (height // 3, width // 3), axis=(1, 2))
        return (fields[:, ::3, ::3].mean(axis=(3, 4)) >= 0.25).reshape(len(changed), -1).astype(int)

    most = 0
    for field in (together(swings >= 0.1) - together(swings <= -0.1)).T:
        times = np.flatnonzero(field)
        turns = times[np.diff(field[times], prepend=0) != 0]
        most = max([most, *(np.sum((start <= turns) & (turns < start + FPS)) / 2 for start in turns)])
    return most


def test_the_measure_of_flashes_counts_a_strobe():
    strobe = [np.full((36, 64), 0.3 * (frame // 3 % 2)) for frame in range(60)]
    assert most_flashes_a_second(strobe) == 5


@pytest.mark.parametrize(
    ("name", "speed"),
    [pytest.param("chain-10", 1, marks=pytest.mark.slow), ("chain-10", 4), ("burst", 1), ("attack", 1)]
    + [(f"gauge-{name}", 1) for name in ("attack", "defence", "spill")],
)
def test_nothing_flashes_more_than_three_times_a_second(launch, name, speed):
    driver = launch((640, 360), backdrop=HallName.AUTO)
    resume_and_replay(driver, lead_in(name), HIGHLIGHTS[name].game())
    driver.session.speed, frames = speed, []
    for _ in range(round(FPS * HIGHLIGHTS[name].seconds / speed)):
        driver.step(1 / FPS)
        frames.append(luminance(np.asarray(driver.picture().reduce(8))))
    assert most_flashes_a_second(frames) <= 3


@pytest.mark.slow
def test_words_on_every_hall_at_its_brightest_have_enough_contrast(launch):
    driver = launch((1280, 720), backdrop=HallName.AUTO)
    screens = (
        driver.nav.title,
        lambda: resume_and_replay(driver, recording()),
        lambda: resume_and_replay(driver, computer_game(ModeName.VERSUS, 3, Skill.HARD, 1)),
        lambda: driver.nav.replay(computer_game(ModeName.VERSUS, 3, Skill.HARD, 1)),
        lambda: driver.nav.puzzle(builtin_puzzles.all_puzzles()[0]),
    )
    faint = []
    for hall in HALL_ORDER:
        driver.app.change(backdrop=hall)
        for show in screens:
            show()
            driver.reach_hall()
            driver.wait(0.2)
            driver.app.scene.world.mood.heat = 1
            found = contrasts(Frame(driver), driver.view.page)
            faint += [f"{hall}, {driver.showing}: {text}: {ratio}" for text, ratio in found if ratio < 4.5]
    assert not faint, "\n".join(faint)
