"""The records screen shows top tens, daily bests, recent replays, chain power and lifetime totals."""

from collections.abc import Hashable
from functools import partial

from gem_columns.features.journey import stages
from gem_columns.features.journey.widgets import table_name
from gem_columns.features.school.exam.grades import best_grade, grade_name
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.texture_specs import Feeling
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.rules.setup import ALL_KINDS, FEWEST_KINDS, SOLO_MODES, ModeName
from gem_columns.storage.ladder import ladder_totals
from gem_columns.storage.records.game_result import GameResult
from gem_columns.storage.records.queries import CHARTED, TOP, RecordsSummary
from gem_columns.storage.save_info import DAILY, DOUBLES, EXAM, PERSON, RUSH, table_of
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page
from gem_columns.ui.screen import TABS, Screen
from gem_columns.ui.widgets.chain_power_chart import chain_power_chart
from gem_columns.ui.widgets.paginator import Paginator, stepped

TABLES = (*map(str, SOLO_MODES), DOUBLES, DAILY, RUSH, "recent", "power", "totals")
# Each column's x, alignment and maximum width.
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
_BY_START_LEVEL = TABLES[:4]
_TOP_TENS = (*_BY_START_LEVEL, RUSH)
_ROW_HEIGHT = 31
_CROWN_TINTS = (GOLD, (208, 216, 230, 255), (214, 140, 92, 255))


def _level_or_stage(result: GameResult) -> int:
    return result.stage if result.mode == ModeName.BOMB else result.level


def _progress(result: GameResult) -> tuple[str, str]:
    """Return the text of a top ten's two middle columns: where a game began, and how far it got."""
    if result.mode == ModeName.RUSH:
        return "", str(result.boards_solved)
    return str(result.start_level), str(_level_or_stage(result))


class RecordsView(Screen):
    """The screen with a tab for each score table. Choosing a row opens that game's replay."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        summary = app.history.summary
        self.tab = (
            "recent"
            if summary.replays and not summary.top[table_of(TABLES[0], app.settings.kinds)]
            else TABLES[0]
        )
        self._kinds = app.settings.kinds
        self._paginator = Paginator(TOP)
        self._level: int | None = None  # the start level whose games are shown

    @property
    def _summary(self) -> RecordsSummary:
        return self.app.history.summary

    @property
    def _table_name(self) -> str:
        return table_of(self.tab, self._kinds) if self.tab in SOLO_MODES else self.tab

    def redraw_key(self) -> Hashable:
        return self._summary, self.app.saves.games.get(DAILY)  # which counts towards the streak

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        self.card(page, tr("menu.records"))
        title = tr(f"records.{self.tab}" if self.tab in TABLES[-3:] else f"mode.{self.tab}")
        page.pager("tab", f"{title}  {TABLES.index(self.tab) + 1}/{len(TABLES)}", TABS, self._step_tab)
        if self.tab == "totals":
            self._draw_totals(page)
        elif self.tab == "power":
            chain_power_chart(page, tr, Box(-396, 180, 780, 340), self._summary.chain_power)
            page.paragraph(tr("power.about"), Box(-400, 530, 800, 66), SMALL, MUTED)
        else:
            self._draw_table(page)
        if self.tab in SOLO_MODES:
            kinds = tr("records.kinds", n=self._kinds)
            page.stepper("kinds", "", kinds, Box(194, 610, 210, 44), self._step_kinds)
        page.button(
            "achievements",
            tr("achievements.title"),
            Box(200, 46, 200, 44),
            self.nav.achievements,
            "trophy",
            BODY,
        )
        self.back_button(page)

    def _step_tab(self, step: int) -> None:
        self.tab, self._paginator, self._level = stepped(TABLES, self.tab, step), Paginator(TOP), None

    def _step_kinds(self, step: int) -> None:
        self._kinds, self._level = stepped(range(FEWEST_KINDS, ALL_KINDS + 1), self._kinds, step), None

    def _step_level(self, step: int) -> None:
        played = sorted(level for table, level in self._summary.top_by_level if table == self._table_name)
        self._level = stepped([None, *played], self._level if self._level in played else None, step)

    def _results(self) -> list[GameResult]:
        if self.tab == DAILY:
            return list(self._summary.daily.values())
        if self._level:
            return self._summary.top_by_level.get((self._table_name, self._level), [])
        return self._summary.replays if self.tab == "recent" else self._summary.top[self._table_name]

    def _draw_table(self, page: Page) -> None:
        tr, results = self.app.tr, self._results()
        if not results:
            page.piece("RSE", 0, 320, 41)
            page.text(tr("records.empty"), 0, 424, BODY, MUTED)
            return
        first, middle = (
            "records.name",
            ("records.start", "play.stage" if self.tab == ModeName.BOMB else "play.level"),
        )
        if self.tab == "recent":
            first, middle = "records.mode", ("records.rival", "records.result")
        elif self.tab == RUSH:
            middle = "", "rush.boards_short"
        headers = (first, "play.score", *middle, "records.chain", "play.time", "records.date")
        for header, (x, align, max_width) in zip(headers, _COLUMNS[1:], strict=True):
            page.text(header and tr(header), x, 186, CAPTION, MUTED, align, max_width)
        start = self._paginator.start(results)
        for index, result in enumerate(self._paginator.shown(results)):
            self._draw_row(
                page, start + index, result, Box.at(0, 216 + _ROW_HEIGHT * index, 812, _ROW_HEIGHT)
            )

        if len(scores := self._summary.recent_scores.get(self._table_name, [])) > 1:
            page.text(tr("records.recent_scores"), -400, 548, CAPTION, MUTED, Align.LEFT, 190)
            streak = tr("records.streak", n=self.app.daily_streak)
            page.text(streak if self.tab == DAILY else "", -400, 574, CAPTION, GOLD, Align.LEFT, 190)
            page.chart(Box(-200, 528, 600, 60), scores, CHARTED)
        if self.tab in _BY_START_LEVEL:
            level = str(self._level or tr("records.all_levels"))
            page.stepper(
                "level", tr("title.start_level"), level, Box(-180, 610, 350, 44), self._step_level, 0.52
            )
        self._paginator.stepper(page, results, Box(224, 610, 180, 44))

    def _draw_row(self, page: Page, place: int, result: GameResult, box: Box) -> None:
        item = MenuItem(f"row {place % TOP}", box, partial(self._open_replay, result))
        page.items.append(item)
        if page.focus == item.name:
            page.plate(PlateStyle.FOCUS, box)
        if place % 2 == 0:
            page.stripe(box)
        cells = (
            str(place + 1) if self.tab in _TOP_TENS else "",
            table_name(self.app.tr, result.table) if self.tab == "recent" else result.name or "–",
            f"{result.score:,}",
            *(self._outcome(result) if self.tab == "recent" else _progress(result)),
            str(result.best_chain),
            layout.format_duration(result.duration // 1000),
            result.day or result.ended_at[:10],
        )
        for index, (text, (x, align, max_width)) in enumerate(zip(cells, _COLUMNS, strict=True)):
            style, tint = (CAPTION, GOLD) if index in (0, 2) else (SMALL, IVORY)
            page.text(text, x, box.y, style, tint, align, max_width)
        if self.tab in _TOP_TENS and place < len(_CROWN_TINTS):
            page.icon("crown", -394, box.y, 16, _CROWN_TINTS[place])
        if result.has_replay:
            page.icon("play", 388, box.y, 14, GOLD)

    def _outcome(self, result: GameResult) -> tuple[str, str]:
        """Return the text of a recent game's opponent and result columns."""
        tr = self.app.tr
        if result.mode == ModeName.RUSH:
            return "–", tr("rush.solved_n", n=result.boards_solved)
        if result.table == EXAM:
            return "–", grade_name(tr, best_grade([result]))
        if result.won and result.rival is None:
            return "–", tr("records.cleared")
        if result.rival is None and stages.stage_for_table(result.table):
            return "–", tr("records.not_cleared")
        if result.rival is None:
            return "–", tr(
                "play.stage_n" if result.mode == ModeName.BOMB else "records.level_n",
                n=_level_or_stage(result),
            )
        rival = (
            result.rival_name or tr("records.person")
            if result.rival == PERSON
            else tr.or_else(f"skill.{result.rival}", result.rival)
        )
        if not result.finished:
            broken_off = result.rival == PERSON and not result.ranked
            return rival, tr(
                "records.rival_left"
                if result.won
                else "records.no_result"
                if broken_off
                else "records.gave_up"
            )
        return rival, tr(
            "versus.draw" if result.won is None else "records.won" if result.won else "records.lost"
        )

    def _open_replay(self, result: GameResult) -> None:
        if result.has_replay:
            self.nav.open_file(self.app.history.replay_path(result))
        else:
            self.app.toasts.show_now("no_replay")

    def _draw_totals(self, page: Page) -> None:
        tr, totals, versus = self.app.tr, self._summary.totals, self._summary.versus
        lifetime = {
            tr("records.games"): f"{totals.games:,}",
            tr("records.time_played"): layout.format_duration(totals.duration // 1000),
            tr("results.placed"): f"{totals.placed:,}",
            tr("play.cleared"): f"{totals.cleared:,}",
            tr("play.best_chain"): str(totals.best_chain),
        }
        area = layout.captioned_panel(page, -206, 190, 380, tr("records.lifetime"), 392)
        for index, (label, value) in enumerate(lifetime.items()):
            _draw_total(page, area, area.top + 76 + 65 * index, label, value)

        area = layout.captioned_panel(page, 206, 190, 380, tr("records.versus"), 392)
        for index, (rival, (won, played)) in enumerate(ladder_totals(versus).items()):
            x, y = area.x + (index % 4 - 1.5) * 92, area.top + 74 + index // 4 * 90
            page.figurine(rival.name.lower(), Feeling.CALM, x, y, 62, theme.WHITE if won else theme.UNWON)
            page.text(f"{won} / {played}", x, y + 44, CAPTION, GOLD if played else MUTED, max_width=86)
        _draw_total(page, area, area.top + 344, tr("records.two_players"), str(versus.get(PERSON, (0, 0))[1]))


def _draw_total(page: Page, area: Box, y: float, label: str, value: str) -> None:
    page.text(label, area.left + 26, y, BODY, IVORY, Align.LEFT, 200)
    page.text(value, area.right - 26, y, theme.BUTTON, GOLD, Align.RIGHT, 136)
