"""Holds the editor's draft, keeps it in My puzzles, and opens one of those to play, edit, share or remove."""

from collections.abc import Callable
from functools import cached_property, partial

from gem_columns.features.editor.draft import PuzzleDraft
from gem_columns.features.editor.draft_editor import DraftEditor
from gem_columns.features.editor.draft_file import DraftFile
from gem_columns.features.puzzles.user_puzzles import UserPuzzle
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Setup
from gem_columns.storage.parsing.text import sanitize
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import SHARE, Callback, DialogAnswers, NavLink


class EditorFlow:
    """The owner of the draft between visits to the editor, which also leads there from My puzzles."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._opening: PuzzleDraft | None = None  # a puzzle to edit, once the last draft has been read

    @cached_property
    def draft_editor(self) -> DraftEditor:
        """The draft and its undo history, which are not read from the disk until they are wanted."""
        return DraftEditor(DraftFile(self._app.profile.folder), self._app.worker)

    def open_user_puzzle(self, puzzle: UserPuzzle) -> None:
        """Show one of My puzzles on a card, with what can be done with it."""
        nav, start = self._app.nav, Recording(puzzle.setup)
        leave = nav.stack.link_back()
        _ = self.draft_editor  # starts to read the draft, so that Edit seldom has to wait for it

        def remove() -> None:
            nav.user_puzzles.remove(puzzle)
            leave.callback()

        choices: dict[str, Callback] = {
            "play": partial(nav.take_over, start, leave),
            "edit": partial(self._edit, PuzzleDraft.of(puzzle.setup), leave),
            SHARE: partial(nav.sharing_flow.copy, start),
            "remove": partial(nav.ask, "ask_remove", {"no": None, "yes": remove}),
        }
        title = self._app.tr("shelf.named", name=sanitize(puzzle.path.stem))
        nav.shared_game(title, start, puzzle.author, choices)

    def start_over(self) -> None:
        """Empty the editor, asking first if its draft has not been kept."""
        self._begin(PuzzleDraft(), "", "ask_clear")

    def keep(self) -> None:
        """Put the draft in My puzzles, asking first whether it should replace the one that it was."""
        editor, user_puzzles = self.draft_editor, self._app.nav.user_puzzles
        if not editor.ready:
            return

        def keep_by(write: Callable[[Setup], None]) -> None:
            write(editor.draft.setup)
            editor.mark_kept()

        if self.is_kept:
            editor.mark_kept()
        elif original := self._kept_as(editor.origin):
            answers: DialogAnswers = {
                "both": partial(keep_by, user_puzzles.save),
                "replace": partial(keep_by, partial(user_puzzles.replace, original)),
                "cancel": None,
            }
            self._app.nav.ask("ask_keep", answers, name=sanitize(original.path.stem))
        else:
            keep_by(user_puzzles.save)

    @property
    def is_kept(self) -> bool:
        """Whether My puzzles has the draft as it stands."""
        return self._app.nav.user_puzzles.contains(self.draft_editor.draft.setup)

    def update(self) -> None:
        """Open the puzzle that is to be edited, as soon as it is known what draft it would replace."""
        if self._opening and self.draft_editor.ready:
            draft, self._opening = self._opening, None
            self._begin(draft, draft.fingerprint, "ask_draft")

    def cancel_opening(self) -> None:
        self._opening = None

    def _edit(self, draft: PuzzleDraft, leave: NavLink) -> None:
        self._app.nav.editor(leave)
        self._opening = draft
        self.update()

    def _begin(self, draft: PuzzleDraft, origin: str, question: str) -> None:
        """Put another puzzle in the editor, with a question first if that would cost the player's work."""
        begin = partial(self.draft_editor.begin, draft, origin)
        if self.draft_editor.draft in (PuzzleDraft(), draft) or self.is_kept:
            begin()
        else:
            self._app.nav.ask(question, {"no": None, "yes": begin})

    def _kept_as(self, fingerprint: str) -> UserPuzzle | None:
        puzzles = self._app.nav.user_puzzles.puzzles or ()
        return next((each for each in puzzles if PuzzleDraft.of(each.setup).fingerprint == fingerprint), None)
