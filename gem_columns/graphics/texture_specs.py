"""Hashable descriptions of every texture in the game. `TextureCache` turns one into a real texture."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from assets_gen import art
from assets_gen.art import Animal as Animal
from assets_gen.art import Feeling as Feeling
from assets_gen.art import GemCut, Pixels, PlateStyle
from assets_gen.art.pixels import stamp_centred
from gem_columns.gems import BOMB, GEM_KINDS
from gem_columns.graphics import text_rendering
from gem_columns.graphics.theme import GOLD, WHITE, Colour, FontFace, TextFinish

MAGIC_HUES = 12
SHARD_VARIANTS = 4
_CUTS = {kind.letter: GemCut[kind.cut.upper()] for kind in GEM_KINDS}


class TextureSpec(NamedTuple):
    """Describes a texture by its size and the call that makes its pixels, so that it can be a cache key."""

    maker: Callable[..., Pixels]
    arguments: tuple[Any, ...]
    width: int
    height: int

    def make(self) -> Pixels:
        """Generate the pixels, which may be slow."""
        return self.maker(*self.arguments)


def tint_of(kind: str) -> Colour:
    """Return the colour of a gem's shards and glow, by its letter."""
    return (*art.TINTS[_CUTS[kind]], 255) if kind in _CUTS else GOLD if kind == BOMB else WHITE


@lru_cache(maxsize=256)
def gem(kind: str, size: int, high_contrast: bool = False, hue: int = 0) -> TextureSpec:
    """Describe a gem by its letter, `BOMB` or `MAGIC_GEM`. Only a magic gem uses `hue`."""
    if kind in _CUTS:
        return TextureSpec(art.gem, (_CUTS[kind], size, high_contrast), size, size)
    if kind == BOMB:
        return TextureSpec(art.bomb, (size,), size, size)
    return TextureSpec(art.magic_gem, (size, hue % MAGIC_HUES / MAGIC_HUES), size, size)


def well(cell: int, columns: int, rows: int, high_contrast: bool, hall: str = "") -> TextureSpec:
    """Describe a well's background and frame, in a hall's own style if one is named."""
    arguments = cell, columns, rows, high_contrast, hall
    return TextureSpec(art.well, arguments, (columns + 2) * cell, (rows + 2) * cell)


def stone_row(cell: int, permanent: bool) -> TextureSpec:
    """Describe one row of the rising floor."""
    return TextureSpec(art.stone_row, (cell, permanent), 6 * cell, cell)


def logo(height: int, korean: bool) -> TextureSpec:
    return TextureSpec(art.logo, (height, korean), round(height * 3.2), height)


def icon(name: str, size: int) -> TextureSpec:
    return TextureSpec(art.icon, (name, size), size, size)


def shard(size: int, variant: int) -> TextureSpec:
    return TextureSpec(art.shard, (size, variant), size, size)


def figurine(animal: str, feeling: str, size: int) -> TextureSpec:
    """Describe a figurine. `animal` is an `Animal` or its value, and `feeling` a `Feeling` or its value."""
    return TextureSpec(art.figurine, (Animal(animal), Feeling(feeling), size), size, size)


def medal(tier: int, size: int) -> TextureSpec:
    """Describe a medal: tier 1 is bronze, 2 silver and 3 gold."""
    return TextureSpec(art.medal, (tier, size), size, size)


def emblem(name: str, size: int) -> TextureSpec:
    """Describe the emblem of the achievement with this name."""
    return TextureSpec(art.emblem, (name, size), size, size)


def _square(maker: Callable[[int], Pixels]) -> Callable[[int], TextureSpec]:
    return lambda size: TextureSpec(maker, (size,), size, size)


def _oblong(maker: Callable[[int, int], Pixels]) -> Callable[[int, int], TextureSpec]:
    return lambda width, height: TextureSpec(maker, (width, height), width, height)


glow, sparkle, ring = _square(art.glow), _square(art.sparkle), _square(art.ring)
velvet, vignette, app_icon = _square(art.velvet), _square(art.vignette), _square(art.app_icon)
beam, trail = _oblong(art.beam), _oblong(art.trail)
dotted_outline, solid_outline = _oblong(art.dotted_outline), _oblong(art.solid_outline)
flourish, star = _oblong(art.flourish), _square(art.star)
bomb_tile = _square(art.bomb_tile)
brackets, socket, token = _square(art.brackets), _square(art.socket), _oblong(art.token)


@lru_cache(maxsize=1024)
def text(content: str, face: FontFace, size: int, finish: TextFinish) -> TextureSpec:
    width, height = text_rendering.extent(content, face, size)
    return TextureSpec(text_rendering.render, (content, face, size, finish), width, height)


def _ink(content: str, face: FontFace, size: float, finish: TextFinish) -> Pixels:
    """Render text with no margin, so that it can be centred by eye."""
    pixels = text_rendering.render(content, face, round(size), finish)
    rows, columns = (np.flatnonzero(pixels[..., 3].any(axis=axis)) for axis in (1, 0))
    return pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def _number_token(number: int, size: int) -> Pixels:
    coin = art.token(size, size)
    digits = _ink(str(number), FontFace.BOLD, size * (0.76 if number < 10 else 0.58), TextFinish.PLAIN)
    stamp_centred(coin, digits, size / 2, size / 2)
    return coin


def number_token(number: int, size: int) -> TextureSpec:
    """Describe a coin with a number of one or two digits on it."""
    return TextureSpec(_number_token, (number, size), size, size)


def _inscribed_seal(tier: int, figure: str, word: str, size: int) -> Pixels:
    pixels = art.seal(tier, size)
    finish = TextFinish.GILT if tier else TextFinish.PLAIN
    ink = _ink(figure, FontFace.DISPLAY, size * 0.4, finish)
    if not tier:
        ink = ink.copy()
        ink[..., 3] //= 3
    stamp_centred(pixels, ink, size / 2, size * (0.42 if word else 0.5))
    if word:
        stamp_centred(
            pixels, _ink(word, FontFace.BOLD, size * 0.17, TextFinish.PLAIN), size / 2, size * 0.685
        )
    return pixels


def seal(tier: int, figure: str, word: str, size: int) -> TextureSpec:
    """Describe a seal of tier 0 to 6, inscribed with a large figure over a small word."""
    return TextureSpec(_inscribed_seal, (tier, figure, word, size), size, size)


def _white() -> Pixels:
    return np.full((2, 2, 4), 255, np.uint8)


SOLID = TextureSpec(_white, (), 2, 2)
_plate = lru_cache(maxsize=16)(art.plate)


def _stretched_plate(style: PlateStyle, corner: int, width: int, height: int) -> Pixels:
    def along(length: int) -> NDArray[np.int_]:
        edge = min(corner, length // 2)
        middle = np.full(length - 2 * edge, corner * 3 // 2)
        return np.concatenate([np.arange(edge), middle, np.arange(3 * corner - edge, 3 * corner)])

    return _plate(style, corner).take(along(height), 0).take(along(width), 1)


def plate(style: PlateStyle, corner: int, width: int, height: int) -> TextureSpec:
    """Describe a nine-slice background, stretched to this size as one texture."""
    return TextureSpec(_stretched_plate, (style, corner, width, height), width, height)


def _plate_slice(style: PlateStyle, corner: int, column: int, row: int) -> Pixels:
    return _plate(style, corner)[row * corner : (row + 1) * corner, column * corner : (column + 1) * corner]


def plate_slice(style: PlateStyle, corner: int, column: int, row: int) -> TextureSpec:
    """Describe one ninth of a plate. Large plates are drawn in nine parts, to keep them out of the atlas."""
    return TextureSpec(_plate_slice, (style, corner, column, row), corner, corner)
