"""The Windows archive, as a player meets it. Its command line through pipes is tried in tests/bundle."""

import json
import shutil
from pathlib import Path

import pytest

from gem_columns import __version__
from gem_columns.i18n import catalogue
from tests.player import Player, ending

pytestmark = pytest.mark.e2e

OLD_OPENGL = {"MESA_GL_VERSION_OVERRIDE": "2.1"}
LOCALES = {"en": "en_US.UTF-8", "ko": "ko_KR.UTF-8"}


def message_box(wine, player):
    """Its title and text, once it is up and is the only window."""
    reader = Path(__file__).with_name("read_message_box.py")
    found = player.until(lambda: wine.run(wine.python, reader).stdout)
    assert len(player.until(player.windows)) == 1
    return json.loads(found)


def test_it_plays_with_real_keys(wine, exe, start):
    player = start(exe, "--mode", "endless")
    player.place_a_piece()
    assert (player.close_window(), player.game.stderr.read()) == (0, "")
    assert json.loads(wine.run(exe, "check", "--json", player.suspended).stdout)["placed"] >= 1


def test_opened_as_explorer_does_it_has_one_window_and_saves_where_any_install_does(wine, exe):
    home = next(wine.drive_c.glob("users/*/AppData/Local")) / "gem-columns"
    shutil.rmtree(home, ignore_errors=True)
    with ending(wine.start("start", "/wait", exe, "--mode", "endless")) as game:
        player = Player(wine.display, home, game)
        player.place_a_piece()
        assert (len(player.windows()), player.close_window()) == (1, 0)


@pytest.mark.parametrize("language", LOCALES)
def test_without_opengl_3_3_a_message_box_says_so(wine, exe, start, language):
    player = start(exe, env=OLD_OPENGL | {"LC_ALL": LOCALES[language]})
    tr = catalogue(language)
    assert message_box(wine, player) == [tr["menu.name"], tr["failure.no_opengl"]]
    assert player.close_window() == 1


def test_a_crash_has_a_message_box_that_names_the_log(wine, exe, start, home, tmp_path):
    broken = shutil.copytree(exe.parent, tmp_path / "broken")
    shutil.rmtree(broken / "_internal" / "arcade" / "resources")
    player = start(broken / exe.name)
    assert message_box(wine, player)[1].endswith(wine.path(home / "crash.log"))
    assert player.close_window() == 1
    assert "Traceback" in (home / "crash.log").read_text()


def test_in_a_terminal_a_failure_is_a_line_and_no_box(exe, start):
    game = start(exe.with_suffix(".com"), env=OLD_OPENGL).game
    _, errors = game.communicate(timeout=60)
    assert (game.returncode, errors) == (1, f"gem-columns: {catalogue('en')['failure.no_opengl']}\n")


@pytest.mark.parametrize("name", ["gem-columns", "gem-columns.exe"])
def test_the_tools_print_in_a_console(wine, exe, name):
    done = wine.run(
        wine.python, Path(__file__).with_name("read_console.py"), f"{name} --version", cwd=exe.parent
    )
    assert done.stdout.strip() == f"gem-columns {__version__}", done.stderr
