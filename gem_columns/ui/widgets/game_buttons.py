"""A game's on-screen buttons, and the prompts for its keys and gamepad buttons."""

from gem_columns.controls.actions import KEYBOARD, POINTER, SPENDS, Action, DeviceKind
from gem_columns.controls.bindings import Bindings
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BODY, GOLD
from gem_columns.session.session import Session
from gem_columns.ui import layout, prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page

_ICON_SPACE = 32  # that a long label, such as "Options", must leave free on a button
_STEERING_ACTIONS = (Action.LEFT, Action.RIGHT, Action.CYCLE, Action.SOFT_DROP, Action.HARD_DROP)


def prompt_bindings(app: AppContext, session: Session, seat: int = 0) -> Bindings | None:
    """Return the bindings to show in a seat's prompts, or None if it has no keys to show."""
    device = session.seating.device_of(seat, app.device)
    if app.settings.one_switch or (device == POINTER and app.settings.screen_buttons):
        return None
    device = KEYBOARD if device == POINTER else device
    return app.labelled(session.seating.bindings(seat, device, app.bindings), device)


def steering_buttons(page: Page, app: AppContext, session: Session) -> None:
    """Add the on-screen buttons under the first well, if they are enabled and only one person plays."""
    if not _buttons_shown(app) or len(session.human_inputs) > 1:
        return
    middle = layout.well_positions(len(session.match.games))[0]
    for index, action in enumerate(_STEERING_ACTIONS):
        box = Box.at(middle + (index - 2) * 62, 683, 56, 52)
        page.tile(MenuItem(action, box, focusable=False, holds=action), lit=page.pressed == action)
        page.icon(prompts.ICONS[action], box.x, box.y, 26)


def spend_buttons(page: Page, app: AppContext) -> None:
    """Add buttons for attack and defend under the gauges, if buttons are shown or the pointer is in use."""
    for action, x in zip(SPENDS, (-39, 39), strict=True) if _takes_clicks(app) else ():
        box = Box.at(x, 683, 72, 52)
        page.tile(MenuItem(action, box, focusable=False, holds=action), lit=page.pressed == action)
        page.icon(prompts.ICONS[action], box.x, box.y, 30, GOLD)


def action_button(
    page: Page, app: AppContext, session: Session, action: Action, box: Box, label: str = "", icon: str = ""
) -> None:
    """Draw one of the page's shortcuts with its key.

    It is also a button if on-screen buttons are shown, or the pointer or one switch is in use.
    """
    if _takes_clicks(app):
        page.tile(MenuItem(action, box, page.shortcuts[action], focusable=False), lit=page.pressed == action)
    bindings = prompt_bindings(app, session)
    key = bindings.labels(name)[0] if bindings and (name := bindings.first(action)) else None
    taken = prompts.key_width(page, key, box.width - _ICON_SPACE) + 4 if key else 0
    page.label(label, box._replace(width=box.width - taken), icon or prompts.ICONS[action], BODY)
    if key:
        with page.raised(3):
            prompts.keycap(page, key, box.right - taken - 4, box.y, taken - 4)


def _takes_clicks(app: AppContext) -> bool:
    return _buttons_shown(app) or app.device == POINTER or app.settings.one_switch


def _buttons_shown(app: AppContext) -> bool:
    settings = app.settings
    return settings.screen_buttons and not settings.one_switch and app.device.kind is not DeviceKind.PAD
