"""The two stones that match nothing: the magic star and the bomb."""

from functools import lru_cache

import numpy as np
from PIL import Image

from .cuts import RAMPS, Cut, ball_design, star_design
from .effects import twinkle
from .gems import facet_tones, glint, samples_for, silhouette
from .metal import cabochon, embossed, gilded
from .pen import Pen, polar, star
from .pixels import (
    WHITE,
    Field,
    Pixels,
    Ramp,
    bell,
    blur,
    box_depth,
    centred_grid,
    flat,
    length,
    saturate,
    shade,
    shrink,
    stack,
    stamp_centred,
    to_bytes,
)

_RAINBOW: Ramp = (
    (255, 60, 130),
    (255, 140, 50),
    (255, 226, 50),
    (70, 240, 130),
    (30, 210, 255),
    (110, 120, 255),
    (220, 80, 255),
    (255, 60, 130),
)
_OBSIDIAN: Ramp = ((6, 3, 12), (20, 10, 30), (44, 24, 56), (92, 60, 104), (186, 160, 200), (255, 250, 255))
_FLAME: Ramp = ((255, 50, 60), (255, 110, 30), (255, 190, 60), (255, 246, 190))


def _inside_cell(size: int) -> Field:
    """Fades a glow out before the texture's edge would cut it square."""
    x, y = centred_grid(size)
    return saturate((1 - 1 / size - np.abs(x)) * 7) * saturate((1 - 1 / size - np.abs(y)) * 7)


@lru_cache(maxsize=2)
def _magic_parts(size: int) -> tuple[Field, Field, Pixels]:
    """What every frame shares: each pixel's place on the rainbow, its alpha, and the light and shade on top."""
    stone = star_design()
    tones = np.asarray(Image.fromarray(facet_tones(stone, size)).reduce(samples_for(size)))
    mask = silhouette(stone, size).mask()
    x, y = centred_grid(size)
    phase = np.arctan2(x, 0.07 - y) / (2 * np.pi) + 0.22 * tones * mask
    halo = saturate(blur(mask, size * 0.07) * 1.7) * _inside_cell(size)
    rim = saturate((1 - blur(mask, max(0.7, size * 0.018))) * 3.2) * mask
    finish = stack(
        flat((50, 10, 110), saturate((0.42 - tones) * 1.3) * mask),
        flat(WHITE, saturate((tones - 0.46) * 1.5 + 0.8 * bell(length(x, y - 0.07), 0, 0.24)) * mask),
        flat(WHITE, rim),
        glint(stone, size),
    )
    return phase, np.maximum(mask, halo * 0.85), finish


def magic_gem(size: int, hue: float) -> Pixels:
    """An iridescent star. Its colours go once round as `hue` goes from 0 to 1."""
    phase, alpha, finish = _magic_parts(size)
    return stack(shade(_RAINBOW, (phase - hue % 1) % 1, alpha), finish)


def bomb(size: int) -> Pixels:
    """A ball of black crystal with a burning heart, a jewelled girdle and a lit fuse."""
    half = size / 2
    centre, radius = (-0.1, 0.16), 0.68
    stone = ball_design(centre, radius)
    x, y = centred_grid(size)
    from_centre = length(x - centre[0], y - centre[1])

    ball = shrink(shade(_OBSIDIAN, facet_tones(stone, size) - 0.03), samples_for(size))
    mask = silhouette(stone, size).mask()
    ball[..., 3] = to_bytes(mask)
    heat = bell(from_centre, radius, 0.2)
    aura = shade(_FLAME, heat * heat * 0.7, heat * _inside_cell(size))

    # The neck leans 45 degrees to the right.
    along = (x - centre[0] - (y - centre[1])) * 0.7071
    aside = (x - centre[0] + (y - centre[1])) * 0.7071
    neck = gilded(box_depth(aside, along - radius - 0.05, 0.22, 0.15, 0.05) * half, size * 0.06, 0.08)
    band = gilded((0.035 - np.abs(from_centre - radius + 0.02)) * half, size * 0.02, 0.15)

    pen = Pen(size, size, half, (half, half), samples_for(size))
    pen.stroke(".5 -.44, .66 -.54 .62 -.68", 0.1)
    pen.fill(star(centre, 0.44, 0.2, 8))
    picture = stack(aura, neck, ball, band, embossed(pen.mask(), size * 0.03))
    stamp_centred(
        picture, cabochon(RAMPS[Cut.HEART], round(size * 0.27)), *((1 + at) * half for at in centre)
    )

    spark_x, spark_y = (x - 0.62) / 0.38, (y + 0.64) / 0.38
    flare = bell(length(spark_x, spark_y), 0, 0.62)
    spark = np.maximum(
        twinkle(spark_x, spark_y, size * 0.12),
        twinkle(spark_x + spark_y, spark_x - spark_y, size * 0.12),
    )
    shine_x, shine_y = polar(radius * 0.72, -45, centre)
    shine = twinkle((x - shine_x) / 0.3, (y - shine_y) / 0.3, size * 0.15)
    return stack(picture, shade(_FLAME, flare, flare * 1.3 * _inside_cell(size)), flat(WHITE, spark + shine))
