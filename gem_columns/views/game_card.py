"""Shows one game or puzzle, from the records, a code or My puzzles, with what can be done with it."""

from collections.abc import Hashable

from gem_columns.background import Job
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, MUTED, SMALL
from gem_columns.rules.match import Match, settled_rounds
from gem_columns.rules.playback import final_state_in_slices
from gem_columns.ui import hall_selection
from gem_columns.ui.context import AppContext
from gem_columns.ui.game_card import GameCard
from gem_columns.ui.page import Page
from gem_columns.ui.screen import NEXT_BUTTON, Screen
from gem_columns.ui.widgets import still_well

_BOARD_X, _FLOOR_Y, _CELL = -288, 574, 32
_HEADING = Box(-150, 118, 554, 88)
_FIRST_FACT, _PADDING = Box(-140, 222, 534, 37), 10
_BUTTONS, _GAP = Box(-150, 542, 554, 46), 10


class GameCardView(Screen):
    """The screen that lays out a `GameCard`, beside the board as its recording leaves it."""

    hall = None

    def __init__(self, app: AppContext, card: GameCard) -> None:
        super().__init__(app)
        self._card = card
        self._playback: Job[None, Match] | None = None  # a long game takes many frames
        self._match: Match | None = None

    def on_hide_view(self) -> None:
        super().on_hide_view()
        if self._playback:
            self.app.worker.stop(self._playback)

    def redraw_key(self) -> Hashable:
        return self._card.redraw_key(), self._match is None

    def update(self, dt: float) -> None:
        self._card.update()
        if self._card.recording and not self._match:
            self._playback = self._playback or Job(final_state_in_slices(self._card.recording))
            if self._playback.done:
                self._match = self._playback.result()
                self.menu.scroller.hold_still()  # its facts push the buttons down, and are to be read first
            else:
                self.app.worker.start(self._playback)

    def compose(self, page: Page) -> None:
        card, match = self._card, self._match
        self.card(page, card.title)
        self._draw_board(page, match)
        card.draw_heading(page, _HEADING, match)
        self._draw_facts(page, card.facts(match))
        self._draw_buttons(page)

    def _draw_board(self, page: Page, match: Match | None) -> None:
        frame = hall_selection.frame(self.app.scene.backdrop.wanted, self.app.settings)
        grid = still_well.framed_well(page, _BOARD_X, _FLOOR_Y, _CELL, frame)
        if match:
            still_well.draw_board(page, grid, settled_rounds(match, self._card.seat)[-1])
        if self._card.no_board:
            page.paragraph(self._card.no_board, Box.at(_BOARD_X, 350, 176, 200), SMALL, MUTED)

    def _draw_facts(self, page: Page, facts: dict[str, str]) -> None:
        rows = [item for item in facts.items() if item[1]]
        if rows:
            height = len(rows) * _FIRST_FACT.height + 2 * _PADDING
            page.panel(_HEADING._replace(top=_FIRST_FACT.top - _PADDING, height=height), PlateStyle.BOX)
        for index, (label, value) in enumerate(rows):
            row = _FIRST_FACT._replace(top=_FIRST_FACT.top + _FIRST_FACT.height * index)
            if index % 2:
                page.stripe(row)
            page.text(self.app.tr(label), row.left + 14, row.y, BODY, MUTED, Align.LEFT, 216)
            page.text(value, row.right - 14, row.y, theme.VALUE, theme.IVORY, Align.RIGHT, 286)

    def _draw_buttons(self, page: Page) -> None:
        if main := self._card.main_button():
            name, label, callback, icon = main
            page.button(name, label, NEXT_BUTTON, callback, icon)
        others = self._card.other_buttons()
        for index, (name, label, callback, icon) in enumerate(others):
            pitch = (_BUTTONS.width + _GAP) / len(others)
            box = _BUTTONS._replace(left=_BUTTONS.left + index * pitch, width=pitch - _GAP)
            page.button(name, label, box, callback, icon, BODY)
        self.back_button(page)
