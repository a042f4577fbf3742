"""Lights one stone of a figurine as the gems are lit, but in a box of any shape, and on its own scale."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from assets_gen.art.gem_cuts import CutGeometry, Polygon
from assets_gen.art.gems import REFRACTION, centroid, facet_tone, towards_light
from assets_gen.art.metal_shading import LIGHT_X, LIGHT_Y
from assets_gen.art.pen import Point
from assets_gen.art.pixels import Field, bell, grid, noise, to_field


class PixelBox(NamedTuple):
    """The bounding box of one stone, in the compositor's pixels."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, points: Polygon, margin: float) -> "PixelBox":
        xs, ys = zip(*points, strict=True)
        left, top = math.floor(min(xs) - margin), math.floor(min(ys) - margin)
        return cls(left, top, math.ceil(max(xs) + margin) - left, math.ceil(max(ys) + margin) - top)

    def within(self, points: Polygon) -> list[Point]:
        """Return the points relative to the box's top left corner."""
        return [(x - self.left, y - self.top) for x, y in points]

    def mask(self, outline: Polygon) -> Image.Image:
        """Return an image of the box's size, with the outline filled."""
        image = Image.new("L", self[2:])
        ImageDraw.Draw(image).polygon(self.within(outline), 255)
        return image


def light(stone: CutGeometry, box: PixelBox, side: int, detail: float) -> Field:
    """Return the stone's tones, in an image `side` pixels wide.

    `detail`, up to 1, scales the finest reflections.
    """
    reach = min(box.width, box.height, side / 3) / 2
    facets = Image.new("I", box[2:])
    draw = ImageDraw.Draw(facets)
    # Row 0 stands for everything outside the stone.
    rows, displacements = [(0.5, 0.0, 0.0)], [0]
    for facet, jitter in zip(stone.crown, noise(len(stone.crown), 1, 2)[0].tolist(), strict=True):
        corners = box.within(facet.corners)
        draw.polygon(corners, len(rows))
        (nx, ny), (cx, cy) = facet.normal, centroid(corners)
        tilt = math.hypot(nx, ny)
        fade, clarity = (0.5 / reach, 0.17) if tilt > 0.01 else (-0.15 / reach, 0.24)
        tone = facet_tone(facet) + 0.3 * jitter * tilt - fade * (LIGHT_X * cx + LIGHT_Y * cy)
        rows.append((tone, fade, clarity * detail))
        displacements.append(-round(REFRACTION * reach * ny) * box.width - round(REFRACTION * reach * nx))

    index = np.asarray(facets).astype(np.intp)
    base, slope, fire = (column.take(index) for column in np.array(rows, dtype=np.float32).T)
    seen = np.arange(index.size).reshape(index.shape) + np.array(displacements).take(index)
    x, y = grid(box.width, box.height)
    tones: Field = base + slope * (LIGHT_X * x + LIGHT_Y * y)
    tones += fire * _pavilion(stone, box).take(seen, mode="clip")
    x, y = x / box.width, y / box.height
    # The light that enters at the upper left gathers low on the other side.
    tones += 0.2 * bell(x, 0.6, 0.28) * bell(y, 0.78, 0.24)
    tones += _ridges(index, max(1, round(side / 420))) * ((1.05 - tones) * (0.05 + 0.6 * tones) * detail)
    rim_tone = 0.76 + 0.4 * (LIGHT_X * (x - 0.5) + LIGHT_Y * (y - 0.5))
    tones += 0.8 * _rim(stone, box, max(2, round(side / 130))) * (rim_tone - tones)
    return tones


def _pavilion(stone: CutGeometry, box: PixelBox) -> Field:
    """The back facets as seen from inside, in -1..1."""
    image = Image.new("L", box[2:], 128)
    draw = ImageDraw.Draw(image)
    for polygon, jitter in zip(stone.pavilion, noise(len(stone.pavilion), 1, 5)[0].tolist(), strict=True):
        corners = box.within(polygon)
        x, y = centroid(corners)
        lit = towards_light(x - box.width / 2, y - box.height / 2)
        draw.polygon(corners, round(128 + 127 * (0.65 * jitter - 0.35 * lit)))
    return to_field(image) * 2 - 1


def _ridges(index: NDArray[np.intp], width: int) -> NDArray[np.bool_]:
    """Where one facet meets another."""
    ridges = np.zeros(index.shape, bool)
    ridges[width:] = index[width:] != index[:-width]
    ridges[:, width:] |= index[:, width:] != index[:, :-width]
    return ridges


def _rim(stone: CutGeometry, box: PixelBox, width: int) -> Field:
    image = Image.new("L", box[2:])
    outline = box.within(stone.outline)
    ImageDraw.Draw(image).line([*outline, outline[0]], 255, width)
    return to_field(image)
