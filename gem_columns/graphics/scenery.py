"""A hall on the graphics card: its planes behind everything, and its lights round the panels."""

from collections.abc import Generator
from dataclasses import dataclass
from math import ceil
from random import Random

import numpy as np
from arcade.gl import BufferDescription, Context, Geometry, Program, Texture2D
from numpy.typing import NDArray

from assets_gen.art import Pixels
from assets_gen.art.painting import Motes, Painting
from gem_columns.graphics import shaders

__all__ = ["Mood", "Painting", "Scenery", "paint", "side_width"]

_WIDTH = 16 / 9  # of a painting, in heights
_CALM = 0.42  # within this of the middle, the mood changes nothing
_CORNERS = np.array([(-1, -1), (1, -1), (-1, 1), (-1, 1), (1, -1), (1, 1)], np.float32)


@dataclass(slots=True)
class Mood:
    """How the hall answers the play. The levels run from 0 to 1."""

    time: float = 0  # of its own motion, which quickens with the heat
    heat: float = 0
    gloom: float = 0
    stirred: float = 0  # the heat that it is heading for
    gloomy: bool = False
    held: bool = False  # nothing moves


def paint(hall: str, window: tuple[int, int]) -> Generator[None, None, Painting]:
    # Imported here, on the worker, so that the launch does not wait for it.
    from assets_gen.art import halls

    height = round(window[1] / _seen(window)[1])
    return (yield from halls.paint(hall, min(max(height, halls.LEAST_HEIGHT), halls.GREATEST_HEIGHT)))


def side_width(window: tuple[int, int]) -> int:
    """How far in from each edge the mood reaches, in pixels. Software GL pays for each, so it is no more."""
    return ceil(window[0] * max(0, 0.5 - _CALM / _seen(window)[0]))


def _seen(window: tuple[int, int]) -> tuple[float, float]:
    """The painting covers the window, and what is left over is cut off."""
    width = window[0] / window[1]
    return min(width, _WIDTH), min(1, _WIDTH / width)


class Scenery:
    def __init__(self, context: Context, window: tuple[int, int]) -> None:
        self._context = context
        self._planes, self._mood, self._motes = (
            context.program(**source._asdict()) for source in (shaders.PLANES, shaders.MOOD, shaders.MOTES)
        )
        seen = _seen(window)
        for program in (self._planes, self._mood, self._motes):
            program["seen"] = seen
        _set(self._planes, distant=0, middle=1, nearest=2, glow=3)
        _set(self._mood, glow=3, covered=1, calm=_CALM)
        _set(self._motes, covered=1)
        share = side_width(window) / window[0]
        side = _CORNERS * (share, 1) + (1 - share, 0)
        self._sheet = self._geometry(_CORNERS, "2f", "corner")
        self._sides = self._geometry(np.concatenate([side, -side]), "2f", "corner")
        self._textures: list[Texture2D] = []
        self._swarm = self._sheet

    def load(self, painting: Painting) -> Generator[None, None, None]:
        """Take a step in each frame, and draw no planes meanwhile: the last hall's textures are reused."""
        for unit, pixels in enumerate((*(plane.pixels for plane in painting.planes), painting.glow)):
            if unit == len(self._textures):
                self._textures.append(self._texture(pixels))
            self._textures[unit].write(np.ascontiguousarray(pixels).data.cast("B"))
            yield
        self._planes["motions"] = [amount for plane in painting.planes for amount in plane[1:]]
        self._mood["accent"] = [part / 255 for part in painting.accent]
        names = "corner", "area", "look", "course", "own"
        self._swarm = self._geometry(_mote_vertices(painting.motes), "2f 4f 4f 4f 2f", *names)

    def draw_planes(self, time: float, curtain: tuple[float, float]) -> None:
        context = self._context
        for unit, texture in enumerate(self._textures):
            texture.use(unit)
        _set(self._planes, time=time, curtain=curtain)
        self._draw(self._sheet, self._planes, context.SRC_ALPHA)

    def draw_mood(self, heat: float, gloom: float, covered: Texture2D) -> None:
        """This and the motes show only where `covered` is clear."""
        self._textures[3].use(3)
        covered.use(1)
        _set(self._mood, heat=heat, gloom=gloom)
        self._draw(self._sides, self._mood, self._context.ONE)

    def draw_motes(self, mood: Mood, covered: Texture2D, strength: float) -> None:
        covered.use(1)
        _set(self._motes, time=mood.time, heat=mood.heat, strength=strength * (1 - 0.7 * mood.gloom))
        self._draw(self._swarm, self._motes, self._context.ONE)

    def _draw(self, geometry: Geometry, program: Program, own_share: int) -> None:
        context = self._context
        context.blend_func = own_share, context.ONE_MINUS_SRC_ALPHA, context.ZERO, context.ONE
        with context.enabled(context.BLEND):
            geometry.render(program)
        context.blend_func = context.BLEND_DEFAULT

    def _texture(self, pixels: Pixels) -> Texture2D:
        """An empty one of their size."""
        context, (height, width, channels) = self._context, pixels.shape
        edge = context.CLAMP_TO_EDGE
        return context.texture((width, height), components=channels, wrap_x=edge, wrap_y=edge)

    def _geometry(self, vertices: NDArray[np.floating], layout: str, *names: str) -> Geometry:
        buffer = self._context.buffer(data=vertices.astype(np.float32).tobytes())
        return self._context.geometry([BufferDescription(buffer, layout, names)])


def _set(program: Program, **uniforms: object) -> None:
    for name, value in uniforms.items():
        program[name] = value


def _mote_vertices(kinds: tuple[Motes, ...]) -> NDArray[np.floating]:
    """A mote's place is a function of the time, so these are written only once."""
    chance = Random(0)
    motes = [
        (
            *kind.area,
            *(part / 255 for part in kind.colour),
            kind.shape,
            *kind.velocity,
            kind.seconds * chance.uniform(0.85, 1.15),
            kind.wander,
            kind.size * chance.uniform(0.5, 1),
            chance.random(),
        )
        for kind in kinds
        for _ in range(kind.number)
    ]
    return np.hstack([np.tile(_CORNERS, (len(motes), 1)), np.repeat(motes, len(_CORNERS), axis=0)])
