"""Shows today's challenge and its medals, beside a calendar of the days played."""

from calendar import Calendar
from collections.abc import Hashable
from datetime import date
from functools import partial

from gem_columns.features.daily import challenges
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, HEADING, IVORY, MUTED, SMALL, VALUE
from gem_columns.i18n import Translator
from gem_columns.session.medals import Medal
from gem_columns.storage.records.queries import RecordsSummary
from gem_columns.storage.save_info import DAILY
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import SHARE, MenuItem, Page
from gem_columns.ui.screen import NEXT_BUTTON, Screen

_X, _WIDTH = -240, 336
_CALENDAR_X, _DAY = 176, 64


def result_text(tr: Translator, day: date, summary: RecordsSummary, streak: int) -> str:
    """Format a day's best result as text to paste to a friend."""
    result, challenge = summary.daily[str(day)], challenges.challenge_on(day, summary)
    tier = challenge.medals.medal(result.score) or 0  # the day's own medal may be a deleted game's
    heading = f"{tr('menu.name')} {day} · {tr(f'daily.{challenge.name}')}"
    figures = tr("daily.copied", score=result.score, chain=result.best_chain, n=streak)
    return f"{heading}\n{'◆' * tier}{'◇' * (len(Medal) - tier)} {figures}"


class DailyChallengeView(Screen):
    """The screen that starts today's challenge, and opens earlier days' replays from a calendar."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app, partial(app.nav.mode_select, DAILY))
        self._turned_to: date | None = None  # the month on show, unless that is the current one

    @property
    def _today(self) -> date:
        return date.today()

    def redraw_key(self) -> Hashable:
        return self.app.history.summary, self.app.saves.games.get(DAILY)

    def compose(self, page: Page) -> None:
        tr, summary, today = self.app.tr, self.app.history.summary, self._today
        self.card(page, tr("mode.daily"))
        self._today_panel(page, summary)
        page.button("play", tr("title.play"), NEXT_BUTTON, self.nav.game_flow.daily, "play")
        if str(today) in summary.daily:
            copy = partial(
                self.nav.sharing_flow.copy_text, result_text(tr, today, summary, self.app.daily_streak)
            )
            page.button(SHARE, tr("daily.copy"), Box.at(_X, 566, _WIDTH, 44), copy, "copy", BODY)
        self._calendar(page, summary)
        self.back_button(page)

    def _today_panel(self, page: Page, summary: RecordsSummary) -> None:
        best, earned = summary.best(DAILY, self._today), summary.medal_score(DAILY, self._today)
        tr, challenge = self.app.tr, self.nav.game_flow.challenge_on(self._today)
        page.panel(area := Box.at(_X, 322, _WIDTH, 408), PlateStyle.BOX)
        page.text(tr(f"daily.{challenge.name}"), _X, area.top + 38, HEADING, max_width=_WIDTH - 24)
        page.paragraph(
            tr(f"daily.{challenge.name}_about"), Box(area.left + 16, area.top + 64, _WIDTH - 32, 100), SMALL
        )
        for medal, needed in zip(Medal, challenge.medals, strict=True):
            x = _X + (medal - 2) * 104
            page.medal(medal, x, area.top + 212, 72, won=earned >= needed)
            page.text(f"{needed:,}", x, area.top + 266, CAPTION, GOLD if earned >= needed else MUTED)
        page.divider(area.top + 300, _X, 220)
        page.text(
            tr("modes.best", score=best) if best else tr("modes.no_best"),
            _X,
            area.top + 336,
            VALUE,
            GOLD,
        )
        page.text(tr("records.streak", n=self.app.daily_streak), _X, area.top + 372, SMALL, MUTED)

    def _calendar(self, page: Page, summary: RecordsSummary) -> None:
        tr, month = self.app.tr, self._month()
        name = tr("calendar.month", year=month.year, month=tr("calendar.months").split()[month.month - 1])
        page.pager("month", name, Box.at(_CALENDAR_X, 140, 7 * _DAY, 44), self._step_month)
        first = int(tr("calendar.first_weekday"))
        for column in range(7):
            weekday = tr("calendar.weekdays").split()[(first + column) % 7]
            page.text(weekday, _CALENDAR_X + (column - 3) * _DAY, 184, CAPTION, MUTED)
        about = tr(
            "daily.tomorrow", name=tr(f"daily.{challenges.WEEK[(self._today.weekday() + 1) % 7].name}")
        )
        for row, week in enumerate(Calendar(first).monthdatescalendar(month.year, month.month)):
            for column, day in enumerate(week):
                if day.month == month.month:
                    self._day_cell(
                        page, summary, day, Box.at(_CALENDAR_X + (column - 3) * _DAY, 230 + 60 * row, 60, 56)
                    )
                if page.focus == str(day) and (result := summary.daily.get(str(day))):
                    about = (
                        f"{tr(f'daily.{challenges.challenge_on(day, summary).name}')}  ·  {result.score:,}"
                    )
        page.text(about, _CALENDAR_X, 582, SMALL, theme.ICE, max_width=7 * _DAY)

    def _day_cell(self, page: Page, summary: RecordsSummary, day: date, box: Box) -> None:
        if result := summary.daily.get(str(day)):
            page.tile(MenuItem(str(day), box, partial(self.nav.watch, result)))
        else:
            page.stripe(box)
        tint = GOLD if day == self._today else IVORY if day < self._today else MUTED
        page.text(
            str(day.day),
            box.left + 7,
            box.top + 15,
            CAPTION if day == self._today else SMALL,
            tint,
            Align.LEFT,
        )
        if medal := challenges.medal_on(day, summary):
            page.medal(medal, box.right - 18, box.bottom - 19, 30)
        elif str(day) in summary.days_played:
            page.icon("check", box.right - 18, box.bottom - 18, 18, theme.GREEN)
        if day == self._today:
            page.fill(Box(box.left + 7, box.top + 27, 18, 2), GOLD)

    def _step_month(self, step: int) -> None:
        month = self._month(step)
        self._turned_to = None if month == self._today.replace(day=1) else month

    def _month(self, step: int = 0) -> date:
        """Return the first day of the month on show, or of one `step` months from it.

        It stays within the span of the days played and today.
        """
        days = [self._today, *map(date.fromisoformat, self.app.history.summary.days_played)]
        first, last, shown = (
            12 * day.year + day.month - 1 for day in (min(days), max(days), self._turned_to or self._today)
        )
        shown = max(first, min(shown, last))  # the clock may have been set back
        year, month = divmod(max(first, min(shown + step, last)), 12)
        return date(year, month + 1, 1)
