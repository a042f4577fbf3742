import gc
import os
import sys
from datetime import datetime, time
from random import Random

import pytest
from hypothesis import settings

from gem_columns.background import Worker
from gem_columns.storage.profile import Profile
from gem_columns.storage.settings import HallName, Language

# Set before either library is imported: the tests need no screen and no sound card.
if sys.platform == "linux":  # only here is there EGL; elsewhere the tests draw in a hidden window
    os.environ["ARCADE_HEADLESS"] = os.environ["PYGLET_HEADLESS"] = "1"
os.environ["GEM_COLUMNS_NETWORK"] = "loopback"
os.environ["PYGLET_AUDIO"] = "silent"
os.environ["PYGLET_SHADOW_WINDOW"] = "0"

gc.set_threshold(10_000)  # at the usual rate, collecting takes an eighth of the tests' time

pytest.register_assert_rewrite("tests.views.panels.reader", "tests.views.panels.expected")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _same_games_every_time(monkeypatch):
    """A new game's seed comes from the system's dice."""
    monkeypatch.setattr("secrets.randbelow", Random(1).randrange)


@pytest.fixture
def set_clock(time_machine, monkeypatch, request):
    """Sets the computer's clock to a local date and time, from which it runs on."""
    if "launch" in request.fixturenames:  # a window would take the jump for a laptop's sleep, and pause
        monkeypatch.setattr("gem_columns.app.window._time_asleep", lambda: 0.0)
    # Files keep the real time, so one that is being written would be removed as left over from long ago.
    monkeypatch.setattr("gem_columns.storage.disk._STALE_SECONDS", float("inf"))

    def set_clock(day, at="12:00"):
        time_machine.move_to(datetime.combine(day, time.fromisoformat(at)).timestamp())

    return set_clock


@pytest.fixture
def home(tmp_path):
    path = tmp_path / "보석 기둥 data"
    path.mkdir()
    return path


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture
def start(home):
    """Starts a copy of the game's storage on the test's folder."""
    profiles = []

    def start(worker=None, **overrides):
        for running in profiles:
            running.flush()
        profiles.append(Profile(home, worker, **overrides))
        return profiles[-1]

    yield start
    for profile in profiles:
        profile.close()


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Opens the real window, out of sight, closing any earlier one as a player would.

    The backdrop is plain unless asked for, since a hall arrives whenever the worker has painted it.
    """
    # Imported here, so that the tests which draw nothing need no OpenGL.
    from tests.views.art_cache import make_art_once
    from tools.driver import Driver

    make_art_once(monkeypatch)
    monkeypatch.setattr("gc.freeze", lambda: None)  # or no window that a test opened would ever be freed
    drivers = []

    def launch(size=(640, 480), **settings):
        if drivers:
            drivers.pop().close()
        usual = {"language": Language.EN, "backdrop": HallName.PLAIN}
        drivers.append(Driver(tmp_path, size, **usual | settings))
        return drivers[-1]

    yield launch
    for driver in drivers:
        driver.close()


@pytest.fixture
def driver(launch):
    return launch()


@pytest.fixture
def playing(driver):
    """A ranked Endless game, just after its countdown."""
    driver.tap("down", "enter", "enter")
    driver.until_live()
    return driver
