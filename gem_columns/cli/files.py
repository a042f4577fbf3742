"""What the commands that take game files have in common."""

import glob
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from gem_columns.storage import gamefile
from gem_columns.storage.console import complain
from gem_columns.storage.fields import BadFileError
from gem_columns.storage.gamefile import GameFile

__all__ = ["BAD_CALL", "complain", "expand", "for_each"]

BAD_CALL = 2


def expand(names: Iterable[str]) -> Iterator[str]:
    """On Windows the shell leaves `*` and `?` to the program. No file's name can hold either there."""
    for name in names:
        is_pattern = sys.platform == "win32" and ("*" in name or "?" in name)
        matches = glob.glob(name.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        yield from sorted(matches) or [name]


def for_each(names: Iterable[str], handle: Callable[[str, GameFile], None]) -> int:
    """Handle every good file, give each bad one a line, and return the exit status."""
    status = 0
    for name in names:
        try:
            file = gamefile.read(Path(name))
            handle(name, file)
        except BadFileError as error:
            complain(f"{name}: {error}")
            status = BAD_CALL
        else:
            for warning in file.warnings:
                complain(f"{name}: warning: {warning}")
    return status
