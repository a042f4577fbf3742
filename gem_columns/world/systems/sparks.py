"""Moving every spark at once."""

import numpy as np

from gem_columns.world.components import Sparks
from gem_columns.world.entities import World


def move_sparks(world: World, dt: float) -> None:
    for _, sparks in world.each(Sparks):
        if not sparks.alive:
            continue
        x, y, life, size, end_size, across, down, gravity, angle, spin, fade_in, fade_out, age = (
            sparks.courses.T
        )
        age += dt * world.speed
        done = age / life
        opacity = np.clip(np.minimum(done / fade_in, (1 - done) / fade_out), 0, 1)
        sparks.sizes[:] = (end_size + (size - end_size) * (1 - done) ** 2) * (opacity > 0)
        sparks.places[:, 0] = x + across * age
        sparks.places[:, 1] = y + (down + gravity * age / 2) * age
        sparks.places[:, 2] = angle + spin * age
        sparks.colours[:, 3] = 255 * opacity
        sparks.alive = bool(done.min() < 1)
