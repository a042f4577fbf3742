"""Draws a hall on the GPU: its parallax layers behind everything, and its glow and particles round the
panels.
"""

from collections.abc import Generator
from dataclasses import dataclass
from math import ceil
from random import Random

import numpy as np
from arcade.gl import BufferDescription, Context, Geometry, Program, Texture2D
from numpy.typing import NDArray

from assets_gen.art import Pixels
from assets_gen.art.hall_image import GREATEST_HEIGHT, LEAST_HEIGHT, AmbientParticles, HallImage
from gem_columns.graphics import shaders

__all__ = ["HallImage", "HallMood", "HallRenderer", "image_height", "side_width"]

_WIDTH = 16 / 9  # of a hall's image, in heights
_CALM = 0.42  # within this of the middle, the mood changes nothing
_CORNERS = np.array([(-1, -1), (1, -1), (-1, 1), (-1, 1), (1, -1), (1, 1)], np.float32)


@dataclass(slots=True)
class HallMood:
    """The hall's response to play: clears raise its heat, and danger its gloom. Both run from 0 to 1."""

    time: float = 0  # of its own motion, which quickens with the heat
    heat: float = 0
    gloom: float = 0
    target_heat: float = 0  # the heat that it is heading for
    in_danger: bool = False
    frozen: bool = False  # nothing moves


def image_height(window: tuple[int, int]) -> int:
    """Return the height at which to paint a hall, so that it covers the window."""
    return min(max(round(window[1] / _visible_size(window)[1]), LEAST_HEIGHT), GREATEST_HEIGHT)


def side_width(window: tuple[int, int]) -> int:
    """Return how far in from each edge the mood reaches, in pixels.

    It is no more than is needed, since software GL pays for each pixel.
    """
    return ceil(window[0] * max(0, 0.5 - _CALM / _visible_size(window)[0]))


def _visible_size(window: tuple[int, int]) -> tuple[float, float]:
    """Return the width and height of the part of a hall that the window shows, in hall heights.

    The image covers the window, and what is left over is cut off.
    """
    width = window[0] / window[1]
    return min(width, _WIDTH), min(1, _WIDTH / width)


class HallRenderer:
    """Holds a hall's textures and shader programs, and draws its layers, mood and ambient particles."""

    def __init__(self, context: Context, window: tuple[int, int]) -> None:
        self._context = context
        self._layer_program, self._mood_program, self._particle_program = (
            context.program(**source._asdict())
            for source in (shaders.LAYERS, shaders.MOOD, shaders.PARTICLES)
        )
        seen = _visible_size(window)
        for program in (self._layer_program, self._mood_program, self._particle_program):
            program["seen"] = seen
        _set(self._layer_program, distant=0, middle=1, nearest=2, glow=3)
        _set(self._mood_program, glow=3, occlusion=1, calm=_CALM)
        _set(self._particle_program, occlusion=1)
        share = side_width(window) / window[0]
        side = _CORNERS * (share, 1) + (1 - share, 0)
        self._quad = self._geometry(_CORNERS, "2f", "corner")
        self._sides = self._geometry(np.concatenate([side, -side]), "2f", "corner")
        self._textures: list[Texture2D] = []
        self._particle_quads = self._quad

    def load(self, image: HallImage) -> Generator[None, None, None]:
        """Upload a hall's image, one texture at each step.

        Take a step in each frame, and draw no layers meanwhile: the last hall's textures are reused.
        """
        for unit, pixels in enumerate((*(layer.pixels for layer in image.layers), image.glow)):
            if unit == len(self._textures):
                self._textures.append(self._texture(pixels))
            self._textures[unit].write(np.ascontiguousarray(pixels).data.cast("B"))
            yield
        self._layer_program["motions"] = [amount for layer in image.layers for amount in layer[1:]]
        self._mood_program["accent"] = [part / 255 for part in image.accent]
        names = "corner", "area", "look", "course", "own"
        self._particle_quads = self._geometry(_particle_vertices(image.particles), "2f 4f 4f 4f 2f", *names)

    def draw_layers(self, time: float, reveal: tuple[float, float]) -> None:
        """Draw the parallax layers, fading out upwards between the two heights in `reveal`."""
        context = self._context
        for unit, texture in enumerate(self._textures):
            texture.use(unit)
        _set(self._layer_program, time=time, reveal=reveal)
        self._draw(self._quad, self._layer_program, context.SRC_ALPHA)

    def draw_mood(self, heat: float, gloom: float, occlusion: Texture2D) -> None:
        """Brighten and darken the window's sides, wherever the `occlusion` mask is clear."""
        self._textures[3].use(3)
        occlusion.use(1)
        _set(self._mood_program, heat=heat, gloom=gloom)
        self._draw(self._sides, self._mood_program, self._context.ONE)

    def draw_particles(self, mood: HallMood, occlusion: Texture2D, strength: float) -> None:
        """Draw the ambient particles, wherever the `occlusion` mask is clear."""
        occlusion.use(1)
        _set(
            self._particle_program, time=mood.time, heat=mood.heat, strength=strength * (1 - 0.7 * mood.gloom)
        )
        self._draw(self._particle_quads, self._particle_program, self._context.ONE)

    def _draw(self, geometry: Geometry, program: Program, own_share: int) -> None:
        context = self._context
        context.blend_func = own_share, context.ONE_MINUS_SRC_ALPHA, context.ZERO, context.ONE
        with context.enabled(context.BLEND):
            geometry.render(program)
        context.blend_func = context.BLEND_DEFAULT

    def _texture(self, pixels: Pixels) -> Texture2D:
        """Return an empty texture of the same size as these pixels."""
        context, (height, width, channels) = self._context, pixels.shape
        edge = context.CLAMP_TO_EDGE
        return context.texture((width, height), components=channels, wrap_x=edge, wrap_y=edge)

    def _geometry(self, vertices: NDArray[np.floating], layout: str, *names: str) -> Geometry:
        buffer = self._context.buffer(data=vertices.astype(np.float32).tobytes())
        return self._context.geometry([BufferDescription(buffer, layout, names)])


def _set(program: Program, **uniforms: object) -> None:
    for name, value in uniforms.items():
        program[name] = value


def _particle_vertices(kinds: tuple[AmbientParticles, ...]) -> NDArray[np.floating]:
    """Build the particles' vertices. The shader moves them by the time, so they are written only once."""
    rng = Random(0)
    particles = [
        (
            *kind.area,
            *(part / 255 for part in kind.colour),
            kind.shape,
            *kind.velocity,
            kind.seconds * rng.uniform(0.85, 1.15),
            kind.wander,
            kind.size * rng.uniform(0.5, 1),
            rng.random(),
        )
        for kind in kinds
        for _ in range(kind.number)
    ]
    return np.hstack([np.tile(_CORNERS, (len(particles), 1)), np.repeat(particles, len(_CORNERS), axis=0)])
