"""A picture in a place. Positions are in pixels, with y growing downwards."""

from enum import IntEnum, auto
from typing import NamedTuple

from gem_columns.graphics.pictures import Picture
from gem_columns.graphics.theme import WHITE, Colour


class Layer(IntEnum):
    """In drawing order. The first three are kept in buffers, and drawn again only where they change."""

    BACKDROP = auto()
    STILL = auto()
    SOLID = auto()  # pixel for pixel, and never turned
    LIGHT = auto()  # added to what is beneath
    FLOAT = auto()  # scaled and turned
    FRONT = auto()  # pixel for pixel, for what nothing may cover
    FRONT_LIGHT = auto()


class Mark(NamedTuple):
    """Two equal marks are the same thing on screen."""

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
    covers: bool = False  # the hall's lights pass behind it, as they do behind a panel
    patient: bool = False  # appears once the worker has made its picture, rather than holding up a frame

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2


def centred(picture: Picture, x: float, y: float) -> Mark:
    width, height = picture.width, picture.height
    return Mark(picture, round(x - width / 2), round(y - height / 2), width, height)
