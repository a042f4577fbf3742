"""Codes through the real clipboard, between real programs."""

import signal
import subprocess
import time
from contextlib import contextmanager

import pytest

from gem_columns.features.editor.draft import PuzzleDraft
from gem_columns.storage import gamefile

pytestmark = pytest.mark.e2e

PUZZLE = PuzzleDraft(("R", "RS", "", "S", "S", ""), ("RTS",)).setup
XCLIP = ("xclip", "-selection", "clipboard")
# The real program, which also notes what its screen says, since the test cannot read pixels as words.
TELLING = """
import os, pathlib, sys
from gem_columns.app import startup
startup.prepare()
from gem_columns.app.routes import Routes
from gem_columns.cli import main

def update(nav, dt, update=Routes.update, told=[None]):
    update(nav, dt)
    if told[0] != (words := "|".join(text for text, _ in nav.stack.top.page.texts)):
        told[0] = words
        home = pathlib.Path(os.environ["GEM_COLUMNS_HOME"])
        home.mkdir(exist_ok=True)
        (home / "screen.txt").write_text(words)

Routes.update = update
if "--editor" in sys.argv:
    Routes.title = lambda nav: nav.editor()
sys.exit(main(["--size", "640x480"]))
"""


def start(desktop, *arguments):
    desktop.start(*arguments, program=("-c", TELLING))


def sees(desktop, text):
    screen = desktop.home / "screen.txt"
    desktop.until(lambda: screen.exists() and text in screen.read_text())


def test_a_puzzle_made_in_one_data_folder_is_solved_from_its_code_in_another(desktop):
    maker, friend = desktop, type(desktop)(desktop.environment["DISPLAY"], desktop.home / "friend")
    start(maker, "--editor")
    maker.keys("1", "Right", "1", "Up", "2", "Down", "Right", "Right", "2", "Right", "2")
    maker.keys("Right", "Right", "2", "Up", "4")  # on to the column, which begins as RSE
    sees(maker, "Just 1 way")
    maker.process.kill()
    maker.process.communicate()

    start(maker, "--editor")
    sees(maker, "Just 1 way")
    maker.keys("ctrl+c")
    sees(maker, "characters")
    maker.keys("F11")  # which makes the window anew
    maker.until(lambda: maker.geometry()[2] > 640)
    maker.keys("F11")
    maker.until(lambda: maker.geometry()[2] == 640)
    assert gamefile.from_code(maker.run(*XCLIP, "-o")).recording.setup == PUZZLE

    maker.run("xdotool", "windowminimize", "--sync", maker.window)
    try:
        start(friend)
        friend.keys("ctrl+v")
        sees(friend, "A shared puzzle")
        friend.keys("Down", "Return", "Up", "Return")
        sees(friend, "Hint")
        friend.keys("Up", "Up", "space")
        sees(friend, "Solved!")
        assert gamefile.read(friend.home / "puzzles" / "001.json").recording.setup == PUZZLE
        assert friend.close()[0] == 0
    finally:
        friend.process.kill()


@pytest.fixture
def clipboard(desktop, monkeypatch):
    from gem_columns.app.platform.x11_clipboard import X11Clipboard

    monkeypatch.setenv("DISPLAY", desktop.environment["DISPLAY"])
    return X11Clipboard()


@contextmanager
def copied_elsewhere(data, *options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen([*XCLIP, "-quiet", *options], **pipes) as owner:
        owner.stdin.write(data)
        owner.stdin.close()
        owner.stderr.readline()  # it says when it is waiting
        time.sleep(0.2)
        try:
            yield owner
        finally:
            owner.kill()


def test_whatever_another_program_has_copied(clipboard):
    assert clipboard.read().result(5) == ""
    for data, options, text in [
        ("이거 해 봐 😀".encode(), (), "이거 해 봐 😀"),
        (b"caf\xe9", (), "caf\ufffd"),
        (b"\x89PNG\r\n", ("-t", "image/png"), ""),
        (b"long " * 600_000, (), "long " * 600_000),
    ]:
        with copied_elsewhere(data, *options):
            assert clipboard.read().result(10) == text
    with copied_elsewhere(b"never sent") as owner:
        owner.send_signal(signal.SIGSTOP)
        reading = clipboard.read()
        assert (reading.done(), reading.result(10)) == (False, "")

    assert clipboard.write(place := "/home/보석/shared/endless.json")
    assert subprocess.check_output([*XCLIP, "-o"], timeout=5).decode() == place == clipboard.read().result(5)
    assert b"UTF8_STRING" in subprocess.check_output([*XCLIP, "-o", "-t", "TARGETS"], timeout=5)
    with copied_elsewhere(b"later"):  # which also ends the thread that serves the copy
        assert clipboard.read().result(5) == "later"


def test_a_copy_that_cannot_reach_the_x_server_says_so(clipboard, monkeypatch):
    monkeypatch.setenv("DISPLAY", "")
    assert not clipboard.write("lost")
