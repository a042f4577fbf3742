"""The file `favourites.jsonl`, which has a line for each time that a game was made a favourite, or unmade."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gem_columns.storage import disk
from gem_columns.storage.parsing.values import NewerFileError

FORMAT = 1


class FavouriteChange(NamedTuple):
    """The player's choice about one game. Of two about the same game the later holds, in any merge."""

    game: str  # its id
    at: int  # in ms since 1970, or later if the clock has gone back
    favourite: bool


def append(path: Path, changes: Iterable[FavouriteChange]) -> None:
    """Add lines to the file. Nothing in it is ever rewritten, so two copies of the game can share it."""
    disk.append_lines(path, (json.dumps({"format": FORMAT, **change._asdict()}) for change in changes))


def read(path: Path) -> set[FavouriteChange]:
    """Return the changes on all the lines that are whole. Raise `NewerFileError` for a later version's."""
    changes = set()
    for line in (disk.read(path) or b"").splitlines():
        fields = None
        with suppress(ValueError, RecursionError):
            fields = json.loads(line)
        match fields:
            case {"format": int(number)} if number > FORMAT:
                raise NewerFileError(number)
            case {"game": str(game), "at": int(at), "favourite": bool(favourite)} if (
                game.isascii() and 0 <= at < 2**62
            ):
                changes.add(FavouriteChange(game, at, favourite))
    return changes
