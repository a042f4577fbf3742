"""Draws the parts of the editor that are painted on or with: the well, the pieces and the brushes."""

from collections.abc import Callable
from functools import partial

from gem_columns.features.editor.draft import ERASER, MAGIC_BRUSH, PuzzleDraft
from gem_columns.gems import BOARD_LETTERS
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import GOLD, MUTED, SMALL
from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS, ROWS
from gem_columns.rules.setup import MAX_PUZZLE_PIECES
from gem_columns.ui.page import Callback, MenuItem
from gem_columns.ui.wells.arrangement import CELL
from gem_columns.ui.wells.page import WellPage

BRUSHES = BOARD_LETTERS + MAGIC_BRUSH + ERASER
PaintTarget = Callable[[str], PuzzleDraft]
"""A place that can be painted: a function from a brush to the draft that painting there would give."""

_GEM, _PITCH, _PIECES_ACROSS = 34, 40, 6
TWO_ROWS_OF_BRUSHES = 170  # the height of their panel
_FAINT = theme.faded(theme.WHITE, 0.45)


def well(
    page: WellPage, draft: PuzzleDraft, brush: str, paint: Callable[[PaintTarget], object]
) -> dict[str, PaintTarget]:
    """Draw the draft's board with a menu item for each cell, and return the paint targets by item name."""
    grid, targets = page.grids[0], dict[str, PaintTarget]()
    side = grid.cell / page.unit
    page.sprites += [
        grid.frame(),
        *grid.entry_marks(),
        *(grid.gem(gem, *cell) for cell, gem in boards.cells(draft.board)),
    ]
    page.sprites += [
        grid.ring(*cell) for cell in {cell for line in boards.triples(draft.board) for cell in line}
    ]
    for column in range(1, COLUMNS + 1):
        for row in range(1, ROWS + 1):
            name, box = f"cell {column} {row}", Box.at(*page.to_design(*grid.point(column, row)), side, side)
            targets[name] = target = partial(draft.painted, (column, row))
            page.items.append(MenuItem(name, box, partial(paint, target)))
            if name != page.focus:
                continue
            _cursor(page, box)
            if row > (height := boards.height(draft.board, column)) and target(brush) != draft:
                page.sprites.append(grid.gem(brush, column, height + 1, _FAINT))
    return targets


def pieces(
    page: WellPage, area: Box, draft: PuzzleDraft, paint: Callable[[PaintTarget], object], add: Callback
) -> dict[str, PaintTarget]:
    """Draw the draft's pieces with a menu item for each gem, and return the paint targets by item name."""

    def piece_box(index: int) -> Box:
        row, column = divmod(index, _PIECES_ACROSS)
        x = area.x + (column - (_PIECES_ACROSS - 1) / 2) * _PITCH
        return Box.at(x, area.top + 95 + row * (3 * _GEM + 12), _GEM + 2, 3 * _GEM)

    targets = dict[str, PaintTarget]()
    for index, piece in enumerate(draft.pieces):
        outer = piece_box(index)
        page.piece(piece, outer.x, outer.y, _GEM)
        for gem_index in range(len(piece)):
            name, box = (
                f"piece {index} {gem_index}",
                Box.at(outer.x, outer.y + (gem_index - 1) * _GEM, _GEM, _GEM),
            )
            targets[name] = target = partial(draft.piece_painted, index, gem_index)
            page.items.append(MenuItem(name, box, partial(paint, target)))
            if name == page.focus:
                _cursor(page, box)
    if len(draft.pieces) < MAX_PUZZLE_PIECES:
        page.tile(MenuItem("add", box := piece_box(len(draft.pieces)), add))
        page.text("+", box.x, box.y, theme.BUTTON)
    return targets


def brushes(
    page: WellPage, selected: str, select: Callable[[str], object], area: Box, *, numbered: bool
) -> None:
    """Draw the palette of brushes, with a tick on the selected one."""
    across = 3 if area.height > TWO_ROWS_OF_BRUSHES + 56 else 5
    pitch = min(80, (area.width - 14) / across)
    for index, brush in enumerate(BRUSHES):
        row, column = divmod(index, across)
        box = Box.at(area.x + (column - across // 2) * pitch, area.top + 70 + 61 * row, pitch - 6, 56)
        page.tile(MenuItem(f"brush {brush}", box, partial(select, brush)))
        if brush == ERASER:
            page.icon("cross", box.x, box.y, 28)
        else:
            page.gem(brush, box.x, box.y, min(CELL, box.width - 10))
        if numbered:
            page.text(str(index + 1), box.left + 7, box.top + 15, SMALL, MUTED, Align.LEFT)
        if brush == selected:
            page.icon("check", box.right - 13, box.bottom - 14, 20, theme.GREEN)
            _outline(page, box, theme.GREEN)


def _cursor(page: WellPage, box: Box) -> None:
    _outline(page, Box.at(box.x, box.y, box.width + 4, box.height + 4), GOLD)


def _outline(page: WellPage, box: Box, tint: theme.Colour) -> None:
    with page.raised(1):
        for edge in (box.top, box.bottom - 3):
            page.fill(Box(box.left, edge, box.width, 3), tint)
        for edge in (box.left, box.right - 3):
            page.fill(Box(edge, box.top, 3, box.height), tint)
