"""The effects of gems coming to rest. A gem that has gone again by the time of its effect has none."""

from gem_columns.graphics import texture_specs
from gem_columns.graphics.sprite_spec import Layer, centred
from gem_columns.graphics.theme import faded
from gem_columns.rules import board as boards
from gem_columns.rules import events as ev
from gem_columns.world.components import Fall, Gem, Lifetime, Pile, Squash
from gem_columns.world.entities import World
from gem_columns.world.grid import Grid

_LONGEST_TRAIL = 7  # rows


def land(world: World, grid: Grid, pile: Pile, lock: ev.PieceLocked) -> None:
    """Squash a piece that has just locked, and leave a trail if it was dropped."""
    if world.reduced_motion:
        return
    row = lock.row + lock.floor
    for up, kind in enumerate(reversed(lock.piece)):
        if gem := pile.gems.get(Gem(kind, lock.column, row + up)):
            world.attach(gem, Squash(up, 0.05 if lock.dropped is None else 0.15))
    if lock.dropped:
        length = min(lock.dropped, _LONGEST_TRAIL)
        x, y = grid.point(lock.column, row + 2 + length / 2)
        height, tint = length * grid.cell, faded(texture_specs.tint_of(lock.piece[0]), 0.75)
        trail = centred(texture_specs.trail(grid.cell, 4 * grid.cell), x, y)
        trail = trail._replace(top=round(y - height / 2), height=height, tint=tint, layer=Layer.ADDITIVE)
        world.spawn(trail, Lifetime(0.24))


def close_gaps(world: World, grid: Grid, pile: Pile, cleared: ev.GemsCleared) -> None:
    """Animate the gems above a clear falling into their new cells."""
    step = cleared.step
    for column, stack in enumerate(step.before, 1):
        kept = [row for row in range(1, len(stack) + 1) if (column, row) not in step.cells]
        for row, was in enumerate(kept, 1):
            if was > row:
                _fall(world, pile, Gem(stack[was - 1], column, row + cleared.floor), (was - row) * grid.cell)


def ride_floor(world: World, grid: Grid, pile: Pile, moved: ev.FloorMoved) -> None:
    """Animate the whole pile moving up or down with the floor."""
    for (column, row), kind in boards.cells(moved.board):
        _fall(world, pile, Gem(kind, column, row + moved.floor), -moved.rows * grid.cell)


def _fall(world: World, pile: Pile, gem: Gem, height: float) -> None:
    if entity := pile.gems.get(gem):
        world.detach(entity, Squash)
        world.attach(entity, Fall(height))
