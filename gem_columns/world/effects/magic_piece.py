"""The effects of a magic piece: a beam reaches each gem that it clears, and they break, the nearest first."""

from math import atan2, degrees, dist

from gem_columns.gems import MAGIC_GEM
from gem_columns.graphics import texture_specs
from gem_columns.graphics.sprite_spec import Layer, centred
from gem_columns.graphics.theme import WHITE, paled
from gem_columns.rules import board as boards
from gem_columns.rules import events as ev
from gem_columns.rules.board import Cell
from gem_columns.world.components import Lifetime, Transform
from gem_columns.world.effects import fireworks, pop_ups
from gem_columns.world.effects.clearing import GLOW_SECONDS, shatter
from gem_columns.world.entities import World
from gem_columns.world.grid import Grid
from gem_columns.world.particles import Particle, ParticleShape, emit

_REACH_SECONDS, _WAVE_SECONDS = 0.18, 0.26


def shoot_beams(world: World, grid: Grid, lit: ev.GemsLit) -> None:
    """Draw a beam from the piece to each gem that it will clear."""
    start, cell = grid.point(lit.origin[0], lit.origin[1] + lit.floor), grid.cell
    emit(world, ParticleShape.GLOW, Particle(*start, GLOW_SECONDS, 2 * cell, 5 * cell, fade_in=0.3))
    for (column, row), share in () if world.reduced_motion else _wave(lit).items():
        kind, end = boards.gem_at(lit.step.before, (column, row)), grid.point(column, row + lit.floor)
        delay, across, down = share * _REACH_SECONDS, end[0] - start[0], end[1] - start[1]
        thread = centred(grid.beam, start[0] + across / 2, start[1] + down / 2)
        world.spawn(
            thread._replace(tint=paled(texture_specs.tint_of(kind)), layer=Layer.ADDITIVE),
            Transform(width=dist(start, end) / cell / 3.4, height=0.75, angle=degrees(atan2(down, across))),
            Lifetime(GLOW_SECONDS + 0.05 - delay / 2, fade_in=0.15, fade_out=0.3, age=-delay),
        )
        fireworks.fly_star(world, start, end, Particle(0, 0, 0.08 + delay, cell, 1.3 * cell, spin=400), WHITE)


def clear_in_wave(world: World, grid: Grid, cleared: ev.GemsCleared) -> None:
    """Shatter the gems in order of distance.

    The rules clear them all at once, so a copy of each lingers until the wave comes.
    """
    for (column, row), share in _wave(cleared).items():
        kind, at = boards.gem_at(cleared.step.before, (column, row)), grid.point(column, row + cleared.floor)
        delay = 0 if world.reduced_motion else share * _WAVE_SECONDS
        if delay:
            copy = centred(grid.gem_texture(kind), *at)._replace(layer=Layer.TRANSFORMED)
            world.spawn(copy, Lifetime(delay, fade_out=0.1))
        shatter(world, grid, kind, at, shards=4, delay=delay)
    for up in (-1, 0, 1):
        at = grid.point(cleared.origin[0], cleared.origin[1] + up + cleared.floor)
        shatter(world, grid, MAGIC_GEM, at, shards=4)
    fireworks.heat_hall(world, 0.7)


def fizzle(world: World, grid: Grid, fizzled: ev.MagicFizzled) -> None:
    """Shatter a magic piece that landed on the floor, and show its points."""
    for row in range(1, 4):
        shatter(world, grid, MAGIC_GEM, grid.point(fizzled.column, row + fizzled.floor), shards=5)
    pop_ups.points(world, grid, fizzled.points, grid.point(fizzled.column, 2 + fizzled.floor))


def _wave(event: ev.GemsLit | ev.GemsCleared) -> dict[Cell, float]:
    """Return how far each gem is from the piece, as a fraction of the farthest."""
    distances = {cell: dist(event.origin, cell) for cell in event.step.cells}
    return {cell: distance / max(distances.values()) for cell, distance in distances.items()}
