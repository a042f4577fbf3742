import pytest

from gem_columns.background import Worker
from gem_columns.storage.profile import Profile


@pytest.fixture
def home(tmp_path):
    path = tmp_path / "보석 기둥 data"
    path.mkdir()
    return path


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture
def start(home):
    """Starts a copy of the game's storage on the test's folder."""
    profiles = []

    def start(worker=None, **overrides):
        for running in profiles:
            running.flush()
        profiles.append(Profile(home, worker, **overrides))
        return profiles[-1]

    yield start
    for profile in profiles:
        profile.close()
