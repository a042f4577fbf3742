"""Copying a game or a puzzle as a code, opening one that is pasted, and keeping it."""

from concurrent.futures import Future
from functools import cached_property, partial
from typing import Protocol

from gem_columns.app.desktop.clipboard import Clipboard
from gem_columns.app.games import Games
from gem_columns.app.opening import FileOpening
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Setup
from gem_columns.session.handover import Handover
from gem_columns.session.race import can_be_raced
from gem_columns.storage.gamefile import GameFile
from gem_columns.storage.shelf import Shelf
from gem_columns.views.copied import CopiedView
from gem_columns.views.offer import OfferView
from gem_columns.views.screen import Screen
from gem_columns.views.widgets.page import Choice, Exit


class Exits(Protocol):
    opening: FileOpening

    @property
    def showing(self) -> Screen: ...
    @property
    def back_here(self) -> Exit: ...
    def show(self, view: Screen) -> None: ...
    def name_entry(self) -> None: ...
    def take_over(self, start: Recording, leave: Exit | None = None) -> None: ...
    def replay(self, recording: Recording, name: str = "") -> None: ...
    def race(self, recording: Recording, name: str = "") -> None: ...


class Sharing:
    """Each screen returns to the one that was on show when it was opened."""

    def __init__(self, games: Games, go: Exits, clipboard: Clipboard) -> None:
        self.clipboard = clipboard
        self._ui, self._go, self._folder, self._worker = games.ui, go, games.profile.folder, games.worker
        self._handover: Handover | None = None
        self._pasting: tuple[Future[str], Screen] | None = None

    @cached_property
    def shelf(self) -> Shelf:
        """Not read from the disk until it is wanted."""
        return Shelf(self._folder)

    def update(self, _dt: float) -> None:
        if self._handover:
            self._handover.update()
        if self._pasting and self._pasting[0].done():
            (text, screen), self._pasting = self._pasting, None
            if screen is self._go.showing:  # unless the player has moved on without waiting
                screen.pasted(text.result())

    def keep(self, setup: Setup, author: str = "") -> None:
        self.shelf.keep(setup, author)

    def is_kept(self, setup: Setup) -> bool:
        return self.shelf.holds(setup)

    def copy(self, recording: Recording) -> None:
        self._handover = Handover(recording, self._worker, self._folder, self.clipboard.write)
        self._go.show(CopiedView(self._ui, self._handover, self._go.name_entry, self._go.back_here.choose))

    def copy_text(self, text: str) -> None:
        self.clipboard.write(text)
        self._ui.notices.answer("copied_result")

    def paste(self) -> None:
        """Give the clipboard's text to the screen on show, which as a rule hands it to `open_code`."""
        self._pasting = self.clipboard.read(), self._go.showing

    def open_code(self, text: str) -> None:
        self._go.opening.read_text(text, self._ui.words("share.code"), self._offer)

    def _offer(self, file: GameFile) -> None:
        go, recording, name, setup = self._go, file.as_played, file.name, file.as_played.setup
        choices: dict[str, Choice] = {}
        if setup.goal:
            choices["play"] = partial(go.take_over, Recording(setup))
            choices["keep"] = partial(self.keep, setup, name)
        if recording.inputs or not setup.goal:
            choices["solution" if setup.goal else "watch"] = partial(go.replay, recording, name)
        if can_be_raced(recording):
            choices["race"] = partial(go.race, recording, name)
        # One code pasted over another takes its place.
        back = go.showing.back if isinstance(go.showing, OfferView) else go.back_here.choose
        title = self._ui.words("offer.puzzle" if setup.goal else "offer.game")
        go.show(OfferView(self._ui, title, recording, name, choices, self._worker, back))
