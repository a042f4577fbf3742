from functools import cache

import pytest

from assets_gen.sound import synthesis

_KEEPERS = {name: cache(getattr(synthesis, name)) for name in ("tone", "noise", "loudness")}


@pytest.fixture
def kept_timbres(monkeypatch):
    """The game drops a timbre that no sound holds. Tests that only listen need not make it again."""
    for name, keeper in _KEEPERS.items():
        monkeypatch.setattr(synthesis, name, keeper)
