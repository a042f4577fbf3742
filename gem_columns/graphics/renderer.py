"""The sprite lists, and getting them onto the screen cheaply enough for software GL."""

from operator import attrgetter

import arcade
from arcade.gl import Framebuffer
from pyglet import gl
from pyglet.math import Mat4

from gem_columns.graphics.marks import Layer
from gem_columns.graphics.swarm import Swarm
from gem_columns.graphics.textures import Textures

_ATLAS_SCALE = 2.85  # times the window's shorter side: room for a few screens' pictures
_KEPT_SHARE = 0.4  # of the atlas. So much always packs, so the atlas is reused and need not grow.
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
        self.swarm: Swarm | None = None  # drawn as light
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

    def draw(self, shake: tuple[int, int] = (0, 0)) -> None:
        context = self._window.ctx
        if self._changed:
            self._refresh()
        still = self._buffers[Layer.STILL]
        self._copy(still, context.screen)
        if shake != (0, 0):
            self._copy(still, context.screen, shake)
        self._look(self._projection if shake == (0, 0) else self._project(shake))
        # Unfiltered, for crispness: arcade's filtered drawing shrinks a texture by half a texel.
        self.layers[Layer.SOLID].draw(pixelated=True)
        additive = context.SRC_ALPHA, context.ONE
        self.layers[Layer.LIGHT].draw(blend_function=additive)
        if self.swarm:
            self.swarm.sprites.draw(blend_function=additive)
        self.layers[Layer.FLOAT].draw()
        self.layers[Layer.FRONT].draw(pixelated=True)
        self.layers[Layer.FRONT_LIGHT].draw(blend_function=additive)

    def _refresh(self) -> None:
        for layer in self._changed - {Layer.LIGHT}:
            self.layers[layer].sort(key=_BY_DEPTH)
        backdrop, still = self._buffers.values()
        self._look(self._projection)
        if Layer.BACKDROP in self._changed:
            backdrop.use(force=True)
            self.layers[Layer.BACKDROP].draw()
        if not self._changed.isdisjoint(self._buffers):
            self._copy(backdrop, still)
            self.layers[Layer.STILL].draw(pixelated=True)
        self._changed.clear()

    def _copy(self, source: Framebuffer, target: Framebuffer, offset: tuple[int, int] = (0, 0)) -> None:
        """A blit costs software GL a tenth of what a window-sized sprite does. It leaves `target` in use."""
        (width, height), (x, y) = self.size, offset
        target.use()
        # arcade rounds the screen's viewport through logical units, and is a pixel out at 125%.
        gl.glViewport(0, 0, width, height)
        gl.glScissor(0, 0, width, height)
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
