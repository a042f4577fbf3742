"""Measure the figures that have targets, each beside what it is compared with. On Linux only."""

import argparse
import os
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from tools.bench.frames import (
    LAUNCHES,
    ROOT,
    count_late_frames,
    late_labels,
    percent_on_time,
    probe,
    probe_environment,
)
from tools.xserver import x_server

UHD = "3840x2160"


def _print(figure: str, value: float, target: str = "", beside: tuple[str, float] | None = None) -> None:
    comparison = f"{value / beside[1]:.2f}x {beside[0]}, {beside[1]:.4g}" if beside else ""
    print(f"{figure:<50}{value:>8.4g}  {target:<14}{comparison}".rstrip(), flush=True)


def _launches(other: Path | None) -> None:
    """Launch each checkout in turn, on a data folder and a cache that one launch has already filled."""
    with ExitStack() as stack:
        scenes = {ROOT: "hall launch"} | ({other: "launch"} if other else {})
        homes = {checkout: Path(stack.enter_context(tempfile.TemporaryDirectory())) for checkout in scenes}
        first, *later = (
            {tree: probe(scene, home=homes[tree], checkout=tree) for tree, scene in scenes.items()}
            for _ in range(1 + LAUNCHES)
        )
    picture = median(runs[ROOT]["launch"] for runs in later)
    theirs = ("the other checkout", median(runs[other]["launch"] for runs in later)) if other else None
    _print("Launch to the first picture, ms", picture, "1.1x" if other else "", theirs)
    hall = median(runs[ROOT]["hall"] for runs in later)
    _print("Launch to the whole hall, ms", hall, "1.5x", ("the first picture", picture))
    _print("  on the first launch", first[ROOT]["hall"], "", ("the first picture", first[ROOT]["launch"]))


def _play(other: Path | None) -> None:
    ours, tetris = probe("ordinary", 30, 6), probe("baseline at its own size", 30, 2)
    theirs = ("the other checkout", probe("ordinary", 30, 6, checkout=other)["memory"]) if other else None
    _print("Peak memory in play, MiB", ours["memory"], "1.1x" if other else "", theirs)
    _print("CPU in play, % of a core", 100 * ours["cpu"], "0.5x", ("Tetris", 100 * tetris["cpu"]))
    _print("Frames on time, %: against the twelfth rival", percent_on_time(probe("rat", 30, 6)), "99")
    _print("Frames on time, %: a chain of twelve", percent_on_time(probe("chain", 60, 6), "chain"), "99")


def _first_visits() -> None:
    run = probe("first use", 300)
    _print(f"Late frames of {len(run['wall'])}, on first visits", count_late_frames(run), "under 10")
    print(f"  {late_labels(run)}")
    _print("  the longest frame, ms", max(run["wall"]))
    _print("  from opening a page to its picture, ms: median", median(run["openings"]))
    _print("  the longest", max(run["openings"]))
    with x_server(UHD) as os.environ["DISPLAY"]:
        large = probe("first use", 300, size=UHD)
    _print(f"Peak memory on those visits at {UHD}, MiB", large["memory"], "", ("1280x720", run["memory"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    other = parser.parse_args().beside
    with probe_environment():
        print(f"{'':<50}{'ours':>8}  {'target':<14}beside")
        _launches(other)
        _play(other)
        _first_visits()


if __name__ == "__main__":
    main()
