"""Holds a sprite list for each layer, and draws them in order."""

from collections.abc import Callable, Sequence
from functools import reduce
from math import sqrt
from operator import attrgetter

import arcade
from arcade.gl.types import BlendFunction
from pyglet.math import Mat4

from gem_columns.graphics.dirty_rects import DirtyRect
from gem_columns.graphics.hall_renderer import HallMood
from gem_columns.graphics.particle_batch import ParticleBatch
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.static_layer_cache import StaticLayerCache
from gem_columns.graphics.texture_cache import TextureCache

# A screen's textures cover up to about the square of the window's shorter side. These are in such squares.
_CACHED_AREA = 3.2
_ATLAS_AREA, _LEAST_ATLAS_AREA = 8, 4  # a roomy atlas is repacked less often
_LARGE_ATLAS = 3072  # pixels across, beyond which its memory matters more than that
_MOVING = [layer for layer in Layer if layer > Layer.SOLID]
_BY_DEPTH = attrgetter("depth")


def atlas_side(window: tuple[int, int]) -> int:
    """Return the width and height of the atlas for a window."""
    roomy, least = (round(sqrt(area) * min(window)) for area in (_ATLAS_AREA, _LEAST_ATLAS_AREA))
    return max(1024, least, min(roomy, _LARGE_ATLAS))


class Renderer:
    """Owns the atlas, sprite lists and framebuffers for one size of window, and draws a frame from them.

    A sprite's y is its spec's y negated, so the top edge is at zero.
    """

    def __init__(self, window: arcade.Window, textures: TextureCache) -> None:
        self._window, self.textures = window, textures
        self.size: tuple[int, int] = window.get_framebuffer_size()
        context = window.ctx
        side = min(atlas_side(self.size), context.info.MAX_TEXTURE_SIZE)
        self.atlas = arcade.DefaultTextureAtlas((side, side), border=1, ctx=context)
        textures.max_pixels = round(_CACHED_AREA * max(360, min(self.size)) ** 2)
        self.layers = {layer: arcade.SpriteList[arcade.Sprite](atlas=self.atlas) for layer in Layer}
        self.particle_batches: dict[Layer, ParticleBatch] = {}
        self.particle_batches_key: object = None
        self.static_cache = StaticLayerCache(context, self.size, self.layers, self.atlas)
        # Returns the areas that particles pass behind. It is called only while there are some.
        self.shelters: Callable[[], Sequence[DirtyRect]] = tuple
        self.has_picture = self.frozen = False
        self._unsorted: set[Layer] = set()
        self._projection = self._project((0, 0))
        self._upside_down = Mat4.orthogonal_projection(0, self.size[0], 0, -self.size[1], -100, 100)

    def add(self, sprite: arcade.Sprite, layer: Layer, *, occludes: bool) -> None:
        """Add a sprite to a layer. One that `occludes` hides the hall's particles and glow."""
        self.layers[layer].append(sprite)
        if occludes:
            self.static_cache.occluders.append(sprite)
        self._unsorted.add(layer)

    def remove(self, sprite: arcade.Sprite, layer: Layer) -> None:
        self.static_cache.invalidate(sprite, layer)
        sprite.remove_from_sprite_lists()

    def delete(self) -> None:
        """Free the large textures now. Garbage collection might take minutes, and a resize leaves many."""
        self.static_cache.delete()
        self.atlas.texture.delete()  # type: ignore[no-untyped-call]
        self.atlas.fbo.delete()  # type: ignore[no-untyped-call]

    def make_room(self, share: float) -> None:
        """Repack the atlas with only the textures that are in use, if `share` of its area has been added.

        Left to fill, it would upload every cached texture again, in some 60 ms.
        """
        if self.textures.issued_pixels > share * self.atlas.width**2:
            self.textures.release()
            self.atlas.rebuild()

    def freeze(self) -> None:
        """Go on drawing the sprites as they were last drawn, whatever becomes of them, until `thaw`."""
        self._window.projection = self._upside_down
        self.static_cache.draw_over(self._draw_moving)
        self.frozen = True

    def thaw(self) -> None:
        self.frozen = False

    def draw(self, mood: HallMood, shake: tuple[int, int] = (0, 0)) -> None:
        """Draw the cached static layers and then the moving ones, all offset by `shake` pixels."""
        for layer in self._unsorted - {Layer.ADDITIVE}:
            self.layers[layer].sort(key=_BY_DEPTH)
        self._unsorted.clear()
        self._window.projection = self._upside_down
        self.static_cache.refresh_panels(mood)
        if self.frozen:
            self.static_cache.show(mood, (0, 0))
            return
        self.static_cache.refresh(mood)
        self._window.projection = self._projection if shake == (0, 0) else self._project(shake)
        self.static_cache.show(mood, shake)
        self._draw_particles(shake)
        self._draw_moving()
        self.has_picture = True

    def _draw_particles(self, shake: tuple[int, int]) -> None:
        """Draw the particles, and then put back the shelters that they may have covered."""
        batches = {layer: batch for layer, batch in self.particle_batches.items() if batch.count}
        for layer, batch in batches.items():
            batch.draw(self._blend(layer))
        if batches:
            bounds = reduce(DirtyRect.union, (batch.bounds for batch in batches.values()))
            covered = [part for rect in self.shelters() if (part := rect.intersection(bounds)).area]
            self.static_cache.show_again(covered, shake)

    def _draw_moving(self) -> None:
        for layer in _MOVING:
            # Unfiltered, for crispness: arcade's filtered drawing shrinks a texture by half a texel.
            self.layers[layer].draw(pixelated=layer is Layer.FRONT, blend_function=self._blend(layer))

    def _blend(self, layer: Layer) -> BlendFunction | None:
        context = self._window.ctx
        return (context.SRC_ALPHA, context.ONE) if layer in (Layer.ADDITIVE, Layer.FRONT_ADDITIVE) else None

    def _project(self, offset: tuple[int, int]) -> Mat4:
        (width, height), (x, y) = self.size, offset
        return Mat4.orthogonal_projection(-x, width - x, -height - y, -y, -100, 100)
