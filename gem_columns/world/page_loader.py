"""Spreads the making of a new page's textures and sprites over several frames, so that no frame takes long.

Meanwhile the last picture stays on the screen, and the hall's particles move over it. Only the picture waits:
the new page already takes every press.
"""

from collections.abc import Iterator
from time import perf_counter

from gem_columns.graphics.renderer import Renderer
from gem_columns.world.entities import World
from gem_columns.world.systems.sprites import awaited_textures, update_sprites

MAX_SECONDS = 0.2  # after which a late frame is better than a longer wait
_SECONDS_EACH_FRAME = 0.006
# How much of the atlas may fill before it is repacked, which is best done between pages.
_ATLAS_SHARE_BETWEEN_PAGES, _ATLAS_SHARE = 0.25, 0.45


class PageLoader:
    """Brings the renderer's sprites up to date: at once, or after `start`, a few in each frame."""

    def __init__(self, world: World, renderer: Renderer) -> None:
        self._world, self._renderer = world, renderer
        self._steps: Iterator[bool] | None = None
        self._waited = 0.0

    @property
    def loading(self) -> bool:
        return self._steps is not None

    def start(self) -> None:
        """Keep the present picture until every sprite that is spawned from now on is ready."""
        if not self.loading and self._renderer.has_picture:
            self._steps, self._waited = self._load(), 0

    def cancel(self) -> None:
        """Undo this frame's `start`, so that the page is shown at once, however late that makes the frame."""
        self._steps = None

    def update(self, dt: float) -> bool:
        """Do one frame's work, and return whether the frame must be redrawn."""
        self._waited += dt
        if self._steps and next(self._steps, False):
            return True  # so that the panels are drawn meanwhile, out of sight
        was_loading, self._steps = self.loading, None
        self._renderer.thaw()
        self._renderer.make_room(_ATLAS_SHARE)
        return update_sprites(self._world, self._renderer) or was_loading

    def _load(self) -> Iterator[bool]:
        """Yield True after each frame's work. The frame that draws the new page has no other."""
        world, renderer = self._world, self._renderer
        renderer.freeze()
        update_sprites(world, renderer, deadline=0)  # the old ones go
        renderer.textures.hurry(awaited_textures(world))
        yield True
        deadline = perf_counter() + _SECONDS_EACH_FRAME
        renderer.make_room(_ATLAS_SHARE_BETWEEN_PAGES)
        while self._waited < MAX_SECONDS:
            update_sprites(world, renderer, deadline)
            renderer.textures.hurry(awaited := awaited_textures(world))
            yield True
            if not awaited:
                return
            deadline = perf_counter() + _SECONDS_EACH_FRAME
