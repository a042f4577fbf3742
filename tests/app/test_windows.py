"""Windows' module, on Windows' Python, given the messages that Windows sends. Real keys: tests/windows."""

import ctypes
import sys
from ctypes import wintypes
from types import SimpleNamespace

import pytest

if sys.platform != "win32":
    pytest.skip("for Windows' Python", allow_module_level=True)

import arcade
import pyglet
from pyglet.gl import wglext_arb
from pyglet.libs.win32 import constants as win32

from gem_columns.app.platform.windows import WindowsDesktop, device_paths, xinput_models
from gem_columns.storage import gamefile
from tools.driver import Driver

user32 = ctypes.WinDLL("user32")
EXTENDED, WAS_DOWN = 1 << 24, 1 << 30


@pytest.fixture
def driver(monkeypatch, tmp_path):
    monkeypatch.setattr("gem_columns.app.window.desktop_of", WindowsDesktop)
    driver = Driver(tmp_path, (640, 480))
    yield driver
    driver.close()


def send(driver, message, code=0, details=0, how=user32.SendMessageW):
    how(wintypes.HWND(driver.window._hwnd), message, wintypes.WPARAM(code), wintypes.LPARAM(details))


def held(driver):
    return [control.name for control in driver.app.held]


def test_vsync_is_on_in_a_window(driver):
    assert wglext_arb.wglGetSwapIntervalEXT() == 1


def test_the_input_method_is_never_attached(driver):
    driver.nav.name_entry()
    handles = (driver.window._hwnd, driver.window._view_hwnd)
    assert [ctypes.windll.imm32.ImmGetContext(wintypes.HWND(handle)) for handle in handles] == [0, 0]


def test_the_hangul_key_switches_every_time_though_it_is_never_released(driver):
    driver.nav.name_entry()
    before = driver.view.in_hangul
    for details, expected in [(0, not before), (WAS_DOWN, before), (WAS_DOWN, not before)]:
        send(driver, win32.WM_KEYDOWN, win32.VK_HANGUL, details)
        assert driver.view.in_hangul == expected


def test_shift_does_not_turn_a_numpad_key_into_an_arrow(driver):
    state, place = (ctypes.c_ubyte * 256)(), 0x50 << 16
    state[win32.VK_NUMLOCK] = 1
    user32.SetKeyboardState(state)
    for message, code, details, expected in [
        (win32.WM_KEYDOWN, win32.VK_NUMPAD2, place, ["num_2"]),
        (win32.WM_KEYUP, win32.VK_DOWN, place, []),
        (win32.WM_KEYDOWN, win32.VK_NUMPAD2, place | WAS_DOWN, ["num_2"]),
        (win32.WM_KEYDOWN, win32.VK_DOWN, place | EXTENDED, ["num_2", "down"]),
        (win32.WM_KEYDOWN, win32.VK_DOWN, place, ["num_2", "down"]),
    ]:
        send(driver, message, code, details)
        assert held(driver) == expected


def test_alt_gr_is_not_also_left_ctrl(driver):
    send(driver, win32.WM_KEYDOWN, win32.VK_CONTROL, how=user32.PostMessageW)
    send(driver, win32.WM_KEYDOWN, win32.VK_MENU, EXTENDED, how=user32.PostMessageW)
    driver.window.dispatch_events()
    assert held(driver) == ["ralt"]
    send(driver, win32.WM_KEYDOWN, win32.VK_CONTROL)
    assert held(driver) == ["ralt", "lctrl"]


def test_frames_go_on_while_the_title_bar_is_dragged(driver, monkeypatch):
    """Windows runs a message loop of its own meanwhile, in place of pyglet's."""
    monkeypatch.setattr(pyglet.clock, "_default", pyglet.clock.Clock())  # free of earlier tests' windows
    monkeypatch.setattr(pyglet.app.event_loop, "clock", pyglet.clock.get_default())
    driver.window.set_update_rate(1 / 60)
    frames, message = [], wintypes.MSG()
    driver.window.push_handlers(on_update=frames.append)
    give_up = user32.SetTimer(None, 0, 20_000, None)
    send(driver, win32.WM_ENTERSIZEMOVE)
    while len(frames) < 10 and (message.message, message.wParam) != (win32.WM_TIMER, give_up):
        user32.GetMessageW(ctypes.byref(message), None, 0, 0)
        user32.DispatchMessageW(ctypes.byref(message))
    send(driver, win32.WM_EXITSIZEMOVE)
    user32.KillTimer(None, give_up)
    assert len(frames) >= 10


def test_signing_out_keeps_the_last_move(driver, monkeypatch, tmp_path):
    driver.tap("down", "enter", "enter")
    driver.until_live()
    driver.tap("left")
    monkeypatch.setattr(arcade, "run", lambda: send(driver, win32.WM_ENDSESSION, True))
    driver.window.desktop.run(driver.window.shutdown)
    saved = gamefile.read(tmp_path / "suspended" / "endless.json").recording
    assert [str(entry.command) for entry in saved.inputs] == ["left"]


def test_pads_are_found_without_wmi(monkeypatch, request):
    from pyglet.input.win32 import directinput

    asked, xinput = [], SimpleNamespace(get_xinput_guids=lambda: pytest.fail("WMI was asked"))
    monkeypatch.setitem(sys.modules, "pyglet.input.win32.xinput", xinput)  # Wine cannot load the real one
    monkeypatch.setattr(pyglet.options, "win32_disable_xinput", False)
    monkeypatch.setattr("gem_columns.app.platform.windows.device_paths", lambda: asked.append(True) or [])
    request.getfixturevalue("driver")
    directinput.get_devices()
    assert asked


def test_an_xinput_pad_is_known_by_its_path():
    assert any(path.startswith("\\\\?\\") for path in device_paths())  # the keyboard's, at least
    paths = [r"\\?\HID#VID_045E&PID_02FF&IG_00#7&1", r"\\?\HID#VID_054C&PID_0CE6&MI_03#8&2", ""]
    assert xinput_models(paths) == ["02ff045e"]
