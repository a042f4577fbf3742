"""The frame loop: one frame for each refresh of the display, and sleep in between."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

import pyglet

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

# A timer slightly faster than the display lets vsync set the pace. Without vsync, the timer does.
_EAGERNESS = 1.003
_HIDDEN_PERIOD = 0.2
_POLL_SECONDS = 0.002


class FrameLoop(pyglet.app.EventLoop):  # type: ignore[name-defined, misc]
    def __init__(self, window: GameWindow) -> None:
        super().__init__()
        self._window = window
        self._due = 0.0
        self._last: tuple[float, float] | None = None

    def idle(self) -> float:
        with self._window.catching():
            self._tick()
        return max(0, self._due - time.perf_counter())

    @staticmethod
    def _redraw_windows(dt: float) -> None:
        """The window draws itself."""

    def _tick(self) -> None:
        window = self._window
        self.clock.call_scheduled_functions(self.clock.update_time())
        now, wall = time.perf_counter(), time.time()
        if now >= self._due and not window.closed:
            then, wall_then = self._last or (now, wall)
            self._last = now, wall
            period = _HIDDEN_PERIOD if window.hidden else 1 / (window.refresh_rate * _EAGERNESS)
            self._due = max(self._due + period, now + period / 2)
            # The steady clock stands still while a laptop sleeps. The wall clock does not.
            slept = wall - wall_then > now - then + 1
            window.frame(wall - wall_then if slept else now - then)


def run(window: GameWindow) -> None:
    pyglet.app.event_loop = FrameLoop(window)
    # On M1 Macs pyglet ignores the time that `idle` asks for, and calls it at this interval.
    pyglet.app.event_loop.run(_POLL_SECONDS if "Cocoa" in FrameLoop.__bases__[0].__name__ else None)
    if window.fault:
        raise window.fault
