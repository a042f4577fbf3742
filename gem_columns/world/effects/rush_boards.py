"""The effects between two boards of Chain Rush: the verdict on one, and the goal of the next."""

from collections.abc import Iterable

from gem_columns.graphics import texture_specs, theme
from gem_columns.graphics.sprite_spec import Layer, centred
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.graphics.theme import GOLD, FontFace, TextFinish
from gem_columns.i18n import Translator
from gem_columns.rules import board as boards
from gem_columns.rules import events as ev
from gem_columns.world.components import Lifetime, Spin, Trajectory
from gem_columns.world.effects import fireworks, pop_ups
from gem_columns.world.effects.screen_shake import shake
from gem_columns.world.entities import World
from gem_columns.world.grid import MIDDLE, Grid

LEFTOVERS_STAY_SECONDS = 0.4  # after the verdict, so that a miss can be seen for what it was
_LEAVING_SECONDS, _WORDS_SECONDS, _GOAL_SECONDS = 0.45, 0.7, 0.9
_ROW = 11  # above any pile


def verdict_textures(grid: Grid, tr: Translator, lengths: Iterable[int]) -> list[TextureSpec]:
    """Return the textures of the words that come between boards, so that they can be prepared."""
    goals = [tr("rush.answer"), *(tr("rush.make", n=length) for length in lengths)]
    success = pop_ups.gold_text(grid, tr("rush.success"), pop_ups.LARGE)
    return [success, _miss_texture(grid, tr), *(pop_ups.gold_text(grid, text, 1) for text in goals)]


def _miss_texture(grid: Grid, tr: Translator) -> TextureSpec:
    size = round(grid.cell * pop_ups.LARGE)
    return texture_specs.text(tr("rush.miss"), FontFace.DISPLAY, size, TextFinish.OUTLINED)


def judge(world: World, grid: Grid, event: ev.BoardJudged) -> None:
    """Say how a board went. What is left of it floats up after a success, and tumbles after a miss."""
    if event.solved:
        pop_ups.announce(world, grid, world.tr("rush.success"), _ROW, pop_ups.LARGE, _WORDS_SECONDS, 0.15)
        fireworks.ring(world, grid, grid.point(MIDDLE, _ROW), GOLD, reach=4, delay=0.15)
        fireworks.wipe(world, grid, GOLD, seconds=0.7)
    elif event.counts:
        word = centred(_miss_texture(grid, world.tr), *grid.point(MIDDLE, _ROW))
        pop_ups.spawn_pop_up(world, word._replace(tint=theme.ROSE), _WORDS_SECONDS, 0.15)
        shake(world, grid.cell / 10)
    rng, cell = world.rng, grid.cell
    for (column, row), kind in boards.cells(event.board):
        gem = world.spawn(
            grid.gem(kind, column, row)._replace(layer=Layer.TRANSFORMED),
            Lifetime(_LEAVING_SECONDS, fade_out=0.8, age=-LEFTOVERS_STAY_SECONDS),
        )
        if world.reduced_motion:
            continue
        if event.solved:
            world.attach(gem, Trajectory(0, -2 * cell, gravity=-rng.uniform(14, 26) * cell))
        else:
            world.attach(gem, Trajectory(rng.uniform(-1, 1) * cell, 0, gravity=16 * cell))
            world.attach(gem, Spin(rng.uniform(-160, 160)))


def announce_goal(world: World, grid: Grid, event: ev.BoardDealt) -> None:
    """Pop up the length to make over a new board, or say that the answer to the last one follows."""
    text = world.tr("rush.make", n=event.chain) if event.counts else world.tr("rush.answer")
    pop_ups.announce(world, grid, text, _ROW, seconds=_GOAL_SECONDS)
