"""`settings.toml`, which may be edited by hand."""

from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Any

from gem_columns.storage import disk, typed_toml
from gem_columns.storage.fields import BadFileError, decode, whole
from gem_columns.storage.folder import Folder, Notice
from gem_columns.storage.settings import BINDING_TABLES, READERS, Settings
from gem_columns.storage.text import fold, plain
from gem_columns.storage.typed_toml import Document

FORMAT = 1
MAX_BYTES = 2**16

_HEADER = f"# Gem Columns settings. You may edit this file while the game is closed.\nformat = {FORMAT}\n"
_MOST_NOTICES = 5
_KEY_LETTERS = frozenset(map(chr, range(0xA1, 0x250)))  # tidying would turn the key ² into the key 2


class SettingsFile:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "settings.toml"
        self._lines: dict[tuple[str, str], int] = {}  # where each binding was given
        self._refused: set[tuple[str, str]] = set()
        self._told = 0
        self._unsaved: dict[str, object] = {}

    def load(self) -> Settings:
        try:
            document, _ = self._read()
        except OSError:
            self._folder.tell("cannot_read", self._path.name)
            return Settings()
        values, faults = _understand(document)
        self._lines = {(entry.table, fold(entry.key)): entry.line for entry in document.entries}
        if _is_newer(document):
            self._folder.tell("newer", self._path.name)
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
        self._folder.later(partial(self._save, changes))

    def _tell(self, fault: Notice) -> None:
        self._told += 1
        if self._told <= _MOST_NOTICES:
            self._folder.tell(*fault)
        else:
            self._folder.tell("more_settings")

    def _read(self) -> tuple[Document, str]:
        """The file, and how its lines end."""
        try:
            with self._path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            data = _HEADER.encode()
        # The line at which a file grows too large counts as one that cannot be read.
        text = decode(data[:MAX_BYTES], "replace") + "\ufffd" * (len(data) > MAX_BYTES)
        return typed_toml.loads(text), "\r\n" if "\r\n" in text else "\n"

    def _save(self, changes: Mapping[str, object]) -> None:
        self._unsaved |= changes
        self._folder.insist(self._path.name, self._write)

    def _write(self) -> None:
        document, line_end = self._read()
        if _is_newer(document):
            self._folder.tell("newer", self._path.name)
            return
        text = self._edited(document.toml, self._unsaved)
        damaged = text is None or document.bad_lines
        text = text or self._edited(_HEADER, _understand(document)[0] | self._unsaved) or _HEADER
        if damaged:
            with self._folder.mending(self._path):
                disk.write_atomically(self._path, text.replace("\n", line_end))
        else:
            disk.write_atomically(self._path, text.replace("\n", line_end))
        self._unsaved = {}

    def _edited(self, text: str, changes: Mapping[str, object]) -> str | None:
        """None if the lines, each good by itself, do not make a TOML file together."""
        import tomlkit  # slow to import, and seldom needed

        try:
            document = tomlkit.parse(text)
        except (tomlkit.exceptions.TOMLKitError, ValueError, RecursionError):
            return None
        tables = [(fold(name), table) for name, table in document.items() if isinstance(table, dict)]
        bindings = [table for name, table in tables if name in BINDING_TABLES]
        for key, value in changes.items():
            own = [table for name, table in tables if name == key]
            if own and isinstance(value, Mapping):
                self._rebind(key, own, value)
            else:
                _put([document, *bindings], key, str(value) if isinstance(value, StrEnum) else value)
        return tomlkit.dumps(document)

    def _rebind(self, kind: str, tables: list[dict[str, Any]], bindings: Mapping[str, object]) -> None:
        """Change the lines that are bindings. Anything else that was typed among them stays."""
        for table in tables:
            for name in list(table):
                key = fold(name)
                if key not in bindings and key not in READERS and (kind, key) not in self._refused:
                    del table[name]
        for action, controls in bindings.items():
            _put(tables, action, controls)


def _put(tables: list[Any], key: str, value: object) -> None:
    """Set a key wherever and however it is spelt, or else in the first table."""
    spellings: list[tuple[MutableMapping[str, object], str]]
    spellings = [(table, name) for table in tables for name in table if fold(name) == key]
    for table, name in spellings or [(tables[0], key)]:
        if table.get(name) != value:
            table[name] = value


def _is_newer(document: Document) -> bool:
    for entry in document.entries:
        if (entry.table, fold(entry.key)) == ("", "format"):
            with suppress(BadFileError):
                return whole(entry.value, "format", 1, 2**31) > FORMAT
    return False


def _understand(document: Document) -> tuple[dict[str, Any], list[Notice]]:
    values: dict[str, Any] = {}
    faults = [Notice("bad_line", line=line) for line in document.bad_lines]
    for line, table, typed_key, value in document.entries:
        key = fold(typed_key)
        # A line added at the end of the file lands in the last table.
        if key in READERS and table in ("", *BINDING_TABLES):
            try:
                values[key] = READERS[key](value, key)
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
        return text if text in _KEY_LETTERS else plain(text)

    if isinstance(value, str) and "," in value.strip(", "):
        value = value.split(",")
    return list(map(name, value)) if isinstance(value, list) else name(value)
