"""A rectangle of the stage, and the fields from which its light and texture are mixed."""

import math

import numpy as np
from PIL import Image, ImageFilter

from assets_gen.art.pixels import Field, bell, length, noise, to_bytes

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, on the stage."""


def resized(values: Field, size: tuple[int, int], smooth: bool = False) -> Field:
    if values.shape == size[::-1]:
        return values
    method = Image.Resampling.BICUBIC if smooth else Image.Resampling.BILINEAR
    return np.asarray(Image.fromarray(values.astype(np.float32, copy=False)).resize(size, method))


def fractal(size: tuple[int, int], across: float, down: float, seed: int, octaves: int) -> Field:
    """Cloudy noise, about -1 to 1, with `across` × `down` large blobs."""
    total = noise(math.ceil(across) + 1, math.ceil(down) + 1, seed * 31)
    for octave in range(1, octaves + 1):
        finer = total.shape[1] * 2, total.shape[0] * 2
        total = resized(total, finer, smooth=True)
        if octave < octaves:
            total = total + noise(*finer, seed * 31 + octave) * 0.55**octave
    return resized(total, size)


class Patch:
    """`mask` says where the paint goes, and `tone` holds the tones of the shapes drawn there."""

    def __init__(self, box: Box, scale: float, coarseness: int = 1) -> None:
        self.box = box
        self.left, self.top, right, bottom = (round(edge * scale) for edge in box)
        self.painted_size = max(right - self.left, 2), max(bottom - self.top, 2)
        width, height = self.size = (
            max(self.painted_size[0] // coarseness, 2),
            max(self.painted_size[1] // coarseness, 2),
        )
        self.scale = scale / coarseness
        self.x: Field = _centres(self.left, self.painted_size[0], width)[None, :] / scale
        self.y: Field = _centres(self.top, self.painted_size[1], height)[:, None] / scale
        self.mask: Field = np.ones((1, 1), np.float32)
        self.tone: Field = self.mask

    def rows(self, field: Field, top: int, bottom: int) -> Field:
        """These rows of `field`, at the size at which it is painted."""
        if field.size == 1:
            return field
        whole = np.broadcast_to(field, self.size[::-1])
        if self.size == self.painted_size:
            return whole[top:bottom]
        width, height = self.painted_size
        share = self.size[1] / height
        source = (0, top * share, self.size[0], min(bottom * share, self.size[1]))
        image = Image.fromarray(whole.astype(np.float32, copy=False))
        return np.asarray(image.resize((width, bottom - top), Image.Resampling.BILINEAR, source))

    def clouds(self, across: float, down: float, seed: int = 0, octaves: int = 3) -> Field:
        """Noise whose largest blobs are `across` × `down`."""
        left, top, right, bottom = self.box
        return fractal(self.size, (right - left) / across, (bottom - top) / down, seed, octaves)

    def wander(self, span: float, seed: int, octaves: int = 4) -> Field:
        """Noise that changes only from left to right."""
        return fractal((self.size[0], 1), (self.box[2] - self.box[0]) / span, 0, seed, octaves)

    def spot(self, centre: complex, across: float, down: float = 0) -> Field:
        """1 at `centre`, and soon nothing beyond the radii."""
        return bell(self.x, centre.real, across) * bell(self.y, centre.imag, down or across)

    def lamp(self, centre: complex, across: float, down: float = 0) -> Field:
        """1 at `centre`, a half at the radii, and fading slowly beyond."""
        x, y = (self.x - centre.real) / across, (self.y - centre.imag) / (down or across)
        light: Field = 1 / (1 + x * x + y * y)
        return light

    def sides(self, reach: float = 330) -> Field:
        """1 at the left and right of the stage, and nothing behind the well."""
        return bell(self.x, 40, reach) + bell(self.x, 1240, reach)

    def rays(self, source: complex, count: int, seed: int) -> Field:
        """Beams that spread from `source`, from 0 to 1."""
        beams = fractal((8192, 1), count, 0, seed, 3)[0].clip(0, 1)
        angle = np.arctan2(self.x - source.real, self.y - source.imag)
        light: Field = beams[((angle + np.pi) * (8191 / (2 * np.pi))).astype(np.int32)]
        return light

    def facing(self, light: complex, roundness: float, heights: Field | None = None) -> Field:
        """About 1 where the surface turns to `light`, and -1 where it turns away.

        The surface is `heights`, or else the mask, rounded off over a distance of `roundness`.
        """
        radius = max(roundness * self.scale, 0.5)
        factor = max(1, min(int(radius / 1.2), min(self.size) // 4))
        image = Image.fromarray(to_bytes(self.mask if heights is None else heights)).reduce(factor)
        surface = np.pad(np.asarray(image.filter(ImageFilter.GaussianBlur(radius / factor))), 1, "edge")
        x = resized(self.x, (image.width, 1)) - light.real
        y = resized(self.y, (1, image.height)) - light.imag
        slope = np.subtract(surface[1:-1, 2:], surface[1:-1, :-2], dtype=np.float32)
        for top in range(0, image.height, 64):  # in strips, to spare memory
            strip, around, down = slope[top : top + 64], surface[top : top + 66, 1:-1], y[top : top + 64]
            strip *= x
            strip += np.subtract(around[2:], around[:-2], dtype=np.float32) * down
            strip *= (radius / factor / 200) / (length(x, down) + 1)
        return resized(slope, self.size)

    def bevel(self, width: float) -> Field:
        """Light from below on the edges of raised tones. Far quicker than `facing`, for whole walls."""
        step = max(round(width * self.scale), 1)
        light = np.zeros_like(self.tone)
        light[:-step, :-step] = self.tone[:-step, :-step] - self.tone[step:, step:]
        return light

    def rim(self, light: complex, width: float = 1.5) -> Field:
        """The edges that catch `light`."""
        return self.facing(light, width).clip(0, 1)


def _centres(first: int, pixels: int, count: int) -> Field:
    centres: Field = first + (np.arange(count, dtype=np.float32) + 0.5) * (pixels / count)
    return centres
