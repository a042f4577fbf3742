"""`gem-columns solve` finds a shortest solution of each puzzle, or proves that there is none."""

import json
import shutil
import sys
from time import monotonic

from gem_columns.background import Job
from gem_columns.brain import solver
from gem_columns.brain.solver import SolverResult
from gem_columns.cli.files import expand, for_each, label
from gem_columns.console import write_error
from gem_columns.rules.board import EMPTY_BOARD, cycled
from gem_columns.rules.setup import Setup
from gem_columns.storage.gamefile import GameFile
from gem_columns.storage.parsing.values import BadFileError

_PROGRESS_SECONDS = 0.25


def solve(names: list[str], as_json: bool, limit: int | None) -> int:
    """Solve each puzzle, print the result, and return the exit status.

    Ctrl-C reports the current file as cut short, and then propagates to `main`, which sets the status.
    """

    def handle(name: str, file: GameFile) -> None:
        setup = file.recording.setup
        if setup.goal is None:
            raise BadFileError("mode", "not_a_puzzle", mode=setup.mode)
        search = Job(solver.solve(setup.board or EMPTY_BOARD, setup.pieces, setup.goal, limit))
        verdict, stopped_by = solver.CUT_SHORT, "Ctrl-C"
        try:
            verdict = _finish_with_progress(search) if sys.stderr.isatty() else search.result()
            stopped_by = f"--limit {limit}"
        finally:
            fields = {"file": name} | verdict._asdict()
            text = json.dumps(fields) if as_json else _format_text(label(name), setup, verdict, stopped_by)
            print(text, flush=True)

    return for_each(expand(names), handle)


def _finish_with_progress(search: Job[int, SolverResult]) -> SolverResult:
    """Run a search to its end, with a progress line on standard error."""
    began = shown_at = monotonic()
    line = ""
    try:
        while search.step():
            if (now := monotonic()) - shown_at >= _PROGRESS_SECONDS:
                shown_at = now
                # A line that wrapped could not be written over.
                width = shutil.get_terminal_size().columns - 1
                line = f"{search.progress:,} positions in {now - began:.0f} s; Ctrl-C stops"[:width]
                write_error(f"\r{line}")
        return search.result()
    finally:
        if line:
            # The terminal echoes an interrupt at the end of the line.
            write_error(f"\r{' ' * len(line + '^C')}\r")


def _format_text(name: str, setup: Setup, verdict: SolverResult, stopped_by: str) -> str:
    if verdict.solvable is None:
        return f"{name}: cut short by {stopped_by}; there may still be a solution"
    if verdict.moves is None:
        return f"{name}: unsolvable"
    count = len(verdict.moves)
    lines = [f"{name}: solvable in {count} move{'s' if count > 1 else ''}"]
    if count < len(setup.pieces):
        lines[0] += f", with {len(setup.pieces) - count} of the {len(setup.pieces)} pieces to spare"
    for number, (piece, move) in enumerate(zip(setup.pieces, verdict.moves, strict=False), 1):
        turn = f", cycled to {cycled(piece, move.cycles)}," if move.cycles else ""
        lines.append(f"  {number}. {piece}{turn} in column {move.column}")
    lines.append(f'  "moves": {json.dumps(verdict.moves)}')
    return "\n".join(lines)
