"""Someone at the keyboard of a private X screen, who knows the game only by its window and its files."""

import os
import subprocess
import time
from contextlib import contextmanager

from gem_columns.storage import gamefile


@contextmanager
def ending(process):
    """However the test goes, the process does not outlive it."""
    with process:
        try:
            yield process
        finally:
            process.kill()


class Player:
    def __init__(self, display, home, game):
        self.display = display
        self.suspended = home / "suspended" / "endless.json"
        self.game = game  # the running process

    def run(self, *command):
        environment = os.environ | {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8").stdout

    def until(self, done, seconds=60):
        deadline = time.monotonic() + seconds
        while not (found := done()):
            assert self.game.poll() is None, self.game.stderr.read()
            assert time.monotonic() < deadline, "timed out"
            time.sleep(0.3)
        return found

    def windows(self):
        return [line.split()[0] for line in self.run("wmctrl", "-l").splitlines()]

    def keys(self, *names):
        self.run("xdotool", "key", "--delay", "80", *names)

    def commands(self):
        """What the suspended game says was pressed."""
        inputs = gamefile.read(self.suspended).recording.inputs if self.suspended.exists() else ()
        return [str(entry.command) for entry in inputs]

    def place_a_piece(self):
        """In an Endless game. It tries again while the countdown swallows the keys."""
        self.until(self.windows)
        self.until(
            lambda: self.keys("Left", "x", "space") or set(self.commands()) >= {"left", "cycle", "drop"}
        )

    def close_window(self):
        """Returns the exit status."""
        (window,) = self.windows()
        self.run("wmctrl", "-i", "-c", window)
        return self.game.wait(30)
