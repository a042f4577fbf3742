"""Turns texture specs into textures when they are first drawn.

The worker can make their pixels beforehand.
"""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from itertools import count

import arcade
from PIL import Image

from assets_gen.art import Pixels
from gem_columns.background import Job, Worker, in_one_slice
from gem_columns.graphics.texture_specs import TextureSpec

_MAX_PENDING = 300  # twice what a match prepares


class TextureCache:
    """A least-recently-used cache of textures' images, limited to `max_pixels` in all.

    arcade keeps a texture in the atlas for as long as the texture exists, so the cache holds those too.
    """

    def __init__(self, worker: Worker) -> None:
        self.max_pixels = 0
        self.issued_pixels = 0  # of the textures that have been given out since the last `release`
        self._worker = worker
        self._cached: OrderedDict[TextureSpec, Image.Image] = OrderedDict()
        self._cached_pixels = 0
        self._textures: dict[TextureSpec, arcade.Texture] = {}
        self._pending: dict[TextureSpec, Job[None, Pixels]] = {}
        self._names = count()

    def __contains__(self, spec: TextureSpec) -> bool:
        return spec in self._cached

    def prepare(self, specs: Iterable[TextureSpec]) -> None:
        """Start making these textures' pixels on the worker, unless they are cached or on their way."""
        for spec in specs:
            if spec in self._cached:
                self._cached.move_to_end(spec)
            elif spec not in self._pending:
                self._pending[spec] = self._worker.start(in_one_slice(spec.make))
                self._forget_unclaimed()

    def hurry(self, specs: Sequence[TextureSpec]) -> None:
        """Prepare these textures in this order, ahead of the worker's other jobs."""
        self.prepare(specs)
        for spec in reversed(specs):
            if (job := self._pending.get(spec)) and not job.done:
                self._worker.hurry(job)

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
        image = self._image(spec)
        if spec not in self._textures:
            # A given hash and a plain hit box spare arcade two passes over the pixels.
            self._textures[spec] = arcade.Texture(
                image, hash=f"texture-{next(self._names)}", hit_box_algorithm=arcade.hitbox.algo_bounding_box
            )
            self.issued_pixels += spec.width * spec.height
        return self._textures[spec]

    def _image(self, spec: TextureSpec) -> Image.Image:
        if spec in self._cached:
            self._cached.move_to_end(spec)
            return self._cached[spec]
        job = self._pending.pop(spec, None)
        image = self._cached[spec] = Image.fromarray(job.result() if job else spec.make())
        self._cached_pixels += spec.width * spec.height
        while self._cached_pixels > self.max_pixels and len(self._cached) > 1:
            oldest, _ = self._cached.popitem(last=False)
            self._textures.pop(oldest, None)
            self._cached_pixels -= oldest.width * oldest.height
        return image

    def release(self) -> None:
        """Let the textures that no sprite is using leave the atlas. Their images stay."""
        self._textures.clear()
        self.issued_pixels = 0

    def clear(self) -> None:
        for job in self._pending.values():
            self._worker.stop(job)
        self._pending.clear()
        self.release()
        self._cached.clear()
        self._cached_pixels = 0
