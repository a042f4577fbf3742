"""The systems that change a sprite's opacity."""

from math import cos, tau

from gem_columns.world.components import FadeIn, Pulse, update_transform
from gem_columns.world.entities import World

_FADE_SECONDS = 0.16


def fade_in(world: World, dt: float) -> None:
    for entity, fade in world.each(FadeIn):
        fade.age += dt
        shown = min(1, fade.age / _FADE_SECONDS)
        update_transform(world, entity, opacity=shown * (2 - shown))
        if shown == 1:
            world.detach(entity, FadeIn)


def pulse(world: World, _dt: float) -> None:
    for entity, (beats,) in world.each(Pulse):
        update_transform(world, entity, opacity=0.7 + 0.3 * cos(tau * beats * world.time))
