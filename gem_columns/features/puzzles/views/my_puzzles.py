"""Shows the puzzles that the player has made or saved."""

from collections.abc import Hashable
from functools import partial

from gem_columns.features.puzzles.user_puzzles import UserPuzzle
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import CAPTION, GOLD, MUTED, SMALL
from gem_columns.rules.board import EMPTY_BOARD, ROWS
from gem_columns.storage.parsing.text import sanitize
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page
from gem_columns.ui.screen import NEXT_BUTTON, Screen
from gem_columns.ui.widgets.paginator import Paginator
from gem_columns.ui.widgets.thumbnail import board_thumbnail, puzzle_goal_text

_ACROSS, _PER_PAGE = 3, 6
_BOARD_HEIGHT, _USUAL_ROWS = 182, 10


class MyPuzzlesView(Screen):
    """The screen that lists My puzzles in pages, and leads to the editor."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._user_puzzles = app.nav.user_puzzles
        self._paginator = Paginator(_PER_PAGE)

    def on_show_view(self) -> None:
        super().on_show_view()
        self._user_puzzles.refresh()

    def redraw_key(self) -> Hashable:
        return self._user_puzzles.puzzles

    def compose(self, page: Page) -> None:
        tr, puzzles = self.app.tr, self._user_puzzles.puzzles
        self.card(page, tr("shelf.title"))
        if puzzles is None:
            return
        for index, puzzle in enumerate(self._paginator.shown(puzzles)):
            row, column = divmod(index, _ACROSS)
            self._tile(page, puzzle, Box.at((column - 1) * 274, 220 + 214 * row, 266, 206))
        if not puzzles:
            page.paragraph(tr("shelf.empty"), Box.at(0, 330, 640, 200))
        self._paginator.stepper(page, puzzles, Box.at(0, 572, 266, 44))
        page.button("editor", tr("editor.title"), Box(-128, 608, 260, 48), self.nav.editor)
        page.button("paste", tr("share.paste"), NEXT_BUTTON, self.nav.sharing_flow.paste)
        self.back_button(page)

    def _tile(self, page: Page, puzzle: UserPuzzle, box: Box) -> None:
        tr, setup, x = self.app.tr, puzzle.setup, box.right - 72
        board = setup.board or EMPTY_BOARD
        assert setup.goal
        page.tile(MenuItem(puzzle.path.name, box, partial(self.nav.editor_flow.open_user_puzzle, puzzle)))
        rows = ROWS if max(map(len, board)) > _USUAL_ROWS else _USUAL_ROWS
        board_thumbnail(page, board, box.left + 68, box.bottom - 12, _BOARD_HEIGHT / rows, rows)
        page.text(sanitize(puzzle.path.stem), x, box.top + 30, theme.BUTTON, max_width=124)
        page.paragraph(puzzle_goal_text(tr, setup.goal), Box.at(x, box.top + 90, 124, 70), CAPTION, GOLD)
        page.text(tr("shelf.pieces", n=len(setup.pieces)), x, box.top + 146, SMALL, MUTED, max_width=124)
        page.text(puzzle.author, x, box.top + 176, SMALL, theme.ICE, max_width=124)
