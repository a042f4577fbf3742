"""Shows where a game that has just ended stands in its score table, and the name that it is listed under."""

from datetime import date
from functools import partial

from gem_columns.audio import SoundCue
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BODY, GOLD, MUTED
from gem_columns.session.score_notifiers import best_to_beat
from gem_columns.session.session import Session
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page
from gem_columns.world.effects.menu_effects import shower

_MAX_WIDTH, _NAME_WIDTH = 400, 330


class Standing:
    """A finished game's place in the records, which are updated in the background, so it may arrive late."""

    def __init__(self, app: AppContext, session: Session) -> None:
        self._app, self._session = app, session
        self._celebrated = False

    @property
    def rank(self) -> int | None:
        """The game's place in its score table, counted from 1, or None if it is not listed there."""
        save_info, summary = self._session.save_info, self._app.history.summary
        if save_info is None:
            return None
        table = (
            [summary.daily.get(str(save_info.day))] if save_info.day else summary.top.get(save_info.table, [])
        )
        return next((n for n, result in enumerate(table, 1) if result and result.id == save_info.id), None)

    @property
    def is_record(self) -> bool:
        """Whether the game has beaten an earlier best. To be first in an empty table is no feat."""
        save_info, summary = self._session.save_info, self._app.history.summary
        if self.rank != 1 or save_info is None:
            return False
        if not save_info.day:
            return len(summary.top[save_info.table]) > 1
        return summary.daily_tries.get(str(save_info.day), 0) > 1

    def update(self, page: Page) -> None:
        """Celebrate a record, once."""
        if not self._celebrated and self.is_record:
            self._celebrated = True
            self._app.audio.play(SoundCue.RECORD)
            shower(self._app.scene.world, page)

    def draw(self, page: Page, x: float, y: float) -> None:
        """Draw the line that gives the rank, and under it any name, which can be pressed to change it."""
        if self.is_record:
            width = page.text(self._record_text(), x, y, theme.HEADING, max_width=_MAX_WIDTH - 80)
            for side in (-1, 1):
                page.icon("crown", x + side * (width / 2 + 26), y - 1, 30, GOLD)
        else:
            page.text(self._rank_text(), x, y, theme.VALUE, GOLD, max_width=_MAX_WIDTH)
        if self.rank:
            self._draw_name(page, Box.at(x, y + 39, _NAME_WIDTH, 36))

    def _record_text(self) -> str:
        day = self._session.save_info.day if self._session.save_info else None
        daily_best = "results.best_today" if day == date.today() else "results.best_that_day"
        return self._app.tr(daily_best if day else "play.record")

    def _rank_text(self) -> str:
        tr, session, rank = self._app.tr, self._session, self.rank
        if rank == 1:
            return tr("results.first")
        place = tr("results.rank", n=rank) if rank else tr("results.no_rank")
        if not session.ranked:
            place = tr("play.unranked")
        elif session.save_info and session.save_info.day:
            place = tr("mode.daily")
        best = best_to_beat(session, self._app.history)
        return f"{place}  ·  {tr('modes.best', score=best)}" if best else place

    def _draw_name(self, page: Page, box: Box) -> None:
        """Draw the name as plain words, which look like a button only while they have the focus."""
        app, name = self._app, self._app.settings.name
        item = MenuItem("name", box, partial(app.nav.name_entry, self._session))
        if lit := page.focus == item.name:
            page.tile(item)
        else:
            page.items.append(item)
        label, tint = name or app.tr("results.name"), theme.IVORY if name or lit else MUTED
        width = page.text(label, box.x - 12, box.y, BODY, tint, max_width=box.width - 44, max_height=26)
        page.icon("pencil", box.x + width / 2 + 4, box.y, 16, GOLD)
