"""What differs between systems: `Desktop` is the usual way, and each system's module says where it is not."""

import sys

import arcade

from gem_columns.app.platform.base import Desktop, HeadlessDesktop

__all__ = ["Desktop", "desktop_of"]


def desktop_of(window: arcade.Window) -> Desktop:
    """A system's module can be imported only on that system."""
    if window.headless or not window.visible:
        return HeadlessDesktop(window)
    if sys.platform == "win32":
        from gem_columns.app.platform.windows import WindowsDesktop as System
    elif sys.platform == "darwin":
        from gem_columns.app.platform.macos import MacDesktop as System
    else:
        from gem_columns.app.platform.x11 import X11Desktop as System
    return System(window)
