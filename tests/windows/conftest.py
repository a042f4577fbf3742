"""Tests that run on Linux, and watch the game from outside as it runs under Wine."""

from contextlib import ExitStack

import pytest

from tests.player import Player, ending
from tools.bundle import archive


@pytest.fixture(scope="session")
def wine():
    from tools.wine import running_wine  # imports only on Linux, and this file is read everywhere

    with running_wine() as wine:
        yield wine


@pytest.fixture(scope="session")
def exe(tmp_path_factory):
    """The program in the archive that `nox -s windows` built."""
    place = tmp_path_factory.mktemp("unpacked") / "내 게임"
    return archive.program(archive.unpack(archive.path("windows"), place), "windows")


@pytest.fixture
def home(tmp_path):
    return tmp_path / "보석 기둥 자료"


@pytest.fixture
def start(wine, home):
    """Starts a Windows program, with `home` as the data folder, and returns its player.

    The program is `exe`, or `wine.python, "-m", "gem_columns"` for the source.
    """
    with ExitStack() as stack:

        def start(*command, env=None):
            env = {"GEM_COLUMNS_HOME": wine.path(home), **(env or {})}
            return Player(wine.display, home, stack.enter_context(ending(wine.start(*command, env=env))))

        yield start
