"""Every image in the game, made by pure functions at the real pixel size.

Each returns `Pixels`. One light, from the upper left, falls on all of them.
"""

from .awards import medal, seal, star
from .emblems import EMBLEMS, emblem
from .figurines import Animal, Feeling, figurine
from .gem_cuts import TINTS, GemCut
from .gems import gem
from .icons import ICONS, icon
from .light_effects import beam, dotted_outline, glow, ring, shard, solid_outline, sparkle, trail
from .logo_art import app_icon, logo
from .markers import bomb_tile, brackets, socket, token
from .nine_slice import PlateStyle, flourish, plate
from .pixels import Pixels
from .special_gems import bomb, magic_gem
from .surfaces import stone_row, velvet, vignette
from .wells import well

__all__ = [
    "EMBLEMS",
    "ICONS",
    "TINTS",
    "Animal",
    "Feeling",
    "GemCut",
    "Pixels",
    "PlateStyle",
    "app_icon",
    "beam",
    "bomb",
    "bomb_tile",
    "brackets",
    "dotted_outline",
    "emblem",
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
    "seal",
    "shard",
    "socket",
    "solid_outline",
    "sparkle",
    "star",
    "stone_row",
    "token",
    "trail",
    "velvet",
    "vignette",
    "well",
]
