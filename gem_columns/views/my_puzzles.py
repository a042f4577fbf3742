"""The puzzles that the player has made or kept."""

from collections.abc import Hashable
from functools import partial
from typing import Protocol

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import CAPTION, GOLD, MUTED, SMALL
from gem_columns.rules.board import EMPTY_BOARD, ROWS
from gem_columns.storage.shelf import Kept, Shelf
from gem_columns.storage.text import clean
from gem_columns.views.screen import ONWARD, Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.likeness import goal_text, small_board
from gem_columns.views.widgets.page import Choice, Item, Page
from gem_columns.views.widgets.stepping import Leaves

_ACROSS, _ON_A_PAGE = 3, 6
_BOARD_HEIGHT, _USUAL_ROWS = 182, 10


class Exits(Protocol):
    def editor(self) -> None: ...
    def kept(self, puzzle: Kept) -> None: ...


class MyPuzzlesView(Screen):
    def __init__(self, ui: Ui, go: Exits, shelf: Shelf, back: Choice) -> None:
        super().__init__(ui, back)
        self._go, self._shelf = go, shelf
        self._leaves = Leaves(_ON_A_PAGE)

    def on_show_view(self) -> None:
        super().on_show_view()
        self._shelf.refresh()

    def watch(self) -> Hashable:
        return self._shelf.puzzles

    def compose(self, page: Page) -> None:
        words, puzzles = self.ui.words, self._shelf.puzzles
        self.card(page, words("shelf.title"))
        if puzzles is None:
            return
        for index, puzzle in enumerate(self._leaves.shown(puzzles)):
            row, column = divmod(index, _ACROSS)
            self._tile(page, puzzle, Box.at((column - 1) * 274, 220 + 214 * row, 266, 206))
        if not puzzles:
            page.paragraph(words("shelf.empty"), Box.at(0, 330, 640, 200))
        self._leaves.stepper(page, puzzles, Box.at(0, 572, 266, 44))
        page.button("editor", words("editor.title"), Box(-128, 608, 260, 48), self._go.editor)
        page.button("paste", words("share.paste"), ONWARD, self.ui.sharing.paste)
        self.back_button(page)

    def _tile(self, page: Page, puzzle: Kept, box: Box) -> None:
        words, setup, x = self.ui.words, puzzle.setup, box.right - 72
        board = setup.board or EMPTY_BOARD
        assert setup.goal
        page.tile(Item(puzzle.path.name, box, partial(self._go.kept, puzzle)))
        rows = ROWS if max(map(len, board)) > _USUAL_ROWS else _USUAL_ROWS
        small_board(page, board, box.left + 68, box.bottom - 12, _BOARD_HEIGHT / rows, rows)
        page.text(clean(puzzle.path.stem), x, box.top + 30, theme.BUTTON, room=124)
        page.paragraph(goal_text(words, setup.goal), Box.at(x, box.top + 90, 124, 70), CAPTION, GOLD)
        page.text(words("shelf.pieces", n=len(setup.pieces)), x, box.top + 146, SMALL, MUTED, room=124)
        page.text(puzzle.author, x, box.top + 176, SMALL, theme.ICE, room=124)
