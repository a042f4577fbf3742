"""The systems that show what could be made of a well: the ready chain, a guide to build over, and a hint."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from gem_columns.brain.ready_chain import SHORTEST_CHAIN, Trigger, ready_chain, step_numbers
from gem_columns.graphics.sprite_spec import SpriteSpec
from gem_columns.rules import board as boards
from gem_columns.rules.board import Cell
from gem_columns.rules.game import Game, GamePhase
from gem_columns.world import overlay_sprites
from gem_columns.world.components import (
    IDENTITY,
    Gem,
    Overlay,
    Pile,
    StepBadge,
    Transform,
    Well,
    update_transform,
)
from gem_columns.world.entities import World
from gem_columns.world.grid import Grid
from gem_columns.world.overlay_sprites import Ghost
from gem_columns.world.spawning import show_sprites
from gem_columns.world.systems.guides import ghost_gems, landing_gems

# In these the pile is being blown up, swept away or laid.
_PILELESS = GamePhase.BURSTING, GamePhase.READING, GamePhase.JUDGING, GamePhase.DEALING


def sync_overlays(world: World, _dt: float) -> None:
    """Rebuild each well's overlay, if the state that it shows has changed."""
    for entity, well in world.each(Well):
        game, grid, overlay = well.game, world.get(entity, Grid), world.get(entity, Overlay)
        hidden = well.covered or game.phase in _PILELESS or not (well.shows_chain or well.guide or well.hint)
        placing = game.falling and game.falling[:2]
        aids = well.shows_chain, dict(well.guide), well.hint, well.ghost
        state = None if hidden else (game.board, game.mode.floor, game.step, game.over, placing, aids)
        if state == overlay.cache_key:
            continue
        overlay.cache_key = state
        if hidden:
            world.reconcile(overlay.badges, ())
            world.reconcile(overlay.sprites, ())
            continue

        steps, trigger = _chain(well)
        ghost = _ghost(well, trigger)
        show_sprites(world, overlay.sprites, _sprites(world, grid, well, ghost, trigger))
        for spawned, badge in world.reconcile(overlay.badges, _badges(well, ghost, steps)):
            world.attach(spawned, overlay_sprites.step_badge(grid, (badge.column, badge.row), badge.step))


def move_badges(world: World, _dt: float) -> None:
    """Keep each step's number on its gem while that falls."""
    for entity, overlay in world.each(Overlay):
        gems = world.get(entity, Pile).gems
        for badge, badge_entity in overlay.badges.items():
            if gem := gems.get(Gem(badge.kind, badge.column, badge.row)):
                update_transform(world, badge_entity, y=round((world.find(gem, Transform) or IDENTITY).y))


def _chain(well: Well) -> tuple[Mapping[Cell, int], Trigger | None]:
    """Return the steps and the trigger to show: a hint's, those of a chain under way, or the ready ones."""
    game = well.game
    if game.falling and well.hint and (why := well.hint.explanation):
        return why.steps, why.trigger
    if not well.shows_chain or game.over:
        return {}, None
    if game.step and (to_come := game.move.steps[game.step.chain - (game.phase is GamePhase.GLOWING) :]):
        rest = replace(game.move, placed=game.board, steps=to_come)
        return step_numbers(rest) if game.move.chain >= SHORTEST_CHAIN else {}, None
    chain = ready_chain(game.board, game.rows)
    return (chain.steps, chain.trigger) if chain else ({}, None)


def _ghost(well: Well, trigger: Trigger | None) -> Ghost:
    """Return the ghost, with a side on which its tag would hide nothing, if there is one."""
    game, gems = well.game, ghost_gems(well)
    shown = *dict(boards.cells(game.board)), *well.guide, *(trigger.cells if trigger else ())
    filled = {_raised(game, cell) for cell in shown}
    free = (side for side in (1, -1) if filled.isdisjoint((x + side, y) for x, y in gems))
    return Ghost(gems, next(free, 0))


def _hint_gems(well: Well) -> dict[Cell, str]:
    game, hint = well.game, well.hint
    return landing_gems(game, hint.piece, hint.column) if hint and game.falling else {}


def _raised(game: Game, cell: Cell) -> Cell:
    """Return where a cell of the board is in the well, whose floor may have risen."""
    return cell[0], cell[1] + game.mode.floor


def _badges(well: Well, ghost: Ghost, steps: Mapping[Cell, int]) -> Iterator[StepBadge]:
    """Yield a number for each gem of the chain that is to be seen: in the pile, or in a hint."""
    game = well.game
    gems = {_raised(game, cell): gem for cell, gem in boards.cells(game.board)} | _hint_gems(well)
    for cell, step in steps.items():
        cell = _raised(game, cell)
        if (gem := gems[cell]) == ghost.gems.get(cell, gem):
            yield StepBadge(gem, *cell, step)


def _sprites(
    world: World, grid: Grid, well: Well, ghost: Ghost, trigger: Trigger | None
) -> Iterator[SpriteSpec]:
    """Yield the hint, the guide and the trigger. A hint has its cells to itself."""
    game, hint = well.game, _hint_gems(well)
    if hint:
        yield from overlay_sprites.hint_sprites(grid, hint, ghost)
        if why := well.hint and well.hint.explanation:
            words = world.tr(f"hint_reason.{why.reason}", n=why.length, was=why.was)
            yield from overlay_sprites.caption_sprites(grid, words, well.surroundings.word_size)
    empty = (cell for cell in well.guide if cell[1] > boards.height(game.board, cell[0]))
    guide = {place: well.guide[cell] for cell in empty if (place := _raised(game, cell)) not in hint}
    yield from overlay_sprites.guide_sprites(grid, guide, ghost)
    for cell, gem in {_raised(game, cell): trigger.gem for cell in trigger.cells}.items() if trigger else ():
        # A guide that wants another gem there knows better, since its chain is not finished.
        if cell not in hint and guide.get(cell, gem) == gem:
            on_tag = cell in guide and cell in ghost.gems and ghost.is_out_of_order(guide)
            yield from overlay_sprites.trigger_sprites(grid, cell, gem, ghost, with_gem=not on_tag)
