import sys
from datetime import date

import pytest

from gem_columns.audio import Audio
from gem_columns.graphics.static_layer_cache import StaticLayerCache
from gem_columns.graphics.texture_cache import TextureCache
from gem_columns.ui.screen import Screen
from gem_columns.world.scene import Scene
from tools.fake_speaker import FakeSpeaker


def _nothing(*_, **__):
    pass


class _Silent:
    __init__ = _nothing

    def __getattr__(self, _):
        return _nothing


def _replace_everywhere(monkeypatch, real, substitute):
    for name, module in list(sys.modules.items()):
        if name.startswith(("gem_columns.", "tools.driver")) and vars(module).get(real.__name__) is real:
            monkeypatch.setattr(module, real.__name__, substitute)


@pytest.fixture(autouse=True)
def _no_sound_and_no_pixels(monkeypatch):
    """A page is read as data, and making its sounds and pictures would take most of the time."""
    for maker in (Audio, FakeSpeaker, StaticLayerCache):
        _replace_everywhere(monkeypatch, maker, _Silent)
    drawing = (
        (TextureCache, TextureCache.prepare),
        (Screen, Screen.present),
        (Scene, Scene.update),
        (Scene, Scene.draw),
    )
    for owner, method in drawing:
        monkeypatch.setattr(owner, method.__name__, _nothing)


@pytest.fixture(autouse=True)
def today(set_clock):
    """Fixes the game's date at a Wednesday. Assign to `now` to move it."""

    class Today:
        now = property(lambda _: date.today(), lambda _, day: set_clock(day))

    set_clock(date(2026, 4, 15))
    return Today()
