"""Draws hundreds of particles at once, by writing arrays straight into a sprite list's buffers."""

from collections.abc import Sequence

import arcade
import numpy as np
from arcade.gl.types import BlendFunction
from numpy.typing import NDArray

from gem_columns.graphics.dirty_rects import DirtyRect


class ParticleBatch:
    """Draws up to one particle for each of `textures`, all updated together from arrays.

    Its sprite list holds no sprites, since making one for each particle would take most of a frame.
    """

    def __init__(self, atlas: arcade.DefaultTextureAtlas, textures: Sequence[arcade.Texture]) -> None:
        self.count = 0  # of the particles that are drawn
        self.bounds = DirtyRect(0, 0, 0, 0)  # round them all
        self._atlas = atlas
        # The atlas keeps a texture only for as long as something else does.
        self._slot_of = {texture: atlas.add(texture)[0] for texture in dict.fromkeys(textures)}
        self._slots = np.array([self._slot_of[texture] for texture in textures], np.float32)
        self._shapes = np.array([(1, texture.height / texture.width) for texture in textures], np.float32)
        self._buffers = arcade.SpriteList(atlas=atlas, capacity=len(textures)).data
        self._buffers.storage_index.write(np.arange(len(textures), dtype=np.uint32).tobytes())

    def show(
        self, positions: NDArray[np.float32], sizes: NDArray[np.float32], colours: NDArray[np.uint8]
    ) -> None:
        """Upload the particles that have a size, given a row for each texture.

        `positions` holds x, y and angle; `sizes` the width; and `colours` red, green, blue and alpha.
        """
        rows = np.flatnonzero(sizes)
        self.count = len(rows)
        if self.count:
            (x, y, angle), buffers = positions[rows].T, self._buffers
            reach = 0.71 * sizes[rows]  # to a corner, however it is turned
            edges = (x - reach).min(), (y - reach).min(), (x + reach).max() + 1, (y + reach).max() + 1
            self.bounds = DirtyRect(*map(int, edges))
            buffers.storage_positions_angle.write(np.column_stack([x, -y, np.zeros_like(x), angle]).tobytes())
            buffers.storage_size.write((sizes[rows, None] * self._shapes[rows]).tobytes())
            buffers.storage_color.write(colours[rows].tobytes())
            buffers.storage_texture_id.write(self._slots[rows].tobytes())

    def draw(self, blend_function: BlendFunction | None) -> None:
        if self.count:
            self._buffers.render(
                atlas=self._atlas,
                count=self.count,
                color=(1, 1, 1, 1),
                default_texture_filter=arcade.SpriteList.DEFAULT_TEXTURE_FILTER,
                blend_function=blend_function,
            )
