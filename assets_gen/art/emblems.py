"""Draws an emblem for each achievement: a seal, set with the game's own gems, medals, icons and animals."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import cycle
from typing import NamedTuple

from .awards import medal, seal, star
from .figurines import Animal, Feeling, figurine
from .gem_cuts import GemCut
from .gems import gem
from .icons import icon
from .light_effects import sparkle
from .metal_shading import embossed
from .pen import Point, polar
from .pixels import SHADOW, Pixels, blur, flat, shift, stack, stamp_centred
from .special_gems import bomb, magic_gem
from .surfaces import stone_row

_Maker = Callable[[int], Pixels]


class _Part(NamedTuple):
    """One picture on an emblem, which runs from -1 to 1 across and down."""

    make: _Maker
    width: float
    x: float = 0
    y: float = 0


def _gold_icon(name: str, size: int) -> Pixels:
    return embossed(icon(name, size)[..., 3] / 255, max(1, size / 24))


def _gold(name: str, width: float, x: float = 0, y: float = 0) -> _Part:
    return _Part(partial(_gold_icon, name), width, x, y)


def _animal(animal: Animal, width: float, x: float = 0, y: float = -0.04) -> _Part:
    return _Part(partial(figurine, animal, Feeling.CONFIDENT), width, x, y)


def _stones(size: int) -> Pixels:
    cell = max(4, size // 3)
    return stone_row(cell, False)[:, : 3 * cell]


def _set(makers: Iterable[_Maker], width: float, places: Iterable[Point]) -> list[_Part]:
    """Return a part at each place, taking the makers in turn."""
    return [_Part(make, width, *place) for make, place in zip(cycle(makers), places)]


def _heap(makers: Iterable[_Maker], rows: int, width: float) -> list[_Part]:
    """Return a triangle of 3, 6 or 10 parts, whose rows take the makers in turn."""
    return [
        _Part(make, width, (column - row / 2) * width * 0.94, (row - (rows - 1) * 0.6) * width * 0.86)
        for make, row in zip(cycle(makers), range(rows))
        for column in range(row + 1)
    ]


def _ring(count: int, radius: float, first: float = 0, span: float = 360) -> list[Point]:
    return [polar(radius, first + span * index / count) for index in range(count)]


def _line(count: int, across: float, down: float) -> list[Point]:
    return [((n - (count - 1) / 2) * across, (n - (count - 1) / 2) * down) for n in range(count)]


_GEMS = _RUBY, _SAPPHIRE, _EMERALD, _TOPAZ, _AMETHYST, _DIAMOND = [partial(gem, cut) for cut in GemCut]
_MEDALS = _BRONZE, _SILVER, _GOLD = [partial(medal, tier) for tier in (1, 2, 3)]
_MAGIC = partial(magic_gem, hue=0.1)
_THREE = (-0.4, 0.08), (0.4, 0.08), (0, 0.2)

# By name: the tier of the seal, which is finer for a harder feat, and its parts from the back to the front.
_EMBLEMS: dict[str, tuple[int, list[_Part]]] = {
    "chain_3": (1, _heap([_RUBY], 2, 0.58)),
    "chain_6": (3, _heap([_RUBY, _TOPAZ, _EMERALD], 3, 0.46)),
    "chain_10": (6, _heap([_DIAMOND, _TOPAZ, _EMERALD, _SAPPHIRE], 4, 0.38)),
    "many_chains": (4, [_gold("restart", 1.2), _Part(_RUBY, 0.5, 0, 0.05)]),
    "streak": (3, [*_set([_TOPAZ], 0.36, _ring(8, 0.6)), _gold("check", 0.76)]),
    "line": (1, _set([_DIAMOND], 0.46, [(x, y - 0.3) for x, y in _ring(5, 0.66, 105, 187.5)])),
    "clear": (2, _set([_TOPAZ, _RUBY, _DIAMOND], 0.46, [*_ring(6, 0.44, 30), (0, 0)])),
    "crosses": (3, _set([_RUBY], 0.5, [*_ring(4, 0.47), (0, 0)])),
    "diagonals": (2, _set([_AMETHYST], 0.62, _line(3, 0.4, -0.4))),
    "all_clear": (
        4,
        [_Part(sparkle, 1.5), _Part(sparkle, 0.7, 0.34, -0.34), _Part(sparkle, 0.6, -0.32, 0.32)],
    ),
    "magic_clear": (3, [_Part(_MAGIC, 1.25)]),
    "magic_chain": (5, [*_set(_GEMS, 0.36, _ring(6, 0.58, 30)), _Part(_MAGIC, 0.85)]),
    "level": (4, [_gold("drop", 0.9, 0, 0.22), _Part(_EMERALD, 0.52, 0, -0.38)]),
    "quick": (3, [_gold("hourglass", 1.1, -0.14), _gold("bolt", 0.75, 0.4, 0.12)]),
    "bursts": (5, [_Part(bomb, 1.3, 0, -0.05)]),
    "bronze": (1, _set([_BRONZE], 0.85, _THREE)),
    "gold": (6, [*_set([_GOLD], 0.72, [(x, y + 0.14) for x, y in _THREE]), _gold("crown", 0.7, 0, -0.42)]),
    "gems": (
        2,
        [*_set(_GEMS, 0.46, [(-0.3, -0.28), (0, -0.42), (0.3, -0.28)]), _gold("chest", 0.95, 0, 0.2)],
    ),
    "puzzles": (1, [_gold("puzzle", 1.0, 0.04, -0.03)]),
    "more_puzzles": (5, [_gold("hint", 1.2), _Part(_DIAMOND, 0.5, 0, -0.17)]),
    "blocked": (2, [_Part(_stones, 1.4, 0, 0.36), _gold("shield", 1.0, 0, -0.1)]),
    "hard": (3, [_animal(Animal.RABBIT, 1.45)]),
    "master": (5, [_animal(Animal.TIGER, 1.45)]),
    "friend": (1, [_animal(Animal.DOG, 1.1, 0.32), _animal(Animal.CAT, 1.1, -0.32)]),
    "week": (2, [_gold("calendar", 1.05)]),
    "daily_kinds": (4, [*_set(_GEMS, 0.38, _ring(7, 0.62)), _gold("calendar", 0.7)]),
    "daily_gold": (4, [_Part(_GOLD, 1.3, 0, -0.04)]),
    "six_rivals": (2, [_animal(Animal.HORSE, 1.45)]),
    "twelve_rivals": (6, [_animal(Animal.CAT, 1.3, 0, 0.08), _gold("crown", 0.56, 0, -0.62)]),
    "stars": (5, [*_set([star], 0.36, _ring(5, 0.6, 36)), _Part(star, 0.95)]),
}

EMBLEMS: tuple[str, ...] = tuple(_EMBLEMS)

_seal = lru_cache(maxsize=12)(seal)  # six tiers in two sizes


def emblem(name: str, size: int) -> Pixels:
    """Draw one of `EMBLEMS`. Any other name raises `KeyError`."""
    tier, parts = _EMBLEMS[name]
    ground, half = _seal(tier, size), size / 2
    pictures = {(part.make, part.width) for part in parts}
    made = {(make, width): make(max(8, round(width * half))) for make, width in pictures}
    motif = ground * 0
    for part in parts:
        stamp_centred(motif, made[part.make, part.width], half * (1 + part.x), half * (1 + part.y))
    shadow = shift(blur(motif[..., 3] / 255, size * 0.02), 0, size // 50)
    return stack(ground, flat(SHADOW, shadow * 0.9), motif)
