"""Plaques are framed messages that outlast a move. They cover neither the pile nor a panel.

They stand beyond the panels if the window has room there, and otherwise over the well's rim, on either side
of where a piece enters.
"""

from enum import Enum, auto
from typing import NamedTuple

from gem_columns.graphics import text_rendering, texture_specs
from gem_columns.graphics.canvas import PlateStyle
from gem_columns.graphics.sprite_spec import centred
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.graphics.theme import FontFace
from gem_columns.rules.board import COLUMNS, ENTRY_COLUMN, ROWS
from gem_columns.world.components import CountUp, Lifetime, PlaqueSlot, Surroundings, Well
from gem_columns.world.effects import pop_ups
from gem_columns.world.entities import World
from gem_columns.world.grid import Grid, Point

_SECONDS = 2.4
_COUNTING_SECONDS = 0.6


class PlaqueAnchor(Enum):
    """The places beside a well where a plaque can appear."""

    TOP = auto()
    UPPER = auto()
    CHAIN = auto()


class _Place(NamedTuple):
    """Where a plaque stands, with its width and the height of a line in cells."""

    middle: Point
    width: float
    line: float
    wraps: bool = False  # whether its title takes two lines


_ROWS_BEYOND = {PlaqueAnchor.TOP: 12.4, PlaqueAnchor.UPPER: 10.7, PlaqueAnchor.CHAIN: 8.4}
_NARROWEST_BEYOND, _WIDEST = 4.0, 5.6
_FRAME, _GAP = 0.6, 0.1  # cells


def plaque_textures(world: World, grid: Grid, attacks: bool) -> list[TextureSpec]:
    """Return the textures of the usual plaques, so that they can be prepared."""
    tr = world.tr
    titles = [tr("play.record"), tr("play.level_n", n=2)]
    if attacks:
        titles += [tr(key, n=rows) for rows in range(1, 6) for key in ("play.sent", "play.cancelled")]
    place, for_chain = _place(world, grid, PlaqueAnchor.TOP), _place(world, grid, PlaqueAnchor.CHAIN)
    return [
        _plate(grid, place, 1 + place.wraps),
        _plate(grid, for_chain, 2),
        *(_title(grid, for_chain, tr("play.chain", n=length))[0] for length in range(2, 10)),
        *(line for text in titles for line in _title(grid, place, text)),
    ]


def surroundings(world: World, grid: Grid) -> Surroundings:
    """Return what stands round the well that has this grid."""
    wells = (well for entity, well in world.each(Well) if world.get(entity, Grid) == grid)
    return next((well.surroundings for well in wells), Surroundings())


def outwards(world: World, grid: Grid) -> int:
    """Return -1 or 1 for the side of a well that is away from the other well, or from the preview."""
    return 1 if grid.left > world.size[0] / 2 else -1


def show_plaque(world: World, grid: Grid, anchor: PlaqueAnchor, text: str, total: int = 0) -> None:
    """Show a plaque, replacing any in the same place. A `total` is counted up beneath the text."""
    if not all(well.plaques for _, well in world.each(Well)):
        return
    place = _place(world, grid, anchor)
    slot, (x, y), title = PlaqueSlot(place.middle), place.middle, _title(grid, place, text)
    for entity, other in world.each(PlaqueSlot):
        if other == slot:
            world.destroy(entity)
    lines, step = len(title) + bool(total), 1.1 * place.line * grid.cell
    first = y - step * (lines - 1) / 2
    specs = [centred(_plate(grid, place, max(lines, 1 + place.wraps)), x, y)._replace(depth=1)]
    specs += [centred(line, x, first + n * step)._replace(load_async=True) for n, line in enumerate(title)]
    parts = [pop_ups.spawn_pop_up(world, spec, _SECONDS) for spec in specs]
    if total:
        fitting = (place.width - 0.4) / text_rendering.width(f"+{total:,}", FontFace.DISPLAY, 1)
        count = CountUp(grid, (x, first + step), total, _COUNTING_SECONDS, min(pop_ups.POINTS, fitting))
        parts.append(world.spawn(count, Lifetime(_SECONDS - 0.15)))
    for entity in parts:
        world.attach(entity, slot)


def _place(world: World, grid: Grid, anchor: PlaqueAnchor) -> _Place:
    margin = surroundings(world, grid).margin
    if (width := min(_WIDEST, margin / grid.cell - 3 * _GAP)) >= _NARROWEST_BEYOND:
        x = margin - (2 * _GAP + width / 2) * grid.cell
        return _Place((x, grid.point(0, _ROWS_BEYOND[anchor])[1]), width, 1)
    is_chain = anchor is PlaqueAnchor.CHAIN
    left, right = (
        (ENTRY_COLUMN + 0.5 + _GAP, COLUMNS + 0.5 + _FRAME)
        if is_chain
        else (0.5 - _FRAME, ENTRY_COLUMN - 0.5 - _GAP)
    )
    return _Place(grid.point((left + right) / 2, ROWS + 1.55), right - left, 0.73, wraps=not is_chain)


def _plate(grid: Grid, place: _Place, lines: int) -> TextureSpec:
    height = place.line * (0.4 + 1.1 * lines)
    return texture_specs.plate(
        PlateStyle.PLAQUE, grid.cell // 3, round(place.width * grid.cell), round(height * grid.cell)
    )


def _title(grid: Grid, place: _Place, text: str) -> list[TextureSpec]:
    lines = text.rsplit(" ", 1) if place.wraps else [text]
    return [pop_ups.gold_text(grid, line, place.line, max_width=place.width - 0.4) for line in lines]
