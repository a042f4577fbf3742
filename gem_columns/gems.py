"""The one table of gem kinds, and the letters that stand for them on a board."""

from typing import NamedTuple


class GemKind(NamedTuple):
    """One of the six kinds of gem that form lines."""

    letter: str
    statistic: str  # what the tally calls those that have been cleared
    cut: str  # its shape, which tells it from the others without colour
    hall: str  # the hall whose emblem it is


# A seed deals gems by their places in this table, so the order never changes.
GEM_KINDS = (
    GemKind("R", "rubies", "heart", "forge"),
    GemKind("S", "sapphires", "round", "sea_cave"),
    GemKind("E", "emeralds", "octagon", "bamboo"),
    GemKind("T", "topazes", "hexagon", "desert"),
    GemKind("A", "amethysts", "triangle", "night_sky"),
    GemKind("D", "diamonds", "diamond", "ice_palace"),
)
GEMS = "".join(kind.letter for kind in GEM_KINDS)
BOMB = "B"  # lies on a board like a gem, but matches nothing
MAGIC_GEM = "*"  # falls in threes, and never stays on a board
BOARD_LETTERS = GEMS + BOMB
