"""Mouse and touch on the board: tap to cycle, drag to move, flick down to drop."""

from collections import deque
from math import hypot

from gem_columns.controls.actions import Action

# Distances are in cells, with y growing downwards.
_TAP_RADIUS = 0.35
_FLICK_DISTANCE = 1.6
_FLICK_SECONDS = 0.2
_FIRST_STEP = 0.75
_RECENTRE = 0.5


class PointerGesture:
    """Turns one touch or mouse drag, from press to release, into game actions."""

    def __init__(self, x: float, y: float, time: float) -> None:
        self._start = x, y
        self._anchor_x, self._anchor_y = x, y
        self._path = deque([(time, x, y)])
        self._is_tap = True
        self._dropped = False

    def drag(self, x: float, y: float, time: float) -> list[Action]:
        """Follow the pointer to a new place, and return the actions that this makes."""
        if self._dropped:
            return []
        self._is_tap &= hypot(x - self._start[0], y - self._start[1]) < _TAP_RADIUS
        if self._flicked(x, y, time):
            self._dropped = True
            return [Action.HARD_DROP]
        across, down = x - self._anchor_x, abs(y - self._anchor_y)
        if down > abs(across):
            # Sideways drift on the way down is a wobble, and must not add up to a move.
            if down > _RECENTRE:
                self._anchor_x, self._anchor_y = x, y
            return []
        steps = int(abs(across) + 1 - _FIRST_STEP)
        if steps:
            self._anchor_x += steps if across > 0 else -steps
            self._anchor_y = y
        return [Action.RIGHT if across > 0 else Action.LEFT] * steps

    def release(self) -> list[Action]:
        """End the gesture, and return a cycle if it was only a tap."""
        return [Action.CYCLE] if self._is_tap else []

    def _flicked(self, x: float, y: float, time: float) -> bool:
        # A pointer at rest sends nothing, so the last point stands for where it was a moment ago.
        last = self._path[-1]
        while self._path and time - self._path[0][0] > _FLICK_SECONDS:
            self._path.popleft()
        if not self._path:
            self._path.append((time, *last[1:]))
        self._path.append((time, x, y))
        return any(y - then_y >= max(_FLICK_DISTANCE, abs(x - then_x)) for _, then_x, then_y in self._path)
