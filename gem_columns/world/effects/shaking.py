"""Shaking the whole picture."""

from gem_columns.world.components import Shake
from gem_columns.world.entities import World


def shake(world: World, pixels: float, delay: float = 0) -> None:
    for entity, _ in world.each(Shake):
        world.destroy(entity)
    if not world.reduced_motion:
        world.spawn(Shake(pixels, -delay))
