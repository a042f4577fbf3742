"""The systems that show the falling piece.

It is an entity while it falls, with one more for each of its gems.
"""

from colorsys import hsv_to_rgb

from gem_columns.gems import MAGIC_GEM
from gem_columns.graphics import texture_specs
from gem_columns.graphics.sprite_spec import Layer, SpriteSpec
from gem_columns.graphics.theme import WHITE
from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC
from gem_columns.rules.game import LOCK_DELAY_MS, ActivePiece, Game, GamePhase
from gem_columns.world.components import FallingPiece, PieceGem, Well, update_transform
from gem_columns.world.entities import World
from gem_columns.world.grid import PIECE, Grid

_SLIDE_SECONDS = 0.03
_ROLL_SECONDS = 0.085
_LANDING_SECONDS = 0.12
_HUES_A_SECOND = 8


def sync_pieces(world: World, _dt: float) -> None:
    """Spawn and destroy entities to match the piece that is falling in each game."""
    pieces = {piece.well: (entity, piece) for entity, piece in world.each(FallingPiece)}
    for well_entity, well in world.each(Well):
        game, grid = well.game, world.get(well_entity, Grid)
        falling, turn = None if well.covered else _on_show(game), (game.start, game.entered_at)
        entity, piece = pieces.get(well_entity, (0, None))
        if piece and (falling is None or piece.turn != turn):
            world.reconcile(piece.gems, ())
            world.destroy(entity)
            piece = None
        if falling is None:
            continue
        if piece is None:
            column, row = falling.column, falling.row + game.mode.floor
            world.spawn(piece := FallingPiece(well_entity, turn, column, row, column, column))
        lights = (False, True) if game.landed or falling.piece == MAGIC else (False,)
        gems = [
            PieceGem(kind, slot, light) for light in lights for slot, kind in enumerate(falling.piece[::-1])
        ]
        for spawned, gem in world.reconcile(piece.gems, gems):
            world.attach(spawned, _spec(grid, gem))


def move_pieces(world: World, dt: float) -> None:
    """Animate each falling piece towards where the rules have it."""
    for _, piece in world.each(FallingPiece):
        game = world.get(piece.well, Well).game
        if falling := _on_show(game):
            _catch_up(piece, game, falling, dt * world.speed)
            _transform_gems(world, world.get(piece.well, Grid), piece, game)


def _on_show(game: Game) -> ActivePiece | None:
    """Return the falling piece, or a magic one that has landed and not yet vanished."""
    first_glow = game.phase is GamePhase.GLOWING and game.board == game.move.placed and not game.move.fizzled
    return game.falling or (
        game.locked if first_glow and game.locked and game.locked.piece == MAGIC else None
    )


def _spec(grid: Grid, gem: PieceGem, hue: float = 0, whiteness: float = 0) -> SpriteSpec:
    """Return a piece gem's spec. It lies in the well's first cell, and its transform moves it from there."""
    if gem.kind != MAGIC_GEM:
        spec = grid.put(grid.gem_texture(gem.kind), 1, 1, PIECE)
        return spec._replace(layer=Layer.FRONT_ADDITIVE if gem.light else Layer.FRONT)
    if not gem.light:
        return grid.put(
            grid.gem_texture(gem.kind, int(hue) % texture_specs.MAGIC_HUES), 1, 1, PIECE
        )._replace(layer=Layer.FRONT)
    red, green, blue = hsv_to_rgb(hue / texture_specs.MAGIC_HUES % 1, 0.65 * (1 - whiteness), WHITE[0])
    return grid.halo(1, 1, (int(red), int(green), int(blue), 255))


def _catch_up(piece: FallingPiece, game: Game, falling: ActivePiece, dt: float) -> None:
    floor = game.mode.floor
    lowest = boards.height(game.board, falling.column) + 1 + floor
    # The piece is drawn on its way to the next row, so it arrives just as the rules say it has.
    row = falling.row + floor - min(1, game.fall / game.row_ms)
    # Letting go of soft drop shrinks the fraction, and the piece must not jump back up.
    piece.row = max(lowest, min(piece.row, row))

    if falling.column != piece.slide_to:
        piece.slide_from, piece.slide_to, piece.slide_age = piece.column, falling.column, 0
    piece.slide_age += dt
    done = min(1, piece.slide_age / _SLIDE_SECONDS)
    piece.column = piece.slide_from + (piece.slide_to - piece.slide_from) * done * (2 - done)

    step = dt / _ROLL_SECONDS
    piece.roll = max(0, piece.roll - step) if piece.roll > 0 else min(0, piece.roll + step)


def _transform_gems(world: World, grid: Grid, piece: FallingPiece, game: Game) -> None:
    landing = game.rest / 1000 / _LANDING_SECONDS if game.landed and not world.reduced_motion else 1
    flat = 0.4 * landing * (1 - landing) if landing < 1 else 0
    locking = game.rest / LOCK_DELAY_MS  # the gems brighten as the lock delay runs out
    hue = world.time * _HUES_A_SECOND / (3 if world.reduced_motion else 1)
    x, y = round((piece.column - 1) * grid.cell), round((1 - piece.row) * grid.cell)
    for gem, entity in piece.gems.items():
        # In a roll two gems slide along, and the third swells into the place that they leave.
        wraps = gem.slot == (2 if piece.roll > 0 else 0)
        up = gem.slot + piece.roll * (0.5 if wraps else 1)
        transform = {"x": x, "y": y - (up - flat * (up + 0.5)) * grid.cell}
        if gem.kind == MAGIC_GEM:
            world.attach(entity, _spec(grid, gem, hue + 2 * gem.slot, locking))
        elif gem.light:
            transform["opacity"] = 0.745 * locking
        if not gem.light:
            scale = 1 - abs(piece.roll) if wraps else 1
            transform |= {"width": scale * (1 + flat / 2), "height": scale * (1 - flat)}
        update_transform(world, entity, **transform)
