"""The commands that open a window, and what to say when that goes wrong."""

import os
import signal
import sys
import traceback
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from gem_columns import __version__
from gem_columns.app import boot
from gem_columns.background import Worker
from gem_columns.cli.files import complain, for_each
from gem_columns.storage.folder import default_home
from gem_columns.storage.gamefile import GameFile
from gem_columns.storage.profile import Profile

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

FAILED = 1


def launch(args: Namespace) -> int:
    files: list[GameFile] = []
    if args.command == "replay" and (status := for_each([args.file], lambda _, file: files.append(file))):
        return status
    chosen = {"fullscreen": args.fullscreen, "muted": args.mute, "language": args.lang}
    worker = Worker()
    profile = Profile(
        default_home(), worker, **{name: value for name, value in chosen.items() if value is not None}
    )
    window = None
    try:
        try:
            window = _open_window(profile, worker, args.size)
            _run(window, args, files)
        finally:
            window.shut_down() if window else profile.close()
    except Exception as error:
        complain(_platform_fault(error) or _log_crash(profile.folder.path))
        return FAILED
    return 0


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, ALSA writes nine lines to standard error as the libraries load."""
    if not sys.platform.startswith("linux") or sys.stderr is None:
        yield
        return
    saved, null = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(null, 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(null)


def _open_window(profile: Profile, worker: Worker, size: tuple[int, int] | None) -> "GameWindow":
    with _hushed():
        boot.prepare()
        from gem_columns.app import libraries
        from gem_columns.app.window import GameWindow

        return GameWindow(profile, worker, libraries.open_speaker(), size)


def _run(window: "GameWindow", args: Namespace, files: list[GameFile]) -> None:
    import arcade

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: arcade.exit())
    if files:
        window.go.open_game(files[0].recording)
    elif args.mode:
        window.go.at_once(args.mode, args.level, args.seed)
    else:
        window.go.title()
    arcade.run()
    if window.fault:
        raise window.fault


def _platform_fault(error: Exception) -> str | None:
    """Known by name, since the classes cannot be imported where the libraries fail to load."""
    kind = type(error).__name__
    if kind == "NoSuchDisplayException":
        return "there is no display to open a window on (check, solve and bot need none)"
    if kind in (
        "NoOpenGLException",
        "NoSuchConfigException",
        "ContextException",
        "GLXInfoException",
        "ConfigException",
    ):
        return "OpenGL 3.3 is not available; update the graphics driver (Debian: libgl1-mesa-dri)"
    if isinstance(error, ImportError) and "Library" in str(error):
        return f"a library needed for a window with OpenGL 3.3 is missing: {error}"
    return None


def _log_crash(home: Path) -> str:
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}, version {__version__}, {sys.platform}"
    entry = f"{heading}\n{traceback.format_exc()}\n"
    path = home / "crash.log"
    with suppress(OSError), path.open("a", encoding="utf-8", errors="backslashreplace") as log:
        log.write(entry)
        return f"something went wrong; any game in progress is suspended, and the details are in {path}"
    return f"something went wrong, and no log could be written:\n{entry}"
