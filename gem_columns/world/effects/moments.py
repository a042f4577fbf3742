"""Effects that take up a whole well: a burst, a new level, an attack, a win and a loss."""

from math import cos, sin, tau

from gem_columns.graphics import pictures, theme
from gem_columns.graphics.marks import Layer, centred
from gem_columns.graphics.theme import GOLD, Colour
from gem_columns.rules import board as boards
from gem_columns.rules import events as ev
from gem_columns.rules.board import COLUMNS, ROWS
from gem_columns.world.components import Lifetime, Spin, Throw
from gem_columns.world.effects import pop_ups
from gem_columns.world.effects.shaking import shake
from gem_columns.world.entities import World
from gem_columns.world.grid import MIDDLE, Grid, Point
from gem_columns.world.sparks import Shape, Spark, emit

_RAYS = 14


def burst(world: World, grid: Grid, event: ev.Burst) -> None:
    at, side = grid.point(*boards.bomb_cell(event.board)), grid.cell
    emit(world, Shape.GLOW, Spark(*at, 0.45, 2 * side, 7 * side, fade_out=1), (255, 232, 176, 255))
    for ray in range(_RAYS):
        heading, speed = tau * ray / _RAYS, (6 + 3 * (ray % 2)) * side
        star = Spark(*at, 0.7, side, side, speed * cos(heading), speed * sin(heading), spin=240)
        emit(world, Shape.STAR, star, GOLD)
    _wipe(world, grid, GOLD, seconds=1.1)
    shake(world, side / 4)
    pop_ups.announce(world, grid, world.words("play.burst"), row=10, size=pop_ups.BURST_SIZE, seconds=1.4)
    pop_ups.points(world, grid, event.points, grid.point(MIDDLE, 7.5))


def level_up(world: World, grid: Grid) -> None:
    pop_ups.announce(world, grid, world.words("play.level_up"), row=8)
    celebrate(world, grid)


def attack(world: World, grid: Grid) -> None:
    _wipe(world, grid, theme.ICE, seconds=0.5)


def celebrate(world: World, grid: Grid) -> None:
    _wipe(world, grid, GOLD, seconds=0.7)
    for row in range(1, ROWS + 1, 2):
        for column in (0.3, COLUMNS + 0.7):
            sparkle(world, grid, grid.point(column, row), GOLD, delay=row / 20)


def collapse(world: World, grid: Grid, ended: ev.Ended) -> None:
    """The gems tumble out of the well, the lowest first, and leave their shadows."""
    chance, side = world.chance, grid.cell
    shake(world, side / 5)
    for (column, up), kind in boards.cells(ended.board):
        if (row := up + ended.floor) > grid.rows + 2:
            continue
        delay = 0.25 + row / 18 + chance.uniform(0, 0.15)
        gem = world.spawn(
            grid.gem(kind, column, row)._replace(layer=Layer.FLOAT),
            Lifetime(0.6, fade_out=0.6, age=-delay, shown_early=True),
        )
        if not world.reduced_motion:
            world.attach(gem, Throw(chance.uniform(-1, 1) * side, -side, gravity=22 * side))
            world.attach(gem, Spin(chance.uniform(-160, 160)))


def sparkle(world: World, grid: Grid, at: Point, tint: Colour, delay: float = 0) -> None:
    star = Spark(*at, 0.55, 0.3 * grid.cell, grid.cell, spin=110, fade_in=0.35, age=-delay)
    emit(world, Shape.STAR, star, tint)


def _wipe(world: World, grid: Grid, tint: Colour, seconds: float) -> None:
    """A bar of light that runs up the well."""
    if not world.reduced_motion:
        bar = centred(pictures.beam(4 * grid.cell, grid.cell), *grid.point(MIDDLE, 1))
        world.spawn(
            bar._replace(
                left=grid.left - grid.cell, width=(COLUMNS + 2) * grid.cell, tint=tint, layer=Layer.LIGHT
            ),
            Lifetime(seconds, fade_in=0.1, fade_out=0.4),
            Throw(0, -(ROWS - 1) * grid.cell / seconds),
        )
