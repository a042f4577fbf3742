"""The sprite lists, and getting them onto the screen cheaply enough for software GL."""

from collections.abc import Iterator
from operator import attrgetter

import arcade
from arcade.gl import Framebuffer
from pyglet import gl
from pyglet.math import Mat4

from gem_columns.graphics.marks import Layer
from gem_columns.graphics.scenery import Mood, Painting, Scenery
from gem_columns.graphics.swarm import Swarm
from gem_columns.graphics.textures import Textures

_ATLAS_SCALE = 2.85  # times the window's shorter side: room for a few screens' pictures
_KEPT_SHARE = 0.4  # of the atlas. So much always packs, so the atlas is reused and need not grow.
_HEM = 0.12  # of the window's height: the soft edge of the curtain
_MOVING = [layer for layer in Layer if layer > Layer.STILL]
_BY_DEPTH = attrgetter("depth")


class Renderer:
    """For one size of window. The sprites' y is the marks' y negated, so the top edge is at zero."""

    def __init__(self, window: arcade.Window, textures: Textures) -> None:
        self._window, self.textures = window, textures
        self.size: tuple[int, int] = window.get_framebuffer_size()
        context = window.ctx
        side = max(1024, min(round(_ATLAS_SCALE * min(self.size)), context.info.MAX_TEXTURE_SIZE))
        self.atlas = arcade.DefaultTextureAtlas((side, side), border=1, ctx=context)
        textures.most_pixels = round(_KEPT_SHARE * side**2)
        self.layers = {layer: arcade.SpriteList[arcade.Sprite](atlas=self.atlas) for layer in Layer}
        self.swarms: dict[Layer, Swarm] = {}
        self.curtain = 0.0  # how far it has risen on the hall
        self.planes_move = False
        self._scenery: Scenery | None = None
        self._has_hall = False
        self._drawn_curtain = 0.0
        half = self.size[0] // 2 + 1, self.size[1] // 2 + 1
        self._covered = context.texture(half, filter=(context.NEAREST, context.NEAREST))  # by the still layer
        self._covering = context.framebuffer(color_attachments=[self._covered])
        self._buffers = {
            layer: context.framebuffer(color_attachments=[context.texture(self.size)])
            for layer in (Layer.BACKDROP, Layer.STILL)
        }
        self._changed = set(self._buffers)
        self._projection = self._project((0, 0))

    def add(self, sprite: arcade.Sprite, layer: Layer) -> None:
        self.layers[layer].append(sprite)
        self._changed.add(layer)

    def remove(self, sprite: arcade.Sprite, layer: Layer) -> None:
        self.layers[layer].remove(sprite)
        if layer in self._buffers:
            self._changed.add(layer)

    def load_hall(self, painting: Painting) -> Iterator[None]:
        """Take a step in each frame, and then raise the curtain."""
        self._scenery = self._scenery or Scenery(self._window.ctx, self.size)
        yield from self._scenery.load(painting)
        self._has_hall, self.curtain, self._drawn_curtain = True, 0, 0

    def drop_hall(self) -> None:
        self._scenery, self._has_hall = None, False
        self._changed.add(Layer.BACKDROP)

    def draw(self, mood: Mood, shake: tuple[int, int] = (0, 0)) -> None:
        context, hall = self._window.ctx, self._scenery if self._has_hall else None
        if self._changed:
            self._refresh()
        if hall and (self.planes_move or self.curtain != self._drawn_curtain):
            self._refresh_hall(hall, mood.time)
        still = self._buffers[Layer.STILL]
        self._copy(still, context.screen)
        if shake != (0, 0):
            self._copy(still, context.screen, shake)
        if hall:
            hall.draw_lights(mood, self._covered, self.curtain)
        self._look(self._projection if shake == (0, 0) else self._project(shake))
        additive = context.SRC_ALPHA, context.ONE
        for layer in _MOVING:
            blend = additive if layer in (Layer.LIGHT, Layer.FRONT_LIGHT) else None
            if swarm := self.swarms.get(layer):
                swarm.sprites.draw(blend_function=blend)
            # Unfiltered, for crispness: arcade's filtered drawing shrinks a texture by half a texel.
            self.layers[layer].draw(pixelated=layer in (Layer.SOLID, Layer.FRONT), blend_function=blend)

    def _refresh(self) -> None:
        for layer in self._changed - {Layer.LIGHT}:
            self.layers[layer].sort(key=_BY_DEPTH)
        backdrop, still = self._buffers.values()
        context = self._window.ctx
        self._look(self._projection)
        if Layer.BACKDROP in self._changed:
            backdrop.use(force=True)
            self.layers[Layer.BACKDROP].draw()
        if not self._changed.isdisjoint(self._buffers):
            self._copy(backdrop, still)
            self.layers[Layer.STILL].draw(pixelated=True)
            self._covering.use(force=True)
            self._covering.clear(color=(0, 0, 0, 0))
            over = context.ONE, context.ONE_MINUS_SRC_ALPHA
            self.layers[Layer.STILL].draw(pixelated=True, blend_function=over)
        self._changed.clear()

    def _refresh_hall(self, hall: Scenery, time: float) -> None:
        """If the planes are still, only the band that the curtain has just left, which costs little."""
        (width, height), (backdrop, still) = self.size, self._buffers.values()
        was, hem = (share * (1 + _HEM) - _HEM for share in (self._drawn_curtain, self.curtain))
        bottom = 0 if self.planes_move else max(0, int(was * height))
        band = 0, bottom, width, min(height, int((hem + _HEM) * height) + 1) - bottom
        self._drawn_curtain = self.curtain
        backdrop.use(force=True)
        gl.glScissor(*band)
        hall.draw_planes(time if self.planes_move else 0, (hem, hem + _HEM))
        self._copy(backdrop, still, area=band)
        self._look(self._projection)
        self.layers[Layer.STILL].draw(pixelated=True)

    def _copy(
        self,
        source: Framebuffer,
        target: Framebuffer,
        offset: tuple[int, int] = (0, 0),
        area: tuple[int, int, int, int] | None = None,
    ) -> None:
        """A blit costs software GL a tenth of what a window-sized sprite does. It leaves `target` in use."""
        (width, height), (x, y) = self.size, offset
        target.use()
        # arcade rounds the screen's viewport through logical units, and is a pixel out at 125%.
        gl.glViewport(0, 0, width, height)
        gl.glScissor(*area or (0, 0, width, height))
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(
            0, 0, width, height, x, y, width + x, height + y, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
        )
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, target.glo)  # type: ignore[attr-defined]

    def _project(self, offset: tuple[int, int]) -> Mat4:
        (width, height), (x, y) = self.size, offset
        return Mat4.orthogonal_projection(-x, width - x, -height - y, -y, -100, 100)

    def _look(self, projection: Mat4) -> None:
        # Both libraries put their own projection back after a resize or a change of view.
        if self._window.projection is not projection:
            self._window.projection = projection
