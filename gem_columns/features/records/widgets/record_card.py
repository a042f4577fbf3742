"""The card of a game in the records."""

from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from gem_columns.features.journey.widgets import table_name
from gem_columns.features.records.widgets.game_facts import medal_of, outcome_text, rival_name
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import CAPTION, FIGURE, GOLD, MUTED
from gem_columns.rules.match import Match
from gem_columns.storage import gamefile
from gem_columns.storage.gamefile import GameFile
from gem_columns.storage.parsing.values import BadFileError
from gem_columns.storage.records.game_result import GameResult
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.game_card import GameCard
from gem_columns.ui.page import NavLink, Page
from gem_columns.ui.widgets.button_row import Button


class RecordedGameCard(GameCard):
    """A card that describes a recorded game, and lets the player watch it, favour it or delete it."""

    def __init__(self, app: AppContext, result: GameResult, leave: NavLink) -> None:
        self._app, self._result, self._leave = app, result, leave
        self._favourite = app.history.summary.is_favourite(result)
        self.title = table_name(app.tr, result.table)
        self._file: Future[GameFile] | None = None
        if result.has_replay:
            path = app.history.replay_path(result)
            self._file = app.profile.folder.read_async(partial(gamefile.read, path))
        else:
            self.no_board = app.tr("notice.no_replay")

    def update(self) -> None:
        if self._file and self._file.done():
            reading, self._file = self._file, None
            with suppress(BadFileError):  # watching it gives the cause
                file = reading.result()
                self.recording, self.seat = file.recording, file.save_info.seat

    def draw_heading(self, page: Page, box: Box, match: Match | None) -> None:
        result = self._result
        page.text(f"{result.score:,}", box.x, box.top + 32, FIGURE, GOLD, max_width=340, per_glyph=True)
        caption = self._app.tr("play.score" if result.ranked else "play.unranked")
        page.text(caption, box.x, box.top + 70, CAPTION, MUTED, max_width=340)
        if medal := medal_of(result):
            page.medal(medal, box.left + 52, box.y, box.height)

    def facts(self, match: Match | None) -> dict[str, str]:
        tr, result = self._app.tr, self._result
        return {
            "records.date": result.ended_at[:16].replace("T", " "),
            "records.name": result.name,
            "records.rival": rival_name(tr, result),
            "records.result": outcome_text(tr, result),
            "play.best_chain": str(result.best_chain),
            "title.start_level": str(result.start_level),
            "play.cleared": f"{result.cleared:,}",
            "play.time": layout.format_duration(result.duration // 1000),
        }

    def main_button(self) -> Button | None:
        watch = partial(self._app.nav.watch, self._result)
        return ("watch", self._app.tr("offer.watch"), watch, "play") if self._result.has_replay else None

    def other_buttons(self) -> list[Button]:
        tr = self._app.tr
        label, icon = ("games.is_favourite", "check") if self._favourite else ("games.make_favourite", "")
        ask = partial(self._app.nav.ask, "ask_delete_game", {"no": None, "yes": self._delete})
        return [
            ("favourite", tr(label), self._toggle_favourite, icon),
            ("delete", tr("games.delete"), ask, "cross"),
        ]

    def _toggle_favourite(self) -> None:
        self._favourite = not self._favourite
        self._app.history.set_favourite(self._result, self._favourite)

    def _delete(self) -> None:
        self._app.history.delete(self._result)
        self._leave.callback()
