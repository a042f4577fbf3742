"""Tests that run on Linux, and watch the game from outside as it runs under Wine."""

import json
from contextlib import ExitStack
from pathlib import Path

import pytest
from PIL import Image

from tests.player import Player, ending
from tools.bundle import archive

SCREENSHOTS = Path(__file__).parents[2] / "build" / "windows"


class Insider(Player):
    """A player who can also ask the running game about itself: under Wine, its X window stays black."""

    def ask(self, expression):
        print(expression, file=self.game.stdin, flush=True)
        answer = self.game.stdout.readline()
        assert answer, self.game.stderr.read()
        return json.loads(answer)

    def sees(self, view):
        self.until(lambda: self.ask("type(window.current_view).__name__") == f"{view}View", 20)

    def until_live(self):
        self.sees("Play")
        self.until(lambda: self.ask("window.current_view.session.live"))

    def picture(self, name):
        """Also kept in build/windows, to look at."""
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        self.ask(f"save_picture('build/windows/{name}.png')")
        return Image.open(SCREENSHOTS / f"{name}.png").copy()

    def pause(self):
        """Returns the commands so far."""
        self.keys("Escape")
        self.sees("Pause")
        self.ask("window.profile.flush()")
        return self.commands()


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

        def start(*command, env=None, player=Player):
            env = {"GEM_COLUMNS_HOME": wine.path(home), "PYGLET_AUDIO": "", **(env or {})}
            return player(wine.display, home, stack.enter_context(ending(wine.start(*command, env=env))))

        yield start


@pytest.fixture
def play(wine, start):
    """Starts the game from its source, and returns an `Insider` once it takes keys."""

    def play(*arguments, env=None):
        player = start(
            wine.python, Path(__file__).with_name("answering.py"), *arguments, env=env, player=Insider
        )
        player.until(lambda: player.ask("window.inputs.focused") and player.windows())
        return player

    return play
