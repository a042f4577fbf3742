"""Every picture in the game, made by pure functions at the real pixel size.

Each returns `Pixels`. One light, from the upper left, falls on all of them.
"""

from .awards import medal, star
from .branding import app_icon, logo
from .cuts import TINTS, Cut
from .effects import beam, dotted_outline, glow, ring, shard, solid_outline, sparkle, trail
from .figurines import Animal, Feeling, figurine
from .gems import gem
from .icons import ICONS, icon
from .pixels import Pixels
from .plates import PlateStyle, flourish, plate
from .specials import bomb, magic_gem
from .surfaces import stone_row, velvet, vignette
from .wells import well

__all__ = [
    "ICONS",
    "TINTS",
    "Animal",
    "Cut",
    "Feeling",
    "Pixels",
    "PlateStyle",
    "app_icon",
    "beam",
    "bomb",
    "dotted_outline",
    "figurine",
    "flourish",
    "gem",
    "glow",
    "icon",
    "logo",
    "magic_gem",
    "medal",
    "plate",
    "ring",
    "shard",
    "solid_outline",
    "sparkle",
    "star",
    "stone_row",
    "trail",
    "velvet",
    "vignette",
    "well",
]
