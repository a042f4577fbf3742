"""Caches all that is mostly at rest: the backdrop or hall, its mood, the panels, and their words and gems.

Software GL pays for every blended pixel, so these layers are kept in framebuffers, and only dirty rectangles
are redrawn. On llvmpipe at 1280 × 720, a frame of ordinary play takes 12 ms of CPU that way, and 18 ms if any
change redraws the whole solid layer. In Versus it is 18 ms against 25.

The buffers are laid out as a window's memory is: top row first, and blue first. Copying one to the window
then takes software GL 0.2 ms in place of 6.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import pairwise

from arcade import ArcadeContext, DefaultTextureAtlas, Sprite, SpriteList
from arcade.gl import Framebuffer
from pyglet import gl

from gem_columns.graphics.dirty_rects import DirtyRect, DirtyRegion
from gem_columns.graphics.hall_renderer import HallImage, HallMood, HallRenderer, side_width
from gem_columns.graphics.sprite_spec import Layer

_WIPE_EDGE = 0.12  # of the window's height: the soft edge of the wipe that reveals a hall
_MOOD_STEPS = 20
_MOOD_BANDS = 4  # on each side. A change of mood is slow, so each frame need bring only one up to date.
_MARGIN = 3  # pixels round a sprite: for rounding, and for the coarseness of what it covers

Corners = tuple[int, int, int, int]


class StaticLayerCache:
    """Keeps the backdrop, panel and solid layers drawn in framebuffers, and redraws only what changes."""

    def __init__(
        self,
        context: ArcadeContext,
        size: tuple[int, int],
        layers: Mapping[Layer, SpriteList[Sprite]],
        atlas: DefaultTextureAtlas,
    ) -> None:
        self._context, self._layers, self._whole = context, layers, DirtyRect(0, 0, *size)
        self.occluders = SpriteList[Sprite](atlas=atlas)  # buttons and the like, from the solid layer
        self.animate_layers = False
        self.reveal = 0.0  # how far the wipe has uncovered the hall, from 0 to 1
        self.light_strength = 0.0  # the strength of the hall's particles and heat
        self._hall: HallRenderer | None = None
        self._drawn_reveal = 0.0
        self._backdrop_changed = True
        # Where the solid layer has changed, the panels, and whatever hides the hall's lights.
        self._dirty, self._dirty_panels, self._dirty_occlusion = (DirtyRegion(self._whole) for _ in range(3))
        self._levels = 0.0, 0.0  # of heat and gloom
        self._bands, self._stale_bands = _mood_bands(size), 0
        # Each is the one before, with more on it.
        self._backdrop, self._with_panels, self._composed = (self._buffer(size) for _ in range(3))
        # Opaque where the hall's glow and particles are hidden.
        self._occlusion = self._buffer((size[0] // 2 + 1, size[1] // 2 + 1))

    def load_hall(self, image: HallImage) -> Iterator[None]:
        """Upload a hall's image. Take a step in each frame, and then raise `reveal` to 1."""
        hall = self._hall or HallRenderer(self._context, self._whole[2:])
        yield from hall.load(image)
        self._hall, self.reveal, self._drawn_reveal = hall, 0, 0

    def drop_hall(self) -> None:
        """Go back to the plain backdrop."""
        self._hall, self.light_strength = None, 0
        self._backdrop_changed = True

    def invalidate(self, sprite: Sprite, layer: Layer) -> None:
        """Mark a sprite's area as dirty.

        Call it before the sprite changes or goes, and after it comes or changes.
        """
        if layer is Layer.BACKDROP:
            self._backdrop_changed = True
        elif layer <= Layer.SOLID:
            (x, y), across, down = sprite.position, sprite.width / 2 + _MARGIN, sprite.height / 2 + _MARGIN
            rect = DirtyRect(int(x - across), int(-y - down), int(x + across), int(down - y))
            (self._dirty if layer is Layer.SOLID else self._dirty_panels).add(rect)
            if layer is Layer.PANELS or self.occluders in sprite.sprite_lists:
                self._dirty_occlusion.add(rect)

    def invalidate_all(self) -> None:
        self._dirty_panels.add(self._whole)
        self._dirty_occlusion.add(self._whole)

    def is_behind(self, mood: HallMood) -> bool:
        """Whether the cache needs another frame to catch up with this mood."""
        return self._hall is not None and (self._stale_bands > 0 or self._levels != self._levels_of(mood))

    def delete(self) -> None:
        for buffer in (self._backdrop, self._with_panels, self._composed, self._occlusion):
            buffer.color_attachments[0].delete()  # type: ignore[no-untyped-call]
            buffer.delete()  # type: ignore[no-untyped-call]

    def refresh_panels(self, mood: HallMood) -> None:
        """Bring up to date the buffers that are not shown. The projection must be upside down."""
        if behind := self._refresh_backdrop(mood.time):
            self._dirty_panels.add(behind)
        for rect in self._dirty_panels.take():
            self._copy(self._backdrop, self._with_panels, rect)
            self._layers[Layer.PANELS].draw(pixelated=True)
            self._dirty.add(rect)

    def refresh(self, mood: HallMood) -> None:
        """Bring the image that is shown up to date, after `refresh_panels`."""
        for rect in self._dirty_occlusion.take():
            self._refresh_occlusion(rect)
        if self.is_behind(mood):
            if self._levels != (levels := self._levels_of(mood)):
                self._levels, self._stale_bands = levels, len(self._bands)
            self._bands.append(self._bands.pop(0))
            self._dirty.add(self._bands[-1])
            self._stale_bands -= 1
        self._redraw(self._dirty.take())

    def draw_over(self, draw: Callable[[], None]) -> None:
        """Have `draw` add to the cached image, until the next `refresh`. The projection is as for that."""
        self._use(self._composed, self._whole)
        draw()
        self._use(self._context.screen, self._whole)  # a resize deletes the buffer, which must not be bound
        self._dirty.add(self._whole)

    def show(self, mood: HallMood, shake: tuple[int, int]) -> None:
        """Copy the cached image to the screen, which is left bound, and draw the hall's particles over it."""
        self._use(self._context.screen, self._whole)
        for offset in dict.fromkeys([(0, 0), shake]):  # a shaken image leaves its edges bare
            self.show_again([self._whole], offset)
        if self._hall:
            self._hall.draw_particles(mood, self._occlusion.color_attachments[0], self.light_strength)

    def show_again(self, rects: Iterable[DirtyRect], shake: tuple[int, int]) -> None:
        """Copy parts of the cached image to the screen, over whatever has been drawn there since `show`."""
        (across, up), height = shake, self._whole.bottom
        for left, top, right, bottom in rects:
            left, top, right, bottom = put = self._whole.intersection(
                DirtyRect(left + across, top - up, right + across, bottom - up)
            )
            if put.area:
                taken = left - across, bottom + up, right - across, top + up
                _blit(
                    self._composed, taken, self._context.screen, (left, height - bottom, right, height - top)
                )

    def _refresh_occlusion(self, rect: DirtyRect) -> None:
        self._occlusion.use(force=True)
        left, top, right, bottom = (edge // 2 for edge in rect)
        gl.glScissor(left, top, right - left + 1, bottom - top + 1)
        gl.glClearColor(0, 0, 0, 0)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        for sprites in (self._layers[Layer.PANELS], self.occluders):
            sprites.draw(
                pixelated=True, blend_function=(self._context.ONE, self._context.ONE_MINUS_SRC_ALPHA)
            )

    def _refresh_backdrop(self, time: float) -> DirtyRect | None:
        """Redraw the backdrop where it has changed, and return the part that needs its panels again."""
        whole, changed = self._whole, self._backdrop_changed
        self._backdrop_changed = False
        if changed:
            self._use(self._backdrop, whole)
            self._layers[Layer.BACKDROP].draw()
        if not self._hall or not (self.animate_layers or self.reveal != self._drawn_reveal):
            return whole if changed else None
        was, edge = (share * (1 + _WIPE_EDGE) - _WIPE_EDGE for share in (self._drawn_reveal, self.reveal))
        top, bottom = (round((1 - share) * whole.bottom) for share in (edge + _WIPE_EDGE, was))
        uncovered = (
            whole if self.animate_layers else DirtyRect(0, top, whole.right, bottom).intersection(whole)
        )
        self._use(self._backdrop, uncovered)
        self._hall.draw_layers(time if self.animate_layers else 0, (edge, edge + _WIPE_EDGE))
        self._drawn_reveal = self.reveal
        return whole if changed else uncovered

    def _redraw(self, rects: list[DirtyRect]) -> None:
        """Restore these rectangles from the panels' buffer, and draw the mood and the solid layer on them."""
        for rect in rects:  # all first, since a copy waits for whatever is being drawn
            self._copy(self._with_panels, self._composed, rect)
        for rect in rects:
            self._use(self._composed, rect)
            # Drawn as the wipe starts too, so that the driver does not stop to compile it in mid-chain.
            if self._hall and (any(self._levels) or self.reveal < _WIPE_EDGE):
                self._hall.draw_mood(*self._levels, self._occlusion.color_attachments[0])
            self._layers[Layer.SOLID].draw(pixelated=True)

    def _levels_of(self, mood: HallMood) -> tuple[float, float]:
        """Return the heat and gloom in coarse steps, so that a slight change redraws nothing."""
        heat, gloom = (
            round(level * _MOOD_STEPS) / _MOOD_STEPS
            for level in (mood.heat * self.light_strength, mood.gloom)
        )
        return heat, gloom

    def _buffer(self, size: tuple[int, int]) -> Framebuffer:
        context = self._context
        texture = context.texture(size, filter=(context.NEAREST,) * 2)
        texture.use(0)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
        return context.framebuffer(color_attachments=[texture])

    def _use(self, target: Framebuffer, rect: DirtyRect) -> None:
        """Bind a framebuffer, and clip drawing to a rectangle of it."""
        target.use()
        # arcade rounds the screen's viewport through logical units, and is a pixel out at 125%.
        gl.glViewport(*self._whole)
        gl.glScissor(rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top)

    def _copy(self, source: Framebuffer, target: Framebuffer, rect: DirtyRect) -> None:
        """Copy a rectangle between framebuffers, leaving `target` bound and clipped to it."""
        self._use(target, rect)
        _blit(source, rect, target, rect)


def _mood_bands(size: tuple[int, int]) -> list[DirtyRect]:
    (width, height), side = size, side_width(size)
    edges = [height * band // _MOOD_BANDS for band in range(_MOOD_BANDS + 1)]
    return [DirtyRect(x, top, x + side, bottom) for top, bottom in pairwise(edges) for x in (0, width - side)]


def _blit(source: Framebuffer, taken: Corners, target: Framebuffer, put: Corners) -> None:
    """Copy between framebuffers. It is a plain copy of memory, so long as nothing has to be clipped."""
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    gl.glBlitFramebuffer(*taken, *put, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, target.glo)  # type: ignore[attr-defined]
