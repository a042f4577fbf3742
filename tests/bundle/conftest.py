"""The archive in dist/, unpacked far from the project, on a system that seems to have no Python."""

import os

import pytest

from tools.bundle import archive


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    place = tmp_path_factory.mktemp("unpacked") / "내 게임 $1 (100%)"
    place.mkdir()
    return archive.unpack(archive.path(), place)


@pytest.fixture
def environment(tmp_path):
    names = "SYSTEMROOT", "LOCPATH", "GEM_COLUMNS_NETWORK"
    kept = {name: os.environ[name] for name in names if name in os.environ}
    return kept | {"PATH": str(tmp_path), "HOME": str(tmp_path), "LANG": "C.UTF-8"}
