"""What differs between desktops. The Windows and macOS branches follow their documentation, unrun."""

import ctypes
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import pyglet

from gem_columns.app import libraries

_TITLE_BAR_AND_PANELS = 90  # logical pixels
_DEFAULT_RATE = 60.0


def fitted(size: tuple[int, int], screen: tuple[int, int], scale: float) -> tuple[int, int]:
    """`size`, in logical pixels, shrunk in proportion until it fits on a screen of physical ones."""
    room = screen[0] / scale, screen[1] / scale - _TITLE_BAR_AND_PANELS
    shrink = min(1, room[0] / size[0], room[1] / size[1])
    return round(size[0] * shrink), round(size[1] * shrink)


def fit_to_screen(size: tuple[int, int]) -> tuple[int, int]:
    screen = pyglet.display.get_display().get_default_screen()
    return fitted(size, (screen.width, screen.height), 1 if sys.platform == "darwin" else screen.get_scale())


def expected_pixels(size: tuple[int, int], fullscreen: bool) -> tuple[int, int]:
    screen = pyglet.display.get_display().get_default_screen()
    scale = 1 if pyglet.options.headless else screen.get_scale()
    return (screen.width, screen.height) if fullscreen else (int(size[0] * scale), int(size[1] * scale))


def resize(window: Any, size: tuple[int, int]) -> None:
    """Set a window's size in logical pixels. X11 alone takes physical ones."""
    scale = window.scale if sys.platform.startswith("linux") else 1
    window.set_size(round(size[0] * scale), round(size[1] * scale))


def refresh_rate(window: Any) -> float:
    with suppress(Exception):  # a virtual or remote screen may have no mode to report
        rate = float(window.screen.get_mode().rate)
        if 24 <= rate <= 500:
            return _DEFAULT_RATE if 59 <= rate < 60 else rate  # Windows reports 59.94 Hz as 59
    return _DEFAULT_RATE


def time_asleep() -> float:
    """Grows while a laptop sleeps, when the clock that times the frames stands still."""
    return time.time() - time.perf_counter()


def keep_awake(window: Any) -> None:
    """Tell the desktop that someone is here: it does not count a pad as input."""
    with suppress(Exception):
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetThreadExecutionState(0x2)  # ES_DISPLAY_REQUIRED
        elif sys.platform == "darwin":
            subprocess.Popen(["caffeinate", "-u", "-t", "1"])
        else:
            from pyglet.libs.x11 import xlib

            xlib.XResetScreenSaver(libraries.x_display(window))


def allow_input_method(window: Any, allowed: bool) -> None:
    """On Windows, a Korean IME swallows letter keys unless it is detached from the window."""
    if sys.platform == "win32":
        for handle in libraries.windows_handles(window):
            restore_default = 0x10 if allowed else 0  # IACE_DEFAULT
            ctypes.windll.imm32.ImmAssociateContextEx(ctypes.c_void_p(handle), None, restore_default)


def input_devices_stamp() -> int:
    """Changes when any input device comes or goes, where the system offers a cheap way to tell."""
    with suppress(OSError):
        return Path("/dev/input").stat().st_mtime_ns
    return 0
