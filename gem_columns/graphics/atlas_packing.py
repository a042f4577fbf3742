"""Packs textures of very different sizes into a texture atlas."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from pyglet.image.atlas import AllocatorException

_STRIP = 16  # pixels


class SkylineAllocator:
    """A skyline packer, which puts each rectangle as low as it will go.

    It can replace pyglet's `Allocator`.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._tops = np.zeros(width // _STRIP, np.int32)

    def alloc(self, width: int, height: int) -> tuple[int, int]:
        """Reserve a rectangle and return its corner, or raise `AllocatorException` if the atlas is full."""
        strips = -(-width // _STRIP)
        if strips <= len(self._tops):
            resting = sliding_window_view(self._tops, strips).max(axis=1)
            first, y = int(resting.argmin()), int(resting.min())
            if y + height <= self.height:
                self._tops[first : first + strips] = y + height
                return first * _STRIP, y
        raise AllocatorException("the atlas is full")
