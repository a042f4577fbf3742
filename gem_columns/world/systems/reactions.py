"""Which event has which effect. None is needed for the picture to be right, and none sees the game."""

from gem_columns.rules import events as ev
from gem_columns.rules.setup import LOSSES, Ending
from gem_columns.session.events import Counted, MedalReached, RecordBeaten
from gem_columns.world.components import FallingPiece, Happened, Pile
from gem_columns.world.effects import attacks, bursts, chains, clearing, magic, moments, pop_ups, settling
from gem_columns.world.entities import Entity, World
from gem_columns.world.grid import Grid


def react(world: World, _dt: float) -> None:
    for entity, (well, event) in world.each(Happened):
        world.destroy(entity)
        _start_effects(world, well, event)


def _start_effects(world: World, well: Entity, event: ev.Event) -> None:
    grid, pile = world.get(well, Grid), world.get(well, Pile)
    match event:
        case ev.Cycled(direction):
            for _, piece in world.each(FallingPiece):
                piece.roll = direction if piece.well == well else piece.roll
        case ev.Locked():
            settling.land(world, grid, pile, event)
        case ev.Lit():
            clearing.light_lines(world, grid, event)
            if not event.step.triples:
                magic.reach(world, grid, event)
        case ev.Cleared():
            settling.close_gaps(world, grid, pile, event)
            (clearing.break_gems if event.step.triples else magic.take)(world, grid, event)
            chains.reward(world, grid, event)
            if event.charges:
                attacks.charge(world, grid, event)
        case ev.Fizzled():
            magic.fizzle(world, grid, event)
        case ev.FloorMoved():
            settling.ride_floor(world, grid, pile, event)
            attacks.land(world, grid, event)
        case ev.Burst():
            bursts.burst(world, grid, event)
        case ev.StageBegan(stage, board) if any(board):
            pop_ups.announce(world, grid, world.words("play.stage_n", n=stage), row=11, seconds=1)
        case ev.LevelReached(level):
            moments.level_up(world, grid, level)
        case RecordBeaten():
            moments.record(world, grid)
        case MedalReached(medal):
            moments.medal(world, grid, medal)
        case ev.Attacked():
            attacks.send(world, grid, event)
        case ev.Cancelled():
            attacks.block(world, grid, event)
        case ev.RoundWon() | ev.Ended(Ending.SOLVED):
            moments.win(world, grid)
        case ev.Ended(ending) if ending in LOSSES:
            moments.collapse(world, grid, event)
        case Counted(number, seconds) if number:
            pop_ups.count(world, grid, number, seconds)
