"""Shards, flashes and stars by the hundred: one sprite list, moved by numpy and not sprite by sprite."""

from enum import IntEnum
from itertools import cycle
from typing import NamedTuple

import arcade
import numpy as np

from gem_columns.scene import pictures
from gem_columns.scene.gallery import Gallery
from gem_columns.scene.pictures import Picture
from gem_columns.scene.theme import Colour


class Kind(IntEnum):
    SHARD = 0
    GLOW = 1
    STAR = 2


_SLOTS = (range(192), range(192, 216), range(216, 256))  # when they run out, the oldest is reused
_COUNT = _SLOTS[-1].stop
_DRESSED_A_FRAME = 16


class Spark(NamedTuple):
    x: float
    y: float
    life: float
    size: float
    end_size: float
    across: float = 0  # speeds, in pixels a second
    down: float = 0
    gravity: float = 0
    angle: float = 0
    spin: float = 0
    rise: float = 1e-3  # the parts of its life spent fading in, and out
    fall: float = 0.6
    age: float = 0  # negative for a delay


def spark_pictures(cell: int) -> list[Picture]:
    """The picture of each slot."""
    shards = [pictures.shard(cell * 2 // 3, variant) for variant in range(pictures.SHARD_VARIANTS)]
    looks = (shards, [pictures.glow(2 * cell)], [pictures.sparkle(cell | 1)])
    return [look[slot % len(look)] for look, slots in zip(looks, _SLOTS, strict=True) for slot in slots]


class Sparks:
    def __init__(self, sprites: arcade.SpriteList[arcade.BasicSprite]) -> None:
        self.sprites = sprites
        self._looks: list[Picture] = []
        self._state = np.ones((_COUNT, len(Spark._fields)), np.float32)
        self._colours = np.zeros((_COUNT, 4), np.uint8)
        self._places = np.zeros((_COUNT, 4), np.float32)  # x, y, depth, angle
        self._next_slot = [cycle(slots) for slots in _SLOTS]
        self._born: list[tuple[int, Spark, Colour]] = []
        self.clear()

    @property
    def alive(self) -> bool:
        return self.sprites.visible or bool(self._born)

    @property
    def _dressed(self) -> bool:
        return len(self.sprites) == _COUNT

    def clear(self) -> None:
        self._born.clear()
        self._state[:] = 1  # as old as their lives are long
        self.sprites.visible = False

    def undress(self) -> None:
        self.clear()
        self.sprites.clear()
        self._looks = []

    def dress(self, cell: int, gallery: Gallery) -> None:
        """Make the sprites, a few in each call. Any size of cell will do, since sparks are scaled."""
        if not self._dressed:
            self._looks = self._looks or spark_pictures(cell)
            for picture in self._looks[len(self.sprites) :][:_DRESSED_A_FRAME]:
                self.sprites.append(arcade.BasicSprite(gallery.texture(picture)))
            self.sprites.write_sprite_buffers_to_gpu()

    def emit(self, kind: Kind, spark: Spark, tint: Colour) -> None:
        if self._dressed:
            self._born.append((next(self._next_slot[kind]), spark, tint))

    def move(self, dt: float) -> None:
        if self._born:
            slots, sparks, tints = zip(*self._born, strict=True)
            self._state[list(slots)], self._colours[list(slots)] = sparks, tints
            self._born.clear()
        elif not self.sprites.visible:
            return
        x, y, life, size, end_size, across, down, gravity, angle, spin, rise, fall, age = self._state.T
        age += dt
        done = age / life
        opacity = np.clip(np.minimum(done / rise, (1 - done) / fall), 0, 1)
        sizes = (end_size + (size - end_size) * (1 - done) ** 2) * (opacity > 0)
        self._places[:, 0] = x + across * age
        self._places[:, 1] = -y - (down + gravity * age / 2) * age
        self._places[:, 3] = angle + spin * age
        self._colours[:, 3] = 255 * opacity
        buffers = self.sprites.data
        buffers.storage_positions_angle.write(self._places.tobytes())
        buffers.storage_size.write(sizes.repeat(2).tobytes())
        buffers.storage_color.write(self._colours.tobytes())
        self.sprites.visible = bool(done.min() < 1)
