"""Draws a small framed well on a menu, with a game's last board or with a chain about to go off."""

from gem_columns.brain.ready_chain import step_numbers
from gem_columns.brain.recorded_turns import RecordedTurn
from gem_columns.graphics import texture_specs
from gem_columns.graphics.canvas import Canvas
from gem_columns.graphics.theme import GOLD, WHITE
from gem_columns.rules import board as boards
from gem_columns.rules.board import ROWS, Board
from gem_columns.rules.game import Game
from gem_columns.world.grid import GEM, Grid
from gem_columns.world.overlay_sprites import step_badge

_UNUSED = (120, 112, 140, 255)  # dims the gems that a chain leaves


def framed_well(canvas: Canvas, x: float, bottom: float, cell: float, frame: str) -> Grid:
    """Draw an empty well centred on `x`, in the frame of a hall, and return its grid."""
    with canvas.unstretched(bottom):
        grid = Grid.on(canvas, x, bottom, cell)
    canvas.sprites.append(grid.frame(frame)._replace(load_async=True))
    return grid


def draw_board(canvas: Canvas, grid: Grid, game: Game) -> None:
    """Draw a game's board as it stands."""
    _draw_pile(canvas, grid, game, game.board, None)


def draw_chain(canvas: Canvas, grid: Grid, turn: RecordedTurn) -> None:
    """Draw a turn's piece as it lands, and on each gem the number of the step that takes it."""
    floor, steps, column = turn.game.mode.floor, step_numbers(turn.result), turn.move.column
    _draw_pile(canvas, grid, turn.game, turn.result.placed, set(steps))
    canvas.sprites += [step_badge(grid, (x, y + floor), step) for (x, y), step in steps.items()]
    outline = texture_specs.solid_outline(grid.cell, 3 * grid.cell)
    row = boards.height(turn.game.board, column) + floor + 1
    canvas.sprites.append(grid.put(outline, column, row, GEM + 1, GOLD))
    if turn.result.placed == turn.game.board:  # a magic piece, which is no part of the board
        canvas.sprites += [grid.gem(kind, column, row + up) for up, kind in enumerate(boards.MAGIC)]


def _draw_pile(canvas: Canvas, grid: Grid, game: Game, board: Board, lit: set[boards.Cell] | None) -> None:
    floor = game.mode.floor
    canvas.sprites += [grid.stone(row, row <= game.mode.bedrock) for row in range(1, min(floor, ROWS) + 1)]
    for (column, row), kind in boards.cells(board):
        if row + floor <= ROWS + 2:
            tint = WHITE if lit is None or (column, row) in lit else _UNUSED
            canvas.sprites.append(grid.gem(kind, column, row + floor, tint))
