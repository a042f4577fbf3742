"""The effects of Versus: each clear feeds the meter, and rows fly to the other well, to be blocked or to
land.
"""

from collections.abc import Iterator

from gem_columns.graphics import texture_specs, theme
from gem_columns.graphics.sprite_spec import SpriteSpec
from gem_columns.graphics.theme import WHITE, Colour
from gem_columns.rules import events as ev
from gem_columns.rules.board import COLUMNS, ROWS
from gem_columns.world.effects import fireworks, plaques
from gem_columns.world.effects.screen_shake import shake
from gem_columns.world.entities import World
from gem_columns.world.grid import MIDDLE, STONE, Grid, Point
from gem_columns.world.particles import Particle, ParticleShape, emit

_FLIGHT_SECONDS = 0.45
_MOST_COMETS, _TAIL = 5, 9
_DUST = (214, 190, 170, 255)


def on_meter(world: World, grid: Grid, share: float) -> Point:
    """Return the point that is a share of the way up a well's attack meter or gauge."""
    if meter := plaques.surroundings(world, grid).meter:
        return (meter.left + meter.right) / 2, meter.bottom - share * (meter.bottom - meter.top)
    return grid.point(MIDDLE, 0)  # a race shows none


def charge(world: World, grid: Grid, cleared: ev.GemsCleared) -> None:
    """Fly stars from the cleared gems to the attack meter."""
    meter = on_meter(world, grid, 0.4)
    for index, (column, row) in enumerate(cleared.step.cells[:8]):
        particle = Particle(0, 0, 0.25, 1.1 * grid.cell, 0.8 * grid.cell, spin=300, age=-0.02 * index)
        fireworks.fly_star(
            world, grid.point(column, row + cleared.floor), meter, particle, _tint(world, grid)
        )


def send(world: World, grid: Grid, attack: ev.AttackSent) -> None:
    """Announce an attack, and fly a comet to the other well for each row."""
    rows, seconds = attack.rows, max(_FLIGHT_SECONDS, attack.flight / 1000)
    cell, tint, start = grid.cell, _tint(world, grid), grid.point(MIDDLE, 3)
    plaques.show_plaque(world, grid, plaques.PlaqueAnchor.UPPER, world.tr("play.sent", n=rows))
    fireworks.heat_hall(world, 0.5 + 0.15 * rows)
    for comet in range(min(rows, _MOST_COMETS)):
        end, delay = (world.size[0] - start[0], grid.point(0, 1 + comet)[1]), 0.08 * comet
        for part in range(_TAIL):
            size = (2.6 - 0.2 * part) * cell
            particle = Particle(0, 0, seconds, size, size, spin=500, age=-delay - 0.014 * part)
            fireworks.fly_star(
                world, start, end, particle, tint if part else WHITE, arc=(4.5 - 0.6 * comet) * cell
            )
        flash = Particle(*end, 0.35, 2 * cell, 5 * cell, fade_out=1, age=-delay - seconds)
        emit(world, ParticleShape.GLOW, flash, tint)


def landing_places(grid: Grid, above: int, rows: int) -> Iterator[SpriteSpec]:
    """Yield sprites that show where the rows in flight will stand, unless they are countered."""
    for row in range(above + 1, min(above + rows, ROWS) + 1):
        stone = grid.put(
            texture_specs.stone_row(grid.cell, False), 1, row, STONE, theme.faded(theme.AMBER, 0.45)
        )
        yield from (
            stone,
            stone._replace(texture=texture_specs.SOLID, tint=theme.faded(theme.AMBER, 0.7), depth=0),
        )


def block(world: World, grid: Grid, cancelled: ev.AttackCancelled) -> None:
    """Announce a counter, and break up the rows that were on their way."""
    plaques.show_plaque(world, grid, plaques.PlaqueAnchor.TOP, world.tr("play.cancelled", n=cancelled.rows))
    fireworks.ring(world, grid, grid.point(MIDDLE, cancelled.floor + 1), theme.GREEN, reach=4)
    for column in range(1, COLUMNS + 1):
        _chips(world, grid, grid.point(column, cancelled.floor + 1), theme.RED)


def land(world: World, grid: Grid, moved: ev.FloorMoved) -> None:
    """Throw up dust and shake the screen as the floor moves."""
    for column in range(1, COLUMNS + 1):
        _chips(world, grid, grid.point(column, moved.floor + 0.5), _DUST)
    shake(world, grid.cell * (1 + min(abs(moved.rows), 4)) / 16)


def _chips(world: World, grid: Grid, at: Point, tint: Colour) -> None:
    cell, rng = grid.cell, world.rng
    for _ in range(5):
        speeds = rng.uniform(-5, 5) * cell, -rng.uniform(3, 9) * cell
        chip = Particle(*at, 0.6, 0.8 * cell, 0.5 * cell, *speeds, 22 * cell, spin=rng.uniform(-600, 600))
        emit(world, ParticleShape.SHARD, chip, tint)


def _tint(world: World, grid: Grid) -> Colour:
    return theme.SEAT_TINTS[plaques.outwards(world, grid) > 0]
