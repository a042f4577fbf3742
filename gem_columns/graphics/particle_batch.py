"""Draws hundreds of particles at once, by writing arrays straight into a sprite list's buffers."""

from collections.abc import Sequence

import arcade
import numpy as np
from numpy.typing import NDArray


class ParticleBatch:
    """A sprite list with one sprite for each of `textures`, all updated together from arrays."""

    def __init__(self, atlas: arcade.DefaultTextureAtlas, textures: Sequence[arcade.Texture]) -> None:
        self.sprites = arcade.SpriteList[arcade.BasicSprite](
            atlas=atlas, capacity=len(textures), visible=False
        )
        self.sprites.extend(map(arcade.BasicSprite, textures))
        self._shapes = np.array([(1, texture.height / texture.width) for texture in textures], np.float32)
        self.sprites.write_sprite_buffers_to_gpu()

    def show(
        self, positions: NDArray[np.float32], sizes: NDArray[np.float32], colours: NDArray[np.uint8]
    ) -> None:
        """Upload one row for each sprite, and make the batch visible.

        `positions` holds x, y and angle; `sizes` the width; and `colours` red, green, blue and alpha.
        """
        x, y, angle = positions.T
        buffers = self.sprites.data
        buffers.storage_positions_angle.write(np.column_stack([x, -y, np.zeros_like(x), angle]).tobytes())
        buffers.storage_size.write((sizes[:, None] * self._shapes).tobytes())
        buffers.storage_color.write(colours.tobytes())
        self.sprites.visible = True
