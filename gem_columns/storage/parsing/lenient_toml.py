"""Parse TOML leniently, one statement at a time, so that each has its line and none spoils another.

Beyond the standard it takes curly quotes, words with no quotes, a colon for the equals sign, any kind of
space, a key that is given twice, comments after `//` or `;`, and a Markdown fence.
"""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from gem_columns.storage.parsing.text import normalize, to_key
from gem_columns.storage.parsing.values import LINE_END

UNDECODED = "\udc80"  # stands for bytes that are not text; no decoding gives a lone surrogate

_MAX_STATEMENT_LENGTH = 2000  # characters; far longer than any setting, and short enough to parse at once
_MAX_STATEMENT_LINES = 30
_MAX_BAD_LINES = 100  # after so many, this is some other kind of file

_QUOTES = "\"'\u201c\u201d\u2018\u2019"
_BLANK_OR_COMMENT = re.compile(r"[\s\u200b\ufeff]*($|#|//|;|```|~~~)")
_HEADING = re.compile(r"\[ ?([\w-]+(?: [\w-]+)?) ?\] ?(#.*)?")
_KEY = re.compile(rf"[\s\u200b\ufeff{_QUOTES}]*(\w[\w\s.-]*)[{_QUOTES}]?\s?[=:\uff1d\uff1a]")
_TOKEN = re.compile(
    rf"""\s*(?:(?P<comment>(?<!\S)(?:\#|//).*)
    | ["\u201c\u201d](?P<double>[^"\u201c\u201d\\\n]*)["\u201c\u201d]
    | ['\u2018\u2019](?P<single>[^'\u2018\u2019\n]*)['\u2018\u2019]
    | (?P<punctuation>[][,;])
    | (?P<bare>[^][,;=\s{_QUOTES}]+(?:[^\S\n]+(?!\#|//)[^][,;=\s{_QUOTES}]+)*))""",
    re.VERBOSE,
)


class TomlEntry(NamedTuple):
    """One key and its value, with the line and the table in which it stands."""

    line: int
    table: str  # as `to_key` gives it; empty at the top of the file
    key: str  # as it was typed
    value: object


class TomlDocument(NamedTuple):
    """A parsed TOML file: its entries, its unreadable lines, and its text in standard TOML."""

    entries: list[TomlEntry]
    bad_lines: list[int]
    undecoded_line: int  # the first with bytes that are not text, or 0
    toml: str | None  # the same lines in standard TOML, with those that say nothing as comments


def loads(text: str) -> TomlDocument:
    """Parse a TOML text. A line that cannot be read is listed in `bad_lines`, and raises no error."""
    lines = LINE_END.split(text)
    undecoded_line = next((number for number, line in enumerate(lines, 1) if UNDECODED in line), 0)
    entries: list[TomlEntry] = []
    bad_lines: list[int] = []
    given: dict[tuple[str, str], range] = {}
    table, start = "", 0
    while start < len(lines) and len(bad_lines) < _MAX_BAD_LINES:
        span, standard, parsed = _parse_statement(lines, start)
        lines[start : span.stop] = standard.split("\n") + [""] * (len(span) - 1 - standard.count("\n"))
        if parsed is None:
            bad_lines.append(start + 1)
            # What follows a spoilt heading must not be taken for part of the table before it.
            table = "?" if standard.startswith("# [") else table
        elif standard.lstrip().startswith("["):
            [(name, inside)] = parsed.items()
            table = to_key(f"{name}.{next(iter(inside))}" if isinstance(inside, dict) and inside else name)
        else:
            for key, value in parsed.items():
                inner = value.items() if isinstance(value, dict) and not table else None
                entries += [TomlEntry(start + 1, to_key(key), *pair) for pair in inner or ()]
                if inner is None:
                    entries.append(TomlEntry(start + 1, table, key, value))
                    for earlier in given.get((table, key), ()):
                        lines[earlier] = _as_comment(lines[earlier])
                    given[table, key] = span
        start = span.stop
    return TomlDocument(entries, bad_lines, undecoded_line, "\n".join(lines[:start]))


def _parse_statement(lines: list[str], start: int) -> tuple[range, str, dict[str, Any] | None]:
    """Return the lines of the statement at `start`, its text in standard TOML, and its parsed value.

    The value is None if the statement cannot be read.
    """
    first = lines[start]
    if no_statement := _BLANK_OR_COMMENT.match(first):
        standard = first.lstrip(" \t")[:1] in ("", "#") and first.replace("\t", "").isprintable()
        return (
            range(start, start + 1),
            first if standard else _as_comment(first) if no_statement[1] else "",
            {},
        )
    for end in range(start + 1, min(len(lines), start + _MAX_STATEMENT_LINES) + 1):
        typed = "\n".join(lines[start:end])
        if len(typed) > _MAX_STATEMENT_LENGTH:
            break
        for spelling in _spellings(typed):
            with suppress(ValueError, RecursionError):
                parsed = tomllib.loads(spelling)
                # Bytes that are not text spoil a value, but not a comment after it.
                if UNDECODED not in json.dumps(parsed, ensure_ascii=False, default=str):
                    return range(start, end), spelling, parsed
        if not _KEY.match(first) or (end < len(lines) and _KEY.match(lines[end][:_MAX_STATEMENT_LENGTH])):
            break
    return range(start, start + 1), _as_comment(first), None


def _as_comment(line: str) -> str:
    return "# " + "".join(c if c.isprintable() else " " for c in line).strip("# ")


def _spellings(typed: str) -> Iterator[str]:
    """Yield a statement as it was typed, and then rewritten in standard TOML if that is possible."""
    yield typed
    if heading := _HEADING.fullmatch(normalize(typed)):
        yield f"[{heading[1].replace(' ', '_')}] {heading[2] or ''}".rstrip()
    elif (key := _KEY.match(typed)) and (value := _standard_value(typed[key.end() :].rstrip())):
        name = ".".join(map(to_key, key[1].split(".")))
        yield f"{name if name.isascii() else json.dumps(name, ensure_ascii=False)} = {value}"


def _standard_value(typed: str) -> str | None:
    """Rewrite a word or a list of words in standard TOML, with any comments after it, or return None."""
    words, comments, shape, at = [], [], "", 0
    while token := _TOKEN.match(typed, at):
        at, kind = token.end(), str(token.lastgroup)
        if kind == "comment":
            comments.append(f" {_as_comment(token[kind])}")
        elif kind == "punctuation":
            shape += token[kind]
        else:
            shape += "w"
            words.append(token[kind])
    one_word = re.fullmatch("w[,;]?", shape) and "\n" not in typed
    listed = re.fullmatch(r"\[(w(,w)*,?)?\][,;]?", shape) or (
        "\n" not in typed and re.fullmatch("w(,w)+", shape)
    )
    if at < len(typed) or not (one_word or listed):
        return None
    return json.dumps(words[0] if one_word else words, ensure_ascii=False) + "".join(comments)
