"""Parse values as the person who typed them meant them, with errors that say exactly where one is wrong."""

import errno
import json
import os
import re
from contextlib import suppress
from decimal import Decimal
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from gem_columns.i18n import Translator
from gem_columns.storage.parsing.text import normalize, sanitize, to_key

E = TypeVar("E", bound=StrEnum)

_NUMBER = re.compile(r"[+-]?[0-9]{1,30}(\.[0-9]{0,30})?")
LINE_END = re.compile(r"\r\n?|\n")
_QUOTED_LENGTH = 43
_CAUSES_BY_ERRNO = {errno.ENOENT: "missing", errno.EACCES: "denied"}
_BOOLEANS = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


class LazyText:
    """A catalogue key and its blanks, to be translated later. A blank may hold another `LazyText`."""

    def __init__(self, key: str, /, **blanks: object) -> None:
        self._key, self._blanks = key, blanks

    def text(self, tr: Translator) -> str:
        """Translate the text, and any `LazyText` in its blanks."""
        blanks = {name: v.text(tr) if isinstance(v, LazyText) else v for name, v in self._blanks.items()}
        return tr(self._key, **blanks)


Place = str | LazyText  # a field's name is the same in every language


class BadFileError(ValueError):
    """A file cannot be used. The error has the place in it, and the cause, a key under `[cause]`."""

    def __init__(self, place: Place, cause: str, /, **blanks: object) -> None:
        super().__init__()
        why = LazyText(f"cause.{cause}", **blanks)
        self._message = LazyText("place.and_cause", place=place, cause=why) if place else why

    def explain(self, tr: Translator) -> str:
        """Return the message in the translator's language."""
        return self._message.text(tr)

    def __str__(self) -> str:
        return self.explain(Translator("en"))


class NewerFileError(BadFileError):
    """A file is from a later version of the game, and must be left as it is."""

    def __init__(self, found: int) -> None:
        super().__init__("format", "newer", found=found)


def unreadable(path: Path, error: OSError | ValueError) -> BadFileError:
    """Return the error that says why a file which the player named could not be opened."""
    # Of a folder, Windows only says that access is denied.
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
        return BadFileError("", "folder")
    return BadFileError("", _CAUSES_BY_ERRNO.get(getattr(error, "errno", 0), "unreadable"))


def decode(data: bytes, errors: str = "strict") -> str:
    """Decode bytes as the `json` module does, which reads UTF-8 and UTF-16 with or without a BOM."""
    try:
        return data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding)
        raise BadFileError(LazyText("place.line", n=len(LINE_END.split(before))), "not_text") from None


def quote_value(value: object) -> str | LazyText:
    """Return a short form of a value, for quoting in a one-line message."""
    if isinstance(value, list | dict):
        return (
            LazyText("cause.a_list", n=len(value)) if isinstance(value, list) else LazyText("cause.an_object")
        )
    text = str(value) if isinstance(value, Decimal) else json.dumps(value, ensure_ascii=False, default=str)
    return sanitize(text, _QUOTED_LENGTH)


def parse_int(value: object, place: Place, low: int, high: int) -> int:
    """Return a whole number from `low` to `high`, however it is written: 3, 3.0 or "3"."""
    number = (
        Decimal(normalize(value)) if isinstance(value, str) and _NUMBER.fullmatch(normalize(value)) else value
    )
    if isinstance(number, int | float | Decimal) and not isinstance(number, bool):  # noqa: SIM102
        if low <= number <= high and number == int(number):
            return int(number)
    raise BadFileError(place, "not_whole", low=low, high=high, found=quote_value(value))


def parse_bool(value: object, place: Place) -> bool:
    """Return the boolean that is written as true or false, yes or no, on or off, or 1 or 0."""
    if not isinstance(value, str | int) or (word := to_key(str(value)).removesuffix(".")) not in _BOOLEANS:
        raise BadFileError(place, "not_a_choice", options="true, false", found=quote_value(value))
    return _BOOLEANS[word]


def parse_enum(value: object, place: Place, options: type[E]) -> E:
    """Return the member that a value names, in any case. A numeric one may be written as for `parse_int`."""
    try:
        with suppress(BadFileError):
            return options(str(parse_int(value, place, 0, 999)))
        return options(to_key(value).removesuffix(".") if isinstance(value, str) else "")
    except ValueError:
        raise BadFileError(
            place, "not_a_choice", options=", ".join(options), found=quote_value(value)
        ) from None


def parse_list(value: object, place: Place) -> list[object]:
    if isinstance(value, list):
        return value
    raise BadFileError(place, "not_a_list", found=quote_value(value))


def parse_object(value: object, name: str, known: tuple[str, ...], warnings: list[str]) -> dict[str, object]:
    """Return an object's known fields. A null counts as absent, and an unknown field gets a warning."""
    if not isinstance(value, dict):
        raise BadFileError(name, "not_an_object", found=quote_value(value))
    found: dict[str, object] = {}
    for key, field in value.items():
        full_name = f"{name}.{key}" if name else key
        if to_key(key) not in known:
            warnings.append(f"unknown field {quote_value(full_name)} is ignored")
        elif to_key(key) in found:
            raise BadFileError(quote_value(full_name), "twice")
        elif field is not None:
            found[to_key(key)] = field
    return found
