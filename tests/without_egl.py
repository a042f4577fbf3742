"""A pytest plug-in that takes back conftest.py's request for EGL, which Windows and macOS do not have."""

import os


def pytest_configure():
    for name in ("ARCADE_HEADLESS", "PYGLET_HEADLESS"):
        os.environ.pop(name, None)
