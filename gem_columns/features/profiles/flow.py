"""Leads through switching, adding, removing, backing up and restoring profiles."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from gem_columns.audio import CallKind
from gem_columns.storage.data_folder import Notice
from gem_columns.storage.parsing.values import BadFileError
from gem_columns.ui.context import AppContext

T = TypeVar("T")

BACKING_UP, RESTORING = "backing_up", "restoring"
_FAILED = Notice("cannot_change_profiles")


class _Operation(NamedTuple):
    """Work on the disk that is under way, with what follows from its success or its failure."""

    future: Future[Any]
    on_done: Callable[[Any], object]
    failure: Notice
    activity: str


class ProfileFlow:
    """Runs one operation on the profiles at a time, and tells the player how it went.

    A switch replaces this flow along with all the others, so none begins while a result is awaited.
    """

    def __init__(self, app: AppContext, switch: Callable[[int], None]) -> None:
        """`switch` makes the profile with a number current, and shows its title screen."""
        self._app, self._profiles, self._switch = app, app.profiles, switch
        self._operation: _Operation | None = None
        self.last_backup: Path | None = None

    def percent(self, activity: str) -> int | None:
        """Return how far a backup or a restore has got, or None if none is under way."""
        under_way = self._operation and self._operation.activity == activity
        return int(100 * self._profiles.progress) if under_way else None

    def update(self) -> None:
        if not (operation := self._operation) or not operation.future.done():
            return
        self._operation = None
        try:
            result = operation.future.result()
        except BadFileError as error:
            self._app.toasts.warn(operation.failure._replace(error=error))
        except OSError:
            self._app.toasts.warn(operation.failure._replace(error=BadFileError("", "cannot_write")))
        else:
            operation.on_done(result)

    def play_as(self, number: int) -> None:
        if number == self._profiles.number:
            self._app.nav.title()
        else:
            self._begin(partial(self._profiles.open, number), self._welcome)

    def create(self, name: str) -> None:
        """Add a profile, and play as it."""
        self._begin(partial(self._profiles.create, name), self._welcome)

    def bring_back(self, number: int) -> None:
        """Undo a profile's removal, and play as it."""
        self._begin(partial(self._profiles.bring_back, number), self._welcome)

    def ask_to_remove(self) -> None:
        """Ask whether to remove the current profile, and then play as another. The only one stays."""
        app, entry = self._app, self._profiles.entry
        name = entry.label(app.tr)

        def offer_undo(successor: int) -> None:
            self._switch(successor)
            answers = {"ok": None, "undo": partial(app.nav.profile_flow.bring_back, entry.number)}
            app.nav.ask("profile_removed", answers, name=name, other=self._profiles.entry.label(app.tr))

        if self._profiles.others:
            remove = partial(self._begin, self._profiles.remove_current, offer_undo)
            app.nav.ask("ask_remove_profile", {"no": None, "yes": remove}, name=name)
        else:
            app.toasts.enqueue("only_profile")

    def back_up(self) -> None:
        def report(path: Path) -> None:
            self.last_backup = path
            self._app.toasts.enqueue("backed_up", path.name)

        start = partial(self._profiles.back_up, self._profiles.entry.label(self._app.tr))
        self._begin(start, report, Notice("cannot_back_up"), BACKING_UP)

    def ask_to_restore(self, path: Path) -> None:
        """Ask whether to add the profile that is in a backup, and then whether to play as it."""
        app, asked_on = self._app, self._app.nav.stack.link_back().view

        def report(number: int) -> None:
            name = next(each.label(app.tr) for each in self._profiles.entries if each.number == number)
            if app.nav.stack.top is asked_on:
                answers = {"switch": partial(self.play_as, number), "stay": None}
                app.nav.ask("profile_restored", answers, name=name)
            else:  # the player has moved on, perhaps into a game
                app.toasts.enqueue("profile_restored", name)

        start, failure = partial(self._profiles.restore, path), Notice("cannot_restore", path.name)
        restore = partial(self._begin, start, report, failure, RESTORING)
        app.nav.ask("ask_restore", {"no": None, "yes": restore})

    def _welcome(self, number: int) -> None:
        self._switch(number)
        self._app.audio.speak(self._app.settings.figurine, CallKind.PLEASED)

    def _begin(
        self,
        start: Callable[[], Future[T]],
        on_done: Callable[[T], object],
        failure: Notice = _FAILED,
        activity: str = "",
    ) -> None:
        if self._operation is None:
            self._operation = _Operation(start(), on_done, failure, activity)
        elif self._operation.activity:
            self._app.toasts.show_now("profiles_busy")
