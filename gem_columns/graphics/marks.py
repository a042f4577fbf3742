"""Describes a sprite as an immutable value. Positions are in pixels, with y growing downwards."""

from enum import IntEnum, auto
from typing import NamedTuple

from gem_columns.graphics.pictures import Picture
from gem_columns.graphics.theme import WHITE, Colour


class Layer(IntEnum):
    """The sprite layers, in drawing order. The first three are cached, and redrawn only where they change."""

    BACKDROP = auto()
    STILL = auto()
    SOLID = auto()  # pixel for pixel, and never turned
    LIGHT = auto()  # added to what is beneath
    TRANSFORMED = auto()  # scaled and turned
    FRONT = auto()  # pixel for pixel, for what nothing may cover
    FRONT_LIGHT = auto()


class Mark(NamedTuple):
    """Says which texture to draw, where and how. Two equal specs are the same sprite on screen."""

    picture: Picture
    left: int
    top: int
    width: int
    height: int
    tint: Colour = WHITE
    layer: Layer = Layer.SOLID
    depth: int = 0
    pulse: float = 0  # beats a second
    bob: float = 0  # pixels
    occludes: bool = False  # the hall's particles and glow pass behind it, as they do behind a panel
    load_async: bool = False  # appears once the worker has made its texture, not holding up a frame

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2


def centred(texture: Picture, x: float, y: float) -> Mark:
    """Return a spec that draws a texture at its own size, centred on a point."""
    width, height = texture.width, texture.height
    return Mark(texture, round(x - width / 2), round(y - height / 2), width, height)
