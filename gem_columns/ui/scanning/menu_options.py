"""Turns the items of any page into the options of a scan, so that a screen needs no code for one switch."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import Action
from gem_columns.i18n import Translator
from gem_columns.ui import prompts
from gem_columns.ui.menu import MenuController
from gem_columns.ui.page import Callback, MenuItem, Page
from gem_columns.ui.pixel_boxes import in_pixels
from gem_columns.ui.scanning.scan import ScanOption, group
from gem_columns.ui.scrolling import SCROLL_DOWN, SCROLL_UP

SCROLL = "scroll bar"
_SCROLL_BAR = SCROLL_DOWN, SCROLL_UP
_MOST_WITHOUT_ROWS = 5  # choosing a row costs a press, which so few items would not repay


class ExtraButton(NamedTuple):
    """A button that the scan adds to a page, for something that only a key would do otherwise."""

    name: str
    label: str
    icon: str
    callback: Callback
    repeats: bool = False


def item_options(page: Page, menu: MenuController, as_row: Sequence[str] = ()) -> list[ScanOption]:
    """Return an option for each item in reading order, or on a large page, for each row of items.

    The items that `as_row` names are one row, in that order, wherever they stand.
    """
    items = _scanned_items(page)
    rows = _rows([item for name, item in items.items() if name not in as_row])
    if as_row:
        rows = sorted([*rows, [items[name] for name in as_row]], key=lambda row: row[0].box.y)
    options = [_scroll_option(page, menu)] if page.scroll_limit else []
    for row in rows:
        members = [_option(page, menu, item) for item in row]
        if sum(map(len, rows)) <= _MOST_WITHOUT_ROWS:
            options += members
        else:
            options.append(group(f"row of {row[0].name}", members, partial(_show_row, menu, row)))
    return options


def extra_buttons(page: Page, tr: Translator, back: Callback | None, steering: bool) -> Iterator[ExtraButton]:
    """Yield a button for Back, the page turns and each shortcut, unless an item of the page does the same."""
    names, callbacks = {item.name for item in page.items}, [item.callback for item in page.items]
    if back and back not in callbacks and not names & {"back", "cancel", "leave", "no"}:
        yield ExtraButton("back", tr("menu.back"), "", back)
    if page.turn and all(item.adjust != page.turn for item in page.items):
        yield ExtraButton("turn back", "", "left", partial(page.turn, -1), repeats=True)
        yield ExtraButton("turn on", "", "right", partial(page.turn, 1), repeats=True)
    # The pause menu offers a restart, and there is no game to pause in a menu.
    needless = Action.RESTART if steering else Action.PAUSE
    for action, shortcut in page.shortcuts.items():
        if action is not needless and action not in names and shortcut not in callbacks:
            yield ExtraButton(action, tr(f"action.{action}"), prompts.ICONS[action], shortcut)


def _scanned_items(page: Page) -> dict[str, MenuItem]:
    """Return one item of each name. One with no callback counts too, as its focus may explain it."""
    by_name: dict[str, MenuItem] = {}
    for item in sorted(page.items, key=lambda item: not item.focusable):
        if item.focusable or (item.callback and item.name not in _SCROLL_BAR):
            by_name.setdefault(item.name, item)
    return by_name


def _rows(items: list[MenuItem]) -> list[list[MenuItem]]:
    rows: list[list[MenuItem]] = []
    for item in sorted(items, key=lambda item: item.box.y):
        first = rows[-1][0].box if rows else None
        if first and item.box.y - first.y < min(item.box.height, first.height) / 2:
            rows[-1].append(item)
        else:
            rows.append([item])
    return [sorted(row, key=lambda item: item.box.x) for row in rows]


def _option(page: Page, menu: MenuController, item: MenuItem) -> ScanOption:
    """Return an item's option. A stepper is a group of its arrows."""
    areas = (in_pixels(page, item.box),)
    preview = partial(_show, menu, item)
    parts = [each for each in page.items if each.name == item.name and each is not item and each.callback]
    if len(parts) == 1 and parts[0].box == item.box:  # it takes the item's clicks, as on an open tab
        return ScanOption(item.name, areas, _pressing(menu, parts[0], SoundCue.MENU_SELECT), preview)
    if item.adjust and not parts:
        half = item.box._replace(width=item.box.width / 2)
        parts = [
            MenuItem(item.name, half, partial(item.adjust, -1)),
            MenuItem(item.name, half._replace(left=item.box.x), partial(item.adjust, 1)),
        ]
    if not parts:
        return ScanOption(item.name, areas, _pressing(menu, item, SoundCue.MENU_SELECT), preview)
    parts = parts[::-1] if item.adjust else [item, *parts]  # onwards is wanted more often than back
    inside = tuple(
        ScanOption(
            f"{item.name} part {index}",
            (in_pixels(page, part.box),),
            _pressing(menu, part, SoundCue.MENU_MOVE),
            repeats=item.adjust is not None,
        )
        for index, part in enumerate(parts)
    )
    return ScanOption(item.name, areas, preview=preview, options=inside)


def _scroll_option(page: Page, menu: MenuController) -> ScanOption:
    """Return the scroll bar's option. The scan stays inside it, so that the page keeps still to be read."""
    items = {item.name: item for item in page.items}
    halves = [
        ScanOption(
            name, (in_pixels(page, items[name].box),), _pressing(menu, items[name], SoundCue.MENU_MOVE)
        )
        for name in _SCROLL_BAR
    ]
    return group(SCROLL, [half._replace(repeats=True) for half in halves])._replace(rests=True)


def _pressing(menu: MenuController, item: MenuItem, cue: SoundCue) -> Callback | None:
    return partial(menu.use, item.callback, cue) if item.callback else None


def _show_row(menu: MenuController, row: list[MenuItem]) -> None:
    """Bring the focus into a row if it is not there, and the row into view."""
    _show(menu, min(row, key=lambda item: (item.name != menu.focus, not item.focusable)))


def _show(menu: MenuController, item: MenuItem) -> None:
    if item.focusable:
        menu.focus = item.name
    menu.scroller.reveal(item)
