"""Bytes as one word of letters and digits, which can be found again in whatever a message has become.

The word is `GEMC`, a digit for the version, the length of the body, a checksum, and the body. That much is
the same in every version, so a newer code can be told from a damaged one. Nothing but letters and digits
counts, so no line break or quoting can spoil it, and its length says where the words after it begin.
"""

import re
import zlib
from string import ascii_letters, digits
from typing import NamedTuple

from gem_columns.storage.parsing.values import BadFileError

_MARK = "GEMC"
_ALPHABET = digits + ascii_letters
_VALUES = {letter: value for value, letter in enumerate(_ALPHABET)}
_LENGTH_LETTERS, _CHECK_LETTERS = 4, 6
_HEAD = re.compile(rf"{_MARK}(\d)(\w{{{_LENGTH_LETTERS}}})(\w{{{_CHECK_LETTERS}}})")

# 43 letters hold 32 bytes with almost nothing to spare. The last block may be shorter.
_BLOCK_BYTES = 32
_LETTERS_FOR = [
    next(width for width in range(2 * _BLOCK_BYTES) if len(_ALPHABET) ** width >= 256**size)
    for size in range(_BLOCK_BYTES + 1)
]
_BLOCK_LETTERS = _LETTERS_FOR[-1]

_FULL_WIDTH = {ord(letter) + 0xFEE0: letter for letter in _ALPHABET}
_HTML = re.compile(r"&#?\w{2,6};|</?w?br ?/?>")  # its quoting and its line breaks
_NOISE = bytes(code for code in range(128) if chr(code) not in _ALPHABET)


class CodeContents(NamedTuple):
    version: int
    data: bytes
    alone: bool  # no other code follows it


def encode(version: int, data: bytes) -> str:
    blocks = (data[start : start + _BLOCK_BYTES] for start in range(0, len(data), _BLOCK_BYTES))
    body = "".join(_to_letters(int.from_bytes(block), _LETTERS_FOR[len(block)]) for block in blocks)
    return _head(version, body) + body


def is_in(text: str) -> bool:
    """Whether a short text has a code, whole or not."""
    return bool(_HEAD.search(_letters_of(text)))


def find(text: str) -> CodeContents | None:
    """What the first code in a text holds. If that one is spoiled, no other is read in its place."""
    letters = _letters_of(text)
    if not (first := _HEAD.search(letters)):
        return None
    head, version, length = first[0], int(first[1]), _to_number(first[2])
    # A preview or a subject line may give the beginning of the same code before the whole of it.
    for start in (first.end(), letters.rindex(head) + len(head)):
        body = letters[start : start + length]
        if _head(version, body) == head:
            alone = not _HEAD.search(letters[start + length :].replace(head, ""))
            return CodeContents(version, _to_bytes(body), alone)
    raise BadFileError("", "code_cut" if len(body) < length else "code_damaged")


def _letters_of(text: str) -> str:
    return (
        _HTML.sub("", text.translate(_FULL_WIDTH)).encode("ascii", "ignore").translate(None, _NOISE).decode()
    )


def _head(version: int, body: str) -> str:
    check = zlib.crc32(f"{version}{body}".encode())
    return f"{_MARK}{version}{_to_letters(len(body), _LENGTH_LETTERS)}{_to_letters(check, _CHECK_LETTERS)}"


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
