"""The systems that move a sprite about its resting place, and shake the screen."""

from math import cos, pi, sin

from gem_columns.graphics.sprite_spec import SpriteSpec
from gem_columns.world.components import Bob, Fall, Shake, Squash, update_transform
from gem_columns.world.entities import World

_FALL_SECONDS, _BOUNCE_SECONDS = 0.12, 0.13
_SQUASH_SECONDS = 0.17
_SHAKE_SECONDS = 0.3


def bob(world: World, _dt: float) -> None:
    for entity, (height,) in world.each(Bob):
        x, y = world.get(entity, SpriteSpec).centre
        update_transform(world, entity, y=-height * sin(1.1 * world.time + x + y / 300))


def fall(world: World, dt: float) -> None:
    for entity, drop in world.each(Fall):
        drop.age += dt * world.speed
        if drop.age < _FALL_SECONDS:
            above = drop.height * (1 - (drop.age / _FALL_SECONDS) ** 2)
        elif drop.age < _FALL_SECONDS + _BOUNCE_SECONDS and not world.reduced_motion:
            above = (
                0.11
                * world.get(entity, SpriteSpec).height
                * sin(pi * (drop.age - _FALL_SECONDS) / _BOUNCE_SECONDS)
            )
        else:
            above = 0
            world.detach(entity, Fall)
        update_transform(world, entity, y=-round(above), width=1, height=1)


def squash(world: World, dt: float) -> None:
    for entity, press in world.each(Squash):
        press.age += dt * world.speed
        done = min(1, press.age / _SQUASH_SECONDS)
        flat = press.strength * sin(pi * done**0.6) if done < 1 else 0
        sunk = world.get(entity, SpriteSpec).height * flat * (press.stacked + 0.5)
        update_transform(world, entity, y=sunk, width=1 + flat / 2, height=1 - flat)
        if done == 1:
            world.detach(entity, Squash)


def shake(world: World, dt: float) -> None:
    for entity, tremor in world.each(Shake):
        tremor.age += dt * (world.speed if tremor.age < 0 else 1)
        if tremor.age < 0:
            continue
        reach = tremor.reach * (1 - tremor.age / _SHAKE_SECONDS)
        tremor.offset = round(reach * sin(71 * world.time) / 2), round(reach * cos(53 * world.time))
        if reach <= 0:
            world.destroy(entity)
