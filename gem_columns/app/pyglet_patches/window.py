"""Patches for arcade's window and texture atlas, on every system."""

from typing import Any

import pyglet
from arcade.texture_atlas import atlas_default

from gem_columns.graphics.atlas_packing import SkylineAllocator


def patch_texture_atlas() -> None:
    """Replace the texture atlas's allocator. Call it before the first window is made."""
    # pyglet's allocator gives a line of text as much height as the well's frame beside it, so an atlas
    # that is nine tenths empty has to double, which freezes the game.
    atlas_default.Allocator = SkylineAllocator  # type: ignore[attr-defined, assignment]


class FileDropMixin(pyglet.window.Window):  # type: ignore[misc]
    """A mixin that turns on pyglet's `file_drops`, which arcade's window does not pass on."""

    def __init__(self, **options: Any) -> None:
        super().__init__(file_drops=True, **options)
