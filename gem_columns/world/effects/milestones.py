"""The effects that take up a whole well: a new level, a record, a medal, a win and a loss."""

from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.theme import GOLD
from gem_columns.rules import board as boards
from gem_columns.rules import events as ev
from gem_columns.rules.board import COLUMNS, ROWS
from gem_columns.world.components import Lifetime, Spin, Trajectory
from gem_columns.world.effects import fireworks, plaques
from gem_columns.world.effects.screen_shake import shake
from gem_columns.world.entities import World
from gem_columns.world.grid import Grid


def level_up(world: World, grid: Grid, level: int) -> None:
    plaques.show_plaque(world, grid, plaques.PlaqueAnchor.TOP, world.tr("play.level_n", n=level))
    fireworks.wipe(world, grid, GOLD, seconds=0.7)
    fireworks.heat_hall(world, 0.8)
    _light_the_frame(world, grid)


def record(world: World, grid: Grid) -> None:
    plaques.show_plaque(world, grid, plaques.PlaqueAnchor.UPPER, world.tr("play.record"))
    fireworks.rockets(world, grid, [GOLD] * 4, apart=0.35)


def medal(world: World, grid: Grid, tier: int) -> None:
    plaques.show_plaque(world, grid, plaques.PlaqueAnchor.TOP, world.tr(f"medal.won_{tier}"))
    _light_the_frame(world, grid)


def win(world: World, grid: Grid) -> None:
    fireworks.fountains(world, grid, GOLD, height=9)
    fireworks.rockets(world, grid, fireworks.RAINBOW, apart=0.35)
    fireworks.heat_hall(world, 1.6)
    _light_the_frame(world, grid)


def collapse(world: World, grid: Grid, ended: ev.GameEnded) -> None:
    """Tumble the gems out of the well after a loss, the lowest first, leaving greyed ones behind."""
    rng, side = world.rng, grid.cell
    shake(world, side / 5)
    for (column, up), kind in boards.cells(ended.board):
        if (row := up + ended.floor) > grid.rows + 2:
            continue
        delay = 0.25 + row / 18 + rng.uniform(0, 0.15)
        gem = world.spawn(
            grid.gem(kind, column, row)._replace(layer=Layer.TRANSFORMED),
            Lifetime(0.6, fade_out=0.6, age=-delay, shown_early=True),
        )
        if not world.reduced_motion:
            world.attach(gem, Trajectory(rng.uniform(-1, 1) * side, -side, gravity=22 * side))
            world.attach(gem, Spin(rng.uniform(-160, 160)))


def _light_the_frame(world: World, grid: Grid) -> None:
    for row in range(1, ROWS + 1, 2):
        for column in (0.3, COLUMNS + 0.7):
            fireworks.sparkle(world, grid, grid.point(column, row), GOLD, delay=row / 20)
