"""News that outlasts a move. It hangs out to the side of the well, so that the next piece is in the clear."""

from enum import Enum

from gem_columns.graphics import pictures
from gem_columns.graphics.canvas import PlateStyle
from gem_columns.graphics.marks import centred
from gem_columns.graphics.pictures import Picture
from gem_columns.rules.board import COLUMNS
from gem_columns.world.components import Hung, Lifetime, Tally
from gem_columns.world.effects import pop_ups
from gem_columns.world.entities import World
from gem_columns.world.grid import MIDDLE, Grid

_WIDTH, _LINE, _REACH = 5.6, 1.5, 12.2  # in cells; the last is from the middle of the well
_SECONDS = 2.4
_COUNTING_SECONDS = 0.6


class Hook(Enum):
    """Where a plaque hangs, as a row. All are above the warning of an attack."""

    TOP = 12.4
    UPPER = 10.7
    CHAIN = 8.4


def plaque_pictures(world: World, grid: Grid, attacks: bool) -> list[Picture]:
    words, width = world.words, _width(world, grid)
    titles = [words("play.record"), words("play.level_n", n=2)]
    titles += [words("play.chain", n=length) for length in range(2, 10)]
    if attacks:
        titles += [words(key, n=rows) for rows in range(1, 6) for key in ("play.sent", "play.cancelled")]
    return [_plate(grid, width, 1), _plate(grid, width, 2), *(_title(grid, width, text) for text in titles)]


def outwards(world: World, grid: Grid) -> int:
    """The side of a well that is away from the other well, or from the preview."""
    return 1 if grid.left > world.size[0] / 2 else -1


def hang(world: World, grid: Grid, hook: Hook, text: str, total: int = 0) -> None:
    """With a total, which is counted up beneath the text."""
    for entity, hung in world.each(Hung):
        if hung == Hung(grid, hook.value):
            world.destroy(entity)
    x, y = grid.point(MIDDLE + outwards(world, grid) * _REACH, hook.value)
    width = _width(world, grid)
    margin = (width / 2 + 0.1) * grid.cell
    x, shift = min(max(x, margin), world.size[0] - margin), 0.55 * grid.cell * bool(total)
    plate = centred(_plate(grid, width, 2 if total else 1), x, y)._replace(depth=1)
    title = centred(_title(grid, width, text), x, y - shift)
    parts = [pop_ups.pop(world, mark, _SECONDS) for mark in (plate, title)]
    if total:
        parts.append(
            world.spawn(
                Tally(grid, (x, y + shift), total, _COUNTING_SECONDS, pop_ups.POINTS),
                Lifetime(_SECONDS - 0.15),
            )
        )
    for entity in parts:
        world.attach(entity, Hung(grid, hook.value))


def _width(world: World, grid: Grid) -> float:
    """In cells. It is less if the window leaves less beside the frame."""
    beside = min(grid.left, world.size[0] - grid.left - COLUMNS * grid.cell) / grid.cell
    return max(2, min(_WIDTH, beside - 0.5))


def _plate(grid: Grid, width: float, lines: int) -> Picture:
    height = _LINE + 1.1 * (lines - 1)
    return pictures.plate(
        PlateStyle.PLAQUE, grid.cell // 3, round(width * grid.cell), round(height * grid.cell)
    )


def _title(grid: Grid, width: float, text: str) -> Picture:
    return pop_ups.banner(grid, text, 1, room=width - 0.7)
