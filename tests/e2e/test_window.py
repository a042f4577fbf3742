import subprocess
import sys
import time
import tomllib

import pytest

from gem_columns.rules.playback import final_state
from gem_columns.storage import gamefile

pytestmark = pytest.mark.e2e


def commands(desktop):
    return [str(entry.command) for entry in desktop.suspended().inputs]


def test_title_mode_play_pause_game_over_retry(desktop):
    desktop.start()
    desktop.keys("Down", "Return", "Return")
    desktop.wait_for_play()
    desktop.keys("Left", "Up", "space")
    first = desktop.pause()
    assert (first.placed, first.locked.column) == (1, 2)
    seed = desktop.suspended().setup.seed

    desktop.keys("p")
    desktop.until(lambda: desktop.keys("space") or list(desktop.home.glob("replays/*.json")), seconds=60)
    (replay,) = desktop.home.glob("replays/*.json")
    assert final_state(gamefile.read(replay).recording).over
    desktop.until(desktop.in_menu)
    desktop.keys("Return")
    desktop.wait_for_play()
    assert desktop.pause().placed == 0
    assert desktop.suspended().setup.seed != seed
    assert desktop.close() == (0, "")


def test_after_kill_9_continue_has_every_locked_piece(desktop):
    desktop.start("--mode", "endless", "--seed", 3)
    desktop.wait_for_play()
    desktop.keys("Right", "space")
    desktop.until(lambda: (desktop.home / "suspended" / "endless.json").exists())
    desktop.process.kill()
    desktop.process.communicate()
    desktop.start()
    desktop.keys("Return")
    desktop.wait_for_play()
    game = desktop.pause()
    assert (len(game.board[3]), game.time > 500) == (3, True)


@pytest.mark.parametrize("how", ["switch", "minimise"])
def test_losing_focus_with_a_key_held(desktop, how):
    desktop.start("--mode", "endless")
    game_window = desktop.window
    desktop.wait_for_play()
    desktop.run("xdotool", "keydown", "Left")
    time.sleep(0.6)
    if how == "minimise":
        desktop.run("xdotool", "windowminimize", "--sync", game_window, "keyup", "Left")
    else:
        with subprocess.Popen(
            ["xev", "-geometry", "90x90+0+0"], env=desktop.environment, stdout=subprocess.DEVNULL
        ) as other:
            desktop.run(
                "xdotool",
                "search",
                "--sync",
                "--onlyvisible",
                "--name",
                "Event Tester",
                "windowactivate",
                "--sync",
            )
            desktop.run("xdotool", "keyup", "Left")
            other.terminate()
    desktop.run("xdotool", "windowactivate", "--sync", game_window)
    assert desktop.paused().falling.column == 1
    desktop.keys("Return")
    desktop.wait_for_play()
    desktop.keys("Right", "Right", "Left")
    assert desktop.pause().falling.column == 2


def test_the_size_is_remembered_and_comes_back_after_fullscreen(desktop):
    desktop.start()
    desktop.run("xdotool", "windowsize", "--sync", desktop.window, 700, 900)
    desktop.until(
        lambda: abs(desktop.where("focus").nonzero()[1].mean() - 350) < 25 if desktop.in_menu() else False
    )
    desktop.keys("F11")
    desktop.until(lambda: desktop.geometry() == (0, 0, 1920, 1080) and desktop.in_menu())
    desktop.keys("alt+Return")
    desktop.until(lambda: desktop.geometry()[2:] == (700, 900) and desktop.in_menu())
    desktop.keys("F11")
    desktop.until(lambda: desktop.geometry()[2:] == (1920, 1080) and desktop.in_menu())
    assert desktop.close() == (0, "")
    desktop.start()
    assert desktop.geometry()[2:] == (1920, 1080)
    desktop.close()
    desktop.start("--windowed")
    assert desktop.geometry()[2:] == (700, 900)
    assert "_NET_WM_ICON" in desktop.run("xprop", "-id", desktop.window)
    desktop.close()
    assert tomllib.loads((desktop.home / "settings.toml").read_text())["fullscreen"] is True


def test_switching_profiles_leaves_the_window_as_it_is(desktop):
    desktop.home.mkdir(exist_ok=True)
    (desktop.home / "settings.toml").write_text("window_width = 640\nwindow_height = 480\n")
    desktop.start("--profile", "Jade")
    desktop.keys("F11")
    desktop.until(lambda: desktop.geometry()[2:] == (1920, 1080) and desktop.in_menu())
    desktop.keys("Up", "Return", "Left", "Return")
    desktop.until(lambda: '"last": 1' in (desktop.home / "profiles" / "index.json").read_text())
    desktop.until(lambda: "fullscreen = true" in (desktop.home / "settings.toml").read_text())
    assert desktop.geometry()[2:] == (1920, 1080)
    assert desktop.close() == (0, "")


def test_the_first_window_fits_a_small_laptop(open_desktop):
    desktop = open_desktop("1366x768")
    desktop.start()
    x, y, width, height = desktop.geometry()
    assert (width > 1100, x + width <= 1366, y + height <= 768) == (True, True, True)


@pytest.mark.parametrize("scale", [1.25, 2])
def test_scaling(desktop, scale):
    desktop.run("xrdb", "-nocpp", "-merge", text=f"Xft.dpi: {round(96 * scale)}\n")
    desktop.start("--size", "800x480")
    x, y, width, height = desktop.geometry()
    assert (width, height) == (800 * scale, 480 * scale)
    desktop.until(desktop.in_menu)
    _, columns = desktop.where("focus").nonzero()
    assert columns.mean() == pytest.approx(width / 2, abs=width / 30)
    desktop.keys("F11")
    desktop.until(lambda: desktop.geometry()[2:] == (1920, 1080) and desktop.in_menu())
    desktop.keys("F11")
    desktop.until(lambda: desktop.geometry()[2:] == (width, height) and desktop.in_menu())
    # Quit is in the last row of the title screen, on the right: a miss would leave the game running.
    x, y, _, _ = desktop.geometry()
    desktop.run(
        "xdotool",
        "mousemove",
        round(x + width / 2 + height * 200 / 720),
        round(y + height * 612 / 720),
        "click",
        1,
    )
    assert desktop.process.wait(20) == 0


@pytest.mark.parametrize("layout", ["ru", "us"], ids=["Russian layout", "Caps Lock"])
def test_letter_keys(desktop, layout):
    desktop.run("setxkbmap", layout)
    desktop.start("--mode", "endless")
    desktop.wait_for_play()
    caps_lock, w, a, d, z = 66, 25, 38, 40, 52
    desktop.keys(caps_lock, a, d, w, z)
    desktop.pause()
    assert commands(desktop) == ["left", "right", "cycle", "cycle_back"]


@pytest.mark.parametrize(
    ("name", "installed"), [("en_NG", True), ("ko_KR.EUC-KR", True), ("xx_YY.nonsense", False)]
)
def test_it_starts_and_takes_text_under_any_locale(desktop, tmp_path, name, installed):
    if installed:
        source, _, encoding = name.partition(".")
        desktop.run("localedef", "-i", source, "-f", encoding or "UTF-8", tmp_path / name)
        assert (tmp_path / name / "LC_CTYPE").exists()
    desktop.environment |= {"LOCPATH": str(tmp_path), "LANG": name, "LC_ALL": name}
    desktop.run("setxkbmap", "fr")
    desktop.start()
    desktop.keys(11)  # é
    assert desktop.close() == (0, "")


def test_a_key_that_types_two_characters(desktop):
    desktop.run("setxkbmap", "ara")
    desktop.start()
    desktop.run("xdotool", "mousemove", 0, 0)
    desktop.keys(56)
    time.sleep(0.3)
    assert desktop.close() == (0, "")


def test_shift_as_a_control_changes_no_other_key(desktop):
    (desktop.home / "settings.toml").write_text(
        '[keys]\nsoft_drop = "num_2"\ncycle_back = "lshift"\nleft = "period"'
    )
    desktop.start("--mode", "endless")
    desktop.wait_for_play()
    num_lock, num_2, shift, period = 77, 88, 50, 60
    desktop.keys(num_lock)
    desktop.run(
        "xdotool", "keydown", num_2, "keydown", shift, "keyup", num_2, "key", period, num_2, "keyup", shift
    )
    time.sleep(0.2)
    desktop.keys("Right")
    desktop.pause()
    assert commands(desktop) == ["soft_on", "cycle_back", "soft_off", "left", "soft_on", "soft_off", "right"]


def test_the_keys_of_azerty_are_each_their_own(desktop):
    bindings = '[keys]\nleft = "é"\nright = ["²", "7"]\ncycle = "ù"\n'
    bindings += 'cycle_back = "doublequote"\nsoft_drop = "apostrophe"'
    (desktop.home / "settings.toml").write_text(bindings, encoding="utf-8")
    desktop.run("setxkbmap", "fr")
    desktop.start("--mode", "endless")
    desktop.wait_for_play()
    desktop.keys(11, 49, 48, 12, 13, 10)  # the last is &, which release 1 stored as 7
    desktop.pause()
    assert commands(desktop) == ["left", "right", "cycle", "cycle_back", "soft_on", "soft_off", "right"]


def test_an_unexpected_exception_suspends_the_game_and_leaves_a_log(desktop):
    faulty = (
        "import sys; from gem_columns.cli import main;"
        "from gem_columns.controls.human_input import HumanInput;"
        "HumanInput.release = lambda _, control, time: 1 / (control.name != 'up'); sys.exit(main())"
    )
    desktop.environment["PYGLET_AUDIO"] = "silent"
    desktop.start("--mode", "endless", program=("-c", faulty))
    desktop.wait_for_play()
    desktop.keys("Left", "Up")
    assert desktop.process.wait(20) == 1
    (line,) = desktop.process.stderr.read().splitlines()
    assert line.endswith(str(desktop.home / "crash.log"))
    assert "ZeroDivisionError" in (desktop.home / "crash.log").read_text()
    assert commands(desktop) == ["left", "cycle"]


@pytest.mark.parametrize(
    ("fault", "words"),
    [({"DISPLAY": ""}, "no display"), ({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL 3.3")],
    ids=["no display", "old OpenGL"],
)
def test_what_is_missing_is_said_in_one_line(desktop, fault, words):
    done = subprocess.run(
        [sys.executable, "-m", "gem_columns"],
        env=desktop.environment | fault,
        capture_output=True,
        text=True,
        timeout=30,
    )
    (line,) = done.stderr.splitlines()
    assert (done.returncode, words in line) == (1, True)
