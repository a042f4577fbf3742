"""Paints the six halls, the scenes that stand behind the game: one for each gem."""

from assets_gen.art.hall_image import GREATEST_HEIGHT, LEAST_HEIGHT, HallImage

from . import bamboo, desert, forge, ice_palace, night_sky, sea_cave
from .steps import Sliced

_PAINTERS = {
    "forge": forge.paint,
    "sea_cave": sea_cave.paint,
    "bamboo": bamboo.paint,
    "desert": desert.paint,
    "night_sky": night_sky.paint,
    "ice_palace": ice_palace.paint,
}
HALLS = tuple(_PAINTERS)


def paint(name: str, height: int) -> Sliced[HallImage]:
    """Paint a hall at 16:9, a few milliseconds at a time. It is always the same picture."""
    if name not in _PAINTERS:
        raise ValueError(f"no hall is called {name!r}: choose from {', '.join(HALLS)}")
    if not LEAST_HEIGHT <= height <= GREATEST_HEIGHT:
        raise ValueError(f"a hall is {LEAST_HEIGHT} to {GREATEST_HEIGHT} pixels high, not {height}")
    return _PAINTERS[name](height)
