"""Shows the puzzle chapters, and how far the player has come in each."""

from collections.abc import Hashable
from functools import partial

from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.puzzles.builtin_puzzles import BuiltinPuzzle
from gem_columns.gems import BOMB, GEMS
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page
from gem_columns.ui.screen import NEXT_BUTTON, Screen
from gem_columns.ui.widgets.paginator import stepped

_EMBLEMS = f"{GEMS[:5]}*{BOMB}D"
_UNSOLVED_TINT = (0, 0, 0, 130)  # an empty setting


class PuzzleChaptersView(Screen):
    """The screen on which the player picks a chapter and one of its puzzles."""

    def __init__(self, app: AppContext, at: BuiltinPuzzle | None = None) -> None:
        super().__init__(app, partial(app.nav.school, "puzzles"))
        puzzles, solved = builtin_puzzles.all_puzzles(), app.history.summary.solved
        at = at or next((puzzle for puzzle in puzzles if puzzle.id not in solved), puzzles[0])
        self.chapter, self.menu.focus = at.chapter, at.id

    def redraw_key(self) -> Hashable:
        return self.app.history.summary

    def compose(self, page: Page) -> None:
        tr, solved, chapters = self.app.tr, self.app.history.summary.solved, builtin_puzzles.chapters()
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
            page.tile(MenuItem(puzzle.id, box, partial(self.nav.puzzle, puzzle)))
            page.text(str(puzzle.number), box.x - 24, box.y, theme.BUTTON)
            gem_tint = theme.WHITE if puzzle.id in solved else _UNSOLVED_TINT
            page.gem(_EMBLEMS[list(chapters).index(self.chapter)], box.x + 24, box.y, 41, gem_tint)
        self.back_button(page)
        page.button("mine", tr("shelf.title"), NEXT_BUTTON, self.nav.my_puzzles)
        page.turn = lambda step: self._open(stepped(chapters, self.chapter, step))

    def _open(self, chapter: str) -> None:
        solved, puzzles = self.app.history.summary.solved, builtin_puzzles.chapters()[chapter]
        self.chapter = chapter
        self.menu.focus = next((puzzle for puzzle in puzzles if puzzle.id not in solved), puzzles[0]).id
