"""What differs between systems: `Desktop` is the usual way, and each system's module says where it is not."""

import sys

import arcade

from gem_columns.app.desktop.base import Desktop, Offscreen

__all__ = ["Desktop", "desktop_of"]


def desktop_of(window: arcade.Window) -> Desktop:
    """A system's module can be imported only on that system."""
    if window.headless or not window.visible:
        return Offscreen(window)
    if sys.platform == "win32":
        from gem_columns.app.desktop.windows import Windows as System
    elif sys.platform == "darwin":
        from gem_columns.app.desktop.macos import MacOS as System
    else:
        from gem_columns.app.desktop.x11 import X11 as System  # noqa: N811
    return System(window)
