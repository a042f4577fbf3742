"""Which hall is shown. It is painted off the frame, comes in under a curtain, and is dropped when left."""

from collections.abc import Iterator

from gem_columns.background import Job, Worker
from gem_columns.graphics import scenery
from gem_columns.graphics.detail import Detail
from gem_columns.graphics.renderer import Renderer
from gem_columns.graphics.scenery import Painting
from gem_columns.world.entities import World

PLAIN = ""  # in place of a hall's name
_CURTAIN_SECONDS = 1.3


class Backdrop:
    def __init__(self, world: World, worker: Worker, detail: Detail) -> None:
        self.wanted = self.shown = PLAIN
        self.detail = detail
        self._world, self._worker = world, worker
        self._coming = PLAIN
        self._job: Job[None, Painting] | None = None
        self._change: Iterator[None] = iter(())
        self._risen = 0.0  # of the curtain, in this frame

    @property
    def settled(self) -> bool:
        return self.wanted == self._coming and self._job is None

    def forget(self) -> None:
        """There is a new renderer, which has no hall."""
        self._stop()
        self._coming = self.shown = PLAIN

    def update(self, renderer: Renderer, dt: float) -> bool:
        """Says whether the picture has changed."""
        world = self._world
        if self.wanted != self._coming:
            self._stop()
            self._coming, self._change = self.wanted, self._bring(self.wanted, renderer)
        self._risen = 1 if world.reduced_motion else dt / _CURTAIN_SECONDS
        before = self.shown, renderer.curtain
        next(self._change, None)
        moving = self.shown != PLAIN and not world.mood.held
        renderer.planes_move = self.detail.high and moving and not world.reduced_motion
        if renderer.planes_move:
            self.detail.note_frame(dt)
        return (moving and not world.reduced_motion) or before != (self.shown, renderer.curtain)

    def _bring(self, hall: str, renderer: Renderer) -> Iterator[None]:
        """A step for each frame."""
        if hall == PLAIN:
            self.shown = PLAIN
            renderer.drop_hall()
            return
        self._job = self._worker.start(Job(scenery.paint(hall, renderer.size)))
        while not self._job.done:
            yield
        yield from renderer.load_hall(self._job.result())
        self.shown = hall
        while renderer.curtain < 1:
            yield
            renderer.curtain = min(1, renderer.curtain + self._risen)
        self._job = None

    def _stop(self) -> None:
        if self._job:
            self._worker.stop(self._job)
        self._job, self._change = None, iter(())
