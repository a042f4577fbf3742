"""The system that shows a well's gems and stone rows.

It reads only the state, so it is right after any seek.
"""

from gem_columns.graphics.theme import WHITE
from gem_columns.rules import board as boards
from gem_columns.rules.board import ROWS, Cell
from gem_columns.rules.game import Game, GamePhase
from gem_columns.rules.setup import LOSSES
from gem_columns.session.burst_timing import FUSE_SECONDS
from gem_columns.world.components import Fall, Gem, GemRole, Pile, StoneRow, Well
from gem_columns.world.effects.rush_boards import LEFTOVERS_STAY_SECONDS
from gem_columns.world.entities import World
from gem_columns.world.grid import Grid

_PILING_MS = {GamePhase.READING: 45, GamePhase.DEALING: 25}  # for each row of a new pile
_PILING_DROP = 6  # rows
_ASHEN = (96, 88, 120, 150)


def sync_piles(world: World, _dt: float) -> None:
    """Spawn and destroy entities to match each game's board and floor."""
    for entity, well in world.each(Well):
        game, grid, pile = well.game, world.get(entity, Grid), world.get(entity, Pile)
        floor, unseen = game.mode.floor, _unseen(game)
        state = game.board, floor, game.mode.bedrock, game.over, len(unseen), well.covered
        if state == pile.cache_key:
            continue
        pile.cache_key = state
        if well.covered:
            world.reconcile(pile.gems, ())
            world.reconcile(pile.stones, ())
            continue

        role, tint = (GemRole.GREYED, _ASHEN) if game.over in LOSSES else (GemRole.PILE, WHITE)
        gems = []
        for (column, row), kind in boards.cells(game.board):
            gem = Gem(kind, column, row + floor, role)
            if (column, row) not in unseen and gem.row <= grid.rows + 2:
                gems.append(gem)
        for spawned, gem in world.reconcile(pile.gems, gems):
            world.attach(spawned, grid.gem(gem.kind, gem.column, gem.row, tint))
            if game.phase in _PILING_MS and not world.reduced_motion:
                world.attach(spawned, Fall(min(_PILING_DROP, ROWS - gem.row) * grid.cell))

        stones = [StoneRow(row, row <= game.mode.bedrock) for row in range(1, min(floor, ROWS) + 1)]
        for spawned, stone in world.reconcile(pile.stones, stones):
            world.attach(spawned, grid.stone(*stone))


def _unseen(game: Game) -> set[Cell]:
    """Return the cells whose gems a burst or a verdict has already taken, or a new pile has yet to lay."""
    elapsed = game.time - game.phase_began
    if game.phase is GamePhase.BURSTING:
        return {cell for cell, _ in boards.cells(game.board) if elapsed >= 1000 * FUSE_SECONDS}
    if game.phase is GamePhase.JUDGING:
        return {cell for cell, _ in boards.cells(game.board) if elapsed >= 1000 * LEFTOVERS_STAY_SECONDS}
    if row_ms := _PILING_MS.get(game.phase):
        return {cell for cell, _ in boards.cells(game.board) if cell[1] > 1 + elapsed // row_ms}
    return set()
