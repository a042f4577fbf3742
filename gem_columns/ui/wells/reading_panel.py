"""A reading panel shows words at the chosen text size, and turns pages where they do not fit."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, CAPTION, IVORY, MUTED, Colour, TextStyle
from gem_columns.ui.wells.blocks import BlockRank, Column, Painter
from gem_columns.ui.wells.page import WellPage

_LINE_SPACING = 1.36
_PADDING, _BULLET = 12, 30
_TURN_BUTTON_HEIGHT = 30
_LEAST_LINES = 3  # on a page


class Paragraph(NamedTuple):
    """Text to be wrapped. With a `bullet`, which is drawn before its first line, it is set to the left."""

    text: str
    style: TextStyle = BODY
    tint: Colour = IVORY
    align: Align = Align.CENTRE
    bullet: Painter | None = None


class Row(NamedTuple):
    """One line of a panel, or a picture or a counter between its paragraphs, which keeps its size."""

    height: float
    draw: Painter


Section = Paragraph | Row | list[Paragraph | Row]  # a list stays together


def reading_panel(
    page: WellPage,
    column: Column,
    caption: str,
    sections: Sequence[Section],
    height: float,
    *,
    spread: bool = True,
    opens_at: int = 0,
    rank: BlockRank = BlockRank.ORDINARY,
) -> None:
    """Add a panel that is `height` tall at the standard text size, or more if its sections need that.

    They are `spread` evenly down it, or else stand at its top, with any space left given to the last row. If
    it turns pages, it opens on the one where the section with index `opens_at` begins.
    """
    width, scale = column.area.width - 2 * _PADDING, page.word_scale
    groups = [section_rows(page, section, width, scale) for section in sections]
    captions = section_rows(page, Paragraph(caption, CAPTION, MUTED), width, scale) if caption else []
    frame = 2 * _PADDING + (_total(captions) + 4 if caption else 0)
    gap, button = (4 if spread else 14), _TURN_BUTTON_HEIGHT * scale
    snug = frame + sum(map(_total, groups)) + gap * (len(groups) - 1)
    page.words.append((caption, *(each.text for each in _parts(sections) if isinstance(each, Paragraph))))

    def draw(box: Box) -> None:
        page.panel(box, PlateStyle.BOX)
        draw_rows(captions, Box(box.left + _PADDING, box.top + _PADDING - 2, width, 0))
        area, shown = Box(box.left + _PADDING, box.top + frame - _PADDING, width, box.height - frame), groups
        if box.height < snug - 0.01:
            area = area._replace(height=area.height - button - 4)
            leaves = _paginated(groups, area.height, gap)
            first = next(
                n for n, leaf in enumerate(leaves) if any(groups[opens_at][0] in rows for rows in leaf)
            )
            shown = leaves[index := (first + page.turns) % len(leaves)]
            place = Box(area.left, area.bottom + 6, width, button)
            page.turn_buttons.append((place, f"{index + 1} / {len(leaves)}"))
        spare = area.height - sum(map(_total, shown)) - gap * (len(shown) - 1)
        extra = spare / (len(shown) + 1) if spread else 0
        top = area.top + extra
        for rows in shown:
            rest = area.bottom - top if rows is shown[-1] and not spread else 0
            top = draw_rows(rows, area._replace(top=top, height=rest)) + gap + extra

    tallest = max(row.height for rows in groups for row in rows)
    least = frame + button + 4 + max(tallest, _LEAST_LINES * BODY.size * _LINE_SPACING * scale)
    column.add(height * scale, draw, snug=snug, least=least, rank=rank)


def section_rows(page: WellPage, section: Section, width: float, scale: float) -> list[Row]:
    """Return a section's rows, with its text wrapped to `width` at `scale` times its size."""
    rows = []
    for part in _parts([section]):
        if isinstance(part, Row):
            rows.append(part)
            continue
        with page.zoomed(Box(0, 0, width, 0), scale) as area:
            lines = page.wrap(part.text, part.style, area.width - _BULLET * bool(part.bullet))
        step = part.style.size * _LINE_SPACING * scale
        rows += [
            Row(step, partial(_draw_line, page, part._replace(text=line), scale, not number))
            for number, line in enumerate(lines)
        ]
    return rows


def draw_rows(rows: Sequence[Row], area: Box) -> float:
    """Draw rows from the top of an area, the last with any height that is left. Return the y below them."""
    top = area.top
    for row in rows:
        height = max(row.height, area.bottom - top) if row is rows[-1] else row.height
        row.draw(Box(area.left, top, area.width, height))
        top += row.height
    return top


def _draw_line(page: WellPage, line: Paragraph, scale: float, first: bool, box: Box) -> None:
    with page.zoomed(box, scale) as area:
        y, indent = area.top + line.style.size * _LINE_SPACING / 2, _BULLET * bool(line.bullet)
        if line.bullet and first:
            line.bullet(Box.at(area.left + _BULLET / 2 - 2, y, _BULLET - 4, _BULLET - 4))
        align, width = Align.LEFT if indent else line.align, area.width - indent
        page.text(line.text, area.left + indent + width * align.value, y, line.style, line.tint, align, width)


def _paginated(groups: Sequence[list[Row]], height: float, gap: float) -> list[list[list[Row]]]:
    """Share out the groups' rows among pages. A group that would fit on a page of its own is not split."""
    leaves: list[list[list[Row]]] = [[]]
    used = 0.0
    for rows in groups:
        for row in rows:
            opens = row is rows[0]
            needed = _total(rows) if opens and _total(rows) <= height else row.height
            if leaves[-1] and used + gap * opens + needed > height:
                leaves.append([])
            used = (used + gap * opens if leaves[-1] else 0) + row.height
            if opens or not leaves[-1]:
                leaves[-1].append([])
            leaves[-1][-1].append(row)
    return leaves


def _parts(sections: Sequence[Section]) -> Iterator[Paragraph | Row]:
    for section in sections:
        yield from section if isinstance(section, list) else [section]


def _total(rows: Sequence[Row]) -> float:
    return sum(row.height for row in rows)
