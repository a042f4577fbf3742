"""Holds the editor's draft, and opens one of My puzzles to play, edit, share or remove."""

from functools import cached_property, partial

from gem_columns.features.editor.draft import PuzzleDraft
from gem_columns.features.editor.draft_editor import DraftEditor
from gem_columns.features.editor.draft_file import DraftFile
from gem_columns.features.puzzles.user_puzzles import UserPuzzle
from gem_columns.rules.recording import Recording
from gem_columns.storage.parsing.text import sanitize
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import SHARE, Callback, NavLink


class EditorFlow:
    """The owner of the draft between visits to the editor, which also leads there from My puzzles."""

    def __init__(self, app: AppContext) -> None:
        self._app = app

    @cached_property
    def draft_editor(self) -> DraftEditor:
        """The draft and its undo history, which are not read from the disk until they are wanted."""
        return DraftEditor(DraftFile(self._app.profile.folder), self._app.worker)

    def open_user_puzzle(self, puzzle: UserPuzzle) -> None:
        """Show one of My puzzles on a card, with what can be done with it."""
        nav, start = self._app.nav, Recording(puzzle.setup)
        leave = nav.stack.link_back()
        editor = self.draft_editor  # so that the draft has been read by the time that it is asked about

        def remove() -> None:
            nav.user_puzzles.remove(puzzle)
            leave.callback()

        choices: dict[str, Callback] = {
            "play": partial(nav.take_over, start, leave),
            "edit": partial(self._edit, editor, PuzzleDraft.of(puzzle.setup), leave),
            SHARE: partial(nav.sharing_flow.copy, start),
            "remove": partial(nav.ask, "ask_remove", {"no": None, "yes": remove}),
        }
        title = self._app.tr("shelf.named", name=sanitize(puzzle.path.stem))
        nav.shared_game(title, start, puzzle.author, choices)

    def _edit(self, editor: DraftEditor, draft: PuzzleDraft, leave: NavLink) -> None:
        """Open a puzzle in the editor, asking first if that would replace an unsaved draft."""
        nav = self._app.nav

        def replace() -> None:
            editor.change(draft)
            nav.editor(leave)

        if editor.draft in (PuzzleDraft(), draft) or nav.user_puzzles.contains(editor.draft.setup):
            replace()
        else:
            nav.ask("ask_draft", {"no": partial(nav.editor, leave), "yes": replace})
