"""The Linux archive on a desktop."""

import json
import shutil
import subprocess
import sys
from configparser import ConfigParser
from ctypes.util import find_library

import numpy as np
import pytest
from PIL import ImageGrab

from tests.player import Player, ending
from tools.bundle import archive
from tools.xserver import x_server

pytestmark = [pytest.mark.e2e, pytest.mark.skipif(sys.platform != "linux", reason="Linux only")]

needs_a_screen = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "openbox", "wmctrl", "xdotool"))),
    reason="needs Xvfb, Openbox, wmctrl and xdotool",
)
LAUNCH_WITH_GLIB = (
    "import sys; from gi.repository import Gio; Gio.DesktopAppInfo.new_from_filename(sys.argv[1]).launch()"
)


@pytest.fixture
def display():
    with x_server() as display:
        yield display


@needs_a_screen
@pytest.mark.skipif(not find_library("openal"), reason="needs libopenal1")
def test_it_plays_with_picture_and_sound_and_saves_where_any_install_does(
    folder, environment, display, tmp_path
):
    recording, settings = tmp_path / "out.wav", tmp_path / "alsoft.conf"
    settings.write_text(f"[general]\ndrivers=wave\nsample-type=float32\n[wave]\nfile={recording}\n")
    environment |= {"DISPLAY": display, "ALSOFT_CONF": str(settings)}

    def loudest():
        samples = recording.read_bytes().partition(b"data")[2][4:]
        return np.abs(np.frombuffer(samples, "<f4", len(samples) // 4)).max(initial=0)

    command = [archive.program(folder), "--mode", "endless"]
    with ending(subprocess.Popen(command, env=environment, cwd="/", stderr=subprocess.PIPE)) as game:
        player = Player(display, tmp_path / ".local/share/gem-columns", game)
        player.place_a_piece()
        player.until(lambda: loudest() > 0.05)
        picture = ImageGrab.grab(xdisplay=display)
        picture.save(tmp_path / "screen.png")
        assert picture.getcolors(2000) is None, "the picture is blank"
        assert (player.close_window(), game.stderr.read()) == (0, b"")
    checked = subprocess.check_output([command[0], "check", "--json", player.suspended], env=environment)
    assert json.loads(checked)["placed"] >= 1


def test_it_carries_nothing_that_would_displace_the_systems_drivers(folder):
    carried = {path.name.partition(".so")[0] for path in (folder / "_internal").glob("lib*.so*")}
    assert carried
    assert not carried & {
        "libstdc++",
        "libgcc_s",
        "libz",
        "libGL",
        "libX11",
        "libopenal",
        "libpulse",
        "libasound",
    }


@pytest.mark.parametrize("in_menu", [False, True], ids=["in its folder", "added to the menu"])
def test_the_desktop_entry_starts_the_game(folder, environment, tmp_path, in_menu):
    environment["PATH"] = "/usr/bin:/bin"
    if subprocess.run(["env", "python3", "-c", "import gi"], env=environment, capture_output=True).returncode:
        pytest.skip("needs python3-gi, to open the entry as GNOME does")
    entry = folder / "gem-columns.desktop"
    if in_menu:
        subprocess.run([folder / "add-to-menu.sh"], env=environment, check=True)
        entry = tmp_path / ".local/share/applications" / entry.name
        fields = ConfigParser(interpolation=None)
        fields.read(entry, encoding="utf-8")
        assert (folder / "gem-columns.png").samefile(fields["Desktop Entry"]["Icon"])
    done = subprocess.run(
        ["python3", "-c", LAUNCH_WITH_GLIB, entry], env=environment, cwd="/", capture_output=True, text=True
    )
    assert "gem-columns: there is no display" in done.stderr
