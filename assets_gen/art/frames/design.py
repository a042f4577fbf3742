"""What a hall's frame is made of, and the shapes and materials that the designs share.

Lengths are in hundredths of a cell. Negative x is away from the well.
"""

from typing import NamedTuple

from ..gem_cuts import GemCut
from ..logo_letters import block, oval
from ..metal_shading import GOLD
from ..pixels import Colour
from .ornament import Material, Ornament


class FrameDesign(NamedTuple):
    """Describes one hall's well frame: its gem, and an ornament for each of its parts."""

    gem: GemCut
    period: int
    shaft: Ornament
    """One period of the pillars' pattern, from y = 0. The base is the same, laid on its side."""
    finial: Ornament
    """y = 0 is the top of the opening."""
    collar: Ornament
    foot: Ornament
    """y = 0 is the bottom of the opening."""
    clasp: Ornament
    """In the middle of the base."""


def enamel(red: int, green: int, blue: int) -> Material:
    """Return a nearly flat material of one colour."""
    dark: Colour = (red // 2, green // 2, blue // 2)
    return Material((dark, (red, green, blue), (red, green, blue)), 1.2)


def ball(x: float, y: float, radius: float) -> str:
    """Return the path of a circle."""
    return oval(x, y, radius, radius)


def band(half_width: float, top: float, bottom: float) -> str:
    """Return the path of a rectangle centred on the pillar."""
    return block(-half_width, top, half_width, bottom)


def shaft(half_width: float) -> str:
    """Return the path of an unbroken length of pillar."""
    return band(half_width, -50, 250)


GILT = Material(GOLD, brightness=0.13)
VERMILION = enamel(214, 48, 40)
