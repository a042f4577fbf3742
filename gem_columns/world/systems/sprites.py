"""The last system: it gives every `SpriteSpec` an arcade sprite, and keeps that where its transform says."""

from dataclasses import dataclass

import arcade

from gem_columns.graphics.particle_batch import ParticleBatch
from gem_columns.graphics.renderer import Renderer
from gem_columns.graphics.sprite_spec import SpriteSpec
from gem_columns.world.components import IDENTITY, ParticlePool, Shake, Transform
from gem_columns.world.entities import Entity, World
from gem_columns.world.particles import LAYERS, particle_textures


@dataclass(slots=True)
class LiveSprite:
    """An entity's arcade sprite, and the spec that it took its texture from."""

    sprite: arcade.Sprite
    spec: SpriteSpec


def update_sprites(world: World, renderer: Renderer) -> bool:
    """Create, update and remove sprites to match the world, and return whether the frame must be redrawn."""
    changed = bool(world.each(Shake))
    for components in world.sweep():
        if live := components.get(LiveSprite):
            renderer.remove(live.sprite, live.spec.layer)
        changed |= LiveSprite in components or Shake in components
    waiting = []
    for entity in world.take_changed():
        if (
            (spec := world.find(entity, SpriteSpec))
            and spec.load_async
            and not renderer.textures.ready(spec.texture)
        ):
            waiting.append((entity, spec))
        elif spec:
            _update_sprite(world, renderer, entity, spec)
            changed = True
    world.take_changed()  # by being given their sprites
    for entity, spec in waiting:
        world.attach(entity, spec)
    return _update_particle_batches(world, renderer) or changed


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
    if pool and renderer.particle_batches_key != (look := (pool.grid.cell, pool.grid.high_contrast)):
        renderer.particle_batches_key = look
        textures = list(map(renderer.textures.get, particle_textures(pool.grid)))
        renderer.particle_batches = {
            layer: ParticleBatch(renderer.atlas, textures[rows]) for layer, rows in LAYERS.items()
        }
    changed = False
    for layer, batch in renderer.particle_batches.items():
        rows = LAYERS[layer]
        changed |= batch.sprites.visible
        batch.sprites.visible = False
        if pool and pool.alive and pool.sizes[rows].any():
            batch.show(pool.positions[rows], pool.sizes[rows], pool.colours[rows])
            changed = True
    return changed
