"""Draws white images of light, to be tinted and animated by the scene."""

import math

import numpy as np

from .pen import MaskPen
from .pixels import (
    WHITE,
    Field,
    Pixels,
    bell,
    blur,
    box_depth,
    centred_grid,
    coverage,
    flat,
    grid,
    length,
    saturate,
    smoothstep,
)

# Each splinter has an outline, and one face that catches the light.
_SPLINTERS = (
    ("0 -.85, .34 .2, -.02 .85, -.3 .05", "0 -.85, -.02 .85, -.3 .05"),
    ("-.1 -.8, .62 .55, -.55 .4", "-.1 -.8, .02 .15, -.55 .4"),
    ("-.45 -.6, .3 -.7, .6 .1, -.15 .8", "-.45 -.6, .3 -.7, -.15 .8"),
    (".3 -.85, .2 .35, -.32 .85, -.2 -.15", ".3 -.85, -.32 .85, -.2 -.15"),
)


def twinkle(x: Field, y: Field, radius: float) -> Field:
    """Return the alpha of a four-pointed star that reaches 1 from the origin, which is `radius` pixels."""
    across, down = np.abs(x), np.abs(y)
    along, aside = np.maximum(across, down), np.minimum(across, down)
    rest = saturate(1 - along)
    # Rays thinner than a pixel grow fainter instead, or they would vanish between pixel centres.
    thickness = 0.17 * rest * rest + 0.5 / radius
    rays = saturate(1.4 * (1 - aside / thickness)) * saturate(rest * 2)
    halo = np.square(saturate(1 - length(x, y) * 1.25))
    return saturate(rays + 0.8 * halo)


def shard(size: int, variant: int) -> Pixels:
    """Draw a splinter of a broken gem. `variant` is 0 to 3."""
    outline, face = _SPLINTERS[variant % len(_SPLINTERS)]
    pen = MaskPen(size, size, size / 2, (size / 2, size / 2))
    pen.fill(face)
    lit = pen.mask()
    pen.fill(outline)
    whole = pen.mask()
    return flat(WHITE, np.maximum(0.68 * whole + 0.32 * lit, 0.6 * blur(whole, size * 0.05) - 0.02))


def glow(size: int) -> Pixels:
    """Draw a soft round spot of light."""
    radius = length(*centred_grid(size))
    return flat(WHITE, bell(radius, 0, 0.52) * smoothstep(1 - 1 / size, 0.6, radius))


def sparkle(size: int) -> Pixels:
    """Draw a four-pointed star."""
    # An even size has no pixel on the axes, so the rays are given a whole pixel's width.
    return flat(WHITE, twinkle(*centred_grid(size), size / 4))


def ring(size: int) -> Pixels:
    """Draw a thin circle with a faint glow."""
    half = size / 2
    half_width = max(1.0, size * 0.04)
    away = np.abs(length(*centred_grid(size)) * half - (half * 0.97 - half_width - 0.5))
    return flat(WHITE, np.maximum(coverage(half_width - away), 0.3 * bell(away, 0, half_width * 1.7)))


def beam(width: int, height: int) -> Pixels:
    """Draw a horizontal bar of light, with a hot core and faded ends."""
    x, y = grid(width, height, 1, (width / 2, height / 2))
    aside = np.abs(y) / (height / 2)
    profile = 0.55 * bell(aside, 0, 0.2) + 0.55 * smoothstep(1, 0, aside)
    return flat(WHITE, profile * smoothstep(0, min(width * 0.25, height * 1.2), width / 2 - 0.5 - np.abs(x)))


def trail(width: int, height: int) -> Pixels:
    """Draw the streaks left by a fall: bright at the bottom, fading upwards."""
    x, y = grid(width, height, 1, (width / 2, 0))
    aside, down = x / (width / 2), y / height
    streaks = 0.5 + 0.5 * np.cos(aside * 11)
    fade = down ** (2.3 - 0.8 * streaks)
    return flat(WHITE, fade * smoothstep(1, 0.45, np.abs(aside)) * (0.85 + 0.15 * streaks))


def dotted_outline(width: int, height: int) -> Pixels:
    """Draw a dotted rounded rectangle, for a shape one cell wide."""
    dot, corner = max(0.95, width * 0.034), width * 0.2
    half_width, half_height = width / 2 - dot - 0.75, height / 2 - dot - 0.75
    x, y = grid(width, height, 1, (width / 2, height / 2))
    across, down = np.abs(x), np.abs(y)
    straight_x, straight_y = half_width - corner, half_height - corner
    # The distance along one quarter of the outline, from the middle of the top.
    turn = np.arctan2(np.maximum(across - straight_x, 0), np.maximum(down - straight_y, 0))
    along = np.minimum(across, straight_x) + turn * corner + np.maximum(straight_y - down, 0)
    quarter = straight_x + straight_y + corner * math.pi / 2
    spacing = quarter / max(1, round(quarter / (dot * 4.6)))
    to_dot = (along / spacing - np.round(along / spacing)) * spacing
    return flat(WHITE, coverage(dot - length(to_dot, box_depth(x, y, half_width, half_height, corner))))


def solid_outline(width: int, height: int) -> Pixels:
    """Draw an unbroken rounded rectangle, with a faint wash inside."""
    line = max(1.0, width * 0.036)
    x, y = grid(width, height, 1, (width / 2, height / 2))
    depth = box_depth(x, y, width / 2 - line - 0.25, height / 2 - line - 0.25, width * 0.2)
    return flat(WHITE, np.maximum(coverage(line - np.abs(depth)), 0.14 * coverage(depth)))
