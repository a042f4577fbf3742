"""A bar chart with a scale and labelled axes, and the chart of chain power that is drawn with it."""

from collections.abc import Sequence
from itertools import count
from math import ceil
from typing import NamedTuple

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, Canvas
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.i18n import Translator
from gem_columns.storage.records.queries import ChainPowerPeriod

_LEAST_TOP = 3  # so that a newcomer's first bars leave room to grow
_LEAST_SLOTS = 12
_MOST_GRID_LINES = 4
_ABOVE, _BELOW = 40, 34  # the room for the labels


class ChartLabels(NamedTuple):
    """The words round a chart: two above it, and two beneath."""

    scale: str  # what the heights measure
    latest: str  # the last bar's figure
    span: str  # what the bars cover
    per_bar: str


def bar_chart(canvas: Canvas, box: Box, values: Sequence[float], labels: ChartLabels) -> None:
    """Draw a bar for each value, oldest first, against a scale of round numbers."""
    highest = max(_LEAST_TOP, *values)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_GRID_LINES >= highest)
    top = step * ceil(highest / step)
    left = box.left + canvas.measure(f"{top:,}", SMALL) + 12
    plot = Box(left, box.top + _ABOVE, box.right - left, box.height - _ABOVE - _BELOW)

    wide, narrow = box.width * 0.58, box.width * 0.38
    canvas.text(labels.scale, box.left, box.top + 12, CAPTION, IVORY, Align.LEFT, wide)
    canvas.text(labels.latest, box.right, box.top + 12, CAPTION, GOLD, Align.RIGHT, narrow)
    canvas.text(labels.span, box.left, box.bottom - 11, SMALL, MUTED, Align.LEFT, wide)
    canvas.text(labels.per_bar, box.right, box.bottom - 11, SMALL, MUTED, Align.RIGHT, narrow)
    # Large text makes the plot taller as a whole, so that its scale stays even.
    height = plot.height * canvas.text_scale
    middle = canvas.grown(
        Box.at(plot.x, plot.y, plot.width, plot.height + 17), height + canvas.text_size(SMALL)
    )
    plot = Box.at(plot.x, middle, plot.width, height)
    with canvas.unstretched(middle):
        for level in range(0, top + 1, step):
            y = plot.bottom - plot.height * level / top
            canvas.fill(Box(plot.left, y, plot.width, 1.5), theme.GROOVE if level else theme.DIM, above=-1)
            canvas.text(f"{level:,}", plot.left - 10, y, SMALL, MUTED, Align.RIGHT)
        slot = plot.width / max(_LEAST_SLOTS, len(values))
        for index, value in enumerate(values):
            canvas.chart_bar(plot._replace(left=plot.left + index * slot, width=slot), value / top)


def chain_power_chart(canvas: Canvas, tr: Translator, box: Box, periods: Sequence[ChainPowerPeriod]) -> None:
    """Draw a bar for each period of a player's history."""
    if not periods:
        canvas.paragraph(tr("power.empty"), box, BODY, MUTED)
        return
    first, last = periods[0].first_day, periods[-1].last_day
    labels = ChartLabels(
        scale=tr("records.power"),
        latest=tr("charts.latest", value=f"{periods[-1].power:.2f}"),
        span=first if first == last else f"{first} – {last}",
        per_bar=tr("power.per_bar", n=periods[0].games),
    )
    bar_chart(canvas, box, [period.power for period in periods], labels)
