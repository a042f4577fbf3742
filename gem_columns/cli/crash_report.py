"""Tell the player why the game could not start, or why it stopped."""

import ctypes
import os
import subprocess
import sys
import threading
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from gem_columns import __version__
from gem_columns.console import print_error
from gem_columns.i18n import Translator, system_language
from gem_columns.storage.data_folder import DataFolder

# Known by name, since the classes cannot be imported where the libraries fail to load.
_NO_DISPLAY = "NoSuchDisplayException"
_NO_OPENGL = (
    "NoOpenGLException",
    "NoSuchConfigException",
    "ContextException",
    "GLXInfoException",
    "ConfigException",
    "MissingFunctionException",  # Windows with no graphics driver offers OpenGL 1.1
)
_MB_ICONERROR, _MB_SETFOREGROUND = 0x10, 0x10000
_LAUNCHD = 1


def report(error: Exception, home: Path, language: str | None = None) -> None:
    """Write a line to standard error and, for a player who has no terminal, put it on the screen."""
    key, detail = _platform_fault(error) or _log_crash(error, home)
    print_error(Translator("en")(key, detail=detail))
    if _opened_from_desktop():
        tr = Translator(language or system_language())
        _show(tr("menu.name"), tr(key, detail=detail))


def log_thread_faults(folder: DataFolder) -> None:
    """Have an error that ends any other thread logged and shown. The game itself can go on without it."""

    def hook(fault: threading.ExceptHookArgs) -> None:
        key, detail = _log_crash(fault.exc_value or fault.exc_type(), folder.path)
        if key == "failure.crash":
            folder.notify("thread_fault", detail)
        else:
            print_error(Translator("en")(key, detail=detail))

    threading.excepthook = hook


def _platform_fault(error: Exception) -> tuple[str, str] | None:
    """Return a catalogue key and its detail if the error means a missing display, OpenGL or library."""
    kind = type(error).__name__
    if kind == _NO_DISPLAY:
        return "failure.no_display", ""
    if kind in _NO_OPENGL:
        return "failure.no_opengl_linux" if sys.platform == "linux" else "failure.no_opengl", ""
    if isinstance(error, ImportError) and "Library" in str(error):
        return "failure.no_library", str(error)
    return None


def _log_crash(error: BaseException, home: Path) -> tuple[str, str]:
    """Append a traceback to crash.log, and return the catalogue key and the detail to show."""
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}, version {__version__}, {sys.platform}"
    entry = f"{heading}\n{''.join(traceback.format_exception(error))}\n"
    path = home / "crash.log"
    with suppress(OSError), path.open("a", encoding="utf-8", errors="backslashreplace") as log:
        log.write(entry)
        return "failure.crash", str(path)
    return "failure.crash_unlogged", entry


def _opened_from_desktop() -> bool:
    """Return whether this is the bundled program, opened in a way that leaves standard error unread."""
    if not getattr(sys, "frozen", False):
        return False
    if sys.platform == "win32":
        return sys.executable.lower().endswith(".exe")  # a terminal runs its twin, gem-columns.com
    if sys.platform == "darwin":
        return os.getppid() == _LAUNCHD
    return not sys.stderr.isatty()


def _show(title: str, text: str) -> None:
    """Show a message with the system's own alert box or notification."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, title, _MB_ICONERROR | _MB_SETFOREGROUND)
        return
    if sys.platform == "darwin":
        script = "on run {heading, body}\ndisplay alert heading message body as critical\nend run"
        command = ["osascript", "-e", script, title, text]
    else:
        # A notification waits for no click, so a script that started the game is not held up.
        command = ["notify-send", "--urgency=critical", title, text]
    with suppress(OSError):
        subprocess.run(command, capture_output=True, check=False)
