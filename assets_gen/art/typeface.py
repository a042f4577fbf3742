"""Makes a typeface of the logo's letters. Lengths are in ems, with y running down from the baseline."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from .hangul_syllables import syllable
from .latin_letters import LATIN
from .logo_letters import LETTERS, GlyphOutline
from .pen import MaskPen, Point, path
from .pixels import Field

CAP_HEIGHT = 0.71

_CAPITALS = {name: letter for name, letter in LETTERS.items() if name.isascii()} | LATIN
_TRACKING = 0.028
_KERNING_ROWS = 28
_MOST_KERNING = 0.1


class ScaledGlyph(NamedTuple):
    """A character's outline, with how it is sized and placed on the line."""

    letter: GlyphOutline
    wide: float
    """Ems to 100 of the outline's units."""
    top: float
    bottom: float

    @property
    def advance(self) -> float:
        return self.letter.advance * self.wide / 100 + _TRACKING

    def draw(self, pen: MaskPen) -> None:
        """Draw with a pen whose unit is the em. The top and bottom fall between pixels, to stay crisp."""
        top, bottom = (round(edge * pen.unit) / pen.unit for edge in (self.top, self.bottom))

        def placed(shape: str) -> list[Point]:
            return [
                (_TRACKING / 2 + x * self.wide / 100, top + y * (bottom - top) / 100) for x, y in path(shape)
            ]

        for shape in self.letter.shapes:
            pen.fill(placed(shape))
        for hole in self.letter.holes:
            pen.fill(placed(hole), erase=True)


@lru_cache(maxsize=512)
def letterform(character: str) -> ScaledGlyph | None:
    """Return how a character is drawn, or None if it has no outline. Lower case is set as small capitals."""
    if character in _CAPITALS:
        return ScaledGlyph(_CAPITALS[character], CAP_HEIGHT, -CAP_HEIGHT, 0)
    if "a" <= character <= "z":
        return ScaledGlyph(_CAPITALS[character.upper()], 0.59, -0.56, 0)
    if letter := LETTERS.get(character) or syllable(character):
        return ScaledGlyph(letter, 0.88, -0.79, 0.09)
    return None


@lru_cache(maxsize=64)
def _side_bearings(character: str) -> tuple[Field, Field]:
    """Return the empty space to the left and to the right of a letter, row by row."""
    drawn = letterform(character)
    assert drawn
    em = round(_KERNING_ROWS / CAP_HEIGHT)
    pen = MaskPen(2 * em, _KERNING_ROWS, em, (0, _KERNING_ROWS), samples=1)
    drawn.draw(pen)
    ink = pen.mask() > 0
    x = np.arange(2 * em) / em
    return np.where(ink, x, 1).min(axis=1), drawn.advance - np.where(ink, x, -1).max(axis=1)


def kerning(before: str, after: str) -> float:
    """Return how much closer two letters stand when their shapes leave a gap, as A and V do.

    Digits never move.
    """
    pair = before + after
    if not (pair.isascii() and pair.isalpha()):
        return 0
    gap = float((_side_bearings(before)[1] + _side_bearings(after)[0]).min())
    return min(_MOST_KERNING, max(0, gap - 0.08) * 0.7)
