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
        # A well's frame needs a third of the height at once, so that room is set aside from the start.
        self._tall = _Shelf(0, height // 3)
        self._top = self._tall.height
        self._shelves: list[_Shelf] = []

    @property
    def fullness(self) -> float:
        # One more frame or logo takes a far larger bite than one more shelf of lettering.
        return max(self._top / self.height, min(0.9, self._tall.filled / self.width + 0.15))

    def alloc(self, width: int, height: int) -> tuple[int, int]:
        for shelf in (self._tall, *self._shelves):
            least = 0.25 * shelf.height if shelf is self._tall else 0.7 * shelf.height - 8
            if least <= height <= shelf.height and shelf.filled + width <= self.width:
                break
        else:
            shelf = _Shelf(self._top, -(-height // 8) * 8)
            if width > self.width or self._top + shelf.height > self.height:
                raise AllocatorException("the atlas is full")
            self._shelves.append(shelf)
            self._top += shelf.height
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
        return self._shelves.fullness
