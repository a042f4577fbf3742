"""Draws a cut stone: facets shaded from their normals, inner reflections, bright edges and a glint."""

import math

import numpy as np
from PIL import Image, ImageDraw

from .gem_cuts import RAMPS, CutGeometry, Facet, GemCut, Polygon, cut_geometry
from .light_effects import twinkle
from .metal_shading import LIGHT_X, LIGHT_Y
from .pen import MaskPen
from .pixels import (
    SHADOW,
    WHITE,
    Field,
    Pixels,
    Ramp,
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
    to_bytes,
    to_field,
)

_DISPERSION: Ramp = ((255, 214, 240), (196, 184, 255), (130, 236, 255), (176, 255, 236), (255, 240, 190))

REFRACTION = 0.55
"""How far a sloping facet displaces the pavilion seen through it."""


def samples_for(size: int) -> int:
    """Return the supersampling factor for a size.

    Small stones have the most edges per pixel and cost the least.
    """
    return 4 if size <= 32 else 3 if size <= 130 else 2


def _on_canvas(points: Polygon, side: int) -> list[tuple[float, float]]:
    half = side / 2
    return [((x + 1) * half, (y + 1) * half) for x, y in points]


def centroid(points: Polygon) -> tuple[float, float]:
    xs, ys = zip(*points, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def towards_light(x: float, y: float) -> float:
    """Return the cosine of the angle between a direction and the light's."""
    return (x * LIGHT_X + y * LIGHT_Y) / (math.hypot(x, y) or 1)


def facet_tone(facet: Facet) -> float:
    """Return a facet's brightness, which is high towards the light and low across it.

    The far side glows too, where the light leaves the stone.
    """
    tilt = min(math.hypot(*facet.normal) * 1.7, 1)
    lit = towards_light(*facet.normal)
    return 0.5 + tilt * (-0.18 + 0.38 * lit + 0.26 * max(lit, 0) ** 4 + 0.46 * max(-lit, 0) ** 8)


def _pavilion(stone: CutGeometry, side: int) -> Field:
    """The back facets as seen from inside, in -1..1. Like a concave mirror, they are lit on the far side."""
    image = Image.new("L", (side, side), 128)
    draw = ImageDraw.Draw(image)
    for polygon, jitter in zip(stone.pavilion, noise(len(stone.pavilion), 1, 5)[0].tolist(), strict=True):
        brightness = 0.65 * jitter - 0.35 * towards_light(*centroid(polygon))
        draw.polygon(_on_canvas(polygon, side), round(128 + 127 * brightness))
    return to_field(image) * 2 - 1


def _ridges(stone: CutGeometry, side: int, width: int) -> Field:
    """The polished edges between facets: brightest round the table, then where they face the light."""
    image = Image.new("L", (side, side))
    draw = ImageDraw.Draw(image)
    for facet in sorted(stone.crown, key=facet_tone):
        corners = _on_canvas(facet.corners, side)
        draw.line([*corners, corners[0]], round(160 * min(0.1 + facet_tone(facet), 1)), width)
    if corners := _on_canvas(stone.table, side):
        draw.line([*corners, corners[0]], 190, width + 1)
    return to_field(image)


def facet_tones(stone: CutGeometry, size: int, fire: float = 1) -> Field:
    """Return the stone's brightness at each pixel, `samples_for(size)` times larger than `size`.

    `fire` scales its inner reflections.
    """
    side = size * samples_for(size)
    # Reflections finer than a pixel or two read as dirt, so a small stone relies on its big facets.
    detail = min(max((size - 14) / 64, 0.2), 1)
    image = Image.new("L", (side, side))
    draw = ImageDraw.Draw(image)
    # Row 0 stands for everything outside the stone.
    rows = [(0.4, 0.0, 0.0, 0.0)]
    displacements = [0]
    for facet, jitter in zip(stone.crown, noise(len(stone.crown), 1, 2)[0].tolist(), strict=True):
        draw.polygon(_on_canvas(facet.corners, side), len(rows))
        (nx, ny), (cx, cy) = facet.normal, centroid(facet.corners)
        tilt = math.hypot(nx, ny)
        # A lamp is not infinitely far away, so its reflection fades across each facet.
        fade, clarity = (0.5, 0.17 * detail) if tilt > 0.01 else (-0.14, 0.16 + 0.12 * detail)
        fade_x, fade_y = fade * LIGHT_X, fade * LIGHT_Y
        tone = facet_tone(facet) + 0.1 * jitter * tilt - fade_x * cx - fade_y * cy
        rows.append((tone, fade_x, fade_y, fire * clarity))
        reach = -REFRACTION * side / 2
        displacements.append(round(ny * reach) * side + round(nx * reach))

    index = np.asarray(image).astype(np.intp)
    base, slope_x, slope_y, gain = (column.take(index) for column in np.array(rows, dtype=np.float32).T)
    seen = np.arange(side * side).reshape(side, side) + np.array(displacements).take(index)
    x, y = centred_grid(side)
    tones: Field = base + slope_x * x + slope_y * y + gain * _pavilion(stone, side).take(seen, mode="clip")
    tones += 0.12 * fire * bell(x, 0.1, 0.4) * bell(y, 0.2, 0.36)
    return tones + _ridges(stone, side, max(1, round(side / 170))) * (1.05 - tones) * 0.72


def silhouette(stone: CutGeometry, size: int) -> MaskPen:
    """Return a pen that has filled the stone's outline."""
    pen = MaskPen(size, size, size / 2, (size / 2, size / 2))
    pen.fill(stone.outline)
    return pen


def glint(stone: CutGeometry, size: int) -> Pixels:
    """Draw the star of light on a stone, as a layer of its own."""
    x, y = centred_grid(size)
    return flat(WHITE, twinkle((x - stone.glint[0]) / 0.34, (y - stone.glint[1]) / 0.34, size * 0.17))


def _outline_band(stone: CutGeometry, size: int, width: float) -> Field:
    """A line `width` pixels wide on each side of the outline."""
    samples = samples_for(size)
    image = Image.new("L", (size * samples, size * samples))
    points = _on_canvas(stone.outline, size * samples)
    ImageDraw.Draw(image).line([*points, *points[:2]], 255, round(2 * width * samples))
    return to_field(image.reduce(samples))


def gem(cut: GemCut, size: int, high_contrast: bool = False) -> Pixels:
    """Draw one of the six gems, nearly filling a square of `size` pixels."""
    return cut_stone(cut_geometry(cut), RAMPS[cut], size, high_contrast, prismatic=cut is GemCut.DIAMOND)


def cut_stone(
    stone: CutGeometry, ramp: Ramp, size: int, high_contrast: bool = False, prismatic: bool = False
) -> Pixels:
    """Draw a stone of any geometry and colour. A `prismatic` one flashes with rainbow colours."""
    mask = silhouette(stone, size).mask()
    tones = facet_tones(stone, size, fire=0.25 if high_contrast else 1)
    if high_contrast:
        tones = 0.22 + tones * 0.64
    elif prismatic:
        # A pale stone needs deeper darks for its facets to show.
        tones = np.minimum(tones * 1.2 - 0.12, 0.2 + tones * 0.68)
    body = shrink(shade(ramp, tones), samples_for(size))
    body[..., 3] = to_bytes(mask)

    x, y = centred_grid(size)
    inside_cell = saturate((1 - 1 / size - np.maximum(np.abs(x), np.abs(y))) * 14)
    shadow = flat(SHADOW, shift(blur(mask, size * 0.028), size // 60, round(size * 0.03)) * inside_cell * 0.9)
    if high_contrast:
        return stack(shadow, body, flat(WHITE, _outline_band(stone, size, max(1.8, size * 0.06)) * mask))

    lit = (LIGHT_X * x + LIGHT_Y * y) / (length(x, y) + 0.01)
    rim_tone = 0.56 + 0.38 * smoothstep(-0.2, 0.9, lit) + 0.14 * smoothstep(-0.6, -1, lit)
    rim = shade(ramp, rim_tone, _outline_band(stone, size, 0.6 + size * 0.009) * mask * 0.85)
    if prismatic:
        # A colourless stone splits the light: without these flashes it looks like grey plastic.
        middling = np.asarray(Image.fromarray(bell(tones, 0.5, 0.13)).reduce(samples_for(size)))
        body = stack(body, shade(_DISPERSION, 0.5 + 0.55 * (x - 0.6 * y), 0.42 * middling * mask))
    return stack(shadow, body, rim, glint(stone, size))
