"""A speech bubble shows what a figurine says."""

from gem_columns.graphics.canvas import Box, Canvas, PlateStyle
from gem_columns.graphics.theme import BODY, GOLD


def speech_bubble(canvas: Canvas, text: str, box: Box) -> None:
    """Draw quoted text in a bubble that points to a speaker on its left."""
    canvas.panel(box, PlateStyle.BOX)
    canvas.icon("left", box.left - 9, box.y, 20, GOLD)
    canvas.paragraph(f"“{text}”", Box(box.left + 18, box.top, box.width - 36, box.height), BODY)
