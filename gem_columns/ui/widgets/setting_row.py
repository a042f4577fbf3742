"""A setting row shows a setting's value between two arrows. Every change applies at once."""

from collections.abc import Collection
from enum import StrEnum
from functools import partial

from gem_columns.graphics.canvas import Box
from gem_columns.storage.settings import RANGES
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page
from gem_columns.ui.widgets.paginator import stepped

_UNITS = {"kinds": "", "repeat_delay": " ms", "repeat_rate": " ms"}  # any other number is a percentage
_STEPS = {"kinds": 1, "scan_time": 200}  # any other goes in tens


def setting_row(
    page: Page, app: AppContext, name: str, label: str, y: float, excluded: Collection[str] = ()
) -> None:
    """Add a stepper for the setting called `name`, which skips the `excluded` values."""
    adjust = partial(_adjust, app, name, excluded)
    page.stepper(name, label, _value_text(app, name), Box.at(0, y, 640, 46), adjust, 0.44)


def _value_text(app: AppContext, name: str) -> str:
    value = getattr(app.settings, name)
    if name == "language":
        return app.tr("menu.language")
    if name == "scan_time":
        return app.tr("settings.seconds", n=value / 1000)
    if name == "calm" and app.settings.one_switch:
        return app.tr("settings.calm_by_switch")
    if isinstance(value, bool):
        return app.tr("settings.on" if value else "settings.off")
    if isinstance(value, StrEnum):
        return app.tr(f"settings.{value}")
    return f"{value}{_UNITS.get(name, '%')}"


def _adjust(app: AppContext, name: str, excluded: Collection[str], step: int) -> None:
    value = getattr(app.settings, name)
    if name == "language":
        app.switch_language()
    elif isinstance(value, bool):
        app.change(**{name: not value})
    elif isinstance(value, StrEnum):
        offered = (each for each in type(value) if each is value or each not in excluded)
        app.change(**{name: stepped(offered, value, step)})
    else:
        (low, high), step_size = RANGES[name], _STEPS.get(name, 10)
        app.change(**{name: min(high, max(low, value + step * step_size))})
