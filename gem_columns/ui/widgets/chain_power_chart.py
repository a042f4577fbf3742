"""The chart of a player's chain power over their whole history."""

from collections.abc import Sequence
from math import ceil

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, Canvas
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, MUTED, SMALL
from gem_columns.i18n import Translator
from gem_columns.storage.records.queries import ChainPowerPeriod

_LEAST_TOP = 3  # so that a newcomer's first bars leave room to grow
_LEAST_SLOTS = 12
_MOST_GRID_LINES = 6
_AXIS_WIDTH, _AXIS_HEIGHT, _HEADROOM = 26, 30, 22


def chain_power_chart(canvas: Canvas, tr: Translator, box: Box, periods: Sequence[ChainPowerPeriod]) -> None:
    """Draw a bar for each period, with a scale, the first and last dates, and the latest figure."""
    if not periods:
        canvas.paragraph(tr("power.empty"), box, BODY, MUTED)
        return
    plot = Box(
        box.left + _AXIS_WIDTH,
        box.top + _HEADROOM,
        box.width - _AXIS_WIDTH,
        box.height - _HEADROOM - _AXIS_HEIGHT,
    )
    top = max(_LEAST_TOP, ceil(max(period.power for period in periods)))
    for level in range(0, top + 1, ceil(top / _MOST_GRID_LINES)):
        y = plot.bottom - plot.height * level / top
        canvas.fill(Box(plot.left, y, plot.width, 1.5), theme.GROOVE if level else theme.DIM, above=-1)
        canvas.text(str(level), plot.left - 10, y, SMALL, MUTED, Align.RIGHT)

    step = plot.width / max(_LEAST_SLOTS, len(periods))
    for index, period in enumerate(periods):
        canvas.chart_bar(plot._replace(left=plot.left + index * step, width=step), period.power / top)
    # The figure goes over the last bar, and clear of its neighbour.
    highest = max(period.power for period in periods[-2:])
    x, y = plot.left + (len(periods) - 0.5) * step, plot.bottom - plot.height * highest / top - 13
    canvas.text(f"{periods[-1].power:.2f}", x, y, CAPTION, GOLD)

    y, first, last = plot.bottom + 20, periods[0].first_day, periods[-1].last_day
    canvas.text(first if first == last else f"{first}  –  {last}", plot.left, y, SMALL, MUTED, Align.LEFT)
    canvas.text(tr("power.per_bar", n=periods[0].games), plot.right, y, SMALL, MUTED, Align.RIGHT)
