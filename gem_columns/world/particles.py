"""Emits particles: shards, flashes, stars and flying gems.

They come by the hundred, so they share one entity.
"""

from enum import IntEnum
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from gem_columns.gems import GEMS
from gem_columns.graphics import texture_specs
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.graphics.theme import WHITE, Colour
from gem_columns.world.components import ParticlePool
from gem_columns.world.entities import World
from gem_columns.world.grid import Grid


class ParticleShape(IntEnum):
    """The particles that are drawn additively. The solid, gem-shaped ones are numbered after these."""

    SHARD = 0
    GLOW = 1
    STAR = 2
    BEAM = 3  # a quarter as wide as it is long


# By shape. When they run out, the oldest is reused.
_STOPS = list(accumulate((192, 40, 240, 100, *[26] * len(GEMS)), initial=0))
_ROWS = [range(*pair) for pair in pairwise(_STOPS)]
_COUNT = _STOPS[-1]
LAYERS = {
    Layer.ADDITIVE: slice(_STOPS[len(ParticleShape)]),
    Layer.TRANSFORMED: slice(_STOPS[len(ParticleShape)], _COUNT),
}


def gem_shape(kind: str) -> int:
    """Return the shape number of a particle that looks like this gem."""
    return len(ParticleShape) + GEMS.index(kind)


class Particle(NamedTuple):
    """The starting state of one particle, from which its whole flight is worked out."""

    x: float
    y: float
    life: float
    size: float
    end_size: float
    vx: float = 0  # speeds, in pixels a second
    vy: float = 0
    gravity: float = 0
    angle: float = 0
    spin: float = 0
    fade_in: float = 1e-3  # shares of its life
    fade_out: float = 0.6
    age: float = 0  # negative for a delay


def empty_pool(grid: Grid) -> ParticlePool:
    """Return a pool in which no particle is alive."""
    return ParticlePool(
        grid,
        parameters=np.ones((_COUNT, len(Particle._fields)), np.float32),  # as old as their lives are long
        positions=np.zeros((_COUNT, 3), np.float32),
        sizes=np.zeros(_COUNT, np.float32),
        colours=np.zeros((_COUNT, 4), np.uint8),
        emitted=[0] * len(_ROWS),
    )


def particle_textures(grid: Grid) -> list[TextureSpec]:
    """Return the texture of each row of the pool."""
    cell = grid.cell
    shards = [texture_specs.shard(cell * 2 // 3, variant) for variant in range(texture_specs.SHARD_VARIANTS)]
    gems = ([grid.gem_texture(kind)] for kind in GEMS)
    looks = (
        shards,
        [texture_specs.glow(2 * cell)],
        [texture_specs.sparkle(cell | 1)],
        [grid.beam],
        *gems,
    )
    return [look[row % len(look)] for look, rows in zip(looks, _ROWS, strict=True) for row in rows]


def emit(world: World, shape: int, particle: Particle, tint: Colour = WHITE) -> None:
    """Start a particle, in place of the oldest of its shape. With reduced motion it does nothing."""
    for _, pool in () if world.reduced_motion else world.each(ParticlePool):
        row = _ROWS[shape][pool.emitted[shape] % len(_ROWS[shape])]
        pool.emitted[shape] += 1
        pool.parameters[row], pool.colours[row] = particle, tint
        pool.alive = True
