"""Draws the parts of the small panels that stand beside a well, and on some menus."""

from gem_columns.graphics.canvas import Align, Box, Canvas, PlateStyle
from gem_columns.graphics.theme import CAPTION, FIGURE, GOLD, IVORY, MUTED, SMALL, Colour

PANEL_WIDTH = 190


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
