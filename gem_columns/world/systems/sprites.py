"""The last system: it gives every mark a sprite, and keeps that where the mark and its pose say."""

from dataclasses import dataclass

import arcade

from gem_columns.graphics.marks import Mark
from gem_columns.graphics.renderer import Renderer
from gem_columns.graphics.swarm import Swarm
from gem_columns.world.components import AT_REST, Pose, Shake, Sparks
from gem_columns.world.entities import Entity, World
from gem_columns.world.sparks import LAYERS, spark_pictures


@dataclass(slots=True)
class Drawn:
    sprite: arcade.Sprite
    mark: Mark


def update_sprites(world: World, renderer: Renderer) -> bool:
    """Says whether the picture has changed."""
    changed = bool(world.each(Shake))
    for components in world.sweep():
        if drawn := components.get(Drawn):
            renderer.remove(drawn.sprite, drawn.mark.layer)
        changed |= Drawn in components or Shake in components
    waiting = []
    for entity in world.take_touched():
        if (mark := world.find(entity, Mark)) and mark.patient and not renderer.textures.ready(mark.picture):
            waiting.append((entity, mark))
        elif mark:
            _update_sprite(world, renderer, entity, mark)
            changed = True
    world.take_touched()  # by being given their sprites
    for entity, mark in waiting:
        world.attach(entity, mark)
    return _update_swarms(world, renderer) or changed


def _update_sprite(world: World, renderer: Renderer, entity: Entity, mark: Mark) -> None:
    drawn = world.find(entity, Drawn)
    if drawn is None:
        drawn = Drawn(arcade.Sprite(renderer.textures.get(mark.picture)), mark)
        drawn.sprite.depth = mark.depth
        renderer.add(drawn.sprite, mark.layer, covers=mark.covers)
        world.attach(entity, drawn)
    else:
        renderer.still.note_change(drawn.sprite, drawn.mark.layer)
    if drawn.mark.picture != mark.picture:
        drawn.sprite.texture, drawn.mark = renderer.textures.get(mark.picture), mark
    sprite, pose, (x, y) = drawn.sprite, world.find(entity, Pose) or AT_REST, mark.centre
    sprite.position = x + pose.x, -y - pose.y
    sprite.size = mark.width * pose.width, mark.height * pose.height
    sprite.angle = pose.angle
    sprite.color = *mark.tint[:3], round(mark.tint[3] * pose.opacity)
    renderer.still.note_change(sprite, drawn.mark.layer)


def _update_swarms(world: World, renderer: Renderer) -> bool:
    sparks = next((sparks for _, sparks in world.each(Sparks)), None)
    if sparks and renderer.swarms_made_for != (look := (sparks.grid.cell, sparks.grid.high_contrast)):
        renderer.swarms_made_for = look
        textures = list(map(renderer.textures.get, spark_pictures(sparks.grid)))
        renderer.swarms = {layer: Swarm(renderer.atlas, textures[rows]) for layer, rows in LAYERS.items()}
    changed = False
    for layer, swarm in renderer.swarms.items():
        rows = LAYERS[layer]
        changed |= swarm.sprites.visible
        swarm.sprites.visible = False
        if sparks and sparks.alive and sparks.sizes[rows].any():
            swarm.show(sparks.places[rows], sparks.sizes[rows], sparks.colours[rows])
            changed = True
    return changed
