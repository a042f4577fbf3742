"""Parse JSON leniently, as people type and paste it.

Beyond the standard it takes comments, trailing commas, single and curly quotes, words with no quotes, any
kind of space, and a Markdown fence. The `json` module can do none of that.
"""

import json
import re
from decimal import Decimal, InvalidOperation

from gem_columns.storage.parsing.values import LINE_END, BadFileError, LazyText, quote_value

MAX_LISTS = 1_000_000  # a game has one for each input or move, and none has so many

# The possessive `*+` keeps no backtracking state, which would take a hundred times the text's size.
_IGNORED = re.compile(r"(?s)(?:[\s\u200b\ufeff]+|(?://|#)[^\r\n]*|/\*.*?\*/|(?:`+|~~~+)(?i:json[c5]?)?)*+")
_WORD = re.compile(r"[\w.*+-]+")
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)((?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?)")
_CONSTANTS = {"true": True, "false": False, "null": None, "True": True, "False": False, "None": None}
_CONSTANTS_OF_FLOAT = ("NaN", "Infinity", "-Infinity")


def _quoted(closers: str) -> re.Pattern[str]:
    """Return a pattern for a quoted string that ends with any of `closers`."""
    letters = rf"[^{closers}\\\x00-\x08\x0a-\x1f]*"
    return re.compile(rf".({letters}(?:\\.{letters})*+)[{closers}]")


_QUOTED = {
    '"': _quoted('"'),
    "'": _quoted("'"),
    **dict.fromkeys("\u201c\u201d", _quoted('\u201c\u201d"')),
    **dict.fromkeys("\u2018\u2019", _quoted("\u2018\u2019'")),
}
_REQUOTED = {'"': '\\"', "\\'": "'"}

# A long file is nearly all inputs, moves or pieces in standard JSON. Runs of those go to the fast parser.
_ATOM = r'[ \t\r\n]*(?:0|[1-9][0-9]{0,9}|"[\w*]{1,12}")[ \t\r\n]*'
_RUN = re.compile(rf"(?:(?:{_ATOM}|[ \t\r\n]*\[{_ATOM}(?:,{_ATOM}){{1,2}}\]),){{1,100}}")


def loads(text: str) -> object:
    """Parse a JSON object or list. A fault raises `BadFileError`, with its line and column if it has one."""
    if text.count("[") + text.count("{") > MAX_LISTS:
        raise BadFileError("", "too_many_lists", most=MAX_LISTS)
    try:
        return _Reader(text).document()
    except RecursionError:
        raise BadFileError("", "too_deep") from None


class _Reader:
    """A recursive-descent parser for one document."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._position = 0

    def document(self) -> object:
        if not self._peek():
            raise BadFileError("", "empty")
        if self._peek() not in "{[":
            raise self._error("no_start")
        value = self._value()
        if self._peek():
            raise self._error("after_end")
        return value

    def _value(self) -> object:
        if self._take("{"):
            return self._object()
        if self._take("["):
            return self._list()
        return self._string() if self._peek() in _QUOTED else self._word_value(self._word("no_value"))

    def _object(self) -> dict[str, object]:
        opened = self._position - 1
        found: dict[str, object] = {}
        while not self._take_closer("}", opened):
            name = self._string() if self._peek() in _QUOTED else self._word("no_name")
            if not self._take(":"):
                raise self._error("no_colon")
            value = self._value()
            if name in found and found[name] != value:
                raise BadFileError(quote_value(name), "twice_differently")
            found[name] = value
            self._take_comma()
        return found

    def _list(self) -> list[object]:
        opened = self._position - 1
        found: list[object] = []
        while not self._take_closer("]", opened):
            if run := _RUN.match(self._text, self._position):
                found += json.loads(f"[{run[0][:-1]}]")
                self._position = run.end()
            else:
                found.append(self._value())
                self._take_comma()
        return found

    def _take_closer(self, bracket: str, opened: int) -> bool:
        if self._take(bracket):
            return True
        if self._peek() in ("", "]", "}"):
            raise self._error("unclosed", opened, opener=self._text[opened], closer=bracket)
        return False

    def _take_comma(self) -> None:
        after_value = self._position
        if not self._take(",") and self._peek() not in ("", "]", "}"):
            raise self._error("no_comma", after_value)

    def _string(self) -> str:
        if not (found := _QUOTED[self._peek()].match(self._text, self._position)):
            raise self._error("unclosed_quote")
        text = found[1]
        if "\\" in text:
            standard = re.sub(r'\\.|"', lambda escape: _REQUOTED.get(escape[0], escape[0]), text)
            try:
                text = json.loads(f'"{standard}"', strict=False)
            except ValueError:
                raise self._error("backslash") from None
        self._position = found.end()
        return text

    def _word(self, error_cause: str) -> str:
        if not (found := _WORD.match(self._text, self._position)):
            raise self._error(error_cause)
        self._position = found.end()
        return found[0]

    def _word_value(self, word: str) -> object:
        """Return the number or constant that an unquoted word stands for, or else the word itself."""
        if not (number := _NUMBER.fullmatch(word)):
            return float(word) if word in _CONSTANTS_OF_FLOAT else _CONSTANTS.get(word, word)
        try:
            # Decimal keeps every digit of a seed written as 9007199254740993.0.
            return Decimal(word) if number[1] else int(word)
        except (ValueError, InvalidOperation):
            raise self._error("long_number", self._position - len(word)) from None

    def _peek(self) -> str:
        """Skip spaces and comments, and return the next character, or an empty string at the end."""
        if ignored := _IGNORED.match(self._text, self._position):
            self._position = ignored.end()
        return self._text[self._position : self._position + 1]

    def _take(self, punctuation: str) -> bool:
        """Consume `punctuation` if it comes next, and return whether it did."""
        taken = self._peek() == punctuation
        self._position += taken
        return taken

    def _error(self, cause: str, at: int | None = None, **blanks: str) -> BadFileError:
        lines = LINE_END.split(self._text[: self._position if at is None else at])
        place = LazyText("place.line_column", n=len(lines), column=len(lines[-1]) + 1)
        return BadFileError(place, cause, **blanks)
