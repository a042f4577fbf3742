"""Shows today's drills, and how the player's chain power has grown."""

from collections.abc import Hashable
from functools import partial

from gem_columns.features.school.drills import labels, schedule
from gem_columns.features.school.drills.daily_set import DailyDrillSet
from gem_columns.features.school.drills.schedule import DailyDrill
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.rules.board import COLUMNS, EMPTY_BOARD, ROWS, Board
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets.bar_chart import chain_power_chart
from gem_columns.ui.widgets.thumbnail import board_thumbnail

_CHART = Box(-184, 436, 578, 200)
_TILES_WIDTH, _TILE_WIDTH = 820, 158
_CELL = 24
_THUMBNAIL_HEIGHT = 156


class DrillsView(Screen):
    """The screen with a tile for each of today's drills, above the chart of chain power."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._flow = app.nav.drill_flow
        self._up_next = ""  # the drill that the focus was last put on

    def update(self, dt: float) -> None:
        today = self._flow.today()
        if today and (up_next := today.left[0].id if today.left else "") != self._up_next:
            self._up_next, self.menu.focus = up_next, ""

    def redraw_key(self) -> Hashable:
        return self._flow.today(), self._flow.finder.waiting, self.app.history.summary

    def compose(self, page: Page) -> None:
        tr, today = self.app.tr, self._flow.today()
        self.card(page, tr("drills.title"))
        self.back_button(page)
        if today is None:
            return
        if waiting := self._flow.finder.waiting:
            status = tr("drills.searching", n=waiting)
        elif today.left:
            status = tr("drills.left", n=len(today.left))
        else:
            status = tr("drills.all_done" if today.drills else "drills.none_due")
        page.text(status, -404, 128, BODY, IVORY, Align.LEFT, 620)
        page.text(tr("drills.learned_n", n=today.learned), 404, 128, CAPTION, GOLD, Align.RIGHT, 180)
        step = _TILES_WIDTH / max(schedule.SET_SIZE, len(today.drills))
        for index, drill in enumerate(today.drills):
            x = (index - (len(today.drills) - 1) / 2) * step
            self._drill_tile(
                page, today, drill, Box.at(x, 288, min(_TILE_WIDTH, step - 6), 276), f"drill {index}"
            )
        if today.left:
            page.first_focus = f"drill {today.drills.index(today.left[0])}"
        self._chart(page)

    def _drill_tile(self, page: Page, today: DailyDrillSet, drill: DailyDrill, box: Box, name: str) -> None:
        tr, puzzle, max_width = self.app.tr, today.puzzle(drill), box.width - 14
        assert puzzle.goal
        page.tile(MenuItem(name, box, partial(self._flow.start, drill)))
        page.text(labels.source(tr, today, drill), box.x, box.top + 22, SMALL, IVORY, max_width=max_width)
        _thumbnail(
            page, puzzle.board or EMPTY_BOARD, Box.at(box.x, box.top + 120, max_width, _THUMBNAIL_HEIGHT)
        )
        kind, chain = puzzle.goal
        goal = tr("play.chain", n=chain) if chain > 1 else tr(f"goal.{'line' if chain else kind}")
        page.text(goal, box.x, box.top + 222, theme.VALUE, GOLD, max_width=max_width)
        if drill.done and drill.grade:
            page.icon("check", box.right - 26, box.top + 60, 26, theme.GREEN)
            state = labels.next_showing(tr, today, drill, drill.grade)
        else:
            state = tr(
                "drills.tried" if drill.grade else "drills.again" if drill.before.showings else "drills.new"
            )
        page.text(state, box.x, box.top + 252, SMALL, IVORY, max_width=max_width)

    def _chart(self, page: Page) -> None:
        tr = self.app.tr
        page.paragraph(tr("drills.chart_about"), Box(-404, 466, 200, 0), SMALL, MUTED, Align.LEFT)
        chain_power_chart(page, tr, _CHART, self.app.history.summary.chain_power)


def _thumbnail(page: Page, board: Board, area: Box) -> None:
    """Draw a small board in one of only two sizes, since each size needs a texture of every gem."""
    fits = max(map(len, board)) * _CELL <= area.height and area.width >= COLUMNS * _CELL
    cell = _CELL if fits else area.height / ROWS
    board_thumbnail(page, board, area.x, area.bottom, cell, int(area.height / cell + 0.01))
