"""The one world that every view shares, with the means to update and draw it."""

from collections.abc import Iterable, Iterator

import arcade

from gem_columns.background import Worker
from gem_columns.graphics import texture_specs
from gem_columns.graphics.adaptive_detail import AdaptiveDetail
from gem_columns.graphics.hall_cache import HallCache
from gem_columns.graphics.renderer import Renderer
from gem_columns.graphics.sprite_spec import Layer, SpriteSpec
from gem_columns.graphics.texture_cache import TextureCache
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.world.components import Shake
from gem_columns.world.entities import Entity, World
from gem_columns.world.hall_transition import HallTransition
from gem_columns.world.page_loader import PageLoader
from gem_columns.world.spawning import show_sprites
from gem_columns.world.systems import SYSTEMS
from gem_columns.world.systems.hall_mood import update_mood

_FEW_TEXTURES = 3  # so many can be made within a frame


class Scene:
    """Joins the world, its renderer and the hall backdrop. Views call `update` and `draw` in each frame."""

    def __init__(
        self, window: arcade.Window, textures: TextureCache, halls: HallCache, worker: Worker
    ) -> None:
        self._window, self._textures, self._worker = window, textures, worker
        self.world = World()
        self.renderer = Renderer(window, textures)
        self.loader = PageLoader(self.world, self.renderer)
        self.loads_gradually = (
            True  # otherwise a new page is drawn in its first frame, however long that takes
        )
        self.backdrop = HallTransition(self.world, worker, halls, AdaptiveDetail(window.ctx.info.RENDERER))
        self.world.size = self.size
        self.changed = True  # since it was last drawn
        self._velvet_sprites: dict[SpriteSpec, Entity] = {}
        show_sprites(self.world, self._velvet_sprites, self._velvet())

    @property
    def size(self) -> tuple[int, int]:
        return self.renderer.size

    def prepare(self, wanted: Iterable[TextureSpec]) -> None:
        """Have textures made on the worker, ahead of need."""
        self._textures.prepare(wanted)

    def expect(self, page: Iterable[SpriteSpec]) -> None:
        """Keep the present picture until these sprites are ready, if many of their textures are new."""
        textures = {spec.texture for spec in page if not spec.load_async}
        if self.loads_gradually and sum(spec not in self._textures for spec in textures) > _FEW_TEXTURES:
            self.loader.start()

    def clear(self) -> None:
        """Destroy everything but the backdrop. Its picture stays until what takes its place is ready.

        A view that is still shown notices, and spawns its entities again.
        """
        self.world.destroy_all(but=self._velvet_sprites.values())
        self.world.speed, self.renderer.shelters = 1, tuple
        if self.loads_gradually:
            self.loader.start()

    def fit_window(self) -> bool:
        """Start afresh if the window's size has changed, and say whether it has."""
        size = self._window.get_framebuffer_size()
        if size == self.size or min(size) <= 1:
            return False
        self.world.destroy_all()
        self.world.sweep()
        self._textures.clear()
        self.renderer.delete()
        self.renderer = Renderer(self._window, self._textures)
        self.loader = PageLoader(self.world, self.renderer)
        self.world.size = self.size
        self.backdrop.forget()
        show_sprites(self.world, self._velvet_sprites, self._velvet())
        return True

    def update(self, dt: float) -> None:
        """Run every system, bring the sprites up to date, and set `changed` if a redraw is needed."""
        self.world.time += dt
        with self._worker.paused():
            # First, so that a hall is being read while the first frame's textures are made.
            self.changed |= self.backdrop.update(self.renderer, dt)
            for system in SYSTEMS:
                # Until a page is shown, only the hall moves, so that nothing fades in or out unseen.
                system(self.world, dt if system is update_mood or not self.loader.loading else 0)
            self.changed |= self.loader.update(dt)

    def draw(self) -> None:
        with self._worker.paused():
            offset = next((shake.offset for _, shake in self.world.each(Shake)), (0, 0))
            self.renderer.draw(self.world.mood, offset)
        self.changed = False

    def _velvet(self) -> Iterator[SpriteSpec]:
        """Yield the sprites of the plain backdrop: tiles of velvet under a vignette."""
        width, height = self.size
        side = max(32, round(min(width, height) / 4.5))
        tile = texture_specs.velvet(side)
        for left in range(width // 2 % side - side, width, side):
            for top in range(0, height, side):
                yield SpriteSpec(tile, left, top, side, side, layer=Layer.BACKDROP)
        yield SpriteSpec(texture_specs.vignette(128), 0, 0, width, height, layer=Layer.BACKDROP, depth=1)
