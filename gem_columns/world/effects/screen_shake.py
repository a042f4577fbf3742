"""The effect that shakes the whole screen."""

from gem_columns.world.components import Shake
from gem_columns.world.entities import World


def shake(world: World, pixels: float, delay: float = 0) -> None:
    """Start a shake of up to `pixels`, replacing any other. With reduced motion there is none."""
    for entity, _ in world.each(Shake):
        world.destroy(entity)
    if not world.reduced_motion:
        world.spawn(Shake(pixels, -delay))
