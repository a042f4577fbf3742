"""Everything that a player has stored, behind one door."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from gem_columns.storage.archive import Archive
from gem_columns.storage.folder import Folder
from gem_columns.storage.settings import SettingsFile
from gem_columns.storage.suspended import SaveSlots


class Profile:
    def __init__(self, home: Path, **for_this_run: Any) -> None:
        self.folder = Folder(home)
        self._settings_file = SettingsFile(self.folder)
        self.settings = replace(self._settings_file.load(), **for_this_run)
        self.archive = Archive(self.folder)
        self.saves = SaveSlots(self.folder, self.archive, lambda: self.settings.name)
        self.folder.later(self.folder.sweep)

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._settings_file.save(changes)

    def close(self) -> None:
        self.folder.close()
        self.archive.close()
