"""Shows the achievements, and the progress towards each."""

from collections.abc import Hashable

from gem_columns.features.achievements.definitions import (
    ACHIEVEMENTS,
    Achievement,
    achieved,
    achievement_text,
)
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import CAPTION, GOLD, IVORY, MUTED, SMALL, VALUE
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets.paginator import Paginator

_PER_PAGE = 10


class AchievementsView(Screen):
    """The screen that lists the achievements in pages, each with a progress bar."""

    hall = None

    def __init__(self, app: AppContext, at: Achievement | None = None) -> None:
        super().__init__(app)
        self._paginator = Paginator(_PER_PAGE, ACHIEVEMENTS.index(at) if at else 0)

    def redraw_key(self) -> Hashable:
        return self.app.history.summary

    def compose(self, page: Page) -> None:
        tr, summary = self.app.tr, self.app.history.summary
        self.card(page, tr("achievements.title"))
        width = page.text(
            f"{len(achieved(summary))} / {len(ACHIEVEMENTS)}", 404, 64, VALUE, GOLD, Align.RIGHT
        )
        page.icon("trophy", 384 - width, 64, 26, GOLD)
        for index, each in enumerate(self._paginator.shown(ACHIEVEMENTS)):
            column, row = divmod(index, _PER_PAGE // 2)
            self._achievement_tile(
                page, each, each.progress(summary), Box.at(208 * (2 * column - 1), 160 + 96 * row, 408, 90)
            )
        self._paginator.stepper(page, ACHIEVEMENTS, Box(224, 610, 180, 44))
        page.paragraph(tr("achievements.count"), Box(-194, 604, 408, 56), SMALL, MUTED)
        self.back_button(page)

    def _achievement_tile(self, page: Page, each: Achievement, progress: int, box: Box) -> None:
        tr, done, left = self.app.tr, progress == each.needed, box.left + 64
        page.panel(box, PlateStyle.BOX)
        page.icon("trophy", box.left + 33, box.y, 38, GOLD if done else theme.GROOVE)
        name, how = achievement_text(tr, each)
        page.text(name, left, box.top + 22, VALUE, GOLD if done else IVORY, Align.LEFT, 330)
        page.text(how, left, box.top + 47, SMALL, MUTED, Align.LEFT, 334)
        tint = theme.GREEN if done else IVORY
        figures = f"{progress:,}/{each.needed:,}"
        width = page.text(figures, box.right - 14, box.top + 70, CAPTION, tint, Align.RIGHT, per_glyph=True)
        page.bar(
            Box(left, box.top + 67, 320 - max(64, width), 7),
            progress / each.needed,
            theme.GREEN if done else GOLD,
        )
