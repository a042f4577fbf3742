"""Shows every achievement as an emblem, dim until it is won, and explains the one that has the focus."""

from functools import partial

from gem_columns.features.achievements.definitions import ACHIEVEMENTS, Achievement, achievement_text, nearest
from gem_columns.graphics import texture_specs, theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, GREEN, HEADING, IVORY, MUTED, SMALL
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page

_PER_ROW, _CELL_WIDTH, _CELL_HEIGHT = 10, 81, 94
_DETAILS = Box(-404, 462, 808, 136)


class AchievementGrid:
    """The tab of the records that shows the achievements. Each is an item with its own name."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._pressed: Achievement | None = None  # explained while the focus is elsewhere

    def compose(self, page: Page) -> None:
        tr, summary = self._app.tr, self._app.history.summary
        progress = {each: each.progress(summary) for each in ACHIEVEMENTS}
        for index, each in enumerate(ACHIEVEMENTS):
            row, column = divmod(index, _PER_ROW)
            box = Box(
                _CELL_WIDTH * (column - _PER_ROW / 2), 172 + _CELL_HEIGHT * row, _CELL_WIDTH, _CELL_HEIGHT
            )
            page.items.append(MenuItem(each.name, box, partial(self._press, each)))
            if page.focus == each.name:
                page.plate(PlateStyle.FOCUS, box)
            _emblem(page, each, progress[each], box.x, box.y - 4, 74)
            if 0 < progress[each] < each.needed:
                page.bar(Box.at(box.x, box.bottom - 10, 52, 5), progress[each] / each.needed)
        focused = next((each for each in ACHIEVEMENTS if each.name == page.focus), None)
        shown = focused or self._pressed or nearest(summary) or ACHIEVEMENTS[-1]
        self._details(page, shown, progress[shown])
        won = sum(progress[each] == each.needed for each in ACHIEVEMENTS)
        page.text(f"{won} / {len(ACHIEVEMENTS)}", 404, 632, HEADING, align=Align.RIGHT)
        page.paragraph(tr("achievements.count"), Box(-190, 606, 420, 52), SMALL, MUTED)

    def _press(self, achievement: Achievement) -> None:
        self._pressed = achievement

    def _details(self, page: Page, each: Achievement, progress: int) -> None:
        box, done = _DETAILS, progress == each.needed
        left, width = box.left + 144, box.width - 168
        page.panel(box, PlateStyle.BOX)
        _emblem(page, each, progress, box.left + 72, box.y, 116)
        name, how = achievement_text(self._app.tr, each)
        page.text(name, left, box.top + 34, HEADING, align=Align.LEFT, max_width=width)
        page.text(how, left, box.top + 70, BODY, IVORY, Align.LEFT, width)
        figures, y = f"{progress:,} / {each.needed:,}", box.top + 106
        taken = page.text(
            figures, left + width, y, CAPTION, GREEN if done else IVORY, Align.RIGHT, per_glyph=True
        )
        page.bar(Box(left, y - 4, width - taken - 16, 9), progress / each.needed, GREEN if done else GOLD)


def _emblem(page: Page, each: Achievement, progress: int, x: float, y: float, size: float) -> None:
    tint = theme.WHITE if progress == each.needed else theme.UNWON
    page.image(texture_specs.emblem(each.name, page.px(size)), x, y, tint, load_async=True)
