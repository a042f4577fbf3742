"""Hundreds of sprites that are moved together, by writing arrays to their buffers."""

from collections.abc import Sequence

import arcade
import numpy as np
from numpy.typing import NDArray


class Swarm:
    def __init__(self, atlas: arcade.DefaultTextureAtlas, textures: Sequence[arcade.Texture]) -> None:
        self.sprites = arcade.SpriteList[arcade.BasicSprite](
            atlas=atlas, capacity=len(textures), visible=False
        )
        self.sprites.extend(map(arcade.BasicSprite, textures))
        self._shapes = np.array([(1, texture.height / texture.width) for texture in textures], np.float32)
        self.sprites.write_sprite_buffers_to_gpu()

    def show(
        self, places: NDArray[np.float32], sizes: NDArray[np.float32], colours: NDArray[np.uint8]
    ) -> None:
        """A row for each sprite: x, y and angle; its width; red, green, blue and alpha."""
        x, y, angle = places.T
        buffers = self.sprites.data
        buffers.storage_positions_angle.write(np.column_stack([x, -y, np.zeros_like(x), angle]).tobytes())
        buffers.storage_size.write((sizes[:, None] * self._shapes).tobytes())
        buffers.storage_color.write(colours.tobytes())
        self.sprites.visible = True
