"""The player's settings, and `settings.toml`, which may be edited by hand."""

import tomllib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import partial
from typing import Any

from gem_columns.rules.scoring import MAX_START_LEVEL
from gem_columns.storage.fields import BadFileError, choice, decode, fold, plain, whole
from gem_columns.storage.folder import Folder, write_atomically

FORMAT = 1
NAME_LENGTH = 12
MIN_WINDOW = (320, 240)
MAX_WINDOW_SIDE = 8192
RANGES = {
    "start_level": (1, MAX_START_LEVEL),
    "window_width": (MIN_WINDOW[0], MAX_WINDOW_SIDE),
    "window_height": (MIN_WINDOW[1], MAX_WINDOW_SIDE),
    "music": (0, 100),
    "effects": (0, 100),
    "repeat_delay": (50, 500),
    "repeat_rate": (10, 200),
}
_TABLES = ("keys", "buttons")
_HEADER = f"# Gem Columns settings. You may edit this file while the game is closed.\nformat = {FORMAT}\n"
_TRUTHS = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}


class Language(StrEnum):
    AUTO = auto()
    EN = auto()
    KO = auto()


class Ghost(StrEnum):
    OFF = auto()
    ON = auto()
    CHAINS = auto()


@dataclass(frozen=True, slots=True)
class Settings:
    language: Language = Language.AUTO
    name: str = ""
    start_level: int = 1
    fullscreen: bool = False
    window_width: int = 1280
    window_height: int = 720
    music: int = 80
    effects: int = 100
    muted: bool = False
    repeat_delay: int = 170
    repeat_rate: int = 50
    ghost: Ghost = Ghost.ON
    screen_buttons: bool = True
    rumble: bool = True
    reduced_motion: bool = False
    high_contrast: bool = False
    # Action → controls, where they differ from the defaults. The controls package judges the names.
    keys: Mapping[str, object] = field(default_factory=dict)
    buttons: Mapping[str, object] = field(default_factory=dict)


def _truth(value: object, place: str) -> bool:
    if (word := fold(str(value))) not in _TRUTHS:
        raise BadFileError(place, "expected true or false")
    return _TRUTHS[word]


def _name(value: object, place: str) -> str:
    if not isinstance(value, str) or not plain(value).isprintable() or len(plain(value)) > NAME_LENGTH:
        raise BadFileError(place, f"expected up to {NAME_LENGTH} letters")
    return plain(value)


def _ghost(value: object, place: str) -> Ghost:
    return (Ghost.ON if value else Ghost.OFF) if isinstance(value, bool) else choice(value, place, Ghost)


def _bindings(value: object, place: str) -> dict[str, object]:
    if not isinstance(value, dict):
        raise BadFileError(place, "expected a table")
    return {fold(action): controls for action, controls in value.items()}


_READERS: dict[str, Callable[[object, str], object]] = {
    "language": partial(choice, options=Language),
    "name": _name,
    "ghost": _ghost,
    **{key: partial(whole, low=low, high=high) for key, (low, high) in RANGES.items()},
    **dict.fromkeys(("fullscreen", "muted", "screen_buttons", "rumble"), _truth),
    **dict.fromkeys(("reduced_motion", "high_contrast"), _truth),
    **dict.fromkeys(_TABLES, _bindings),
}


def _salvage(text: str) -> dict[str, Any]:
    """What the lines of an unparsable file say, taken one at a time."""
    document: dict[str, Any] = {}
    table = document
    for line in map(plain, text.splitlines()):
        name, equals, value = (part.strip() for part in line.partition("#")[0].partition("="))
        if name.startswith("["):
            table = document[name.strip("[] ")] = {}
            continue
        try:
            table.update(tomllib.loads(line))
        except (ValueError, RecursionError):
            # The usual slips are a capital, as in True, and forgotten quotes.
            if equals and value.replace("_", "").isalnum():
                table[name] = value
    return document


class SettingsFile:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "settings.toml"
        self._from_newer_version = False

    def load(self) -> Settings:
        try:
            data = self._path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return Settings()
        except OSError:
            self._folder.tell("cannot_read", self._path.name)
            return Settings()
        try:
            return replace(Settings(), **self._understand(tomllib.loads(decode(data))))
        except (ValueError, RecursionError):
            return replace(Settings(), **self._recover(data))

    def save(self, changes: Mapping[str, object]) -> None:
        """Write these settings and no others, so that comments and another copy's changes survive."""
        if not self._from_newer_version:
            self._folder.later(partial(self._write, changes))

    def _recover(self, data: bytes) -> dict[str, Any]:
        text = data.decode(errors="replace")
        with suppress(BadFileError):
            text = decode(data)
        values = self._understand(_salvage(text))
        if not self._from_newer_version:
            self._folder.attempt(partial(self._write, values))
        return values

    def _understand(self, document: dict[str, Any]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        with suppress(BadFileError):
            version = next((value for key, value in document.items() if fold(key) == "format"), FORMAT)
            self._from_newer_version = whole(version, "format", 1, 2**31) > FORMAT
        if self._from_newer_version:
            self._folder.tell("newer", self._path.name)
        pairs = [(fold(key), value) for key, value in document.items()]
        for key, value in pairs:
            if key in _TABLES and isinstance(value, dict):
                # A line added at the end of the file lands in the last table.
                pairs += [(fold(k), value.pop(k)) for k in list(value) if fold(k) in _READERS]
            try:
                if key in _READERS:
                    values[key] = _READERS[key](value, key)
                elif key != "format" and not self._from_newer_version:
                    self._folder.tell("unknown_setting", key)
            except BadFileError:
                self._folder.tell("bad_setting", key)
        return values

    def _write(self, changes: Mapping[str, object]) -> None:
        import tomlkit  # slow to import, and seldom needed

        try:
            text = decode(self._path.read_bytes())
            tomllib.loads(text)
        except FileNotFoundError:
            text = _HEADER
        except (ValueError, RecursionError):
            self._folder.set_aside(self._path)
            text = _HEADER
        document = tomlkit.parse(text)
        tables = [
            table for name, table in document.items() if fold(name) in _TABLES and isinstance(table, dict)
        ]
        for key, value in changes.items():
            spellings = [
                (table, name) for table in (document, *tables) for name in table if fold(name) == key
            ]
            for table, name in spellings or [(document, key)]:
                table[name] = str(value) if isinstance(value, StrEnum) else value
        write_atomically(self._path, tomlkit.dumps(document))
