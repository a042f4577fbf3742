"""The window's size and fullscreen state, and remembering them."""

import arcade
import pyglet

from gem_columns.app import desktop
from gem_columns.graphics import pictures
from gem_columns.storage.profile import Profile
from gem_columns.storage.settings import MAX_WINDOW_SIDE, MIN_WINDOW

_ICON_SIDE = 48


class Geometry:
    def __init__(self, profile: Profile, size: tuple[int, int] | None) -> None:
        """A given `size` is used as it is, and is not remembered."""
        settings = profile.settings
        self._profile = profile
        self.windowed = size or desktop.fit_to_screen((settings.window_width, settings.window_height))
        self._remembers = size is None

    def note_size(self, window: arcade.Window) -> None:
        if window.fullscreen:
            return
        sides = zip(MIN_WINDOW, window.get_size(), strict=True)
        width, height = (min(MAX_WINDOW_SIDE, max(least, side)) for least, side in sides)
        # Fractional scaling can lose a pixel, which must not add up from run to run.
        if max(abs(width - self.windowed[0]), abs(height - self.windowed[1])) > 1:
            self.windowed = width, height
            if self._remembers:
                self._profile.change(window_width=width, window_height=height)

    def fill_screen(self, window: arcade.Window, fullscreen: bool) -> None:
        self.note_size(window)
        window.set_fullscreen(fullscreen)
        if not fullscreen:
            desktop.resize(window, self.windowed)  # pyglet would restore the size at creation
        set_icon_and_limits(window)


def set_icon_and_limits(window: arcade.Window) -> None:
    """Set the icon and the least size. On X11 a change to or from fullscreen loses both."""
    if not window.headless:
        pixels = pictures.app_icon(_ICON_SIDE).make()[::-1].tobytes()
        window.set_icon(pyglet.image.ImageData(_ICON_SIDE, _ICON_SIDE, "RGBA", pixels))
        if not window.fullscreen:
            window.set_minimum_size(*MIN_WINDOW)
