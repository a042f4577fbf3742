"""The game's source on Windows' Python, played with real keys. Its data folder has Hangul and spaces."""

import json
import subprocess
import tomllib

import numpy as np
import pytest

pytestmark = pytest.mark.e2e

PLACED = "window.current_view.session.game.placed"
NUM_LOCK, NUM_2, SHIFT, PERIOD = "77", "88", "50", "60"  # X11's key codes


def where(picture, colour):
    red, green, blue = np.asarray(picture, dtype=int).transpose(2, 0, 1)
    if colour == "gold":
        return (red > 200) & (green > 150) & (blue < 140)
    return (abs(red - 128) < 22) & (green < 30) & (abs(blue - 52) < 12)  # the button that has the focus


def menu(player, name, size):
    """The picture, once it has this size and a menu has faded in at its middle. No corner may be bare."""

    def look():
        picture = player.picture(name)
        focus = where(picture, "focus")
        shown = picture.size == size and focus.mean() > 0.006
        return shown and abs(np.median(focus.nonzero()[1]) - size[0] / 2) < size[0] / 30 and picture

    picture = player.until(look, 20)
    assert where(picture, "gold").mean() > 0.002
    assert all(any(picture.getpixel((x, y))) for x in (0, size[0] - 1) for y in (0, size[1] - 1))
    return picture


def bind(home, keys):
    home.mkdir()
    (home / "settings.toml").write_text(f"[keys]\n{keys}\n", encoding="utf-8")


def test_title_game_pause_exit_and_continue(play, home):
    player = play()
    menu(player, "title", (1280, 720))
    player.keys("Down", "Return", "Return")
    player.until_live()
    empty = player.picture("game")
    player.keys("Left", "x", "space")
    player.until(lambda: player.ask(PLACED) == 1)
    floor = np.s_[560:660, 500:780]
    player.until(
        lambda: (np.asarray(player.picture("game"))[floor] != np.asarray(empty)[floor]).mean() > 0.05
    )
    assert player.pause() == ["left", "cycle", "drop"]
    menu(player, "pause", (1280, 720))
    assert (player.close_window(), player.game.stderr.read()) == (0, "")

    player = play()
    menu(player, "continue", (1280, 720))
    player.keys("Return")
    player.until_live()
    assert player.ask(PLACED) == 1
    assert player.close_window() == 0


def test_fullscreen_and_maximising_leave_the_normal_size_alone(play, home):
    player = play()
    (window,) = player.windows()
    player.run("xdotool", "windowsize", "--sync", window, "900", "700")
    menu(player, "resized", (900, 700))
    player.keys("F11")
    menu(player, "fullscreen", (1920, 1080))
    player.keys("alt+Return")
    menu(player, "resized", (900, 700))
    player.run("wmctrl", "-i", "-r", *player.windows(), "-b", "add,maximized_vert,maximized_horz")
    player.until(lambda: player.ask("window.width") > 1800)
    assert player.close_window() == 0
    settings = tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))
    assert (settings["window_width"], settings["window_height"]) == (900, 700)


@pytest.fixture
def scaled(wine):
    key = (r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/f")
    wine.run("reg", "add", *key, "/t", "REG_DWORD", "/d", "144")
    yield
    wine.run("reg", "delete", *key)


def test_at_150_percent_it_is_drawn_in_real_pixels_and_the_mouse_hits(scaled, play):
    player = play("--size", "800x480")
    menu(player, "scaled", (1200, 720))
    player.keys("F11")
    menu(player, "scaled-fullscreen", (1920, 1080))
    player.keys("F11")
    rows, columns = where(menu(player, "scaled", (1200, 720)), "focus").nonzero()
    point = str(round(np.median(columns))), str(round(np.median(rows)))
    player.run("xdotool", "mousemove", "--window", *player.windows(), *point, "click", "1")
    player.sees("Play")  # a newcomer's focus is on the first lesson
    player.run("xdotool", "mousemove", "0", "0")
    assert player.close_window() == 0


def test_a_korean_windows_shows_korean_and_takes_a_name_in_hangul(play, home):
    def name_shown_after(*keys):
        player.keys(*keys)
        return where(player.picture("name"), "gold")[165:212, 400:880]

    player = play(env={"LC_ALL": "ko_KR.UTF-8"})
    menu(player, "korean", (1280, 720))
    assert "보석 기둥" in player.run("wmctrl", "-l")
    player.ask("window.nav.name_entry()")
    player.sees("NameEntry")
    # With no glyphs, every syllable would be the same box.
    han, erased, geul = (name_shown_after(*keys) for keys in ("gks", ["BackSpace"] * 3, "rmf"))
    assert min(han.sum(), geul.sum()) > erased.sum() + 100
    assert (han != geul).sum() > 100
    name_shown_after("Tab", "a")
    player.keys("Return")
    player.sees("Title")
    assert player.close_window() == 0
    assert tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))["name"] == "글a"


def test_shift_as_a_control_changes_no_other_key(play, home):
    bind(home, 'soft_drop = "num_2"\ncycle_back = "lshift"\nleft = "period"')
    player = play("--mode", "endless")
    player.until_live()
    player.keys(NUM_LOCK)
    player.run("xdotool", "keydown", NUM_2, "keydown", SHIFT, "keyup", NUM_2, "key", PERIOD, NUM_2)
    player.run("xdotool", "keyup", SHIFT)
    player.keys(NUM_2, NUM_LOCK, "Right")
    tap = ["soft_on", "soft_off"]
    assert player.pause() == ["soft_on", "cycle_back", "soft_off", "left", *tap, *tap, "right"]
    assert player.close_window() == 0


def test_alt_and_f10_as_controls_open_no_menu(play, home):
    bind(home, 'cycle = "lalt"\ncycle_back = "f10"')
    player = play("--mode", "endless")
    player.until_live()
    player.keys("Alt_L", "Left", "F10", "Right", "Alt_L+a", "d")
    assert player.pause() == ["cycle", "left", "cycle_back", "right", "cycle", "left", "right"]
    assert player.close_window() == 0


@pytest.fixture
def azerty(wine):
    subprocess.run(["setxkbmap", "-display", wine.display, "fr"], check=True)
    yield
    subprocess.run(["setxkbmap", "-display", wine.display, "us"], check=True)


def test_the_keys_of_azerty_are_each_their_own(azerty, play, home):
    bind(home, 'left = "é"\nright = ["²", "1"]\ncycle = "ù"')
    player = play("--mode", "endless")
    player.until_live()
    player.keys("11", "49", "48", "10")  # the last is &, which release 1 stored as 1
    assert player.pause() == ["left", "right", "cycle", "right"]
    player.ask("window.nav.help()")
    player.sees("Help")
    player.picture("azerty")
    assert player.close_window() == 0


@pytest.fixture
def share(wine, tmp_path):
    """The folder that Windows knows as \\\\server\\games. Wine maps the name, and asks no network."""
    link = wine.drive_c.parent / "dosdevices" / "unc" / "server" / "games"
    link.parent.mkdir(parents=True, exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(tmp_path)
    yield tmp_path
    link.unlink()


def test_a_data_folder_on_a_network_share_keeps_its_records_and_mends_them(wine, play, share, home):
    env = {"GEM_COLUMNS_HOME": rf"\\server\games\{home.name}"}
    player = play("--mode", "endless", env=env)
    player.until_live()
    player.until(lambda: player.keys("space") or player.ask("window.app.history.summary.totals.games"))
    assert (player.close_window(), player.game.stderr.read()) == (0, "")

    def records():
        done = wine.run(wine.python, "-m", "gem_columns", "records", "--json", env=env)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    before = records()
    assert before["games"] == 1
    (home / "records.sqlite3").write_bytes(b"damaged" * 1000)
    assert records() == before
    assert (home / "records.sqlite3").read_bytes().startswith(b"SQLite")
