"""The game beside `arcade.examples.tetris`, in real windows at 1280×720, with sound on. Linux only."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median, quantiles
from typing import Any

from gem_columns.brain.computer import Computer
from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC
from gem_columns.rules.recording import Input, Recording
from gem_columns.rules.run import Run
from gem_columns.rules.setup import Command, ModeName, Seat, Setup, Skill
from gem_columns.storage import gamefile
from tools.games import lost, played
from tools.xserver import x_server

LAUNCHES = 21
FRAME_MS = 1000 / 60


def prepare(folder: Path) -> None:
    full = ["RSETAD", "ETADRS", "ADRSET"] * 4
    bomb = Setup(
        ModeName.BOMB, board=boards.from_rows(["RS.TAD", "ADBSET", *full[:11]]), pieces=(MAGIC,) * 20
    )
    # Two masters with the same pieces play alike, so their chains go off together.
    duel = Run(Recording(Setup(ModeName.VERSUS, 4, (Seat(), Seat(1, Skill.MASTER)))))
    duel.play(45_000, {seat: Computer(Skill.MASTER) for seat in (0, 1)})
    games = {
        "ordinary": played(ModeName.ENDLESS, 1, Skill.NORMAL, 60, 3),
        "chains": played(ModeName.ENDLESS, 4, Skill.MASTER, 30, 3),
        "lost": lost(played(ModeName.ENDLESS, 1, Skill.NORMAL, 60, 3)).recording(),
        "burst": Recording(bomb, tuple(Input(100 + 2800 * n, Command.DROP) for n in range(20)), 60_000),
        "versus": duel.recording(),
    }
    for name, recording in games.items():
        (folder / f"{name}.json").write_text(gamefile.dumps(recording))


def probe(scene: str, seconds: float = 0, warm_up: float = 0) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "tools.bench.probe", scene, str(seconds), str(warm_up)]
        started = time.monotonic()
        output = subprocess.check_output(command, env=os.environ | {"GEM_COLUMNS_HOME": home}, timeout=180)
    samples: dict[str, Any] = json.loads(output)
    return samples | {"launch": 1000 * (samples.get("shown_at", started) - started)}


def row(figure: str, value: str, target: str, met: bool) -> None:
    print(f"{figure:<44}{value:<42}{target:<12}{'met' if met else 'MISSED'}", flush=True)


def ratio(figure: str, ours: float, other: float, unit: str, most: float) -> None:
    row(figure, f"{ours:.4g} / {other:.4g} {unit} = {ours / other:.2f}x", f"<= {most}x", ours / other <= most)


def measure() -> None:
    pairs = [(probe("launch")["launch"], probe("baseline launch")["launch"]) for _ in range(LAUNCHES)]
    ours, theirs = (median(times) for times in zip(*pairs, strict=True))
    ratio("Launch to the first picture", ours, theirs, "ms", 1.15)

    play, tetris = probe("ordinary", 30, 6), probe("baseline", 30, 2)
    ours, theirs = (sum(run["main"]) / run["drawn"] for run in (play, tetris))
    ratio("Main thread, each frame drawn", ours, theirs, "ms", 1.5)
    ratio("Whole-process CPU in play", 100 * play["cpu"], 100 * tetris["cpu"], "% of a core", 1.0)
    print(f"  frames drawn a second: {play['drawn'] / 30:.1f} / {tetris['drawn'] / 30:.1f}")
    on_time = 100 * mean(ms <= FRAME_MS for ms in play["wall"])
    row(
        "Frames on time, ordinary play",
        f"{on_time:.2f}% (slowest {max(play['wall']):.1f} ms)",
        ">= 99%",
        on_time >= 99,
    )
    ratio("Peak memory", play["memory"], tetris["memory"], "MiB", 1.25)
    for scene in ("paused", "minimised"):
        ratio(
            f"CPU {scene}, against play",
            100 * probe(scene, 8, 7)["cpu"],
            100 * play["cpu"],
            "% of a core",
            0.2,
        )
    for scene, seconds in (("burst", 19), ("versus", 35)):
        p99 = quantiles(probe(scene, seconds, 6)["main"], n=100)[98]
        row(f"Main thread, 99th percentile: {scene}", f"{p99:.2f} ms", "<= 4.17 ms", p99 <= FRAME_MS / 4)
    lag = max(probe("keys", 6)["frames_to_show"])
    row("From a key press to its picture", f"{lag} frame", "1 frame", lag == 1)
    first = probe("first use", 170)
    row(
        "Late frames on first use", f"{len(first['late'])} of {len(first['wall'])}", "none", not first["late"]
    )
    if first["late"]:
        print(f"  {', '.join(first['late'])}")


def main() -> None:
    with x_server() as display, tempfile.TemporaryDirectory() as games:
        prepare(Path(games))
        os.environ.update(DISPLAY=display, BENCH_GAMES=games, ALSOFT_DRIVERS="null", LANGUAGE="en")
        os.environ["PYGLET_AUDIO"] = "openal"
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the baseline was compiled when it was installed
        measure()


if __name__ == "__main__":
    main()
