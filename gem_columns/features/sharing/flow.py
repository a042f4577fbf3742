"""Copies a game or a puzzle as a code, and opens one that is pasted."""

from concurrent.futures import Future
from functools import partial

from gem_columns.features.race.game import can_be_raced
from gem_columns.features.sharing.export import ShareExport
from gem_columns.rules.recording import Recording
from gem_columns.storage.gamefile import GameFile
from gem_columns.ui.clipboard import Clipboard
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback
from gem_columns.ui.screen import Screen


class SharingFlow:
    """The controller that carries codes to and from the clipboard, without ever holding up a frame."""

    def __init__(self, app: AppContext, clipboard: Clipboard) -> None:
        self._app, self.clipboard = app, clipboard
        self._export: ShareExport | None = None
        self._pasting: tuple[Future[str], Screen] | None = None

    def update(self) -> None:
        if self._export:
            self._export.update()
        if self._pasting and self._pasting[0].done():
            (text, screen), self._pasting = self._pasting, None
            if screen is self._app.nav.stack.top:  # unless the player has moved on without waiting
                screen.pasted(text.result())

    def copy(self, recording: Recording) -> None:
        """Export a recording to the clipboard, and show the screen that says so."""
        app = self._app
        self._export = ShareExport(recording, app.worker, app.profile.folder, self.clipboard.write)
        app.nav.code_copied(self._export)

    def copy_text(self, text: str) -> None:
        """Copy a text, and say in a toast whether that worked."""
        self._app.toasts.show_now("copied_result" if self.clipboard.write(text) else "copy_failed")

    def paste(self) -> None:
        """Give the clipboard's text to the screen on show, which as a rule hands it to `open_code`."""
        self._pasting = self.clipboard.read(), self._app.nav.stack.top

    def open_code(self, text: str) -> None:
        """Read a code in the background, and then show what can be done with its game."""
        self._app.nav.file_opener.read_text(text, self._app.tr("share.code"), self._show)

    def _show(self, file: GameFile) -> None:
        nav, recording, name, setup = self._app.nav, file.as_played, file.name, file.as_played.setup
        choices: dict[str, Callback] = {}
        if setup.goal:
            choices["play"] = partial(nav.take_over, Recording(setup))
            choices["keep"] = partial(nav.user_puzzles.save, setup, name)
        if recording.inputs or not setup.goal:
            choices["solution" if setup.goal else "watch"] = partial(
                nav.replay, recording, name, file.save_info
            )
        if can_be_raced(recording):
            choices["race"] = partial(nav.race, recording, name)
        nav.shared_game(
            self._app.tr("offer.puzzle" if setup.goal else "offer.game"), recording, name, choices
        )
