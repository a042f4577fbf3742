"""Lights a figurine's stones and lays them one over another. Lengths are in supersampled pixels."""

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from assets_gen.art.gem_cuts import CutGeometry, Polygon
from assets_gen.art.light_effects import twinkle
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
    saturate,
    shade,
    stack,
    stamp_centred,
    to_field,
)

from .lighting import PixelBox, light

_CONTACT_SHADOW: Colour = (34, 2, 44)


class StoneCompositor:
    """A supersampled image, `side` pixels square, onto which stones and flat shapes are drawn."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._samples = 4 if size <= 80 else 3 if size <= 200 else 2
        # Reflections finer than a pixel or two read as dirt.
        self._detail = min(max(size / 170, 0.4), 1)
        self.side = size * self._samples
        # Colour is kept apart from coverage, so that a shadow falls only on what is already there.
        self._colour = Image.new("RGB", (self.side, self.side), SHADOW)
        self._coverage = Image.new("L", (self.side, self.side))
        self._last_stone: tuple[PixelBox, Image.Image, Field] | None = None
        self._glints: list[tuple[Point, float]] = []

    def set_stone(
        self, stone: CutGeometry, ramp: Ramp, lustre: float, contrast: float, shadow: float
    ) -> None:
        """Light a faceted stone, and draw it with its shadow over what is already there."""
        box = PixelBox.around(stone.outline, 2)
        mask = box.mask(stone.outline)
        tones = light(stone, box, self.side, self._detail)
        # Highlights are held short of white, which would wash the colour out of so small a stone.
        tones = np.minimum(tones, 0.25 + 0.66 * tones)
        tones = 0.67 + lustre + contrast * (tones - 0.66)
        if shadow:
            self._cast_shadow(stone.outline, shadow)
            # A dark seam parts it from the stones behind.
            seam = [*stone.outline, stone.outline[0]]
            ImageDraw.Draw(self._colour).line(seam, ramp[0], max(3, round(self.side / 130)))
        self._paste(shade(ramp, tones), box, mask)
        self._last_stone = box, mask, tones

    def inlay(self, outlines: list[Polygon], ramp: Ramp) -> None:
        """Colour parts of the last stone differently. Its facets run on through them."""
        assert self._last_stone
        box, stone, tones = self._last_stone
        mask = Image.new("L", box[2:])
        for outline in outlines:
            ImageDraw.Draw(mask).polygon(box.within(outline), 255)
        self._paste(shade(ramp, np.maximum(tones, 0.16 + 0.66 * tones)), box, ImageChops.darker(mask, stone))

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
        """Draw a smooth dome, which gathers the light on the side away from it."""
        box = PixelBox.around(outline, 1)
        x, y = grid(box.width, box.height)
        tones = 0.16 + 0.62 * bell(x / box.width, 0.56, 0.5) * bell(y / box.height, 0.9, 0.5)
        self._paste(shade(ramp, tones), box, box.mask(outline))

    def glint(self, place: Point, radius: float) -> None:
        """Note a star of light, which `finish` draws over everything."""
        self._glints.append((place, radius))

    def finish(self) -> Pixels:
        """Return the image at its real size, with a dark edge and the glints."""
        whole = Image.merge("RGBA", (*self._colour.split(), self._coverage)).reduce(self._samples)
        # A dark edge keeps the figure apart from a bright hall.
        edge = blur(to_field(whole.getchannel("A")), max(0.6, self._size * 0.007)) * 2
        picture = stack(flat(SHADOW, saturate(edge - 0.1) * 0.8), np.asarray(whole))
        for (x, y), radius in self._glints:
            reach = max(2, round(radius / self._samples))
            light = flat(WHITE, twinkle(*centred_grid(2 * reach + 1), reach))
            stamp_centred(picture, light, x / self._samples, y / self._samples)
        return picture

    def _paste(self, layer: Pixels, box: PixelBox, mask: Image.Image) -> None:
        self._colour.paste(Image.fromarray(layer), box[:2], mask)
        self._coverage.paste(255, box[:2], mask)

    def _cast_shadow(self, outline: Polygon, strength: float) -> None:
        """Darken what lies behind an outline. The shadow is soft, so it is drawn small and enlarged."""
        step = max(1, round(self.side / 90))
        small = [(x / step + 0.1, y / step + 0.5) for x, y in outline]
        box = PixelBox.around(small, 3)
        image = Image.new("L", box[2:])
        ImageDraw.Draw(image).polygon(box.within(small), round(255 * strength))
        soft = image.filter(ImageFilter.BoxBlur(1.2))
        soft = soft.resize((box.width * step, box.height * step), Image.Resampling.BILINEAR)
        self._colour.paste(_CONTACT_SHADOW, (box.left * step, box.top * step), soft)
