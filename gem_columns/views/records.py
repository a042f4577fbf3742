"""The records: top tens, daily bests, recent replays and lifetime totals."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.rules.setup import ALL_KINDS, FEWEST_KINDS, PLAIN_SKILLS, RIVALS, SOLO_MODES, ModeName
from gem_columns.storage import stages
from gem_columns.storage.archive import Archive
from gem_columns.storage.records import CHARTED, TOP, Summary
from gem_columns.storage.results import DAILY, DOUBLES, PERSON, Result, table_of
from gem_columns.views.screen import TABS, Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import layout
from gem_columns.views.widgets.names import table_name
from gem_columns.views.widgets.page import Choice, Item, Page
from gem_columns.views.widgets.stepping import Leaves, stepped

TABLES = (*map(str, SOLO_MODES), DOUBLES, DAILY, "recent", "totals")
# Where each column stands, how it is aligned, and its room.
_COLUMNS = (
    (-372, Align.RIGHT, 30),
    (-354, Align.LEFT, 160),
    (-92, Align.RIGHT, 100),
    (-40, Align.CENTRE, 84),
    (56, Align.CENTRE, 100),
    (142, Align.CENTRE, 62),
    (244, Align.RIGHT, 66),
    (366, Align.RIGHT, 106),
)
_TOP_TENS = TABLES[:4]
_ROW = 31
_MEDALS = (GOLD, (208, 216, 230, 255), (214, 140, 92, 255))


def _reached(result: Result) -> int:
    return result.stage if result.mode == ModeName.BOMB else result.level


class RecordsView(Screen):
    def __init__(
        self,
        ui: Ui,
        archive: Archive,
        streak: Callable[[], int],
        open_file: Callable[[Path], object],
        achievements: Choice,
        back: Choice,
    ) -> None:
        super().__init__(ui, back)
        self._archive, self._streak, self._open_file = archive, streak, open_file
        self._achievements = achievements
        summary = archive.summary
        self.tab = (
            "recent"
            if summary.replays and not summary.top[table_of(TABLES[0], ui.settings.kinds)]
            else TABLES[0]
        )
        self._kinds = ui.settings.kinds
        self._leaves = Leaves(TOP)
        self._level: int | None = None  # the start level whose games are shown

    @property
    def _summary(self) -> Summary:
        return self._archive.summary

    @property
    def _table_name(self) -> str:
        return table_of(self.tab, self._kinds) if self.tab in SOLO_MODES else self.tab

    def watch(self) -> Hashable:
        return self._summary

    def compose(self, page: Page) -> None:
        words = self.ui.words
        self.card(page, words("menu.records"))
        title = words(f"records.{self.tab}" if self.tab in TABLES[-2:] else f"mode.{self.tab}")
        page.pager("tab", f"{title}  {TABLES.index(self.tab) + 1}/{len(TABLES)}", TABS, self._turn_tab)
        if self.tab == "totals":
            self._totals(page)
        else:
            self._table(page)
        if self.tab in SOLO_MODES:
            kinds = words("records.kinds", n=self._kinds)
            page.stepper("kinds", "", kinds, Box(194, 610, 210, 44), self._turn_kinds)
        page.button(
            "achievements",
            words("achievements.title"),
            Box(200, 46, 200, 44),
            self._achievements,
            "trophy",
            BODY,
        )
        self.back_button(page)

    def _turn_tab(self, step: int) -> None:
        self.tab, self._leaves, self._level = stepped(TABLES, self.tab, step), Leaves(TOP), None

    def _turn_kinds(self, step: int) -> None:
        self._kinds, self._level = stepped(range(FEWEST_KINDS, ALL_KINDS + 1), self._kinds, step), None

    def _turn_level(self, step: int) -> None:
        played = sorted(level for table, level in self._summary.top_by_level if table == self._table_name)
        self._level = stepped([None, *played], self._level if self._level in played else None, step)

    def _results(self) -> list[Result]:
        if self.tab == DAILY:
            return list(self._summary.daily.values())
        if self._level:
            return self._summary.top_by_level.get((self._table_name, self._level), [])
        return self._summary.replays if self.tab == "recent" else self._summary.top[self._table_name]

    def _table(self, page: Page) -> None:
        words, results = self.ui.words, self._results()
        if not results:
            page.piece("RSE", 0, 320, 41)
            page.text(words("records.empty"), 0, 424, BODY, MUTED)
            return
        first, middle = (
            "records.name",
            ("records.start", "play.stage" if self.tab == ModeName.BOMB else "play.level"),
        )
        if self.tab == "recent":
            first, middle = "records.mode", ("records.rival", "records.result")
        heads = (first, "play.score", *middle, "records.chain", "play.time", "records.date")
        for head, (x, align, room) in zip(heads, _COLUMNS[1:], strict=True):
            page.text(words(head), x, 186, CAPTION, MUTED, align, room)
        start = self._leaves.start(results)
        for index, result in enumerate(self._leaves.shown(results)):
            self._row(page, start + index, result, Box.at(0, 216 + _ROW * index, 812, _ROW))

        if len(scores := self._summary.recent_scores.get(self._table_name, [])) > 1:
            page.text(words("records.recent_scores"), -400, 548, CAPTION, MUTED, Align.LEFT, 190)
            streak = words("records.streak", n=self._streak())
            page.text(streak if self.tab == DAILY else "", -400, 574, CAPTION, GOLD, Align.LEFT, 190)
            page.chart(Box(-200, 528, 600, 60), scores, CHARTED)
        if self.tab in _TOP_TENS:
            level = str(self._level or words("records.all_levels"))
            page.stepper(
                "level", words("title.start_level"), level, Box(-180, 610, 350, 44), self._turn_level, 0.52
            )
        self._leaves.stepper(page, results, Box(224, 610, 180, 44))

    def _row(self, page: Page, place: int, result: Result, box: Box) -> None:
        item = Item(f"row {place % TOP}", box, partial(self._watch, result))
        page.items.append(item)
        if page.focus == item.name:
            page.plate(PlateStyle.FOCUS, box)
        if place % 2 == 0:
            page.stripe(box)
        cells = (
            str(place + 1) if self.tab in _TOP_TENS else "",
            table_name(self.ui.words, result.table) if self.tab == "recent" else result.name or "–",
            f"{result.score:,}",
            *(
                self._outcome(result)
                if self.tab == "recent"
                else map(str, (result.start_level, _reached(result)))
            ),
            str(result.best_chain),
            layout.clock(result.duration // 1000),
            result.day or result.ended_at[:10],
        )
        for index, (text, (x, align, room)) in enumerate(zip(cells, _COLUMNS, strict=True)):
            style, tint = (CAPTION, GOLD) if index in (0, 2) else (SMALL, IVORY)
            page.text(text, x, box.y, style, tint, align, room)
        if self.tab in _TOP_TENS and place < len(_MEDALS):
            page.icon("crown", -394, box.y, 16, _MEDALS[place])
        if result.has_replay:
            page.icon("play", 388, box.y, 14, GOLD)

    def _outcome(self, result: Result) -> tuple[str, str]:
        """Against whom a game was, and how it went."""
        words = self.ui.words
        if result.won and result.rival is None:
            return "–", words("records.cleared")
        if result.rival is None and stages.recorded_as(result.table):
            return "–", words("records.not_cleared")
        if result.rival is None:
            return "–", words(
                "play.stage_n" if result.mode == ModeName.BOMB else "records.level_n", n=_reached(result)
            )
        rival = (
            words("records.person")
            if result.rival == PERSON
            else words.or_else(f"skill.{result.rival}", result.rival)
        )
        if not result.finished:
            return rival, words("records.gave_up")
        return rival, words(
            "versus.draw" if result.won is None else "records.won" if result.won else "records.lost"
        )

    def _watch(self, result: Result) -> None:
        if result.has_replay:
            self._open_file(self._archive.replay_path(result))
        else:
            self.ui.notices.answer("no_replay")

    def _totals(self, page: Page) -> None:
        words, totals, versus = self.ui.words, self._summary.totals, self._summary.versus
        lifetime = {
            words("records.games"): f"{totals.games:,}",
            words("records.time_played"): layout.clock(totals.duration // 1000),
            words("results.placed"): f"{totals.placed:,}",
            words("play.cleared"): f"{totals.cleared:,}",
            words("play.best_chain"): str(totals.best_chain),
        }
        wins = {
            words(f"skill.{skill}"): "{} / {}".format(*versus.get(skill, (0, 0))) for skill in PLAIN_SKILLS
        }
        zodiac = zip(*(versus.get(skill, (0, 0)) for skill in RIVALS), strict=True)
        wins[words("records.zodiac")] = "{} / {}".format(*map(sum, zodiac))
        wins[words("records.two_players")] = str(versus.get(PERSON, (0, 0))[1])
        for x, caption, rows in ((-206, "records.lifetime", lifetime), (206, "records.versus", wins)):
            area = layout.box(page, x, 190, 380, words(caption), 392)
            for index, (label, value) in enumerate(rows.items()):
                y = area.top + 76 + 260 / (len(rows) - 1) * index
                page.text(label, area.left + 26, y, BODY, IVORY, Align.LEFT, 200)
                page.text(value, area.right - 26, y, theme.BUTTON, GOLD, Align.RIGHT, 136)
