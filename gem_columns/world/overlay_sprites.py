"""Makes the sprites of a well's overlay: step numbers, a trigger, a guide, and a hint with its reason.

Each has a shape of its own, so none needs colour. The ghost always keeps its cells: gems that are wanted
where the ghost has others move aside, onto a gold-rimmed tag.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gem_columns.graphics import text_rendering, texture_specs
from gem_columns.graphics.sprite_spec import Layer, SpriteSpec, centred
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.graphics.theme import GOLD, IVORY, MUTED, WHITE, FontFace, TextFinish, faded
from gem_columns.rules.board import COLUMNS, Cell
from gem_columns.world.grid import GEM, GUIDE, MIDDLE, RING, Grid, Point

# Lengths, in cells.
_BADGE, _BADGE_OFFSET = 0.56, 0.22
_SMALL_GEM = 0.72
_TAG, _TAG_GEM, _TAG_PITCH, _TAG_GAP, _TAG_ARROW = 0.8, 0.6, 0.66, 0.14, 0.4
_COIN, _COIN_GEM, _COIN_OFFSET = 0.66, 0.48, (0.42, 0.3)
_CAPTION_HEIGHT, _CAPTION_TEXT = 0.66, 0.43


class Ghost(NamedTuple):
    """The gems of the ghost by their cells, and where there is room for a tag."""

    gems: Mapping[Cell, str]
    tag_side: int  # -1 or 1, or 0 for above

    def differs_from(self, wanted: Mapping[Cell, str]) -> bool:
        return any(wanted.get(cell, gem) != gem for cell, gem in self.gems.items())

    def is_out_of_order(self, wanted: Mapping[Cell, str]) -> bool:
        """Whether the ghost has the gems that are wanted in its cells, but not where they are wanted."""
        needed = Counter(wanted[cell] for cell in self.gems if cell in wanted)
        return self.differs_from(wanted) and needed <= Counter(self.gems.values())


def step_badge(grid: Grid, cell: Cell, step: int) -> SpriteSpec:
    """Return the coin with a step's number. It sits on a gem's corner, which leaves the cut to be seen."""
    coin = texture_specs.number_token(step, round(grid.cell * _BADGE))
    return _in_front(coin, grid.point(cell[0] + _BADGE_OFFSET, cell[1] - _BADGE_OFFSET), RING)


def trigger_sprites(
    grid: Grid, cell: Cell, gem: str, ghost: Ghost, *, with_gem: bool
) -> Iterator[SpriteSpec]:
    """Yield the brackets round a cell that would set off a chain, and the gem that it needs."""
    yield _in_front(texture_specs.brackets(grid.cell), grid.point(*cell), GUIDE)
    if not with_gem:
        return
    if ghost.differs_from({cell: gem}):
        corner = grid.point(cell[0] + _COIN_OFFSET[0], cell[1] + _COIN_OFFSET[1])
        size = round(grid.cell * _COIN)
        yield _in_front(texture_specs.token(size, size), corner, GEM)
        yield _in_front(_inset_gem(grid, gem, _COIN, _COIN_GEM), corner, RING)
        return
    yield grid.halo(*cell, faded(texture_specs.tint_of(gem), 0.55))._replace(depth=GUIDE)
    yield _lit_ghost(grid, cell, gem) if cell in ghost.gems else _small_gem(grid, cell, gem)


def guide_sprites(grid: Grid, gems: Mapping[Cell, str], ghost: Ghost) -> Iterator[SpriteSpec]:
    """Yield a socket for each cell that is still to be filled, and faintly the gem that belongs in it."""
    tint = faded(WHITE, 0.62 if grid.high_contrast else 0.5)
    for cell, gem in gems.items():
        yield grid.put(texture_specs.socket(grid.cell), *cell, GUIDE)
        if cell not in ghost.gems:
            yield _small_gem(grid, cell, gem)._replace(tint=tint)
        elif not ghost.differs_from(gems):
            yield _lit_ghost(grid, cell, gem)
    if ghost.is_out_of_order(gems):  # and not merely over another piece's place
        yield from _tag(grid, gems, ghost)


def hint_sprites(grid: Grid, gems: Mapping[Cell, str], ghost: Ghost) -> Iterator[SpriteSpec]:
    """Yield a hint's gems in a gold outline, or on a tag while the ghost is there in another order.

    Gold is never round the wrong order, or that would look ready to drop.
    """
    if ghost.differs_from(gems):
        yield from _tag(grid, gems, ghost)
        return
    outline = texture_specs.solid_outline(grid.cell, 3 * grid.cell)
    yield grid.put(outline, *min(gems), GEM, GOLD)._replace(layer=Layer.FRONT)
    for cell, gem in gems.items():
        yield grid.put(grid.gem_texture(gem), *cell, GUIDE, faded(WHITE, 0.72))._replace(layer=Layer.FRONT)


def caption_sprites(grid: Grid, text: str, least_size: int = 0) -> Iterator[SpriteSpec]:
    """Yield a few words on a plate at the foot of the well, where they hide no gem.

    They shrink to fit, but take a second line rather than go below `least_size` pixels.
    """
    height = round(grid.cell * _CAPTION_HEIGHT)
    widest, lines = (COLUMNS + 0.9) * grid.cell - height, [text]
    size = int(min(grid.cell * _CAPTION_TEXT, widest / text_rendering.width(text, FontFace.BOLD, 1)))
    if size < least_size:
        size, height = least_size, max(height, round(1.5 * least_size))
        if text_rendering.width(text, FontFace.BOLD, size) > widest:
            lines, height = _halves(text), round(2.5 * size)
    words = [texture_specs.text(line, FontFace.BOLD, size, TextFinish.PLAIN) for line in lines]
    x, y = grid.point(MIDDLE, 0.5)[0], grid.bottom + height / 2
    plate = texture_specs.token(max(each.width for each in words) + height * 2 // 3, height)
    yield _in_front(plate, (x, y), GEM)
    for number, line in enumerate(words):
        yield _in_front(line, (x, y + size * (number - (len(words) - 1) / 2)), RING)._replace(tint=IVORY)


def _halves(text: str) -> list[str]:
    """Split text at the space that is nearest to its middle."""
    spaces = [index for index, letter in enumerate(text) if letter == " "]
    at = min(spaces, key=lambda index: abs(2 * index - len(text)), default=0)
    return [text[:at], text[at + 1 :]] if at else [text]


def _in_front(texture: TextureSpec, middle: Point, depth: int) -> SpriteSpec:
    return centred(texture, *middle)._replace(layer=Layer.FRONT, depth=depth)


def _small_gem(grid: Grid, cell: Cell, gem: str) -> SpriteSpec:
    return centred(_inset_gem(grid, gem, 1, _SMALL_GEM), *grid.point(*cell))._replace(depth=GEM)


def _lit_ghost(grid: Grid, cell: Cell, gem: str) -> SpriteSpec:
    """Return what brightens a gem of the ghost, to say that it is the one that is wanted."""
    return grid.gem(gem, *cell, faded(WHITE, 0.6))


def _inset_gem(grid: Grid, gem: str, outer: float, inner: float) -> TextureSpec:
    """Describe a gem of about `inner` cells, with an equal margin of whole pixels all round in `outer`."""
    size = round(grid.cell * outer) - 2 * round(grid.cell * (outer - inner) / 2)
    return texture_specs.gem(gem, size, grid.high_contrast)


def _tag(grid: Grid, wanted: Mapping[Cell, str], ghost: Ghost) -> Iterator[SpriteSpec]:
    """Yield a plate with the gems that are wanted in the ghost's cells, and a dot where any will do.

    It is level with them if it is beside the ghost, and closed up if it is above.
    """
    _, (column, row), _ = cells = sorted(ghost.gems)
    pitch = 1 if ghost.tag_side else _TAG_PITCH
    x = column + ghost.tag_side * (0.5 + _TAG_GAP + _TAG / 2)
    y = row if ghost.tag_side else row + 1.5 + _TAG_GAP + _TAG / 2 + pitch
    width, step = round(grid.cell * _TAG), round(grid.cell * pitch)
    plate = _in_front(texture_specs.token(width, width + 2 * step), grid.point(x, y), GEM)
    yield plate
    # It points at the ghost, or it might seem to stand where the piece should go.
    tip = grid.point(
        column + (0.5 + _TAG_GAP / 2) * ghost.tag_side, row if ghost.tag_side else row + 1.5 + _TAG_GAP / 2
    )
    arrow = texture_specs.icon(("down", "left", "right")[ghost.tag_side], round(grid.cell * _TAG_ARROW))
    yield _in_front(arrow, tip, GEM)._replace(tint=GOLD)
    for up, cell in enumerate(cells, -1):
        middle = plate.centre[0], plate.centre[1] - up * step
        if cell in wanted:
            yield _in_front(_inset_gem(grid, wanted[cell], _TAG, _TAG_GEM), middle, RING)
        else:
            yield _in_front(texture_specs.icon("dot", width // 2), middle, RING)._replace(tint=MUTED)
