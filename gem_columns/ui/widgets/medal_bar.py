"""The medal bar shows the progress towards the next medal."""

from gem_columns.graphics.canvas import Align, Box, Canvas
from gem_columns.graphics.theme import CAPTION, GOLD, MUTED
from gem_columns.session.medals import Medal, MedalScores


def next_medal(canvas: Canvas, medals: MedalScores, score: int, earned: int, box: Box) -> None:
    """Draw the first medal that neither score has earned, and a bar of how near `score` has come."""
    medal, needed = medals.next_after(max(score, earned)) or (Medal.GOLD, medals.gold)
    canvas.medal(medal, box.left + 11, box.y, 24)
    tint = GOLD if score >= needed else MUTED
    width = canvas.text(f"{needed:,}", box.right, box.y, CAPTION, tint, Align.RIGHT, per_glyph=True)
    canvas.bar(Box(box.left + 28, box.y - 3, box.width - 34 - width, 7), score / needed)
