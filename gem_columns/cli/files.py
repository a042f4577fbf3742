"""What the commands that take game files have in common."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from gem_columns.storage import gamefile
from gem_columns.storage.fields import BadFileError
from gem_columns.storage.gamefile import GameFile

BAD_CALL = 2


def complain(message: str) -> None:
    print(f"gem-columns: {message}", file=sys.stderr)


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
