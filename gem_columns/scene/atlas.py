"""A texture atlas that packs lettering tightly."""

from dataclasses import dataclass

import arcade
from pyglet.image.atlas import AllocatorException


@dataclass(slots=True)
class _Shelf:
    y: int
    height: int
    filled: int = 0


class Shelves:
    """Keeps pictures of like height together. pyglet's allocator wastes most of its room on a mixture."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.top = 0
        self._shelves: list[_Shelf] = []

    def alloc(self, width: int, height: int) -> tuple[int, int]:
        for shelf in self._shelves:
            if 0.7 * shelf.height <= height + 8 <= shelf.height + 8 and shelf.filled + width <= self.width:
                break
        else:
            shelf = _Shelf(self.top, -(-height // 8) * 8)
            if width > self.width or self.top + shelf.height > self.height:
                raise AllocatorException("the atlas is full")
            self._shelves.append(shelf)
            self.top += shelf.height
        shelf.filled += width
        return shelf.filled - width, shelf.y


class Atlas(arcade.DefaultTextureAtlas):
    # arcade assigns a new allocator whenever it starts the atlas afresh.
    @property  # type: ignore[override]
    def _allocator(self) -> Shelves:
        return self._shelves

    @_allocator.setter
    def _allocator(self, allocator: Shelves) -> None:
        self._shelves = Shelves(allocator.width, allocator.height)

    @property
    def fullness(self) -> float:
        return self._shelves.top / self._shelves.height
