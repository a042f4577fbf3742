"""The system that moves every particle at once, with array arithmetic."""

import numpy as np

from gem_columns.world.components import ParticlePool
from gem_columns.world.entities import World


def move_particles(world: World, dt: float) -> None:
    for _, pool in world.each(ParticlePool):
        if not pool.alive:
            continue
        x, y, life, size, end_size, vx, vy, gravity, angle, spin, fade_in, fade_out, age = pool.parameters.T
        age += dt * world.speed
        done = age / life
        opacity = np.clip(np.minimum(done / fade_in, (1 - done) / fade_out), 0, 1)
        pool.sizes[:] = (end_size + (size - end_size) * (1 - done) ** 2) * (opacity > 0)
        pool.positions[:, 0] = x + vx * age
        pool.positions[:, 1] = y + (vy + gravity * age / 2) * age
        pool.positions[:, 2] = angle + spin * age
        pool.colours[:, 3] = 255 * opacity
        pool.alive = bool(done.min() < 1)
