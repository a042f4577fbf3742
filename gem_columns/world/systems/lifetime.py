"""The course of a passing effect, from its birth to its end."""

from gem_columns.world.components import Growth, Lifetime, Spin, Throw, change_pose
from gem_columns.world.entities import Entity, World


def grow_old(world: World, dt: float) -> None:
    for entity, life in world.each(Lifetime):
        life.age += dt * world.speed
        done = life.age / life.seconds
        if done >= 1:
            world.destroy(entity)
        elif done < 0:
            change_pose(world, entity, opacity=life.shown_early)
        else:
            rising = done / life.fade_in if life.fade_in else 1
            change_pose(world, entity, opacity=min(1, rising, (1 - done) / life.fade_out))


def throw(world: World, _dt: float) -> None:
    for entity, (across, down, gravity) in world.each(Throw):
        age = _age(world, entity)
        change_pose(world, entity, x=across * age, y=(down + gravity * age / 2) * age)


def spin(world: World, _dt: float) -> None:
    for entity, (rate,) in world.each(Spin):
        change_pose(world, entity, angle=rate * _age(world, entity))


def grow(world: World, _dt: float) -> None:
    for entity, (start, end, share) in world.each(Growth):
        done = min(1, _age(world, entity) / (share * world.get(entity, Lifetime).seconds))
        scale = end + (start - end) * (1 - done) ** 2
        change_pose(world, entity, width=scale, height=scale)


def _age(world: World, entity: Entity) -> float:
    return max(0, world.get(entity, Lifetime).age)
