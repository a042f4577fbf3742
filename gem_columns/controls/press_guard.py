"""Keeps the last presses of a game from working the menu that follows it."""

QUIET_SECONDS = 0.5
MAX_GUARD_SECONDS = 2.0  # by then the menu has been seen, and somebody who keeps pressing means it


class PressGuard:
    """Ignores presses until there has been none for a moment, or `MAX_GUARD_SECONDS` have passed."""

    def __init__(self) -> None:
        self._age = 0.0
        self._opens_at = QUIET_SECONDS

    def update(self, dt: float) -> None:
        self._age += dt

    def open(self) -> None:
        """Stop ignoring presses at once."""
        self._opens_at = 0

    def ignores_press(self) -> bool:
        """Note a press, and say whether to ignore it."""
        if self._age >= self._opens_at:
            return False
        self._opens_at = min(MAX_GUARD_SECONDS, self._age + QUIET_SECONDS)
        return True
