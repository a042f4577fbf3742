"""Shows one game from the records, with its last board and what can be done with it."""

from collections.abc import Hashable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from gem_columns.background import Job
from gem_columns.features.journey.widgets import table_name
from gem_columns.features.records.widgets.game_facts import medal_of, outcome_text, rival_name
from gem_columns.features.records.widgets.game_table import FAVOURITE_GEM
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BODY, CAPTION, FIGURE, GOLD, MUTED, SMALL
from gem_columns.rules.board import EMPTY_BOARD, Board
from gem_columns.rules.match import Match
from gem_columns.rules.playback import final_state_in_slices
from gem_columns.storage import gamefile
from gem_columns.storage.gamefile import GameFile
from gem_columns.storage.parsing.values import BadFileError
from gem_columns.storage.records.game_result import GameResult
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page
from gem_columns.ui.screen import NEXT_BUTTON, Screen
from gem_columns.ui.widgets.thumbnail import board_thumbnail

_BOARD_X, _FLOOR_Y, _CELL = -290, 586, 36
_FACTS = Box(-150, 216, 554, 36)  # the first row


class GameCardView(Screen):
    """The screen that describes a recorded game, and lets the player watch it, favour it or delete it."""

    hall = None

    def __init__(self, app: AppContext, result: GameResult) -> None:
        super().__init__(app)
        self._result, self._favourite = result, app.history.summary.is_favourite(result)
        self._board: Board | None = None  # as the game ended, once that has been worked out
        self._file: Future[GameFile] | None = None
        self._playing: tuple[Job[None, Match], int] | None = None  # the replay, and the player's seat in it
        if result.has_replay:
            self._file = app.profile.folder.read_async(
                partial(gamefile.read, app.history.replay_path(result))
            )

    def on_hide_view(self) -> None:
        super().on_hide_view()
        if self._playing:
            self.app.worker.stop(self._playing[0])

    def redraw_key(self) -> Hashable:
        return self._board

    def update(self, dt: float) -> None:
        if self._file and self._file.done():
            reading, self._file = self._file, None
            with suppress(BadFileError):  # watching it gives the cause
                file = reading.result()
                self._playing = Job(final_state_in_slices(file.recording)), file.save_info.seat
        if self._playing:
            job, seat = self._playing
            if job.done:
                self._board, self._playing = job.result().games[seat].board, None
            else:
                self.app.worker.start(job)

    def compose(self, page: Page) -> None:
        tr, result = self.app.tr, self._result
        self.card(page, table_name(tr, result.table))
        board_thumbnail(page, self._board or EMPTY_BOARD, _BOARD_X, _FLOOR_Y, _CELL)
        if result.has_replay:
            page.button("watch", tr("offer.watch"), NEXT_BUTTON, partial(self.nav.watch, result), "play")
        else:
            page.paragraph(tr("notice.no_replay"), Box.at(_BOARD_X, 350, 196, 200), SMALL, MUTED)
        self._score(page)
        self._facts(page)
        self._favourite_button(page, Box(_FACTS.left, 542, 334, 46))
        page.button("delete", tr("games.delete"), Box(194, 542, 210, 46), self._ask_to_delete, "cross")
        self.back_button(page)

    def _score(self, page: Page) -> None:
        result = self._result
        page.text(f"{result.score:,}", _FACTS.x, 150, FIGURE, GOLD, max_width=340, per_glyph=True)
        caption = self.app.tr("play.score" if result.ranked else "play.unranked")
        page.text(caption, _FACTS.x, 188, CAPTION, MUTED, max_width=340)
        if medal := medal_of(result):
            page.medal(medal, _FACTS.left + 52, 162, 88)

    def _facts(self, page: Page) -> None:
        tr, result = self.app.tr, self._result
        facts = {
            "records.date": result.ended_at[:16].replace("T", " "),
            "records.name": result.name,
            "records.rival": rival_name(tr, result),
            "records.result": outcome_text(tr, result),
            "play.best_chain": str(result.best_chain),
            "title.start_level": str(result.start_level),
            "play.cleared": f"{result.cleared:,}",
            "play.time": layout.format_duration(result.duration // 1000),
        }
        for index, (label, value) in enumerate(item for item in facts.items() if item[1]):
            row = _FACTS._replace(top=_FACTS.top + 38 * index)
            if index % 2 == 0:
                page.stripe(row)
            page.text(tr(label), row.left + 14, row.y, BODY, MUTED, Align.LEFT, 230)
            page.text(value, row.right - 14, row.y, theme.VALUE, theme.IVORY, Align.RIGHT, 286)

    def _favourite_button(self, page: Page, box: Box) -> None:
        page.tile(MenuItem("favourite", box, self._toggle_favourite))
        page.gem(FAVOURITE_GEM, box.left + 28, box.y, 30, theme.WHITE if self._favourite else theme.UNWON)
        label = self.app.tr("games.is_favourite" if self._favourite else "games.make_favourite")
        page.label(label, box._replace(left=box.left + 40, width=box.width - 40))

    def _toggle_favourite(self) -> None:
        self._favourite = not self._favourite
        self.app.history.set_favourite(self._result, self._favourite)

    def _ask_to_delete(self) -> None:
        self.nav.ask("ask_delete_game", {"no": None, "yes": self._delete})

    def _delete(self) -> None:
        self.app.history.delete(self._result)
        self.nav.stack.pop_to(self)
        self.back()
