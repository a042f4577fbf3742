"""All that is mostly at rest: the backdrop or hall, its mood, the panels, and the words and gems on them.

Software GL pays for every blended pixel, so this is kept in buffers, and only what changes is drawn again.
The buffers are laid out as a window's memory is: top row first, and blue first. Copying one to the window
then takes software GL 0.2 ms in place of 6.
"""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from arcade import ArcadeContext, DefaultTextureAtlas, Sprite, SpriteList
from arcade.gl import Framebuffer
from pyglet import gl

from gem_columns.graphics.marks import Layer
from gem_columns.graphics.patches import Patch, merged
from gem_columns.graphics.scenery import Mood, Painting, Scenery, side_width

_HEM = 0.12  # of the window's height: the soft edge of the curtain
_MOOD_STEPS = 20
_MOOD_BANDS = 4  # on each side. A change of mood is slow, so each frame need bring only one up to date.
_MARGIN = 3  # pixels round a sprite: for rounding, and for the coarseness of what it covers
_MOST_CHANGES = 300  # past this many, sorting them out costs more than it saves

Corners = tuple[int, int, int, int]


class StillPicture:
    def __init__(
        self,
        context: ArcadeContext,
        size: tuple[int, int],
        layers: Mapping[Layer, SpriteList[Sprite]],
        atlas: DefaultTextureAtlas,
    ) -> None:
        self._context, self._layers, self._whole = context, layers, Patch(0, 0, *size)
        self.covers = SpriteList[Sprite](atlas=atlas)  # buttons and the like, from the solid layer
        self._covers_changed = True
        self.planes_move = False
        self.curtain = 0.0  # how far it has risen on the hall
        self.lights = 0.0  # the strength of the hall's motes and heat
        self._hall: Scenery | None = None
        self._drawn_curtain = 0.0
        self._changed = {Layer.BACKDROP, Layer.STILL}
        self._patches: list[Patch] = []  # where the solid layer has changed
        self._levels = 0.0, 0.0  # of heat and gloom
        self._bands, self._stale_bands = _mood_bands(size), 0
        # Each is the one before, with more on it.
        self._backdrop, self._furnished, self._finished = (self._buffer(size) for _ in range(3))
        # Opaque where the lights are hidden.
        self._covered = self._buffer((size[0] // 2 + 1, size[1] // 2 + 1))

    def load_hall(self, painting: Painting) -> Iterator[None]:
        """Take a step in each frame, and then raise the curtain."""
        hall = self._hall or Scenery(self._context, self._whole[2:])
        yield from hall.load(painting)
        self._hall, self.curtain, self._drawn_curtain = hall, 0, 0

    def drop_hall(self) -> None:
        self._hall, self.lights = None, 0
        self._changed.add(Layer.BACKDROP)

    def note_change(self, sprite: Sprite, layer: Layer) -> None:
        """The sprite has come to where it is now, or is about to go from there."""
        self._covers_changed |= layer is Layer.STILL or self.covers in sprite.sprite_lists
        if layer is Layer.SOLID:
            (x, y), across, down = sprite.position, sprite.width / 2 + _MARGIN, sprite.height / 2 + _MARGIN
            self._patches.append(Patch(int(x - across), int(-y - down), int(x + across), int(down - y)))
        elif layer < Layer.SOLID:
            self._changed.add(layer)
        if len(self._patches) > _MOST_CHANGES:
            self._patches = [self._whole]

    def is_behind(self, mood: Mood) -> bool:
        """Whether it takes another frame to show this mood."""
        return self._hall is not None and (self._stale_bands > 0 or self._levels != self._levels_of(mood))

    def delete(self) -> None:
        for buffer in (self._backdrop, self._furnished, self._finished, self._covered):
            buffer.color_attachments[0].delete()  # type: ignore[no-untyped-call]
            buffer.delete()  # type: ignore[no-untyped-call]

    def refresh(self, mood: Mood) -> None:
        """Bring the buffers up to date. The projection must be upside down."""
        if self._covers_changed:
            self._refresh_covered()
        if behind := self._refresh_backdrop(mood.time):
            self._copy(self._backdrop, self._furnished, behind)
            self._layers[Layer.STILL].draw(pixelated=True)
            self._patches.append(behind)
        if self.is_behind(mood):
            if self._levels != (levels := self._levels_of(mood)):
                self._levels, self._stale_bands = levels, len(self._bands)
            self._bands.append(self._bands.pop(0))
            self._patches.append(self._bands[-1])
            self._stale_bands -= 1
        self._finish([seen for patch in self._patches if (seen := patch.within(self._whole)).area])
        self._patches = []

    def show(self, mood: Mood, shake: tuple[int, int]) -> None:
        """Onto the screen, which is left in use."""
        (width, height), screen = self._whole[2:], self._context.screen
        self._use(screen, self._whole)
        for across, up in dict.fromkeys([(0, 0), shake]):  # a shaken picture leaves its edges bare
            left, right = max(0, across), width + min(0, across)
            bottom, top = max(0, up), height + min(0, up)
            taken = left - across, height - bottom + up, right - across, height - top + up
            _blit(self._finished, taken, screen, (left, bottom, right, top))
        if self._hall:
            self._hall.draw_motes(mood, self._covered.color_attachments[0], self.lights)

    def _refresh_covered(self) -> None:
        self._covers_changed = False
        self._covered.use(force=True)
        self._covered.clear(color=(0, 0, 0, 0))
        for sprites in (self._layers[Layer.STILL], self.covers):
            sprites.draw(
                pixelated=True, blend_function=(self._context.ONE, self._context.ONE_MINUS_SRC_ALPHA)
            )

    def _refresh_backdrop(self, time: float) -> Patch | None:
        """Returns the part that needs its panels again."""
        whole, changed = self._whole, self._changed
        self._changed = set()
        if Layer.BACKDROP in changed:
            self._use(self._backdrop, whole)
            self._layers[Layer.BACKDROP].draw()
        if not self._hall or not (self.planes_move or self.curtain != self._drawn_curtain):
            return whole if changed else None
        was, hem = (share * (1 + _HEM) - _HEM for share in (self._drawn_curtain, self.curtain))
        top, bottom = (round((1 - share) * whole.bottom) for share in (hem + _HEM, was))
        uncovered = whole if self.planes_move else Patch(0, top, whole.right, bottom).within(whole)
        self._use(self._backdrop, uncovered)
        self._hall.draw_planes(time if self.planes_move else 0, (hem, hem + _HEM))
        self._drawn_curtain = self.curtain
        return whole if changed else uncovered

    def _finish(self, changes: list[Patch]) -> None:
        patches = merged(changes)
        for patch in patches:  # all first, since a copy waits for whatever is being drawn
            self._copy(self._furnished, self._finished, patch)
        for patch in patches:
            self._use(self._finished, patch)
            # Drawn as the curtain starts too, so that the driver does not stop to compile it in mid-chain.
            if self._hall and (any(self._levels) or self.curtain < _HEM):
                self._hall.draw_mood(*self._levels, self._covered.color_attachments[0])
            self._layers[Layer.SOLID].draw(pixelated=True)

    def _levels_of(self, mood: Mood) -> tuple[float, float]:
        heat, gloom = (
            round(level * _MOOD_STEPS) / _MOOD_STEPS for level in (mood.heat * self.lights, mood.gloom)
        )
        return heat, gloom

    def _buffer(self, size: tuple[int, int]) -> Framebuffer:
        context = self._context
        texture = context.texture(size, filter=(context.NEAREST,) * 2)
        texture.use(0)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
        return context.framebuffer(color_attachments=[texture])

    def _use(self, target: Framebuffer, patch: Patch) -> None:
        target.use()
        # arcade rounds the screen's viewport through logical units, and is a pixel out at 125%.
        gl.glViewport(*self._whole)
        gl.glScissor(patch.left, patch.top, patch.right - patch.left, patch.bottom - patch.top)

    def _copy(self, source: Framebuffer, target: Framebuffer, patch: Patch) -> None:
        """It leaves that patch of `target` in use."""
        self._use(target, patch)
        _blit(source, patch, target, patch)


def _mood_bands(size: tuple[int, int]) -> list[Patch]:
    (width, height), side = size, side_width(size)
    edges = [height * band // _MOOD_BANDS for band in range(_MOOD_BANDS + 1)]
    return [Patch(x, top, x + side, bottom) for top, bottom in pairwise(edges) for x in (0, width - side)]


def _blit(source: Framebuffer, taken: Corners, target: Framebuffer, put: Corners) -> None:
    """A plain copy of memory, so long as nothing has to be clipped."""
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    gl.glBlitFramebuffer(*taken, *put, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, target.glo)  # type: ignore[attr-defined]
