"""Plaques are framed messages that outlast a move. They appear beside the well, clear of the next piece."""

from enum import Enum, auto
from typing import NamedTuple

from gem_columns.graphics import texture_specs
from gem_columns.graphics.canvas import PlateStyle
from gem_columns.graphics.sprite_spec import centred
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.rules.board import COLUMNS
from gem_columns.world.components import CountUp, Lifetime, PlaqueSlot, Well
from gem_columns.world.effects import pop_ups
from gem_columns.world.entities import World
from gem_columns.world.grid import MIDDLE, Grid

_LINE = 1.5  # cells
_SECONDS = 2.4
_COUNTING_SECONDS = 0.6


class PlaqueAnchor(Enum):
    """The places beside a well where a plaque can appear."""

    TOP = auto()
    UPPER = auto()
    CHAIN = auto()


class _PlaqueLayout(NamedTuple):
    """The width and positions of plaques, in cells."""

    width: float
    reach: float  # outwards from the middle of the well
    rows: dict[PlaqueAnchor, float]


_BEYOND_THE_PANELS = _PlaqueLayout(
    5.6, 12.2, {PlaqueAnchor.TOP: 12.4, PlaqueAnchor.UPPER: 10.7, PlaqueAnchor.CHAIN: 8.4}
)
# With no space out there, they cover the panels that matter least: never the score, a goal or a warning.
_OVER_THE_LEGEND = _PlaqueLayout(
    4.7, -6.46, {PlaqueAnchor.TOP: 3.6, PlaqueAnchor.UPPER: 3.6, PlaqueAnchor.CHAIN: 1.5}
)
_OVER_THE_LEVEL = _PlaqueLayout(
    3.9, 5.78, {PlaqueAnchor.TOP: 9.95, PlaqueAnchor.UPPER: 9.95, PlaqueAnchor.CHAIN: 7.9}
)
_CELLS_NEEDED_BEYOND = 14.5


def plaque_textures(world: World, grid: Grid, attacks: bool) -> list[TextureSpec]:
    """Return the textures of the usual plaques, so that they can be prepared."""
    tr, width = world.tr, _width(world, grid)
    titles = [tr("play.record"), tr("play.level_n", n=2)]
    titles += [tr("play.chain", n=length) for length in range(2, 10)]
    if attacks:
        titles += [tr(key, n=rows) for rows in range(1, 6) for key in ("play.sent", "play.cancelled")]
    return [_plate(grid, width, 1), _plate(grid, width, 2), *(_title(grid, width, text) for text in titles)]


def outwards(world: World, grid: Grid) -> int:
    """Return -1 or 1 for the side of a well that is away from the other well, or from the preview."""
    return 1 if grid.left > world.size[0] / 2 else -1


def show_plaque(world: World, grid: Grid, anchor: PlaqueAnchor, text: str, total: int = 0) -> None:
    """Show a plaque, replacing any in the same place. A `total` is counted up beneath the text."""
    if not all(well.plaques for _, well in world.each(Well)):
        return
    layout = _layout(world, grid)
    place = PlaqueSlot(grid, layout.rows[anchor])
    for entity, slot in world.each(PlaqueSlot):
        if slot == place:
            world.destroy(entity)
    x, y = grid.point(MIDDLE + outwards(world, grid) * layout.reach, place.row)
    width = _width(world, grid)
    margin = (width / 2 + 0.1) * grid.cell
    x, shift = min(max(x, margin), world.size[0] - margin), 0.55 * grid.cell * bool(total)
    plate = centred(_plate(grid, width, 2 if total else 1), x, y)._replace(depth=1)
    title = centred(_title(grid, width, text), x, y - shift)._replace(load_async=True)
    parts = [pop_ups.spawn_pop_up(world, spec, _SECONDS) for spec in (plate, title)]
    if total:
        parts.append(
            world.spawn(
                CountUp(grid, (x, y + shift), total, _COUNTING_SECONDS, pop_ups.POINTS),
                Lifetime(_SECONDS - 0.15),
            )
        )
    for entity in parts:
        world.attach(entity, place)


def _layout(world: World, grid: Grid) -> _PlaqueLayout:
    if len(world.each(Well)) > 1:
        return _OVER_THE_LEVEL
    return _BEYOND_THE_PANELS if world.size[0] / 2 > _CELLS_NEEDED_BEYOND * grid.cell else _OVER_THE_LEGEND


def _width(world: World, grid: Grid) -> float:
    """Return a plaque's width in cells, which is less if the window leaves less beside the frame."""
    beside = min(grid.left, world.size[0] - grid.left - COLUMNS * grid.cell) / grid.cell
    return max(2, min(_layout(world, grid).width, beside - 0.5))


def _plate(grid: Grid, width: float, lines: int) -> TextureSpec:
    height = _LINE + 1.1 * (lines - 1)
    return texture_specs.plate(
        PlateStyle.PLAQUE, grid.cell // 3, round(width * grid.cell), round(height * grid.cell)
    )


def _title(grid: Grid, width: float, text: str) -> TextureSpec:
    return pop_ups.gold_text(grid, text, 1, max_width=width - 0.5)
