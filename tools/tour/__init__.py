"""The tour visits every screen, in every state that has a layout of its own.

Each part is a module whose `visit` starts from a new data folder, and yields a name each time the window
shows something worth looking at.
"""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from tools.driver import Driver
from tools.tour.steps import resume_game

__all__ = ["PARTS", "resume_game", "tour"]

PARTS = [module.name for module in iter_modules(__path__) if module.name != "steps"]


def tour(driver: Driver, part: str) -> Iterator[str]:
    """Run one part of the tour with stale-page checks on, yielding a name at each screen worth looking at."""
    driver.checks_pages = True
    names: Iterator[str] = import_module(f"{__name__}.{part}").visit(driver)
    return names
