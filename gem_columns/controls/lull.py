"""Keeps the last presses of a game from working the menu that follows it."""

QUIET_SECONDS = 0.5


class Lull:
    """Presses are ignored until there has been none for a moment."""

    def __init__(self) -> None:
        self._left = QUIET_SECONDS

    @property
    def over(self) -> bool:
        return self._left <= 0

    def tick(self, dt: float) -> None:
        self._left -= dt

    def swallows(self) -> bool:
        """Note a press, and say whether to ignore it."""
        if not self.over:
            self._left = QUIET_SECONDS
        return not self.over
