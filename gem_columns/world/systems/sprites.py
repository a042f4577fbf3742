"""The last system: it gives every `SpriteSpec` an arcade sprite, and keeps that where its transform says."""

from dataclasses import dataclass
from time import perf_counter

import arcade

from gem_columns.graphics.particle_batch import ParticleBatch
from gem_columns.graphics.renderer import Renderer
from gem_columns.graphics.sprite_spec import SpriteSpec
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.world.components import IDENTITY, ParticlePool, Shake, Transform
from gem_columns.world.entities import Entity, World
from gem_columns.world.particles import LAYERS, particle_textures


@dataclass(slots=True)
class LiveSprite:
    """An entity's arcade sprite, and the spec that it took its texture from."""

    sprite: arcade.Sprite
    spec: SpriteSpec


def update_sprites(world: World, renderer: Renderer, deadline: float | None = None) -> bool:
    """Create, update and remove sprites to match the world, and return whether the frame must be redrawn.

    Given a `deadline` on the performance counter, it stops at that, or at a texture that is not ready.
    """
    changed = bool(world.each(Shake))
    for components in world.sweep():
        if live := components.get(LiveSprite):
            renderer.remove(live.sprite, live.spec.layer)
        changed |= LiveSprite in components or Shake in components
    waiting, stopped, ready = [], False, renderer.textures.ready
    for entity in world.take_changed():
        if not (spec := world.find(entity, SpriteSpec)):
            continue
        # Once one is stopped so are the rest, since sprites of one depth are drawn in the order of making.
        if deadline is not None and not stopped:
            stopped = perf_counter() > deadline or not (spec.load_async or ready(spec.texture))
        if stopped or (spec.load_async and not ready(spec.texture)):
            waiting.append((entity, spec))
        else:
            _update_sprite(world, renderer, entity, spec)
            changed = True
    world.take_changed()  # by being given their sprites
    for entity, spec in waiting:
        world.attach(entity, spec)
    return _update_particle_batches(world, renderer) or changed


def awaited_textures(world: World) -> list[TextureSpec]:
    """Return the textures of the entities that have no sprite yet, except those that may appear later."""
    return [
        spec.texture
        for entity, spec in world.each(SpriteSpec)
        if not spec.load_async and world.find(entity, LiveSprite) is None
    ]


def _update_sprite(world: World, renderer: Renderer, entity: Entity, spec: SpriteSpec) -> None:
    live = world.find(entity, LiveSprite)
    if live is None:
        live = LiveSprite(arcade.Sprite(renderer.textures.get(spec.texture)), spec)
        live.sprite.depth = spec.depth
        renderer.add(live.sprite, spec.layer, occludes=spec.occludes)
        world.attach(entity, live)
    else:
        renderer.static_cache.invalidate(live.sprite, live.spec.layer)
    if live.spec.texture != spec.texture:
        live.sprite.texture, live.spec = renderer.textures.get(spec.texture), spec
    sprite, transform, (x, y) = live.sprite, world.find(entity, Transform) or IDENTITY, spec.centre
    sprite.position = x + transform.x, -y - transform.y
    sprite.size = spec.width * transform.width, spec.height * transform.height
    sprite.angle = transform.angle
    sprite.color = *spec.tint[:3], round(spec.tint[3] * transform.opacity)
    renderer.static_cache.invalidate(sprite, live.spec.layer)


def _update_particle_batches(world: World, renderer: Renderer) -> bool:
    pool = next((pool for _, pool in world.each(ParticlePool)), None)
    if (
        pool
        and pool.alive
        and renderer.particle_batches_key != (look := (pool.grid.cell, pool.grid.high_contrast))
    ):
        renderer.particle_batches_key = look
        textures = list(map(renderer.textures.get, particle_textures(pool.grid)))
        renderer.particle_batches = {
            layer: ParticleBatch(renderer.atlas, textures[rows]) for layer, rows in LAYERS.items()
        }
    changed = False
    for layer, batch in renderer.particle_batches.items():
        rows = LAYERS[layer]
        changed |= batch.count > 0
        batch.count = 0
        if pool and pool.alive:
            batch.show(pool.positions[rows], pool.sizes[rows], pool.colours[rows])
            changed |= batch.count > 0
    return changed
