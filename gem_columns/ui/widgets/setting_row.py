"""A setting row shows a setting's value between two arrows. Every change applies at once."""

from enum import StrEnum
from functools import partial

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.storage.settings import RANGES
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page
from gem_columns.ui.widgets.paginator import START_LEVELS, stepped

VALUE_SHARE = 0.5  # of a row's width

# Any other number is a percentage, and goes in tens.
_UNITS = {"start_level": "", "kinds": "", "repeat_delay": " ms", "repeat_rate": " ms"}
_STEPS = {"kinds": 1, "scan_time": 200}
_ARROWS_WIDTH = 88


def setting_stepper(page: Page, app: AppContext, name: str, label: str, box: Box) -> None:
    """Add a stepper for the setting called `name`. The label may be empty."""
    page.stepper(name, label, _value_text(app, name), box, partial(_adjust, app, name), VALUE_SHARE)


def setting_row(page: Page, app: AppContext, name: str, box: Box, gem: str) -> None:
    """Add a labelled stepper, with a `gem` that is lit while a switch is on, or a bar under a number."""
    setting_stepper(page, app, name, app.tr(f"settings.{name}"), box)
    value, width = getattr(app.settings, name), box.width * VALUE_SHARE
    x = box.right - width / 2
    if isinstance(value, bool):
        left = x - page.measure(_value_text(app, name), theme.VALUE) / 2
        page.gem(gem, left - 22, box.y, 28, theme.WHITE if value else theme.UNWON)
    elif name in RANGES:
        low, high = RANGES[name]
        with page.unstretched(box.bottom):
            page.bar(Box.at(x, box.bottom - 7, width - _ARROWS_WIDTH, 4), (value - low) / (high - low))


def _value_text(app: AppContext, name: str) -> str:
    value = getattr(app.settings, name)
    if name == "language":
        return app.tr("menu.language")
    if name == "scan_time":
        return app.tr("settings.seconds", n=value / 1000)
    if name == "calm":
        value = app.settings.no_falling  # which one switch turns on too
    if isinstance(value, bool):
        return app.tr("settings.on" if value else "settings.off")
    if isinstance(value, StrEnum):
        return app.tr(f"settings.{value}")
    return f"{value}{_UNITS.get(name, '%')}"


def _adjust(app: AppContext, name: str, step: int) -> None:
    value = getattr(app.settings, name)
    if name == "language":
        app.switch_language()
    elif name == "start_level":
        app.change(start_level=stepped(START_LEVELS, value, step))
    elif name == "calm" and app.settings.one_switch:
        app.toasts.show_now("calm_by_switch")
    elif isinstance(value, bool):
        app.change(**{name: not value})
    elif isinstance(value, StrEnum):
        app.change(**{name: stepped(type(value), value, step)})
    else:
        (low, high), step_size = RANGES[name], _STEPS.get(name, 10)
        app.change(**{name: min(high, max(low, value + step * step_size))})
