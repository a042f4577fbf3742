"""Measure one run of the game, or of the baseline, print its samples as JSON, and exit.

It imports next to nothing before the program does, so that launch times are the programs' own.
"""

import json
import os
import resource
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

SIZE = 1280, 720


class FrameMeter:
    """Records each frame's cost, from the end of the last one, so that event handling counts too."""

    def __init__(self, scene: str, seconds: float, warm_up: float) -> None:
        self.scene, self.seconds, self.warm_up = scene, seconds, warm_up
        self.samples: dict[str, Any] = {"main": [], "wall": [], "labels": []}
        self.label = ""
        self._first_frame_at: float | None = None
        self._sampling_began: tuple[float, float] | None = None
        self._main = self._started = self._ended = 0.0

    def timed(self, frame: Callable[..., None]) -> Callable[..., None]:
        """Wrap a frame function so that each call after the warm-up is measured, until the time is up."""

        def measured(*arguments: object) -> None:
            start = time.perf_counter()
            frame(*arguments)
            now, main = time.perf_counter(), time.thread_time()
            self._first_frame_at = self._first_frame_at or now
            if self._sampling_began:
                self.samples["main"].append(1000 * (main - self._main))
                # A frame that was kept from starting, as by another thread, counts its wait too.
                wall = now - min(start, max(self._started + 1 / 60, self._ended))
                self.samples["wall"].append(1000 * wall)
                self.samples["labels"].append(self.label)
                if now - self._sampling_began[0] > self.seconds:
                    self.finish(
                        cpu=(time.process_time() - self._sampling_began[1]) / (now - self._sampling_began[0])
                    )
            elif now - self._first_frame_at > self.warm_up:
                self._sampling_began = now, time.process_time()
            self._main, self._started, self._ended = main, start, now

        return measured

    def count_flips(self, window: Any) -> None:
        """Count the frames that a window shows. A launch probe finishes at the first, or at the hall."""
        flip = window.flip

        def counted() -> None:
            flip()
            self.samples.setdefault("shown_at", time.monotonic())
            if self.scene == "hall launch":
                self._finish_at_hall(window.app.scene.backdrop)
            elif self.scene.endswith("launch"):
                self.finish()
            self.samples["drawn"] = self.samples.get("drawn", 0) + bool(self._sampling_began)

        window.flip = counted

    def _finish_at_hall(self, backdrop: Any) -> None:
        if backdrop.settled:
            self.samples["hall_at"] = time.monotonic()
            for thread in threading.enumerate():
                if thread.name == "hall cache":
                    thread.join()  # the next launch needs the file
            self.finish()

    def finish(self, **more: float) -> None:
        """Print the samples and the peak memory as JSON, and exit the process at once."""
        memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(json.dumps(self.samples | more | {"memory": memory}), flush=True)
        os._exit(0)


def run_baseline(meter: FrameMeter) -> None:
    """Run arcade's Tetris example under the meter."""
    import arcade
    from arcade.examples import tetris

    arcade.Window._dispatch_frame = meter.timed(arcade.Window._dispatch_frame)  # type: ignore[method-assign]
    window = arcade.Window(*((tetris.WINDOW_WIDTH, tetris.WINDOW_HEIGHT) if "own" in meter.scene else SIZE))
    meter.count_flips(window)
    view: Any = tetris.GameView()  # type: ignore[no-untyped-call]
    view.setup()
    window.show_view(view)
    arcade.run()


def run_game(meter: FrameMeter) -> None:
    """Run the game under the meter, stepping its scene before each frame."""
    from gem_columns.cli import launch, main

    run = launch._run

    def instrumented(window: Any, *arguments: Any) -> None:
        meter.count_flips(window)
        if not meter.scene.endswith("launch"):
            import pyglet

            from tools.bench.scenes import SCENES

            script, frame = SCENES[meter.scene](window, meter), window._dispatch_frame

            def scripted(dt: float) -> None:
                next(script, None)
                frame(dt)

            pyglet.clock.unschedule(frame)
            window._dispatch_frame = meter.timed(scripted)
            window.set_update_rate(window._update_rate)
        run(window, *arguments)

    launch._run = instrumented  # type: ignore[assignment]
    main(["--size", os.environ.get("BENCH_SIZE") or "{}x{}".format(*SIZE)])


if __name__ == "__main__":
    name, seconds, warm_up = sys.argv[1:]
    (run_baseline if name.startswith("baseline") else run_game)(
        FrameMeter(name, float(seconds), float(warm_up))
    )
