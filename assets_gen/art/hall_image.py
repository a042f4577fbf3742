"""The data that a hall's painter returns. Lengths are fractions of its height; x counts from its middle."""

from enum import IntEnum
from typing import NamedTuple

from assets_gen.art.pixels import Colour, Pixels

LEAST_HEIGHT, GREATEST_HEIGHT = 240, 1080  # of a hall's image, in pixels


class ParallaxLayer(NamedTuple):
    """One depth of a hall's scene, and how it moves at high detail."""

    pixels: Pixels  # as large as the whole picture
    drift: float = 0  # how far it slides from side to side, very slowly
    sway: float = 0  # how far its top leans, as in a wind; its foot stays put
    ripple: float = 0  # how far it wavers, as in heat or under water


class AmbientParticleShape(IntEnum):
    """The shapes that the particle shader can draw."""

    DOT = 0  # soft and round: an ember, a firefly, snow, dust
    RING = 1  # a bubble
    STAR = 2  # four points
    LEAF = 3  # pointed at both ends, and turning
    STREAK = 4  # drawn out along its way: blown sand, a shooting star
    SHAFT = 5  # a long, faint beam of light


class AmbientParticles(NamedTuple):
    """Describes one kind of small light that moves in front of a hall's layers, at any detail.

    Each fades in, travels, and fades out.
    """

    shape: AmbientParticleShape
    number: int
    colour: Colour  # added to what is behind
    size: float  # of the largest, across; the smallest is half that
    area: tuple[float, float, float, float]  # where they appear: left, top, right, bottom
    velocity: tuple[float, float]  # a second, with y growing downwards
    seconds: float  # that each lasts
    wander: float = 0  # how far it strays from a straight line


class HallImage(NamedTuple):
    """A painted hall: three parallax layers, a glow map, and its ambient particles."""

    layers: tuple[ParallaxLayer, ParallaxLayer, ParallaxLayer]  # from far to near; the first is opaque
    glow: Pixels  # the hall's own lights, on black, at half size. More of it is added as play heats up.
    particles: tuple[AmbientParticles, ...]
    accent: Colour  # the colour of its light
