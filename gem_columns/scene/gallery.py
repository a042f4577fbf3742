"""Textures, made on demand: quick ones during a frame, slow ones on a worker."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count, islice

import arcade
from PIL import Image

from assets_gen.art import Pixels
from gem_columns.scene.pictures import Picture


class Gallery:
    def __init__(self) -> None:
        self._textures: dict[Picture, arcade.Texture] = {}
        self._ordered: dict[Picture, Future[Pixels]] = {}
        self._worker = ThreadPoolExecutor(1, "art")
        self._names = count()

    def has(self, picture: Picture) -> bool:
        return picture in self._textures

    def order(self, pictures: Iterable[Picture]) -> None:
        """Have these made in the background, ahead of need."""
        for picture in pictures:
            if picture not in self._textures and picture not in self._ordered:
                self._ordered[picture] = self._worker.submit(picture.make)

    def ready(self, picture: Picture) -> bool:
        """Whether `texture` would return without a long wait. If not, the picture is on its way."""
        if not picture.slow or picture in self._textures:
            return True
        self.order([picture])
        return self._ordered[picture].done()

    def texture(self, picture: Picture) -> arcade.Texture:
        texture = self._textures.get(picture)
        if texture is None:
            order = self._ordered.pop(picture, None)
            pixels = order.result() if order and not order.cancel() else picture.make()
            # A given hash and a plain hit box spare arcade two passes over the pixels.
            texture = self._textures[picture] = arcade.Texture(
                Image.fromarray(pixels),
                hash=f"picture-{next(self._names)}",
                hit_box_algorithm=arcade.hitbox.algo_bounding_box,
            )
        return texture

    def finished(self) -> list[Picture]:
        """One picture that the worker has made ahead of need, if there is one."""
        return [picture for picture, order in islice(self._ordered.items(), 1) if order.done()]

    def forget_textures(self) -> None:
        self._textures.clear()

    def clear(self) -> None:
        for order in self._ordered.values():
            order.cancel()
        self._ordered.clear()
        self._textures.clear()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
