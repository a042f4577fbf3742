"""The list of every game, with the controls that filter it, sort it and move through it."""

from bisect import bisect_left, bisect_right
from concurrent.futures import Future
from functools import partial

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import MenuAction
from gem_columns.features.journey.widgets import table_name
from gem_columns.features.records.widgets.game_facts import (
    medal_of,
    mode_picture,
    outcome_text,
    rival_name,
)
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.rules.setup import ALL_KINDS, FEWEST_KINDS, SOLO_MODES
from gem_columns.storage.records.game_list import PAGE_SIZE, GameOrder, GamePage, GameQuery, last_page_start
from gem_columns.storage.records.game_result import GameResult
from gem_columns.storage.save_info import DAILY, DOUBLES, EXAM, JOURNEY, RUSH, VERSUS, mode_of, table_of
from gem_columns.ui.context import AppContext
from gem_columns.ui.menu import MenuController
from gem_columns.ui.page import MenuItem, Page
from gem_columns.ui.widgets.paginator import stepped

FAVOURITE_GEM = "R"  # the heart
_MODES = (*map(str, SOLO_MODES), DAILY, JOURNEY, VERSUS, DOUBLES, RUSH, EXAM)
_ROWS_TOP, _ROW_HEIGHT = 244, 31.5
# Each column's x, alignment and maximum width.
_GAME, _RESULT = (-318, Align.LEFT, 190), (-54, Align.CENTRE, 140)
_SCORE, _CHAIN, _DATE = (156, Align.RIGHT, 118), (198, Align.CENTRE, 76), (372, Align.RIGHT, 134)
_FIRST_CONTROL, _SECOND_CONTROL = Box(-404, 564, 399, 40), Box(5, 564, 399, 40)
_CROWN_TINTS = GOLD, (208, 216, 230, 255), (214, 140, 92, 255)
_PAGE_STEPS = {MenuAction.LEFT: -1, MenuAction.RIGHT: 1}
_DAY, _MONTH = len("2000-01-01"), len("2000-01")  # how much of a date names each


class GameTable:
    """The tab that lists games. Each page is looked up off the frame, and the last stays until it comes."""

    def __init__(self, app: AppContext, menu: MenuController) -> None:
        self._app, self._menu = app, menu
        self._mode, self._order, self._only_favourites = "", GameOrder.DATE, False
        self._kinds, self._start = app.settings.kinds, 0
        self._level: int | None = None
        self._asked: object = None  # the query and the summary of the latest look-up
        self._pending: Future[GamePage] | None = None
        self._found: GamePage | None = None
        self.answers = 0  # counts the pages that have come

    @property
    def _query(self) -> GameQuery:
        """The query that the controls describe. Games are compared only with those of their own table."""
        table, level = "", None
        if self._order is not GameOrder.DATE and self._mode in (*SOLO_MODES, DOUBLES):
            table = table_of(self._mode, self._kinds) if self._mode in SOLO_MODES else self._mode
            level = self._level
        return GameQuery(self._order, self._mode, table, level, self._only_favourites, self._start)

    def update(self) -> None:
        """Take a page that has come, and ask for another if the controls or the records have changed."""
        if self._pending and self._pending.done():
            found, self._pending = self._pending.result(), None
            if self._is_current():
                self._start = found.query.start
                self._asked = self._query, self._app.history.summary
            self._show(found)
        if not self._pending and not self._is_current():
            self._asked = self._query, self._app.history.summary
            self._pending = self._app.history.find(self._query)

    def _is_current(self) -> bool:
        return self._asked == (self._query, self._app.history.summary)

    def _show(self, found: GamePage) -> None:
        self._found, self.answers = found, self.answers + 1
        if self._menu.focus in [f"row {index}" for index in range(len(found.games), PAGE_SIZE)]:
            self._menu.focus = f"row {len(found.games) - 1}"

    def turns_page(self, action: MenuAction | None) -> bool:
        """Turn the page if this is left or right on one of its rows, and return whether it is."""
        if action not in _PAGE_STEPS or not self._menu.focus.startswith("row "):
            return False
        self._menu.use(partial(self._step_page, _PAGE_STEPS[action]), SoundCue.MENU_MOVE)
        return True

    # The page

    def compose(self, page: Page) -> None:
        tr = self._app.tr
        mode = tr(f"mode.{self._mode}") if self._mode else tr("games.all")
        page.stepper("mode", "", mode, Box(-404, 170, 300, 40), self._step_mode)
        page.stepper("order", "", tr(f"games.by_{self._order}"), Box(-96, 170, 276, 40), self._step_order)
        self._favourites_toggle(page, Box(188, 170, 216, 40))
        if not (found := self._found):
            return
        if found.games:
            self._rows(page, found)
        else:
            page.piece("RSE", 0, 340, 41)
            empty = tr("games.no_favourites" if found.query.only_favourites else "records.empty")
            page.paragraph(empty, Box(-380, 420, 760, 60), BODY, MUTED)
        if self._query.table:
            self._table_controls(page)
        elif found.total > PAGE_SIZE and found.days:
            self._date_controls(page, found.games[0].ended_at)
        if found.total > PAGE_SIZE:
            first, last = found.query.start + 1, found.query.start + len(found.games)
            shown = tr("games.range", first=first, last=last, total=found.total)
            page.stepper("leaf", "", shown, Box(5, 610, 399, 44), self._step_page)

    def _favourites_toggle(self, page: Page, box: Box) -> None:
        on = self._only_favourites
        page.tile(MenuItem("favourites", box, self._toggle_favourites))
        page.gem(FAVOURITE_GEM, box.left + 24, box.y, 24, theme.WHITE if on else theme.UNWON)
        label = self._app.tr("games.favourites")
        page.text(label, box.x + 2, box.y, CAPTION, GOLD if on else IVORY, max_width=140, max_height=28)
        page.icon("check" if on else "square", box.right - 21, box.y, 18, theme.GREEN if on else MUTED)

    def _table_controls(self, page: Page) -> None:
        tr = self._app.tr
        level = str(self._level or tr("records.all_levels"))
        page.stepper("level", tr("title.start_level"), level, _SECOND_CONTROL, self._step_level)
        if self._mode in SOLO_MODES:
            page.stepper("kinds", "", tr("records.kinds", n=self._kinds), _FIRST_CONTROL, self._step_kinds)

    def _date_controls(self, page: Page, shown: str) -> None:
        tr = self._app.tr
        year, month, day = map(int, shown[:_DAY].split("-"))
        name = tr("calendar.month", year=year, month=tr("calendar.months").split()[month - 1])
        page.stepper("month", "", name, _FIRST_CONTROL, partial(self._step_date, _MONTH))
        page.stepper(
            "day", tr("games.day"), tr("games.day_n", n=day), _SECOND_CONTROL, partial(self._step_date, _DAY)
        )

    def _rows(self, page: Page, found: GamePage) -> None:
        headers = {
            "records.name" if found.query.table else "records.mode": _GAME,
            "records.result": _RESULT,
            "play.score": _SCORE,
            "records.chain": _CHAIN,
            "records.date": _DATE,
        }
        for header, (x, align, max_width) in headers.items():
            page.text(self._app.tr(header), x, 229, CAPTION, MUTED, align, max_width)
        for index, result in enumerate(found.games):
            box = Box(-406, _ROWS_TOP + _ROW_HEIGHT * index, 812, _ROW_HEIGHT)
            page.items.append(MenuItem(f"row {index}", box, partial(self._app.nav.game_card, result)))
            if page.focus == f"row {index}":
                page.plate(PlateStyle.FOCUS, box)
            if index % 2 == 0:
                page.stripe(box)
            self._row(page, found, result, box.y)

    def _row(self, page: Page, found: GamePage, result: GameResult, y: float) -> None:
        tr, place = self._app.tr, found.places.get(result.id, 0)
        if 0 < place <= len(_CROWN_TINTS):
            page.icon("crown", -380, y, 20, _CROWN_TINTS[place - 1])
        elif place:
            page.text(str(place), -380, y, CAPTION, GOLD)
        mode_picture(page, result.table, -342, y, 26)
        if medal := medal_of(result):
            page.medal(medal, 28, y, 26)
        if self._app.history.summary.is_favourite(result):
            page.gem(FAVOURITE_GEM, 388, y, 20)
        title = " · ".join(filter(None, (table_name(tr, result.table), rival_name(tr, result))))
        outcome = outcome_text(tr, result) if result.has_replay else tr("games.no_replay")
        cells = (
            (result.name or "–" if found.query.table else title, SMALL, IVORY, _GAME),
            (outcome, SMALL, IVORY if result.has_replay else MUTED, _RESULT),
            (f"{result.score:,}", CAPTION, GOLD if result.ranked else MUTED, _SCORE),
            (str(result.best_chain), SMALL, IVORY, _CHAIN),
            (result.ended_at[:_DAY], SMALL, IVORY, _DATE),
        )
        for text, style, tint, (x, align, max_width) in cells:
            page.text(text, x, y, style, tint, align, max_width)

    # The controls

    def _step_mode(self, step: int) -> None:
        played = {"", self._mode, *map(mode_of, self._app.history.summary.tables)}
        self._mode = stepped((mode for mode in ("", *_MODES) if mode in played), self._mode, step)
        self._level, self._start = None, 0

    def _step_order(self, step: int) -> None:
        self._order, self._start = stepped(GameOrder, self._order, step), 0

    def _toggle_favourites(self) -> None:
        self._only_favourites, self._start = not self._only_favourites, 0

    def _step_kinds(self, step: int) -> None:
        self._kinds = stepped(range(FEWEST_KINDS, ALL_KINDS + 1), self._kinds, step)
        self._level, self._start = None, 0

    def _step_level(self, step: int) -> None:
        played = [None, *(self._found.start_levels if self._found else ())]
        self._level, self._start = stepped(played, self._level if self._level in played else None, step), 0

    def _step_page(self, step: int) -> None:
        total, start = self._found.total if self._found else 0, self._start + step * PAGE_SIZE
        if step < 0 and self._start == 0:
            start = last_page_start(total)
        self._start = max(0, start) if start < total else 0

    def _step_date(self, length: int, step: int) -> None:
        """Go to the latest game of the nearest earlier (-1) or later day that has any, or else month."""
        if not (days := self._found.days if self._found else ()):
            return
        index = bisect_right(days, self._start, key=lambda day: day[1]) - 1

        def span(at: int) -> range:
            """Return the indexes of the days that share a month with this one, or only its own."""
            date = days[at][0][:length]
            first = bisect_left(days, True, key=lambda day: day[0][:length] <= date)
            return range(first, bisect_left(days, True, key=lambda day: day[0][:length] < date))

        beside = span(index).stop if step < 0 else span(index).start - 1
        self._start = days[span(beside % len(days)).start][1]
