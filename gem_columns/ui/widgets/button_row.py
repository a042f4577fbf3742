"""A button row lays out buttons side by side."""

from collections.abc import Sequence
from functools import partial

from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import TextStyle
from gem_columns.rules.recording import Recording
from gem_columns.storage.save_info import SaveInfo
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import SHARE, Callback, Page

Button = tuple[str, str, Callback, str]  # name, label, callback, icon
_MAX_WIDTH, _GAP = 819, 11


def button_row(page: Page, buttons: Sequence[Button], y: float, height: float, style: TextStyle) -> None:
    """Add buttons of equal width across a card, centred on `y`."""
    pitch = _MAX_WIDTH / len(buttons)
    for index, (name, label, callback, icon) in enumerate(buttons):
        box = Box.at((index - (len(buttons) - 1) / 2) * pitch, y, pitch - _GAP, height)
        page.button(name, label, box, callback, icon, style)


def after_game_buttons(
    app: AppContext, recording: Recording, save_info: SaveInfo | None = None
) -> list[Button]:
    """Return the review, replay and share buttons, which any game offers once it has ended."""
    replay = partial(app.nav.replay, recording, app.settings.name, save_info)
    return [
        ("review", app.tr("results.review"), partial(app.nav.review, recording), "hint"),
        ("replay", app.tr("results.replay"), replay, "play"),
        (SHARE, app.tr("share.share"), partial(app.nav.sharing_flow.copy, recording), "copy"),
    ]
