"""The one world that every view shares, with the means to draw it."""

from collections import deque
from collections.abc import Callable, Iterable
from math import cos, sin
from random import Random
from time import perf_counter

import arcade

from gem_columns.scene import pictures
from gem_columns.scene.components import Bob, Body, Flight, Layer, Mark, Pulse, Sprite, Waiting
from gem_columns.scene.gallery import Gallery
from gem_columns.scene.renderer import Renderer
from gem_columns.scene.sheet import Sheet
from gem_columns.scene.sparks import Sparks
from gem_columns.scene.systems import ANIMATED, SYSTEMS, bury
from gem_columns.scene.world import Entity, World

MAX_EFFECTS = 90
_ATLAS_NEARLY_FULL, _ATLAS_FULL = 0.8, 0.92
_SHAKE_SECONDS = 0.3


class Stage:
    def __init__(self, window: arcade.Window, gallery: Gallery) -> None:
        self._window = window
        self.world = World()
        self.gallery = gallery
        self.renderer = Renderer(window, window.get_framebuffer_size())
        self.chance = Random()  # for effects alone; the game has its own
        self.time = self.frame_began = 0.0
        self.errands: deque[Callable[[], object]] = deque()  # effects that can start a frame or two late
        self.errands_put_off = False
        self.speed = 1.0  # of effects, which keep pace with a replay
        self.calm = self.high_contrast = False
        self.patient = True  # wait for every picture, as for the first frame
        self.changed = True
        self._shake = self._shake_left = 0.0
        self._backdrop = Sheet(self)
        self._backdrop.show(self._velvet())

    @property
    def size(self) -> tuple[int, int]:
        return self.renderer.size

    @property
    def sparks(self) -> Sparks:
        return self.renderer.sparks

    @property
    def unfinished(self) -> bool:
        return self.world.count(Waiting) > 0

    @property
    def cramped(self) -> bool:
        """Whether the atlas is about to grow, which takes far longer than emptying it."""
        return self.renderer.atlas.fullness > _ATLAS_FULL

    @property
    def shaking(self) -> bool:
        return self._shake_left > 0

    def resize(self, size: tuple[int, int]) -> None:
        """Start afresh at a new size. Whoever has marks on the stage must have cleared them."""
        self._backdrop.clear()
        self.clear_effects()
        bury(self, 0)
        self.gallery.clear()
        self.renderer = Renderer(self._window, size)
        self._backdrop.show(self._velvet())
        self.patient = True

    def embody(self, entity: Entity, mark: Mark) -> Body:
        x, y = mark.centre
        sprite = Sprite(self.gallery.texture(mark.picture), center_x=x, center_y=-y)
        sprite.size = mark.width, mark.height
        sprite.color, sprite.depth = mark.tint, mark.depth
        self.renderer.add(sprite, mark.layer)
        self.world.detach(entity, Waiting)
        self.world.attach(entity, body := Body(mark, sprite))
        if mark.pulse and not self.calm:
            self.world.attach(entity, Pulse())
        if mark.bob and not self.calm:
            self.world.attach(entity, Bob())
        self.changed = True
        return body

    def launch(self, mark: Mark, flight: Flight, *, optional: bool = False) -> None:
        """Start an effect. An optional one is left out when the screen is already full of them."""
        if not optional or self.world.count(Flight) < MAX_EFFECTS:
            sprite = self.embody(self.world.spawn(flight), mark).sprite
            sprite.alpha = mark.tint[3] if flight.waits else 0
            sprite.turn(flight.angle)

    def shake(self, pixels: float) -> None:
        if not self.calm:
            self._shake, self._shake_left = pixels, _SHAKE_SECONDS

    def clear_effects(self) -> None:
        for entity, _ in self.world.each(Flight):
            self.world.destroy(entity)
        self.sparks.clear()
        self.errands.clear()
        self._shake_left = 0

    def tidy(self) -> None:
        """Between views. With next to nothing on the stage, this is the cheap moment to empty the atlas."""
        self.clear_effects()
        self.speed = 1
        if self.renderer.atlas.fullness > _ATLAS_NEARLY_FULL:
            bury(self, 0)
            self.sparks.undress()
            self.gallery.forget_textures()
            self.renderer.atlas.rebuild()

    def spent(self) -> float:
        """Seconds of work in this frame so far."""
        return perf_counter() - self.frame_began

    def update(self, dt: float) -> None:
        self.time += dt
        self.changed |= self.shaking or self.sparks.alive or any(map(self.world.count, ANIMATED))
        self._shake_left = max(0, self._shake_left - dt)
        for system in SYSTEMS:
            system(self, dt)
        self.patient = False

    def draw(self) -> None:
        reach = self._shake * self._shake_left / _SHAKE_SECONDS
        self.renderer.draw((round(reach * sin(71 * self.time) / 2), round(reach * cos(53 * self.time))))
        self.changed = False

    def _velvet(self) -> Iterable[Mark]:
        width, height = self.size
        side = max(32, round(min(width, height) / 4.5))
        tile = pictures.velvet(side)
        for left in range(width // 2 % side - side, width, side):
            for top in range(0, height, side):
                yield Mark(tile, left, top, side, side, layer=Layer.BACKDROP)
        yield Mark(pictures.vignette(128), 0, 0, width, height, layer=Layer.BACKDROP, depth=1)
