"""The buttons beside a well, which follow the text size and wrap their labels."""

from dataclasses import replace
from functools import partial

from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BUTTON, TextStyle
from gem_columns.ui.page import Callback, MenuItem
from gem_columns.ui.wells.blocks import BUTTON_GAP, Column, Painter
from gem_columns.ui.wells.page import WellPage

_HEIGHT, _GROWTH = 46, 14  # a button grows less than its label does
_LABEL_SPACING, _INSET, _ICON_WIDTH = 1.16, 20, 30


def button_height(scale: float) -> float:
    return _HEIGHT + _GROWTH * (scale - 1)


def button_block(page: WellPage, column: Column, draw: Painter, height: float = 0) -> None:
    """Add a block as tall as a button, and have `draw` fill it at the text size."""
    column.add(height or button_height(page.word_scale), partial(_at_text_size, page, draw), gap=BUTTON_GAP)


def column_button(
    page: WellPage,
    column: Column,
    name: str,
    label: str,
    callback: Callback,
    icon: str = "",
    style: TextStyle = BUTTON,
) -> None:
    """Add a button to a column."""
    height, draw = wrapped_button(page, MenuItem(name, column.area, callback), label, icon, style)
    column.add(height, draw, gap=BUTTON_GAP)


def wrapped_button(
    page: WellPage, item: MenuItem, label: str, icon: str = "", style: TextStyle = BUTTON, scale: float = 0
) -> tuple[float, Painter]:
    """Return the height that a button of the item's width needs, and a function that draws it in a box.

    Where the label does not fit on one line, the icon gives way first.
    """
    scale = scale or page.word_scale
    with page.zoomed(item.box, scale) as area:
        fits = page.measure(label, style) <= area.width - _INSET - _ICON_WIDTH
        lines = page.wrap(label, style, area.width - _INSET)
    step = style.size * _LABEL_SPACING

    def draw(box: Box) -> None:
        with page.zoomed(box, scale) as area:
            page.tile(replace(item, box=area))
            for number, line in enumerate(lines):
                y = area.y + (number - (len(lines) - 1) / 2) * step
                page.label(line, Box.at(area.x, y, area.width, step), icon * fits, style)

    return button_height(scale) + step * scale * (len(lines) - 1), draw


def corner_button(page: WellPage, index: int, draw: Painter, *, of: int = 2) -> None:
    """Have `draw` fill one of the places over the right-hand column, at the text size."""
    head, height = page.right.head, button_height(page.word_scale) - 2
    width = (head.width - 6 * (of - 1)) / of
    _at_text_size(page, draw, Box(head.left + index * (width + 6), head.bottom - 7 - height, width, height))


def _at_text_size(page: WellPage, draw: Painter, box: Box) -> None:
    with page.zoomed(box) as area:
        draw(area)
