"""Draws a grade as a seal, and the progress towards a grade's marks."""

from gem_columns.features.school.exam.grades import Grade
from gem_columns.graphics import texture_specs, theme
from gem_columns.graphics.canvas import Box, Canvas
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.i18n import Translator
from gem_columns.ui import layout

_GRADES_PER_TIER = 3


def seal_texture(tr: Translator, grade: Grade | None, pixels: int) -> TextureSpec:
    """Describe a grade's seal, which grows richer every third grade."""
    if grade is None:
        return texture_specs.seal(0, "?", "", pixels)
    tier = 1 + (grade.rank - 1) // _GRADES_PER_TIER
    return texture_specs.seal(tier, str(grade.number), tr(f"grade.{grade.unit}_word"), pixels)


def grade_seal(canvas: Canvas, tr: Translator, grade: Grade | None, x: float, y: float, size: float) -> None:
    """Draw a grade's seal centred on a point, or with None, a blank one. It reads from a `size` of 56 up.

    It appears once the worker has made its texture.
    """
    canvas.image(seal_texture(tr, grade, canvas.px(size)), x, y, load_async=True)


def mark_bars(canvas: Canvas, tr: Translator, grade: Grade, chain: int, score: int, area: Box) -> None:
    """Draw how near a longest chain and a score are to a grade's marks, in the two halves of an area."""
    rows = ("exam.chain", chain, grade.chain), ("play.score", score, grade.score)
    for index, (label, value, mark) in enumerate(rows):
        y, tint = area.top + 10 + index * area.height / 2, theme.GREEN if value >= mark else theme.GOLD
        layout.pair(canvas, area, y, tr(label), f"{mark:,}", tint)
        canvas.bar(Box(area.left + 14, y + 15, area.width - 28, 7), value / mark, tint)
