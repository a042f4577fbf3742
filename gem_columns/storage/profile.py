"""Give one point of access to everything that a player has stored."""

from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from gem_columns.background import Worker
from gem_columns.storage import disk
from gem_columns.storage.data_folder import DataFolder, TaskQueue
from gem_columns.storage.records.history import GameHistory
from gem_columns.storage.save_slots import SaveSlots
from gem_columns.storage.settings import clean_name
from gem_columns.storage.settings_file import SettingsFile


class Profile:
    """A player's settings, saved games and records, and the folder that stores them.

    The constructor reads the settings, which a window needs. After that, only `flush` and `close` wait for
    the disk.
    """

    def __init__(self, home: Path, worker: Worker | None = None, **overrides: Any) -> None:
        """Open the folder at `home`. `overrides` are settings for this run only.

        The saved games and the records load in the background or, with no worker, before this returns.
        """
        self.folder = DataFolder(home, worker)
        self._settings_file = SettingsFile(self.folder)
        self.settings = replace(self._settings_file.load(), **overrides)
        self.history = GameHistory(self.folder)
        self.saves = SaveSlots(self.folder, self.history, lambda: clean_name(self.settings.name))
        TaskQueue(self.folder, saves=False).submit(partial(disk.remove_stale_temporaries, home))
        if worker is None:
            self.flush()

    def change(self, **changes: Any) -> None:
        """Change settings, by name, and save them."""
        if "name" in changes:
            changes["name"] = clean_name(changes["name"])
        self.settings = replace(self.settings, **changes)
        self._settings_file.save(changes)

    def refuse_binding(self, table: str, entry: str) -> None:
        """Tell the player which line of a table such as `[keys]` cannot be used, and leave it there."""
        self._settings_file.refuse_binding(table, entry)

    def streak(self, today: date) -> int:
        """Count the days in a row with the daily challenge played, including one that is suspended.

        One that was only opened does not count, since it leaves no record when the next one replaces it.
        """
        games = self.saves.games.values()
        begun = [game.save_info.day for game in games if game.save_info.day and game.recording.inputs]
        return self.history.summary.streak(today, begun)

    def refresh(self) -> None:
        """Reload, in the background, what another copy of the program has saved or recorded."""
        self.saves.refresh()
        self.history.refresh()

    def flush(self) -> None:
        """Wait for all that is being read, written or rebuilt."""
        self.folder.flush()

    def close(self) -> None:
        """Save what is waiting. A rebuild of the records stops, and goes on at the next launch."""
        self.saves.end_race()
        self.folder.close()
