"""What floats over a page has a canvas of its own, so the two exchange their boxes in pixels."""

from gem_columns.graphics.canvas import Box, Canvas
from gem_columns.rules.board import COLUMNS
from gem_columns.world.grid import Grid


def in_pixels(canvas: Canvas, box: Box) -> Box:
    """Convert a box from a canvas's design units to pixels."""
    (left, top), (right, bottom) = canvas.to_pixels(*box[:2]), canvas.to_pixels(box.right, box.bottom)
    return Box(left, top, right - left, bottom - top)


def in_design(canvas: Canvas, box: Box) -> Box:
    """Convert a box from pixels to a canvas's design units."""
    (left, top), (right, bottom) = canvas.to_design(*box[:2]), canvas.to_design(box.right, box.bottom)
    return Box(left, top, right - left, bottom - top)


def cells_box(grid: Grid, columns: range, rows: range) -> Box:
    """Return the pixels that a block of a well's cells fills."""
    left, top = grid.left + (columns[0] - 1) * grid.cell, grid.bottom - rows[-1] * grid.cell
    return Box(left, top, len(columns) * grid.cell, len(rows) * grid.cell)


def well_box(grid: Grid) -> Box:
    """Return the pixels of a well, with the rows above it where a piece enters."""
    return cells_box(grid, range(1, COLUMNS + 1), range(1, grid.rows + 3))


def grown(box: Box, margin: float) -> Box:
    """Return a box with a margin added on every side."""
    return Box.at(box.x, box.y, box.width + 2 * margin, box.height + 2 * margin)
