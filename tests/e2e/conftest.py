"""The real program, in a real window, seen only from outside: by its pixels and its files."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageGrab

from gem_columns.rules.playback import final_state
from gem_columns.storage import gamefile
from tools.xserver import x_server


class Desktop:
    def __init__(self, display, home):
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("ARCADE", "PYGLET"))
        }
        self.environment = inherited | {"DISPLAY": display, "GEM_COLUMNS_HOME": str(home), "LANGUAGE": "en"}
        self.home = home
        self.process = None

    def run(self, *command, text=None):
        done = subprocess.run(
            list(map(str, command)), env=self.environment, input=text, capture_output=True, text=True
        )
        return done.stdout.strip()

    def start(self, *arguments, program=("-m", "gem_columns")):
        self.process = subprocess.Popen(
            [sys.executable, *program, *map(str, arguments)],
            env=self.environment,
            cwd=Path(__file__).parents[2],
            stderr=subprocess.PIPE,
            text=True,
        )
        self.until(lambda: self.window and self.share_of("gold") > 0.002)

    @property
    def window(self):
        return self.run("xdotool", "search", "--onlyvisible", "--name", "^Gem Columns$")

    def geometry(self):
        window = self.window  # there is none while it is made anew, and xwininfo would then wait for a click
        lines = (
            [line.strip().split(": ") for line in self.run("xwininfo", "-id", window).splitlines()]
            if window
            else []
        )
        facts = {line[0]: line[-1] for line in lines}
        return tuple(
            int(facts.get(name, 0))
            for name in ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        )

    def picture(self):
        x, y, width, height = self.geometry()
        return ImageGrab.grab(
            (x, y, x + max(1, width), y + max(1, height)), xdisplay=self.environment["DISPLAY"]
        )

    def where(self, colour):
        red, green, blue = np.asarray(self.picture().convert("RGB"), dtype=int).transpose(2, 0, 1)
        if colour == "gold":
            return (red > 200) & (green > 150) & (blue < 140)
        return (abs(red - 128) < 22) & (green < 30) & (abs(blue - 52) < 12)  # the button that has the focus

    def share_of(self, colour):
        return self.where(colour).mean()

    def in_menu(self):
        return self.share_of("focus") > 0.006

    def keys(self, *names):
        self.run("xdotool", "key", "--delay", 60, *names)

    def until(self, done, seconds=30):
        deadline = time.monotonic() + seconds
        while not done():
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, "timed out"
            time.sleep(0.1)

    def suspended(self):
        return gamefile.read(self.home / "suspended" / "endless.json").recording

    def wait_for_play(self):
        """No countdown is longer than three seconds."""
        self.until(lambda: not self.in_menu())
        time.sleep(3)

    def pause(self):
        """Pause, which also saves, and return the game as saved."""
        self.keys("Escape")
        return self.paused()

    def paused(self):
        self.until(self.in_menu)
        time.sleep(0.5)
        return final_state(self.suspended()).games[0]

    def close(self):
        self.run("wmctrl", "-i", "-c", self.window)
        return self.process.wait(20), self.process.stderr.read()


@pytest.fixture
def open_desktop(tmp_path):
    with ExitStack() as stack:

        def open_desktop(size="1920x1080", *options, server=None):
            desktop = Desktop(stack.enter_context(server or x_server(size, *options)), tmp_path)
            stack.callback(
                lambda: desktop.process and (desktop.process.kill(), desktop.process.communicate())
            )
            return desktop

        yield open_desktop


@pytest.fixture
def desktop(open_desktop):
    return open_desktop()
