"""Keep the window's size and fullscreen state in step with the settings."""

from gem_columns.app.platform import Desktop
from gem_columns.storage.profile_manager import ProfileManager
from gem_columns.storage.settings import MAX_WINDOW_SIDE, MIN_WINDOW

_TRANSITION_SECONDS = 2.0  # a Mac glides into fullscreen and out, and meanwhile takes no other request
_LONGEST_FRAME_SECONDS = 0.1


class WindowGeometry:
    """Tracks the window's size and fullscreen state, and saves them in the player's settings."""

    def __init__(
        self, desktop: Desktop, profiles: ProfileManager, size: tuple[int, int], remembers: bool
    ) -> None:
        self._desktop, self._profiles, self._remembers = desktop, profiles, remembers
        self._windowed = size
        self._asked_for_fullscreen = False
        self._transition_left = 0.0

    def note_size(self) -> None:
        """Record the window's current size, unless it is fullscreen or maximised."""
        if self._desktop.fullscreen or self._desktop.maximised:
            return
        sides = zip(MIN_WINDOW, self._desktop.window.get_size(), strict=True)
        width, height = (min(MAX_WINDOW_SIDE, max(minimum, side)) for minimum, side in sides)
        # Fractional scaling can lose a pixel, which must not add up from run to run.
        if max(abs(width - self._windowed[0]), abs(height - self._windowed[1])) > 1:
            self._windowed = width, height
            if self._remembers:
                self._profiles.current.change(window_width=width, window_height=height)

    def update(self, dt: float) -> bool:
        """Keep the window and the fullscreen setting in step, and say whether the window had to change."""
        wanted, fullscreen = self._profiles.current.settings.fullscreen, self._desktop.fullscreen
        asked, self._asked_for_fullscreen = wanted != self._asked_for_fullscreen, wanted
        self._transition_left -= min(dt, _LONGEST_FRAME_SECONDS)
        if wanted == fullscreen:
            return False
        if asked:
            self._transition_left = _TRANSITION_SECONDS
            self.note_size()
            self._desktop.enter_fullscreen() if wanted else self._desktop.leave_fullscreen(self._windowed)
        elif self._transition_left <= 0:
            self._profiles.current.change(fullscreen=fullscreen)  # as by a Mac's green button
            self._asked_for_fullscreen = fullscreen
        return asked
