"""Every use of a private part of arcade or pyglet, each with the fault that it cures.

Both libraries are pinned, and `tests/app/test_pyglet_patches.py` says where each of these is tested.
"""

import arcade  # noqa: F401  (before pyglet.media, which would otherwise open a window of its own)

from gem_columns.app.pyglet_patches.audio_output import open_audio_output
from gem_columns.app.pyglet_patches.window import FileDropMixin, patch_texture_atlas

__all__ = ["FileDropMixin", "open_audio_output", "patch_texture_atlas"]
