"""Rows read straight from the pages of an SQLite file, for when the pages that lead to them are lost."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

Row = tuple[int | str | None, ...]

_PAGE_BYTES = 4096  # SQLite's default; the header that would say so may be gone
_LEAF_OF_A_TABLE = 13
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FIRST_TEXT_TYPE = 13


def rows_in(path: Path) -> Iterator[tuple[int, Row]]:
    """Each row of whole numbers and text, with its number. Nothing says which table it is from."""
    with path.open("rb", buffering=0) as file:
        while page := file.read(_PAGE_BYTES):
            count = int.from_bytes(page[3:5]) if page[0] == _LEAF_OF_A_TABLE else 0
            for pointer in range(8, min(8 + 2 * count, len(page)), 2):
                with suppress(LookupError, ValueError):
                    yield _row(page, int.from_bytes(page[pointer : pointer + 2]))


def _row(page: bytes, at: int) -> tuple[int, Row]:
    size, at = _varint(page, at)
    number, start = _varint(page, at)
    header_size, at = _varint(page, start)
    values: list[int | str | None] = []
    end = start + header_size
    while at < start + header_size:
        kind, at = _varint(page, at)
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
            continue
        is_text = kind >= _FIRST_TEXT_TYPE and kind % 2 == 1
        begin, end = end, end + ((kind - _FIRST_TEXT_TYPE) // 2 if is_text else _INTEGER_BYTES[kind])
        values.append(page[begin:end].decode() if is_text else int.from_bytes(page[begin:end], signed=True))
    if end != start + size or end > len(page):
        raise ValueError("not a whole row")
    return number, tuple(values)


def _varint(page: bytes, at: int) -> tuple[int, int]:
    """A number written seven bits to a byte, and where it ends."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | page[end] & 0x7F
        if page[end] < 0x80:
            return value, end + 1
    raise ValueError("too large for anything that the game writes")
