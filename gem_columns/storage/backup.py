"""A profile as one file: a ZIP archive of its stored files, with a manifest.

An archive may come from anywhere, so nothing in it is trusted: not its names, its sizes or its methods.
"""

import io
import json
import os
import re
import shutil
import stat
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import lru_cache
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gem_columns.storage import disk
from gem_columns.storage.parsing import lenient_json
from gem_columns.storage.parsing.text import sanitize
from gem_columns.storage.parsing.values import (
    BadFileError,
    NewerFileError,
    decode,
    parse_int,
    parse_object,
    quote_value,
    unreadable,
)

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo  # imported where it is used, since no launch needs it

FORMAT = 1
SUFFIX = ".zip"
MANIFEST = "gem-columns-backup.json"
MAX_FILES = 200_000
MAX_BYTES, MAX_FILE_BYTES = 2**32, 2**28  # unpacked: in all, and of one file

# All that a profile consists of; a folder stands for the JSON files in it. The game goes on while they are
# read, so each comes before whatever it may turn into: a suspended game becomes a replay, and that a deleted
# game. The records come before the replays that they index, since they catch up by themselves.
CONTENTS = (
    "suspended/",
    *("settings.toml", "records.sqlite3", "records.backup.sqlite3", "solved.txt", "owners.txt"),
    *("favourites.jsonl", "drills.jsonl", "draft.json", "puzzles/"),
    "replays/",
    "deleted/",
)

_MAX_NAME_BYTES = 200  # of one part of a path
_MAX_DIRECTORY_BYTES = 2**26  # room for `MAX_FILES` of the longest names
_MAX_MANIFEST_BYTES = 4096
_READ_ATTEMPTS = 20
_UNPORTABLE = re.compile(
    r"""[\x00-\x1f\ud800-\udfff<>:"/\\|?*] | [. ]\Z | \A\Z
    | \A(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])\ *(\.|\Z)""",
    re.IGNORECASE | re.VERBOSE,
)

Report = Callable[[float], object]  # is given the progress, from 0 to 1, and may raise in order to stop


class BackupSummary(NamedTuple):
    """What a backup's manifest says of it."""

    path: Path
    name: str  # of its profile
    made_at: datetime
    files: int


def is_backup(path: Path) -> bool:
    """Return whether a file is meant as a backup, to judge by its name."""
    return path.suffix.lower() == SUFFIX


def new_path(folder: Path, name: str) -> Path:
    """Return an unused path for a backup. Only the letters and digits of the profile's name go into it."""
    letters = "".join(filter(str.isalnum, name))
    stem = "-".join(filter(None, ("gem-columns", letters, f"{datetime.now():%Y-%m-%d}")))
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(path for each in stems if not os.path.lexists(path := folder / f"{each}{SUFFIX}"))


def listed_in(folder: Path) -> list[BackupSummary]:
    """Return the backups in a folder, the newest first. One that is damaged is listed by its file's name."""
    found = []
    with suppress(OSError):
        for path in filter(Path.is_file, filter(is_backup, folder.iterdir())):
            if stamp := disk.stamp(path):
                found.append(_listing_of(path, stamp))
    return sorted(found, key=lambda each: each.made_at, reverse=True)


@lru_cache(1000)
def _listing_of(path: Path, stamp: disk.FileStamp) -> BackupSummary:
    """Return a backup's summary, which is kept since a long history's directory is slow to read."""
    try:
        with _opened(path) as archive:
            return _summary(archive, path)
    except BadFileError:
        return BackupSummary(path, sanitize(path.name), datetime.fromtimestamp(stamp.modified / 1e9), 0)


# Writing


def write(profile: Path, name: str, path: Path, report: Report) -> Path:
    """Write a backup of a profile's folder, and return its path.

    Raise `BadFileError`, and write nothing, if `extract` would refuse it as too large.
    """
    from zipfile import ZIP_DEFLATED, ZipFile

    expected = max(1, sum(1 for _ in _stored_files(profile)))
    keys: set[str] = set()
    total = 0
    with disk.replacing(path) as temporary, temporary.open("wb") as file:
        with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            for source in _stored_files(profile):
                report(min(1, len(keys) / expected))
                if (data := _read_settled(source)) is not None:
                    total += len(data)
                    _check_limits(len(keys) + 2, total + _MAX_MANIFEST_BYTES, len(data))
                    archive.writestr(_entry_name(source.relative_to(profile), keys), data)
            about = {"name": name, "made_at": datetime.now().isoformat(timespec="seconds")}
            archive.writestr(MANIFEST, json.dumps({"format": FORMAT, **about, "files": len(keys)}))
        disk.sync(file)
    return path


def _stored_files(profile: Path) -> Iterator[Path]:
    """Yield a profile's files. Each folder is listed only when its turn comes."""
    for part in CONTENTS:
        if not part.endswith("/"):
            yield profile / part
        elif (folder := profile / part).is_dir():
            names = sorted(os.listdir(folder))  # noqa: PTH208 (sorting paths is slow)
            yield from (folder / name for name in names if _belongs(part + name))


def _read_settled(path: Path) -> bytes | None:
    """Return a file's contents, read again if they changed meanwhile, as by a line being added."""
    data = None
    for _ in range(_READ_ATTEMPTS):
        before = disk.stamp(path)
        if not before or not path.is_file():
            return None
        data = disk.read(path, min(before.size, MAX_FILE_BYTES) + 1)
        if disk.stamp(path) == before:
            break
    return data


def _entry_name(path: Path, keys: set[str]) -> str:
    """Return a file's name in the archive, and add it to `keys`.

    A file that the player put into a folder is renamed if some system could not hold it beside the others.
    """
    folder = "".join(f"{part}/" for part in path.parts[:-1])
    names = chain([path.name], (f"renamed-{number}.json" for number in count(1)))
    name = next(folder + each for each in names if _is_portable(each) and _key(folder + each) not in keys)
    keys.add(_key(name))
    return name


# Reading


def extract(path: Path, profile: Path, report: Report) -> None:
    """Unpack a backup into an empty folder. Raise `BadFileError` to refuse it, or `OSError` for a write."""
    with _opened(path) as archive:
        entries = archive.infolist()
        # zipfile unpacks no more than an entry declares, and the checksum fails if there was more.
        sizes = [entry.file_size for entry in entries]
        _check_limits(len(entries), sum(sizes), max(sizes, default=0))
        for entry in entries:
            _check_name(entry)
        wanted = [entry for entry in entries if _belongs(entry.filename)]
        if not _summary(archive, path).files == len(wanted) == len({_key(each.filename) for each in wanted}):
            raise BadFileError("", "backup_damaged")
        for folder in {(profile / entry.filename).parent for entry in wanted}:
            folder.mkdir(exist_ok=True)
        with disk.creating_files() as create:
            for done, entry in enumerate(wanted):
                report(done / len(wanted))
                create(profile / entry.filename, _unpacked(archive, entry))


class _BoundedReader(io.BufferedReader):
    """An archive's file that refuses a huge read. zipfile would parse a directory of any size, in one."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _MAX_DIRECTORY_BYTES:
            raise BadFileError("", "backup_too_many", most=MAX_FILES)
        return super().read(size)


@contextmanager
def _opened(path: Path) -> Iterator["ZipFile"]:
    from zipfile import ZipFile

    try:
        file = _BoundedReader(io.FileIO(path))
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from error
    with file:
        with _as_damage():
            archive = ZipFile(file)
        yield archive


@contextmanager
def _as_damage() -> Iterator[None]:
    """Turn all that zipfile raises for a broken archive into one error."""
    from zipfile import BadZipFile

    try:
        yield
    except BadFileError:
        raise
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError) as error:
        raise BadFileError("", "backup_damaged") from error


def _unpacked(archive: "ZipFile", entry: "ZipInfo") -> bytes:
    from zipfile import ZIP_DEFLATED, ZIP_STORED

    # The other methods are unpacked without a bound.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadFileError("", "backup_damaged")
    with _as_damage(), archive.open(entry) as source, io.BytesIO() as data:
        shutil.copyfileobj(source, data)  # in pieces, since one read of it all has no bound either
        return data.getvalue()


def _summary(archive: "ZipFile", path: Path) -> BackupSummary:
    try:
        entry = archive.getinfo(MANIFEST)
    except KeyError:
        raise BadFileError("", "not_a_backup") from None
    try:
        if entry.file_size > _MAX_MANIFEST_BYTES:
            raise ValueError("no manifest is so long")
        manifest = lenient_json.loads(decode(_unpacked(archive, entry)))
        fields = parse_object(manifest, "", ("format", "name", "made_at", "files"), [])
        if (number := parse_int(fields.get("format"), "format", 1, 2**31)) > FORMAT:
            raise NewerFileError(number)
        made_at = datetime.fromisoformat(str(fields.get("made_at"))).replace(tzinfo=None)
        files = parse_int(fields.get("files"), "files", 0, MAX_FILES)
    except NewerFileError:
        raise
    except ValueError as error:
        raise BadFileError("", "backup_damaged") from error
    return BackupSummary(path, sanitize(str(fields.get("name", ""))), made_at, files)


# What both sides hold to


def _check_limits(files: int, total_bytes: int, largest_bytes: int) -> None:
    if files > MAX_FILES:
        raise BadFileError("", "backup_too_many", most=MAX_FILES)
    if total_bytes > MAX_BYTES or largest_bytes > MAX_FILE_BYTES:
        raise BadFileError("", "backup_too_large", gib=MAX_BYTES // 2**30, mib=MAX_FILE_BYTES // 2**20)


def _check_name(entry: "ZipInfo") -> None:
    """Refuse an entry that, on any system, would be anything but a file or a folder inside the profile."""
    names = entry.orig_filename, entry.filename  # the second has had backslashes and zeros tidied away
    parts = (part for name in names for part in name.removesuffix("/").split("/"))
    is_plain = stat.S_IFMT(entry.external_attr >> 16) in (0, stat.S_IFREG, stat.S_IFDIR)
    if not (is_plain and all(map(_is_portable, parts))):
        raise BadFileError("", "backup_outside", found=quote_value(names[0]))


def _is_portable(name: str) -> bool:
    """Return whether a name is that of an ordinary file on every system. `.` and `..` end in a dot."""
    return not _UNPORTABLE.search(name) and len(name.encode()) <= _MAX_NAME_BYTES


def _belongs(name: str) -> bool:
    """Return whether a path is part of a profile. Others, such as `.DS_Store`, are passed over."""
    folder, slash, file = name.partition("/")
    return folder + slash in CONTENTS and (not slash or ("/" not in file and file.lower().endswith(".json")))


def _key(name: str) -> str:
    """Return what two names have in common if Windows or macOS takes them for one."""
    return unicodedata.normalize("NFC", name).casefold()
