from contextlib import closing

import pytest

from gem_columns.audio import Audio
from gem_columns.background import Worker
from tests.assets_gen.timbres import kept_timbres  # noqa: F401
from tools.fake_speaker import FakeSpeaker


@pytest.fixture
def worker():
    """Paused, so that only `finish` gets anything done."""
    with closing(Worker()) as worker, worker.paused():
        yield worker


@pytest.fixture
def speaker():
    return FakeSpeaker()


@pytest.fixture
def audio(worker, speaker):
    with closing(Audio(worker, speaker)) as audio:
        audio.start()
        yield audio
