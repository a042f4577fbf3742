"""Makes the sprites of a well's overlay: step numbers, a trigger, a guide, and a hint with its reason.

Each has a shape of its own, so none needs colour. The ghost always keeps its cells: a gem that is wanted
where the ghost has another moves aside, onto a gold-rimmed tag.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gem_columns.graphics import text_rendering, texture_specs
from gem_columns.graphics.sprite_spec import Layer, SpriteSpec, centred
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.graphics.theme import GOLD, IVORY, WHITE, Colour, FontFace, TextFinish, faded
from gem_columns.rules.board import COLUMNS, Cell
from gem_columns.world.grid import GUIDE, MIDDLE, RING, Grid

# Sizes, in cells.
_BADGE, _SMALL_GEM, _TAG, _TAG_GEM = 0.56, 0.72, 0.68, 0.5
_BADGE_OFFSET, _TAG_OFFSET = 0.24, 0.66
_CAPTION_HEIGHT, _CAPTION_TEXT = 0.74, 0.43
_TRIGGER_BEATS = 0.8  # a second


class Ghost(NamedTuple):
    """The gems of the ghost by their cells, and the side of it (-1 or 1) on which tags stand."""

    gems: Mapping[Cell, str]
    tag_side: int


def step_badge_texture(grid: Grid, step: int) -> TextureSpec:
    return texture_specs.number_token(step, round(grid.cell * _BADGE))


def step_badge(grid: Grid, cell: Cell, step: int) -> SpriteSpec:
    """Return the coin with a step's number. It sits on a gem's corner, which leaves the cut to be seen."""
    x, y = grid.point(cell[0] + _BADGE_OFFSET, cell[1] - _BADGE_OFFSET)
    return centred(step_badge_texture(grid, step), x, y)._replace(layer=Layer.FRONT, depth=RING)


def trigger_sprites(grid: Grid, cell: Cell, gem: str, ghost: Ghost) -> Iterator[SpriteSpec]:
    """Yield the brackets round a cell that would set off a chain, and the gem that it needs."""
    yield grid.halo(*cell, faded(texture_specs.tint_of(gem), 0.55), _TRIGGER_BEATS)._replace(depth=GUIDE)
    yield grid.put(texture_specs.brackets(grid.cell), *cell, RING)._replace(layer=Layer.FRONT)
    yield from _wanted_gem(grid, cell, gem, ghost, WHITE)


def guide_sprites(grid: Grid, cell: Cell, gem: str, ghost: Ghost) -> Iterator[SpriteSpec]:
    """Yield the socket of a cell that is still to be filled, and faintly the gem that belongs in it."""
    yield grid.put(texture_specs.socket(grid.cell), *cell, GUIDE)
    yield from _wanted_gem(grid, cell, gem, ghost, faded(WHITE, 0.62 if grid.high_contrast else 0.5))


def hint_sprites(grid: Grid, gems: Mapping[Cell, str], ghost: Ghost) -> Iterator[SpriteSpec]:
    """Yield a hint's gold outline, with its gems inside, or on a tag while the ghost has another order."""
    outline = texture_specs.solid_outline(grid.cell, 3 * grid.cell)
    yield grid.put(outline, *min(gems), GUIDE + 1, GOLD)._replace(layer=Layer.FRONT)
    if any(ghost.gems.get(cell, gem) != gem for cell, gem in gems.items()):
        yield from _tag(grid, gems, ghost.tag_side)
        return
    for cell, gem in gems.items():
        spec = grid.put(grid.gem_texture(gem), *cell, GUIDE, faded(WHITE, 0.72))
        yield spec._replace(layer=Layer.FRONT)


def caption_sprites(grid: Grid, text: str) -> Iterator[SpriteSpec]:
    """Yield a few words on a plate at the foot of the well, where they hide no gem."""
    height = round(grid.cell * _CAPTION_HEIGHT)
    widest = (COLUMNS + 0.9) * grid.cell - height
    size = int(min(grid.cell * _CAPTION_TEXT, widest / text_rendering.width(text, FontFace.BOLD, 1)))
    words = texture_specs.text(text, FontFace.BOLD, size, TextFinish.PLAIN)
    x, y = grid.point(MIDDLE, 0.5 - _CAPTION_HEIGHT / 2)
    plate = centred(texture_specs.token(words.width + height * 2 // 3, height), x, y)
    yield plate._replace(layer=Layer.FRONT, depth=RING + 2)
    yield centred(words, x, y)._replace(tint=IVORY, layer=Layer.FRONT, depth=RING + 3)


def _wanted_gem(grid: Grid, cell: Cell, gem: str, ghost: Ghost, tint: Colour) -> Iterator[SpriteSpec]:
    if cell not in ghost.gems:
        small = texture_specs.gem(gem, round(grid.cell * _SMALL_GEM), grid.high_contrast)
        yield centred(small, *grid.point(*cell))._replace(tint=tint, depth=GUIDE + 1)
    elif ghost.gems[cell] == gem:  # the ghost's gem lights up, to say that it is the right one
        yield grid.put(grid.gem_texture(gem), *cell, GUIDE + 1, faded(WHITE, 0.6))
    else:
        yield from _tag(grid, {cell: gem}, ghost.tag_side)


def _tag(grid: Grid, gems: Mapping[Cell, str], side: int) -> Iterator[SpriteSpec]:
    """Yield a plate beside some cells of one column, with a small gem level with each."""
    column, rows = min(gems)[0] + side * _TAG_OFFSET, [row for _, row in gems]
    width = round(grid.cell * _TAG)
    plate = texture_specs.token(width, width + (len(rows) - 1) * grid.cell)
    yield centred(plate, *grid.point(column, sum(rows) / len(rows)))._replace(
        layer=Layer.FRONT, depth=RING + 2
    )
    for (_, row), gem in gems.items():
        # Both sizes are even or both odd, so that the gem is in the very middle.
        size = width - 2 * round(grid.cell * (_TAG - _TAG_GEM) / 2)
        small = centred(texture_specs.gem(gem, size, grid.high_contrast), *grid.point(column, row))
        yield small._replace(layer=Layer.FRONT, depth=RING + 3)
