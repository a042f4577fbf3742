"""Draws a chain as a small diagram."""

from gem_columns.brain.ready_chain import step_numbers
from gem_columns.graphics import texture_specs, theme
from gem_columns.graphics.canvas import Canvas
from gem_columns.rules import board as boards
from gem_columns.rules.resolver import MoveResult

_SPARE_GEM = theme.faded(theme.WHITE, 0.22)
_BADGE, _BADGE_OFFSET = 0.62, 0.2  # in cells


def chain_diagram(
    canvas: Canvas, chain: MoveResult, x: float, bottom: float, cell: float, *, numbered: bool = False
) -> None:
    """Draw a pile as its chain is set off, centred on `x`, with the gems that take no part faded."""
    steps, gems = step_numbers(chain), dict(boards.cells(chain.placed))
    middle = (min(gems)[0] + max(gems)[0]) / 2
    with canvas.unstretched(bottom - 2 * cell):
        for (column, row), gem in gems.items():
            at_x, at_y = x + (column - middle) * cell, bottom - (row - 0.5) * cell
            step = steps.get((column, row))
            canvas.gem(gem, at_x, at_y, cell, theme.WHITE if step else _SPARE_GEM)
            if step and numbered:
                with canvas.raised(1):
                    badge = texture_specs.number_token(step, canvas.px(_BADGE * cell))
                    canvas.image(badge, at_x + _BADGE_OFFSET * cell, at_y + _BADGE_OFFSET * cell)
