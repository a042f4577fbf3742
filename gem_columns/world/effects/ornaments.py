"""Effects for the screens that have no well."""

from gem_columns.graphics import pictures
from gem_columns.graphics.canvas import Canvas
from gem_columns.graphics.marks import Layer, Mark, centred
from gem_columns.rules.board import GEMS
from gem_columns.world.components import Growth, Lifetime, Spin, Throw
from gem_columns.world.entities import World

_SHOWER_GEMS = 36


def shower(world: World, canvas: Canvas) -> None:
    """For a record or a win. Gems leap from the card's edges and fall outwards, clear of its words."""
    chance, size = world.chance, int(41 * canvas.unit)
    for index in range(0 if world.reduced_motion else _SHOWER_GEMS):
        side = 1 if index % 2 else -1
        picture = pictures.gem(GEMS[index // 2 % len(GEMS)], size, canvas.high_contrast)
        world.spawn(
            centred(picture, *canvas.to_pixels(side * 390, 216))._replace(layer=Layer.FLOAT),
            Lifetime(1.5, fade_out=0.35, age=-0.03 * index),
            Throw(side * chance.uniform(0, 5) * size, -chance.uniform(3, 10) * size, gravity=15 * size),
            Spin(chance.uniform(-240, 240)),
            Growth(0.2, chance.uniform(0.6, 1), share=0.2),
        )


def twinkle(world: World, on: Mark, size: int) -> None:
    x = on.left + on.width * world.chance.uniform(0.28, 0.7)
    y = on.top + on.height * world.chance.uniform(0.28, 0.6)
    star = centred(pictures.sparkle(size | 1), x, y)._replace(layer=Layer.LIGHT)
    world.spawn(star, Lifetime(0.8, fade_in=0.4, fade_out=0.6), Spin(70), Growth(0.2))


def flare(world: World, canvas: Canvas, x: float, y: float) -> None:
    """Where something has just been won."""
    if not world.reduced_motion:
        star = centred(pictures.sparkle(canvas.px(150) | 1), *canvas.to_pixels(x, y))._replace(
            layer=Layer.LIGHT
        )
        world.spawn(star, Lifetime(0.7, fade_in=0.15, fade_out=0.7), Spin(120), Growth(0.3))
