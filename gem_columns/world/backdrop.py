"""Which hall is shown. It is painted off the frame, comes in under a curtain, and is dropped when left."""

from collections.abc import Iterator

from gem_columns.background import Job, Worker
from gem_columns.graphics import scenery
from gem_columns.graphics.detail import DetailGauge
from gem_columns.graphics.renderer import Renderer
from gem_columns.graphics.scenery import Painting
from gem_columns.world.entities import World

PLAIN = ""  # in place of a hall's name
_DIMMING_SECONDS, _CURTAIN_SECONDS = 0.4, 1.3


class HallChanger:
    def __init__(self, world: World, worker: Worker, detail: DetailGauge) -> None:
        self.wanted = self.shown = PLAIN
        self.detail = detail
        self._world, self._worker = world, worker
        self._coming = PLAIN
        self._job: Job[None, Painting] | None = None
        self._change: Iterator[None] = iter(())
        self._dt = 0.0  # of this frame

    @property
    def settled(self) -> bool:
        return self.wanted == self._coming and self._job is None

    def forget(self) -> None:
        """There is a new renderer, which has no hall."""
        self._stop()
        self._coming = self.shown = PLAIN

    def update(self, renderer: Renderer, dt: float) -> bool:
        """Says whether the picture has changed."""
        world, still = self._world, renderer.still
        if self.wanted != self._coming:
            self._stop()
            self._coming, self._change = self.wanted, self._bring(self.wanted, renderer)
        self._dt = _CURTAIN_SECONDS if world.reduced_motion else dt
        before = self.shown, still.curtain, still.lights
        next(self._change, None)
        world.high_detail = self.detail.high
        moving = self.shown != PLAIN and not (world.mood.held or world.reduced_motion)
        still.planes_move = moving and self.detail.high and still.lights > 0  # none while a hall loads
        if still.planes_move and self.settled:
            self.detail.note_frame(dt)
        return moving or still.is_behind(world.mood) or before != (self.shown, still.curtain, still.lights)

    def _bring(self, hall: str, renderer: Renderer) -> Iterator[None]:
        """A step for each frame."""
        still = renderer.still
        if hall == PLAIN:
            self.shown = PLAIN
            still.drop_hall()
            return
        if hall == self.shown and still.curtain == still.lights == 1:  # it had not begun to go
            return
        self._job = self._worker.start(Job(scenery.paint(hall, renderer.size)))
        while not self._job.done:
            yield
        while still.lights:
            still.lights = max(0, still.lights - self._dt / _DIMMING_SECONDS)
            yield
        yield from still.load_hall(self._job.result())
        self.shown = hall
        while still.curtain < 1:
            yield
            still.curtain = still.lights = min(1, still.curtain + self._dt / _CURTAIN_SECONDS)
        self._job = None

    def _stop(self) -> None:
        if self._job:
            self._worker.stop(self._job)
        self._job, self._change = None, iter(())
