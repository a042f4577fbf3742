"""The well's frames: the plain one, and each hall's own."""

from .assembly import add_hall_frame
from .bamboo import BAMBOO
from .desert import DESERT
from .forge import FORGE
from .ice_palace import ICE_PALACE
from .night_sky import NIGHT_SKY
from .plain import add_plain_frame
from .sea_cave import SEA_CAVE

__all__ = ["FRAME_DESIGNS", "add_hall_frame", "add_plain_frame"]

FRAME_DESIGNS = {
    "forge": FORGE,
    "sea_cave": SEA_CAVE,
    "bamboo": BAMBOO,
    "desert": DESERT,
    "night_sky": NIGHT_SKY,
    "ice_palace": ICE_PALACE,
}
