"""The tab of the records that charts chain power over all games, and the latest scores of one mode."""

from gem_columns.features.journey.widgets import table_name
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BODY, MUTED, SMALL
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page
from gem_columns.ui.widgets.bar_chart import ChartLabels, bar_chart, chain_power_chart
from gem_columns.ui.widgets.paginator import stepped

_POWER, _SCORES = Box(-404, 172, 808, 196), Box(-404, 428, 808, 174)


class ProgressCharts:
    """The tab of charts, which remembers whose scores it shows."""

    def __init__(self, app: AppContext) -> None:
        self._app, self._chosen = app, ""

    @property
    def _table(self) -> str:
        """The score table on show: the chosen one, or else the first that has games, if any has."""
        scores = self._app.history.summary.recent_scores
        return self._chosen if self._chosen in scores else next(iter(scores), "")

    def compose(self, page: Page) -> None:
        tr, summary = self._app.tr, self._app.history.summary
        chain_power_chart(page, tr, _POWER, summary.chain_power)
        page.paragraph(tr("power.about"), Box(-404, 372, 808, 48), SMALL, MUTED, Align.LEFT)
        if not (table := self._table):
            page.paragraph(tr("charts.no_scores"), _SCORES, BODY, MUTED)
            return
        scores = summary.recent_scores[table]
        labels = ChartLabels(
            scale=tr("charts.scores", mode=table_name(tr, table)),
            latest=tr("charts.latest", value=f"{scores[-1]:,}"),
            span=tr("charts.last_games", n=len(scores)),
            per_bar=tr("power.per_bar", n=1),
        )
        bar_chart(page, _SCORES, scores, labels)
        if len(summary.recent_scores) > 1:
            page.stepper("table", "", table_name(tr, table), Box(5, 610, 399, 44), self._step_table)

    def _step_table(self, step: int) -> None:
        self._chosen = stepped(self._app.history.summary.recent_scores, self._table, step)
