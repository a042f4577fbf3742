"""Draws the character select's grid of figurines, and a player's portrait."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from gem_columns.graphics import texture_specs, theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.texture_specs import Feeling
from gem_columns.graphics.theme import CAPTION, GOLD, IVORY, MUTED, SEAT_TINTS, SMALL
from gem_columns.storage.identity import FIGURINES, figurine_name
from gem_columns.storage.ladder import ADAPTIVE
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page

DESIGN_SIZE = (1140, 720)
WIDE_CARD = Box(-560, 16, 1120, 660)
GRID_COLUMNS = 7
PORTRAIT_SIZE = 184

_GRID_TOP, _PITCH_X, _PITCH_Y, _GAP = 322, 152, 140, 6
_TILE_FIGURINE_SIZE = 84

SeatBadge = tuple[str, str]  # the tile that a seat has chosen, and what its badge says


def figurine_grid(
    page: Page,
    app: AppContext,
    choices: Sequence[str],
    badges: Iterable[SeatBadge],
    choose: Callable[[str], object],
) -> None:
    """Add a tile for each choice, with its name and its style, and a badge on each seat's choice.

    A choice is a figurine or `ADAPTIVE`, and is also the name of its menu item.
    """
    tr, badges = app.tr, list(badges)
    for index, choice in enumerate(choices):
        row, column = divmod(index, GRID_COLUMNS)
        in_row = min(GRID_COLUMNS, len(choices) - row * GRID_COLUMNS)
        x, top = (column - (in_row - 1) / 2) * _PITCH_X, _GRID_TOP + row * _PITCH_Y
        box = Box(x - (_PITCH_X - _GAP) / 2, top, _PITCH_X - _GAP, _PITCH_Y - _GAP)
        lit = page.tile(MenuItem(choice, box, partial(choose, choice)))
        seats = [seat for seat, (chosen, _) in enumerate(badges) if chosen == choice]
        if choice == ADAPTIVE:
            name = tr("select.adaptive")
            page.icon("swords", x, top + 48, 56, GOLD)
        else:
            name = figurine_name(tr, choice)
            page.figurine(choice, Feeling.CALM, x, top + 46, _TILE_FIGURINE_SIZE)
        page.text(
            name, x, top + 98, CAPTION, SEAT_TINTS[seats[0]] if seats else GOLD, max_width=box.width - 12
        )
        page.text(
            tr(f"style.{choice}"), x, top + 118, SMALL, IVORY if lit else MUTED, max_width=box.width - 12
        )
        for seat in seats:
            _badge(page, box, seat, badges[seat][1])
    app.scene.prepare(
        texture_specs.figurine(each, Feeling.CONFIDENT, page.px(PORTRAIT_SIZE)) for each in FIGURINES
    )


def _badge(page: Page, tile: Box, seat: int, text: str) -> None:
    """Mark a tile as a seat's choice, in the corner on that seat's side."""
    width, height = 46 * page.text_scale, page.text_size(CAPTION) + 7
    box = Box(tile.right - 4 - width if seat else tile.left + 4, tile.top + 4, width, height)
    with page.raised(4), page.unstretched(tile.top):
        page.plate(PlateStyle.KEY, box)
        page.text(text, box.x, box.y, CAPTION, SEAT_TINTS[seat], max_width=box.width - 6)


def portrait(page: Page, figurine: str, box: Box, tint: theme.Colour, lively: bool = False) -> None:
    """Draw a large figurine over a line in its player's colour. A `lively` one bobs."""
    page.figurine(figurine, Feeling.CONFIDENT, box.x, box.y - 4, PORTRAIT_SIZE, bob=3 * lively)
    page.fill(Box(box.left + 16, box.bottom - 9, box.width - 32, 3), tint)
