"""A well's gems and stone rows. They come from the state alone, so they are right after any seek."""

from gem_columns.graphics.theme import WHITE
from gem_columns.rules import board as boards
from gem_columns.rules.board import ROWS, Cell
from gem_columns.rules.game import Game, Phase
from gem_columns.rules.setup import LOSSES
from gem_columns.session.burst_times import FUSE_SECONDS
from gem_columns.world.components import Fall, Gem, GemRole, Pile, StoneRow, Well
from gem_columns.world.entities import World
from gem_columns.world.grid import Grid

_PILING_MS = 45  # for each row of a new pile
_PILING_DROP = 6  # rows
_ASHEN = (96, 88, 120, 150)


def follow_piles(world: World, _dt: float) -> None:
    for entity, well in world.each(Well):
        game, grid, pile = well.game, world.get(entity, Grid), world.get(entity, Pile)
        floor, unseen = game.mode.floor, _unseen(game)
        state = game.board, floor, game.mode.bedrock, game.over, len(unseen), well.covered
        if state == pile.made_for:
            continue
        pile.made_for = state
        if well.covered:
            world.match_up(pile.gems, ())
            world.match_up(pile.stones, ())
            continue

        role, tint = (GemRole.ASH, _ASHEN) if game.over in LOSSES else (GemRole.PILE, WHITE)
        gems = []
        for (column, row), kind in boards.cells(game.board):
            gem = Gem(kind, column, row + floor, role)
            if (column, row) not in unseen and gem.row <= grid.rows + 2:
                gems.append(gem)
        for born, gem in world.match_up(pile.gems, gems):
            world.attach(born, grid.gem(gem.kind, gem.column, gem.row, tint))
            if game.phase is Phase.READING and not world.reduced_motion:
                world.attach(born, Fall(min(_PILING_DROP, ROWS - gem.row) * grid.cell))

        stones = [StoneRow(row, row <= game.mode.bedrock) for row in range(1, min(floor, ROWS) + 1)]
        for born, stone in world.match_up(pile.stones, stones):
            world.attach(born, grid.stone(*stone))


def _unseen(game: Game) -> set[Cell]:
    """The gems that a burst has already taken, or that a new pile has yet to lay."""
    elapsed = game.time - game.phase_began
    if game.phase is Phase.BURSTING:
        return {cell for cell, _ in boards.cells(game.board) if elapsed >= 1000 * FUSE_SECONDS}
    if game.phase is Phase.READING:
        return {cell for cell, _ in boards.cells(game.board) if cell[1] > 1 + elapsed // _PILING_MS}
    return set()
