"""The systems that age, move, turn and scale a short-lived effect."""

from gem_columns.world.components import Lifetime, ScaleTween, Spin, Trajectory, update_transform
from gem_columns.world.entities import Entity, World


def advance_lifetimes(world: World, dt: float) -> None:
    """Age each `Lifetime`, fade its entity in and out, and destroy it at the end."""
    for entity, life in world.each(Lifetime):
        life.age += dt * world.speed
        done = life.age / life.seconds
        if done >= 1:
            world.destroy(entity)
        elif done < 0:
            update_transform(world, entity, opacity=life.shown_early)
        else:
            rising = done / life.fade_in if life.fade_in else 1
            update_transform(world, entity, opacity=min(1, rising, (1 - done) / life.fade_out))


def follow_trajectories(world: World, _dt: float) -> None:
    for entity, (vx, vy, gravity) in world.each(Trajectory):
        age = _age(world, entity)
        update_transform(world, entity, x=vx * age, y=(vy + gravity * age / 2) * age)


def spin(world: World, _dt: float) -> None:
    for entity, (rate,) in world.each(Spin):
        update_transform(world, entity, angle=rate * _age(world, entity))


def tween_scales(world: World, _dt: float) -> None:
    for entity, (start, end, share) in world.each(ScaleTween):
        done = min(1, _age(world, entity) / (share * world.get(entity, Lifetime).seconds))
        scale = end + (start - end) * (1 - done) ** 2
        update_transform(world, entity, width=scale, height=scale)


def _age(world: World, entity: Entity) -> float:
    return max(0, world.get(entity, Lifetime).age)
