"""Every use of a private part of arcade or pyglet, each with the fault that it cures.

Both libraries are pinned, and `tests/app/test_pyglet_patches.py` says where each of these is tested.
"""

import arcade  # noqa: F401  (before pyglet.media, which would otherwise open a window of its own)

from gem_columns.app.libraries.audio_output import open_speaker
from gem_columns.app.libraries.window import TakesDrops, install

__all__ = ["TakesDrops", "install", "open_speaker"]
