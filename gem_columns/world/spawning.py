"""The functions with which views put things into the world, and take them out."""

from collections.abc import Iterable

from gem_columns.gems import BOMB, GEMS, MAGIC_GEM
from gem_columns.graphics import texture_specs
from gem_columns.graphics.sprite_spec import Layer, SpriteSpec
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.rules.game import Game
from gem_columns.world.components import (
    IDENTITY,
    Bob,
    FadeIn,
    Fall,
    FallingPiece,
    Guides,
    Lifetime,
    Overlay,
    ParticlePool,
    PendingEvent,
    Pile,
    Pulse,
    Shake,
    Squash,
    Well,
)
from gem_columns.world.effects.plaques import plaque_textures
from gem_columns.world.effects.pop_ups import pop_up_textures
from gem_columns.world.entities import Entity, World
from gem_columns.world.grid import Grid
from gem_columns.world.particles import empty_pool, particle_textures


def show_sprites(
    world: World, group: dict[SpriteSpec, Entity], specs: Iterable[SpriteSpec], fade_in: bool = False
) -> None:
    """Make a group show these sprites. Those that stay keep their entities, so only the difference costs."""
    for entity, spec in world.reconcile(group, specs):
        if fade_in and spec.layer > Layer.PANELS:
            world.attach(entity, FadeIn())
        if spec.pulse and not world.reduced_motion:
            world.attach(entity, Pulse(spec.pulse))
        if spec.bob and not world.reduced_motion:
            world.attach(entity, Bob(spec.bob))


def spawn_well(world: World, grid: Grid, game: Game) -> Entity:
    """Create the entity that shows a game, and the particle pool if there is none yet."""
    if not world.each(ParticlePool):
        world.spawn(empty_pool(grid))
    return world.spawn(Well(game), grid, Pile(), Guides(), Overlay())


def well_textures(world: World, grid: Grid, attacks: bool = False) -> list[TextureSpec]:
    """Return the textures that a well may need at a moment's notice, so that they can be prepared."""
    cell = grid.cell
    return [
        *(grid.gem_texture(kind) for kind in GEMS),
        texture_specs.dotted_outline(cell, 3 * cell),
        *dict.fromkeys(particle_textures(grid)),
        *pop_up_textures(grid, world.tr),
        *plaque_textures(world, grid, attacks),
        grid.gem_texture(BOMB),
        *(grid.gem_texture(MAGIC_GEM, hue) for hue in range(texture_specs.MAGIC_HUES)),
        texture_specs.ring(cell),
        texture_specs.icon("cross", cell * 2 // 3),
        grid.beam,
        texture_specs.trail(cell, 4 * cell),
        *(texture_specs.stone_row(cell, permanent) for permanent in (False, True)),
    ]


def stop_motion(world: World) -> None:
    """Cancel every animation and effect. After an undo or a seek, they belong to another moment."""
    for kind in (Lifetime, Shake, PendingEvent):
        for entity, _ in world.each(kind):
            world.destroy(entity)
    for motion in (Fall, Squash):
        for entity, _ in world.each(motion):
            world.detach(entity, motion)
            world.attach(entity, IDENTITY)
    for entity, piece in world.each(FallingPiece):
        world.reconcile(piece.gems, ())
        world.destroy(entity)
    for entity, pool in world.each(ParticlePool):
        world.attach(entity, empty_pool(pool.grid))
