"""What the game asks of an X11 desktop."""

import signal
import tomllib

import pytest

from tools.xserver import custom_x_server

pytestmark = pytest.mark.e2e

# Xvfb has only one output. Xorg's dummy driver has several, and here it is kept from all real devices.
XORG_CONF = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 64000
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
EndSection
"""
ON_SIGNAL = (
    "import signal, sys; from gem_columns.cli import main;"
    "window = lambda: sys.modules['arcade'].get_window();"
    "signal.signal(signal.SIGUSR1, lambda *_: {}); sys.exit(main())"
)


def test_a_maximised_size_is_not_remembered(desktop):
    desktop.start()
    desktop.run("xdotool", "windowsize", "--sync", desktop.window, 700, 600)
    settings = desktop.home / "settings.toml"
    desktop.until(lambda: settings.exists() and "700" in settings.read_text())
    desktop.run("wmctrl", "-i", "-r", desktop.window, "-b", "add,maximized_vert,maximized_horz")
    desktop.until(lambda: desktop.in_menu() and desktop.where("focus").nonzero()[1].mean() > 900)
    assert desktop.close() == (0, "")
    assert tomllib.loads(settings.read_text())["window_width"] == 700


def test_the_window_takes_dropped_files(desktop):
    desktop.start()
    assert "XdndAware(ATOM)" in desktop.run("xprop", "-id", desktop.window)


def test_the_game_can_wake_the_screen(desktop):
    desktop.start(program=("-c", ON_SIGNAL.format("window().desktop.keep_awake()")))
    desktop.run("xset", "s", "noblank", "s", "activate")
    desktop.until(lambda: not desktop.in_menu())
    desktop.process.send_signal(signal.SIGUSR1)
    desktop.until(desktop.in_menu, seconds=10)


def test_fullscreen_and_the_refresh_rate_are_those_of_the_windows_monitor(open_desktop, tmp_path):
    def rate():
        desktop.process.send_signal(signal.SIGUSR1)
        return round(float(desktop.process.stderr.readline()))

    (conf := tmp_path / "xorg.conf").write_text(XORG_CONF)
    xorg = ("/usr/lib/xorg/Xorg", "-config", str(conf), "-logfile", str(tmp_path / "xorg.log"))
    desktop = open_desktop(server=custom_x_server(*xorg))
    for output, width, height, hertz, left in [("DUMMY0", 1280, 720, 50, 0), ("DUMMY1", 1600, 900, 75, 1280)]:
        timing = (width * height * hertz / 1e6, *[width] * 4, *[height] * 4)
        desktop.run("xrandr", "--newmode", f"mode{hertz}", *timing)
        desktop.run("xrandr", "--addmode", output, f"mode{hertz}")
        desktop.run("xrandr", "--output", output, "--mode", f"mode{hertz}", "--pos", f"{left}x0")
    report = ON_SIGNAL.format("print(1 / window()._update_rate / 1.015, file=sys.stderr)")
    desktop.start("--size", "640x480", program=("-c", report))
    for left, monitor, hertz in [(1500, (1280, 0, 1600, 900), 75), (100, (0, 0, 1280, 720), 50)]:
        desktop.run("xdotool", "windowmove", "--sync", desktop.window, left, 100)
        desktop.until(lambda hertz=hertz: rate() == hertz)
        desktop.keys("F11")
        desktop.until(lambda monitor=monitor: desktop.geometry() == monitor and desktop.in_menu())
        desktop.keys("F11")
        desktop.until(lambda: desktop.geometry()[2:] == (640, 480) and desktop.in_menu())
        desktop.until(lambda left=left: abs(desktop.geometry()[0] - left) < 10)
