"""Positions the wells, and draws the parts of the panels beside them.

Lengths are in design units, with x measured from the centre of the window and y from the top.
"""

from gem_columns.graphics.canvas import Align, Box, Canvas, PlateStyle
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.theme import CAPTION, FIGURE, GOLD, HEADING, ICE, IVORY, MUTED, SMALL, Colour
from gem_columns.world.grid import Grid

SOLO_DESIGN, VERSUS_DESIGN = (740, 720), (1140, 720)
CELL = 41
FLOOR_Y = 630
TOP_Y = FLOOR_Y - 13 * CELL
PANEL_WIDTH = 190
LEFT_X, RIGHT_X = -265, 265
SIDE_X, SIDE_WIDTH = 475, 160  # the panels on the outer sides of two wells


def well_positions(seats: int) -> tuple[float, ...]:
    """Return the x of each well's centre."""
    return (0,) if seats == 1 else (-238, 238)


def grids(canvas: Canvas, seats: int) -> list[Grid]:
    """Return the pixel grid of each seat's well."""
    return [Grid.on(canvas, x, FLOOR_Y, CELL) for x in well_positions(seats)]


def format_duration(seconds: int) -> str:
    """Format a duration as m:ss, or as h:mm:ss from an hour on."""
    minutes, seconds = divmod(seconds, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def captioned_panel(
    canvas: Canvas, x: float, top: float, height: float, caption: str, width: float = PANEL_WIDTH
) -> Box:
    """Draw a captioned panel centred on `x`, and return its area."""
    area = Box(x - width / 2, top, width, height)
    canvas.panel(area, PlateStyle.BOX)
    canvas.text(caption, x, top + 22, CAPTION, MUTED, max_width=width - 18)
    return area


def figure(canvas: Canvas, text: str, area: Box, tint: Colour = IVORY, down: float = 56) -> None:
    """Draw a panel's large number, `down` units below the top of its area."""
    canvas.text(text, area.x, area.top + down, FIGURE, tint, max_width=area.width - 22, per_glyph=True)


def pair(canvas: Canvas, area: Box, y: float, label: str, value: str, tint: Colour = GOLD) -> None:
    """Draw a label on the left of a panel, and its value on the right."""
    width = canvas.text(value, area.right - 14, y, CAPTION, tint, Align.RIGHT, area.width / 2, per_glyph=True)
    canvas.text(label, area.left + 14, y, SMALL, MUTED, Align.LEFT, area.width - 34 - width)


def progress(canvas: Canvas, area: Box, y: float, label: str, done: int, needed: int, tint: Colour) -> None:
    """Draw a label and a count such as "3/10", over a progress bar."""
    pair(canvas, area, y, label, f"{done}/{needed}", IVORY)
    canvas.bar(Box(area.left + 14, y + 15, area.width - 28, 7), done / needed, tint)


def heading(canvas: Canvas, title: str, badge: str, x: float, width: float) -> None:
    """Draw a game's title, with a smaller `badge` beneath it if there is one."""
    canvas.text(title, x, 36 if badge else 56, HEADING, max_width=width)
    canvas.text(badge, x, 73, CAPTION, ICE, max_width=width)


def next_piece(canvas: Canvas, piece: str | None, x: float) -> None:
    """Draw the next piece, if there is one, inside the top panel of the column at `x`."""
    if piece:
        canvas.piece(piece, x, TOP_Y + 103, CELL, layer=Layer.FRONT)
