"""Draws what the overlay of a well is made of: dark tokens with a gold rim, and the corners round a cell."""

import numpy as np

from .metal_shading import gilded
from .pixels import SHADOW, WHITE, Pixels, Ramp, box_depth, coverage, flat, grid, length, shade, stack

_ENAMEL: Ramp = ((12, 6, 26), (50, 28, 88))
_BLAZE: Ramp = ((255, 255, 255), (255, 252, 226), (255, 226, 130), (255, 110, 40))


def token(width: int, height: int) -> Pixels:
    """Draw a plate of dark enamel with round ends and a gold rim. A square one is a coin."""
    side = min(width, height)
    edge, rim = max(0.7, side * 0.03), max(1.1, side * 0.06)
    x, y = grid(width, height, 1, (width / 2, height / 2))
    depth = box_depth(x, y, width / 2 - edge, height / 2 - edge, side / 2 - edge)
    return stack(
        flat(SHADOW, 0.8 * coverage(depth + edge - 0.4)),  # parts the rim from a topaz or a diamond
        gilded(depth, rim, brightness=0.12),
        shade(_ENAMEL, 0.5 - y / height + 0 * x, coverage(depth - rim)),
    )


def brackets(size: int) -> Pixels:
    """Draw the four corners of a cell, as a camera's finder does, with a faint wash inside."""
    line = max(1.1, size * 0.04)
    x, y = grid(size, size, 1, (size / 2, size / 2))
    depth = box_depth(x, y, size / 2 - line - 0.25, size / 2 - line - 0.25, size * 0.14)
    corners = coverage(np.minimum(np.abs(x), np.abs(y)) - size * 0.2)
    return flat(WHITE, np.maximum(coverage(line - np.abs(depth)) * corners, 0.12 * coverage(depth)))


def bomb_tile(size: int) -> Pixels:
    """Draw a rounded square that is white-hot in the middle, against which the dark bomb stands out."""
    x, y = grid(size, size, 1, (size / 2, size / 2))
    depth = box_depth(x, y, size / 2, size / 2, size * 0.16)
    return stack(
        shade(_BLAZE, 1.5 * length(x, y) / size, coverage(depth)),
        flat(WHITE, coverage(depth) * coverage(max(1.2, size * 0.045) - depth)),
    )


def socket(size: int) -> Pixels:
    """Draw a faint rounded square: a cell that waits for a gem."""
    x, y = grid(size, size, 1, (size / 2, size / 2))
    depth = box_depth(x, y, size * 0.45, size * 0.45, size * 0.18)
    return flat(WHITE, np.maximum(0.3 * coverage(0.5 - np.abs(depth)), 0.1 * coverage(depth)))
