"""Changes the hall behind the game: loads the next one off the frame, then wipes it in over the last."""

from collections.abc import Iterator

from gem_columns.background import Job, Worker
from gem_columns.graphics.adaptive_detail import AdaptiveDetail
from gem_columns.graphics.hall_cache import HallCache
from gem_columns.graphics.hall_renderer import HallImage, image_height
from gem_columns.graphics.renderer import Renderer
from gem_columns.world.entities import World

NO_HALL = ""  # in place of a hall's name
_DIMMING_SECONDS, _REVEAL_SECONDS = 0.4, 1.3
# A hall that is ready as the window opens is part of its first impression, and so arrives quickly.
_PROMPT_SECONDS, _QUICK_REVEAL_SECONDS = 0.5, 0.15


class HallTransition:
    """Moves the backdrop from the hall that is `shown` to the one that is `wanted`, a step in each frame."""

    def __init__(self, world: World, worker: Worker, halls: HallCache, detail: AdaptiveDetail) -> None:
        self.wanted = self.shown = NO_HALL
        self.detail = detail
        self._world, self._worker, self._halls = world, worker, halls
        self._target = NO_HALL
        self._job: Job[None, HallImage] | None = None
        self._steps: Iterator[None] = iter(())
        self._dt = 0.0  # of this frame

    @property
    def settled(self) -> bool:
        """Whether the wanted hall is fully shown."""
        return self.wanted == self._target and self._job is None

    def forget(self) -> None:
        """Start again from no hall, because the renderer has been replaced."""
        self._stop()
        self._target = self.shown = NO_HALL

    def update(self, renderer: Renderer, dt: float) -> bool:
        """Advance the transition by one frame, and return whether the frame must be redrawn."""
        world, cache = self._world, renderer.static_cache
        if self.wanted != self._target:
            self._stop()
            self._target, self._steps = self.wanted, self._transition_to(self.wanted, renderer)
        self._dt = _REVEAL_SECONDS if world.reduced_motion else dt
        before = self.shown, cache.reveal, cache.light_strength
        next(self._steps, None)
        world.high_detail = self.detail.high
        moving = self.shown != NO_HALL and not (world.mood.frozen or world.reduced_motion)
        cache.animate_layers = (
            moving and self.detail.high and cache.light_strength > 0
        )  # none while a hall loads
        if cache.animate_layers and self.settled:
            self.detail.record_frame(dt)
        return (
            moving
            or cache.is_behind(world.mood)
            or before != (self.shown, cache.reveal, cache.light_strength)
        )

    def _transition_to(self, hall: str, renderer: Renderer) -> Iterator[None]:
        """Load a hall, dim the old one's lights, upload the new one and reveal it.

        It yields once a frame.
        """
        cache = renderer.static_cache
        if hall == NO_HALL:
            self.shown = NO_HALL
            cache.drop_hall()
            return
        if hall == self.shown and cache.reveal == cache.light_strength == 1:  # it had not begun to go
            return
        self._job = self._worker.start(self._halls.load(hall, image_height(renderer.size)))
        asked_at = self._world.time
        while not self._job.done:
            yield
        prompt = self.shown == NO_HALL and self._world.time - asked_at < _PROMPT_SECONDS
        seconds = _QUICK_REVEAL_SECONDS if prompt else _REVEAL_SECONDS
        while cache.light_strength:
            cache.light_strength = max(0, cache.light_strength - self._dt / _DIMMING_SECONDS)
            yield
        for _ in cache.load_hall(self._job.result()):
            if not prompt:
                yield
        self.shown = hall
        while cache.reveal < 1:
            yield
            cache.reveal = cache.light_strength = min(1, cache.reveal + self._dt / seconds)
        self._job = None

    def _stop(self) -> None:
        if self._job:
            self._worker.stop(self._job)
        self._job, self._steps = None, iter(())
