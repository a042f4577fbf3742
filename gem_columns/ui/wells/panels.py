"""The usual things round a well: headings, captioned panels, counters, the next piece and banners."""

from collections.abc import Sequence

from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.theme import CAPTION, HEADING, ICE, IVORY, MUTED, Colour
from gem_columns.ui import layout
from gem_columns.ui.wells.arrangement import CELL
from gem_columns.ui.wells.blocks import BlockRank, Column, Painter
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.reading_panel import Paragraph, draw_rows, section_rows

NEXT_HEIGHT, COUNTER_HEIGHT = 176, 84


def heading(page: WellPage, column: Column, title: str, badge: str = "") -> None:
    """Draw a game's title over a column, with a smaller `badge` beneath it if there is one."""
    head = column.head
    page.text(title, head.x, head.top + (21 if badge else 43), HEADING, max_width=head.width + 10)
    with page.zoomed(Box.at(head.x, head.top + 60, head.width + 10, 0)) as area:
        page.text(badge, area.x, area.y, CAPTION, ICE, max_width=area.width)


def captioned(
    page: WellPage,
    column: Column,
    height: float,
    caption: str,
    draw: Painter,
    *,
    snug: float = 0,
    rank: BlockRank = BlockRank.ORDINARY,
) -> None:
    """Add a panel, and have `draw` fill it. Its caption follows the text size as far as one line allows."""

    def draw_panel(box: Box) -> None:
        page.panel(box, PlateStyle.BOX)
        line = Box.at(box.x, box.top + 22, box.width - 18, 0)
        fitting = 0.95 * line.width / page.measure(caption, CAPTION)
        with page.zoomed(line, max(1, min(page.word_scale, fitting))) as area:
            page.text(caption, area.x, area.y, CAPTION, MUTED, max_width=area.width)
        draw(box)

    column.add(height, draw_panel, snug=snug, rank=rank)


def counter(page: WellPage, column: Column, caption: str, figure: str, tint: Colour = IVORY) -> None:
    """Add a panel with one large number."""
    captioned(page, column, COUNTER_HEIGHT, caption, lambda area: layout.figure(page, figure, area, tint))


def next_pieces(page: WellPage, column: Column, caption: str, *pieces: str | None) -> None:
    """Add the panel with each seat's next piece, if it has one."""

    def draw(area: Box) -> None:
        for seat, piece in enumerate(pieces):
            if piece:
                x = area.x + 72 * (seat - (len(pieces) - 1) / 2)
                page.piece(piece, x, area.top + 103, CELL, layer=Layer.FRONT)

    captioned(page, column, NEXT_HEIGHT, caption, draw, rank=BlockRank.LEADING)


def banner(
    page: WellPage,
    seat: int,
    row: float,
    paragraphs: Sequence[Paragraph],
    *,
    plate: bool = True,
    cells: float = 5.66,
) -> Box:
    """Draw words over a well, `cells` wide and from the top of one of its rows down, and return their box.

    They follow the text size, or the well's own size if that is larger. A title only does the latter.
    """
    well, own_scale = page.places.well_box(seat), page.places.cell / CELL
    width, scale = cells * page.places.cell, page.banner_scale
    rows = [
        each
        for part in paragraphs
        for each in section_rows(
            page, part, width - 16, own_scale if part.style.size > HEADING.size else scale
        )
    ]
    box = Box(
        well.x - width / 2,
        well.bottom - row * page.places.cell,
        width,
        16 + sum(each.height for each in rows),
    )
    if plate:
        page.plate(PlateStyle.BOX, box)
    draw_rows(rows, Box(box.left + 8, box.top + 8, width - 16, 0))
    return box
