"""The commands that open a window."""

import os
import signal
import sys
import warnings
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gem_columns.app import startup
from gem_columns.background import Worker
from gem_columns.cli import crash_report
from gem_columns.cli.exit_status import FAILED
from gem_columns.cli.files import for_each
from gem_columns.console import print_error
from gem_columns.storage import backup
from gem_columns.storage.data_folder import default_cache_folder, default_home
from gem_columns.storage.gamefile import GameFile
from gem_columns.storage.profile_manager import ProfileManager

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow


def launch(args: Namespace) -> int:
    """Open the window, run the game until it closes, and return the exit status."""
    files: list[GameFile] = []
    is_game = args.command == "replay" and not backup.is_backup(Path(args.file))
    if is_game and (status := for_each([args.file], lambda _, file: files.append(file))):
        return status
    chosen = {
        "fullscreen": args.fullscreen,
        "muted": args.mute,
        "language": args.lang,
        "one_switch": args.one_switch,
    }
    home, worker, window = default_home(), Worker(), None
    try:
        overrides = {name: value for name, value in chosen.items() if value is not None}
        try:
            profiles = ProfileManager(home, worker, overrides, args.profile or "")
        except OSError as error:
            print_error(f"cannot create the profile in {home}: {error.strerror}")
            return FAILED
        crash_report.log_thread_faults(profiles.folder)
        try:
            window = _open_window(profiles, worker, args.size)
            _run(window, args, files)
        finally:
            if window:
                window.shutdown_and_close()
            else:
                profiles.close()
    except Exception as error:
        crash_report.report(error, home, args.lang)
        return FAILED
    return 0


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """Discard standard error. With no sound card, ALSA writes nine lines there as the libraries load."""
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


def _open_window(profiles: ProfileManager, worker: Worker, size: tuple[int, int] | None) -> "GameWindow":
    # On an old OpenGL, arcade warns before it fails, and the failure says it better.
    warnings.filterwarnings("ignore", "Error happened while querying of limits")
    with _stderr_silenced():
        startup.prepare()
        import pyglet

        from gem_columns.app import pyglet_patches
        from gem_columns.app.window import GameWindow

        try:
            speaker = pyglet_patches.open_audio_output()
            return GameWindow(profiles, worker, speaker, size, cache_folder=default_cache_folder())
        except Exception:
            # A half-made window would stay on the screen, blank, behind the message.
            for window in list(pyglet.app.windows):
                with suppress(Exception):
                    window.close()
            raise


def _run(window: "GameWindow", args: Namespace, files: list[GameFile]) -> None:
    import arcade

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: arcade.exit())
    if files:
        window.nav.open_game(files[0].as_played, files[0].name, files[0].save_info)
    elif args.join:
        window.nav.online_flow.join(args.join, args.level)
    elif args.mode:
        window.nav.game_flow.start_from_command_line(args.mode, args.level, args.seed, args.kinds, args.rules)
    else:
        window.nav.title()
        if args.command == "replay":
            window.nav.open_file(Path(args.file))  # a backup
    window.desktop.run(window.shutdown)
    if window.fault:
        raise window.fault
