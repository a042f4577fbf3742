"""The treasury shows each prize itself, and is where halls, frames and tunes are chosen."""

import numpy as np
import pytest

from assets_gen import art
from gem_columns.audio import MusicTrack
from gem_columns.features.journey.stages import all_stages, halls
from gem_columns.graphics import map_textures
from gem_columns.storage.settings import HallName
from tests.views.frame_reader import Frame
from tests.views.steps import choose_by_pad, texts, win_unseen

STAGES = all_stages()


def opened(driver, tab):
    driver.nav.treasury()
    driver.click(*[f"tab {tab}"] * (tab != "hall"))
    driver.settle()
    driver.settle()


@pytest.mark.parametrize(
    ("tab", "maker"),
    [("hall", map_textures.thumbnail("", 1, 1).maker), ("frame", art.well), ("tune", map_textures._melody)],
)
def test_each_card_shows_its_own_halls_prize(driver, tab, maker):
    win_unseen(driver, STAGES[:6])
    opened(driver, tab)
    page, pictures = driver.view.page, {}
    for hall in halls():
        box = next(item.box for item in page.items if item.name == hall.name)
        sprites = (each for each in page.sprites if each.texture.maker is maker)
        (pictures[hall.name],) = (each for each in sprites if box.contains(*page.to_design(*each.centre)))
        assert hall.name in pictures[hall.name].texture.arguments
    won = pictures["sea_cave"]
    made = won.texture.make()
    shown = Frame(driver).pixels[won.top : won.top + won.height, won.left : won.left + won.width]
    assert (np.abs(shown - made[..., :3].astype(int)).max(axis=2) < 12)[made[..., 3] == 255].mean() > 0.7


@pytest.mark.parametrize(("tab", "setting"), [("hall", "backdrop"), ("frame", "frame"), ("tune", "tune")])
def test_a_prize_that_is_won_automatic_and_plain_can_be_chosen_and_no_other(launch, tab, setting):
    driver = launch(backdrop=HallName.AUTO)
    win_unseen(driver, STAGES[:6])
    opened(driver, tab)
    chosen = []
    for name in ("sea_cave", "desert", "plain", "auto"):
        driver.click(name)
        chosen.append(getattr(driver.app.settings, setting))
    assert chosen == ["sea_cave", "sea_cave", "plain", "auto"]


def test_a_hall_from_the_settings_file_is_shown_as_chosen_though_it_is_not_won(launch):
    driver = launch(backdrop=HallName.FORGE)
    opened(driver, "hall")
    assert driver.view.page.focused().name == "forge"
    assert not any("to win this" in text for text in texts(driver))


def test_a_pad_alone_chooses_a_hall_and_it_appears_at_once(launch):
    driver = launch(backdrop=HallName.PLAIN)
    win_unseen(driver, STAGES[5:6])
    opened(driver, "hall")
    choose_by_pad(driver, driver.plug_in(), "sea_cave")
    assert driver.app.scene.backdrop.wanted == "sea_cave"


def test_the_tune_that_has_the_focus_is_heard_won_or_not_and_the_menus_music_comes_back(driver):
    opened(driver, "tune")
    tracks = []
    for name in ("forge", "plain", "auto", "desert", "tab frame"):
        driver.click(name)
        driver.wait(0.5, dt=0.1)
        tracks.append(driver.app.audio.track)
    assert tracks == [MusicTrack.FORGE, MusicTrack.PLAY, MusicTrack.MENU, MusicTrack.DESERT, MusicTrack.MENU]
