"""The effects for menus and other screens that have no well."""

from gem_columns.gems import GEMS
from gem_columns.graphics import texture_specs
from gem_columns.graphics.canvas import Canvas
from gem_columns.graphics.sprite_spec import Layer, SpriteSpec, centred
from gem_columns.world.components import Lifetime, ScaleTween, Spin, Trajectory
from gem_columns.world.entities import World

_SHOWER_GEMS = 36


def shower(world: World, canvas: Canvas) -> None:
    """Celebrate a record or a win: gems leap from the card's edges and fall outwards, clear of its words."""
    rng, size = world.rng, int(41 * canvas.unit)
    for index in range(0 if world.reduced_motion else _SHOWER_GEMS):
        side = 1 if index % 2 else -1
        texture = texture_specs.gem(GEMS[index // 2 % len(GEMS)], size, canvas.high_contrast)
        world.spawn(
            centred(texture, *canvas.to_pixels(side * 390, 216))._replace(layer=Layer.TRANSFORMED),
            Lifetime(1.5, fade_out=0.35, age=-0.03 * index),
            Trajectory(side * rng.uniform(0, 5) * size, -rng.uniform(3, 10) * size, gravity=15 * size),
            Spin(rng.uniform(-240, 240)),
            ScaleTween(0.2, rng.uniform(0.6, 1), share=0.2),
        )


def twinkle(world: World, on: SpriteSpec, size: int) -> None:
    """Put a brief star at a random point near the middle of a sprite."""
    x = on.left + on.width * world.rng.uniform(0.28, 0.7)
    y = on.top + on.height * world.rng.uniform(0.28, 0.6)
    star = centred(texture_specs.sparkle(size | 1), x, y)._replace(layer=Layer.ADDITIVE)
    world.spawn(star, Lifetime(0.8, fade_in=0.4, fade_out=0.6), Spin(70), ScaleTween(0.2))


def flare(world: World, canvas: Canvas, x: float, y: float) -> None:
    """Flash a large star where something has just been won. The point is in design units."""
    if not world.reduced_motion:
        star = centred(texture_specs.sparkle(canvas.px(150) | 1), *canvas.to_pixels(x, y))._replace(
            layer=Layer.ADDITIVE
        )
        world.spawn(star, Lifetime(0.7, fade_in=0.15, fade_out=0.7), Spin(120), ScaleTween(0.3))
