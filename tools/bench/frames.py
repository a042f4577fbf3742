"""The game beside release 1 and `arcade.examples.tetris`, in real windows. Linux only.

They are 1280×720, and the example is also measured at its own, smaller size.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from statistics import fmean, median
from typing import Any

from gem_columns.brain.computer import Computer
from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC
from gem_columns.rules.recording import Input, Recording
from gem_columns.rules.run import Run
from gem_columns.rules.setup import Command, ModeName, Seat, Setup, Skill
from gem_columns.storage import gamefile
from gem_columns.storage.stages import all_stages
from tools.games import lost, played
from tools.stages.proofs import proofs_of
from tools.xserver import x_server

ROOT = Path(__file__).parents[2]
RELEASE_1 = "e52b913"
TETRIS = ("baseline", "baseline at its own size")
LAUNCHES = 15
FRAME_MS = 1000 / 60


def prepare(folder: Path) -> None:
    full = ["RSETAD", "ETADRS", "ADRSET"] * 4
    bomb = Setup(
        ModeName.BOMB, board=boards.from_rows(["RS.TAD", "ADBSET", *full[:11]]), pieces=(MAGIC,) * 20
    )
    # Two masters with the same pieces play alike, so their chains go off together.
    duel = Run(Recording(Setup(ModeName.VERSUS, 4, (Seat(), Seat(1, Skill.MASTER)))))
    duel.play(45_000, {seat: Computer(Skill.MASTER) for seat in (0, 1)})
    onwards = Run(Recording(Setup(ModeName.ENDLESS, 1, cleared=140)))
    onwards.play(45_000, {0: Computer(Skill.NORMAL)})
    champion = next(iter(proofs_of(all_stages()[-1]).values()))
    games = {
        "rat": champion,
        "new hall": onwards.recording(),
        "ordinary": played(ModeName.ENDLESS, 1, Skill.NORMAL, 100, 3),
        "longest chain": played(ModeName.ENDLESS, 18, Skill.MASTER, 40, 3),
        "chains": played(ModeName.ENDLESS, 4, Skill.MASTER, 30, 3),
        "lost": lost(played(ModeName.ENDLESS, 1, Skill.NORMAL, 60, 3)).recording(),
        "burst": Recording(bomb, tuple(Input(100 + 2800 * n, Command.DROP) for n in range(20)), 60_000),
        "versus": duel.recording(),
    }
    for name, recording in games.items():
        (folder / f"{name}.json").write_text(gamefile.dumps(recording))


def probe(tree: Path, scene: str, seconds: float = 0, warm_up: float = 0) -> dict[str, Any]:
    """One run of the game in `tree`, measured by that tree's own probe."""
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "tools.bench.probe", scene, str(seconds), str(warm_up)]
        started = time.monotonic()
        output = subprocess.check_output(
            command, cwd=tree, env=os.environ | {"GEM_COLUMNS_HOME": home}, timeout=180
        )
    samples: dict[str, Any] = json.loads(output)
    return samples | {"launch": 1000 * (samples.get("shown_at", started) - started)}


def row(figure: str, now: float, *others: float) -> None:
    beside = "".join(f"{other:>10.4g} {f'({now / other:.2f}x)' if other else '':<8}" for other in others)
    print(f"{figure:<46}{now:>8.4g}{beside}", flush=True)


def on_time(run: dict[str, Any], label: str = "") -> float:
    frames = [ms for n, ms in enumerate(run["wall"]) if not label or run["labels"][n] == label]
    return 100 * fmean(ms <= FRAME_MS for ms in frames)


def late(run: dict[str, Any]) -> int:
    return sum(ms > FRAME_MS for ms in run["wall"])


def measure(release: Path) -> None:
    def both(scene: str, seconds: float, warm_up: float) -> list[dict[str, Any]]:
        return [probe(tree, scene, seconds, warm_up) for tree in (ROOT, release)]

    print(f"{'':<46}{'now':>8}{'release 1':>10}{'Tetris':>19}{'at its size':>19}")
    launches = [
        [*both("launch", 0, 0), *(probe(ROOT, f"{name} launch") for name in TETRIS)] for _ in range(LAUNCHES)
    ]
    row(
        "Launch to the first picture, ms",
        *(median(run["launch"] for run in runs) for runs in zip(*launches, strict=True)),
    )

    play = [*both("ordinary", 30, 6), *(probe(ROOT, name, 30, 2) for name in TETRIS)]
    row("Frames drawn a second", *(run["drawn"] / 30 for run in play))
    row("Main thread for each, ms", *(sum(run["main"]) / run["drawn"] for run in play))
    row("CPU in play, % of a core", *(100 * run["cpu"] for run in play))
    row("Peak memory, MiB", *(run["memory"] for run in play))
    row("Frames on time, %: ordinary play", *map(on_time, play))
    for scene, seconds in (("burst", 19), ("versus", 35)):
        row(f"Frames on time, %: {scene}", *map(on_time, both(scene, seconds, 6)))
    row("Frames on time, %: against the twelfth rival", on_time(probe(ROOT, "rat", 30, 6)))
    row("Frames on time, %: a chain of twelve", on_time(probe(ROOT, "chain", 60, 6), "chain"))
    halls = probe(ROOT, "halls", 120, 6)
    for hall in dict.fromkeys(halls["labels"]):
        row(f"Frames on time, %: {hall}", on_time(halls, hall))
    moving_on = probe(ROOT, "new hall", 30, 6)
    row("Frames on time, %: with a change of hall", on_time(moving_on))
    row("Peak memory with it, MiB", moving_on["memory"])
    for scene in ("paused", "minimised"):
        row(f"CPU {scene}, % of a core", *(100 * run["cpu"] for run in both(scene, 8, 7)))
    row("Frames from a key to its picture", *(max(run["frames_to_show"]) for run in both("keys", 6, 0)))
    first = both("first use", 170, 0)
    row(f"Late frames of {len(first[0]['wall'])}, on first visits", *map(late, first))
    row("The longest, ms", *(max(run["wall"]) for run in first))
    newer = probe(ROOT, "newer screens", 60)
    row(f"Late frames of {len(newer['wall'])}, on the newer screens", late(newer))


def main() -> None:
    with x_server() as display, tempfile.TemporaryDirectory() as folder:
        prepare(Path(folder))
        release = Path(folder, "release")
        with tarfile.open(
            fileobj=io.BytesIO(subprocess.check_output(["git", "archive", RELEASE_1], cwd=ROOT))
        ) as tar:
            tar.extractall(release)
        os.environ.update(DISPLAY=display, BENCH_GAMES=folder, ALSOFT_DRIVERS="null", LANGUAGE="en")
        os.environ["PYGLET_AUDIO"] = "openal"
        os.environ.pop(
            "PYTHONDONTWRITEBYTECODE", None
        )  # the Tetris example was compiled when it was installed
        measure(release)


if __name__ == "__main__":
    main()
