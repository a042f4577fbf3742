"""Scrolls a page that enlarged text has made taller than the window."""

from collections.abc import Callable, Hashable
from functools import partial
from math import copysign
from typing import NamedTuple, Self

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.row_stretch import RowStretch
from gem_columns.ui.page import MenuItem, Page

SCROLL_UP, SCROLL_DOWN = "scroll up", "scroll down"  # the names of the scroll bar's two halves
_STEP = 0.5  # of the window's height, so that a line which is cut off now is whole after one step
_WHEEL_STEP = 90
_FOCUS_MARGIN = 130  # how much is shown beyond the focused item, where its caption may be
_MARGIN, _EDGE = 14, 6  # round the page, and round the bar
_BAR_WIDTH = 30


class PageExtent(NamedTuple):
    """The stretch that a page's text needs, and the limits of the stretched page's contents."""

    stretch: RowStretch
    top: float
    bottom: float
    right: float

    @classmethod
    def of(cls, draft: Page) -> Self:
        """Measure a page that has been composed with no stretch."""
        stretch, sprites = RowStretch(draft.row_needs), draft.sprites
        top = draft.to_design(0, min(sprite.top for sprite in sprites))[1]
        bottom = draft.to_design(0, max(sprite.top + sprite.height for sprite in sprites))[1]
        if draft.footer_y:  # keep its place, whether or not there are hints in it now
            bottom = max(bottom, draft.footer_y + _MARGIN)
        right = draft.to_design(max(sprite.left + sprite.width for sprite in sprites), 0)[0]
        # A line that has wrapped overhangs its row in the draft, so keep within the design.
        top, bottom = max(top - _MARGIN, 0), min(bottom + _MARGIN, draft.design_height)
        return cls(stretch, stretch.apply(top), stretch.apply(bottom), right)


class Scroller:
    """The scroll position of one screen, which follows the focus. It does nothing while the page fits."""

    def __init__(self, page: Callable[[], Page]) -> None:
        self._page = page
        self.position = 0.0  # how much of the page is above the window, in design units
        self._followed: Hashable = None

    def place(self, page: Page, extent: PageExtent) -> None:
        """Stretch a blank page, and centre it in the window or, if it is too tall, scroll it."""
        page.stretch = extent.stretch
        page.scroll_limit = max(0, extent.bottom - extent.top - page.window_height)
        if page.scroll_limit:
            page.scrolled = min(self.position, page.scroll_limit)
            page.show_from(extent.top + page.scrolled)
        else:
            page.show_from((extent.top + extent.bottom - page.window_height) / 2)

    def scroll(self, distance: float) -> None:
        """Move the window down the page by a distance in design units, as far as there is any page."""
        page = self._page()
        self.position = min(max(0, page.scrolled + distance), page.scroll_limit)

    def step(self, direction: int) -> None:
        """Scroll half a window up, for -1, or down, for 1."""
        self.scroll(direction * _STEP * self._page().window_height)

    def wheel_turned(self, direction: int) -> None:
        self.scroll(direction * _WHEEL_STEP)

    def steps_before(self, item: MenuItem, target: MenuItem, direction: int) -> bool:
        """Scroll one step in place of moving the focus to `target`, if that move would skip part of the page.

        Return whether it did.
        """
        page = self._page()
        room = page.scroll_limit - page.scrolled if direction > 0 else page.scrolled
        wraps = target is item or direction * (target.box.y - item.box.y) < 0
        distance = room if wraps else min(room, direction * _distance_to(page, target))
        if skips := distance > (0 if wraps else _STEP * page.window_height):
            self.step(direction)
        return skips

    def reveal_focus(self) -> None:
        if item := self._page().focused():
            self.reveal(item)

    def reveal(self, item: MenuItem) -> None:
        """Scroll just far enough to show an item."""
        self.scroll(_distance_to(self._page(), item))

    def follow_focus(self, *, by_pointer: bool) -> None:
        """Reveal the focused item if the focus has moved, or the item has.

        A page opens at its top wherever its focus is, so that it is read from the start. It does not move
        under the pointer.
        """
        page = self._page()
        item = page.focused()
        followed, self._followed = self._followed, (page.focus, item and page.stretch.apply(item.box.y))
        if followed not in (None, self._followed) and not by_pointer:
            self.reveal_focus()

    def hold_still(self) -> None:
        """Keep the window where it is at the next `follow_focus`, as for a page that has just opened."""
        self._followed = None

    def add_bar(self, page: Page, extent: PageExtent) -> None:
        """Draw a scroll bar beside a page's contents, if they scroll. A press on either half takes a step."""
        if not page.scroll_limit:
            return
        x = min(extent.right + _BAR_WIDTH + _EDGE, page.window_width / 2) - _BAR_WIDTH / 2
        window, limit, position = page.window_height, page.scroll_limit, page.scrolled
        top = page.to_design(0, 0)[1]
        with page.unstretched(top), page.raised(10):
            track = Box.at(x, top + window / 2, 8, window - 2 * (_BAR_WIDTH + 2 * _EDGE))
            share = track.height / (window + limit)
            page.fill(track, theme.GROOVE)
            page.fill(track._replace(top=track.top + position * share, height=window * share), theme.GOLD, 1)
            for direction, icon, live in (
                (-1, "arrow_up", position > 0),
                (1, "arrow_down", position < limit),
            ):
                y = track.y + direction * (window / 2 - _BAR_WIDTH / 2 - _EDGE)
                page.plate(PlateStyle.KEY, Box.at(x, y, _BAR_WIDTH - 2, _BAR_WIDTH))
                page.icon(icon, x, y, 20, theme.GOLD if live else theme.DIM)
        for name, direction, half in ((SCROLL_UP, -1, 0), (SCROLL_DOWN, 1, 1)):
            upper, lower = (page.to_design(0, page.px(window * (half + end) / 2))[1] for end in (0, 1))
            area = Box(x - _BAR_WIDTH / 2, upper, _BAR_WIDTH, lower - upper)
            page.items.append(MenuItem(name, area, partial(self.step, direction), focusable=False))


def _distance_to(page: Page, item: MenuItem) -> float:
    """Return how far down the window must move to show an item with its margin, or up if negative."""
    top, bottom = (page.to_pixels(0, y)[1] / page.unit for y in (item.box.top, item.box.bottom))
    off_centre = (top + bottom - page.window_height) / 2
    slack = max(0, (page.window_height - (bottom - top)) / 2 - _FOCUS_MARGIN)
    return copysign(max(0, abs(off_centre) - slack), off_centre)
