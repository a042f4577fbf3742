"""Measures text and renders it to pixels, at the real pixel size.

`arcade.Text` is not used because it cannot fall back glyph by glyph on Linux, gild a heading, measure without
a GL context, or share one sprite list with everything else.
"""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from assets_gen.art import Pixels, bevelled_text, typeface
from assets_gen.art.pen import MaskPen
from assets_gen.art.pixels import WHITE, flat
from gem_columns.graphics import fonts
from gem_columns.graphics.fonts import FontFile
from gem_columns.graphics.theme import FontFace, TextFinish

_EM = 256  # advances are measured at this size, where hinting does not bend them
_ASCENT, _DESCENT = 0.98, 0.3
_HANGUL_SCALE = 0.96  # Hangul fills its square, and looks larger than Latin of the same size
_SUPERSAMPLE_BELOW = 30
_STOPS = (0.2, 0.45, 0.62, 0.8)
_GOLD = ((255, 255, 226, 250), (248, 222, 164, 206), (214, 132, 58, 110))
_PEARL = ((255, 255, 214, 240),) * 3
_SOFT_EDGE = [min(235, 3 * level) for level in range(256)]
_HARD_EDGE = [min(255, 12 * level) for level in range(256)]
_SHADOW = (18, 6, 28)
_LETTERS_KEPT = {64: 160, 128: 48, 256: 16}  # by the size that they are below, to bound the memory


class Glyph(NamedTuple):
    """One character of a laid-out line, with the font that draws it and its offset along the line."""

    letter: str
    font: FontFile | None  # None for a letter drawn by code
    scale: float
    x: float  # in ems


@lru_cache(maxsize=4096)
def _advance(font: FontFile, letters: str) -> float:
    return fonts.load(font, _EM).getlength(letters) / _EM


def _is_hangul(letter: str) -> bool:
    return "가" <= letter <= "힣"


@lru_cache(maxsize=2048)
def layout_line(text: str, face: FontFace) -> tuple[tuple[Glyph, ...], float]:
    """Lay out a line of text, and return its glyphs and its width in ems."""
    latin = fonts.latin(face)
    glyphs: list[Glyph] = []
    x = 0.0
    for letter in text:
        if face is FontFace.DISPLAY and (drawn := typeface.letterform(letter)):
            if glyphs and not glyphs[-1].font:
                x -= typeface.kerning(glyphs[-1].letter, letter)
            glyphs.append(Glyph(letter, None, 1, x))
            x += drawn.advance
            continue
        font, scale = latin, 1.0
        if not letter.isascii() and (_is_hangul(letter) or not fonts.covers(latin, letter)):
            korean = fonts.korean(face is not FontFace.SANS)
            if korean and (_is_hangul(letter) or fonts.covers(korean, letter)):
                font, scale = korean, _HANGUL_SCALE
            else:
                letter = "?"
        elif not letter.isprintable():
            letter = "?"
        if glyphs and glyphs[-1].font == font == latin and letter.isalpha():
            before = glyphs[-1].letter
            x += _advance(font, before + letter) - _advance(font, before) - _advance(font, letter)
        glyphs.append(Glyph(letter, font, scale, x))
        x += _advance(font, letter) * scale
    return tuple(glyphs), x


def width(text: str, face: FontFace, size: float) -> float:
    """Return the advance width of a line, in the unit of `size`."""
    return layout_line(text, face)[1] * size


def margin(size: int) -> int:
    """Return the padding in pixels that `render` leaves round text, for its outline and shadow."""
    return 2 + size // 10


def extent(text: str, face: FontFace, size: int) -> tuple[int, int]:
    """Return the width and height of the image that `render` makes."""
    edge = 2 * margin(size)
    return ceil(width(text, face, size)) + edge, round(size * (_ASCENT + _DESCENT)) + edge


def _glyph_mask(font: FontFile, size: int, letter: str) -> tuple[Image.Image, int, int]:
    mask, (left, top) = fonts.load(font, size).getmask2(letter, "L", anchor="ls")
    return Image.frombytes("L", mask.size, bytes(mask)), left, top


_glyph = lru_cache(maxsize=3000)(_glyph_mask)


def render(text: str, face: FontFace, size: int, finish: TextFinish) -> Pixels:
    """Render one line of text to an RGBA image, with `size` pixels to the em."""
    if face is FontFace.DISPLAY:
        return _render_display(text, size, finish)
    # Small text is set at twice its size, so that glyphs can stand on half pixels.
    zoom = 2 if size < _SUPERSAMPLE_BELOW else 1
    across, down = extent(text, face, size)
    ink = Image.new("L", (across * zoom, down * zoom))
    baseline = (margin(size) + round(size * _ASCENT)) * zoom
    for letter, font, scale, x in layout_line(text, face)[0]:
        if font and letter != " ":
            mask, left, top = _glyph(font, round(size * scale * zoom), letter)
            ink.paste(255, (round((margin(size) + x * size) * zoom) + left, baseline + top), mask)
    ink = ink.reduce(zoom)

    if finish is TextFinish.PLAIN:
        texture = Image.new("RGBA", ink.size, "white")
        texture.putalpha(ink)
        return np.asarray(texture)
    gilt = finish is TextFinish.GILT
    halo = ink.filter(ImageFilter.BoxBlur(max(1, size / (16 if gilt else 12)))).point(
        _SOFT_EDGE if gilt else _HARD_EDGE
    )
    texture = Image.new("RGBA", ink.size, (*_SHADOW, 0))
    texture.paste((*_SHADOW, 255), (0, 1 + size // 40), halo)
    face_colour = _gradient(ink.size, _GOLD if gilt else _PEARL)
    face_colour.putalpha(ink)
    return np.asarray(Image.alpha_composite(texture, face_colour))


def _gradient(size: tuple[int, int], channels: tuple[tuple[int, ...], ...]) -> Image.Image:
    heights = np.linspace(0, 1, size[1])
    column = np.stack([np.interp(heights, _STOPS, channel) for channel in channels], axis=-1)
    return Image.fromarray(column.astype(np.uint8)[:, None]).resize(size, Image.Resampling.NEAREST)


def _render_display(text: str, size: int, finish: TextFinish) -> Pixels:
    """Render a line in the display face, whose letters are drawn by code."""
    clear = (*(WHITE if finish is TextFinish.PLAIN else _SHADOW), 0)
    texture = Image.new("RGBA", extent(text, FontFace.DISPLAY, size), clear)
    render_glyph = next(
        (cached for limit, cached in _CACHED_GLYPH_LAYERS.items() if size < limit), _glyph_layers
    )
    glyphs = [glyph for glyph in layout_line(text, FontFace.DISPLAY)[0] if glyph.letter != " "]
    rendered = [render_glyph(glyph._replace(x=0), size, finish) for glyph in glyphs]
    for layers in zip(*rendered, strict=True):
        for glyph, layer in zip(glyphs, layers, strict=True):
            texture.alpha_composite(layer, (round(glyph.x * size), 0))
    return np.asarray(texture)


def _glyph_layers(glyph: Glyph, size: int, finish: TextFinish) -> tuple[Image.Image, ...]:
    """Render one letter of the display face, as layers from the bottom up."""
    samples = 8 if size < 30 else 4 if size < 100 else 3 if size < 200 else 2
    origin = margin(size), margin(size) + round(size * _ASCENT)
    pen = MaskPen(*extent(glyph.letter, FontFace.DISPLAY, size), size, origin, samples)
    if glyph.font:
        pen.paste(*_glyph_mask(glyph.font, round(size * glyph.scale * samples), glyph.letter))
    elif drawn := typeface.letterform(glyph.letter):
        drawn.draw(pen)
    if finish is TextFinish.PLAIN:
        return (Image.fromarray(flat(WHITE, pen.mask())),)
    return tuple(
        map(
            Image.fromarray,
            bevelled_text.gilt(pen) if finish is TextFinish.GILT else bevelled_text.outlined(pen),
        )
    )


_CACHED_GLYPH_LAYERS = {
    limit: lru_cache(maxsize=count)(_glyph_layers) for limit, count in _LETTERS_KEPT.items()
}
