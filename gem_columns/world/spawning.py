"""How views put things into the world, and take them out."""

from collections.abc import Iterable

from gem_columns.graphics import pictures
from gem_columns.graphics.marks import Layer, Mark
from gem_columns.graphics.pictures import Picture
from gem_columns.rules.board import BOMB, GEMS
from gem_columns.rules.game import Game
from gem_columns.world.components import (
    AT_REST,
    Bob,
    FadeIn,
    Fall,
    FallingPiece,
    Guides,
    Happened,
    Lifetime,
    Pile,
    Pulse,
    Shake,
    Sparks,
    Squash,
    Well,
)
from gem_columns.world.effects.plaques import plaque_pictures
from gem_columns.world.effects.pop_ups import pop_up_pictures
from gem_columns.world.entities import Entity, World
from gem_columns.world.grid import Grid
from gem_columns.world.sparks import no_sparks, spark_pictures


def show_marks(world: World, group: dict[Mark, Entity], marks: Iterable[Mark], fade_in: bool = False) -> None:
    """Make a group show these marks. Those that stay keep their entities, so only the difference costs."""
    for entity, mark in world.match_up(group, marks):
        if fade_in and mark.layer > Layer.STILL:
            world.attach(entity, FadeIn())
        if mark.pulse and not world.reduced_motion:
            world.attach(entity, Pulse(mark.pulse))
        if mark.bob and not world.reduced_motion:
            world.attach(entity, Bob(mark.bob))


def spawn_well(world: World, grid: Grid, game: Game) -> Entity:
    if not world.each(Sparks):
        world.spawn(no_sparks(grid))
    return world.spawn(Well(game), grid, Pile(), Guides())


def well_pictures(world: World, grid: Grid, attacks: bool = False) -> list[Picture]:
    """What a well may need at a moment's notice."""
    cell = grid.cell
    return [
        *(grid.picture(kind) for kind in GEMS),
        pictures.dotted_outline(cell, 3 * cell),
        *dict.fromkeys(spark_pictures(grid)),
        *pop_up_pictures(grid, world.words),
        *plaque_pictures(world, grid, attacks),
        grid.picture(BOMB),
        *(grid.picture(pictures.MAGIC, hue) for hue in range(pictures.MAGIC_HUES)),
        pictures.ring(cell),
        pictures.icon("cross", cell * 2 // 3),
        grid.beam,
        pictures.trail(cell, 4 * cell),
        *(pictures.stone_row(cell, permanent) for permanent in (False, True)),
    ]


def stop_motion(world: World) -> None:
    """After an undo or a seek, whatever is moving belongs to another moment."""
    for kind in (Lifetime, Shake, Happened):
        for entity, _ in world.each(kind):
            world.destroy(entity)
    for motion in (Fall, Squash):
        for entity, _ in world.each(motion):
            world.detach(entity, motion)
            world.attach(entity, AT_REST)
    for entity, piece in world.each(FallingPiece):
        world.match_up(piece.gems, ())
        world.destroy(entity)
    for entity, sparks in world.each(Sparks):
        world.attach(entity, no_sparks(sparks.grid))
