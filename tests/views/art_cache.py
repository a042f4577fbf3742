"""Makes each hall and texture once for all the tests, which saves most of their time.

Halls are also kept in `build/`, for the other test processes and the next run.
"""

from functools import cache, lru_cache
from pathlib import Path

from assets_gen.art import halls
from gem_columns.background import Job
from gem_columns.graphics import text_rendering
from gem_columns.graphics.hall_cache import HallCache
from gem_columns.graphics.texture_specs import TextureSpec

_make = TextureSpec.make
_made = lru_cache(maxsize=1500)(_make)
_halls = HallCache(Path(__file__).parents[2] / "build" / "halls")


@cache
def _painted(name, height, paint=halls.paint):
    if not (image := _halls.read(name, height)):
        _halls.write(name, height, image := Job(paint(name, height)).result())
    return image


def make_art_once(monkeypatch):
    """Text is left out, since it depends on the fonts that a test pretends to have."""

    def paint(name, height):
        yield
        return _painted(name, height)

    monkeypatch.setattr(halls, "paint", paint)
    monkeypatch.setattr(
        TextureSpec, "make", lambda it: (_make if it.maker is text_rendering.render else _made)(it)
    )
