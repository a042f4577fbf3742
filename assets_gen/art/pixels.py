"""Pixel arrays, and the few operations from which every picture is built.

A picture is a stack of layers. A layer is a colour, or a tone looked up in a ramp, with an alpha field.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Pixels = NDArray[np.uint8]
"""Height × width × RGBA, with straight alpha and the top row first."""

Field = NDArray[np.floating[Any]]
"""One number per pixel, or a row or column of them that broadcasts to that."""

Colour = tuple[int, int, int]
Ramp = tuple[Colour, ...]
"""Evenly spaced colours, from tone 0 (darkest) to tone 1."""

WHITE: Colour = (255, 255, 255)
SHADOW: Colour = (6, 2, 14)


def grid(
    width: int, height: int, unit: float = 1, origin: tuple[float, float] = (0, 0)
) -> tuple[Field, Field]:
    """Return pixel centres as a row of x and a column of y, in `unit` pixels from `origin`; y runs down."""
    x = (np.arange(width, dtype=np.float32) + (0.5 - origin[0])) / unit
    y = (np.arange(height, dtype=np.float32) + (0.5 - origin[1])) / unit
    return x[None, :], y[:, None]


def centred_grid(size: int) -> tuple[Field, Field]:
    """Return a square grid that runs from -1 to 1."""
    return grid(size, size, size / 2, (size / 2, size / 2))


def saturate(values: Field) -> Field:
    return values.clip(0, 1)


def smoothstep(start: float, end: float, values: Field) -> Field:
    t = saturate((values - start) / (end - start))
    return t * t * (3 - 2 * t)


def length(x: Field, y: Field) -> Field:
    """Return `np.hypot(x, y)`, but several times faster."""
    return np.sqrt(x * x + y * y)


def bell(values: Field, centre: float, width: float) -> Field:
    """Return a Gaussian bump of height 1."""
    # The cap keeps the tail out of the denormal range, where arithmetic is very slow.
    return np.exp(-np.minimum(np.square((values - centre) / width), 20))


def coverage(depth: Field) -> Field:
    """Return anti-aliased alpha from the depth inside a shape, in pixels (negative outside)."""
    return saturate(depth + 0.5)


def box_depth(x: Field, y: Field, half_width: float, half_height: float, radius: float) -> Field:
    """Return the signed distance inside a rounded rectangle centred on the origin."""
    beyond_x, beyond_y = np.abs(x) - (half_width - radius), np.abs(y) - (half_height - radius)
    outside = length(np.maximum(beyond_x, 0), np.maximum(beyond_y, 0))
    depth: Field = radius - outside - np.minimum(np.maximum(beyond_x, beyond_y), 0)
    return depth


def noise(width: int, height: int, seed: int) -> Field:
    """Return white noise in -1..1. It is hashed, because importing numpy.random would slow the launch."""
    bits = np.arange(seed * 7919 + 1, seed * 7919 + 1 + width * height, dtype=np.uint32)
    for multiplier in (0x9E3779B1, 0x85EBCA6B, 0xC2B2AE35):
        bits *= np.uint32(multiplier)
        bits ^= bits >> np.uint32(15)
    return (bits.view(np.int32).astype(np.float32) / 2**31).reshape(height, width)


def clouds(width: int, height: int, across: int, down: int, seed: int) -> Field:
    """Return smooth noise that tiles, with `across` × `down` blobs."""
    lattice = Image.fromarray(np.pad(noise(across, down, seed), 2, mode="wrap"))
    return np.asarray(lattice.resize((width, height), Image.Resampling.BICUBIC, (2, 2, across + 2, down + 2)))


def to_bytes(values: Field) -> NDArray[np.uint8]:
    """Convert values from 0..1 to 0..255, clipping the rest."""
    scaled = values * 255.0
    scaled += 0.5
    return scaled.clip(0, 255, out=scaled).astype(np.uint8)


def to_field(image: Image.Image) -> Field:
    """Convert a greyscale image to values in 0..1."""
    field: Field = np.divide(np.asarray(image), 255, dtype=np.float32)
    return field


def blur(alpha: Field, radius: float) -> Field:
    image = Image.fromarray(to_bytes(alpha))
    # A wide blur leaves no fine detail, so it can be done on a smaller copy.
    factor = max(1, int(radius / 1.25))
    if factor == 1:
        return to_field(image.filter(ImageFilter.GaussianBlur(radius)))
    small = image.reduce(factor).filter(ImageFilter.GaussianBlur(radius / factor))
    extent = (0, 0, image.width / factor, image.height / factor)
    return to_field(small.resize(image.size, Image.Resampling.BILINEAR, extent))


def soften(values: Field) -> Field:
    """Blur by about one pixel at full precision, for heights whose slopes will be lit."""
    soft = values.copy()
    soft[1:-1] = (soft[:-2] + soft[2:]) * 0.25 + soft[1:-1] * 0.5
    soft[:, 1:-1] = (soft[:, :-2] + soft[:, 2:]) * 0.25 + soft[:, 1:-1] * 0.5
    return soft


def shift(values: Field, right: int, down: int) -> Field:
    """Return `values` moved right and down, with zeros coming in."""
    height, width = values.shape
    moved = np.zeros_like(values)
    moved[down:, right:] = values[: height - down, : width - right]
    return moved


def flat(colour: Colour, alpha: Field) -> Pixels:
    """Return a layer of one colour. Clear texels keep it too, so that filtering leaves no fringe."""
    packed = np.array([*colour, 0], dtype=np.uint8).view(np.uint32)[0]
    layer = np.full((*alpha.shape, 1), packed, dtype=np.uint32).view(np.uint8)
    layer[..., 3] = to_bytes(alpha)
    return layer


@cache
def _palette(ramp: Ramp) -> NDArray[np.uint32]:
    stops = np.array(ramp)
    places = np.linspace(0, len(ramp) - 1, 256)
    table = np.full((256, 4), 255, dtype=np.uint8)
    for channel in range(3):
        table[:, channel] = np.interp(places, np.arange(len(ramp)), stops[:, channel]).round()
    return table.view(np.uint32)


def shade(ramp: Ramp, tone: Field, alpha: Field | None = None) -> Pixels:
    """Return a layer coloured by looking `tone` up in `ramp`. Without `alpha` it is opaque."""
    layer = _palette(ramp).take(to_bytes(tone), axis=0).view(np.uint8)
    if alpha is not None:
        layer[..., 3] = to_bytes(alpha)
    return layer


def stack(bottom: Pixels, *layers: Pixels) -> Pixels:
    """Alpha-composite layers of one size, each over the ones before."""
    image = Image.fromarray(bottom)
    for layer in layers:
        image = Image.alpha_composite(image, Image.fromarray(layer))
    return np.array(image)


def stamp(picture: Pixels, layer: Pixels, left: int, top: int) -> None:
    """Lay `layer` over part of `picture`, in place. What hangs over an edge is lost."""
    layer = layer[max(-top, 0) :, max(-left, 0) :]
    left, top = max(left, 0), max(top, 0)
    part = picture[top : top + layer.shape[0], left : left + layer.shape[1]]
    part[:] = stack(part, layer[: part.shape[0], : part.shape[1]])


def stamp_centred(picture: Pixels, layer: Pixels, x: float, y: float) -> None:
    stamp(picture, layer, round(x - layer.shape[1] / 2), round(y - layer.shape[0] / 2))


def shrink(picture: Pixels, factor: int) -> Pixels:
    """Average a supersampled picture down to its real size."""
    return np.array(Image.fromarray(picture).reduce(factor))
