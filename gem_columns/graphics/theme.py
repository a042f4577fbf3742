"""The colours and text styles that every screen uses."""

from enum import IntEnum, auto
from typing import NamedTuple

Colour = tuple[int, int, int, int]

WHITE: Colour = (255, 255, 255, 255)
IVORY: Colour = (250, 243, 228, 255)
MUTED: Colour = (203, 189, 228, 255)
DIM: Colour = (122, 108, 150, 255)
GOLD: Colour = (246, 205, 110, 255)
RED: Colour = (255, 96, 104, 255)
GREEN: Colour = (120, 226, 160, 255)
ICE: Colour = (140, 214, 255, 255)
ROSE: Colour = (255, 132, 176, 255)
AMBER: Colour = (255, 170, 64, 255)
VIOLET: Colour = (112, 70, 176, 255)
GROOVE: Colour = (58, 42, 88, 255)
UNWON: Colour = (92, 84, 150, 255)  # turns a gem to dark glass
SEAT_TINTS = ICE, ROSE


def faded(colour: Colour, opacity: float) -> Colour:
    """Return the colour with this opacity, from 0 to 1."""
    return (*colour[:3], round(255 * opacity))


def paled(colour: Colour) -> Colour:
    """Return the colour mixed halfway to white."""
    red, green, blue, alpha = colour
    return (red + 255) // 2, (green + 255) // 2, (blue + 255) // 2, alpha


class FontFace(IntEnum):
    """The typefaces that text can be set in."""

    SANS = auto()
    BOLD = auto()
    DISPLAY = auto()  # the logo's lettering, drawn by code


class TextFinish(IntEnum):
    """The ways that text can be coloured and edged."""

    PLAIN = auto()  # white, to be tinted
    GILT = auto()
    OUTLINED = auto()  # tinted, with a dark edge, to be read over gems


class TextStyle(NamedTuple):
    """The typeface, size and finish of a piece of text."""

    face: FontFace
    size: float  # in design units
    finish: TextFinish = TextFinish.PLAIN


SMALL = TextStyle(FontFace.SANS, 17)
CAPTION = TextStyle(FontFace.BOLD, 17)
BODY = TextStyle(FontFace.SANS, 20)
VALUE = TextStyle(FontFace.BOLD, 20)
BUTTON = TextStyle(FontFace.BOLD, 22)
HEADING = TextStyle(FontFace.DISPLAY, 27, TextFinish.GILT)
FIGURE = TextStyle(FontFace.DISPLAY, 36)
TITLE = TextStyle(FontFace.DISPLAY, 42, TextFinish.GILT)
HUGE = TextStyle(FontFace.DISPLAY, 76, TextFinish.GILT)
