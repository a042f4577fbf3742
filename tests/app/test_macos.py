"""The Mac's module, over stand-ins for Cocoa. They show what we ask of a Mac, not what a Mac does."""

import importlib
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from types import ModuleType, SimpleNamespace
from unittest.mock import MagicMock

import arcade
import pyglet
import pytest
from pyglet.window import key

from gem_columns.controls.keyboard import key_name
from gem_columns.storage import gamefile
from tools.driver import Driver

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="the stand-ins would clash with Cocoa")

FULLSCREEN = 1 << 14


class M1Loop:
    pass


class NativeWindow(MagicMock):
    """A change of fullscreen takes a while, and meanwhile others are ignored."""

    mask, gliding = 0, False

    def styleMask(self):  # noqa: N802
        return self.mask

    def toggleFullScreen_(self, _sender):  # noqa: N802
        self.gliding = True

    def arrive(self):
        self.mask, self.gliding = self.mask ^ FULLSCREEN * self.gliding, False


@pytest.fixture
def cocoa(monkeypatch):
    libs = ModuleType("pyglet.libs.darwin")
    libs.__path__, libs.cocoapy = [str(Path(pyglet.__file__).parent / "libs" / "darwin")], MagicMock()
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin", libs)
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", SimpleNamespace(CocoaAlternateEventLoop=M1Loop))
    module = importlib.import_module("gem_columns.app.platform.macos")
    monkeypatch.setattr(module, "_constant", str)
    native, view, icons = NativeWindow(), MagicMock(), []
    native.isZoomed, view.window = lambda: False, lambda: native

    def desktop_of(window):
        window.canvas.nsview = view
        window.set_icon, window.set_minimum_size = lambda image: icons.append(image.width), MagicMock()
        return module.MacDesktop(window)

    monkeypatch.setattr("gem_columns.app.window.desktop_of", desktop_of)
    yield SimpleNamespace(
        api=libs.cocoapy, keymap=libs.quartzkey.keymap, icons=icons, native=native, view=view
    )
    for name in (
        "gem_columns.app.platform.macos",
        "gem_columns.app.pyglet_patches.macos",
        libs.quartzkey.__name__,
    ):
        del sys.modules[name]
    del sys.modules["gem_columns.app.pyglet_patches"].macos


@pytest.fixture
def launch(cocoa, tmp_path):
    with ExitStack() as drivers:
        yield lambda: drivers.enter_context(closing(Driver(tmp_path, (640, 480))))


@pytest.fixture
def driver(launch):
    return launch()


def test_letter_keys_are_known_by_their_place(cocoa, driver):
    assert [key_name(cocoa.keymap.get(code)) for code in (13, 0, 1, 2)] == list("wasd")


def test_the_input_method_is_kept_away(cocoa, driver):
    cocoa.api.ObjCClass().arrayWithObject_.assert_called_once_with("NSAllRomanInputSourcesLocaleIdentifier")
    text_view = cocoa.view.subviews().objectAtIndex_(0)
    text_view.setAllowedInputSourceLocales_.assert_called_once_with(cocoa.api.ObjCClass().arrayWithObject_())


@pytest.mark.parametrize(("text", "left"), [("abc", "ab"), ("ㅎㅏㄴㄱ", "한"), ("보석", "보")])
def test_a_name_may_come_as_letters_jamo_or_syllables_and_backspace_erases_once(driver, text, left):
    driver.nav.name_entry()
    driver.view.in_hangul = False
    driver.step()
    driver.send("on_text", text)
    driver.send("on_text_motion", key.MOTION_BACKSPACE)  # pyglet's text view has the key first
    driver.tap("backspace")
    assert driver.view.name == left


@pytest.mark.parametrize(("frozen", "icons"), [(True, []), (False, [256])], ids=["the download", "by pip"])
def test_the_dock_keeps_the_downloads_icon_and_never_gets_a_small_one(
    cocoa, launch, monkeypatch, frozen, icons
):
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    launch().window.set_minimum_size.assert_called()
    assert cocoa.icons == icons


BEGAN, CHANGED, ENDED = 1, 4, 8
SWIPE = [(0, BEGAN, 0), *[(0.4, CHANGED, 0)] * 20, (0, ENDED, 0)]


@pytest.mark.parametrize(
    ("precise", "natural", "events", "turns"),
    [
        (False, True, [(0.1, 0, 0)] * 9, [-1] * 9),
        (False, True, [(-0.1, 0, 0), (-6, 0, 0)], [1, 1]),
        (False, False, [(-0.1, 0, 0)], [-1]),
        (True, True, [*SWIPE, *[(2, 0, CHANGED)] * 40], [-1]),
        (True, True, SWIPE * 2, [-1, -1]),
        (True, True, [(0.1, BEGAN, 0), (0.3, CHANGED, 0), (0, ENDED, 0)] * 5, []),
    ],
    ids=["slow clicks", "a fast click", "not natural", "a flick", "two swipes", "resting fingers"],
)
def test_a_click_of_the_wheel_or_a_swipe_is_one_turn(cocoa, driver, precise, natural, events, turns):
    driver.view.wheel_turned = (turned := []).append
    event = cocoa.api.ObjCClass().sharedApplication().currentEvent()
    event.hasPreciseScrollingDeltas.return_value = precise
    event.isDirectionInvertedFromDevice.return_value = natural
    for scroll_y, event.phase.return_value, event.momentumPhase.return_value in events:
        driver.send("on_mouse_scroll", 0, 0, 0, scroll_y)
    assert turned == turns


def test_quitting_from_inside_the_event_loop_keeps_the_last_move(cocoa, driver, monkeypatch, tmp_path):
    def loop():
        driver.tap("down", "enter", "enter")
        driver.until_live()
        driver.tap("left")
        _, selector, notification, _ = (
            cocoa.api.ObjCClass().defaultCenter().addObserver_selector_name_object_.call_args.args
        )
        (method,) = cocoa.api.ObjCSubclass().method().call_args.args
        assert (selector, notification) == (method.__name__, "NSApplicationWillTerminateNotification")
        method(None, None)

    cocoa.api.get_selector = lambda name: name.replace(":", "_")
    monkeypatch.setattr(arcade, "run", loop)
    driver.window.desktop.run(driver.window.shutdown)
    saved = gamefile.read(tmp_path / "suspended" / "endless.json").recording
    assert [str(entry.command) for entry in saved.inputs] == ["left"]


def test_the_m1s_timer_is_given_an_interval(driver, monkeypatch):
    intervals = []
    monkeypatch.setattr(pyglet.app, "event_loop", M1Loop())
    monkeypatch.setattr(pyglet.app, "run", intervals.append)
    driver.window.desktop.run(driver.window.shutdown)
    monkeypatch.undo()
    assert intervals == [0.004]


@pytest.mark.parametrize(("refresh_rate", "frames"), [(60, 62), (120, 125)])
def test_the_m1s_timer_gives_a_frame_for_every_refresh(cocoa, driver, monkeypatch, refresh_rate, frames):
    now, times = 1.0, []
    clock = pyglet.clock.Clock(lambda: now)
    with monkeypatch.context() as patch:
        patch.setattr(pyglet.app, "event_loop", M1Loop())
        patch.setattr(
            pyglet.clock, "schedule_interval", lambda _, period: clock.schedule_interval(times.append, period)
        )
        cocoa.native.screen = lambda: SimpleNamespace(maximumFramesPerSecond=lambda: refresh_rate)
        driver.wait(1.1, dt=0.1)
    for _ in range(250):
        now += 0.004
        clock.tick()
    assert len(times) == frames


def test_fullscreen_is_the_macs_own_and_the_setting_follows_its_green_button(cocoa, driver, monkeypatch):
    def glide():
        driver.wait(0.5)
        cocoa.native.arrive()
        driver.wait(3, dt=0.1)
        return driver.app.settings.fullscreen, cocoa.native.mask, cocoa.native.gliding

    monkeypatch.setattr(pyglet.clock, "schedule_once", lambda call, delay: call(delay))
    for expected in [(True, FULLSCREEN, False), (False, 0, False)]:
        driver.press("f", key.MOD_CTRL | key.MOD_COMMAND)  # a Mac never reports its release
        assert glide() == expected
    cocoa.native.toggleFullScreen_(None)
    assert glide() == (True, FULLSCREEN, False)
    assert not driver.window.fullscreen  # pyglet's, which captures the display


@pytest.mark.parametrize(("reported", "rate"), [(120, 120), (0, 60)])
def test_the_refresh_rate_is_that_of_the_windows_monitor(cocoa, driver, reported, rate):
    cocoa.native.screen = lambda: SimpleNamespace(maximumFramesPerSecond=lambda: reported)
    assert driver.window.desktop.refresh_rate() == rate
