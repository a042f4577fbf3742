"""Measure the time that it takes to read, save and resume a long game."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from gem_columns.rules.board import MAGIC
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording, commands_for
from gem_columns.rules.setup import ModeName, Move, Setup
from gem_columns.storage import gamefile
from gem_columns.storage.profile import Profile
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame

HOUR_MS = 3_600_000


def marathon(hours: float) -> MatchRecorder:
    """Play a game for `hours` without losing: every third piece clears the last three."""
    run = MatchRecorder(Recording(Setup(ModeName.ENDLESS, pieces=("RSE",) * round(6000 * hours))))
    game, ordinary = run.match.games[0], 0
    while game.time < hours * HOUR_MS:
        assert game.falling
        magic = game.falling.piece == MAGIC
        for command in commands_for(Move(6 if magic else 1 + ordinary % 3, 2)):
            run.play(game.time + 80, {})
            run.send(0, command)
        ordinary += not magic
        while not game.falling:
            run.play(game.due(), {})
    return run


def median_ms(job: Callable[[], object], times: int = 5) -> float:
    def once() -> float:
        start = time.perf_counter()
        job()
        return 1000 * (time.perf_counter() - start)

    return median(once() for _ in range(times))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        for hours in (10, 1):  # the last is kept for what follows
            run, path = marathon(hours), home / "long.json"
            path.write_text(gamefile.dumps(run.recording()))
            command = [sys.executable, "-m", "gem_columns", "check", str(path)]
            taken = median_ms(lambda: subprocess.check_output(command), 3)  # noqa: B023
            size = f"{run.match.games[0].placed:,} pieces, {len(run.inputs):,} inputs"
            print(f"check, {hours} h ({size}): {taken:.0f} ms")

        profile, save_info = Profile(home), SaveInfo.default_for(run.match.setup)

        def save() -> None:
            profile.saves.save(SuspendedGame(run.recording(), save_info))

        on_frame, in_all = [], []
        for _ in range(21):
            on_frame.append(median_ms(save, 1))
            in_all.append(on_frame[-1] + median_ms(profile.folder.flush, 1))
        print(f"saving that hour: {median(on_frame):.2f} ms on the frame, {median(in_all):.1f} ms in all")
        print(f"resuming that hour: {median_ms(lambda: MatchRecorder(run.recording()), 3):.0f} ms")
        profile.close()


if __name__ == "__main__":
    main()
