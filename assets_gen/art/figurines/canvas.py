"""A supersampled picture, on which stones are lit and laid one over another. Lengths are in its pixels."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from assets_gen.art.cuts import Design, Polygon
from assets_gen.art.effects import twinkle
from assets_gen.art.gems import facet_tone, middle, towards_light
from assets_gen.art.metal import LIGHT_X, LIGHT_Y
from assets_gen.art.pen import Point
from assets_gen.art.pixels import (
    SHADOW,
    WHITE,
    Colour,
    Field,
    Pixels,
    Ramp,
    bell,
    blur,
    centred_grid,
    flat,
    grid,
    noise,
    saturate,
    shade,
    stack,
    stamp_centred,
    to_field,
)

_CONTACT_SHADOW: Colour = (34, 2, 44)


class _Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def round(cls, points: Polygon, margin: float) -> "_Box":
        xs, ys = zip(*points, strict=True)
        left, top = math.floor(min(xs) - margin), math.floor(min(ys) - margin)
        return cls(left, top, math.ceil(max(xs) + margin) - left, math.ceil(max(ys) + margin) - top)

    def within(self, points: Polygon) -> list[Point]:
        return [(x - self.left, y - self.top) for x, y in points]

    def mask(self, outline: Polygon) -> Image.Image:
        image = Image.new("L", self[2:])
        ImageDraw.Draw(image).polygon(self.within(outline), 255)
        return image


class Canvas:
    def __init__(self, size: int) -> None:
        self._size = size
        self._samples = 4 if size <= 80 else 3 if size <= 200 else 2
        self.side = size * self._samples
        # Colour is kept apart from coverage, so that a shadow falls only on what is already there.
        self._colour = Image.new("RGB", (self.side, self.side), SHADOW)
        self._coverage = Image.new("L", (self.side, self.side))
        self._last_stone: tuple[_Box, Image.Image, Field] | None = None
        self._glints: list[tuple[Point, float]] = []

    def set_stone(self, stone: Design, ramp: Ramp, lustre: float, contrast: float, shadow: float) -> None:
        box = _Box.round(stone.outline, 2)
        mask = box.mask(stone.outline)
        tones = self._tones(stone, box)
        # Highlights are held short of white, which would wash the colour out of so small a stone.
        tones = np.minimum(tones, 0.25 + 0.66 * tones)
        tones = 0.67 + lustre + contrast * (tones - 0.66)
        if shadow:
            self._cast_shadow(stone.outline, shadow)
            # A dark seam parts it from the stones behind.
            seam = [*stone.outline, stone.outline[0]]
            ImageDraw.Draw(self._colour).line(seam, ramp[0], max(3, round(self.side / 130)))
        self._lay(shade(ramp, tones), box, mask)
        self._last_stone = box, mask, tones

    def inlay(self, outlines: list[Polygon], ramp: Ramp) -> None:
        """Colour parts of the last stone differently. Its facets run on through them."""
        assert self._last_stone
        box, stone, tones = self._last_stone
        mask = Image.new("L", box[2:])
        for outline in outlines:
            ImageDraw.Draw(mask).polygon(box.within(outline), 255)
        self._lay(shade(ramp, np.maximum(tones, 0.16 + 0.66 * tones)), box, ImageChops.darker(mask, stone))

    def paint(self, outline: Polygon, colour: Colour) -> None:
        ImageDraw.Draw(self._colour).polygon(outline, colour)
        ImageDraw.Draw(self._coverage).polygon(outline, 255)

    def draw_line(self, line: Polygon, colour: Colour, width: float) -> None:
        for image, ink in ((self._colour, colour), (self._coverage, 255)):
            draw = ImageDraw.Draw(image)
            draw.line(line, ink, max(1, round(width)))
            for point in line:
                draw.circle(point, max(0, width / 2 - 0.5), ink)

    def polish(self, outline: Polygon, ramp: Ramp) -> None:
        """A smooth dome, which gathers the light on the side away from it."""
        box = _Box.round(outline, 1)
        x, y = grid(box.width, box.height)
        tones = 0.16 + 0.62 * bell(x / box.width, 0.56, 0.5) * bell(y / box.height, 0.9, 0.5)
        self._lay(shade(ramp, tones), box, box.mask(outline))

    def glint(self, place: Point, radius: float) -> None:
        self._glints.append((place, radius))

    def finish(self) -> Pixels:
        whole = Image.merge("RGBA", (*self._colour.split(), self._coverage)).reduce(self._samples)
        # A dark edge keeps the figure apart from a bright hall.
        edge = blur(to_field(whole.getchannel("A")), max(0.6, self._size * 0.007)) * 2
        picture = stack(flat(SHADOW, saturate(edge - 0.1) * 0.8), np.asarray(whole))
        for (x, y), radius in self._glints:
            reach = max(2, round(radius / self._samples))
            light = flat(WHITE, twinkle(*centred_grid(2 * reach + 1), reach))
            stamp_centred(picture, light, x / self._samples, y / self._samples)
        return picture

    def _lay(self, layer: Pixels, box: _Box, mask: Image.Image) -> None:
        self._colour.paste(Image.fromarray(layer), box[:2], mask)
        self._coverage.paste(255, box[:2], mask)

    def _cast_shadow(self, outline: Polygon, strength: float) -> None:
        """Drawn small and enlarged, since it is soft."""
        step = max(1, round(self.side / 90))
        small = [(x / step + 0.1, y / step + 0.5) for x, y in outline]
        box = _Box.round(small, 3)
        image = Image.new("L", box[2:])
        ImageDraw.Draw(image).polygon(box.within(small), round(255 * strength))
        soft = image.filter(ImageFilter.BoxBlur(1.2))
        soft = soft.resize((box.width * step, box.height * step), Image.Resampling.BILINEAR)
        self._colour.paste(_CONTACT_SHADOW, (box.left * step, box.top * step), soft)

    def _tones(self, stone: Design, box: _Box) -> Field:
        """As the gems are lit: facets by their normals, the pavilion seen through them, and bright ridges."""
        # Reflections finer than a pixel or two read as dirt.
        detail = min(max(self._size / 170, 0.4), 1)
        reach = min(box.width, box.height, self.side / 3) / 2
        fade = 0.5 / reach
        facets, pavilion = Image.new("I", box[2:]), Image.new("L", box[2:], 128)
        draw = ImageDraw.Draw(facets)
        rows, displacements = [(0.5, 0.0, 0.0)], [0]
        for facet, chance in zip(stone.crown, noise(len(stone.crown), 1, 2)[0].tolist(), strict=True):
            corners = box.within(facet.corners)
            draw.polygon(corners, len(rows))
            (nx, ny), (cx, cy) = facet.normal, middle(corners)
            slope = fade if nx or ny else -0.3 * fade
            tone = facet_tone(facet) + 0.3 * chance * math.hypot(nx, ny)
            rows.append(
                (tone - slope * (LIGHT_X * cx + LIGHT_Y * cy), slope, (0.17 if nx or ny else 0.24) * detail)
            )
            displacements.append(round(-0.55 * reach * ny) * box.width + round(-0.55 * reach * nx))
        draw = ImageDraw.Draw(pavilion)
        for polygon, chance in zip(stone.pavilion, noise(len(stone.pavilion), 1, 5)[0].tolist(), strict=True):
            corners = box.within(polygon)
            cx, cy = middle(corners)
            lit = towards_light(cx - box.width / 2, cy - box.height / 2)
            draw.polygon(corners, round(128 + 127 * (0.65 * chance - 0.35 * lit)))

        index = np.asarray(facets).astype(np.intp)
        base, slope_of, fire = (column.take(index) for column in np.array(rows, dtype=np.float32).T)
        seen = np.arange(index.size).reshape(index.shape) + np.array(displacements).take(index)
        x, y = grid(box.width, box.height)
        tones: Field = base + slope_of * (LIGHT_X * x + LIGHT_Y * y)
        tones += fire * (np.asarray(pavilion).take(seen, mode="clip") * np.float32(1 / 128) - 1)
        # The light that enters at the upper left gathers low on the other side.
        tones += 0.2 * bell(x / box.width, 0.6, 0.28) * bell(y / box.height, 0.78, 0.24)

        width = max(1, round(self.side / 420))
        ridges = np.zeros(index.shape, bool)
        ridges[width:] = index[width:] != index[:-width]
        ridges[:, width:] |= index[:, width:] != index[:, :-width]
        tones += ridges * ((1.05 - tones) * (0.05 + 0.6 * tones) * detail)

        rim = Image.new("L", box[2:])
        outline = box.within(stone.outline)
        ImageDraw.Draw(rim).line([*outline, outline[0]], 1, max(2, round(self.side / 130)))
        rim_tone = 0.76 + 0.4 * (LIGHT_X * (x / box.width - 0.5) + LIGHT_Y * (y / box.height - 0.5))
        return tones + np.asarray(rim) * np.float32(0.8) * (rim_tone - tones)
