"""Cards and lists show a puzzle as a small board and a line that states its goal."""

from gem_columns.graphics.canvas import Box, Canvas
from gem_columns.i18n import Translator
from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS, ROWS, Board
from gem_columns.rules.setup import PuzzleGoal

_BACKGROUND = (14, 8, 30, 255)


def board_thumbnail(
    canvas: Canvas, board: Board, x: float, bottom: float, cell: float, rows: int = ROWS
) -> None:
    """Draw the lowest `rows` of a board centred on `x`, with cells of size `cell`."""
    area = Box(x - COLUMNS * cell / 2, bottom - rows * cell, COLUMNS * cell, rows * cell)
    with canvas.unstretched(area.y):
        canvas.fill(Box.at(area.x, area.y, area.width + 6, area.height + 6), _BACKGROUND)
        for (column, row), gem in boards.cells(board):
            if row <= rows:
                canvas.gem(gem, area.left + (column - 0.5) * cell, bottom - (row - 0.5) * cell, cell)


def puzzle_goal_text(tr: Translator, goal: PuzzleGoal) -> str:
    return tr(f"goal.{'line' if goal.chain == 1 else goal.kind}", n=goal.chain)
