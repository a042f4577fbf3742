"""Define the default desktop integration, which uses arcade and pyglet as they are, and a headless one."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import arcade
import pyglet

from gem_columns.app import monitors
from gem_columns.controls.keyboard import key_name
from gem_columns.graphics import texture_specs
from gem_columns.storage.settings import MIN_WINDOW

_DEFAULT_RATE = 60.0


class Desktop:
    """A window's interface to the operating system: event loop, fullscreen, monitor and keys.

    Each system's subclass overrides what arcade and pyglet lack or get wrong there.
    """

    icon_side: int | None = 48  # in pixels; None leaves the icon that the system has given the program

    def __init__(self, window: arcade.Window) -> None:
        self.window = window
        self._screen: Any = window.screen
        self._centre: tuple[int, int] | None = None

    def run(self, shutdown: Callable[[], None]) -> None:
        """Run the event loop. A system that ends the program without returning calls `shutdown` first."""
        arcade.run()

    @property
    def timer_step(self) -> float:
        """The seconds between the event loop's looks at the clock, or 0 if it wakes when a timer is due."""
        return 0

    # The window

    @property
    def fullscreen(self) -> bool:
        return bool(self.window.fullscreen)

    @property
    def maximised(self) -> bool:
        return False

    def enter_fullscreen(self) -> None:
        self._centre = None  # the monitors may have been rearranged
        self.window.set_fullscreen(True, self.screen())
        self.set_icon()

    def leave_fullscreen(self, size: tuple[int, int]) -> None:
        """Go back to a window of `size`, in logical pixels."""
        self.window.set_fullscreen(False)
        self.resize(size)  # pyglet would restore the size at creation
        self.set_icon()

    def resize(self, size: tuple[int, int]) -> None:
        """Set the window's size, in logical pixels."""
        self.window.set_size(*size)

    def set_icon(self) -> None:
        """Set the icon and the minimum size, which pyglet loses in a change to or from fullscreen."""
        if side := self.icon_side:
            pixels = texture_specs.app_icon(side).make()[::-1].tobytes()
            self.window.set_icon(pyglet.image.ImageData(side, side, "RGBA", pixels))
        if not self.window.fullscreen:
            self.window.set_minimum_size(*MIN_WINDOW)

    # The monitor

    def screen(self) -> Any:
        """Return the screen that the window is on.

        Listing the screens can be slow, so the answer is cached until the window moves.
        """
        (left, top), (width, height) = self.window.get_location(), self.window.get_framebuffer_size()
        if self._centre != (centre := (left + width // 2, top + height // 2)):
            self._centre, self._screen = centre, monitors.nearest(self.window.display.get_screens(), *centre)
        return self._screen

    def refresh_rate(self) -> float:
        """Return the monitor's refresh rate in Hz, or 60 if it reports no plausible one."""
        with suppress(Exception):  # a virtual or remote screen may have no mode to report
            rate = self._reported_rate()
            if 24 <= rate <= 500:
                return _DEFAULT_RATE if 59 <= rate < 60 else rate  # Windows reports 59.94 Hz as 59
        return _DEFAULT_RATE

    def _reported_rate(self) -> float:
        return float(self.screen().get_mode().rate)

    def keep_awake(self) -> None:
        """Hold off the screen saver, since the desktop does not count a gamepad as input."""

    # Input

    def key_name(self, symbol: int | None) -> str | None:
        """Return the name that the bindings use for a pyglet key symbol, or None if it has none."""
        return key_name(symbol)

    def renamed_keys(self) -> dict[str, str]:
        """Map the obsolete key names that release 1 used on this keyboard layout to the current ones."""
        return {}

    def forget_keys(self) -> None:
        """Forget which keys are held, since they will be released where the window cannot see it."""

    def wheel_notches(self, scroll_y: float) -> float:
        """Return how many notches upwards the scroll event that is being dispatched is worth."""
        return scroll_y


class HeadlessDesktop(Desktop):
    """The desktop of a window that is never shown, as in the tests. It keeps its size, at 60 Hz."""

    _fullscreen = False

    @property
    def fullscreen(self) -> bool:
        return self._fullscreen

    def enter_fullscreen(self) -> None:
        self._fullscreen = True

    def leave_fullscreen(self, size: tuple[int, int]) -> None:
        self._fullscreen = False

    def set_icon(self) -> None:
        pass

    def refresh_rate(self) -> float:
        return _DEFAULT_RATE
