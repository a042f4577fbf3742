"""Show a folder in the system's file manager."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import arcade

# xdg-open fails at once if it knows no file manager, but with some it lasts as long as their window does.
_FAILURE_SECONDS = 1.5


class FileManager(Protocol):
    """An object that shows folders to the player."""

    def show(self, folder: Path) -> None:
        """Open a window on a folder, or raise `OSError`. This can take a second, so no frame calls it."""


def file_manager_of(window: arcade.Window) -> FileManager:
    """Return the file manager that suits this window."""
    return HeadlessFileManager() if window.headless or not window.visible else SystemFileManager()


class SystemFileManager:
    """Explorer, the Finder, or whichever program a Linux desktop opens folders with."""

    def show(self, folder: Path) -> None:
        _require_folder(folder)
        if sys.platform == "win32":
            os.startfile(folder.absolute())
        else:
            _launch("open" if sys.platform == "darwin" else "xdg-open", folder.absolute())


class HeadlessFileManager:
    """The file manager of a window that is never shown, which only lists the folders asked for."""

    def __init__(self) -> None:
        self.shown: list[Path] = []

    def show(self, folder: Path) -> None:
        _require_folder(folder)
        self.shown.append(folder)


def _require_folder(path: Path) -> None:
    """Raise `OSError` unless the path is a folder: the system's opener would run a file."""
    if not path.is_dir():
        raise NotADirectoryError(path)


def _launch(program: str, folder: Path) -> None:
    """Start a program that may outlive the game, and raise `OSError` if it fails at once."""
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(
        [program, folder], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
    )
    with suppress(subprocess.TimeoutExpired):
        if status := process.wait(_FAILURE_SECONDS):
            raise OSError(f"{program} ended with status {status}")
