"""Runs Windows' own Python, and Windows programs, on Debian under Wine. See docs/building.md."""

from collections.abc import Iterator
from contextlib import contextmanager

from tools.wine.install import installed
from tools.wine.prefix import Wine
from tools.xserver import x_server

__all__ = ["Wine", "running_wine"]


@contextmanager
def running_wine(size: str = "1920x1080") -> Iterator[Wine]:
    """Yield Wine on a private screen, set up first if need be.

    Whatever still runs in it at the end is stopped.
    """
    with installed() as home, x_server(size) as display, Wine(home, display) as wine:
        yield wine
