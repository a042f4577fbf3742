"""Buttons side by side."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import Style
from gem_columns.rules.recording import Recording
from gem_columns.views.sharer import SHARE
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Choice, Page

Button = tuple[str, str, Choice, str]  # name, label, choice, icon
_ROOM, _GAP = 819, 11


def button_row(page: Page, buttons: Sequence[Button], y: float, height: float, style: Style) -> None:
    pitch = _ROOM / len(buttons)
    for index, (name, label, choose, icon) in enumerate(buttons):
        box = Box.at((index - (len(buttons) - 1) / 2) * pitch, y, pitch - _GAP, height)
        page.button(name, label, box, choose, icon, style)


class LookingBack(Protocol):
    def review(self, recording: Recording) -> None: ...
    def replay(self, recording: Recording, name: str) -> None: ...


def looking_back(ui: Ui, go: LookingBack, recording: Recording) -> list[Button]:
    """What can be done with any game that has just ended."""
    return [
        ("review", ui.words("results.review"), partial(go.review, recording), "hint"),
        ("replay", ui.words("results.replay"), partial(go.replay, recording, ui.settings.name), "play"),
        (SHARE, ui.words("share.share"), partial(ui.sharing.copy, recording), "copy"),
    ]
