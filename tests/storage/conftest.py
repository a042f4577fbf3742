import pytest

from gem_columns.storage.profile_manager import ProfileManager


@pytest.fixture
def manage(home):
    """Starts the profiles of a folder, by default the test's, after closing any started before."""
    running = []

    def manage(name="", folder=home, **overrides):
        while running:
            running.pop().close()
        running.append(ProfileManager(folder, None, overrides, name))
        return running[-1]

    yield manage
    for profiles in running:
        profiles.close()
