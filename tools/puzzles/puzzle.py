"""Read and write a puzzle, with its solution, as a game file."""

import json
from pathlib import Path
from typing import NamedTuple

from gem_columns.brain.solver import Moves
from gem_columns.rules import board as boards
from gem_columns.rules.board import EMPTY_BOARD, Board, Piece
from gem_columns.rules.setup import PuzzleGoal
from gem_columns.storage import gamefile


class Puzzle(NamedTuple):
    """A puzzle's board, pieces and goal, with the moves that solve it."""

    board: Board
    pieces: tuple[Piece, ...]
    goal: PuzzleGoal
    moves: Moves


def read(path: Path) -> Puzzle:
    """Read a puzzle's game file, which must include its solution."""
    file = gamefile.read(path)
    setup = file.recording.setup
    if setup.goal is None or not file.moves:
        raise ValueError(f"{path} is not a puzzle with its solution")
    return Puzzle(setup.board or EMPTY_BOARD, setup.pieces, setup.goal, file.moves)


def dumps(puzzle: Puzzle) -> str:
    """Return a puzzle's game file, with one board row on each line, so that the file looks like the board."""
    rows = ",\n      ".join(map(json.dumps, boards.to_rows(puzzle.board)))
    return f"""\
{{
  "format": {gamefile.FORMAT},
  "mode": "puzzle",
  "goal": "{puzzle.goal}",
  "setup": {{
    "board": [
      {rows}
    ],
    "pieces": {json.dumps(puzzle.pieces)}
  }},
  "moves": {json.dumps(puzzle.moves)}
}}
"""
