from functools import cache, lru_cache

import pytest

from assets_gen.art import halls
from gem_columns.background import Job
from gem_columns.graphics import text_rendering
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.storage.settings import HallName, Language
from tools.driver import Driver


@cache
def _painted(name, height, paint=halls.paint):
    return Job(paint(name, height)).result()


@pytest.fixture(autouse=True)
def _each_hall_is_painted_once(monkeypatch):
    def paint(name, height):
        yield
        return _painted(name, height)

    monkeypatch.setattr(halls, "paint", paint)


_made = lru_cache(maxsize=1500)(TextureSpec.make)


@pytest.fixture(autouse=True)
def _each_picture_is_made_once(monkeypatch):
    """But for text, which depends on the fonts that a test pretends to have."""
    make = TextureSpec.make
    monkeypatch.setattr(
        TextureSpec, "make", lambda it: (make if it.maker is text_rendering.render else _made)(it)
    )


@pytest.fixture
def launch(tmp_path):
    """Opens the real window, out of sight, closing any earlier one as a player would.

    The backdrop is plain unless asked for, since a hall arrives whenever the worker has painted it.
    """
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
    driver.tap("enter", "enter")
    driver.until_live()
    return driver
