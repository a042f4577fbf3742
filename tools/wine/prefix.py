"""Starts programs in a Wine prefix."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

ROOT = Path(__file__).parents[2]

_SETTINGS = {
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": (
        "mscoree,mshtml=;"  # Mono and Gecko would be downloaded
        "winemenubuilder.exe,winealsa.drv,winepulse.drv=d;"  # these reach the real desktop and loudspeakers
        "winedbg.exe=d;"  # the debugger waits for a click
        "ucrtbase=n,b"  # Microsoft's C runtime, in place of Wine's
    ),
    "WINEPATH": r"C:\Python\Library\bin",  # where PyInstaller must look for this Python's libraries
    "PYTHONPYCACHEPREFIX": r"C:\pycache",  # apart from what Linux's Python compiles
    "CUPS_SERVER": os.devnull,  # Wine would ask the print server for its printers
    "GEM_COLUMNS_NETWORK": "loopback",
    "PYGLET_WIN32_DISABLE_XINPUT": "1",
    "PYGLET_AUDIO": "directsound",  # for tools that import arcade by themselves: Wine's XAudio2 deadlocks
    "LC_ALL": "en_US.UTF-8",  # ko_KR.UTF-8 makes Windows' language Korean
}


class Wine:
    """A context manager for a running Wine prefix. `home` is the folder that `tools.wine.install` fills."""

    python = r"C:\Python\python.exe"

    def __init__(self, home: Path, display: str) -> None:
        self.display = display
        self.drive_c = home / "prefix" / "drive_c"
        # Nothing else is inherited: Wine passes every variable on to its programs.
        self.environment = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
        self.environment |= _SETTINGS | {
            "WINEPREFIX": str(home / "prefix"),
            "LOCPATH": str(home / "locales"),
            "DISPLAY": display,
            "PYTHONPATH": self.path(ROOT),
        }

    def __enter__(self) -> Self:
        # Wine's services and its desktop would otherwise be started by the first program to need them,
        # and hold that program's pipes open. An idle cmd.exe keeps them running.
        self._keeper = self.start("cmd", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self._quietly("wine", "rundll32", "user32.dll,GetDesktopWindow")
        return self

    def __exit__(self, *_: object) -> None:
        self._quietly("wineserver", "--kill")  # this prefix's alone
        self._keeper.communicate()
        self._quietly("wineserver", "--wait")

    @staticmethod
    def path(path: Path) -> str:
        """Convert a path to the form in which a Windows program knows it."""
        return "Z:" + str(path.resolve()).replace("/", "\\")

    def start(
        self, *command: str | Path, env: Mapping[str, str] | None = None, **options: Any
    ) -> "subprocess.Popen[str]":
        """Start a program in the project's folder, on pipes, which Python under Wine must have."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(
            ["wine", *(self.path(part) if isinstance(part, Path) else part for part in command)],
            env={**self.environment, **(env or {})},
            encoding="utf-8",
            errors="replace",
            **{"cwd": ROOT, **pipes, **options},
        )

    def run(
        self, *command: str | Path, timeout: float = 120, **options: Any
    ) -> "subprocess.CompletedProcess[str]":
        with self.start(*command, **options) as process:
            try:
                output, errors = process.communicate(timeout=timeout)
            finally:
                process.kill()
        return subprocess.CompletedProcess(command, process.returncode, output, errors)

    def _quietly(self, *command: str) -> None:
        nowhere = subprocess.DEVNULL
        subprocess.run(
            command, env=self.environment, stdin=nowhere, stdout=nowhere, stderr=nowhere, check=False
        )
