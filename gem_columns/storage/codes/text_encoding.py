"""Encode bytes as one word of letters and digits, which can be found again in a reformatted message.

The word is `GEMC`, a digit for the version, the length of the body, a checksum, and the body. That much is
the same in every version, so a newer code can be told from a damaged one. Nothing but letters and digits
counts, so no line break or quoting can spoil it, and its length says where the words after it begin.
"""

import re
import zlib
from string import ascii_letters, digits
from typing import NamedTuple

from gem_columns.storage.parsing.values import BadFileError

_PREFIX = "GEMC"
_ALPHABET = digits + ascii_letters
_VALUES = {letter: value for value, letter in enumerate(_ALPHABET)}
_LENGTH_LETTERS, _CHECK_LETTERS = 4, 6
_HEADER = re.compile(rf"{_PREFIX}(\d)(\w{{{_LENGTH_LETTERS}}})(\w{{{_CHECK_LETTERS}}})")

# 43 letters hold 32 bytes with almost nothing to spare. The last block may be shorter.
_BLOCK_BYTES = 32
_LETTERS_FOR = [
    next(width for width in range(2 * _BLOCK_BYTES) if len(_ALPHABET) ** width >= 256**size)
    for size in range(_BLOCK_BYTES + 1)
]
_BLOCK_LETTERS = _LETTERS_FOR[-1]

_FULL_WIDTH = {ord(letter) + 0xFEE0: letter for letter in _ALPHABET}
_HTML = re.compile(r"&#?\w{2,6};|</?w?br ?/?>")  # its quoting and its line breaks
_NOT_IN_ALPHABET = bytes(code for code in range(128) if chr(code) not in _ALPHABET)


class CodeContents(NamedTuple):
    """What a share code holds: its format version and its packed bytes."""

    version: int
    data: bytes
    alone: bool  # no other code follows it


def encode(version: int, data: bytes) -> str:
    """Return the share code that holds `data`."""
    blocks = (data[start : start + _BLOCK_BYTES] for start in range(0, len(data), _BLOCK_BYTES))
    body = "".join(_to_letters(int.from_bytes(block), _LETTERS_FOR[len(block)]) for block in blocks)
    return _header(version, body) + body


def contains_code(text: str) -> bool:
    """Return whether a short text contains a share code, complete or not."""
    return bool(_HEADER.search(_letters_of(text)))


def find(text: str) -> CodeContents | None:
    """Decode the first share code in a text, or return None if it has none.

    A damaged code raises `BadFileError`: no other is read in its place.
    """
    letters = _letters_of(text)
    if not (first := _HEADER.search(letters)):
        return None
    header, version, length = first[0], int(first[1]), _to_number(first[2])
    # A preview or a subject line may give the beginning of the same code before the whole of it.
    for start in (first.end(), letters.rindex(header) + len(header)):
        body = letters[start : start + length]
        if _header(version, body) == header:
            alone = not _HEADER.search(letters[start + length :].replace(header, ""))
            return CodeContents(version, _to_bytes(body), alone)
    raise BadFileError("", "code_cut" if len(body) < length else "code_damaged")


def _letters_of(text: str) -> str:
    """Return only a text's letters and digits, with full-width ones as ASCII and HTML left out."""
    return (
        _HTML.sub("", text.translate(_FULL_WIDTH))
        .encode("ascii", "ignore")
        .translate(None, _NOT_IN_ALPHABET)
        .decode()
    )


def _header(version: int, body: str) -> str:
    checksum = zlib.crc32(f"{version}{body}".encode())
    return (
        f"{_PREFIX}{version}{_to_letters(len(body), _LENGTH_LETTERS)}{_to_letters(checksum, _CHECK_LETTERS)}"
    )


def _to_bytes(body: str) -> bytes:
    data = bytearray()
    for start in range(0, len(body), _BLOCK_LETTERS):
        block = body[start : start + _BLOCK_LETTERS]
        try:
            data += _to_number(block).to_bytes(_LETTERS_FOR.index(len(block)))
        except (ValueError, OverflowError):
            raise BadFileError("", "code_damaged") from None
    return bytes(data)


def _to_letters(number: int, width: int) -> str:
    letters = ""
    for _ in range(width):
        number, value = divmod(number, len(_ALPHABET))
        letters = _ALPHABET[value] + letters
    return letters


def _to_number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * len(_ALPHABET) + _VALUES[letter]
    return number
