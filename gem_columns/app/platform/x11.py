"""Integrate the window with a Linux desktop, on X11 or XWayland."""

import ctypes
from typing import Any

import arcade
from pyglet.libs.x11 import xlib

from gem_columns.app.platform.base import Desktop
from gem_columns.app.pyglet_patches import x11
from gem_columns.controls.keyboard import renamed_x11_keys

_MAIN_KEYS = (*range(10, 62), 94)  # by key code
_MAXIMISED_STATES = (
    "_NET_WM_STATE_MAXIMIZED_HORZ",
    "_NET_WM_STATE_MAXIMIZED_VERT",
    "_NET_WM_STATE_FULLSCREEN",
)


class X11Desktop(Desktop):
    """The X11 desktop patches pyglet's keys and fullscreen, and uses Xlib for what pyglet lacks."""

    def __init__(self, window: arcade.Window) -> None:
        super().__init__(window)
        x11.patch_keys()
        x11.patch_fullscreen()

    @property
    def maximised(self) -> bool:
        """Return whether the window manager has maximised the window in either direction, or fully."""
        window: Any = self.window
        data, count, _ = window.get_single_property(
            x11.top_level(window), self._atom("_NET_WM_STATE"), self._atom("ATOM")
        )
        states = ctypes.cast(data, ctypes.POINTER(xlib.Atom))[:count] if count else []
        xlib.XFree(data)
        return any(self._atom(name) in states for name in _MAXIMISED_STATES)

    def _atom(self, name: str) -> int:
        return int(xlib.XInternAtom(x11.display(self.window), name.encode(), False))

    def resize(self, size: tuple[int, int]) -> None:
        """Set the window's size, scaled to the physical pixels that pyglet expects on X11 alone."""
        self.window.set_size(round(size[0] * self.window.scale), round(size[1] * self.window.scale))

    def keep_awake(self) -> None:
        xlib.XResetScreenSaver(x11.display(self.window))

    def renamed_keys(self) -> dict[str, str]:
        return renamed_x11_keys({keycode: x11.plain_keysym(self.window, keycode) for keycode in _MAIN_KEYS})

    def forget_keys(self) -> None:
        x11.forget_pressed_keys(self.window)
