"""The data that entities are made of. Positions are in pixels, with y growing downwards."""

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

import arcade

from gem_columns.scene.pictures import Picture
from gem_columns.scene.theme import WHITE, Colour


class Layer(IntEnum):
    """In drawing order. The first two seldom change, and are drawn once into a buffer."""

    BACKDROP = auto()
    STILL = auto()
    SOLID = auto()  # pixel for pixel
    LIGHT = auto()  # added to what is beneath
    FLOAT = auto()  # scaled and turned


class Mark(NamedTuple):
    """A picture in a place. Two equal marks are the same thing on screen."""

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

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2


def centred(picture: Picture, x: float, y: float) -> Mark:
    width, height = picture.width, picture.height
    return Mark(picture, round(x - width / 2), round(y - height / 2), width, height)


class Sprite(arcade.BasicSprite):
    """A sprite that can turn. `arcade.Sprite` can too, but its physics makes it twice the cost."""

    __slots__ = ()

    def turn(self, degrees: float) -> None:
        self._angle = degrees
        for sprites in self.sprite_lists:
            sprites._update_angle(self)


@dataclass(slots=True)
class Body:
    mark: Mark
    sprite: Sprite


@dataclass(slots=True)
class Waiting:
    """A mark that has no sprite yet."""

    mark: Mark
    fade_in: bool


@dataclass(slots=True)
class FadeIn:
    age: float = 0


@dataclass(slots=True)
class Pulse:
    pass


@dataclass(slots=True)
class Bob:
    pass


@dataclass(slots=True)
class Settle:
    """Arrive from `height` pixels above, with a bounce."""

    height: float
    age: float = 0


@dataclass(slots=True)
class Squash:
    """Flatten and spring back, `stacked` cells above what was landed on."""

    stacked: int
    strength: float
    age: float = 0


@dataclass(slots=True)
class Flight:
    """The whole life of a passing effect. A negative age is a delay."""

    life: float
    velocity: tuple[float, float] = (0, 0)
    gravity: float = 0
    angle: float = 0
    spin: float = 0
    scale: tuple[float, float] = (1, 1)  # at the start and the end
    growth: float = 1  # the part of its life that the scaling takes
    rise: float = 0  # the part of its life spent fading in
    fall: float = 1  # the part of its life spent fading out
    waits: bool = False  # in view during its delay
    age: float = 0
