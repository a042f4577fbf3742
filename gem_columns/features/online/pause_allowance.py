"""Limits how long each player may keep a network match paused."""

ALLOWANCE_SECONDS = 60.0  # for each player, in each match
SHORTEST_PAUSE_SECONDS = 5.0  # a shorter one costs this much, since it breaks the rival's flow all the same


class PauseAllowance:
    """One player's pause: whether it is on, and how much of their time for pausing is left."""

    def __init__(self) -> None:
        self.paused = False
        self.seconds_left = ALLOWANCE_SECONDS  # below zero if a rival's pause has overrun
        self._left_at_start = ALLOWANCE_SECONDS

    def start(self) -> None:
        self.paused, self._left_at_start = True, self.seconds_left

    def stop(self) -> None:
        self.paused = False
        self.seconds_left = max(0, min(self.seconds_left, self._left_at_start - SHORTEST_PAUSE_SECONDS))

    def update(self, dt: float) -> None:
        if self.paused:
            self.seconds_left -= dt
