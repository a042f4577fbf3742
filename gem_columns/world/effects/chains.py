"""The effects of a chain.

Each step shows more than the last, and steps 4, 7 and 10 each add something new.
"""

from gem_columns.graphics import theme
from gem_columns.graphics.theme import GOLD, paled
from gem_columns.rules import events as ev
from gem_columns.rules.board import COLUMNS, EMPTY_BOARD, ROWS
from gem_columns.world.effects import fireworks, plaques, pop_ups
from gem_columns.world.effects.fireworks import RAINBOW
from gem_columns.world.effects.screen_shake import shake
from gem_columns.world.entities import World
from gem_columns.world.grid import MIDDLE, Grid

GOOD, GREAT, GRAND = 4, 7, 10
_STEP_SECONDS, _LAST_SECONDS = 0.47, 0.3  # words are gone as the next step's come, or the next piece
_TINTS = {0: theme.IVORY, GOOD: GOLD, GREAT: paled(theme.ROSE), GRAND: paled(theme.ICE)}


def celebrate_step(world: World, grid: Grid, cleared: ev.GemsCleared) -> None:
    """Show one step's points and chain length, with fireworks to match."""
    step, length = cleared.step, cleared.step.chain
    across, up = (sum(axis) / len(step.cells) for axis in zip(*step.cells, strict=True))
    up += cleared.floor
    at, tint = grid.point(across, up), _TINTS[max(least for least in _TINTS if least <= length)]
    pop_ups.points(world, grid, step.points, at, _STEP_SECONDS)
    fireworks.heat_hall(world, 0.2 + 0.13 * length)
    if length > 1:
        row = 11 if up < 7 else 4.5  # clear of the rising points
        pop_ups.chain(world, grid, length, row, tint, _LAST_SECONDS if cleared.last else _STEP_SECONDS)
        for row in range(1, min(length, ROWS) + 1):  # the frame lights up like a gauge
            for column in (0.2, COLUMNS + 0.8):
                fireworks.sparkle(world, grid, grid.point(column, 1.25 * row), tint, delay=row / 50)
    if length > 2:
        shake(world, grid.cell * min(length, 12) / 50)
    # In a fast replay these would come too often for comfort.
    if length >= GOOD and world.speed <= 1:
        fireworks.shockwave(world, grid, at, tint, reach=1 + length)
        fireworks.fountains(world, grid, GOLD, height=2 + length / 2)
        if length >= GREAT:
            fireworks.rays(world, grid, at, RAINBOW if length >= GRAND else [theme.ROSE] * 4)
            fireworks.rockets(world, grid, world.rng.sample(RAINBOW, 2))
        if length >= GRAND:
            fireworks.rain_gems(world, grid, 26)
    if cleared.last and length > 1:
        plaques.show_plaque(
            world, grid, plaques.PlaqueAnchor.CHAIN, world.tr("play.chain", n=length), cleared.total
        )
    if step.after == EMPTY_BOARD:
        _all_clear(world, grid, cleared.floor)


def _all_clear(world: World, grid: Grid, floor: int) -> None:
    pop_ups.announce(world, grid, world.tr("play.all_clear"), floor + 6.5, pop_ups.LARGE, 1.6, delay=0.3)
    fireworks.heat_hall(world, 1.2)
    for index, tint in enumerate(RAINBOW[:3]):
        fireworks.ring(world, grid, grid.point(MIDDLE, floor + 6.5), tint, 7, delay=0.3 + 0.15 * index)
