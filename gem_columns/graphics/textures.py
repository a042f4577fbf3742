"""Pictures become textures when they are first drawn. The worker can make their pixels beforehand."""

from collections import OrderedDict
from collections.abc import Iterable
from itertools import count

import arcade
from PIL import Image

from assets_gen.art import Pixels
from gem_columns.background import Job, Worker, in_one_slice
from gem_columns.graphics.pictures import Picture

_MOST_COMING = 300  # twice what a match prepares


class Textures:
    """Only the most recently used are kept. arcade gives the others' room in the atlas to new ones."""

    def __init__(self, worker: Worker) -> None:
        self.most_pixels = 0
        self._worker = worker
        self._kept: OrderedDict[Picture, arcade.Texture] = OrderedDict()
        self._pixels_kept = 0
        self._coming: dict[Picture, Job[None, Pixels]] = {}
        self._names = count()

    def prepare(self, pictures: Iterable[Picture]) -> None:
        for picture in pictures:
            if picture in self._kept:
                self._kept.move_to_end(picture)
            elif picture not in self._coming:
                self._coming[picture] = self._worker.start(in_one_slice(picture.make))
                self._forget_unclaimed()

    def _forget_unclaimed(self) -> None:
        """Much that is prepared is never drawn."""
        while len(self._coming) > _MOST_COMING:
            self._worker.stop(self._coming.pop(next(iter(self._coming))))

    def ready(self, picture: Picture) -> bool:
        """Whether `get` would be quick. If not, the picture is now on its way."""
        self.prepare([picture])
        return picture in self._kept or self._coming[picture].done

    def get(self, picture: Picture) -> arcade.Texture:
        if texture := self._kept.get(picture):
            self._kept.move_to_end(picture)
            return texture
        job = self._coming.pop(picture, None)
        # A given hash and a plain hit box spare arcade two passes over the pixels.
        texture = self._kept[picture] = arcade.Texture(
            Image.fromarray(job.result() if job else picture.make()),
            hash=f"picture-{next(self._names)}",
            hit_box_algorithm=arcade.hitbox.algo_bounding_box,
        )
        self._pixels_kept += picture.width * picture.height
        while self._pixels_kept > self.most_pixels:
            oldest, _ = self._kept.popitem(last=False)
            self._pixels_kept -= oldest.width * oldest.height
        return texture

    def clear(self) -> None:
        for job in self._coming.values():
            self._worker.stop(job)
        self._coming.clear()
        self._kept.clear()
        self._pixels_kept = 0
