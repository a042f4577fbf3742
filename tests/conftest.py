import os
import sys
from random import Random

import pytest
from hypothesis import settings

# Set before either library is imported: the tests need no screen and no sound card.
if sys.platform == "linux":  # only here is there EGL; elsewhere the tests draw in a hidden window
    os.environ["ARCADE_HEADLESS"] = os.environ["PYGLET_HEADLESS"] = "1"
os.environ["GEM_COLUMNS_NETWORK"] = "loopback"
os.environ["PYGLET_AUDIO"] = "silent"
os.environ["PYGLET_SHADOW_WINDOW"] = "0"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _same_games_every_time(monkeypatch):
    """A new game's seed comes from the system's dice."""
    monkeypatch.setattr("secrets.randbelow", Random(1).randrange)
