from random import Random

import pytest

from gem_columns.storage.settings import Language
from tools.driver import Driver


@pytest.fixture(autouse=True)
def _same_games_every_time(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", Random(1).randrange)


@pytest.fixture
def launch(tmp_path):
    """Opens the real window, out of sight, closing any earlier one as a player would."""
    drivers = []

    def launch(size=(640, 480), **settings):
        if drivers:
            drivers.pop().close()
        drivers.append(Driver(tmp_path, size, **{"language": Language.EN} | settings))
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
