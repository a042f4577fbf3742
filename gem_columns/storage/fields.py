"""Reading values as the person who typed them meant them, and saying exactly where one is wrong."""

import codecs
import json
import re
import unicodedata
from decimal import Decimal
from enum import StrEnum
from typing import TypeVar

E = TypeVar("E", bound=StrEnum)

_NUMBER = re.compile(r"[+-]?[0-9]{1,30}(\.[0-9]{0,30})?")


class BadFileError(ValueError):
    """A file that cannot be used: the place in it, and the cause."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}" if place else cause)


class NewerFileError(BadFileError):
    """A file from a later version, which must be left as it is."""

    def __init__(self, found: int) -> None:
        super().__init__("format", f"{found} was made by a newer version of Gem Columns")


def decode(data: bytes) -> str:
    """Text in UTF-8 or UTF-16, with or without a byte-order mark."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise BadFileError(f"byte {error.start + 1}", "not UTF-8 or UTF-16 text") from None


def show(value: object) -> str:
    """A value as it might be quoted in a one-line message."""
    if isinstance(value, list | dict):
        return f"a list of {len(value)}" if isinstance(value, list) else "an object"
    text = str(value) if isinstance(value, Decimal) else json.dumps(value, ensure_ascii=False, default=str)
    return "".join(c if c.isprintable() else "?" for c in text[:40]) + ("..." if len(text) > 40 else "")


def whole(value: object, place: str, low: int, high: int) -> int:
    """A whole number in a range, however it is written: 3, 3.0 or "3"."""
    number = Decimal(plain(value)) if isinstance(value, str) and _NUMBER.fullmatch(plain(value)) else value
    if isinstance(number, int | float | Decimal) and not isinstance(number, bool):  # noqa: SIM102
        if low <= number <= high and number == int(number):
            return int(number)
    raise BadFileError(place, f"expected a whole number from {low} to {high}, not {show(value)}")


def plain(text: str) -> str:
    """Full-width letters and odd spaces, as a Korean IME or a web page gives them, made ordinary."""
    return unicodedata.normalize("NFKC", text).strip()


def fold(text: str) -> str:
    """A name without regard to letter case, outer spaces, or how its words are joined."""
    return re.sub(r"[\s-]+", "_", plain(text).lower())


def choice(value: object, place: str, options: type[E]) -> E:
    try:
        return options(fold(value) if isinstance(value, str) else "")
    except ValueError:
        raise BadFileError(place, f"expected one of {', '.join(options)}, not {show(value)}") from None


def items(value: object, place: str) -> list[object]:
    if isinstance(value, list):
        return value
    raise BadFileError(place, f"expected a list, not {show(value)}")


def table(value: object, place: str, known: tuple[str, ...], warnings: list[str]) -> dict[str, object]:
    """The known fields of an object. A null counts as absent, and an unknown field gets a warning."""
    if not isinstance(value, dict):
        raise BadFileError(place, f"expected an object in {{ }}, not {show(value)}")
    found: dict[str, object] = {}
    for name, field in value.items():
        full_name = f"{place}.{name}" if place else name
        if fold(name) not in known:
            warnings.append(f"unknown field {show(full_name)} is ignored")
        elif fold(name) in found:
            raise BadFileError(show(full_name), "given twice")
        elif field is not None:
            found[fold(name)] = field
    return found
