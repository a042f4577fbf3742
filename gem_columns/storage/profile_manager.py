"""Opens profiles and switches between them, without ever holding up a frame."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

from gem_columns.background import Worker
from gem_columns.storage import backup, disk
from gem_columns.storage.data_folder import DataFolder, TaskQueue
from gem_columns.storage.profile import Profile
from gem_columns.storage.profile_store import FIRST, ProfileEntry, ProfileStore, named
from gem_columns.storage.records.replay_files import EndedGame
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.settings import Settings

T = TypeVar("T")

# The window belongs to the computer, so these go with the player from one profile to the next.
_WINDOW_SETTINGS = ("fullscreen", "window_width", "window_height")


class ProfileManager:
    """The profiles of a data folder, of which one is `current`.

    A profile that has been opened stays open until the exit. So a switch waits for none of its saves, and the
    guest of a match can be given its result. The methods that return a future work in the background, and
    `entries` is up to date when it is done.
    """

    def __init__(
        self, home: Path, worker: Worker | None, overrides: Mapping[str, Any], name: str = ""
    ) -> None:
        """Open the profile called `name`, creating it if it is new, or else the one that was used last.

        `overrides` are settings for this run only, whichever profile is in use.
        """
        self.folder = DataFolder(home, worker)  # for what belongs to no profile
        self.backups_path = home / "backups"
        self.progress = 0.0  # of the backup or restore that is under way, from 0 to 1
        self._worker, self._overrides = worker, overrides
        self._store, self._queue = ProfileStore(self.folder), TaskQueue(self.folder)
        self._opened: dict[int, Profile] = {}  # replaced on a change, never altered
        self._opening, self._listing = Lock(), Lock()
        self._stored = self._store.entries()
        if not name:
            self.number = self._store.last_used(self._stored).number
        elif entry := named(self._stored, name):
            self.number = entry.number
        else:
            self.number, self._stored = self._store.create(name), self._store.entries()
        self.current = self._open(self.number)
        if name:
            self._note_use()
        if self.number != FIRST:  # which would do this itself
            self.folder.read_async(partial(disk.remove_stale_temporaries, home))

    # Who there is

    @property
    def entries(self) -> tuple[ProfileEntry, ...]:
        """Every profile, removed or not, the oldest first."""
        opened = self._opened
        return tuple(
            each._replace(settings=opened[each.number].settings) if each.number in opened else each
            for each in self._stored
        )

    @property
    def entry(self) -> ProfileEntry:
        """The current profile's entry."""
        return ProfileEntry(self.number, self.current.settings)

    @property
    def others(self) -> tuple[ProfileEntry, ...]:
        """The profiles that can be switched to."""
        return tuple(each for each in self.entries if not each.removed and each.number != self.number)

    def other(self, number: int) -> ProfileEntry | None:
        """Return the one of the `others` that has a number, if any has."""
        return next((each for each in self.others if each.number == number), None)

    def guest_in(self, save_info: SaveInfo | None) -> ProfileEntry | None:
        """Return the profile of a game's second player at this computer, if they have one."""
        return self.other(save_info.guest_profile) if save_info else None

    def settings_of(self, player: int, save_info: SaveInfo | None) -> Settings:
        """Return the settings by which the first or the second player of a game handles their pieces."""
        guest = self.guest_in(save_info) if player else None
        return guest.settings if guest else self.current.settings

    def refresh(self) -> None:
        """Pick up, shortly, the profiles that another copy of the program has added or removed."""
        self._queue.submit(self._list)

    # Switching

    def open(self, number: int) -> Future[int]:
        """Make a profile ready for `switch_to`."""
        return self._prepare(lambda: number)

    def create(self, name: str) -> Future[int]:
        """Add an empty profile, ready for `switch_to`."""
        return self._prepare(partial(self._store.create, name))

    def remove_current(self) -> Future[int]:
        """Remove the current profile, and make one of the `others` ready for `switch_to`."""
        removed, successor = self.number, self.others[0].number

        def remove() -> int:
            self._store.remove(removed)
            return successor

        return self._prepare(remove)

    def bring_back(self, number: int) -> Future[int]:
        """Undo a profile's removal, and make it ready for `switch_to`."""

        def bring_back() -> int:
            self._store.bring_back(number)
            self._list()
            if profile := self._opened.get(number):  # its name may have had to change
                name = next(each.settings.name for each in self._stored if each.number == number)
                profile.settings = replace(profile.settings, name=name)
            return number

        return self._prepare(bring_back)

    def switch_to(self, number: int) -> None:
        """Make current a profile that is ready. It takes over the window's size and fullscreen state."""
        left, self.current, self.number = self.current, self._opened[number], number
        left.saves.end_race()
        for key in _WINDOW_SETTINGS:
            if (value := getattr(left.settings, key)) == getattr(self.current.settings, key):
                continue
            if key in self._overrides:
                self.current.settings = replace(self.current.settings, **{key: value})
            else:
                self.current.change(**{key: value})
        self._note_use()

    def add_game(self, number: int, game: EndedGame) -> None:
        """Put a game that was played in the current profile into another's replays and records too."""
        self._queue.submit_with_retry(lambda: self._open(number).history.add(game), game.save_info.id)

    # Backups. They take long, so each has a thread of its own, and an exit cuts it short.

    def back_up(self, label: str) -> Future[Path]:
        """Write the current profile to a new file in `backups_path`, named after `label`."""
        folder, self.progress = self.current.folder, 0

        def write() -> Path:
            folder.wait_for_saves()
            return backup.write(folder.path, label, backup.new_path(self.backups_path, label), self._report)

        return self.folder.read_async(write)

    def restore(self, path: Path) -> Future[int]:
        """Add the profile that is in a backup. The future raises `BadFileError` if the file is refused."""
        self.progress = 0

        def restore() -> int:
            self._wait_for_saves()
            number = self._store.restore(path, self._report)
            self._list()
            return number

        return self.folder.read_async(restore)

    def _report(self, progress: float) -> None:
        self.progress = progress
        self.folder.yield_to_frame()
        if self.folder.closing:
            raise InterruptedError("the program is closing")

    # The run as a whole

    def raise_faults(self) -> None:
        """Raise any task's bug on the calling thread."""
        for folder in (self.folder, *(profile.folder for profile in self._opened.values())):
            folder.raise_faults()

    def flush(self) -> None:
        """Wait for all that is being read, written or rebuilt."""
        self.folder.flush()
        for profile in self._opened.values():
            profile.flush()

    def close(self) -> None:
        """Save what is waiting in every profile, even if one of them fails."""
        with ExitStack() as cleanup:
            try:
                self.folder.close()  # first, since its tasks may open a profile and give it more to save
            finally:
                for profile in self._opened.values():
                    cleanup.callback(profile.close)

    def _prepare(self, choose: Callable[[], int]) -> Future[int]:
        def prepare() -> int:
            self._wait_for_saves()  # the store reads names from the disk
            self._open(number := choose())
            self._list()
            return number

        return self._queue.submit_for_result(prepare)

    def _open(self, number: int) -> Profile:
        with self._opening:
            if number not in self._opened:
                profile = Profile(self._store.path_of(number), self._worker, **self._overrides)
                self._opened = {**self._opened, number: profile}
            return self._opened[number]

    def _list(self) -> None:
        with self._listing:  # a restore has its own thread, and an earlier list must not replace its
            self._stored = self._store.entries()

    def _note_use(self) -> None:
        def note(number: int) -> None:
            with suppress(OSError):  # it only decides who is offered next time
                self._store.mark_used(number)

        self._queue.submit(partial(note, self.number))

    def _wait_for_saves(self) -> None:
        for profile in self._opened.values():
            profile.folder.wait_for_saves()
