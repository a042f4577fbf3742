"""Describes a sprite as an immutable value. Positions are in pixels, with y growing downwards."""

from enum import IntEnum, auto
from typing import NamedTuple

from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.graphics.theme import WHITE, Colour


class Layer(IntEnum):
    """The sprite layers, in drawing order. The first three are cached, and redrawn only where they change."""

    BACKDROP = auto()
    PANELS = auto()
    SOLID = auto()  # pixel for pixel, and never turned
    ADDITIVE = auto()  # added to what is beneath
    TRANSFORMED = auto()  # scaled and turned
    FRONT = auto()  # pixel for pixel, for what nothing may cover
    FRONT_ADDITIVE = auto()


class SpriteSpec(NamedTuple):
    """Says which texture to draw, where and how. Two equal specs are the same sprite on screen."""

    texture: TextureSpec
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


def centred(texture: TextureSpec, x: float, y: float) -> SpriteSpec:
    """Return a spec that draws a texture at its own size, centred on a point."""
    width, height = texture.width, texture.height
    return SpriteSpec(texture, round(x - width / 2), round(y - height / 2), width, height)
