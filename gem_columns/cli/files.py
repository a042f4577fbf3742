"""Read the game files and share codes that a command is given as arguments."""

import glob
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from gem_columns.cli.exit_status import BAD_CALL
from gem_columns.console import print_error
from gem_columns.storage import gamefile
from gem_columns.storage.codes import text_encoding
from gem_columns.storage.gamefile import GameFile
from gem_columns.storage.parsing.text import sanitize
from gem_columns.storage.parsing.values import BadFileError

_LABEL_LENGTH = 24


def expand(names: Iterable[str]) -> Iterator[str]:
    """Yield the arguments with their wildcards expanded, on Windows only.

    There the shell leaves `*` and `?` to the program, and no file's name can hold either.
    """
    for name in names:
        is_pattern = sys.platform == "win32" and ("*" in name or "?" in name)
        matches = glob.glob(name.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        yield from sorted(matches) or [name]


def label(name: str) -> str:
    """Return what to call an argument in a message. A share code is cut short, to fit the line."""
    return sanitize(name, _LABEL_LENGTH) if _is_code(name) else name


def _is_code(name: str) -> bool:
    # Unlike a Path, this does not mind a name that is too long for any file.
    return text_encoding.contains_code(name) and not os.path.lexists(name)


def for_each(names: Iterable[str], handle: Callable[[str, GameFile], None]) -> int:
    """Call `handle` on each good file or code, report each bad one, and return the exit status."""
    status = 0
    for name in names:
        try:
            file = (_is_code(name) and gamefile.from_code(name)) or gamefile.read(Path(name))
            handle(name, file)
        except BadFileError as error:
            print_error(f"{label(name)}: {error}")
            status = BAD_CALL
        else:
            for warning in file.warnings:
                print_error(f"{label(name)}: warning: {warning}")
    return status
