"""`settings.toml`, which may be edited by hand."""

from collections.abc import Container, Mapping, MutableMapping
from contextlib import nullcontext, suppress
from dataclasses import replace
from enum import StrEnum
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from gem_columns.storage import disk
from gem_columns.storage.data_folder import DataFolder, Notice, TaskQueue
from gem_columns.storage.parsing import lenient_toml
from gem_columns.storage.parsing.lenient_toml import UNDECODED, TomlDocument
from gem_columns.storage.parsing.text import normalize, to_key
from gem_columns.storage.parsing.values import LINE_END, BadFileError, decode, parse_int
from gem_columns.storage.settings import BINDING_TABLES, PARSERS, Settings

FORMAT = 1
MAX_BYTES = 2**16

_HEADER = f"# Gem Columns settings. You may edit this file while the game is closed.\nformat = {FORMAT}\n"
_MOST_NOTICES = 5
# A real file has under a hundred entries. tomlkit takes time in the square of their number.
_MOST_ENTRIES, _MOST_BINDINGS = 600, 50
_KEY_LETTERS = frozenset(map(chr, range(0xA1, 0x250)))  # tidying would turn the key ² into the key 2


def peek(profile: Path) -> Settings:
    """Return the settings of a profile that is not open, with no repair and no notice."""
    try:
        return replace(Settings(), **_understand(SettingsFile(DataFolder(profile))._read()[0])[0])
    except OSError:
        return Settings()


def write(profile: Path, changes: Mapping[str, object]) -> None:
    """Change the settings of a profile that is not open, before returning. Raise `OSError` if that fails."""
    file = SettingsFile(DataFolder(profile))
    file._unsaved |= changes
    file._write()


class SettingsFile:
    """Reads `settings.toml`, and changes single settings in it."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder, self._queue = folder, TaskQueue(folder)
        self._path = folder.path / "settings.toml"
        self._lines: dict[tuple[str, str], int] = {}  # where each binding was given
        self._refused: set[tuple[str, str]] = set()
        self._told = 0
        self._unsaved: dict[str, object] = {}

    def load(self) -> Settings:
        try:
            document, _ = self._read()
        except OSError:
            self._folder.notify("cannot_read", self._path.name)
            return Settings()
        values, faults = _understand(document)
        self._lines = {(entry.table, to_key(entry.key)): entry.line for entry in document.entries}
        if not self._may_write(document) or self._is_misencoded(document):
            faults = [fault for fault in faults if fault.error]
        elif document.bad_lines:
            self.save({})
        for fault in sorted(faults, key=lambda fault: fault.line):
            self._tell(fault)
        return replace(Settings(), **values)

    def refuse_binding(self, table: str, entry: str) -> None:
        if (table, entry) not in self._refused:
            self._refused.add((table, entry))
            self._tell(Notice("bad_setting", f"{table}.{entry}", self._lines.get((table, entry), 1)))

    def save(self, changes: Mapping[str, object]) -> None:
        """Write these settings and no others, so that comments and another copy's changes survive."""
        self._queue.submit(partial(self._save, changes))

    def _tell(self, fault: Notice) -> None:
        self._told += 1
        if self._told <= _MOST_NOTICES:
            self._folder.notify(*fault)
        else:
            self._folder.notify("more_settings")

    def _read(self) -> tuple[TomlDocument, str]:
        """Return the file, and how its lines end."""
        if (data := disk.read(self._path, MAX_BYTES + 1)) is None:
            data = _HEADER.encode()
        try:
            # Only zeros, as a power cut can leave, are damage and not some other encoding.
            text = decode(data) if any(data) else data.decode()
        except BadFileError:
            text = decode(data, "replace").replace("\ufffd", UNDECODED)
        if len(data) <= MAX_BYTES:
            document = lenient_toml.loads(text)
        else:  # the line at which it grows too large counts as one that cannot be read
            *whole_lines, _ = LINE_END.split(text)
            document = lenient_toml.loads("\n".join(whole_lines))
            document = document._replace(bad_lines=[*document.bad_lines, len(whole_lines) + 1], toml=None)
        return document, "\r\n" if "\r\n" in text else "\n"

    def _may_write(self, document: TomlDocument) -> bool:
        """Return False, and tell the player why, if a newer version of the game wrote the file."""
        if newer := _is_newer(document):
            self._folder.notify("newer", self._path.name)
        return not newer

    def _is_misencoded(self, document: TomlDocument) -> bool:
        """Return True, and tell the player, if the file is not UTF-8. It is left until a setting changes."""
        if document.undecoded_line:
            self._folder.notify("settings_not_utf8", line=document.undecoded_line)
        return bool(document.undecoded_line)

    def _save(self, changes: Mapping[str, object]) -> None:
        self._unsaved |= changes
        self._queue.run_with_retry(self._write)

    def _write(self) -> None:
        document, line_end = self._read()
        if not self._may_write(document):
            return
        values, changes = _understand(document)[0], self._unsaved
        editable = (
            document.toml is not None
            and not document.undecoded_line
            and len(document.entries) <= _MOST_ENTRIES
        )
        text = self._edited(document.toml or "", changes) if editable else None
        # A line that is moved, or a heading that is made a comment, can change what other lines mean.
        usable = (
            text is not None
            and len(text.replace("\n", line_end).encode()) <= MAX_BYTES
            and _agree(_understand(lenient_toml.loads(text))[0], values | changes, changes)
        )
        if not usable:
            tables = {
                key: dict(islice(values[key].items(), _MOST_BINDINGS))
                for key in BINDING_TABLES
                if key in values
            }
            text = self._edited(_HEADER, values | tables | changes)
        sound = usable and not document.bad_lines
        with nullcontext() if sound else self._folder.replacing_damaged(self._path):
            disk.write_atomically(self._path, (text or _HEADER).replace("\n", line_end))
        self._unsaved = {}

    def _edited(self, text: str, changes: Mapping[str, object]) -> str | None:
        """None if the lines, each good by itself, do not make a TOML file together."""
        import tomlkit  # slow to import, and seldom needed

        try:
            document = tomlkit.parse(text.removesuffix("\n") + "\n")
        except (tomlkit.exceptions.TOMLKitError, ValueError, RecursionError):
            return None
        for name in [name for name in document if to_key(name) in changes.keys() & set(BINDING_TABLES)]:
            # tomlkit cannot change a table that is in several parts, as dotted keys make, so it is made one.
            if isinstance(table := document[name], tomlkit.container.OutOfOrderTableProxy) or _is_dotted(
                table
            ):
                document.remove(name)
                document[name] = table.unwrap()
        tables = [(to_key(name), table) for name, table in document.items() if isinstance(table, dict)]
        bindings = [table for name, table in tables if name in BINDING_TABLES]
        for key, value in changes.items():
            own = [table for name, table in tables if name == key]
            if own and isinstance(value, Mapping):
                self._rebind(key, own, value)
            elif key in BINDING_TABLES:
                _put([document], key, value)
            else:
                _put([document, *bindings], key, str(value) if isinstance(value, StrEnum) else value)
        return tomlkit.dumps(document)

    def _rebind(self, kind: str, tables: list[dict[str, Any]], bindings: Mapping[str, object]) -> None:
        """Change the lines that are bindings. Anything else that was typed among them stays."""
        for table in tables:
            for name in list(table):
                key = to_key(name)
                if key not in bindings and key not in PARSERS and (kind, key) not in self._refused:
                    del table[name]
        for action, controls in bindings.items():
            _put(tables, action, controls)


def _put(tables: list[Any], key: str, value: object) -> None:
    """Set a key wherever and however it is spelt, or else in the first table."""
    spellings: list[tuple[MutableMapping[str, object], str]]
    spellings = [(table, name) for table in tables for name in table if to_key(name) == key]
    for table, name in spellings or [(tables[0], key)]:
        if table.get(name) != value:
            table[name] = value


def _agree(found: Mapping[str, object], wanted: Mapping[str, object], changed: Container[str]) -> bool:
    """Compare settings, but for bindings that have been changed, among which refused lines stay."""
    keys = (key for key in (*found, *wanted) if key not in BINDING_TABLES or key not in changed)
    return all(found.get(key) == wanted.get(key) for key in keys)


def _is_newer(document: TomlDocument) -> bool:
    for entry in document.entries:
        if (entry.table, to_key(entry.key)) == ("", "format"):
            with suppress(BadFileError):
                return parse_int(entry.value, "format", 1, 2**31) > FORMAT
    return False


def _understand(document: TomlDocument) -> tuple[dict[str, Any], list[Notice]]:
    values: dict[str, Any] = {}
    faults = [Notice("bad_line", line=line) for line in document.bad_lines]
    for line, table, typed_key, value in document.entries:
        key = to_key(typed_key)
        # A line added at the end of the file lands in the last table.
        if key in PARSERS and table in ("", *BINDING_TABLES):
            try:
                values[key] = PARSERS[key](value, key)
            except BadFileError as error:
                faults.append(Notice("bad_value", key, line, error))
        elif table in BINDING_TABLES:
            values.setdefault(table, {})[key] = _controls(value)
        elif not table and key in BINDING_TABLES:
            faults.append(Notice("bad_setting", key, line))
        elif table or key != "format":
            faults.append(Notice("unknown_setting", f"{table}.{typed_key}" if table else typed_key, line))
    return values, faults


def _controls(value: object) -> object:
    """A name or a list of names, for the controls package to judge. Anything else becomes no name at all."""

    def name(word: object) -> str:
        text = str(word) if isinstance(word, str | int) else ""
        return text if text in _KEY_LETTERS else normalize(text)

    if isinstance(value, str) and "," in value.strip(", "):
        value = value.split(",")
    return list(map(name, value)) if isinstance(value, list) else name(value)


def _is_dotted(item: Any) -> bool:
    return hasattr(item, "is_super_table") and item.is_super_table()
