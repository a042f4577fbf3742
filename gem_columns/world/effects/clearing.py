"""The effects of an ordinary clear: lines light up, and gems break."""

from math import atan2, cos, degrees, hypot, sin, tau

from gem_columns.graphics import texture_specs
from gem_columns.graphics.sprite_spec import Layer, centred
from gem_columns.graphics.theme import paled
from gem_columns.rules import board as boards
from gem_columns.rules import events as ev
from gem_columns.rules.game import PHASE_MS, GamePhase
from gem_columns.world.components import Lifetime, Transform
from gem_columns.world.entities import World
from gem_columns.world.grid import Grid, Point
from gem_columns.world.particles import Particle, ParticleShape, emit

GLOW_SECONDS = PHASE_MS[GamePhase.GLOWING] / 1000
_SHARDS_AT_ONCE = 64
_MOST_BEAMS = 8


def light_lines(world: World, grid: Grid, lit: ev.GemsLit) -> None:
    """Brighten the matched gems, and lay a beam along each line of three."""
    step, reduced_motion, cell = lit.step, world.reduced_motion, grid.cell
    for column, row in step.cells:
        texture = (
            texture_specs.ring(cell)
            if reduced_motion
            else grid.gem_texture(boards.gem_at(step.before, (column, row)))
        )
        world.spawn(
            centred(texture, *grid.point(column, row + lit.floor))._replace(layer=Layer.ADDITIVE),
            Lifetime(GLOW_SECONDS, fade_in=0 if reduced_motion else 0.6, fade_out=0.01),
        )
    for first, middle, last in () if reduced_motion else step.triples[:_MOST_BEAMS]:
        across, up = last[0] - first[0], last[1] - first[1]
        beam = centred(grid.beam, *grid.point(middle[0], middle[1] + lit.floor))
        tint = paled(texture_specs.tint_of(boards.gem_at(step.before, middle)))
        world.spawn(
            beam._replace(tint=tint, layer=Layer.ADDITIVE),
            Transform(width=(hypot(across, up) + 2) / 4, angle=-degrees(atan2(up, across))),
            Lifetime(GLOW_SECONDS + 0.1, fade_in=0.4, fade_out=0.25),
        )


def break_gems(world: World, grid: Grid, cleared: ev.GemsCleared) -> None:
    """Shatter every cleared gem, harder as the chain grows."""
    step = cleared.step
    shards = max(1, min(8, _SHARDS_AT_ONCE // len(step.cells)))
    force = min(2.6, 0.85 + 0.15 * step.chain)
    for column, row in step.cells:
        kind = boards.gem_at(step.before, (column, row))
        shatter(world, grid, kind, grid.point(column, row + cleared.floor), shards, force)


def shatter(
    world: World, grid: Grid, kind: str, at: Point, shards: int, force: float = 1, delay: float = 0
) -> None:
    """Break one gem into flying shards. With reduced motion it only fades."""
    if world.reduced_motion:
        world.spawn(centred(grid.gem_texture(kind), *at)._replace(layer=Layer.TRANSFORMED), Lifetime(0.15))
        return
    tint, rng, side = texture_specs.tint_of(kind), world.rng, grid.cell
    if shards > 2:
        emit(world, ParticleShape.GLOW, Particle(*at, 0.22, 2 * side, 2 * side, fade_out=1, age=-delay), tint)
    for _ in range(shards):
        heading, speed = tau * rng.random(), (1.5 + 3.5 * rng.random()) * force * side
        life, spin = 0.4 + 0.25 * rng.random(), 1200 * rng.random() - 600
        speeds = speed * cos(heading), speed * sin(heading) - 2 * side
        shard = Particle(*at, life, 0.8 * side, 0.55 * side, *speeds, 14 * side, degrees(heading), spin)
        emit(world, ParticleShape.SHARD, shard._replace(age=-delay), tint)
