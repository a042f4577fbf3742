"""Measure Chain Rush: how long its boards take to make, and a long run to open.

Run as `python -m tools.bench.rush [BOARDS]`, with the boards of each length. All times are CPU time.
"""

import sys
from statistics import median, quantiles
from time import process_time

from gem_columns.background import Job, Worker
from gem_columns.features.school.rush.generator import generate_board
from gem_columns.features.school.rush.lengths import LENGTHS
from gem_columns.rules.game import PHASE_MS, GamePhase
from gem_columns.rules.playback import final_state
from gem_columns.storage import gamefile
from tools import rush_players

_LONG_RUN = 300  # boards


def _slices_ms(length: int, seed: int) -> list[float]:
    job, slices = Job(generate_board(length, seed)), []
    while not job.done:
        began = process_time()
        job.step()
        slices.append(1000 * (process_time() - began))
    return slices


def main(boards: int = 300) -> None:
    """Print the times for each length, and then where the simulated players settle."""
    between = PHASE_MS[GamePhase.JUDGING] + PHASE_MS[GamePhase.DEALING]
    print(
        f"ms for a board, of {boards}; the worker has at least {between} for two; a slice should be under 2"
    )
    print("length  median  99th percentile  longest   a slice, 99.9th percentile")
    for length in LENGTHS:
        slices = [_slices_ms(length, seed) for seed in range(boards)]
        whole = [sum(each) for each in slices]
        slow_slice = quantiles([ms for each in slices for ms in each], n=1000, method="inclusive")[-1]
        slow_board = quantiles(whole, n=100, method="inclusive")[-1]
        print(
            f"{length:6} {median(whole):7.1f} {slow_board:16.1f} {max(whole):8.1f} {slow_slice:28.2f}",
            flush=True,
        )
    worker = Worker()
    run = rush_players.play_run("perfect", 0, worker, timed=False, boards=_LONG_RUN).recorder.recording()
    worker.close()
    data, began = gamefile.dumps(run).encode(), process_time()
    final_state(gamefile.loads(data).recording)
    seconds = process_time() - began
    print(
        f"opening a run of {_LONG_RUN} boards, nearly all of 12: {seconds:.2f} s, {len(data) // 1024} KiB\n"
    )
    rush_players.main()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
