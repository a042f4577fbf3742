"""The system that turns game events into visual effects.

No effect sees the game, or is needed to show its state.
"""

from gem_columns.rules import events as ev
from gem_columns.rules.setup import LOSSES, EndReason
from gem_columns.session.events import CountdownBeat, GaugeSpilled, MedalReached, RecordBeaten
from gem_columns.world.components import FallingPiece, PendingEvent, Pile
from gem_columns.world.effects import (
    attacks,
    bomb_burst,
    chains,
    clearing,
    gauges,
    landing,
    magic_piece,
    milestones,
    pop_ups,
    rush_boards,
)
from gem_columns.world.entities import Entity, World
from gem_columns.world.grid import Grid


def spawn_event_effects(world: World, _dt: float) -> None:
    for entity, (well, event) in world.each(PendingEvent):
        world.destroy(entity)
        _start_effects(world, well, event)


def _start_effects(world: World, well: Entity, event: ev.Event) -> None:
    grid, pile = world.get(well, Grid), world.get(well, Pile)
    match event:
        case ev.PieceCycled(direction):
            for _, piece in world.each(FallingPiece):
                piece.roll = direction if piece.well == well else piece.roll
        case ev.PieceLocked():
            landing.land(world, grid, pile, event)
        case ev.GemsLit():
            clearing.light_lines(world, grid, event)
            if not event.step.triples:
                magic_piece.shoot_beams(world, grid, event)
        case ev.GemsCleared():
            landing.close_gaps(world, grid, pile, event)
            (clearing.break_gems if event.step.triples else magic_piece.clear_in_wave)(world, grid, event)
            chains.celebrate_step(world, grid, event)
            if event.charges:
                attacks.charge(world, grid, event)
        case ev.MagicFizzled():
            magic_piece.fizzle(world, grid, event)
        case ev.FloorMoved():
            landing.ride_floor(world, grid, pile, event)
            attacks.land(world, grid, event)
        case ev.BombBurst():
            bomb_burst.burst(world, grid, event)
        case ev.StageBegan(stage, board) if any(board):
            pop_ups.announce(world, grid, world.tr("play.stage_n", n=stage), row=11, seconds=1)
        case ev.BoardJudged():
            rush_boards.judge(world, grid, event)
        case ev.BoardDealt():
            rush_boards.announce_goal(world, grid, event)
        case ev.LevelReached(level):
            milestones.level_up(world, grid, level)
        case RecordBeaten():
            milestones.record(world, grid)
        case MedalReached(medal):
            milestones.medal(world, grid, medal)
        case ev.GaugeCharged():
            gauges.gain(world, grid, event)
        case GaugeSpilled():
            gauges.spill(world, grid)
        case ev.GaugeAttacked():
            gauges.attack(world, grid, event)
        case ev.GaugeDefended():
            gauges.defend(world, grid, event)
        case ev.AttackSent():
            attacks.send(world, grid, event)
        case ev.AttackCancelled():
            attacks.block(world, grid, event)
        case ev.RoundWon() | ev.GameEnded(EndReason.SOLVED):
            milestones.win(world, grid)
        case ev.GameEnded(ending) if ending in LOSSES:
            milestones.collapse(world, grid, event)
        case CountdownBeat(number, seconds) if number:
            pop_ups.countdown(world, grid, number, seconds)
