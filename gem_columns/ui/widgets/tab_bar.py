"""A tab bar shows all the parts of a screen side by side, and marks the one that is open."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import cycle

from gem_columns.gems import GEMS
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import CAPTION, GOLD, IVORY, MUTED, WHITE, faded
from gem_columns.ui.page import MenuItem, Page
from gem_columns.ui.widgets.paginator import stepped

TAB_BAR = Box.at(0, 140, 808, 44)  # under a card's heading
_GAP, _PADDING, _GEM_SIZE = 4, 16, 26


def tab_bar(
    page: Page, labels: Mapping[str, str], current: str, open_tab: Callable[[str], object], box: Box = TAB_BAR
) -> None:
    """Add a tab for each of `labels`, which are given by the tabs' names.

    The bar is one stop for the focus, called "tab", where left and right open the neighbouring tabs. So do
    the paging keys, wherever the focus is. The pointer opens any other, as the item "tab NAME".
    """

    def turn(step: int) -> None:
        open_tab(stepped(labels, current, step))

    widths = {name: page.measure(label, CAPTION) for name, label in labels.items()}
    spare = (box.width + _GAP - sum(widths.values())) / len(labels) - _GAP
    inset = _GEM_SIZE + 4 if spare >= _PADDING + _GEM_SIZE + 4 else 0  # large text takes the gems' room
    left = box.left
    for (name, label), gem in zip(labels.items(), cycle(GEMS)):
        tab, is_open = Box(left, box.top, widths[name] + spare, box.height), name == current
        if is_open:
            page.tile(MenuItem("tab", tab, partial(turn, 1), turn))
            page.fill(Box(tab.left + 12, tab.bottom - 7, tab.width - 24, 3), GOLD)
        else:
            page.plate(PlateStyle.BUTTON, tab)
        # On the open tab this keeps a click from doing what Enter does, which is to open the next.
        page.items.append(
            MenuItem("tab" if is_open else f"tab {name}", tab, partial(open_tab, name), focusable=False)
        )
        if inset:
            page.gem(
                gem, tab.x - widths[name] / 2 - 2, tab.y, _GEM_SIZE, WHITE if is_open else faded(WHITE, 0.5)
            )
        tint = IVORY if is_open else MUTED
        page.text(label, tab.x + inset / 2, tab.y, CAPTION, tint, max_width=tab.width - inset - 4)
        left = tab.right + _GAP
    page.turn = page.turn or turn
