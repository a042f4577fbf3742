"""One measured run of the game, or of the baseline. It prints its samples as JSON, and exits.

It imports next to nothing before the program does, so that launch times are the programs' own.
"""

import json
import os
import resource
import sys
import time
from collections.abc import Callable
from typing import Any

SIZE = 1280, 720


class Meter:
    """Notes the cost of each frame: from the end of the last one, so that event handling counts too."""

    def __init__(self, scene: str, seconds: float, warm_up: float) -> None:
        self.scene, self.seconds, self.warm_up = scene, seconds, warm_up
        self.samples: dict[str, Any] = {"main": [], "wall": [], "labels": []}
        self.label = ""
        self._born: float | None = None
        self._began: tuple[float, float] | None = None
        self._main = self._started = self._ended = 0.0

    def timed(self, frame: Callable[..., None]) -> Callable[..., None]:
        def measured(*arguments: object) -> None:
            start = time.perf_counter()
            frame(*arguments)
            now, main = time.perf_counter(), time.thread_time()
            self._born = self._born or now
            if self._began:
                self.samples["main"].append(1000 * (main - self._main))
                # A frame that was kept from starting, as by another thread, counts its wait too.
                wall = now - min(start, max(self._started + 1 / 60, self._ended))
                self.samples["wall"].append(1000 * wall)
                self.samples["labels"].append(self.label)
                if now - self._began[0] > self.seconds:
                    self.finish(cpu=(time.process_time() - self._began[1]) / (now - self._began[0]))
            elif now - self._born > self.warm_up:
                self._began = now, time.process_time()
            self._main, self._started, self._ended = main, start, now

        return measured

    def watch_flips(self, window: Any) -> None:
        flip = window.flip

        def counted() -> None:
            flip()
            if self.scene.endswith("launch"):
                self.finish(shown_at=time.monotonic())
            self.samples["drawn"] = self.samples.get("drawn", 0) + bool(self._began)

        window.flip = counted

    def finish(self, **more: float) -> None:
        memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(json.dumps(self.samples | more | {"memory": memory}), flush=True)
        os._exit(0)


def baseline(meter: Meter) -> None:
    import arcade
    from arcade.examples import tetris

    arcade.Window._dispatch_frame = meter.timed(arcade.Window._dispatch_frame)  # type: ignore[method-assign]
    window = arcade.Window(*((tetris.WINDOW_WIDTH, tetris.WINDOW_HEIGHT) if "own" in meter.scene else SIZE))
    meter.watch_flips(window)
    view: Any = tetris.GameView()  # type: ignore[no-untyped-call]
    view.setup()
    window.show_view(view)
    arcade.run()


def ours(meter: Meter) -> None:
    from gem_columns.cli import launch, main

    run = launch._run

    def instrumented(window: Any, *arguments: Any) -> None:
        meter.watch_flips(window)
        if meter.scene != "launch":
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
    main(["--size", "{}x{}".format(*SIZE)])


if __name__ == "__main__":
    name, seconds, warm_up = sys.argv[1:]
    (baseline if name.startswith("baseline") else ours)(Meter(name, float(seconds), float(warm_up)))
