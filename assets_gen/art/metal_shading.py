"""Shades polished metal and small set stones, under the one light in the upper left."""

import numpy as np

from .pixels import (
    SHADOW,
    WHITE,
    Field,
    Pixels,
    Ramp,
    bell,
    blur,
    centred_grid,
    coverage,
    flat,
    length,
    saturate,
    shade,
    shift,
    stack,
)

LIGHT_X, LIGHT_Y = -0.58, -0.81
"""The direction of the light in the picture's plane."""

GOLD: Ramp = (
    (38, 16, 8),
    (92, 46, 14),
    (150, 90, 24),
    (205, 143, 44),
    (240, 192, 84),
    (255, 230, 150),
    (255, 253, 232),
)


def slopes(height: Field) -> tuple[Field, Field]:
    """Return how steeply the surface falls to the right, and downwards."""
    right, down = np.zeros_like(height), np.zeros_like(height)
    right[:, 1:-1] = (height[:, :-2] - height[:, 2:]) / 2
    down[1:-1] = (height[:-2] - height[2:]) / 2
    return right, down


def facing(height: Field) -> Field:
    """Return how far a height map turns towards the light (up to 1) or away from it (down to -1)."""
    right, down = slopes(height)
    return (LIGHT_X * right + LIGHT_Y * down) / np.sqrt(1 + right * right + down * down)


def polish(lit: Field) -> Field:
    """Return the tone of metal that faces the light by `lit`: a highlight, a dark core and a soft bounce."""
    tone: Field = 0.56 + 0.36 * lit + 0.24 * bell(lit, 0.55, 0.24) - 0.14 * bell(lit, -0.42, 0.24)
    return tone


def rounded(depth: Field, radius: float) -> Field:
    """Return the height map of a surface whose edge is rounded over `radius` pixels."""
    rest = 1 - saturate((depth + 0.5) / (radius + 0.5))
    return (radius + 0.5) * 0.75 * (1 - rest * rest)


def gilded(depth: Field, radius: float, brightness: float = 0) -> Pixels:
    """Draw gold in the shape whose inner depth is `depth`."""
    return shade(GOLD, polish(facing(rounded(depth, radius))) + brightness, coverage(depth))


def embossed(mask: Field, radius: float) -> Pixels:
    """Draw gold in the shape of a mask of thin strokes, with its shadow."""
    soft = blur(mask, radius * 0.7)
    gold = shade(GOLD, polish(facing((soft + 0.25 * mask) * radius * 2)) + 0.08, mask)
    return stack(flat(SHADOW, shift(soft, 0, max(1, round(radius * 0.6))) * 0.9), gold)


def cabochon(ramp: Ramp, size: int) -> Pixels:
    """Draw a domed stone in a gold bezel."""
    x, y = centred_grid(size)
    radius, half = length(x, y), size / 2
    bezel = gilded(np.minimum(0.96 - radius, radius - 0.5) * half, half * 0.23, 0.06)
    # A dome gathers the light on the side away from it.
    tone = 0.2 + 0.55 * bell(length(x - 0.18, y - 0.26), 0, 0.45)
    stone = shade(ramp, tone, coverage((0.68 - radius) * half))
    return stack(bezel, stone, flat(WHITE, 1.2 * bell(length(x + 0.2, y + 0.27), 0, max(0.15, 0.6 / half))))
