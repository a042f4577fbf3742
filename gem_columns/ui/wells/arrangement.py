"""Works out where the wells, the columns beside them and the foot stand in a window of any shape.

A wide window has a column on each side of a well. A tall one stacks both columns beside one large well, or
stands all three above two wells. Lengths are in design units, with x from the middle and y from the top.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Self

from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import CAPTION

CELL = 41  # in a wide window, and of the gems that panels show
HEAD_TOP, COLUMN_TOP = 13, 97  # a column's heading or buttons stand between these
FOOT_HEIGHT, FOOT_ROW = 52, 56  # of the foot's first row, and of each further one
_WIDE_HEIGHT, _FLOOR_Y, _FOOT_TOP = 720, 630, 657
_TALL_SIZES = {1: (720, 1280), 2: (950, 1690)}  # by the number of wells
_SPAN, _ROWS = 7.2, 15  # in cells: across a frame, and up to the top of an entering piece
_SILL = 48  # between the floor and the foot in a tall window
_LEAST_CELLS = {1: 30, 2: 35}  # to which wells give way for large words
_ENOUGH_FOR_WORDS = 305  # the width of column for which it does so
_GAPS = {1: 22.4, 2: 12.4}  # between a frame and a column in a wide window
_MARGIN, _TALL_GAP = 10, 4
_HEADING_ROOM = 84  # above a single well in a tall window


class WellDesign(NamedTuple):
    """What a screen needs round its wells."""

    side: float = 0  # the width of the outer columns
    middle: float = 0  # the width of the column between two wells; with none, there is one well
    has_words: bool = False  # whether the columns hold something to read, and so follow the text size
    above: float = 0  # the height to keep clear over an entering piece
    foot_width: float = 0  # if the foot needs more than the width of a well
    foot_rows: int = 1

    @classmethod
    def joined(cls, designs: Iterable[Self]) -> Self:
        """Return the design that meets the needs of all of these."""
        return cls._make(map(max, zip(*designs, strict=True)))

    @property
    def seats(self) -> int:
        return 2 if self.middle else 1

    @property
    def wide_size(self) -> tuple[int, int]:
        """The area that it takes in a wide window, at the standard text size."""
        width = _widths_but_wells(self, self.side, self.middle) + self.seats * _SPAN * CELL
        return round(max(width, self.foot_width + 2 * _MARGIN)), _WIDE_HEIGHT + _extra_foot(self.foot_rows)


class Arrangement(NamedTuple):
    """The places of everything on a screen with wells."""

    size: tuple[int, int]  # the area that is scaled to fit the window
    cell: float
    floor: float
    wells: tuple[float, ...]  # the x of each one's middle
    columns: tuple[Box, Box, Box]  # left, middle and right; those that are equal share one stack
    heads: tuple[Box, Box, Box]  # for each column's heading or buttons
    foot: Box
    tall: bool = False

    def well_box(self, seat: int) -> Box:
        """Return the opening of a seat's well."""
        return Box(
            self.wells[seat] - 3 * self.cell, self.floor - 13 * self.cell, 6 * self.cell, 13 * self.cell
        )


@lru_cache(maxsize=8)
def arrange(design: WellDesign, pixels: tuple[int, int], word_scale: float = 1) -> Arrangement:
    """Return the arrangement for a window: the tall one if its wells gain more than its words lose.

    The choice does not depend on `word_scale`, so that words grow by exactly that much.
    """

    def merit(arrangement: Arrangement) -> float:
        return arrangement.cell * _unit(pixels, arrangement.size) ** 2

    tall = _tall_pair if design.seats == 2 else _tall_single
    best = max((_wide, tall), key=lambda way: merit(way(design, pixels, 1)))
    return best(design, pixels, word_scale)


def _wide(design: WellDesign, pixels: tuple[int, int], scale: float) -> Arrangement:
    size = design.wide_size
    rows = _foot_rows(design, pixels[0] / _unit(pixels, size), scale)
    size = size[0], _WIDE_HEIGHT + _extra_foot(rows)
    window, gap = pixels[0] / _unit(pixels, size), _GAPS[design.seats]
    scale = scale if design.has_words else 1
    usual = design.side or design.middle  # words stand between two wells only if there are no sides

    def widths(column: float) -> tuple[float, float]:
        return (column, design.middle) if design.side else (0, column)

    def spare(column: float) -> float:
        return window - _widths_but_wells(design, *widths(column))

    needed = max(usual, min(usual * scale, _ENOUGH_FOR_WORDS))
    floor = min(_FLOOR_Y, _FOOT_TOP - _caption_height(scale))
    cell = min(CELL, (floor - 15 - design.above) / _ROWS)
    cell = (
        min(cell, max(_LEAST_CELLS[design.seats], spare(needed) / (design.seats * _SPAN)))
        if scale > 1
        else cell
    )
    gain = (spare(usual) - design.seats * _SPAN * cell) / (2 if design.side else 1)
    side, middle = widths(usual + max(0, min(usual * (scale - 1), gain)))

    reach = _SPAN * cell / 2 + gap
    wells = (-middle / 2 - reach, middle / 2 + reach) if design.seats == 2 else (0,)
    inner = wells[-1] + reach
    foot = Box(_MARGIN - window / 2, _FOOT_TOP, window - 2 * _MARGIN, FOOT_HEIGHT + _extra_foot(rows))
    # Only a single well's own buttons leave the corners free.
    foot_spans = design.foot_width or (design.side and design.middle)
    height = (_FOOT_TOP - 1 if foot_spans else foot.bottom) - COLUMN_TOP
    columns = (
        Box(-inner - side, COLUMN_TOP, side, height),
        Box(-middle / 2, COLUMN_TOP, middle, height),
        Box(inner, COLUMN_TOP, side, height),
    )
    return Arrangement(size, cell, floor, wells, columns, _heads(columns), foot)


def _tall_single(design: WellDesign, pixels: tuple[int, int], scale: float) -> Arrangement:
    size = _TALL_SIZES[1]
    window = pixels[0] / _unit(pixels, size)
    across = window - 2 * _MARGIN - _TALL_GAP
    foot_height = FOOT_HEIGHT + _extra_foot(_foot_rows(design, window, scale))
    sill = max(_SILL, _caption_height(scale))
    down = size[1] - _HEADING_ROOM - sill - foot_height - _MARGIN
    side = max(design.side, min(design.side * scale, _ENOUGH_FOR_WORDS))
    cell = min((across - side) / _SPAN, down / _ROWS)
    side = min(design.side * scale, across - _SPAN * cell)

    left = -(_SPAN * cell + _TALL_GAP + side) / 2
    top = (down - _ROWS * cell) / 2  # of the heading, so that the well is half-way down
    floor = top + _HEADING_ROOM + _ROWS * cell
    foot_top = size[1] - _MARGIN - foot_height if design.foot_width else floor + sill
    foot = Box(_MARGIN - window / 2, foot_top, window - 2 * _MARGIN, foot_height)
    bottom = (foot_top if design.foot_width else size[1]) - _MARGIN
    column = Box(-left - side, COLUMN_TOP, side, bottom - COLUMN_TOP)
    heading = _head(column)._replace(left=left, top=top + 6, width=_SPAN * cell)
    heads = heading, _head(column), _head(column)
    return Arrangement(size, cell, floor, (heading.x,), (column,) * 3, heads, foot, tall=True)


def _tall_pair(design: WellDesign, pixels: tuple[int, int], scale: float) -> Arrangement:
    size = _TALL_SIZES[2]
    window = pixels[0] / _unit(pixels, size)
    foot_height = FOOT_HEIGHT + _extra_foot(_foot_rows(design, window, scale))
    scale = scale if design.has_words else 1
    foot = Box(_MARGIN - window / 2, size[1] - _MARGIN - foot_height, window - 2 * _MARGIN, foot_height)
    bottom = _FLOOR_Y + 26  # the columns are as tall as in a wide window
    floor = foot.top - max(_SILL, _caption_height(scale))
    cell = min(size[0] / (2 * _SPAN + 0.3), (floor - bottom - design.above) / _ROWS)
    x, side = (_SPAN + 0.1) * cell / 2, min(1.4 * design.side * scale, 340)
    middle = design.middle * (1.2 if side else 2 * scale)
    columns = (
        Box(-middle / 2 - 12 - side, COLUMN_TOP, side, bottom - COLUMN_TOP),
        Box(-middle / 2, COLUMN_TOP, middle, bottom - COLUMN_TOP),
        Box(middle / 2 + 12, COLUMN_TOP, side, bottom - COLUMN_TOP),
    )
    return Arrangement(size, cell, floor, (-x, x), columns, _heads(columns), foot, tall=True)


def _widths_but_wells(design: WellDesign, side: float, middle: float) -> float:
    gaps = 2 * bool(side) + 2 * bool(middle)
    return 2 * (side + _MARGIN) + middle + gaps * _GAPS[design.seats]


def _foot_rows(design: WellDesign, window: float, scale: float) -> int:
    """Return the rows of a foot, which takes one more where the window is too narrow for it."""
    needed = design.foot_width * (1 + (scale - 1) / 2)  # about half of it is words
    return design.foot_rows + (needed > window - 2 * _MARGIN + 1)


def _caption_height(scale: float) -> float:
    """Return the room that a hint's reason needs under the floor, where large words take two lines."""
    return 2.5 * CAPTION.size * scale + 2 if scale > 1 else 0


def _extra_foot(rows: int) -> int:
    return (rows - 1) * FOOT_ROW


def _head(column: Box) -> Box:
    return Box(column.left, HEAD_TOP, column.width, COLUMN_TOP - 8 - HEAD_TOP)


def _heads(columns: tuple[Box, Box, Box]) -> tuple[Box, Box, Box]:
    return _head(columns[0]), _head(columns[1]), _head(columns[2])


def _unit(pixels: tuple[int, int], size: tuple[int, int]) -> float:
    return min(pixels[0] / size[0], pixels[1] / size[1])
