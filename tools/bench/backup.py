"""Measure backing up and restoring a profile with a long history."""

import tempfile
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

from gem_columns.storage.profile_manager import ProfileManager
from tools.bench.history import GAMES, fill

T = TypeVar("T")


def _timed(label: str, start: Callable[[], Future[T]]) -> T:
    wall, cpu, frame = time.perf_counter(), time.process_time(), time.thread_time()
    future = start()
    on_frame = time.thread_time() - frame
    result = future.result()
    seconds, cpu_seconds = time.perf_counter() - wall, time.process_time() - cpu
    print(
        f"{label}: {seconds:.1f} s, {cpu_seconds:.1f} s of CPU, {1000 * on_frame:.1f} ms of it on the frame"
    )
    return result


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        fill(home := Path(name))
        profiles = ProfileManager(home, None, {})
        stored = sum(path.stat().st_size for path in home.rglob("*") if path.is_file())
        path = _timed("Backing up", lambda: profiles.back_up("Bench"))
        number = _timed("Restoring", lambda: profiles.restore(path))
        profiles.switch_to(_timed("Opening the restored profile", lambda: profiles.open(number)))
        games = profiles.current.history.summary.totals.games
        sizes = f"{stored / 2**20:.0f} MiB in a file of {path.stat().st_size / 2**20:.0f} MiB"
        print(f"{games:,} of {GAMES:,} games came back: {sizes}")
        profiles.close()


if __name__ == "__main__":
    main()
