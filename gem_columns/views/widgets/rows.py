"""Buttons side by side."""

from collections.abc import Sequence

from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import Style
from gem_columns.views.widgets.page import Choice, Page

Button = tuple[str, str, Choice, str]  # name, label, choice, icon
_ROOM, _WIDEST, _GAP = 819, 273, 11


def button_row(page: Page, buttons: Sequence[Button], y: float, height: float, style: Style) -> None:
    pitch = min(_WIDEST, _ROOM / len(buttons))
    for index, (name, label, choose, icon) in enumerate(buttons):
        box = Box.at((index - (len(buttons) - 1) / 2) * pitch, y, pitch - _GAP, height)
        page.button(name, label, box, choose, icon, style)
