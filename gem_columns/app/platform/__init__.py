"""What differs between operating systems.

`Desktop` has the default behaviour, and each system's module overrides what differs there.
"""

import sys

import arcade

from gem_columns.app.platform.base import Desktop, HeadlessDesktop

__all__ = ["Desktop", "desktop_of"]


def desktop_of(window: arcade.Window) -> Desktop:
    """Return the desktop integration that suits this window and operating system."""
    if window.headless or not window.visible:
        return HeadlessDesktop(window)
    # A system's module can be imported only on that system.
    if sys.platform == "win32":
        from gem_columns.app.platform.windows import WindowsDesktop as System
    elif sys.platform == "darwin":
        from gem_columns.app.platform.macos import MacDesktop as System
    else:
        from gem_columns.app.platform.x11 import X11Desktop as System
    return System(window)
