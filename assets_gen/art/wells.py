"""Draws the well: a dark lining between gold rails, in one of the `frames`."""

import numpy as np

from .frames import FRAME_DESIGNS, add_hall_frame, add_plain_frame
from .metal_shading import GOLD, polish
from .pixels import SHADOW, Pixels, Ramp, bell, coverage, flat, grid, shade, smoothstep

_LINING: Ramp = ((0, 0, 0), (15, 10, 32), (31, 22, 60), (58, 44, 96))
_BACKING = 0.28  # cells of gold beside the opening: enough to reach behind a pillar


def _lining(cell: int, columns: int, rows: int) -> Pixels:
    x, y = grid(columns * cell, rows * cell, cell)
    lanes = 0.36 + 0.06 * (np.floor(x) % 2)
    sides = (0.35 + 0.65 * smoothstep(0, 0.55, x)) * (0.6 + 0.4 * smoothstep(0, 0.3, columns - x))
    fall = (0.72 + 0.36 * y / rows) * (0.6 + 0.4 * smoothstep(0, 0.5, y))
    dot = max(0.022, 0.7 / cell)
    dots_x = bell(x - np.round(x).clip(1, columns - 1), 0, dot)
    dots_y = bell(y - np.round(y).clip(1, rows - 1), 0, dot)
    return shade(_LINING, lanes * sides * fall + 0.75 * dots_x * dots_y)


def _surround(cell: int, columns: int, rows: int) -> Pixels:
    """The frame's soft shadow, and the rails that edge the opening."""
    x, y = grid((columns + 2) * cell, (rows + 2) * cell, cell, ((columns / 2 + 1) * cell, cell))
    beside = np.abs(x) - columns / 2
    sideways = smoothstep(0.85, 0.25, np.abs(x - 0.06) - columns / 2)
    upright = smoothstep(0, 0.4, y) * smoothstep(0.4, 0.1, y - rows)
    picture = flat(SHADOW, 0.7 * sideways * upright)

    backing = round(cell * _BACKING)
    rail = max(2, round(cell * 0.09))
    sides = (slice(cell - backing, cell), slice((columns + 1) * cell, (columns + 1) * cell + backing))
    tone = polish(np.sign(x) * (1 - 2 * beside * cell / rail) * 0.7) * coverage(rail - beside * cell)
    for side in sides:
        picture[cell : (rows + 1) * cell, side] = shade(GOLD, tone[:, side])
    return picture


def well(cell: int, columns: int = 6, rows: int = 13, high_contrast: bool = False, hall: str = "") -> Pixels:
    """Draw the playing field and its frame, with a margin of one cell all round the opening.

    With a `hall`, the frame is that hall's own.
    """
    if hall and hall not in FRAME_DESIGNS:
        raise ValueError(f"there is no hall named {hall!r}; choose from {', '.join(FRAME_DESIGNS)}")
    picture = _surround(cell, columns, rows)
    if hall:
        add_hall_frame(picture, FRAME_DESIGNS[hall], cell, columns, rows)
    else:
        add_plain_frame(picture, cell, columns, rows)

    opening = slice(cell, (columns + 1) * cell)
    picture[cell : (rows + 1) * cell, opening] = (
        (0, 0, 0, 255) if high_contrast else _lining(cell, columns, rows)
    )
    picture[cell - max(1, round(cell / 30)) : cell, opening] = (*GOLD[4], 230)
    return picture
