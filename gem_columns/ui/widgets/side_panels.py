"""These panels stand on the outer side of each of two wells."""

from gem_columns.graphics.canvas import Box, Canvas, PlateStyle
from gem_columns.graphics.theme import BUTTON, SEAT_TINTS
from gem_columns.i18n import Translator
from gem_columns.ui import layout
from gem_columns.ui.layout import SIDE_WIDTH, SIDE_X, TOP_Y

MIDDLE_WIDTH = 150


def side_x(seat: int) -> float:
    """Return the x of the centre of a seat's side panels."""
    return (2 * seat - 1) * SIDE_X


def name_plate(canvas: Canvas, seat: int, name: str, height: float) -> None:
    """Draw a plate above a seat's panels, with the player's name at its top."""
    area = Box(side_x(seat) - SIDE_WIDTH / 2, TOP_Y - 8 - height, SIDE_WIDTH, height)
    canvas.panel(area, PlateStyle.BOX)
    canvas.text(name, area.x, area.top + 24, BUTTON, SEAT_TINTS[seat], max_width=SIDE_WIDTH - 12)


def score_panel(canvas: Canvas, tr: Translator, seat: int, score: int, figures: dict[str, str]) -> None:
    """Draw a seat's score over one or two lesser `figures`, which are given by catalogue key."""
    area = layout.captioned_panel(canvas, side_x(seat), TOP_Y, 176, tr("play.score"), SIDE_WIDTH)
    layout.figure(canvas, f"{score:,}", area, down=60)
    canvas.divider(area.top + 96, area.x, 120)
    for index, (label, value) in enumerate(figures.items()):
        layout.pair(canvas, area, area.top + 150 - 13 * len(figures) + 26 * index, tr(label), value)
