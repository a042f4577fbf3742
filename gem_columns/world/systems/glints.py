"""The system that now and then puts a sparkle on a random gem in each well."""

from gem_columns.graphics.theme import WHITE
from gem_columns.world.components import GemRole, Pile
from gem_columns.world.effects.fireworks import sparkle
from gem_columns.world.entities import World
from gem_columns.world.grid import Grid

_EVERY_SECONDS = 1.6  # on average


def glint(world: World, dt: float) -> None:
    for entity, pile in world.each(Pile):
        if pile.gems and world.rng.random() < dt / _EVERY_SECONDS:
            gem, grid = world.rng.choice(list(pile.gems)), world.get(entity, Grid)
            if gem.role is GemRole.PILE:
                sparkle(world, grid, grid.point(gem.column - 0.16, gem.row + 0.18), WHITE)
