"""The ways between the puzzle editor and My puzzles."""

from functools import cached_property, partial
from typing import Protocol

from gem_columns.app.games import Games
from gem_columns.app.sharing import Sharing
from gem_columns.rules.recording import Recording
from gem_columns.session.editing import Editing
from gem_columns.storage.draft import Draft
from gem_columns.storage.draft_file import DraftFile
from gem_columns.storage.shelf import Kept
from gem_columns.storage.text import clean
from gem_columns.views.editor import EditorView
from gem_columns.views.my_puzzles import MyPuzzlesView
from gem_columns.views.offer import OfferView
from gem_columns.views.screen import Screen
from gem_columns.views.sharer import SHARE
from gem_columns.views.widgets.page import Answers, Choice, Exit


class Exits(Protocol):
    sharing: Sharing

    @property
    def back_here(self) -> Exit: ...
    def show(self, view: Screen) -> None: ...
    def ask(self, topic: str, answers: Answers) -> None: ...
    def take_over(self, start: Recording, leave: Exit | None = None) -> None: ...


class Making:
    def __init__(self, games: Games, go: Exits) -> None:
        self._ui, self._go, self._sharing = games.ui, go, go.sharing
        self._folder, self._worker = games.profile.folder, games.worker

    @cached_property
    def _editing(self) -> Editing:
        """Not read from the disk until it is wanted."""
        return Editing(DraftFile(self._folder), self._worker)

    def editor(self, back: Choice | None = None) -> None:
        def play(start: Recording) -> None:
            self._go.take_over(start, Exit("editor.return", self._go.back_here.choose))

        self._go.show(EditorView(self._ui, self._editing, play, back or self._go.back_here.choose))

    def my_puzzles(self) -> None:
        self._go.show(MyPuzzlesView(self._ui, self, self._sharing.shelf, self._go.back_here.choose))

    def kept(self, puzzle: Kept) -> None:
        go, start, shelf = self._go, Recording(puzzle.setup), self._go.back_here
        editing = self._editing  # so that the draft has been read by the time that it is asked about

        def remove() -> None:
            self._sharing.shelf.remove(puzzle)
            shelf.choose()

        choices: dict[str, Choice] = {
            "play": partial(go.take_over, start, shelf),
            "edit": partial(self._edit, editing, Draft.of(puzzle.setup), shelf.choose),
            SHARE: partial(self._sharing.copy, start),
            "remove": partial(go.ask, "ask_remove", {"no": None, "yes": remove}),
        }
        title = self._ui.words("shelf.named", name=clean(puzzle.path.stem))
        go.show(OfferView(self._ui, title, start, puzzle.author, choices, self._worker, shelf.choose))

    def _edit(self, editing: Editing, draft: Draft, back: Choice) -> None:
        def replace() -> None:
            editing.change(draft)
            self.editor(back)

        if editing.draft in (Draft(), draft) or self._sharing.is_kept(editing.draft.setup):
            replace()
        else:
            self._go.ask("ask_draft", {"no": partial(self.editor, back), "yes": replace})
