"""The records: top tens, daily bests, recent replays and lifetime totals."""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil
from pathlib import Path

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.rules.setup import SOLO_MODES, ModeName, Skill
from gem_columns.storage.archive import Archive
from gem_columns.storage.records import CHARTED, TOP, Summary
from gem_columns.storage.results import DAILY, Result
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import layout
from gem_columns.views.widgets.page import Choice, Item, Page

TABS = (*map(str, SOLO_MODES), DAILY, "recent", "totals")
# Where each column stands, how it is aligned, and its room.
_COLUMNS = (
    (-372, Align.RIGHT, 30),
    (-354, Align.LEFT, 160),
    (-82, Align.RIGHT, 106),
    (-22, Align.CENTRE, 80),
    (62, Align.CENTRE, 80),
    (140, Align.CENTRE, 66),
    (244, Align.RIGHT, 66),
    (366, Align.RIGHT, 106),
)
_ROW = 31
_MEDALS = (GOLD, (208, 216, 230, 255), (214, 140, 92, 255))


class RecordsView(Screen):
    def __init__(
        self,
        ui: Ui,
        archive: Archive,
        streak: Callable[[], int],
        open_file: Callable[[Path], object],
        back: Choice,
    ) -> None:
        super().__init__(ui, back)
        self._archive, self._streak, self._open_file = archive, streak, open_file
        self.tab = TABS[0]
        self._leaf = 0

    @property
    def _summary(self) -> Summary:
        return self._archive.summary

    def watch(self) -> Hashable:
        return self._summary

    def compose(self, page: Page) -> None:
        words = self.ui.words
        self.card(page, words("menu.records"))
        title = words(f"records.{self.tab}" if self.tab in TABS[-2:] else f"mode.{self.tab}")
        page.stepper("tab", "", title, Box.at(0, 140, 380, 44), self._turn_tab)
        if self.tab == "totals":
            self._totals(page)
        else:
            self._table(page)
        self.back_button(page)

    def _turn_tab(self, step: int) -> None:
        self.tab, self._leaf = TABS[(TABS.index(self.tab) + step) % len(TABS)], 0

    def _results(self) -> list[Result]:
        if self.tab == DAILY:
            return list(self._summary.daily.values())
        return self._summary.replays if self.tab == "recent" else self._summary.top[self.tab]

    def _table(self, page: Page) -> None:
        words, results = self.ui.words, self._results()
        if not results:
            page.piece("RSE", 0, 320, 41)
            page.text(words("records.empty"), 0, 424, BODY, MUTED)
            return
        reached = "play.stage" if self.tab == ModeName.BOMB else "play.level"
        first = "records.mode" if self.tab == "recent" else "records.name"
        heads = (first, "play.score", "records.start", reached, "records.chain", "play.time", "records.date")
        for head, (x, align, room) in zip(heads, _COLUMNS[1:], strict=True):
            page.text(words(head), x, 186, CAPTION, MUTED, align, room)
        start = self._leaf * TOP
        for index, result in enumerate(results[start : start + TOP]):
            self._row(page, start + index, result, Box.at(0, 216 + _ROW * index, 812, _ROW))

        if len(scores := self._summary.recent_scores.get(self.tab, [])) > 1:
            page.text(words("records.recent_scores"), -400, 548, CAPTION, MUTED, Align.LEFT, 190)
            streak = words("records.streak", n=self._streak())
            page.text(streak if self.tab == DAILY else "", -400, 574, CAPTION, GOLD, Align.LEFT, 190)
            page.chart(Box(-200, 528, 600, 60), scores, CHARTED)
        if (leaves := ceil(len(results) / TOP)) > 1:

            def turn(step: int) -> None:
                self._leaf = (self._leaf + step) % leaves

            page.stepper("leaf", "", f"{self._leaf + 1} / {leaves}", Box(226, 610, 180, 44), turn)

    def _row(self, page: Page, place: int, result: Result, box: Box) -> None:
        item = Item(f"row {place % TOP}", box, partial(self._watch, result))
        page.items.append(item)
        if page.focus == item.name:
            page.plate(PlateStyle.FOCUS, box)
        if place % 2 == 0:
            page.stripe(box)
        cells = (
            str(place + 1) if self.tab in SOLO_MODES else "",
            self.ui.words(f"mode.{result.table}") if self.tab == "recent" else result.name or "–",
            f"{result.score:,}",
            str(result.start_level),
            str(result.stage if self.tab == ModeName.BOMB else result.level),
            str(result.best_chain),
            layout.clock(result.duration // 1000),
            result.day or result.ended_at[:10],
        )
        for index, (text, (x, align, room)) in enumerate(zip(cells, _COLUMNS, strict=True)):
            style, tint = (CAPTION, GOLD) if index in (0, 2) else (SMALL, IVORY)
            page.text(text, x, box.y, style, tint, align, room)
        if self.tab in SOLO_MODES and place < len(_MEDALS):
            page.icon("crown", -394, box.y, 16, _MEDALS[place])
        if result.has_replay:
            page.icon("play", 388, box.y, 14, GOLD)

    def _watch(self, result: Result) -> None:
        self._open_file(self._archive.replay_path(result))

    def _totals(self, page: Page) -> None:
        words, totals, versus = self.ui.words, self._summary.totals, self._summary.versus
        lifetime = {
            words("records.games"): f"{totals.games:,}",
            words("records.time_played"): layout.clock(totals.duration // 1000),
            words("results.placed"): f"{totals.placed:,}",
            words("play.cleared"): f"{totals.cleared:,}",
            words("play.best_chain"): str(totals.best_chain),
        }
        wins = {words(f"skill.{skill}"): "{} / {}".format(*versus.get(skill, (0, 0))) for skill in Skill}
        wins[words("records.two_players")] = str(versus.get("person", (0, 0))[1])
        for x, caption, rows in ((-206, "records.lifetime", lifetime), (206, "records.versus", wins)):
            area = layout.box(page, x, 190, 380, words(caption), 392)
            for index, (label, value) in enumerate(rows.items()):
                y = area.top + 80 + 62 * index
                page.text(label, area.left + 26, y, BODY, IVORY, Align.LEFT, 200)
                page.text(value, area.right - 26, y, theme.BUTTON, GOLD, Align.RIGHT, 136)
