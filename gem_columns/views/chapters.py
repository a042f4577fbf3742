"""The puzzle chapters, and how far the player has come."""

from collections.abc import Hashable
from functools import partial
from typing import Protocol

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED
from gem_columns.rules.board import BOMB, GEMS
from gem_columns.storage import library
from gem_columns.storage.archive import GameHistory
from gem_columns.storage.library import BuiltinPuzzle
from gem_columns.views.screen import ONWARD, Screen
from gem_columns.views.ui import AppContext
from gem_columns.views.widgets.page import Callback, MenuItem, Page
from gem_columns.views.widgets.stepping import stepped

_EMBLEMS = f"{GEMS[:5]}*{BOMB}D"
_UNWON = (0, 0, 0, 130)  # an empty setting


class Exits(Protocol):
    def modes(self, at: str = "") -> None: ...
    def puzzle(self, puzzle: BuiltinPuzzle) -> None: ...


class PuzzleChaptersView(Screen):
    def __init__(
        self,
        app: AppContext,
        nav: Exits,
        history: GameHistory,
        my_puzzles: Callback,
        at: BuiltinPuzzle | None = None,
    ) -> None:
        super().__init__(app, partial(nav.modes, "puzzle"))
        self._nav, self._history, self._my_puzzles = nav, history, my_puzzles
        puzzles, solved = library.all_puzzles(), history.summary.solved
        at = at or next((puzzle for puzzle in puzzles if puzzle.id not in solved), puzzles[0])
        self.chapter, self.menu.focus = at.chapter, at.id

    def redraw_key(self) -> Hashable:
        return self._history.summary

    def compose(self, page: Page) -> None:
        tr, solved, chapters = self.app.tr, self._history.summary.solved, library.chapters()
        self.card(page, tr("mode.puzzle"))
        for index, (chapter, puzzles) in enumerate(chapters.items()):
            row, column = divmod(index, 4)
            box = Box.at((column - 1.5) * 206, 158 + 74 * row, 198, 66)
            page.tile(MenuItem(chapter, box, partial(self._open, chapter)))
            done = sum(puzzle.id in solved for puzzle in puzzles)
            page.gem(_EMBLEMS[index], box.left + 31, box.y, 41)
            tint = GOLD if chapter == self.chapter else IVORY
            page.text(tr(f"chapter.{chapter}"), box.left + 58, box.top + 22, CAPTION, tint, Align.LEFT, 132)
            page.bar(Box(box.left + 58, box.top + 43, 74, 6), done / len(puzzles), theme.GREEN)
            page.text(
                f"{done}/{len(puzzles)}", box.right - 10, box.top + 46, theme.SMALL, MUTED, Align.RIGHT, 50
            )

        page.text(tr(f"chapter.{self.chapter}"), 0, 308, theme.HEADING)
        page.paragraph(tr(f"teach.{self.chapter}"), Box(-380, 330, 760, 56), BODY)
        for index, puzzle in enumerate(chapters[self.chapter]):
            row, column = divmod(index, 5)
            box = Box.at((column - 2) * 116, 428 + 62 * row, 106, 54)
            page.tile(MenuItem(puzzle.id, box, partial(self._nav.puzzle, puzzle)))
            page.text(str(puzzle.number), box.x - 24, box.y, theme.BUTTON)
            won = theme.WHITE if puzzle.id in solved else _UNWON
            page.gem(_EMBLEMS[list(chapters).index(self.chapter)], box.x + 24, box.y, 41, won)
        self.back_button(page)
        page.button("mine", tr("shelf.title"), ONWARD, self._my_puzzles)
        page.turn = lambda step: self._open(stepped(chapters, self.chapter, step))

    def _open(self, chapter: str) -> None:
        solved, puzzles = self._history.summary.solved, library.chapters()[chapter]
        self.chapter = chapter
        self.menu.focus = next((puzzle for puzzle in puzzles if puzzle.id not in solved), puzzles[0]).id
