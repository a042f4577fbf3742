"""A page describes, as data, what a screen shows and what can be pressed on it."""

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
DialogAnswers = Mapping[str, Callback | None]  # by their names in the catalogue; None only closes

_ARROW_WIDTH = 44
_LABEL_PADDING = 12  # above and below together


class NavLink(NamedTuple):
    """A label and a callback that lead to another screen, for a button named after its destination."""

    label: str  # a key in the catalogue
    callback: Callback
    view: arcade.View | None = None  # the view that it returns to, if that is on the stack


@dataclass(frozen=True, slots=True)
class MenuItem:
    """An area of a page that can be focused or pressed. It draws nothing itself."""

    name: str
    box: Box
    callback: Callback | None = None
    adjust: Callable[[int], object] | None = None  # gets left and right, which then keep the focus
    focusable: bool = True
    holds: Action | None = None  # acts like a key for as long as it is pressed
    drag: Callable[[float | None], object] | None = None  # takes the pointer's x, and None on release


class Page(Canvas):
    """A canvas that also records the menu items drawn on it.

    `Screen.compose` is given a blank page and fills it in. The methods of `Canvas` add text and images. Those
    here, such as `button` and `stepper`, add a `MenuItem` as well, which is all that keys, gamepads and the
    pointer need. Nothing is drawn at once: the screen hands `sprites` to the world.

    A page is thrown away whenever it changes, so it keeps no state, and items are known by their names.
    Positions are in design units, with x measured from the centre of the window and y from the top.
    """

    def __init__(
        self, pixels: tuple[int, int], design: tuple[int, int], high_contrast: bool, focus: str, pressed: str
    ) -> None:
        super().__init__(pixels, design, high_contrast)
        self.focus, self.pressed = focus, pressed  # the names of items
        self.items: list[MenuItem] = []
        self.first_focus = ""  # the item that starts with the focus, if not the first
        self.shortcuts: dict[Action, Callback] = {}
        self.turn: Callable[[int], object] | None = None  # for shoulder buttons, Page Up and Page Down
        self.footer_y: float | None = None  # where the button hints go; None hides them
        self.scroll_limit = 0.0  # how much taller than the window enlarged text has made it
        self.scrolled = 0.0  # how much of that is above the window
        self.any_press: Callback | None = None  # if set, it handles all input

    def tile(self, item: MenuItem, *, lit: bool = False) -> bool:
        """Add an empty button for the caller to draw on, and return whether it is highlighted."""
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
        """Add a labelled button. `name` identifies it on the page, and is not shown."""
        self.tile(MenuItem(name, box, callback))
        self.label(label, box, icon, style)

    def label(self, label: str, box: Box, icon: str = "", style: TextStyle = BUTTON) -> None:
        """Draw text centred in a box, after an optional icon."""
        inset = 30 if icon and label else 0
        width = (
            self.text(
                label,
                box.x + inset / 2,
                box.y,
                style,
                max_width=box.width - 20 - inset,
                max_height=box.height - _LABEL_PADDING,
            )
            if label
            else 0
        )
        if icon:
            self.icon(icon, box.x - (width / 2 + 3 if label else 0), box.y, 20 if label else 24, GOLD)

    def stepper(
        self, name: str, label: str, value: str, box: Box, adjust: Callable[[int], object], share: float = 0.5
    ) -> None:
        """Add a value between two arrows, which call `adjust` with -1 or 1.

        If there is a label, the value takes the right-hand `share` of the box.
        """
        lit = self.tile(MenuItem(name, box, partial(adjust, 1), adjust))
        value_width = box.width * (share if label else 1)
        middle, inside = box.right - value_width / 2, box.height - _LABEL_PADDING
        if label:
            label_width = box.width - value_width - 14
            self.text(label, box.left + 16, box.y, BODY, IVORY, Align.LEFT, label_width, max_height=inside)
        self.text(
            value,
            middle,
            box.y,
            BUTTON if not label else theme.VALUE,
            GOLD,
            max_width=value_width - 2 * _ARROW_WIDTH + 12,
            max_height=inside,
        )
        for side, arrow in ((-1, "left"), (1, "right")):
            x = middle + side * (value_width - _ARROW_WIDTH) / 2
            self.icon(arrow, x, box.y, 16, IVORY if lit else MUTED)
            zone = Box.at(x, box.y, _ARROW_WIDTH, box.height)
            self.items.append(MenuItem(name, zone, partial(adjust, side), focusable=False))

    def pager(self, name: str, value: str, box: Box, turn: Callable[[int], object]) -> None:
        """Add an unlabelled stepper. The page's first also takes the paging keys, wherever the focus is."""
        self.stepper(name, "", value, box, turn)
        self.turn = self.turn or turn

    def item_at(self, x: float, y: float) -> MenuItem | None:
        """Return the topmost item at a point."""
        return next((item for item in reversed(self.items) if item.box.contains(x, y)), None)

    def focused(self) -> MenuItem | None:
        """Return the item that has the focus, if it is on this page."""
        return next((item for item in self.items if item.focusable and item.name == self.focus), None)

    def neighbour(self, item: MenuItem, direction: MenuAction) -> MenuItem:
        """Return the item that the focus moves to in a direction, wrapping round at the edge."""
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
            # Steppers are left out, since a key that is held down would start to change their values.
            clear = sign * (other.box.x - item.box.x) > (other.box.width + item.box.width) / 2
            return horizontal and clear and other.focusable and not other.adjust

        fallback = min(
            filter(to_that_side, self.items), key=lambda o: abs(o.box.y - item.box.y), default=item
        )
        return min(filter(eligible, self.items), key=cost, default=fallback)


SHARE = "share"  # Ctrl+C presses the button that has this name
