"""Fit a window to the main monitor, and find the monitor that a point is on."""

import sys
from collections.abc import Iterable
from math import hypot

import pyglet
from pyglet.display.base import Screen

_TITLE_BAR_AND_PANELS = 90  # logical pixels


def fit_to_screen(size: tuple[int, int]) -> tuple[int, int]:
    """Return `size`, in logical pixels, shrunk in proportion until it fits on the main screen."""
    screen = pyglet.display.get_display().get_default_screen()
    scale = 1 if sys.platform == "darwin" else screen.get_scale()  # a Mac's screen is in logical pixels
    available = screen.width / scale, screen.height / scale - _TITLE_BAR_AND_PANELS
    shrink = min(1, available[0] / size[0], available[1] / size[1])
    return round(size[0] * shrink), round(size[1] * shrink)


def expected_pixels(size: tuple[int, int], fullscreen: bool) -> tuple[int, int]:
    """Predict the size in physical pixels of a window that has not been opened yet."""
    screen = pyglet.display.get_display().get_default_screen()
    scale = 1 if pyglet.options.headless else screen.get_scale()
    return (screen.width, screen.height) if fullscreen else (int(size[0] * scale), int(size[1] * scale))


def nearest(screens: Iterable[Screen], x: int, y: int) -> Screen:
    """Return the screen that holds a point, or else the closest one."""

    def distance(screen: Screen) -> float:
        right, bottom = screen.x + screen.width - 1, screen.y + screen.height - 1
        return hypot(max(screen.x - x, 0, x - right), max(screen.y - y, 0, y - bottom))

    return min(screens, key=distance)
