"""A game's on-screen buttons, and the prompts for its keys and gamepad buttons."""

from functools import partial

from gem_columns.controls.actions import KEYBOARD, POINTER, SPENDS, Action, DeviceKind
from gem_columns.controls.bindings import Bindings
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, GOLD, MUTED, SMALL
from gem_columns.i18n import Translator
from gem_columns.session.session import Session
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem
from gem_columns.ui.wells.arrangement import FOOT_HEIGHT
from gem_columns.ui.wells.blocks import BlockRank, Column
from gem_columns.ui.wells.buttons import (
    button_block,
    corner_button,
)
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.reading_panel import Paragraph, reading_panel

_ICON_SPACE = 32  # that a long label, such as "Options", must leave free on a button
_STEERING_ACTIONS = (Action.LEFT, Action.RIGHT, Action.CYCLE, Action.SOFT_DROP, Action.HARD_DROP)


def prompt_bindings(app: AppContext, session: Session, seat: int = 0) -> Bindings | None:
    """Return the bindings to show in a seat's prompts, or None if it has no keys to show."""
    device = session.seating.device_of(seat, app.device)
    if app.settings.one_switch or (device == POINTER and app.settings.screen_buttons):
        return None
    device = KEYBOARD if device == POINTER else device
    return app.labelled(session.seating.bindings(seat, device, app.bindings), device)


def steering_buttons(page: WellPage, app: AppContext, session: Session) -> None:
    """Add the on-screen buttons under the first well, if they are enabled and only one person plays."""
    if not _buttons_shown(app) or len(session.human_inputs) > 1:
        return
    places = page.places
    pitch = max(62, 1.4 * places.cell) if len(places.wells) == 1 else 62
    for index, action in enumerate(_STEERING_ACTIONS):
        box = Box.at(places.wells[0] + (index - 2) * pitch, places.foot.y, pitch - 6, FOOT_HEIGHT)
        page.tile(MenuItem(action, box, focusable=False, holds=action), lit=page.pressed == action)
        page.icon(prompts.ICONS[action], box.x, box.y, 26)


def spend_buttons(page: WellPage, app: AppContext) -> None:
    """Add buttons for attack and defend under the gauges, if buttons are shown or the pointer is in use."""
    for action, x in zip(SPENDS, (-39, 39), strict=True) if _takes_clicks(app) else ():
        box = Box.at(x, page.places.foot.y, 72, FOOT_HEIGHT)
        page.tile(MenuItem(action, box, focusable=False, holds=action), lit=page.pressed == action)
        page.icon(prompts.ICONS[action], box.x, box.y, 30, GOLD)


def action_button(
    page: WellPage,
    app: AppContext,
    session: Session,
    action: Action,
    box: Box,
    label: str = "",
    icon: str = "",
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


def column_action(page: WellPage, app: AppContext, session: Session, column: Column, action: Action) -> None:
    """Add one of the page's shortcuts to a column, with its name and its key.

    One that has no key and cannot be clicked is left out, as restart is on a gamepad.
    """
    bindings = prompt_bindings(app, session)
    if bindings and not bindings.first(action) and not _takes_clicks(app):
        return
    label = app.tr(f"action.{action}")
    button_block(page, column, lambda box: action_button(page, app, session, action, box, label))


def corner_action(page: WellPage, app: AppContext, session: Session, action: Action, index: int = 1) -> None:
    """Draw one of the page's shortcuts over the right-hand column, with its icon and its key."""
    corner_button(page, index, partial(action_button, page, app, session, action))


def key_legend(
    page: WellPage, column: Column, tr: Translator, bindings: Bindings | None, *, gauge: bool = False
) -> None:
    """Add the list of steering keys, which is left out if the column needs its room."""
    if page.one_switch:
        reading_panel(page, column, "", [switch_legend(tr)], 0, rank=BlockRank.OPTIONAL)
        return
    lines, scale = len(prompts.LEGEND) + gauge * len(SPENDS), page.word_scale

    def draw(box: Box) -> None:
        page.panel(box, PlateStyle.BOX)
        with page.zoomed(Box(box.left + 10, box.top + 5, box.width - 20, box.height - 10)) as area:
            prompts.legend(page, tr, bindings, area, area.height / lines, gauge)

    column.add(153, draw, snug=10 + 27.5 * lines * scale, rank=BlockRank.OPTIONAL)


def switch_legend(tr: Translator) -> Paragraph:
    """Return the words that say how a piece is played with one switch."""
    return Paragraph(tr("switch.legend"), SMALL, MUTED, Align.LEFT)


def _takes_clicks(app: AppContext) -> bool:
    return _buttons_shown(app) or app.device == POINTER or app.settings.one_switch


def _buttons_shown(app: AppContext) -> bool:
    settings = app.settings
    return settings.screen_buttons and not settings.one_switch and app.device.kind is not DeviceKind.PAD
