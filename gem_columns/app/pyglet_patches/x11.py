"""Patches for pyglet's X11 window and keys. It can be imported only on Linux."""

import ctypes
import unicodedata
from functools import cache
from types import SimpleNamespace
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window import xlib as x11

from gem_columns.controls.keyboard import x11_symbol

_LAYOUT_BITS = 0x6000


def display(window: Any) -> Any:
    """Return the window's Xlib display, since pyglet cannot keep the screen on or ask what a key types."""
    return window._x_display


def top_level(window: Any) -> Any:
    """Return the window's X11 id, since pyglet cannot say whether a window is maximised."""
    return window._window


@cache
def patch_fullscreen() -> None:
    """Keep a fullscreen window on its monitor.

    pyglet puts it there without telling the window manager, which then moves it.
    """
    show = x11.XlibWindow._map

    def show_in_place(window: Any) -> None:
        if window.fullscreen:
            hints = xlib.XSizeHints(flags=xlib.USPosition, x=window.screen.x, y=window.screen.y)
            xlib.XSetWMNormalHints(display(window), top_level(window), ctypes.byref(hints))
        show(window)

    x11.XlibWindow._map = show_in_place  # type: ignore[method-assign, assignment]


@cache
def patch_keys() -> None:
    """Make pyglet name a key the same at its press and its release, and survive text of two characters."""
    # pyglet asks for the category of what a key typed, which raises if that is two characters.
    x11.unicodedata = SimpleNamespace(category=lambda text: unicodedata.category(text[0]))  # type: ignore[attr-defined, assignment]

    # pyglet names a key by what it types just then. With Shift it is another key, never released.
    look_up = x11.XlibWindow._event_text_symbol
    pressed_as: dict[int, int] = {}

    def text_and_symbol(window: Any, event: Any) -> tuple[str | None, int | None]:
        text, _ = look_up(window, event)
        keycode = event.xkey.keycode
        if not keycode:
            return text, None  # text that was composed from several keys
        symbol = pressed_as.pop(keycode, None)
        if symbol not in getattr(window, "pressed_keys", ()):
            symbol = x11_symbol(keycode, plain_keysym(window, keycode, event.xkey.state))
        if symbol and event.type == xlib.KeyPress:
            pressed_as[keycode] = symbol
        return text, symbol

    x11.XlibWindow._event_text_symbol = text_and_symbol  # type: ignore[method-assign, assignment]


def plain_keysym(window: Any, keycode: int, state: int = 0) -> int:
    """Return what a key types with no modifier held. Num Lock and the choice of layout still count."""
    event = xlib.XKeyEvent(
        display=display(window), keycode=keycode, state=state & (xlib.Mod2Mask | _LAYOUT_BITS)
    )
    keysym = xlib.KeySym()
    xlib.XLookupString(event, None, 0, ctypes.byref(keysym), None)
    return keysym.value


def forget_pressed_keys(window: Any) -> None:
    """Clear pyglet's set of held keys, in which one released out of focus swallows its next press."""
    getattr(window, "pressed_keys", set()).clear()
