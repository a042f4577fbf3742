"""The halls, read from the rendered frame."""

from itertools import combinations

import numpy as np
import pytest

from assets_gen.art import halls as paintings
from gem_columns.audio import MusicTrack, SoundCue
from gem_columns.background import Job, Worker
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.replay.hud import ReplayControls
from gem_columns.graphics import hall_cache
from gem_columns.graphics.adaptive_detail import AdaptiveDetail
from gem_columns.graphics.hall_cache import HallCache
from gem_columns.rules.game import Game, GamePhase
from gem_columns.rules.setup import ModeName, Skill
from gem_columns.storage.settings import DetailLevel, HallName, Settings
from gem_columns.ui import hall_selection
from gem_columns.ui.hall_selection import HALL_ORDER
from gem_columns.world.hall_transition import NO_HALL
from tests.helpers import recording, tower
from tests.views.frame_reader import Frame
from tools.highlights import HIGHLIGHTS, lead_in, resume_and_replay
from tools.sample_games import computer_game

WIDE = 854, 480
SIDE = 140  # pixels of hall, clear of every panel


@pytest.fixture
def driver(launch):
    return launch(WIDE, backdrop=HallName.AUTO)


def sides(pixels):
    return np.hstack([pixels[:, :SIDE], pixels[:, -SIDE:]])


def hall_on_screen(driver):
    """The painting that the two sides of the frame are like, if any."""
    seen = sides(Frame(driver).pixels)
    for name in paintings.HALLS:
        made = np.zeros(3)
        for plane in Job(paintings.paint(name, WIDE[1])).result().layers:
            made = made + (plane.pixels[..., :3] - made) * (plane.pixels[..., 3:] / 255)
        if np.abs(sides(made) - seen).mean() < 14:
            return name
    return None


def test_every_painted_hall_is_on_the_journey_and_has_a_tune():
    assert sorted(HALL_ORDER) == sorted(paintings.HALLS) == sorted(set(HallName) - {"auto", "plain"})
    assert len({MusicTrack[hall.name] for hall in HALL_ORDER}) == 6


def test_each_kind_of_screen_has_its_hall_and_tune(driver):
    def place():
        driver.reach_hall()
        return hall_on_screen(driver), driver.speaker.track

    assert place() == ("night_sky", MusicTrack.MENU)
    driver.nav.puzzle(builtin_puzzles.all_puzzles()[0])
    assert place() == ("bamboo", MusicTrack.BAMBOO)
    driver.nav.replay(computer_game(ModeName.VERSUS, 3, Skill.HARD, 100))
    driver.reach_hall()
    assert (driver.app.scene.backdrop.shown, driver.speaker.track) == ("forge", MusicTrack.FORGE)
    resume_and_replay(driver, computer_game(ModeName.ENDLESS, 1, Skill.EASY, 1, 15))
    assert place() == ("bamboo", MusicTrack.BAMBOO)


def test_the_sixth_level_raises_the_curtain_on_a_new_hall_with_the_board_in_sight(driver):
    resume_and_replay(driver, recording(["RR.TAD"], ["ESR", "DDS"], cleared=149))
    assert (hall_on_screen(driver), driver.speaker.track) == ("sea_cave", MusicTrack.SEA_CAVE)
    with driver.window.worker.paused():
        driver.tap("space")
        driver.wait(0.6)
    driver.settle()
    halves = set()
    for _ in range(10):
        driver.wait(0.15)
        frame = Frame(driver)
        assert frame.well(rows=1) == ["..STAD"]
        right = frame.pixels[:, -SIDE:]
        halves.add(tuple(part[..., 0].mean() > part[..., 2].mean() for part in (right[:120], right[-120:])))
    assert halves >= {(False, False), (False, True)}  # sea above sand
    driver.wait(1.5)
    assert (hall_on_screen(driver), driver.speaker.track) == ("desert", MusicTrack.DESERT)
    assert (SoundCue.NEW_HALL, 1) in driver.speaker.heard


def test_a_seek_back_returns_to_the_earlier_hall(driver):
    driver.nav.replay(recording(["RR.TAD"], ["ESR"], cleared=149, inputs=[[500, "drop"]], duration=3000))
    for time, hall in ((2500, "desert"), (0, "sea_cave")):
        driver.hud(ReplayControls).replay.seek(time)
        driver.reach_hall()
        assert hall_on_screen(driver) == hall


def test_the_setting_fixes_a_hall_or_none_and_high_contrast_has_none(driver):
    resume_and_replay(driver, recording())
    seen = []
    for change in ({"backdrop": HallName.ICE_PALACE}, {"high_contrast": True}, {"high_contrast": False}):
        driver.app.change(**change)
        driver.reach_hall()
        seen.append(hall_on_screen(driver))
    assert (seen, driver.speaker.track) == (["ice_palace", None, "ice_palace"], MusicTrack.ICE_PALACE)
    driver.app.change(backdrop=HallName.PLAIN)
    driver.reach_hall()
    assert (hall_on_screen(driver), driver.speaker.track) == (None, MusicTrack.PLAY)


def test_sparkle_bomb_has_three_stages_in_each_hall():
    games = (Game(recording(mode="bomb", stage=stage).setup) for stage in (1, 3, 4, 18, 19))
    assert list(map(hall_selection.hall_of, games)) == [
        "sea_cave",
        "sea_cave",
        "desert",
        "ice_palace",
        "sea_cave",
    ]


def test_a_plain_backdrop_holds_on_the_journey_and_high_contrast_has_no_chosen_frame():
    assert hall_selection.backdrop(HallName.DESERT, Settings(backdrop=HallName.PLAIN), own=True) == NO_HALL
    assert hall_selection.frame(NO_HALL, Settings(frame=HallName.DESERT, high_contrast=True)) == NO_HALL


def test_a_resize_paints_the_hall_again(driver):
    driver.reach_hall()
    driver.window.get_framebuffer_size = lambda: (640, 480)
    driver.reach_hall()
    del driver.window.get_framebuffer_size
    driver.reach_hall()
    assert hall_on_screen(driver) == "night_sky"


def test_a_hall_in_the_cache_folder_is_shown_without_being_painted(launch, tmp_path, monkeypatch):
    HallCache(tmp_path / "cache").write("night_sky", WIDE[1], Job(paintings.paint("forge", WIDE[1])).result())
    monkeypatch.setattr(hall_cache, "_READ_TIMEOUT_SECONDS", 20)
    driver = launch(WIDE, backdrop=HallName.AUTO, cache=tmp_path / "cache")
    driver.reach_hall()
    assert hall_on_screen(driver) == "forge"


@pytest.mark.parametrize(("waited", "there"), [(0, True), (1, False)])
def test_a_hall_that_is_ready_as_the_window_opens_is_there_at_once(launch, monkeypatch, waited, there):
    monkeypatch.setattr(Worker, "start", lambda _, job: job)  # so that only the test moves a job on
    driver = launch(WIDE, backdrop=HallName.AUTO)
    driver.wait(waited, dt=0.1)
    driver.app.scene.backdrop._job.result()
    driver.wait(0.25)
    assert (driver.app.scene.backdrop.settled, hall_on_screen(driver) == "night_sky") == (there, there)


def test_the_well_is_the_same_in_every_hall_and_mood(driver):
    resume_and_replay(driver, recording(["RSETAD"]))
    driver.session.paused = True
    grid, wells = driver.view.grids[0], []
    driver.app.change(reduced_motion=True)
    for hall in HALL_ORDER:
        driver.app.change(backdrop=hall)
        driver.reach_hall()
        driver.app.scene.world.mood.heat = 1
        area = np.s_[grid.bottom - 12 * grid.cell : grid.bottom, grid.left : grid.left + 6 * grid.cell]
        wells.append(Frame(driver).pixels[area])
    assert max(np.abs(a - b).mean() for a, b in combinations(wells, 2)) < 1


def moving_share(driver):
    before = sides(Frame(driver).pixels)
    driver.wait(2, dt=0.02)
    return (np.abs(sides(Frame(driver).pixels) - before).max(axis=2) > 12).mean()


def test_high_detail_moves_the_scene_low_its_lights_and_reduced_motion_nothing(driver):
    driver.nav.puzzle(builtin_puzzles.all_puzzles()[0])
    shares = []
    for change in ({"detail": DetailLevel.LOW}, {"detail": DetailLevel.HIGH}, {"reduced_motion": True}):
        driver.app.change(**change)
        driver.reach_hall()
        shares.append(moving_share(driver))
    low, high, calm = shares
    assert high > 2 * low > 0 == calm


def test_a_pause_holds_the_hall_still_so_that_nothing_is_drawn(driver):
    resume_and_replay(driver, recording())
    driver.tap("p")
    driver.wait(0.5)
    assert hall_on_screen(driver) == "sea_cave"
    driver.wait(0.5)
    assert not driver.app.scene.changed


def test_the_hall_and_its_music_build_through_a_chain(driver):
    resume_and_replay(driver, lead_in("chain-6"), HIGHLIGHTS["chain-6"].game())
    driver.app.scene.world.mood.gloom = 0
    music = next(c.source.wanted for c in driver.speaker.channels if hasattr(c.source, "wanted"))
    lights, layers = [], []
    for step in (1, 3, 6):
        driver.until(lambda: driver.game.phase is GamePhase.SETTLING and driver.game.step.chain == step)  # noqa: B023
        driver.wait(0.1)
        driver.app.scene.world.mood.gloom = 0
        lights.append(Frame(driver).pixels[:, -SIDE:].mean())
        layers.append(music.intensity)
    assert lights[0] + 2 < lights[1] < lights[2] - 2
    assert layers[0] < layers[1] < layers[2]


def test_the_hall_darkens_in_danger(driver):
    lights = []
    for height in (2, 10):
        resume_and_replay(driver, recording(tower(3, height)))
        driver.session.paused = True
        driver.wait(1)
        lights.append(sides(Frame(driver).pixels).mean())
    assert lights[1] < 0.65 * lights[0]


@pytest.mark.parametrize(
    ("renderer", "frame", "high"),
    [("GeForce", 1 / 60, True), ("GeForce", 1 / 30, False), ("llvmpipe (LLVM 15)", 1 / 60, False)],
)
def test_detail_suits_the_machine_unless_it_is_chosen(renderer, frame, high):
    detail = AdaptiveDetail(renderer)
    for index in range(1000):
        detail.record_frame(0.1 if index % 100 == 0 else frame)
    assert detail.high is high
    detail.override = not high
    assert detail.high is not high


def test_a_hall_that_is_asked_for_again_before_it_has_gone_stays_as_it_is(launch):
    driver = launch(backdrop=HallName.AUTO)
    driver.reach_hall()
    with driver.window.worker.paused():
        for show in (driver.nav.lesson, driver.nav.title):
            show()
            driver.step()
        assert driver.app.scene.backdrop.settled


def test_the_halls_lights_pass_behind_buttons(launch):
    driver = launch((1280, 720), backdrop=HallName.BAMBOO)
    driver.nav.replay(recording(duration=1000))
    driver.tap("enter")
    driver.reach_hall()
    box, mood = (
        next(item.box for item in driver.view.page.items if item.name == "timeline"),
        driver.app.scene.world.mood,
    )
    (left, top), (right, bottom) = (
        map(int, driver.view.page.to_pixels(*at)) for at in (box[:2], (box.right, box.bottom))
    )
    seen = []
    for mood.time in range(40):
        driver.app.scene.changed = True
        seen.append(np.asarray(driver.picture())[top + 6 : bottom - 6, left + 12 : right - 12])
    assert np.ptp(seen, axis=0).max() < 16
