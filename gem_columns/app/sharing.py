"""Copying a game or a puzzle as a code, opening one that is pasted, and keeping it."""

from concurrent.futures import Future
from functools import cached_property, partial
from typing import Protocol

from gem_columns.app.desktop.clipboard import Clipboard
from gem_columns.app.games import Games
from gem_columns.app.opening import GameFileOpener
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Setup
from gem_columns.session.handover import ShareExport
from gem_columns.session.race import can_be_raced
from gem_columns.storage.gamefile import GameFile
from gem_columns.storage.shelf import UserPuzzles
from gem_columns.views.copied import CodeCopiedView
from gem_columns.views.offer import SharedGameView
from gem_columns.views.screen import Screen
from gem_columns.views.widgets.page import Callback, Link


class Exits(Protocol):
    opening: GameFileOpener

    @property
    def showing(self) -> Screen: ...
    @property
    def back_link(self) -> Link: ...
    def show(self, view: Screen) -> None: ...
    def name_entry(self) -> None: ...
    def take_over(self, start: Recording, leave: Link | None = None) -> None: ...
    def replay(self, recording: Recording, name: str = "") -> None: ...
    def race(self, recording: Recording, name: str = "") -> None: ...


class SharingFlow:
    """Each screen returns to the one that was on show when it was opened."""

    def __init__(self, games: Games, nav: Exits, clipboard: Clipboard) -> None:
        self.clipboard = clipboard
        self._app, self._nav, self._folder, self._worker = games.app, nav, games.profile.folder, games.worker
        self._export: ShareExport | None = None
        self._pasting: tuple[Future[str], Screen] | None = None

    @cached_property
    def user_puzzles(self) -> UserPuzzles:
        """Not read from the disk until it is wanted."""
        return UserPuzzles(self._folder)

    def update(self, _dt: float) -> None:
        if self._export:
            self._export.update()
        if self._pasting and self._pasting[0].done():
            (text, screen), self._pasting = self._pasting, None
            if screen is self._nav.showing:  # unless the player has moved on without waiting
                screen.pasted(text.result())

    def keep(self, setup: Setup, author: str = "") -> None:
        self.user_puzzles.save(setup, author)

    def is_kept(self, setup: Setup) -> bool:
        return self.user_puzzles.contains(setup)

    def copy(self, recording: Recording) -> None:
        self._export = ShareExport(recording, self._worker, self._folder, self.clipboard.write)
        self._nav.show(
            CodeCopiedView(self._app, self._export, self._nav.name_entry, self._nav.back_link.callback)
        )

    def copy_text(self, text: str) -> None:
        self.clipboard.write(text)
        self._app.toasts.answer("copied_result")

    def paste(self) -> None:
        """Give the clipboard's text to the screen on show, which as a rule hands it to `open_code`."""
        self._pasting = self.clipboard.read(), self._nav.showing

    def open_code(self, text: str) -> None:
        self._nav.opening.read_text(text, self._app.tr("share.code"), self._offer)

    def _offer(self, file: GameFile) -> None:
        nav, recording, name, setup = self._nav, file.as_played, file.name, file.as_played.setup
        choices: dict[str, Callback] = {}
        if setup.goal:
            choices["play"] = partial(nav.take_over, Recording(setup))
            choices["keep"] = partial(self.keep, setup, name)
        if recording.inputs or not setup.goal:
            choices["solution" if setup.goal else "watch"] = partial(nav.replay, recording, name)
        if can_be_raced(recording):
            choices["race"] = partial(nav.race, recording, name)
        # One code pasted over another takes its place.
        back = nav.showing.back if isinstance(nav.showing, SharedGameView) else nav.back_link.callback
        title = self._app.tr("offer.puzzle" if setup.goal else "offer.game")
        nav.show(SharedGameView(self._app, title, recording, name, choices, self._worker, back))
