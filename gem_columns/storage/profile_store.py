"""The profiles on the disk: which there are, which was used last, and which have been removed.

The first profile is the data folder itself, and each later one is a numbered folder in `profiles`. A
profile's name is its `name` setting, and is never part of a path. `profiles/index.json` holds only what can
be lost without harm: without it the first profile opens, and removed ones are back.
"""

import json
import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from gem_columns.i18n import Translator
from gem_columns.storage import backup, disk, settings_file
from gem_columns.storage.data_folder import DataFolder
from gem_columns.storage.identity import FIGURINES, MAX_PROFILE_NUMBER, figurine_name
from gem_columns.storage.parsing import lenient_json
from gem_columns.storage.parsing.values import (
    BadFileError,
    NewerFileError,
    decode,
    parse_int,
    parse_list,
    parse_object,
)
from gem_columns.storage.save_slots import unseat_guests
from gem_columns.storage.settings import NAME_LENGTH, Language, Settings, clean_name

FORMAT = 1
FIRST = 1  # the number of the profile that is the data folder itself

# What a new profile takes from the one in use: all that suits the computer, or that a person may need in
# order to work the menus at all.
_INHERITED = (
    *("language", "fullscreen", "window_width", "window_height", "detail"),
    *("music", "effects", "muted", "mute_unfocused"),
    *("text_size", "reduced_motion", "high_contrast", "one_switch", "scan_time", "notices_wait"),
)
_FOLDER_NAME = re.compile(r"[1-9][0-9]{0,8}")
_MAX_INDEX_BYTES = 2**16


class ProfileEntry(NamedTuple):
    """A profile as it is listed, without its games."""

    number: int
    settings: Settings
    removed: bool = False

    def label(self, tr: Translator) -> str:
        """Return the name to show. Somebody who has given none goes by their figurine's."""
        return self.settings.name or figurine_name(tr, self.settings.figurine)

    def as_guest(self, tr: Translator) -> dict[str, object]:
        """Return the settings by which another profile gives this one the second seat."""
        figurine = self.settings.figurine
        return {"guest_profile": self.number, "guest_name": self.label(tr), "guest_figurine": figurine}


class _Index(NamedTuple):
    """What `profiles/index.json` says."""

    last: int = FIRST
    removed: frozenset[int] = frozenset()


def named(entries: Iterable[ProfileEntry], name: str) -> ProfileEntry | None:
    """Return the profile that goes by a name, in any letter case, unless it has been removed."""
    key = _name_key(name)
    present = sorted((each for each in entries if not each.removed), key=lambda each: not each.settings.name)
    languages = Translator(Language.EN), Translator(Language.KO)
    return next((each for each in present if any(_name_key(each.label(tr)) == key for tr in languages)), None)


def _name_key(name: str) -> str:
    return clean_name(name).casefold()


class ProfileStore:
    """Lists, adds and removes the profiles of a data folder. Every method waits for the disk."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder, self._path = folder, folder.path / "profiles"
        self._index_path = self._path / "index.json"
        self._lock = RLock()

    def path_of(self, number: int) -> Path:
        return self._folder.path if number == FIRST else self._path / str(number)

    def entries(self) -> tuple[ProfileEntry, ...]:
        """Return every profile, the oldest first. At least one has not been removed."""
        numbers, removed = self._numbers(), self._read_index().removed
        if removed.issuperset(numbers):  # as when the last one's folder has been deleted by hand
            removed -= {FIRST}
        return tuple(ProfileEntry(n, settings_file.peek(self.path_of(n)), n in removed) for n in numbers)

    def last_used(self, entries: Iterable[ProfileEntry]) -> ProfileEntry:
        """Return the profile that was used last, or the oldest if that one has gone."""
        last = self._read_index().last
        return min((each for each in entries if not each.removed), key=lambda each: each.number != last)

    def mark_used(self, number: int) -> None:
        self._change_index(lambda index: index._replace(last=number))

    def create(self, name: str) -> int:
        """Add an empty profile, with a figurine that nobody has if there is one, and return its number."""
        entries = self.entries()
        taken = {each.settings.figurine for each in entries if not each.removed}
        model, defaults = self.last_used(entries).settings, Settings()
        values = {key: getattr(model, key) for key in _INHERITED}
        values["figurine"] = next((each for each in FIGURINES if each not in taken), defaults.figurine)
        values = {key: value for key, value in values.items() if value != getattr(defaults, key)}
        return self._add(lambda path: settings_file.write(path, {"name": clean_name(name), **values}))

    def restore(self, path: Path, report: backup.Report) -> int:
        """Add the profile that is in a backup, and return its number. Raise `BadFileError` to refuse it."""

        def fill(staged: Path) -> None:
            backup.extract(path, staged, report)
            # It may come from another data folder, where the same number is somebody else's.
            unseat_guests(staged)
            if settings_file.peek(staged).guest_profile:
                settings_file.write(staged, {"guest_profile": 0})

        return self._add(fill)

    def _add(self, fill: Callable[[Path], object]) -> int:
        """Have `fill` put a profile's files into an empty folder, and return the number that it then gets.

        The folder becomes a profile in one step, so a failure or a kill leaves no part of one.
        """
        with disk.temporary_folder(self._folder.path) as staged:
            fill(staged)
            with self._lock:
                self._make_name_unique(staged, self.entries())
                # A number that the index still mentions would bring its meaning with it.
                index = self._read_index()
                number = 1 + max(*self._numbers(), *index.removed, index.last)
                self._path.mkdir(exist_ok=True)
                while os.path.lexists(self.path_of(number)):
                    number += 1
                disk.move(staged, self.path_of(number))
                return number

    def remove(self, number: int) -> None:
        """Hide a profile. Its files stay where they are, so that it can be brought back."""
        self._change_index(lambda index: index._replace(removed=index.removed | {number}))

    def bring_back(self, number: int) -> None:
        """Undo a profile's removal. If its name has been taken meanwhile, it gets a number after it."""
        with self._lock:
            others = [each for each in self.entries() if each.number != number]
            self._make_name_unique(self.path_of(number), others)
            self._change_index(lambda index: index._replace(removed=index.removed - {number}))

    def _make_name_unique(self, path: Path, others: Iterable[ProfileEntry]) -> None:
        entry = ProfileEntry(0, settings_file.peek(path))
        name = entry.label(Translator(Language.KO if entry.settings.language is Language.KO else Language.EN))
        if named(others, name):
            numbered = (f"{name[: NAME_LENGTH - 1 - len(str(n))].rstrip()} {n}" for n in count(2))
            settings_file.write(path, {"name": next(each for each in numbered if not named(others, each))})

    def _numbers(self) -> list[int]:
        numbers = {FIRST}
        with suppress(OSError):
            folders = (path for path in self._path.iterdir() if _FOLDER_NAME.fullmatch(path.name))
            numbers |= {int(path.name) for path in folders if path.is_dir()}
        return sorted(numbers)

    def _read_index(self) -> _Index:
        try:
            return self._parse_or_set_aside()
        except NewerFileError:
            self._folder.notify("newer", self._index_path.name)
        except OSError:
            self._folder.notify("cannot_read", self._index_path.name)
        return _Index()

    def _parse_or_set_aside(self) -> _Index:
        with self._lock:
            try:
                return self._parse_index()
            except NewerFileError:
                raise
            except BadFileError:
                with self._folder.replacing_damaged(self._index_path):
                    disk.remove(self._index_path)
                return _Index()

    def _parse_index(self) -> _Index:
        if (data := disk.read(self._index_path, _MAX_INDEX_BYTES)) is None:
            return _Index()
        fields = parse_object(lenient_json.loads(decode(data)), "", ("format", "last", "removed"), [])
        if (number := parse_int(fields.get("format"), "format", 1, 2**31)) > FORMAT:
            raise NewerFileError(number)
        removed = parse_list(fields.get("removed", []), "removed")
        return _Index(
            parse_int(fields.get("last", FIRST), "last", FIRST, MAX_PROFILE_NUMBER - 1),
            frozenset(parse_int(each, "removed", FIRST, MAX_PROFILE_NUMBER - 1) for each in removed),
        )

    def _change_index(self, change: Callable[[_Index], _Index]) -> None:
        with self._lock:
            try:
                before = self._parse_or_set_aside()
            except NewerFileError as error:
                raise PermissionError("a newer version's index is never written to") from error
            if (index := change(before)) != before:
                fields = {"format": FORMAT, "last": index.last, "removed": sorted(index.removed)}
                disk.write_atomically(self._index_path, f"{json.dumps(fields)}\n")
