"""Turns texture specs into textures when they are first drawn.

The worker can make their pixels beforehand.
"""

from collections import OrderedDict
from collections.abc import Iterable
from itertools import count

import arcade
from PIL import Image

from assets_gen.art import Pixels
from gem_columns.background import Job, Worker, in_one_slice
from gem_columns.graphics.texture_specs import TextureSpec

_MAX_PENDING = 300  # twice what a match prepares


class TextureCache:
    """A least-recently-used cache of textures, limited to `max_pixels` in all.

    arcade reuses the atlas space of those that are dropped.
    """

    def __init__(self, worker: Worker) -> None:
        self.max_pixels = 0
        self._worker = worker
        self._cached: OrderedDict[TextureSpec, arcade.Texture] = OrderedDict()
        self._cached_pixels = 0
        self._pending: dict[TextureSpec, Job[None, Pixels]] = {}
        self._names = count()

    def prepare(self, specs: Iterable[TextureSpec]) -> None:
        """Start making these textures' pixels on the worker, unless they are cached or on their way."""
        for spec in specs:
            if spec in self._cached:
                self._cached.move_to_end(spec)
            elif spec not in self._pending:
                self._pending[spec] = self._worker.start(in_one_slice(spec.make))
                self._forget_unclaimed()

    def _forget_unclaimed(self) -> None:
        """Drop the oldest pending jobs, since much that is prepared is never drawn."""
        while len(self._pending) > _MAX_PENDING:
            self._worker.stop(self._pending.pop(next(iter(self._pending))))

    def ready(self, spec: TextureSpec) -> bool:
        """Whether `get` would be quick. If not, this starts making the texture."""
        self.prepare([spec])
        return spec in self._cached or self._pending[spec].done

    def get(self, spec: TextureSpec) -> arcade.Texture:
        """Return the texture, making it now on this thread if it is not ready."""
        if texture := self._cached.get(spec):
            self._cached.move_to_end(spec)
            return texture
        job = self._pending.pop(spec, None)
        # A given hash and a plain hit box spare arcade two passes over the pixels.
        texture = self._cached[spec] = arcade.Texture(
            Image.fromarray(job.result() if job else spec.make()),
            hash=f"texture-{next(self._names)}",
            hit_box_algorithm=arcade.hitbox.algo_bounding_box,
        )
        self._cached_pixels += spec.width * spec.height
        while self._cached_pixels > self.max_pixels:
            oldest, _ = self._cached.popitem(last=False)
            self._cached_pixels -= oldest.width * oldest.height
        return texture

    def clear(self) -> None:
        for job in self._pending.values():
            self._worker.stop(job)
        self._pending.clear()
        self._cached.clear()
        self._cached_pixels = 0
