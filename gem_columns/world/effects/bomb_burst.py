"""The bomb's effects: a fuse, a blast that throws every gem across the screen, and the bonus counted up."""

from math import atan2, cos, sin, tau

from gem_columns.gems import BOMB
from gem_columns.graphics import theme
from gem_columns.graphics.sprite_spec import Layer, centred
from gem_columns.rules import board as boards
from gem_columns.rules import events as ev
from gem_columns.session.burst_timing import FUSE_SECONDS, TALLY_AT, TALLY_SECONDS
from gem_columns.world.components import CountUp, Lifetime, ScaleTween
from gem_columns.world.effects import fireworks, pop_ups
from gem_columns.world.effects.screen_shake import shake
from gem_columns.world.entities import World
from gem_columns.world.grid import MIDDLE, Grid, Point
from gem_columns.world.particles import Particle, ParticleShape, emit, gem_shape

_FIRE = (255, 214, 140, 255)
_THROWN_AT_LOW_DETAIL = 40
_SHOWN_SECONDS = 1.05  # from the blast to the new pile


def burst(world: World, grid: Grid, event: ev.BombBurst) -> None:
    """Spawn the whole sequence at once, with each part delayed until its time."""
    at = grid.point(*boards.bomb_cell(event.board))
    _fuse(world, grid, at)
    _blast(world, grid, at)
    gems = [(cell, kind) for cell, kind in boards.cells(event.board) if kind != BOMB]
    for cell, kind in gems if world.high_detail else gems[:: 1 + len(gems) // _THROWN_AT_LOW_DETAIL]:
        _throw(world, grid, kind, grid.point(*cell), at)
    tr = world.tr
    pop_ups.announce(world, grid, tr("play.burst"), 11.4, pop_ups.HUGE, _SHOWN_SECONDS, FUSE_SECONDS)
    left = FUSE_SECONDS + _SHOWN_SECONDS - TALLY_AT
    pop_ups.announce(world, grid, tr("play.bonus"), 9, pop_ups.POINTS, left + 0.6, TALLY_AT)
    bonus = CountUp(grid, grid.point(MIDDLE, 7.7), event.points, TALLY_SECONDS, pop_ups.LARGE)
    world.spawn(bonus, Lifetime(left + 0.6, age=-TALLY_AT))
    fireworks.heat_hall(world, 1.4)


def _fuse(world: World, grid: Grid, at: Point) -> None:
    """Make the bomb swell and draw sparks in."""
    cell = grid.cell
    bomb = centred(grid.gem_texture(BOMB), *at)._replace(layer=Layer.TRANSFORMED)
    world.spawn(
        bomb, Lifetime(FUSE_SECONDS, fade_out=0.01), ScaleTween(1, 1 if world.reduced_motion else 1.9)
    )
    emit(
        world,
        ParticleShape.GLOW,
        Particle(*at, FUSE_SECONDS, cell, 4 * cell, fade_in=0.9, fade_out=0.1),
        theme.AMBER,
    )
    for index in range(20):
        heading = tau * world.rng.random()
        start = at[0] + 3.5 * cell * cos(heading), at[1] + 3.5 * cell * sin(heading)
        particle = Particle(
            0, 0, 0.2, 1.1 * cell, 0.5 * cell, fade_in=0.3, age=-index * (FUSE_SECONDS - 0.2) / 20
        )
        fireworks.fly_star(world, start, at, particle, _FIRE)


def _blast(world: World, grid: Grid, at: Point) -> None:
    cell = grid.cell
    emit(world, ParticleShape.GLOW, Particle(*at, 0.4, 3 * cell, 7 * cell, age=-FUSE_SECONDS), theme.AMBER)
    for core in (4, 5):
        emit(world, ParticleShape.GLOW, Particle(*at, 0.3, 2 * cell, core * cell, age=-FUSE_SECONDS))
    fireworks.shockwave(world, grid, at, _FIRE, reach=14, delay=FUSE_SECONDS)
    fireworks.rays(world, grid, at, [theme.AMBER] * 4, delay=FUSE_SECONDS)
    shake(world, cell / 3, delay=FUSE_SECONDS)


def _throw(world: World, grid: Grid, kind: str, start: Point, bomb: Point) -> None:
    cell, rng = grid.cell, world.rng
    heading = atan2(start[1] - bomb[1], start[0] - bomb[0]) + rng.uniform(-0.9, 0.9)
    speed = rng.uniform(8, 19) * cell
    speeds = 1.2 * speed * cos(heading), 0.45 * speed * sin(heading) - 13 * cell
    gem = Particle(*start, 1.2, cell, rng.uniform(0.8, 1.4) * cell, *speeds, 24 * cell)
    emit(world, gem_shape(kind), gem._replace(spin=rng.uniform(-420, 420), fade_out=0.2, age=-FUSE_SECONDS))
