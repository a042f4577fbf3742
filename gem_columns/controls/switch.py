"""Treats every key and button as one switch, for a player who can work only one."""

from gem_columns.controls.actions import Control

BOUNCE_SECONDS = 0.25


class Switch:
    """Whether the switch is down, and which presses are meant.

    A press soon after the last one, or after its release, is not: contacts bounce, a hand trembles, and it
    may strike several keys at once.
    """

    def __init__(self) -> None:
        self.held: Control | None = None  # only the latest, so that a key which is stuck stops nothing
        self._ignores_for = 0.0

    def update(self, dt: float) -> None:
        self._ignores_for -= dt

    def press(self, control: Control) -> bool:
        """Note a press, and return whether it is meant."""
        if self._ignores_for > 0 or control == self.held:
            return False
        self.held, self._ignores_for = control, BOUNCE_SECONDS
        return True

    def release(self, control: Control) -> None:
        if control == self.held:
            self.held, self._ignores_for = None, BOUNCE_SECONDS
