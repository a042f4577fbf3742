"""Emitting shards, flashes, stars and flying gems. They come by the hundred, so they share one entity."""

from enum import IntEnum
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from gem_columns.graphics import pictures
from gem_columns.graphics.marks import Layer
from gem_columns.graphics.pictures import Picture
from gem_columns.graphics.theme import WHITE, Colour
from gem_columns.rules.board import GEMS
from gem_columns.world.components import Sparks
from gem_columns.world.entities import World
from gem_columns.world.grid import Grid


class Shape(IntEnum):
    """These are light. After them come the kinds of gem, which are solid."""

    SHARD = 0
    GLOW = 1
    STAR = 2
    BEAM = 3  # a quarter as wide as it is long


# By shape. When they run out, the oldest is reused.
_STOPS = list(accumulate((192, 40, 240, 100, *[26] * len(GEMS)), initial=0))
_ROWS = [range(*pair) for pair in pairwise(_STOPS)]
_COUNT = _STOPS[-1]
LAYERS = {Layer.LIGHT: slice(_STOPS[len(Shape)]), Layer.FLOAT: slice(_STOPS[len(Shape)], _COUNT)}


def gem_shape(kind: str) -> int:
    return len(Shape) + GEMS.index(kind)


class Spark(NamedTuple):
    x: float
    y: float
    life: float
    size: float
    end_size: float
    across: float = 0  # speeds, in pixels a second
    down: float = 0
    gravity: float = 0
    angle: float = 0
    spin: float = 0
    fade_in: float = 1e-3  # shares of its life
    fade_out: float = 0.6
    age: float = 0  # negative for a delay


def no_sparks(grid: Grid) -> Sparks:
    return Sparks(
        grid,
        courses=np.ones((_COUNT, len(Spark._fields)), np.float32),  # as old as their lives are long
        places=np.zeros((_COUNT, 3), np.float32),
        sizes=np.zeros(_COUNT, np.float32),
        colours=np.zeros((_COUNT, 4), np.uint8),
        emitted=[0] * len(_ROWS),
    )


def spark_pictures(grid: Grid) -> list[Picture]:
    """The picture of each row."""
    cell = grid.cell
    shards = [pictures.shard(cell * 2 // 3, variant) for variant in range(pictures.SHARD_VARIANTS)]
    gems = ([grid.picture(kind)] for kind in GEMS)
    looks = (
        shards,
        [pictures.glow(2 * cell)],
        [pictures.sparkle(cell | 1)],
        [grid.beam],
        *gems,
    )
    return [look[row % len(look)] for look, rows in zip(looks, _ROWS, strict=True) for row in rows]


def emit(world: World, shape: int, spark: Spark, tint: Colour = WHITE) -> None:
    for _, sparks in () if world.reduced_motion else world.each(Sparks):
        row = _ROWS[shape][sparks.emitted[shape] % len(_ROWS[shape])]
        sparks.emitted[shape] += 1
        sparks.courses[row], sparks.colours[row] = spark, tint
        sparks.alive = True
