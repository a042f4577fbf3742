"""A page: what a screen shows, and what can be pressed on it, as data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import arcade

from gem_columns.controls.actions import Action, MenuAction
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, Canvas, PlateStyle
from gem_columns.graphics.theme import BODY, BUTTON, GOLD, IVORY, MUTED, TextStyle

Callback = Callable[[], object]
DialogAnswers = Mapping[str, Callback | None]  # to a question, by their names in the catalogue

_ARROW_WIDTH = 44


class Link(NamedTuple):
    """A labelled way to another screen, for a button whose name depends on where it leads."""

    label: str  # a key in the catalogue
    callback: Callback
    view: arcade.View | None = None  # the view that it returns to, if that is on the stack


@dataclass(frozen=True, slots=True)
class MenuItem:
    name: str
    box: Box
    callback: Callback | None = None
    adjust: Callable[[int], object] | None = None  # takes left and right, in place of the focus
    focusable: bool = True
    holds: Action | None = None  # acts like a key for as long as it is pressed
    drag: Callable[[float | None], object] | None = None  # takes the pointer's x, and None on release


class Page(Canvas):
    """A canvas that also notes what can be pressed."""

    def __init__(
        self, pixels: tuple[int, int], design: tuple[int, int], high_contrast: bool, focus: str, pressed: str
    ) -> None:
        super().__init__(pixels, design, high_contrast)
        self.focus, self.pressed = focus, pressed  # the names of items
        self.items: list[MenuItem] = []
        self.first_focus = ""  # if not the first item
        self.shortcuts: dict[Action, Callback] = {}
        self.turn: Callable[[int], object] | None = None  # by a pad's shoulders, or Page Up and Page Down
        self.footer_y: float | None = None  # where the prompts go, if it has any
        self.any_press: Callback | None = None  # takes the place of everything else

    def tile(self, item: MenuItem, *, lit: bool = False) -> bool:
        """An empty button, for the caller to fill. Says whether it is lit."""
        lit = lit or (item.focusable and item.name == self.focus)
        self.plate(PlateStyle.FOCUS if lit else PlateStyle.BUTTON, item.box)
        self.items.append(item)
        return lit

    def button(
        self,
        name: str,
        label: str,
        box: Box,
        callback: Callback,
        icon: str = "",
        style: TextStyle = BUTTON,
    ) -> None:
        self.tile(MenuItem(name, box, callback))
        self.label(label, box, icon, style)

    def label(self, label: str, box: Box, icon: str = "", style: TextStyle = BUTTON) -> None:
        inset = 30 if icon and label else 0
        width = (
            self.text(label, box.x + inset / 2, box.y, style, max_width=box.width - 20 - inset)
            if label
            else 0
        )
        if icon:
            self.icon(icon, box.x - (width / 2 + 3 if label else 0), box.y, 20 if label else 24, GOLD)

    def stepper(
        self, name: str, label: str, value: str, box: Box, adjust: Callable[[int], object], share: float = 0.5
    ) -> None:
        """A value between two arrows, in the right-hand `share` of the box."""
        lit = self.tile(MenuItem(name, box, partial(adjust, 1), adjust))
        value_width = box.width * (share if label else 1)
        middle = box.right - value_width / 2
        if label:
            self.text(label, box.left + 16, box.y, BODY, IVORY, Align.LEFT, box.width - value_width - 14)
        self.text(
            value,
            middle,
            box.y,
            BUTTON if not label else theme.VALUE,
            GOLD,
            max_width=value_width - 2 * _ARROW_WIDTH + 12,
        )
        for side, arrow in ((-1, "left"), (1, "right")):
            x = middle + side * (value_width - _ARROW_WIDTH) / 2
            self.icon(arrow, x, box.y, 16, IVORY if lit else MUTED)
            zone = Box.at(x, box.y, _ARROW_WIDTH, box.height)
            self.items.append(MenuItem(name, zone, partial(adjust, side), focusable=False))

    def pager(self, name: str, value: str, box: Box, turn: Callable[[int], object]) -> None:
        """A stepper that can be turned wherever the focus is, if it is the page's first."""
        self.stepper(name, "", value, box, turn)
        self.turn = self.turn or turn

    def under(self, x: float, y: float) -> MenuItem | None:
        return next((item for item in reversed(self.items) if item.box.contains(x, y)), None)

    def focused(self) -> MenuItem | None:
        return next((item for item in self.items if item.focusable and item.name == self.focus), None)

    def neighbour(self, item: MenuItem, direction: MenuAction) -> MenuItem:
        """The nearest item in a direction, wrapping round at the edge."""
        horizontal = direction in (MenuAction.LEFT, MenuAction.RIGHT)
        sign = -1 if direction in (MenuAction.LEFT, MenuAction.UP) else 1

        def cost(other: MenuItem) -> tuple[bool, float]:
            here, there = item.box, other.box
            ahead = sign * (there.x - here.x if horizontal else there.y - here.y)
            sideways = abs(there.y - here.y if horizontal else there.x - here.x)
            if not horizontal and beside(other):
                return False, 0
            return ahead < 0, ahead + sideways / 20

        def beside(other: MenuItem) -> bool:
            return abs(other.box.y - item.box.y) < min(other.box.height, item.box.height) / 2

        def eligible(other: MenuItem) -> bool:
            # A stepper keeps left and right for itself, so up and down lead on to what is beside it.
            next_in_row = item.adjust is not None and sign * (other.box.x - item.box.x) > 0
            in_line = (horizontal or next_in_row) if beside(other) else not horizontal
            return other.focusable and other is not item and in_line

        def to_that_side(other: MenuItem) -> bool:
            # Not a stepper, which a key held down would start to turn.
            clear = sign * (other.box.x - item.box.x) > (other.box.width + item.box.width) / 2
            return horizontal and clear and other.focusable and not other.adjust

        fallback = min(
            filter(to_that_side, self.items), key=lambda o: abs(o.box.y - item.box.y), default=item
        )
        return min(filter(eligible, self.items), key=cost, default=fallback)


SHARE = "share"  # the name of a page's button that copies, which Ctrl+C presses too
