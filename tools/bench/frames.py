"""Measure the game beside `arcade.examples.tetris`, in real windows, on Linux only.

They are 1280×720, and the example is also measured at its own, smaller size.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean, median
from typing import Any

from gem_columns.brain.computer import ComputerPlayer
from gem_columns.features.journey.stages import all_stages
from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.setup import Command, ModeName, SeatSetup, Setup, Skill
from gem_columns.storage import gamefile
from tools.sample_games import computer_game, play_until_lost
from tools.stages.proofs import proofs_of
from tools.xserver import x_server

ROOT = Path(__file__).parents[2]
TETRIS = ("baseline", "baseline at its own size")
LAUNCHES = 15
FRAME_MS = 1000 / 60


def write_games(folder: Path) -> None:
    """Write into `folder` the game files that the scenes play."""
    full = ["RSETAD", "ETADRS", "ADRSET"] * 4
    bomb = Setup(
        ModeName.BOMB, board=boards.from_rows(["RS.TAD", "ADBSET", *full[:11]]), pieces=(MAGIC,) * 20
    )
    # Two masters with the same pieces play alike, so their chains go off together.
    versus = MatchRecorder(Recording(Setup(ModeName.VERSUS, 4, (SeatSetup(), SeatSetup(1, Skill.MASTER)))))
    versus.play(45_000, {seat: ComputerPlayer(Skill.MASTER) for seat in (0, 1)})
    hall_change = MatchRecorder(Recording(Setup(ModeName.ENDLESS, 1, cleared=140)))
    hall_change.play(45_000, {0: ComputerPlayer(Skill.NORMAL)})
    champion = next(iter(proofs_of(all_stages()[-1]).values()))
    games = {
        "rat": champion,
        "new hall": hall_change.recording(),
        "ordinary": computer_game(ModeName.ENDLESS, 1, Skill.NORMAL, 100, 3),
        "longest chain": computer_game(ModeName.ENDLESS, 18, Skill.MASTER, 40, 3),
        "chains": computer_game(ModeName.ENDLESS, 4, Skill.MASTER, 30, 3),
        "lost": play_until_lost(computer_game(ModeName.ENDLESS, 1, Skill.NORMAL, 60, 3)).recording(),
        "burst": Recording(
            bomb, tuple(TimedCommand(100 + 2800 * n, Command.DROP) for n in range(20)), 60_000
        ),
        "versus": versus.recording(),
    }
    for name, recording in games.items():
        (folder / f"{name}.json").write_text(gamefile.dumps(recording))


def probe(
    scene: str,
    seconds: float = 0,
    warm_up: float = 0,
    home: Path | None = None,
    *,
    checkout: Path = ROOT,
    size: str = "",
) -> dict[str, Any]:
    """Measure one run of a checkout's game with its own probe, in a new data folder unless one is given."""
    with tempfile.TemporaryDirectory() as new_home:
        home = home or Path(new_home)
        command = [sys.executable, "-m", "tools.bench.probe", scene, str(seconds), str(warm_up)]
        environment = os.environ | {"GEM_COLUMNS_HOME": str(home), "BENCH_SIZE": size}
        started = time.monotonic()
        output = subprocess.check_output(command, cwd=checkout, env=environment, timeout=seconds + 120)
        if (log := home / "crash.log").exists():
            sys.exit(f"The scene '{scene}' crashed:\n{log.read_text()}")
    samples: dict[str, Any] = json.loads(output)
    moments = {"launch": "shown_at", "hall": "hall_at"}
    return samples | {name: 1000 * (samples.get(key, started) - started) for name, key in moments.items()}


def print_row(figure: str, now: float, *others: float) -> None:
    """Print a figure, then each value to compare it with and the ratio to that."""
    beside = "".join(f"{other:>10.4g} {f'({now / other:.2f}x)' if other else '':<8}" for other in others)
    print(f"{figure:<46}{now:>8.4g}{beside}", flush=True)


def percent_on_time(run: dict[str, Any], label: str = "") -> float:
    """Return the percentage of a run's frames, or of those with `label`, that took at most 1/60 s."""
    frames = [ms for n, ms in enumerate(run["wall"]) if not label or run["labels"][n] == label]
    return 100 * fmean(ms <= FRAME_MS for ms in frames)


def count_late_frames(run: dict[str, Any]) -> int:
    return sum(ms > FRAME_MS for ms in run["wall"])


def late_labels(run: dict[str, Any]) -> str:
    """Return where a run's late frames were, and their lengths in milliseconds."""
    frames = zip(run["labels"], run["wall"], strict=True)
    return ", ".join(f"{label} {ms:.0f}" for label, ms in frames if ms > FRAME_MS)


def measure() -> None:
    """Run every probe, and print the table of figures."""
    print(f"{'':<46}{'ours':>8}{'Tetris':>10}{'at its size':>19}")
    launches = [
        [probe(name) for name in ("launch", *(f"{t} launch" for t in TETRIS))] for _ in range(LAUNCHES)
    ]
    print_row(
        "Launch to the first picture, ms",
        *(median(run["launch"] for run in runs) for runs in zip(*launches, strict=True)),
    )

    play = [probe("ordinary", 30, 6), *(probe(name, 30, 2) for name in TETRIS)]
    print_row("Frames drawn a second", *(run["drawn"] / 30 for run in play))
    print_row("Main thread for each, ms", *(sum(run["main"]) / run["drawn"] for run in play))
    print_row("CPU in play, % of a core", *(100 * run["cpu"] for run in play))
    print_row("Peak memory, MiB", *(run["memory"] for run in play))
    print_row("Frames on time, %: ordinary play", *map(percent_on_time, play))
    for scene, seconds in (("burst", 19), ("versus", 35)):
        print_row(f"Frames on time, %: {scene}", percent_on_time(probe(scene, seconds, 6)))
    halls = probe("halls", 120, 6)
    for hall in dict.fromkeys(halls["labels"]):
        print_row(f"Frames on time, %: {hall}", percent_on_time(halls, hall))
    hall_change_run = probe("new hall", 30, 6)
    print_row("Frames on time, %: with a change of hall", percent_on_time(hall_change_run))
    print_row("Peak memory with it, MiB", hall_change_run["memory"])
    for scene in ("paused", "minimised"):
        print_row(f"CPU {scene}, % of a core", 100 * probe(scene, 8, 7)["cpu"])
    print_row("Frames from a key to its picture", max(probe("keys", 6)["frames_to_show"]))


@contextmanager
def probe_environment() -> Iterator[None]:
    """Give the probes a display, a sound driver and the games that they play."""
    with x_server() as display, tempfile.TemporaryDirectory() as folder:
        write_games(Path(folder))
        os.environ.update(DISPLAY=display, BENCH_GAMES=folder, ALSOFT_DRIVERS="null", LANGUAGE="en")
        os.environ["PYGLET_AUDIO"] = "openal"
        # The Tetris example was compiled when it was installed.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        yield


if __name__ == "__main__":
    with probe_environment():
        measure()
