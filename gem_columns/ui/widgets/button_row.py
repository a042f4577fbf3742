"""A button row lays out buttons side by side. Every screen of results ends in the same two rows."""

from collections.abc import Collection, Sequence
from functools import partial

from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BODY, BUTTON, TextStyle
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName
from gem_columns.storage.save_info import SaveInfo
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback, Page

Button = tuple[str, str, Callback, str]  # name, label, callback, icon
_MAX_WIDTH, _GAP = 819, 11
_MAIN_WIDTH = 1.3  # of the others'


def button_row(page: Page, buttons: Sequence[Button], y: float, height: float, style: TextStyle) -> None:
    """Add buttons across a card, centred on `y`.

    If the first is the page's `first_focus`, it is the main action: wider, and alone in having `style`.
    """
    has_main = buttons[0][0] == page.first_focus
    shares = [_MAIN_WIDTH if has_main else 1] + [1] * (len(buttons) - 1)
    left = -_MAX_WIDTH / 2
    for index, (name, label, callback, icon) in enumerate(buttons):
        pitch = _MAX_WIDTH * shares[index] / sum(shares)
        box = Box.at(left + pitch / 2, y, pitch - _GAP, height)
        page.button(name, label, box, callback, icon, BODY if has_main and index else style)
        left += pitch


def result_buttons(page: Page, onward: Sequence[Button], after_game: Sequence[Button]) -> None:
    """Add the two rows of the results. `onward` has the main action first, and the way out last."""
    page.first_focus = onward[0][0]
    button_row(page, onward, 562, 54, BUTTON)
    button_row(page, after_game, 622, 46, BODY)


def after_game_buttons(
    app: AppContext, recording: Recording, save_info: SaveInfo | None = None, seats: Collection[int] = (0,)
) -> list[Button]:
    """Return the buttons that look back at a game: its replay, its review, and these seats' longest chain.

    Racing and sharing are in the replay.
    """
    tr, nav = app.tr, app.nav
    replay = partial(nav.replay, recording, app.settings.name, save_info)
    buttons: list[Button] = [("replay", tr("results.replay"), replay, "play")]
    if recording.setup.mode is not ModeName.RUSH:  # which shows each answer at once
        buttons.append(("review", tr("results.review"), partial(nav.review, recording), "hint"))
    if save_clip := nav.clip_flow.saver_of_longest(recording, seats):
        buttons.append(("clip", tr("clip.save"), save_clip, "film"))
    return buttons
