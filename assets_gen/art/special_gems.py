"""Draws the two gems that match nothing: the magic star and the bomb."""

from functools import lru_cache

import numpy as np
from PIL import Image

from .gem_cuts import RAMPS, GemCut, ball_geometry, star_geometry
from .gems import facet_tones, glint, samples_for, silhouette
from .light_effects import twinkle
from .metal_shading import GOLD, cabochon, facing, polish, rounded
from .pen import MaskPen
from .pixels import (
    SHADOW,
    WHITE,
    Field,
    Pixels,
    Ramp,
    bell,
    blur,
    box_depth,
    centred_grid,
    coverage,
    flat,
    length,
    saturate,
    shade,
    shrink,
    smoothstep,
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
_OBSIDIAN: Ramp = ((6, 3, 12), (22, 14, 40), (50, 36, 80), (98, 80, 140), (186, 172, 220), (255, 250, 255))
_EMBER: Ramp = ((30, 4, 24), (120, 10, 50), (230, 60, 40), (255, 170, 50), (255, 240, 170))
_FLAME: Ramp = ((255, 50, 60), (255, 110, 30), (255, 190, 60), (255, 246, 190))

_BALL_CENTRE, _BALL_RADIUS = (-0.08, 0.14), 0.68
_LEAN = (0.5, -0.866)
"""The direction from the ball's centre to its neck."""


def _inside_cell(size: int) -> Field:
    """Fades a glow out before the texture's edge would cut it square."""
    x, y = centred_grid(size)
    return saturate((1 - 1 / size - np.abs(x)) * 7) * saturate((1 - 1 / size - np.abs(y)) * 7)


@lru_cache(maxsize=2)
def _magic_parts(size: int) -> tuple[Field, Field, Pixels]:
    """What every frame shares: each pixel's place on the rainbow, its alpha, and the shading on top."""
    stone = star_geometry()
    tones = np.asarray(Image.fromarray(facet_tones(stone, size)).reduce(samples_for(size)))
    mask = silhouette(stone, size).mask()
    x, y = centred_grid(size)
    phase = np.arctan2(x, 0.08 - y) / (2 * np.pi) + 0.22 * tones * mask
    halo = saturate(blur(mask, size * 0.07) * 1.7) * _inside_cell(size)
    rim = saturate((1 - blur(mask, max(0.7, size * 0.018))) * 3.2) * mask
    finish = stack(
        flat((50, 10, 110), saturate((0.42 - tones) * 1.3) * mask),
        flat(WHITE, saturate((tones - 0.46) * 1.5 + 0.8 * bell(length(x, y - 0.08), 0, 0.24)) * mask),
        flat(WHITE, rim),
        glint(stone, size),
    )
    return phase, np.maximum(mask, halo * 0.85), finish


def magic_gem(size: int, hue: float) -> Pixels:
    """Draw an iridescent star. Its colours go once round as `hue` goes from 0 to 1."""
    phase, alpha, finish = _magic_parts(size)
    return stack(shade(_RAINBOW, (phase - hue % 1) % 1, alpha), finish)


def _bomb_axes(size: int) -> tuple[Field, Field]:
    """Distances from the ball's centre: towards its neck, and to the right of that line."""
    x, y = centred_grid(size)
    x, y = x - _BALL_CENTRE[0], y - _BALL_CENTRE[1]
    return _LEAN[0] * x + _LEAN[1] * y, _LEAN[0] * y - _LEAN[1] * x


def _fuse(size: int) -> Pixels:
    """The bomb's gold neck, and the cord that comes out of it."""
    half = size / 2
    along, aside = _bomb_axes(size)
    along = along - _BALL_RADIUS
    collar = np.maximum(
        box_depth(aside, along, 0.21, 0.2, 0.02), box_depth(aside, along - 0.16, 0.26, 0.07, 0.06)
    )
    tone = polish(-3.4 * aside) + 0.12 - 0.4 * bell(along, 0.08, 0.025)
    pen = MaskPen(size, size, half, (half, half), samples_for(size))
    pen.stroke(".3 -.54, .44 -.88 .7 -.68", 0.11)
    return stack(
        shade(GOLD, 0.66 + 0.2 * np.sin((along + aside) * 48), pen.mask()),
        shade(GOLD, tone, coverage(collar * half)),
    )


def _belt(size: int) -> Pixels:
    """A gold band set with stones, round the bomb's tilted equator."""
    half = size / 2
    along, aside = _bomb_axes(size)
    sag = 0.26 - 0.36 * aside * aside
    depth = np.minimum(0.085 - np.abs(along + sag), _BALL_RADIUS + 0.01 - length(along, aside))
    belt = stack(
        flat(
            SHADOW, 0.6 * smoothstep(-0.07, 0, depth) * coverage((_BALL_RADIUS - length(along, aside)) * half)
        ),
        shade(
            GOLD,
            polish(facing(rounded(depth * half, size * 0.03))) + 0.14 - 0.3 * aside,
            coverage(depth * half),
        ),
    )
    settings = [(GemCut.HEART, 0.0, -0.26, 0.24)]
    # On a small bomb the side stones would only be specks.
    if size >= 56:
        settings += [(GemCut.ROUND, -0.43, -0.19, 0.15), (GemCut.OCTAGON, 0.43, -0.19, 0.15)]
    for cut, side, up, width in settings:
        x = _BALL_CENTRE[0] + _LEAN[0] * up - _LEAN[1] * side
        y = _BALL_CENTRE[1] + _LEAN[1] * up + _LEAN[0] * side
        stamp_centred(belt, cabochon(RAMPS[cut], round(size * width)), (1 + x) * half, (1 + y) * half)
    return belt


def bomb(size: int) -> Pixels:
    """Draw a ball of black crystal, with fire in its facets, a jewelled belt and a lit fuse."""
    stone = ball_geometry(_BALL_CENTRE, _BALL_RADIUS)
    samples = samples_for(size)
    tones = facet_tones(stone, size)
    x, y = centred_grid(size * samples)
    x, y = (x - _BALL_CENTRE[0]) / _BALL_RADIUS, (y - _BALL_CENTRE[1]) / _BALL_RADIUS
    embers = bell(length(x - 0.3, y - 0.72), 0, 0.72)
    gloss = bell(length(x + 0.36, y + 0.46), 0, 0.4)
    crystal = shade(_OBSIDIAN, tones * 0.66 + 0.11 + 0.14 * gloss)
    ball = shrink(stack(crystal, shade(_EMBER, embers * (0.25 + 1.25 * tones), embers * 1.3)), samples)
    ball[..., 3] = to_bytes(silhouette(stone, size).mask())

    x, y = centred_grid(size)
    across, down = x - _BALL_CENTRE[0], y - _BALL_CENTRE[1]
    beyond = length(across, down) - _BALL_RADIUS
    spikes = np.abs(np.sin(6 * np.arctan2(across, down)))
    heat = bell(beyond, 0, 0.08) * 0.35 + 0.85 * saturate(1 - beyond / (0.36 - 0.2 * spikes))
    # The blaze dies down behind the neck, so that the bomb's outline stays clear.
    heat *= smoothstep(0.98, 0.7, (_LEAN[0] * across + _LEAN[1] * down) / (beyond + _BALL_RADIUS + 0.001))
    aura = shade(_FLAME, heat * heat * 0.7, heat * 1.3 * _inside_cell(size))

    spark_x, spark_y = (x - 0.7) / 0.32, (y + 0.68) / 0.32
    flare = bell(length(spark_x, spark_y), 0, 0.6)
    spark = np.maximum(
        twinkle(spark_x, spark_y, size * 0.12),
        twinkle(spark_x + spark_y, spark_x - spark_y, size * 0.12),
    )
    return stack(
        aura,
        _fuse(size),
        ball,
        _belt(size),
        flat(WHITE, 0.75 * bell(length((across + 0.14) / 1.3, down + 0.4), 0, 0.11)),
        shade(_FLAME, flare, flare * 1.4 * _inside_cell(size)),
        flat((255, 252, 226), spark),
    )
