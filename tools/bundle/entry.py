"""Where the bundled program starts: it makes the process like an ordinary Python's, and runs the game."""

import ctypes
import os
import sys
from pathlib import Path

from gem_columns.cli import main

_ATTACH_PARENT_PROCESS = -1


def _open_missing_streams() -> None:
    """Give a windowed Windows program the stdout and stderr that it lacks unless they were redirected."""
    if sys.platform == "win32" and not (sys.stdout and sys.stderr):
        in_terminal = ctypes.windll.kernel32.AttachConsole(_ATTACH_PARENT_PROCESS)
        stream = Path("CONOUT$" if in_terminal else os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
        sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream


def _restore_library_path() -> None:
    """Undo PyInstaller's library path, so that system programs such as fc-match use their own libraries."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    _open_missing_streams()
    _restore_library_path()
    sys.exit(main())
