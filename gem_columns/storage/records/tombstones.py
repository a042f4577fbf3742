"""The folder `deleted`, which has the figures of each game that the player has deleted.

Stars, medals and the rest are worked out from games, so a rebuild of the records needs these in place of the
replays. They hold no moves and no names.
"""

import json
import os
from contextlib import suppress
from pathlib import Path

from gem_columns.storage import disk
from gem_columns.storage.records.game_result import GameResult

FORMAT = 1

_MAX_BYTES = 16_384
_LEFT_OUT = {"name": "", "rival_name": "", "has_replay": False}


class Tombstones:
    """The files that stand for deleted games, each named as its replay was. None is ever removed."""

    def __init__(self, home: Path) -> None:
        self._path = home / "deleted"

    def names(self) -> set[str]:
        names = os.listdir(self._path) if self._path.is_dir() else []  # noqa: PTH208
        return {name for name in names if name.isascii() and name.endswith(".json")}

    def write(self, result: GameResult) -> None:
        """Write a game's tombstone, unless it has one that is sound or that a later version wrote."""
        if not (self.read(result.replay_name) or self.is_newer(result.replay_name)):
            figures = {key: value for key, value in result._asdict().items() if key not in _LEFT_OUT}
            text = json.dumps({"format": FORMAT, **figures, "tally": json.loads(result.tally)})
            disk.write_atomically(self._path / result.replay_name, f"{text}\n")

    def read(self, name: str) -> GameResult | None:
        """Return the game that a tombstone stands for, or None if it is missing, damaged or newer."""
        fields = self._fields(name)
        with suppress(TypeError, KeyError):
            if fields.pop("format") == FORMAT:
                result = GameResult(**fields | _LEFT_OUT | {"tally": _compact(fields["tally"])})  # type: ignore[arg-type]
                if result.replay_name == name and all(map(_fits_a_column, result)):
                    return result
        return None

    def is_newer(self, name: str) -> bool:
        """Return whether a later version of the game wrote a tombstone."""
        number = self._fields(name).get("format")
        return isinstance(number, int) and number > FORMAT

    def _fields(self, name: str) -> dict[str, object]:
        with suppress(ValueError, RecursionError):
            if isinstance(fields := json.loads(disk.read(self._path / name, _MAX_BYTES) or b""), dict):
                return fields
        return {}


def _compact(tally: object) -> str:
    return json.dumps(tally, separators=(",", ":"))


def _fits_a_column(value: object) -> bool:
    """Return whether SQLite can be handed a value. The table's own constraints judge its sense."""
    if isinstance(value, int):
        return abs(value) < 2**63
    return value is None or (isinstance(value, str) and value.isascii())
