"""The effects of the gauge rules: an attack flies across as swords, and a defence presses down as a shield.

With reduced motion each still shows its emblem, standing still.
"""

from gem_columns.graphics import texture_specs, theme
from gem_columns.graphics.canvas import PlateStyle
from gem_columns.graphics.sprite_spec import Layer, centred
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.rules import events as ev
from gem_columns.rules.board import COLUMNS, ROWS
from gem_columns.rules.gauge_mode import MAX_CHARGES
from gem_columns.world.components import Lifetime, Trajectory
from gem_columns.world.effects import fireworks, pop_ups
from gem_columns.world.effects.attacks import on_meter
from gem_columns.world.entities import World
from gem_columns.world.grid import MIDDLE, Grid
from gem_columns.world.particles import Particle, ParticleShape, emit

_EMBLEM_CELLS = 3
_SECONDS = 0.6


def gauge_textures(world: World, grid: Grid) -> list[TextureSpec]:
    """Return the textures of these effects, so that they can be prepared."""
    return [_emblem(grid, "swords"), _emblem(grid, "shield"), *_wasted_label(world, grid)]


def gain(world: World, grid: Grid, charged: ev.GaugeCharged) -> None:
    """Ring the charge that has just been filled with stars."""
    at = on_meter(world, grid, (charged.charges - 0.5) / MAX_CHARGES)
    fireworks.ring(world, grid, at, theme.RED if charged.full else theme.GOLD, 1.2 + charged.full, delay=0.2)


def spill(world: World, grid: Grid) -> None:
    """Tip shards over the top of a full gauge, and say that they are wasted."""
    cell, rng, top = grid.cell, world.rng, on_meter(world, grid, 1)
    for _ in range(10):
        speeds = rng.uniform(-2.5, 2.5) * cell, -rng.uniform(1, 4) * cell
        chip = Particle(*top, 0.7, 0.7 * cell, 0.4 * cell, *speeds, 20 * cell, spin=400, age=-0.2)
        emit(world, ParticleShape.SHARD, chip, theme.AMBER)
    for depth, texture in enumerate(_wasted_label(world, grid), 1):
        label = centred(texture, *on_meter(world, grid, 0.45))._replace(depth=depth)
        pop_ups.spawn_pop_up(world, label, _SECONDS, delay=0.2)


def attack(world: World, grid: Grid, attacked: ev.GaugeAttacked) -> None:
    """Hurl crossed swords from this well at the other, with streaks of light behind them."""
    cell, (x, y) = grid.cell, grid.point(MIDDLE, 4)
    speed = (world.size[0] - 2 * x) / _SECONDS
    swords = centred(_emblem(grid, "swords"), x, y)._replace(tint=theme.AMBER)
    emblem = pop_ups.spawn_pop_up(world, swords, _SECONDS, scale=_emblem_scale(attacked.charges))
    if not world.reduced_motion:
        world.attach(emblem, Trajectory(speed, 0))
    for streak in range(4 * attacked.charges):
        height = y + world.rng.uniform(-1.3, 1.3) * cell
        light = Particle(x, height, _SECONDS, 2 * cell, 4 * cell, 0.85 * speed, age=-0.015 * streak)
        emit(world, ParticleShape.BEAM, light, theme.AMBER)


def defend(world: World, grid: Grid, defended: ev.GaugeDefended) -> None:
    """Press a shield and a bar of light down on the floor, and count the rows that they remove."""
    cell, (x, y) = grid.cell, grid.point(MIDDLE, min(defended.floor + 5, ROWS - 2))
    tint = theme.GREEN if defended.rows else theme.DIM
    shield = centred(_emblem(grid, "shield"), x, y)._replace(tint=theme.faded(tint, 0.85))
    parts = [pop_ups.spawn_pop_up(world, shield, _SECONDS, scale=_emblem_scale(defended.charges))]
    for digit in pop_ups.digits(grid, str(defended.rows), (x, y), size=pop_ups.LARGE):
        parts.append(pop_ups.spawn_pop_up(world, digit._replace(depth=4), _SECONDS))
    if world.reduced_motion:
        return
    bar = centred(grid.beam, x, y + 1.7 * cell)._replace(
        left=grid.left - cell, width=(COLUMNS + 2) * cell, tint=tint, layer=Layer.ADDITIVE
    )
    parts.append(world.spawn(bar, Lifetime(_SECONDS, fade_in=0.1, fade_out=0.3)))
    for part in parts:
        world.attach(part, Trajectory(0, 2.8 * cell / _SECONDS))


def _emblem(grid: Grid, name: str) -> TextureSpec:
    return texture_specs.icon(name, _EMBLEM_CELLS * grid.cell)


def _emblem_scale(charges: int) -> float:
    return 0.55 + 0.45 * charges / MAX_CHARGES


def _wasted_label(world: World, grid: Grid) -> tuple[TextureSpec, TextureSpec]:
    """Return a small plate, and the word that goes on it."""
    plate = texture_specs.plate(PlateStyle.PLAQUE, grid.cell // 3, round(2.4 * grid.cell), grid.cell)
    return plate, pop_ups.gold_text(grid, world.tr("gauge.wasted"), 0.6, max_width=2)
