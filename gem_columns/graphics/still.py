"""All that stands behind the gems: the backdrop or hall, the frames and panels, and the hall's mood.

Software GL pays for every blended pixel, so this is kept in buffers, and only what changes is drawn again.
The buffers are laid out as a window's memory is: top row first, and blue first. Copying one to the window
then takes software GL 0.2 ms in place of 6.
"""

from collections.abc import Iterator

from arcade import ArcadeContext, Sprite, SpriteList
from arcade.gl import Framebuffer
from pyglet import gl

from gem_columns.graphics.scenery import Mood, Painting, Scenery

_HEM = 0.12  # of the window's height: the soft edge of the curtain
_MOOD_STEPS = 20
_MOOD_BANDS = 4  # a change of mood is slow, so each frame need bring only one of these up to date

Band = tuple[float, float]  # from and to, as shares of the height, from the bottom
Corners = tuple[int, int, int, int]


class StillPicture:
    def __init__(
        self,
        context: ArcadeContext,
        size: tuple[int, int],
        plain: SpriteList[Sprite],
        panels: SpriteList[Sprite],
    ) -> None:
        self._context, self._size, self._plain, self._panels = context, size, plain, panels
        self.plain_changed = self.panels_changed = True
        self.planes_move = False
        self.curtain = 0.0  # how far it has risen on the hall
        self.lights = 0.0  # the strength of the hall's motes and heat
        self._scenery: Scenery | None = None
        self._hall: Scenery | None = None  # the scenery, once it has a painting
        self._drawn_curtain = 0.0
        self._drawn_moods = [(0.0, 0.0)] * _MOOD_BANDS
        self._turn = 0
        # Each is the one before, with more on it.
        self._backdrop, self._furnished, self._lit = (self._buffer(size) for _ in range(3))
        self._covered = self._buffer((size[0] // 2 + 1, size[1] // 2 + 1))  # opaque where the panels are

    def load_hall(self, painting: Painting) -> Iterator[None]:
        """Take a step in each frame, and then raise the curtain."""
        self._scenery = self._scenery or Scenery(self._context, self._size)
        yield from self._scenery.load(painting)
        self._hall, self.curtain, self._drawn_curtain = self._scenery, 0, 0

    def drop_hall(self) -> None:
        self._scenery, self._hall, self.lights, self.plain_changed = None, None, 0, True

    def is_behind(self, mood: Mood) -> bool:
        """Whether it takes another frame to show this mood."""
        return self._hall is not None and set(self._drawn_moods) != {self._levels(mood)}

    def delete(self) -> None:
        for buffer in (self._backdrop, self._furnished, self._lit, self._covered):
            buffer.color_attachments[0].delete()  # type: ignore[no-untyped-call]
            buffer.delete()  # type: ignore[no-untyped-call]

    def refresh(self, mood: Mood) -> None:
        """Bring the buffers up to date. The projection must be upside down."""
        context, hall = self._context, self._hall
        band = (0, 1) if self.plain_changed or self.panels_changed else None
        if self.plain_changed:
            self._use(self._backdrop, (0, 1))
            self._plain.draw()
        if self.panels_changed:
            self._covered.use(force=True)
            self._covered.clear(color=(0, 0, 0, 0))
            self._panels.draw(pixelated=True, blend_function=(context.ONE, context.ONE_MINUS_SRC_ALPHA))
        self.plain_changed = self.panels_changed = False

        if hall and (self.planes_move or self.curtain != self._drawn_curtain):
            was, hem = (share * (1 + _HEM) - _HEM for share in (self._drawn_curtain, self.curtain))
            uncovered = 0 if self.planes_move else max(0, was), min(1, hem + _HEM)
            self._use(self._backdrop, uncovered)
            hall.draw_planes(mood.time if self.planes_move else 0, (hem, hem + _HEM))
            self._drawn_curtain = self.curtain
            self._furnish(band or uncovered, mood)
        elif band:
            self._furnish(band, mood)
        if self.is_behind(mood):
            self._turn = (self._turn + 1) % _MOOD_BANDS
            self._light((self._turn / _MOOD_BANDS, (self._turn + 1) / _MOOD_BANDS), mood)

    def show(self, mood: Mood, shake: tuple[int, int]) -> None:
        """Onto the screen, which is left in use."""
        (width, height), screen = self._size, self._context.screen
        self._use(screen, (0, 1))
        for across, up in dict.fromkeys([(0, 0), shake]):  # a shaken picture leaves its edges bare
            left, right = max(0, across), width + min(0, across)
            bottom, top = max(0, up), height + min(0, up)
            taken = left - across, height - bottom + up, right - across, height - top + up
            _blit(self._lit, taken, screen, (left, bottom, right, top))
        if self._hall:
            self._hall.draw_motes(mood, self._covered.color_attachments[0], self.lights)

    def _furnish(self, band: Band, mood: Mood) -> None:
        self._copy(self._backdrop, self._furnished, band)
        self._panels.draw(pixelated=True)
        self._light(band, mood)

    def _light(self, band: Band, mood: Mood) -> None:
        levels = self._levels(mood)
        self._copy(self._furnished, self._lit, band)
        # Drawn as the curtain starts too, so that the driver does not stop to compile it in mid-chain.
        if self._hall and (any(levels) or self.curtain < _HEM):
            self._hall.draw_mood(*levels, self._covered.color_attachments[0])
        for index in range(_MOOD_BANDS):
            if band[0] <= index / _MOOD_BANDS and (index + 1) / _MOOD_BANDS <= band[1]:
                self._drawn_moods[index] = levels

    def _levels(self, mood: Mood) -> tuple[float, float]:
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

    def _use(self, target: Framebuffer, band: Band) -> Corners:
        width, height = self._size
        bottom, top = (round(share * height) for share in band)
        target.use()
        # arcade rounds the screen's viewport through logical units, and is a pixel out at 125%.
        gl.glViewport(0, 0, width, height)
        gl.glScissor(0, height - top, width, top - bottom)
        return 0, height - top, width, height - bottom

    def _copy(self, source: Framebuffer, target: Framebuffer, band: Band) -> None:
        """It leaves that band of `target` in use."""
        corners = self._use(target, band)
        _blit(source, corners, target, corners)


def _blit(source: Framebuffer, taken: Corners, target: Framebuffer, put: Corners) -> None:
    """A plain copy of memory, so long as nothing has to be clipped."""
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    gl.glBlitFramebuffer(*taken, *put, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, target.glo)  # type: ignore[attr-defined]
