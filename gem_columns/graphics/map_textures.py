"""Describes the pictures of the Journey's map and its treasury.

Their painters are imported only as a picture is made, on the worker, so that the launch does not wait.
"""

from collections.abc import Generator, Sequence
from functools import cache
from itertools import islice

import numpy as np
from PIL import Image, ImageOps

from assets_gen.art import Pixels
from assets_gen.art.pixels import box_depth, coverage, grid, stack, to_bytes
from gem_columns.background import Job
from gem_columns.graphics.texture_specs import TextureSpec

_Edges = tuple[float, float, float, float]  # left, top, right and bottom

_STOP: _Edges = (-100, -112, 100, 112)
_ROAD_MARGIN = 52
_THUMBNAIL_HEIGHT = 300
_NOTES_SHOWN = 7


def stop(hall: str, landmark: str, scale: float) -> TextureSpec:
    """Describe a stop, centred on the top of its ground, at `scale` pixels to a design unit."""
    return TextureSpec(_stop, (hall, landmark, scale), *_size(_STOP, scale))


def road(hall: str, course: Sequence[complex], scale: float) -> tuple[TextureSpec, complex]:
    """Describe the road along a course. Return it with the point on which it is centred."""
    start = course[0]
    course = tuple(complex(round((at - start).real, 1), round((at - start).imag, 1)) for at in course)
    xs, ys = [at.real for at in course], [at.imag for at in course]
    edges = min(xs) - _ROAD_MARGIN, min(ys) - _ROAD_MARGIN, max(xs) + _ROAD_MARGIN, max(ys) + _ROAD_MARGIN
    middle = complex(edges[0] + edges[2], edges[1] + edges[3]) / 2
    return TextureSpec(_road, (hall, course, edges, scale), *_size(edges, scale)), start + middle


@cache
def small_painting(hall: str) -> Job[None, Pixels]:
    """Return the job that paints a hall small. Once it is done, the hall's `thumbnail` is quick to make."""

    def paint() -> Generator[None, None, Pixels]:
        from assets_gen.art import halls

        image = yield from halls.paint(hall, _THUMBNAIL_HEIGHT)
        return stack(*(layer.pixels for layer in image.layers))

    return Job(paint())


def thumbnail(hall: str, width: int, height: int) -> TextureSpec:
    """Describe a small picture of a hall, with round corners."""
    return TextureSpec(_thumbnail, (hall, width, height), width, height)


def melody(hall: str, gem: TextureSpec, width: int, height: int) -> TextureSpec:
    """Describe the opening of a hall's tune, written on a stave with a gem for each note."""
    return TextureSpec(_melody, (hall, gem, width, height), width, height)


def _size(edges: _Edges, scale: float) -> tuple[int, int]:
    left, top, right, bottom = edges
    return round((right - left) * scale), round((bottom - top) * scale)


def _stop(hall: str, landmark: str, scale: float) -> Pixels:
    from assets_gen.art import journey_map

    return journey_map.stop(hall, landmark, _STOP, scale)


def _road(hall: str, course: Sequence[complex], edges: _Edges, scale: float) -> Pixels:
    from assets_gen.art import journey_map

    return journey_map.road(hall, course, edges, scale)


def _thumbnail(hall: str, width: int, height: int) -> Pixels:
    painting = Image.fromarray(small_painting(hall).result())
    pixels = np.array(ImageOps.fit(painting, (width, height), Image.Resampling.LANCZOS))
    x, y = grid(width, height, 1, (width / 2, height / 2))
    pixels[..., 3] = to_bytes(coverage(box_depth(x, y, width / 2, height / 2, height / 18)))
    return pixels


def _melody(hall: str, gem: TextureSpec, width: int, height: int) -> Pixels:
    from assets_gen.art.stave import stave
    from assets_gen.sound.tunes import bamboo, desert, forge, ice_palace, night_sky, sea_cave

    modules = sea_cave, desert, bamboo, forge, night_sky, ice_palace
    tune = next(module.compose() for module in modules if module.__name__.endswith(hall))
    lead = tune.sections[0].parts[0].preset
    notes = (note.pitch for beat in tune.beats() for note in beat if note.preset is lead and not note.layer)
    return stave(list(islice(notes, _NOTES_SHOWN)), gem.make(), width, height)
