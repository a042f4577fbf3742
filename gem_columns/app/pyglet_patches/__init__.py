"""Every use of a private part of arcade or pyglet, each with the fault that it cures.

Both libraries are pinned, and `tests/app/test_pyglet_patches.py` says where each of these is tested.
"""

from gem_columns.app.pyglet_patches.macos_hid import only_pads_listed

with only_pads_listed():
    import arcade  # noqa: F401  (before pyglet.media, which would otherwise open a window of its own)

from gem_columns.app.pyglet_patches.audio_output import open_audio_output
from gem_columns.app.pyglet_patches.gamepads import ControllerFactory
from gem_columns.app.pyglet_patches.window import FileDropMixin, patch_texture_atlas

__all__ = ["ControllerFactory", "FileDropMixin", "open_audio_output", "patch_texture_atlas"]
