"""`gem-columns puzzle` prints one of Chain Rush's boards as a puzzle."""

import sys

from gem_columns.background import Job
from gem_columns.features.school.rush.generator import generate_board
from gem_columns.storage import gamefile


def puzzle(chain: int, seed: int | None) -> int:
    """Generate a board with a chain of this length, print its game file, and return the exit status."""
    sys.stdout.write(gamefile.dumps_puzzle(Job(generate_board(chain, seed or 0)).result().puzzle))
    return 0
