"""The system that shows a well's aids: the ghost, rings round what would be removed, and warnings."""

from collections.abc import Iterator

from gem_columns.graphics import texture_specs, theme
from gem_columns.graphics.sprite_spec import Layer, SpriteSpec, centred
from gem_columns.graphics.theme import WHITE, faded
from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS, ENTRY_COLUMN, MAGIC, ROWS, Cell, Piece
from gem_columns.rules.game import Game, GamePhase
from gem_columns.rules.resolver import resolve
from gem_columns.world.components import Gem, GemRole, Guides, Well
from gem_columns.world.effects import attacks
from gem_columns.world.entities import World
from gem_columns.world.grid import GUIDE, PIECE, RING, Grid
from gem_columns.world.spawning import show_sprites

_RING_BLINKS = 2.0  # a second; flashing must stay under three
_ALARM, _ALARM_BEATS = (255, 40, 64, 255), 1.2
_EMBER = (255, 176, 72, 255)


def sync_guides(world: World, _dt: float) -> None:
    """Rebuild each well's aids, if the state that they show has changed."""
    for entity, well in world.each(Well):
        game, grid, guides = well.game, world.get(entity, Grid), world.get(entity, Guides)
        placing = game.falling and game.falling[:2]
        floors = game.mode.floor, game.mode.rows_due(game.elapsed), len(game.mode.flying)
        state = (placing, game.board, floors, game.phase, well.ghost, well.chain_preview, well.covered)
        if state == guides.cache_key:
            continue
        guides.cache_key = state
        if well.covered:
            world.reconcile(guides.gems, ())
            world.reconcile(guides.sprites, ())
            continue

        ghost = ghost_gems(well)
        outline = [_outline(grid, min(ghost))] if ghost else []
        show_sprites(world, guides.sprites, [*_warnings(grid, game), *outline, *_removal_rings(grid, well)])
        gems = [Gem(kind, *cell, GemRole.GHOST) for cell, kind in ghost.items()]
        tint = faded(WHITE, 0.58 if grid.high_contrast else 0.52)
        for spawned, gem in world.reconcile(guides.gems, gems):
            spec = grid.put(grid.gem_texture(gem.kind), gem.column, gem.row, GUIDE, tint)
            world.attach(spawned, spec._replace(layer=Layer.FRONT))


def landing_row(game: Game, column: int) -> int:
    """Return the row of the well in which a piece's lowest gem would land."""
    return game.mode.floor + boards.height(game.board, column) + 1


def landing_gems(game: Game, piece: Piece, column: int) -> dict[Cell, str]:
    """Return a piece's gems by the cells of the well in which they would land."""
    return {(column, row): gem for row, gem in enumerate(reversed(piece), landing_row(game, column))}


def ghost_gems(well: Well) -> dict[Cell, str]:
    """Return the gems of a well's ghost by their cells, or nothing if it shows none."""
    falling = well.game.falling
    return landing_gems(well.game, falling.piece, falling.column) if falling and well.ghost else {}


def _outline(grid: Grid, cell: Cell) -> SpriteSpec:
    outline = texture_specs.dotted_outline(grid.cell, 3 * grid.cell)
    return grid.put(outline, *cell, GUIDE, faded(WHITE, 0.75))._replace(layer=Layer.FRONT)


def _removal_rings(grid: Grid, well: Well) -> Iterator[SpriteSpec]:
    """Yield rings round the gems that this placement would remove."""
    game = well.game
    if game.falling is None or not (game.falling.piece == MAGIC or well.chain_preview):
        return
    piece, column, _ = game.falling
    move = resolve(game.board, piece, column)
    cells: tuple[Cell, ...] = move.steps[0].cells if move.steps else ()
    if move.fizzled and not well.chain_preview:
        cells = ()
    elif move.burst and not move.steps:
        cells = ((column, boards.height(game.board, column)),)
    for across, up in cells:
        yield grid.halo(across, up + game.mode.floor, faded(theme.ICE, 0.6))
        yield grid.ring(across, up + game.mode.floor, pulse=_RING_BLINKS if piece == MAGIC else 0)
    if well.chain_preview and move.chain:
        label = texture_specs.text(
            f"×{move.chain}", theme.FontFace.DISPLAY, grid.cell * 3 // 4, theme.TextFinish.OUTLINED
        )
        above = min(landing_row(game, column) + 3, ROWS + 2)
        yield centred(label, *grid.point(column, above))._replace(depth=PIECE + 1)


def _warnings(grid: Grid, game: Game) -> Iterator[SpriteSpec]:
    """Yield the signs of a high pile, a losing drop, incoming rows and a bomb that is ready."""
    floor, cell = game.mode.floor, grid.cell
    if game.in_danger:
        x, y = grid.point(ENTRY_COLUMN, ROWS + 0.5)
        lane = SpriteSpec(texture_specs.SOLID, round(x - cell / 2), round(y), cell, game.rows * cell)
        yield lane._replace(tint=faded(_ALARM, 0.3), pulse=_ALARM_BEATS)
        beam = centred(grid.beam, x, y)._replace(tint=_ALARM, pulse=_ALARM_BEATS)
        yield beam._replace(left=grid.left - cell, width=(COLUMNS + 2) * cell)
        yield centred(texture_specs.icon("cross", cell * 2 // 3), x, y + cell / 2)._replace(
            tint=_ALARM, depth=1
        )
    if game.falling and game.drop_would_lose():
        column, row = game.falling.column, landing_row(game, game.falling.column)
        place = grid.put(texture_specs.solid_outline(cell, 3 * cell), column, row, RING, _ALARM)
        yield place._replace(
            texture=texture_specs.SOLID, tint=faded(_ALARM, 0.5), depth=0, pulse=_RING_BLINKS
        )
        yield place
        # Beside the place, since the piece itself is in it or just above.
        for side in (-1, 1):
            cross = centred(
                texture_specs.icon("cross", cell * 2 // 3), *grid.point(column + 0.85 * side, ROWS + 1.2)
            )
            yield cross._replace(tint=_ALARM, layer=Layer.FRONT)
    if coming := game.mode.rows_due(game.elapsed) * (not game.over):
        # Where the rows that are on their way will stand.
        rows = min(coming, max(0, game.rows))
        band = SpriteSpec(
            texture_specs.SOLID, grid.left, grid.bottom - (floor + rows) * cell, COLUMNS * cell, rows * cell
        )
        yield band._replace(tint=faded(_ALARM, 0.42), pulse=_RING_BLINKS)
    yield from attacks.landing_places(grid, floor + coming, len(game.mode.flying) * (not game.over))
    if boards.under_bomb(game.board) is not None and game.phase not in (
        GamePhase.BURSTING,
        GamePhase.READING,
    ):
        yield from _bomb_marks(grid, *boards.bomb_cell(game.board))


def _bomb_marks(grid: Grid, column: int, row: int) -> Iterator[SpriteSpec]:
    """Yield a bright tile behind the dark bomb, a shaft behind the gems under it, and arrows at its row."""
    cell = grid.cell
    left, top = grid.left + (column - 1) * cell, grid.bottom - row * cell
    yield SpriteSpec(
        texture_specs.SOLID, left, top + cell // 2, cell, row * cell - cell // 2, faded(_EMBER, 0.26)
    )
    yield grid.put(texture_specs.bomb_tile(cell), column, row, GUIDE)
    yield grid.halo(column, row, _EMBER, pulse=1.5)
    for place, way in ((0.22, "right"), (COLUMNS + 0.78, "left")):
        at, size = grid.point(place, row), round(0.6 * cell)
        yield centred(texture_specs.token(size, size), *at)._replace(depth=GUIDE)
        yield centred(texture_specs.icon(way, round(0.36 * cell)), *at)._replace(tint=_EMBER, depth=RING)
