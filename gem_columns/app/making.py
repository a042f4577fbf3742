"""The ways between the puzzle editor and My puzzles."""

from functools import cached_property, partial
from typing import Protocol

from gem_columns.app.games import Games
from gem_columns.app.sharing import SharingFlow
from gem_columns.rules.recording import Recording
from gem_columns.session.editing import DraftEditor
from gem_columns.storage.draft import PuzzleDraft
from gem_columns.storage.draft_file import DraftFile
from gem_columns.storage.shelf import UserPuzzle
from gem_columns.storage.text import sanitize
from gem_columns.views.editor import EditorView
from gem_columns.views.my_puzzles import MyPuzzlesView
from gem_columns.views.offer import SharedGameView
from gem_columns.views.screen import Screen
from gem_columns.views.sharer import SHARE
from gem_columns.views.widgets.page import Callback, DialogAnswers, Link


class Exits(Protocol):
    sharing: SharingFlow

    @property
    def back_link(self) -> Link: ...
    def show(self, view: Screen) -> None: ...
    def ask(self, topic: str, answers: DialogAnswers) -> None: ...
    def take_over(self, start: Recording, leave: Link | None = None) -> None: ...


class EditorFlow:
    def __init__(self, games: Games, nav: Exits) -> None:
        self._app, self._nav, self._sharing = games.app, nav, nav.sharing
        self._folder, self._worker = games.profile.folder, games.worker

    @cached_property
    def _editor(self) -> DraftEditor:
        """Not read from the disk until it is wanted."""
        return DraftEditor(DraftFile(self._folder), self._worker)

    def editor(self, back: Callback | None = None) -> None:
        def play(start: Recording) -> None:
            self._nav.take_over(start, Link("editor.return", self._nav.back_link.callback))

        self._nav.show(EditorView(self._app, self._editor, play, back or self._nav.back_link.callback))

    def my_puzzles(self) -> None:
        self._nav.show(
            MyPuzzlesView(self._app, self, self._sharing.user_puzzles, self._nav.back_link.callback)
        )

    def kept(self, puzzle: UserPuzzle) -> None:
        nav, start, user_puzzles = self._nav, Recording(puzzle.setup), self._nav.back_link
        editor = self._editor  # so that the draft has been read by the time that it is asked about

        def remove() -> None:
            self._sharing.user_puzzles.remove(puzzle)
            user_puzzles.callback()

        choices: dict[str, Callback] = {
            "play": partial(nav.take_over, start, user_puzzles),
            "edit": partial(self._edit, editor, PuzzleDraft.of(puzzle.setup), user_puzzles.callback),
            SHARE: partial(self._sharing.copy, start),
            "remove": partial(nav.ask, "ask_remove", {"no": None, "yes": remove}),
        }
        title = self._app.tr("shelf.named", name=sanitize(puzzle.path.stem))
        nav.show(
            SharedGameView(
                self._app, title, start, puzzle.author, choices, self._worker, user_puzzles.callback
            )
        )

    def _edit(self, editor: DraftEditor, draft: PuzzleDraft, back: Callback) -> None:
        def replace() -> None:
            editor.change(draft)
            self.editor(back)

        if editor.draft in (PuzzleDraft(), draft) or self._sharing.is_kept(editor.draft.setup):
            replace()
        else:
            self._nav.ask("ask_draft", {"no": partial(self.editor, back), "yes": replace})
