"""A rectangle of a hall's layer, and the per-pixel fields from which its light and texture are mixed.

`clouds`, `facing` and `rim` take too long for a large region, so each can also be had in steps.
"""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from assets_gen.art.pixels import Field, bell, length, noise, to_bytes

from .steps import PIXELS_AT_ONCE, Sliced, at_once, bands

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in the design space."""

_LINEAR = Image.Resampling.BILINEAR


def _resized(values: Field, size: tuple[int, int], method: Image.Resampling = _LINEAR) -> Field:
    if values.shape == size[::-1]:
        return values
    return np.asarray(Image.fromarray(values.astype(np.float32, copy=False)).resize(size, method))


def _resizing(values: Field, size: tuple[int, int], method: Image.Resampling = _LINEAR) -> Sliced[Field]:
    """Resize across and then down, as Pillow does, but a band at a time."""
    width, height = size
    if max(values.size, width * height) <= PIXELS_AT_ONCE:
        return _resized(values, size, method)
    across = np.empty((len(values), width), np.float32)
    for rows in bands(len(values), width):
        yield
        across[rows] = _resized(values[rows], (width, rows.stop - rows.start), method)
    whole = np.empty((height, width), np.float32)
    for columns in bands(width, height):
        yield
        whole[:, columns] = _resized(across[:, columns], (columns.stop - columns.start, height), method)
    yield
    return whole


def _blurring(image: Image.Image, radius: float) -> Sliced[NDArray[np.uint8]]:
    reach = 3 * math.ceil(radius)  # Pillow's blur is three passes of a box
    blurred = np.empty(image.size[::-1], np.uint8)
    for rows in bands(image.height, image.width):
        yield
        top, bottom = max(rows.start - reach, 0), min(rows.stop + reach, image.height)
        band = image.crop((0, top, image.width, bottom)).filter(ImageFilter.GaussianBlur(radius))
        blurred[rows] = np.asarray(band)[rows.start - top : rows.stop - top]
    yield
    return blurred


def _fractal(size: tuple[int, int], across: float, down: float, seed: int, octaves: int) -> Sliced[Field]:
    """Cloudy noise, about -1 to 1, with `across` × `down` large blobs."""
    total = noise(math.ceil(across) + 1, math.ceil(down) + 1, seed * 31)
    for octave in range(1, octaves + 1):
        finer = total.shape[1] * 2, total.shape[0] * 2
        total = yield from _resizing(total, finer, Image.Resampling.BICUBIC)
        if octave < octaves:
            total = total + noise(*finer, seed * 31 + octave) * 0.55**octave
        yield
    return (yield from _resizing(total, size))


class Region:
    """A rectangle to paint. `mask` says where the paint goes, and `tone` holds the tones of its shapes."""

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

    def strips(self, field: Field | float, rows: int) -> Iterator[Field]:
        """Yield `field` from the top down, so many `rows` at a time, at the size at which it is painted."""
        width, height = self.painted_size
        tops = range(0, height, rows)
        values = np.asarray(field, np.float32)
        if values.size == 1 or self.size == self.painted_size:
            whole = np.broadcast_to(values, (height, width))
            yield from (whole[top : top + rows] for top in tops)
        else:
            image, share = Image.fromarray(np.broadcast_to(values, self.size[::-1])), self.size[1] / height
            for top in tops:
                bottom = min(top + rows, height)
                source = (0, top * share, image.width, min(bottom * share, image.height))
                yield np.asarray(image.resize((width, bottom - top), _LINEAR, source))

    def clouds(self, across: float, down: float, seed: int = 0, octaves: int = 3) -> Field:
        """Return fractal noise whose largest blobs are `across` × `down`."""
        return at_once(self.clouds_in_steps(across, down, seed, octaves))

    def clouds_in_steps(self, across: float, down: float, seed: int = 0, octaves: int = 3) -> Sliced[Field]:
        left, top, right, bottom = self.box
        return _fractal(self.size, (right - left) / across, (bottom - top) / down, seed, octaves)

    def noise_1d(self, span: float, seed: int, octaves: int = 4) -> Field:
        """Return noise that changes only from left to right."""
        return at_once(_fractal((self.size[0], 1), (self.box[2] - self.box[0]) / span, 0, seed, octaves))

    def spotlight(self, centre: complex, across: float, down: float = 0) -> Field:
        """Return light that is 1 at `centre`, and soon nothing beyond the radii."""
        return bell(self.x, centre.real, across) * bell(self.y, centre.imag, down or across)

    def point_light(self, centre: complex, across: float, down: float = 0) -> Field:
        """Return light that is 1 at `centre`, a half at the radii, and fades slowly beyond."""
        x, y = (self.x - centre.real) / across, (self.y - centre.imag) / (down or across)
        light: Field = 1 / (1 + x * x + y * y)
        return light

    def side_light(self, reach: float = 330) -> Field:
        """Return light that is 1 at the left and right of the hall, and nothing behind the well."""
        return bell(self.x, 40, reach) + bell(self.x, 1240, reach)

    def rays(self, source: complex, count: int, seed: int) -> Field:
        """Return beams that spread from `source`, from 0 to 1."""
        beams = at_once(_fractal((8192, 1), count, 0, seed, 3))[0].clip(0, 1)
        angle = np.arctan2(self.x - source.real, self.y - source.imag)
        light: Field = beams[((angle + np.pi) * (8191 / (2 * np.pi))).astype(np.int32)]
        return light

    def facing(self, light: complex, roundness: float, heights: Field | None = None) -> Field:
        """Return about 1 where the surface turns to `light`, and -1 where it turns away.

        The surface is `heights`, or else the mask, rounded off over a distance of `roundness`.
        """
        return at_once(self.facing_in_steps(light, roundness, heights))

    def facing_in_steps(
        self, light: complex, roundness: float, heights: Field | None = None
    ) -> Sliced[Field]:
        radius = max(roundness * self.scale, 0.5)
        factor = max(1, min(int(radius / 1.2), min(self.size) // 4))
        image = Image.fromarray(to_bytes(self.mask if heights is None else heights)).reduce(factor)
        surface = np.pad((yield from _blurring(image, radius / factor)), 1, "edge")
        x = _resized(self.x, (image.width, 1)) - light.real
        y = _resized(self.y, (1, image.height)) - light.imag
        slope = np.subtract(surface[1:-1, 2:], surface[1:-1, :-2], dtype=np.float32)
        for rows in bands(image.height, image.width):
            yield
            strip, around, down = slope[rows], surface[rows.start : rows.stop + 2, 1:-1], y[rows]
            strip *= x
            strip += np.subtract(around[2:], around[:-2], dtype=np.float32) * down
            strip *= (radius / factor / 200) / (length(x, down) + 1)
        return (yield from _resizing(slope, self.size))

    def bevel(self, width: float) -> Field:
        """Return light from below on the edges of raised tones. It is far quicker than `facing`."""
        step = max(round(width * self.scale), 1)
        light = np.zeros_like(self.tone)
        light[:-step, :-step] = self.tone[:-step, :-step] - self.tone[step:, step:]
        return light

    def rim(self, light: complex, width: float = 1.5) -> Field:
        """Return the edges that catch `light`, from 0 to 1."""
        return at_once(self.rim_in_steps(light, width))

    def rim_in_steps(self, light: complex, width: float = 1.5) -> Sliced[Field]:
        return (yield from self.facing_in_steps(light, width)).clip(0, 1)


def _centres(first: int, pixels: int, count: int) -> Field:
    centres: Field = first + (np.arange(count, dtype=np.float32) + 0.5) * (pixels / count)
    return centres
