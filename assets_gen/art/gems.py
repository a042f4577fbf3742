"""Turns a stone's design into light: facets shaded from their normals, inner fire, bright edges and a glint."""

import math

import numpy as np
from PIL import Image, ImageDraw

from .cuts import RAMPS, Cut, Design, Facet, Polygon, design
from .effects import twinkle
from .metal import LIGHT_X, LIGHT_Y
from .pen import Pen
from .pixels import (
    SHADOW,
    WHITE,
    Field,
    Pixels,
    bell,
    blur,
    centred_grid,
    flat,
    length,
    noise,
    saturate,
    shade,
    shift,
    shrink,
    smoothstep,
    stack,
    to_field,
)

_REFRACTION = 0.55
"""How far a sloping facet displaces the pavilion seen through it."""


def samples_for(size: int) -> int:
    """Supersampling: small stones have the most edges per pixel and cost the least."""
    return 4 if size <= 48 else 3 if size <= 130 else 2


def _on_canvas(points: Polygon, side: int) -> list[tuple[float, float]]:
    half = side / 2
    return [((x + 1) * half, (y + 1) * half) for x, y in points]


def _middle(points: Polygon) -> tuple[float, float]:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _towards_light(x: float, y: float) -> float:
    return (x * LIGHT_X + y * LIGHT_Y) / (math.hypot(x, y) or 1)


def _facet_tone(facet: Facet) -> float:
    """Bright towards the light and dark across it; the far side glows where the light leaves the stone."""
    tilt = min(math.hypot(*facet.normal) * 1.7, 1)
    lit = _towards_light(*facet.normal)
    return 0.47 + tilt * (-0.14 + 0.33 * lit + 0.24 * max(lit, 0) ** 4 + 0.42 * max(-lit, 0) ** 5)


def _pavilion(stone: Design, side: int) -> Field:
    """The back facets as seen from inside, in -1..1. Like a concave mirror, they are lit on the far side."""
    image = Image.new("L", (side, side), 128)
    draw = ImageDraw.Draw(image)
    for polygon, chance in zip(stone.pavilion, noise(len(stone.pavilion), 1, 5)[0].tolist(), strict=True):
        brightness = 0.65 * chance - 0.35 * _towards_light(*_middle(polygon))
        draw.polygon(_on_canvas(polygon, side), round(128 + 127 * brightness))
    return to_field(image) * 2 - 1


def _edges(stone: Design, side: int, width: int) -> Field:
    """The polished ridges between facets, brightest where they face the light."""
    image = Image.new("L", (side, side))
    draw = ImageDraw.Draw(image)
    for tone, facet in sorted(
        ((_facet_tone(facet), facet) for facet in stone.crown), key=lambda pair: pair[0]
    ):
        corners = _on_canvas(facet.corners, side)
        draw.line([*corners, corners[0]], round(255 * min(0.25 + tone, 1)), width)
    return to_field(image)


def facet_tones(stone: Design, size: int, fire: float = 1) -> Field:
    """The stone's brightness, `samples_for(size)` times larger than `size`. `fire` scales its inner reflections."""
    samples = samples_for(size)
    side = size * samples
    image = Image.new("L", (side, side))
    draw = ImageDraw.Draw(image)
    # Row 0 stands for everything outside the stone.
    table = [(0.3, 0.0, 0.0, 0.0)]
    displacements = [0]
    for facet, chance in zip(stone.crown, noise(len(stone.crown), 1, 2)[0].tolist(), strict=True):
        draw.polygon(_on_canvas(facet.corners, side), len(table))
        (nx, ny), (cx, cy) = facet.normal, _middle(facet.corners)
        tilt = math.hypot(nx, ny)
        # A lamp is not infinitely far away, so its reflection fades across each facet.
        fade = 0.55 if tilt > 0.01 else -0.16
        fade_x, fade_y = fade * LIGHT_X, fade * LIGHT_Y
        tone = _facet_tone(facet) + 0.14 * chance * tilt - fade_x * cx - fade_y * cy
        table.append((tone, fade_x, fade_y, fire * (0.24 - 0.17 * tilt)))
        reach = -_REFRACTION * side / 2
        displacements.append(round(ny * reach) * side + round(nx * reach))

    index = np.asarray(image).astype(np.intp)
    base, slope_x, slope_y, clarity = (column.take(index) for column in np.array(table, dtype=np.float32).T)
    seen = np.arange(side * side).reshape(side, side) + np.array(displacements).take(index)
    x, y = centred_grid(side)
    tones: Field = base + slope_x * x + slope_y * y + clarity * _pavilion(stone, side).take(seen, mode="clip")
    tones += 0.2 * fire * bell(x, 0.14, 0.42) * bell(y, 0.28, 0.38)
    ridges = _edges(stone, side, max(1, round(side / 130)))
    return tones + ridges * (1.05 - tones) * 0.5


def silhouette(stone: Design, size: int) -> Pen:
    pen = Pen(size, size, size / 2, (size / 2, size / 2), samples_for(size))
    pen.fill(stone.outline)
    return pen


def glint(stone: Design, size: int) -> Pixels:
    x, y = centred_grid(size)
    return flat(WHITE, twinkle((x - stone.glint[0]) / 0.42, (y - stone.glint[1]) / 0.42, size * 0.21))


def _outline_band(stone: Design, size: int, width: float) -> Field:
    """A line `width` pixels wide on each side of the outline."""
    samples = samples_for(size)
    image = Image.new("L", (size * samples, size * samples))
    points = _on_canvas(stone.outline, size * samples)
    ImageDraw.Draw(image).line([*points, *points[:2]], 255, round(2 * width * samples))
    return to_field(image.reduce(samples))


def gem(cut: Cut, size: int, high_contrast: bool = False) -> Pixels:
    """A cut stone that nearly fills a square of `size` pixels."""
    stone, ramp = design(cut), RAMPS[cut]
    mask = silhouette(stone, size).mask()
    tones = facet_tones(stone, size, fire=0.25 if high_contrast else 1)
    if high_contrast:
        tones = 0.3 + tones * 0.5
    body = shrink(shade(ramp, tones), samples_for(size))
    body[..., 3] = flat(WHITE, mask)[..., 3]

    x, y = centred_grid(size)
    inside_cell = saturate((1 - np.maximum(np.abs(x), np.abs(y))) * 14)
    shadow = flat(SHADOW, shift(blur(mask, size * 0.028), size // 60, round(size * 0.03)) * inside_cell * 0.9)
    if high_contrast:
        return stack(shadow, body, flat(WHITE, _outline_band(stone, size, max(1.8, size * 0.06)) * mask))

    lit = (LIGHT_X * x + LIGHT_Y * y) / (length(x, y) + 0.01)
    rim_tone = 0.5 + 0.45 * smoothstep(-0.2, 0.9, lit) + 0.16 * smoothstep(-0.6, -1, lit)
    rim = shade(ramp, rim_tone, _outline_band(stone, size, max(0.8, size * 0.016)) * mask * 0.85)
    return stack(shadow, body, rim, glint(stone, size))
