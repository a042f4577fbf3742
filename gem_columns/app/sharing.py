"""Every way to and between the editor, My puzzles, codes and races."""

from concurrent.futures import Future
from functools import cached_property, partial
from typing import Protocol

from gem_columns.app.desktop.clipboard import Clipboard
from gem_columns.app.observers import Pacer, Rumble
from gem_columns.app.opening import FileOpening
from gem_columns.background import Worker
from gem_columns.controls.actions import Action
from gem_columns.controls.pads import Pads
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Setup
from gem_columns.session.alarms import Alarms
from gem_columns.session.editing import Editing
from gem_columns.session.handover import Handover
from gem_columns.session.race import Race, can_be_raced
from gem_columns.storage.draft import Draft
from gem_columns.storage.draft_file import DraftFile
from gem_columns.storage.folder import Folder
from gem_columns.storage.gamefile import GameFile
from gem_columns.storage.shelf import Kept, Shelf
from gem_columns.storage.text import clean
from gem_columns.views.copied import CopiedView
from gem_columns.views.editor import EditorView
from gem_columns.views.huds.controls import GameControls
from gem_columns.views.huds.race import RacePanels, RaceVerdict
from gem_columns.views.my_puzzles import MyPuzzlesView
from gem_columns.views.offer import OfferView
from gem_columns.views.play import PlayView
from gem_columns.views.screen import Screen
from gem_columns.views.sharer import SHARE
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Answers, Choice, Exit


class Exits(Protocol):
    @property
    def showing(self) -> Screen: ...
    @property
    def back_here(self) -> Exit: ...
    def show(self, view: Screen) -> None: ...
    def ask(self, topic: str, answers: Answers) -> None: ...
    def name_entry(self) -> None: ...
    def pause(self, restart: Choice, leave: Exit) -> None: ...
    def take_over(self, start: Recording, leave: Exit | None = None) -> None: ...
    def replay(self, recording: Recording, name: str = "") -> None: ...


class Sharing:
    """Each screen returns to the one that was on show when it was opened."""

    def __init__(
        self, ui: Ui, go: Exits, folder: Folder, pads: Pads, worker: Worker, clipboard: Clipboard
    ) -> None:
        self.clipboard = clipboard
        self._ui, self._go, self._folder, self._pads, self._worker = ui, go, folder, pads, worker
        self._handover: Handover | None = None
        self._pasting: Future[str] | None = None
        self._opening = FileOpening(worker, ui.notices)
        self._pasted_on: Screen | None = None

    # Nothing is read from the disk until it is wanted.

    @cached_property
    def _shelf(self) -> Shelf:
        return Shelf(self._folder)

    @cached_property
    def _editing(self) -> Editing:
        return Editing(DraftFile(self._folder), self._worker)

    def update(self, dt: float) -> None:
        if self._handover:
            self._handover.update()
        if self._pasted_on is not self._go.showing:  # the player has moved on without waiting
            self._pasting = self._pasted_on = None
            self._opening.cancel()
        if self._pasting and self._pasting.done():
            text, self._pasting = self._pasting.result(), None
            self._go.showing.pasted(text)
        if file := self._opening.poll(dt):
            self._offer(file)

    # Making and keeping puzzles

    def editor(self, back: Choice | None = None) -> None:
        def play(start: Recording) -> None:
            self._go.take_over(start, Exit("editor.return", self._go.back_here.choose))

        self._go.show(EditorView(self._ui, self._editing, play, back or self._go.back_here.choose))

    def my_puzzles(self) -> None:
        self._go.show(MyPuzzlesView(self._ui, self, self._shelf, self._go.back_here.choose))

    def keep(self, setup: Setup, author: str = "") -> None:
        self._shelf.keep(setup, author)

    def is_kept(self, setup: Setup) -> bool:
        return self._shelf.holds(setup)

    def kept(self, puzzle: Kept) -> None:
        go, start, shelf = self._go, Recording(puzzle.setup), self._go.back_here
        editing = self._editing  # so that the draft has been read by the time that it is asked about

        def remove() -> None:
            self._shelf.remove(puzzle)
            shelf.choose()

        choices: dict[str, Choice] = {
            "play": partial(go.take_over, start, shelf),
            "edit": partial(self._edit, editing, Draft.of(puzzle.setup), shelf.choose),
            SHARE: partial(self.copy, start),
            "remove": partial(go.ask, "ask_remove", {"no": None, "yes": remove}),
        }
        title = self._ui.words("shelf.named", name=clean(puzzle.path.stem))
        go.show(OfferView(self._ui, title, start, puzzle.author, choices, self._worker, shelf.choose))

    def _edit(self, editing: Editing, draft: Draft, back: Choice) -> None:
        def replace() -> None:
            editing.change(draft)
            self.editor(back)

        if editing.draft in (Draft(), draft) or self.is_kept(editing.draft.setup):
            replace()
        else:
            self._go.ask("ask_draft", {"no": partial(self.editor, back), "yes": replace})

    # Codes

    def copy(self, recording: Recording) -> None:
        self._handover = Handover(recording, self._worker, self._folder, self.clipboard.write)
        self._go.show(CopiedView(self._ui, self._handover, self._go.name_entry, self._go.back_here.choose))

    def paste(self) -> None:
        """Give the clipboard's text to the screen on show, which as a rule hands it to `open_code`."""
        self._pasting, self._pasted_on = self.clipboard.read(), self._go.showing

    def open_code(self, text: str) -> None:
        self._pasted_on = self._go.showing
        self._opening.begin_text(text, self._ui.words("share.code"))

    def _offer(self, file: GameFile) -> None:
        go, recording, name, setup = self._go, file.as_played, file.name, file.as_played.setup
        choices: dict[str, Choice] = {}
        if setup.goal:
            choices["play"] = partial(go.take_over, Recording(setup))
            choices["keep"] = partial(self.keep, setup, name)
        if recording.inputs or not setup.goal:
            choices["solution" if setup.goal else "watch"] = partial(go.replay, recording, name)
        if can_be_raced(recording):
            choices["race"] = partial(self.race, recording, name)
        # One code pasted over another takes its place.
        back = go.showing.back if isinstance(go.showing, OfferView) else go.back_here.choose
        title = self._ui.words("offer.puzzle" if setup.goal else "offer.game")
        go.show(OfferView(self._ui, title, recording, name, choices, self._worker, back))

    # Races

    def race(self, recording: Recording, name: str = "", leave: Exit | None = None) -> None:
        ui, go, race = self._ui, self._go, Race(recording, self._worker)
        session, leave = race.session, leave or go.back_here
        again = partial(self.race, recording, name, leave)

        def pause() -> None:
            if not session.over:
                go.pause(again, leave)

        session.observers += [Alarms(session), Pacer(session, ui), Rumble(session, ui, self._pads)]
        choices: dict[str, Choice] = {
            "again": again,
            SHARE: lambda: self.copy(race.recording()),
            "back": leave.choose,
        }
        controls = GameControls(ui, session, {Action.PAUSE: pause, Action.RESTART: again})
        huds = [RacePanels(ui, race, name), RaceVerdict(ui, race, controls, choices)]
        go.show(PlayView(ui, session, huds, pause=pause, back=leave.choose))
